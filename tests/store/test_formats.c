/* Result folders as released versions wrote them. They are never written again. */
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define KEPT "\"$BAKEOFF_SOURCE_DIR\"/tests/store/format-1"

/* A comma in a label is followed by a space. */
#define ROWS "sed 's/\\r//; s/, /; /g' run/results.csv"

/* Each line of results.csv must begin as it did then, but for the time (column 9) and the ratio
 * (13), whose intervals must overlap the old ones. Later releases may add columns. */
static const char *rebuilt(const char *name) {
    shell_expecting(0, "cp -R " KEPT "/%s run && " ROWS " >then", name);
    shell_expecting(0, "rm run/results.csv && bakeoff report run --verbose >printed");
    shell_expecting(
        0, ROWS
        " | awk -F, 'NR == FNR { old[++lines] = $0; next } { "
        "for (i = 1; i <= split(old[FNR], was); i++) if (FNR > 1 && (i == 9 || i == 13)) { "
        "bad += $(i + 1) + 0 > was[i + 2] + 0 || was[i + 1] + 0 > $(i + 2) + 0; i += 2 "
        "} else bad += $i != was[i]; if (bad) print } END { exit bad || FNR != lines }' then -");
    return shell_expecting(0, "cat printed run/report.html").out;
}

static void format_1_with_functions_opens_whole(void **state) {
    (void)state;
    const char *shown = rebuilt("functions");
    assert_contains(shown, "memo-dp ran out of time on holes 16");
    assert_contains(shown, "data-chart=\"tofu-heap\"");
}

static void format_1_with_programs_opens_whole(void **state) {
    (void)state;
    const char *shown = rebuilt("programs");
    assert_contains(shown, "its value is 8, but the reference has 7");
    assert_contains(shown, "bakeoff run cores cores.c --input hard.in");
    assert_contains(shown, "0 0 1 0 1 1 0");
    assert_contains(shown, "An empty program takes 727 µs");
    assert_contains(strstr(shown, "Gate"), "failed");
    shell_expecting(0, "bakeoff diff " KEPT "/programs run");
}

static void release_1_0_recorded_no_checks_and_is_worded_as_it_was(void **state) {
    (void)state;
    assert_null(strstr(rebuilt("functions"), "unchecked"));
    assert_string_equal(shell("cut -d, -f28 run/results.csv | uniq").out, "checked\n\n");
}

static void the_reference_run_opens_whole(void **state) {
    (void)state;
    shell_expecting(0, "cp -R \"$BAKEOFF_SOURCE_DIR\"/results/reference run && "
                       "bakeoff merge run --out again --no-report >printed");
    shell_expecting(0, "for run in run again; do cut -d, -f1-8 $run/results.csv >$run.cells; done; "
                       "cmp run.cells again.cells");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(format_1_with_functions_opens_whole),
        scratch_test(format_1_with_programs_opens_whole),
        scratch_test(release_1_0_recorded_no_checks_and_is_worded_as_it_was),
        scratch_test(the_reference_run_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
