/* `bakeoff run` with programs, from the command line to results.csv. */
#include "bench/base/units.h"
#include "tests/program/trying.h"
#include "tests/support/command.h"

#include <stdlib.h>

#define RUN "bakeoff run --budget 0.02 --no-report --out results "
#define SOURCES "\"$BAKEOFF_SOURCE_DIR\"/examples/walk-through"

/* A column of results.csv, with a blank after each value. */
static const char *column(const char *name) {
    return shell_expecting(
               0,
               "tr -d '\\r' <results/results.csv | awk -F, 'NR == 1 { for (i = 1; i <= NF; i++)"
               " if ($i == \"%s\") at = i; next } { printf \"%%s \", $at }'",
               name)
        .out;
}

static void put_boards(void) {
    shell_expecting(0, "bakeoff gen cores --size 5 --count 3 >boards.in");
}

static void a_compile_error_fails_only_its_own_row(void **state) {
    (void)state;
    put_boards();
    put_file("bad.c", "int main(void) { return misspelt; }\n");
    const shell_result run = shell_expecting(
        1, RUN "cores bad.c " SOURCES "/faster.c bitmask --input boards.in --flags c=-DMINE 2>&1");
    assert_contains(run.out, "misspelt");
    assert_contains(run.out, "with start-up");
    assert_string_equal(column("status"), "compile-error ok ok ");
    assert_string_equal(column("mode"), "process process process ");
    shell_expecting(0, "grep -q 'ONLINE_JUDGE.*-DMINE' results/run.json");
}

static void a_missing_compiler_is_not_the_solvers_fault(void **state) {
    (void)state;
    put_boards();
    put_file("a.rs", "fn main() {}\n");
    assert_contains(
        shell_expecting(3, "RUSTC=no-such-rustc " RUN "cores a.rs bitmask --input boards.in").err,
        "no-such-rustc");
    assert_string_equal(column("status"), "unchecked ok ");
}

static void a_run_that_never_saw_its_input_gets_no_time(void **state) {
    (void)state;
    put_boards();
    put_file("reader", "#!/bin/sh\nname=board; [ ! -e $name ] || bakeoff solve cores $name\n");
    shell_expecting(0, "chmod +x reader");
    assert_contains(shell_expecting(1, RUN "cores ./reader --input boards.in 2>&1").out,
                    "--stdin-file");
    assert_string_equal(column("time_ns"), " ");
    shell_expecting(0, RUN "cores ./reader --input boards.in --stdin-file board");
    assert_string_equal(column("status"), "ok ");
}

static void a_generators_cost_is_not_the_solvers(void **state) {
    (void)state;
    put_file("echo/problem.ini", "sizes = 1\ngen.big = gen.c {size}\n");
    put_file("echo/gen.c",
             "#include <stdio.h>\n#include <string.h>\n#include <unistd.h>\n"
             "char block[100 << 20];\n"
             "int main(void) { memset(block, 'a', sizeof block - 1); usleep(400000);\n"
             "    printf(\"%zu\\n\", strlen(block)); }\n");
    shell_expecting(0, RUN "echo cmd:cat");
    assert_in_range(strtod(column("rss_bytes"), NULL), 1, 20 * MEGABYTE);
    assert_in_range(strtod(column("time_ns"), NULL), 1, 4e8);
}

static void what_is_not_reset_between_cases_fails_the_contest(void **state) {
    (void)state;
    shell_expecting(0, "sed 's/best_powered = best_length = 0/best_length = 999/' " SOURCES
                       "/faster.c >mine.c");
    const char *out = shell_expecting(1, RUN "cores mine.c " SOURCES "/faster.c --sizes 12").out;
    assert_contains(out, "carried over");
    assert_contains(out, "faster.c would pass");
    assert_contains(shell_expecting(1, "cp results/failures/*mine.c.in file.in && " RUN
                                       "cores mine.c --input file.in")
                        .out,
                    "carried");
}

static void a_case_that_is_wrong_alone_is_not_blamed_on_the_others(void **state) {
    (void)state;
    shell_expecting(0, "sed 's/number, best_length)/number, best_length + (side < 12))/' " SOURCES
                       "/faster.c >mine.c");
    assert_contains(shell_expecting(1, RUN "cores mine.c --sizes 12").out, "fails alone too");
}

static void a_crash_on_a_later_case_is_a_failure_that_can_be_repeated(void **state) {
    (void)state;
    put_file("mine",
             "#!/bin/sh\ncat >in; [ $(head -n 1 in) = 1 ] || exit 9; bakeoff solve cores in\n");
    shell_expecting(1, "chmod +x mine; " RUN "cores ./mine --sizes 12 >log");
    assert_contains(
        shell_expecting(1, "eval \"$(sed -n 's/^ *repeat://p' log) --budget 0.01 --no-report\"")
            .out,
        "code 9");
}

static void the_contests_stack_is_not_blamed_on_a_flag(void **state) {
    (void)state;
    put_file("mine.c",
             "#include <unistd.h>\n"
             "int main(void) { volatile char big[3 << 20];\n"
             "    for (int i = sizeof big; i-- > 0;) big[i] = 1;\n"
             "    return execlp(\"bakeoff\", \"bakeoff\", \"solve\", \"cores\", NULL); }\n");
    const char *out = shell_expecting(0, RUN "cores mine.c --sizes 12").out;
    assert_contains(out, "would fail");
    assert_contains(out, "1.00 MB of stack\n");
}

static void a_hard_limit_stops_only_the_solver_that_meets_it(void **state) {
    (void)state;
    put_file("p/1.in", "1\n");
    put_file("p/1.ans", "1\n");
    put_file("wide.c", "#include <stdio.h>\nint main(int count) { volatile char all[30 << 20];\n"
                       "    all[count] = 1; printf(\"%d\\n\", all[count]); }\n");
    assert_contains(shell_expecting(3, "ulimit -s 8192; " RUN "p wide.c cmd:cat 2>&1").out, "-Hs");
    assert_string_equal(column("status"), "unchecked ok ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        program_test(a_compile_error_fails_only_its_own_row),
        program_test(a_hard_limit_stops_only_the_solver_that_meets_it),
        program_test(a_missing_compiler_is_not_the_solvers_fault),
        program_test(a_run_that_never_saw_its_input_gets_no_time),
        program_test(a_generators_cost_is_not_the_solvers),
        program_test(what_is_not_reset_between_cases_fails_the_contest),
        program_test(a_case_that_is_wrong_alone_is_not_blamed_on_the_others),
        program_test(a_crash_on_a_later_case_is_a_failure_that_can_be_repeated),
        program_test(the_contests_stack_is_not_blamed_on_a_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
