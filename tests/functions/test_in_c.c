/* A file of functions in C, as `bakeoff run FILE.c` builds and runs it. */
#include "tests/functions/results.h"

#define CASES "\"$BAKEOFF_SOURCE_DIR/tests/functions/cases.c\""

/* So a program that was built with its header keeps running. */
static void the_structs_keep_the_layout_of_release_1_0(void **state) {
    (void)state;
    assert_int_equal(sizeof(bakeoff_solver), 12 * sizeof(void *));
    assert_int_equal(offsetof(bakeoff_problem, generate),
                     offsetof(bakeoff_problem, draw) + sizeof(void *));
    assert_int_equal(sizeof(bakeoff_problem),
                     offsetof(bakeoff_problem, generate) + 8 * sizeof(void *));
}

static void answers_with_pointers_are_compared_and_a_failure_is_named(void **state) {
    (void)state;
    shell_expecting(1, "bakeoff run " CASES " doubling --sizes 6 --count 100" BRIEFLY);
    assert_string_equal(statuses(), "each,ok most,wrong ");
    const char *printed = shell_expecting(1, "bakeoff stress " CASES " doubling --sizes 3").out;
    assert_contains(printed, "family random size 3 seed 1 index ");
    assert_contains(printed, "\n  edit 0\n  edit 0\n");
    assert_repeats("", printed);
    put_file("bad.in", "3\n1 2 3\n");
    assert_contains(shell_expecting(2, "bakeoff solve " CASES " doubling bad.in").err,
                    "this problem reads only the names of instances");
}

static void a_tolerance_applies_and_a_set_up_is_reported_apart(void **state) {
    (void)state;
    assert_contains(shell_expecting(0, "bakeoff run " CASES " sums --sizes 300" BRIEFLY).out,
                    "The times leave out the set-up. On random 300, that of recall takes ");
    assert_string_equal(statuses(), "forwards,ok recall,ok ");
    assert_true(figure("recall", "table_bytes") == 8000 && figure("recall", "heap_bytes") == 0);
    assert_true(figure("recall", "setup_ns") > 0 && figure("forwards", "setup_ns") == 0);
    shell_expecting(0, "bakeoff run " CASES " sums --sizes 300 --process" BRIEFLY);
    assert_string_equal(statuses(), "forwards,ok recall,ok ");
}

static void an_answer_holds_nothing_of_an_earlier_one(void **state) {
    (void)state;
    shell_expecting(0, "bakeoff run " CASES " marks --sizes 1" BRIEFLY);
    assert_string_equal(statuses(), "mark,ok ");
}

static void a_pool_of_large_instances_is_bounded(void **state) {
    (void)state;
    shell_expecting(0, "bakeoff run " CASES " marks --sizes 1e8" BRIEFLY);
    assert_true(figure("mark", "instances") == 2);
}

static void variants_and_revisions_meet_in_one_run(void **state) {
    (void)state;
    shell_expecting(1, "bakeoff run " CASES
                       " sums forwards --vary 'OFFSET=0,0.0,1,)' --sizes 9" BRIEFLY);
    assert_string_equal(statuses(), "forwards[OFFSET=0],ok forwards[OFFSET=0.0],ok "
                                    "forwards[OFFSET=1],wrong forwards[OFFSET=)],compile-error ");
    assert_true(figure("forwards[OFFSET=0.0]", "ratio") > 0);
    shell_expecting(0, "sed 's/\"recall\"/\"former\"/' " CASES
                       " >f.c && git init -q && git add f.c && "
                       "git -c user.name=t -c user.email=t@t commit -qm first && cp " CASES " f.c");
    shell_expecting(0, "bakeoff run f.c@HEAD f.c sums --sizes 9" BRIEFLY);
    assert_string_equal(statuses(),
                        "forwards@HEAD,ok forwards,ok recall@HEAD,unsupported recall,ok ");
    const char *gated = "bakeoff run old=f.c@HEAD new=f.c sums --sizes 9 --metric memory --gate 5 "
                        "--budget 0.01 --no-report";
    const char *shown = shell_expecting(0, "%s --out gated", gated).out;
    assert_contains(shown, "its first build");
    assert_contains(shown, "new:recall is not gated: the first build does not support it.");
    assert_contains(shell_expecting(0, "bakeoff report gated").out, "not gated");
    assert_contains(shell_expecting(2, "%s recall --out none", gated).out, "compared nothing");

    shell_expecting(0, "sed -i 's/OFFSET 0/OFFSET 1/' f.c");
    assert_contains(
        shell_expecting(2, "bakeoff run f.c@HEAD f.c sums --sizes 9 --resume" BRIEFLY).err,
        "forwards");
    assert_repeats("", shell_expecting(1, "bakeoff stress old=f.c@HEAD new=f.c sums forwards").out);
    assert_string_equal(statuses(), "old,ok new,wrong ");
}

static void flags_reach_the_build_and_its_errors_are_shown(void **state) {
    (void)state;
    assert_contains(shell_expecting(2, "bakeoff stress " CASES).err,
                    "has several problems, so name one after it: doubling, sums, marks");
    put_file("other.c", "int other(void) { return 0; }\n");
    shell_expecting(0, "sed 's/^#define OFFSET 0/int other(void);\\n#define OFFSET other()/' " CASES
                       " >f.c && cc -c other.c && ar rc libother.a other.o");
    assert_contains(shell_expecting(1, "bakeoff list f.c").err, "not compile");
    assert_contains(shell_expecting(0, "bakeoff list f.c --flags '-L. -lother'").out, "recall");
    put_file("plain.c", "/* No bakeoff_main() here. */\nint main(void) { return 0; }\n");
    put_file("1.in", "");
    shell_expecting(0, "bakeoff run plain.c --input 1.in --no-check" BRIEFLY);
    assert_string_equal(statuses(), "plain.c,ok ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_structs_keep_the_layout_of_release_1_0),
        scratch_test(answers_with_pointers_are_compared_and_a_failure_is_named),
        scratch_test(a_tolerance_applies_and_a_set_up_is_reported_apart),
        scratch_test(an_answer_holds_nothing_of_an_earlier_one),
        scratch_test(a_pool_of_large_instances_is_bounded),
        scratch_test(variants_and_revisions_meet_in_one_run),
        scratch_test(flags_reach_the_build_and_its_errors_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
