/* `bakeoff test`. */
#include "tests/run/results.h"

static const char DOUBLING[] = "#include <stdio.h>\n#include \"factor.h\"\n"
                               "int main(void) { int n = 0; if (scanf(\"%d\", &n) != 1) return 1;\n"
                               "printf(\"%d\\n\", n * FACTOR); }\n";

static void put_solver(void) {
    put_file("sol.c", DOUBLING);
    put_file("factor.h", "#define FACTOR 2\n");
}

static void put_samples(void) {
    shell_expecting(0, "mkdir test; for n in 1 2 3; do echo $n >test/$n.in; "
                       "echo $((2 * n)) >test/$n.out; done");
}

static void assert_has_line(const char *text, const char *pattern) {
    if (!g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0)) {
        fail_msg("no line like %s in:\n%s", pattern, text);
    }
}

static void each_test_gets_a_line_and_nothing_is_written(void **state) {
    (void)state;
    put_solver();
    put_samples();
    const char *out = shell_expecting(0, "bakeoff test sol.c").out;
    assert_has_line(out, "^  1.in +ok +[0-9.]+ \\S*s +[0-9.]+ [kM]B\n  2.in +ok .*\n  3.in +ok ");
    assert_true(g_str_has_suffix(out, "\nsol.c: 3 of 3 tests passed\n"));
    assert_string_equal(shell_expecting(0, "ls").out, "factor.h\nsol.c\ntest\n");
}

static void a_failure_shows_its_first_difference_and_no_time(void **state) {
    (void)state;
    put_solver();
    put_samples();
    put_file("test/2.out", "5\n");
    const char *out = shell_expecting(1, "bakeoff test sol.c --out out --no-report").out;
    assert_has_line(out, "^  2.in +wrong\n  3.in +ok ");
    assert_contains(out, "line 1, token 1: expected '5', found '4'");
    assert_true(g_str_has_suffix(out, "\nsol.c: 2 of 3 tests passed\n"));
    assert_contains(shell_expecting(0, "cat out/solvers.csv").out, ",sol.c,wrong,2,3,");
    assert_int_equal(stored_run()->cell_count, 3);
    shell_expecting(0, "bakeoff report out");
}

static void the_samples_of_each_tool_are_found(void **state) {
    (void)state;
    static const char *const layouts[] = {
        "mkdir test; echo 4 >test/sample-1.in; echo $A >test/sample-1.out",
        "echo 4 >sol.in1; echo $A >sol.ans1; echo 1 >other.in1; echo 7 >other.ans1",
        "echo 4 >1.in; echo $A >1.ans",
        "mkdir samples; echo 4 >samples/input1.txt; echo $A >samples/output1.txt",
        ("mkdir .cph; echo '{\"tests\": [{\"input\": \"4\", \"output\": \"'$A'\"}]}' "
         ">.cph/.sol.sh_0123456789abcdef0123456789abcdef.prob"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        for (int is_wrong = 0; is_wrong < 2; is_wrong++) {
            const shell_result result =
                shell_expecting(is_wrong,
                                "rm -rf at; mkdir at; cd at; A=%d; %s; "
                                "echo 'read n; echo $((2 * n))' >sol.sh; bakeoff test sol.sh",
                                8 + is_wrong, layouts[i]);
            assert_contains(result.out, is_wrong ? "0 of 1 test passed" : "1 of 1 test passed");
        }
    }
}

static void a_test_without_an_answer_shows_the_output(void **state) {
    (void)state;
    put_solver();
    put_file("1.in", "21\n");
    const char *out = shell_expecting(0, "bakeoff test sol.c").out;
    assert_has_line(out, "^1.in has no answer to compare with\n +given: +42$");
    assert_contains(out, "0 of 1 test passed, 1 unchecked");
}

/* Each run waits until the other two have begun. */
static void tests_run_side_by_side(void **state) {
    (void)state;
    put_samples();
    put_file("sol.sh", "read n; touch \"$1/$n\"\n"
                       "until [ -e \"$1/1\" -a -e \"$1/2\" -a -e \"$1/3\" ]; do sleep 0.05; done\n"
                       "echo $((2 * n)) | tee -a \"$1/log\"\n");
    shell_expecting(0, "bakeoff test \"cmd:sh sol.sh '$PWD'\" --jobs 3 --time-limit 60");
    assert_string_equal(shell_expecting(0, "sort log").out, "2\n4\n6\n");
}

/* The first run on 2 never ends, as if it had been starved by the others. */
static void a_result_near_the_limit_is_run_again_alone(void **state) {
    (void)state;
    put_samples();
    put_file("sol.sh", "read n\nif [ $n = 2 ] && mkdir \"$1/met\"; then while :; do :; done; fi\n"
                       "echo $((2 * n))\n");
    shell_expecting(0, "bakeoff test \"cmd:sh sol.sh '$PWD'\" --time-limit 0.5 && test -d met");
    put_file("spin.sh", "while :; do :; done\n");
    shell_expecting(1, "bakeoff test spin.sh --time-limit 0.1 --out out --no-report");
    const run_record *run = stored_run();
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(run->cells[i].entries->status, STATUS_TIMEOUT);
        assert_contains(run->cells[i].entries->detail, "100 ms");
    }
}

static void a_package_ends_with_who_is_as_expected(void **state) {
    (void)state;
    put_file("p/problem.yaml", "name: Double\nlimits:\n  time_limit: 10\n");
    put_file("p/data/secret/1.in", "4\n");
    put_file("p/data/secret/1.ans", "8\n");
    put_file("p/submissions/accepted/right.py", "print(2 * int(input()))\n");
    put_file("p/submissions/wrong_answer/square.py", "print(int(input()) ** 2)\n");
    put_file("p/submissions/run_time_error/raises.py", "raise SystemExit(3)\n");
    assert_true(g_str_has_suffix(shell_expecting(0, "bakeoff test p").out,
                                 "\n3 of 3 submissions as expected\n"));
    assert_contains(shell_expecting(0, "bakeoff test p square.py raises.py").out, "\n2 of 2 ");
    put_file("p/submissions/wrong_answer/lucky.py", "print(8)\n");
    assert_has_line(shell_expecting(1, "bakeoff test p").out,
                    "^3 of 4 submissions as expected; not \\S*lucky.py\n\\z");
    put_file("p/submissions/accepted/other.hs", "main = print 8\n");
    assert_has_line(
        shell_expecting(1, "bakeoff test p").out,
        "^3 of 5 submissions as expected; not \\S*lucky.py; could not run \\S*other.hs$");
}

static void a_score_is_shown(void **state) {
    (void)state;
    put_file("1.in", "21\n");
    put_file("sol.sh", "read n; echo $((2 * n))\n");
    assert_has_line(shell_expecting(0, "bakeoff test sol.sh --objective max --score output").out,
                    "^  1.in +\\w+ +42 ");
}

static void watch_tests_again_when_a_header_is_saved(void **state) {
    (void)state;
    put_solver();
    put_samples();
    shell("await() { for i in $(seq 600); do grep -q \"$1\" log && return; sleep 0.1; done; }; "
          "bakeoff test sol.c --watch >log 2>&1 & await waiting; "
          "echo '#define FACTOR 3' >new; mv new factor.h; await '0 of 3'; "

          "echo 3 >test/4.out; echo 1 >test/4.in; await '1 of 4'; "
          "echo '#error' >factor.h; await 'did not compile'; kill $!; wait");
    assert_has_line(
        shell_expecting(0, "cat log").out,
        "(?s)3 of 3 tests passed.*0 of 3 tests passed.*1 of 4 tests passed.*did not compile");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_test_gets_a_line_and_nothing_is_written),
        scratch_test(a_failure_shows_its_first_difference_and_no_time),
        scratch_test(the_samples_of_each_tool_are_found),
        scratch_test(a_test_without_an_answer_shows_the_output),
        scratch_test(tests_run_side_by_side),
        scratch_test(a_result_near_the_limit_is_run_again_alone),
        scratch_test(a_package_ends_with_who_is_as_expected),
        scratch_test(a_score_is_shown),
        scratch_test(watch_tests_again_when_a_header_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
