/* What `run` tries beyond its cells before it says that a solver would pass the contest. */
#include "tests/search/fixtures.h"

#define QUICKLY " --budget 0.02 --no-report --out out"
#define CONTEST "sizes = 8,30\nreference = right\ntime_limit = 1\n"

static void expect_verdicts(const char *folder, const char *verdicts) {
    assert_string_equal(shell("tail -n +2 %s/solvers.csv | cut -d, -f8 | xargs", folder).out,
                        verdicts);
}

/* The first repeat command that the run printed to `log`. */
static void repeat_expecting(int code) {
    shell_expecting(code, "eval \"$(sed -n 's/^ *repeat: *//p' log | head -n 1) --no-report\"");
}

static void an_error_at_a_small_size_is_a_failure(void **state) {
    (void)state;
    put_sum_problem(CONTEST);
    put_sum_solver("small", "if (NF == 3) continue");
    put_sum_solver("tiny", "if (NF == 1) system(\"kill -SEGV $PPID\")");
    assert_contains(shell_expecting(1, "bakeoff run sum ./small ./tiny right" QUICKLY
                                       " >log; s=$?; cat log; exit $s")
                        .out,
                    "answer on gen 3");
    expect_verdicts("out", "fails fails passes\n");
    assert_string_equal(shell("head -qn 1 out/failures/*.in | xargs").out, "1 3\n");
    repeat_expecting(1);

    /* The stored run says the same. */
    shell_expecting(0, "rm out/solvers.csv; bakeoff report out || test $? = 1");
    expect_verdicts("out", "fails fails passes\n");
}

static void a_declared_error_is_accepted(void **state) {
    (void)state;
    put_sum_problem(CONTEST "expect.small = wrong\n");
    put_sum_solver("sum/solvers/small", "if (NF == 3) continue");
    shell_expecting(0, "bakeoff run sum small" QUICKLY);
    expect_verdicts("out", "fails\n");
}

static void a_hang_at_a_small_size_fails_under_the_contests_limit(void **state) {
    (void)state;
    put_sum_problem("sizes = 8\nreference = right\ntime_limit = 0.2\n");
    put_sum_solver("mine", "while (NF == 2) {}");
    shell_expecting(0, "bakeoff run sum ./mine --time-limit 50" QUICKLY " >log");
    expect_verdicts("out", "fails\n");
    repeat_expecting(0);
    shell_expecting(0, "grep -q ,timeout, bakeoff-results-repeat/results.csv");
}

static void a_family_that_the_run_leaves_out_is_tried_at_its_largest(void **state) {
    (void)state;
    put_script("mine", "[ $(head -n 1 input.txt) -lt 11 ] || grep -q '[ABC]' input.txt || exit 3\n"
                       "exec bakeoff solve tofu");
    shell_expecting(1, "bakeoff run tofu ./mine --sizes 11" QUICKLY " >log");
    expect_verdicts("out", "fails\n");
    shell_expecting(0, "test -s out/failures/tofu-all-f-11-mine.in");
    repeat_expecting(1);
}

static void a_file_has_the_most_cases_allowed(void **state) {
    (void)state;
    put_script("mine", "bakeoff solve cores | head -n 50");
    shell_expecting(1, "bakeoff run cores ./mine --sizes 12" QUICKLY " >log");
    expect_verdicts("out", "fails\n");
    assert_string_equal(shell("head -qn 1 out/failures/*.in").out, "60\n");
    repeat_expecting(1);
}

static void tests_that_the_run_leaves_out_are_tried(void **state) {
    (void)state;
    put_sum_problem(CONTEST);
    put_file("sum/tests/negative.in", "1\n-5\n");
    put_sum_solver("mine", "if ($i < 0) continue");
    shell_expecting(1, "bakeoff run sum ./mine right --sizes 30" QUICKLY);
    expect_verdicts("out", "fails passes\n");
}

static void what_could_not_be_tried_is_no_pass(void **state) {
    (void)state;
    put_sum_problem(CONTEST "gen.good = gen.sh {size} {seed}\ngen.bad = bad.sh {size} {seed}\n");
    put_script("sum/bad.sh", "exit 4");
    put_sum_solver("mine", "");
    assert_contains(shell_expecting(0, "bakeoff run sum ./mine --family good" QUICKLY).out,
                    "could not be tried");
    expect_verdicts("out", "unknown\n");

    put_file("sum/problem.ini", CONTEST);
    put_sum_solver("fragile", "if (NF == 2) system(\"kill -SEGV $PPID\")");
    shell_expecting(0, "bakeoff run sum ./mine --reference ./fragile" QUICKLY);
    expect_verdicts("out", "unknown\n");
}

static void a_shard_does_not_speak_for_the_others(void **state) {
    (void)state;
    put_sum_problem(CONTEST "gen.a = gen.sh {size} {seed}\ngen.b = gen.sh {size} 1{seed}\n");
    put_sum_solver("mine", "");
    for (int shard = 1; shard <= 2; shard++) {
        shell_expecting(0, "bakeoff run sum ./mine --shard %d/2" QUICKLY "%d", shard, shard);
    }
    expect_verdicts("out1", "unknown\n");
    shell_expecting(0, "bakeoff merge out1 out2 --out out");
    expect_verdicts("out", "passes\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        search_test(an_error_at_a_small_size_is_a_failure),
        search_test(a_declared_error_is_accepted),
        search_test(a_hang_at_a_small_size_fails_under_the_contests_limit),
        search_test(a_family_that_the_run_leaves_out_is_tried_at_its_largest),
        search_test(a_file_has_the_most_cases_allowed),
        search_test(tests_that_the_run_leaves_out_are_tried),
        search_test(what_could_not_be_tried_is_no_pass),
        search_test(a_shard_does_not_speak_for_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
