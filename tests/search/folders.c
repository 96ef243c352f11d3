/* Searches in a folder problem. */
#include "bench/base/strings.h"
#include "tests/search/fixtures.h"

#include <stdlib.h>

#define JUDGED "sizes = 2..6\nreference = right\n"
#define SKIPS_LARGE "if ($i >= 900) continue"

static const char *counterexample(void) {
    return shell_expecting(0, "cat bakeoff-results/counterexample.in").out;
}

static void a_validator_lets_the_text_shrink(void **state) {
    (void)state;
    put_sum_problem("sizes = 50\nreference = right\n");
    put_sum_validator();
    put_sum_solver("mine", SKIPS_LARGE);
    shell_expecting(1, "bakeoff stress sum ./mine --sizes 50 --count 9");
    assert_string_equal(shell("tr ' ' '\\n' <bakeoff-results/counterexample.in | sort -n").out,
                        "0\n2\n900\n");
    assert_string_equal(shell("find sum -type f | wc -l").out, "4\n");
}

static void without_one_only_smaller_sizes_are_drawn(void **state) {
    (void)state;
    put_sum_problem("sizes = 8\nreference = right\n");
    put_sum_solver("mine", "if (NF > 1 && $i >= 800) continue");
    shell_expecting(1, "bakeoff stress sum ./mine --sizes 2,300 --count 50 --seed 3");
    assert_true(g_str_has_prefix(counterexample(), "2\n"));
}

static void shrinking_keeps_the_kind_of_failure(void **state) {
    (void)state;
    put_sum_problem(JUDGED);
    put_sum_validator();
    put_script("mine", "read n; [ $n -lt 4 ] || exit 7; echo -1");
    assert_contains(shell_expecting(1, "bakeoff stress sum ./mine --sizes 6").out,
                    "crash: exited with code 7");
    assert_string_equal(counterexample(), "4\n0 0 0 0\n");
}

static void a_seed_gives_the_same_on_any_number_of_processors(void **state) {
    (void)state;
    put_sum_problem(JUDGED);
    put_sum_solver("mine", "if ($i >= 980) continue");
    shell_expecting(1, "bakeoff stress sum ./mine --sizes 3 --count 900 --seed 5 >all");
    shell_expecting(1, "taskset -c \"$(taskset -cp $$ | sed 's/.*[ ,-]//')\" "
                       "bakeoff stress sum ./mine --sizes 3 --count 900 --seed 5 >one");
    shell_expecting(0, "cmp all one && test ! -e bakeoff-results/counterexample.1.in");

    g_autofree char *first = g_strdup(counterexample());
    shell_expecting(1, "bakeoff stress sum ./mine --sizes 3 --count 900 --seed 6 >other");
    assert_string_not_equal(counterexample(), first);
    assert_string_equal(shell("cat bakeoff-results/counterexample.1.in").out, first);
    shell_expecting(1, "eval \"$(tail -n 1 other) --no-report\"");
}

static void a_declared_failure_is_accepted(void **state) {
    (void)state;
    put_sum_problem(JUDGED "expect.naive = wrong\n");
    put_script("sum/solvers/naive", "echo -1");
    assert_contains(shell_expecting(0, "bakeoff stress sum --count 8").out,
                    "naive: wrong, as declared");
    shell_expecting(0, "test ! -e bakeoff-results");
    shell_expecting(0, "bakeoff stress sum naive && test -s bakeoff-results/counterexample.in");
    put_script("sum/solvers/naive", "exit 1");
    shell_expecting(1, "bakeoff stress sum --count 8");
}

static void without_a_reference_nobody_is_blamed(void **state) {
    (void)state;
    put_sum_problem("sizes = 2..6\n");
    assert_contains(shell_expecting(0, "bakeoff stress sum --count 5").out,
                    "unchecked: on 5 of them");
    put_script("sum/solvers/other", "echo -1");
    const char *out = shell_expecting(1, "bakeoff stress sum --count 5").out;
    assert_contains(out, "sum: disputed");
    assert_contains(out, "other answers");
    assert_contains(out, "right answers");
}

static void a_failing_reference_is_never_a_silent_pass(void **state) {
    (void)state;
    put_sum_problem(JUDGED);
    put_script("broken", "exit 5");
    assert_contains(
        shell_expecting(2, "bakeoff stress sum right --reference ./broken --count 5").out,
        "the reference, broken, failed");
    put_file("typo.c", "int main(void) { return }\n");
    assert_contains(shell_expecting(2, "bakeoff stress sum right --reference typo.c").err,
                    "the reference, typo.c, does not compile");
    shell_expecting(2, "bakeoff hunt sum right --reference typo.c");
    put_sum_solver("brute", "if (NF > 3) system(\"sleep 100\")");
    const char *out =
        shell_expecting(0, "bakeoff stress sum right --reference ./brute --sizes 2,9 --count 10")
            .out;
    assert_contains(out, "unchecked: on ");
    assert_contains(out, "from size 9");
}

static void a_timeout_has_to_happen_twice(void **state) {
    put_sum_problem(JUDGED);
    g_autofree char *body =
        g_strdup_printf("mkdir '%s/slept' 2>/dev/null && sleep 100; exec '%s/sum/solvers/right'",
                        (char *)*state, (char *)*state);
    put_script("once", body);
    assert_contains(shell_expecting(0, "bakeoff stress sum ./once --count 9 --time-limit 0.5").out,
                    "in 9 instances");
    shell_expecting(0, "test -d slept");
}

static void a_failing_generator_is_an_error_of_the_problem(void **state) {
    (void)state;
    put_sum_problem(JUDGED);
    shell_expecting(0, "sed -i '1a [ $1 != 1 ] || exit 1' sum/gen.sh");
    shell_expecting(0, "bakeoff stress sum --count 12");
    shell_expecting(0, "sed -i '1a [ $1 != 5 ] || exit 1' sum/gen.sh");
    assert_contains(shell_expecting(2, "bakeoff stress sum --count 12").err, "generator");
}

static void test_files_stand_in_for_a_generator(void **state) {
    (void)state;
    put_sum_problem("reference = right\n");
    put_sum_validator();
    put_sum_solver("mine", SKIPS_LARGE);
    shell_expecting(0, "rm sum/gen.sh");
    put_file("sum/tests/a.in", "2\n1 2\n");
    assert_contains(shell_expecting(0, "bakeoff stress sum ./mine").out, "in 1 instance ");
    put_file("sum/tests/b.in", "4\n1 2 3 950\n");
    assert_contains(shell_expecting(1, "bakeoff stress sum ./mine").out, "tests/b.in");
    assert_string_equal(counterexample(), "2\n0 900\n");
}

static void the_other_solvers_failures_are_named_too(void **state) {
    (void)state;
    put_sum_problem(JUDGED);
    put_script("early", "echo -1");
    put_script("late", "read n; [ $n -lt 4 ] || exit 7; { echo $n; cat; } | \"$RIGHT\"");
    shell_expecting(0, "sed -i \"s|.RIGHT|$PWD/sum/solvers/right|\" late");
    const char *out = shell_expecting(1, "bakeoff stress sum ./late ./early right").out;
    assert_true(g_str_has_prefix(out, "early: wrong"));
    assert_contains(out, "late fails too, on instance 4 (family gen, size 4): crash");
}

static void a_missing_generator_is_named(void **state) {
    (void)state;
    put_script("p/solvers/echo", "cat");
    put_file("p/a.in", "7\n");
    put_file("p/b.in", "88\n");
    const char *out = shell_expecting(0, "bakeoff stress p --count 1").out;
    assert_contains(out, "p has no generator: looked for gen.*");
    assert_contains(out, "the other 1 of the 2 test files were not tried");
    out = shell_expecting(0, "bakeoff hunt p echo --budget 0.3").out;
    assert_contains(out, "no generator");
    assert_contains(out, "tried 2 instances");
    shell_expecting(0, "bakeoff stress p --sizes 1");
    assert_contains(shell_expecting(2, "bakeoff hunt p echo --size 9").err, "no generator");
    assert_contains(shell_expecting(2, "bakeoff gen p").err, "no generator");
}

static void without_a_size_the_shortest_failure_is_kept(void **state) {
    (void)state;
    put_sum_problem("gen.seeded = seeded.sh {seed}\nreference = right\n");
    put_script("sum/seeded.sh", "n=$((1 + $1 % 20)); echo $n; yes 1 | head -n $n | xargs");
    put_sum_solver("mine", "if (i == 3) continue");
    shell_expecting(1, "bakeoff stress sum ./mine --family seeded --seed 2 >log");
    assert_string_equal(counterexample(), "3\n1 1 1\n");
    shell_expecting(1, "grep 'in 0 steps' log");
}

static void an_answer_file_gives_the_expected_answer(void **state) {
    (void)state;
    put_script("p/solvers/echo", "cat");
    put_file("p/a.in", "7\n");
    put_file("p/a.ans", "7\n");
    assert_null(strstr(shell_expecting(0, "bakeoff stress p --count 1").out, "unchecked"));
    put_file("p/b.in", "10\n");
    put_file("p/b.ans", "11\n");
    shell_expecting(1, "bakeoff stress p >log");
    assert_string_equal(shell("cat bakeoff-results/counterexample.ans").out, "11\n");
    shell_expecting(1, "eval \"$(tail -n 1 log) --no-report\"");
    shell_expecting(1, "bakeoff hunt p echo --budget 5");
}

static void hunt_ends_at_an_instance_that_passes_the_limit(void **state) {
    (void)state;
    put_sum_problem(JUDGED);
    put_sum_solver("mine", "if (NF == 4 && $1 >= 900) system(\"sleep 100\")");
    shell_expecting(0, "bakeoff hunt sum ./mine --size 4 --time-limit 0.3 --budget 60");
    shell_expecting(0, "awk 'NR == 2 { exit !(NF == 4 && $1 >= 900) }' bakeoff-results/worst.in");
}

static void a_killed_search_leaves_nothing_behind(void **state) {
    static const char *const signals[] = {"TERM", "KILL"};
    put_sum_problem(JUDGED);
    g_autofree char *body =
        g_strdup_printf("echo $$ >>'%s/started'; exec sleep 100", (char *)*state);
    put_script("sleeper", body);
    for (size_t i = 0; i < 2; i++) {
        shell_expecting(
            0,
            "rm -f started; mkdir tmp; TMPDIR=$PWD/tmp bakeoff stress sum ./sleeper --time-limit "
            "90 &\n"
            "until [ -s started ]; do sleep 0.02; done; kill -%s $!; wait\n"
            "for try in $(seq 1500); do rmdir tmp 2>/dev/null && break; sleep 0.02; done\n"
            "for id in $(cat started); do kill -0 $id 2>/dev/null && exit 1; done; test ! -d tmp",
            signals[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        search_test(a_validator_lets_the_text_shrink),
        search_test(without_one_only_smaller_sizes_are_drawn),
        search_test(shrinking_keeps_the_kind_of_failure),
        search_test(a_seed_gives_the_same_on_any_number_of_processors),
        search_test(a_declared_failure_is_accepted),
        search_test(without_a_reference_nobody_is_blamed),
        search_test(a_failing_reference_is_never_a_silent_pass),
        search_test(a_timeout_has_to_happen_twice),
        search_test(a_failing_generator_is_an_error_of_the_problem),
        search_test(test_files_stand_in_for_a_generator),
        search_test(the_other_solvers_failures_are_named_too),
        search_test(a_missing_generator_is_named),
        search_test(without_a_size_the_shortest_failure_is_kept),
        search_test(an_answer_file_gives_the_expected_answer),
        search_test(hunt_ends_at_an_instance_that_passes_the_limit),
        search_test(a_killed_search_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
