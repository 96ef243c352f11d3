/* Checkers and validators that are called as testlib's are. */
#include "bench/base/alloc.h"
#include "bench/base/files.h"
#include "bench/problem/hooks.h"
#include "bench/problem/text_instance.h"
#include "tests/formats/folders.h"

#include <sys/wait.h>
#include <unistd.h>

static decision decided_by(const char *script) {
    put_file("p/check.sh", script);
    return judged(opened(), "p/1.in", "given\n", "due\n");
}

static void a_checker_gets_input_output_and_answer(void **state) {
    (void)state;
    assert_int_equal(decided_by("cat \"$@\" >&2; exit 1\n"), DECISION_NO);
    assert_string_equal(last_reason.message, "the checker check.sh says: the input given due");
}

static void only_one_and_two_mean_wrong(void **state) {
    (void)state;
    assert_int_equal(decided_by("exit 0\n"), DECISION_YES);
    assert_int_equal(decided_by("exit 2\n"), DECISION_NO);
    assert_int_equal(decided_by("echo FAIL bad jury >&2; exit 3\n"), DECISION_FAILED);
    assert_contains(last_reason.message,
                    "on p/1.in: the checker p/check.sh exited with code 3: FAIL");
    assert_int_equal(last_reason.fault, BAKEOFF_FAULT_INPUT);
    assert_int_equal(decided_by("printf 'TypeError: x\\n    at %0400d\\n' 1 >&2; exit 1\n"),
                     DECISION_FAILED);
    assert_contains(last_reason.message, "uncaught exception: TypeError: x");
    assert_int_equal(decided_by("if then\n"), DECISION_FAILED);
    assert_int_equal(decided_by("kill -ABRT $$\n"), DECISION_FAILED);
    assert_contains(last_reason.message, "crashed with signal 6");
    put_file("p/problem.ini", "tool_time_limit = 0.1\n");
    assert_int_equal(decided_by("sleep 60\n"), DECISION_FAILED);
    assert_contains(last_reason.message, "finish");
}

static void partial_credit_is_scored_but_not_right(void **state) {
    (void)state;
    static const struct {
        const char *script;
        decision verdict;
        double score; /* -1 for none */
    } cases[] = {
        {"echo 'partially correct (0) none' >&2", DECISION_NO, 0},
        {"printf 'log\\npartially correct (3) x\\n' >&2; exit 3", DECISION_NO, 3},
        {"echo 'partially correct (256) ' >&2", DECISION_NO, 256},
        {"echo 'partially correct (7) ' >&2; exit 57", DECISION_NO, 7},
        {"echo 'ok partially correct (0)' >&2", DECISION_YES, -1},
        {"echo 'points 0.25 some' >&2; exit 7", DECISION_NO, 0.25},
        {"echo 'points points_info=a' >&2; exit 7", DECISION_NO, -1},
        {"grep -q due $2 && exit; echo 'points 60' >&2; exit 7", DECISION_NO, 60},
        {"echo points $(wc -c < $2) >&2; exit 7", DECISION_NO, 6},
        {"echo 'points 100' >&2; exit 7", DECISION_YES, 100},
        {"echo 'unexpected eof x' >&2; exit 8", DECISION_NO, -1},
        {"echo 'wrong output format x' >&2; exit 4", DECISION_NO, -1},
        {"exit 8", DECISION_FAILED, -1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_int_equal(decided_by(cases[i].script), cases[i].verdict);
        assert_true((last_judgement.has_score ? last_judgement.score : -1) == cases[i].score);
    }
}

static void an_uncaught_exception_is_no_verdict(void **state) {
    (void)state;
    put_file("p/check.py", "import sys\nvalue = int(open(sys.argv[2]).read())\n"
                           "assert value >= 0, 'negative'\nif value == 7:\n    misspelt()\n");
    struct problem *problem = opened();
    assert_int_equal(judged(problem, NULL, "7", "1"), DECISION_FAILED);
    assert_contains(last_reason.message, "crashed with an uncaught exception: File \"/");
    assert_contains(last_reason.message, "misspelt() NameError");
    assert_int_equal(judged(problem, NULL, "-1", "1"), DECISION_NO);
    assert_int_equal(judged(problem, NULL, "junk", "1"), DECISION_NO);
    /* It cannot read the expected answer either. */
    assert_int_equal(judged(problem, NULL, "1.5", "1.5"), DECISION_FAILED);
    put_file("p/check.py",
             "import sys\nif open(sys.argv[2]).read() != '1':\n    raise Exception('no')\n");
    problem = opened();
    assert_int_equal(judged(problem, NULL, "2", "1"), DECISION_NO);
    assert_int_equal(judged(problem, NULL, "2", "2"), DECISION_FAILED);
    put_file("p/check.py", "def broken(:\n");
    assert_int_equal(judged(opened(), NULL, "1", "1"), DECISION_FAILED);
}

static void a_trace_is_told_without_the_starter(void **state) {
    (void)state;
    const char *script = "cat >&2 <<'END'\n"
                         "Traceback (most recent call last):\n"
                         "  File \"<string>\", line 11, in <module>\n"
                         "    exec(start())\n"
                         "    ~~~~^^^^^^^^^\n"
                         "  File \"check.py\", line 5, in <module>\n"
                         "    misspelt()\n"
                         "    ^^^^^^^^\n"
                         "NameError: misspelt\n"
                         "END\n"
                         "exit 1\n";
    assert_int_equal(decided_by(script), DECISION_FAILED);
    assert_contains(last_reason.message, "exception: File \"check.py\", line 5, in <module> "
                                         "misspelt() NameError: misspelt");
}

static void a_validator_refuses_test_files(void **state) {
    (void)state;
    put_file("p/validate.sh", "read n; [ \"$n\" = 1 ] || { echo not one >&2; exit 3; }\n");
    put_file("p/good.in", "1\n");
    put_file("p/bad.in", "2\n");
    put_file("p/windows.in", "1\r\n");
    struct problem *problem = opened();
    assert_true(loads(problem, "p/good.in"));
    assert_false(loads(problem, "p/bad.in"));
    assert_int_equal(last_reason.fault, BAKEOFF_FAULT_INPUT);
    assert_contains(last_reason.message, "the test file p/bad.in is invalid");
    assert_contains(last_reason.message, "not one");
    assert_true(loads(problem, "p/windows.in"));
}

static void a_broken_validator_is_told_from_an_invalid_input(void **state) {
    (void)state;
    put_file("p/1.in", "");
    put_file("p/validate.sh", "read signal; kill -$signal $$\n");
    struct problem *problem = opened();
    assert_int_equal(validated(problem, "ABRT\n"), DECISION_NO);
    assert_int_equal(validated(problem, "SEGV\n"), DECISION_FAILED);
    assert_contains(last_reason.message, "the validator p/validate.sh crashed");
    put_file("p/validate.sh", "no-such-command\n");
    assert_int_equal(validated(opened(), "1\n"), DECISION_FAILED);
}

static void tests_are_bytes_but_for_a_byte_order_mark(void **state) {
    (void)state;
    static const char raw[] = "a\t\r\n\0\xff b";
    put_file("p/marked.in", "\xef\xbb\xbf"
                            "1 2\r\n");
    assert_true(file_write("p/raw.in", raw, sizeof raw - 1, &last_reason));
    struct problem *problem = opened();
    g_auto(instance_list) as_is = {0};
    assert_true(problem_load(problem, "p/raw.in", &as_is, &last_reason));
    assert_int_equal(problem_size_of(problem->hooks, as_is.items), sizeof raw - 1);
    assert_memory_equal(text_instance_bytes(as_is.items).bytes, raw, sizeof raw - 1);
    g_auto(instance_list) marked = {0};
    assert_true(problem_load(problem, "p/marked.in", &marked, &last_reason));
    assert_string_equal(text_instance_bytes(marked.items).bytes, "1 2\n");
    assert_int_equal(judged(problem, NULL, "3\n",
                            "\xef\xbb\xbf"
                            "3\r\n"),
                     DECISION_YES);
}

static void a_fork_judges_on_its_own(void **state) {
    (void)state;
    put_file("p/check.sh", "cmp -s \"$2\" \"$3\"\n");
    struct problem *problem = opened();
    assert_int_equal(judged(problem, NULL, "a", "a"), DECISION_YES);
    problem_rest(problem);
    const pid_t child = fork();
    const char *text = child == 0 ? "child" : "parent";
    bool agreed = true;
    for (int i = 0; i < 20; i++) {
        agreed &= judged(problem, NULL, text, text) == DECISION_YES;
    }
    if (child == 0) {
        problem_rest(problem);
        _exit(agreed ? 0 : 1);
    }
    int status = 1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(agreed && status == 0);
}

static void a_tool_finds_copies_of_the_files_that_it_names(void **state) {
    (void)state;
    put_file("p/lists/right.txt", "yes\n");
    put_file("p/tools/limit.txt", "1\n");
    put_file("p/tools/judge.sh", "cmp \"$2\" lists/right.txt && grep 1 ./limit.txt || exit 1\n"
                                 "echo spoilt > lists/right.txt\n");
    static const char *const lines[] = {"checker = tools/judge.sh", "checker = sh tools/judge.sh"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        put_file("p/problem.ini", lines[i]);
        struct problem *problem = opened();
        assert_int_equal(judged(problem, NULL, "yes\n", ""), DECISION_YES);
        assert_int_equal(judged(problem, NULL, "spoilt\n", ""), DECISION_NO);
    }
}

static void a_rejected_answer_file_casts_doubt_on_the_checker(void **state) {
    (void)state;
    put_file("p/1.ans", "due\n");
    assert_int_equal(decided_by("exit 1\n"), DECISION_NO);
    assert_string_equal(last_reason.message, "the checker check.sh rejects it");
    assert_int_equal(judged(opened(), "p/1.in", "due", "due\n"), DECISION_NO);
    assert_contains(last_reason.message, "matches p/1.ans, so the checker or that file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(a_checker_gets_input_output_and_answer),
        folder_test(only_one_and_two_mean_wrong),
        folder_test(partial_credit_is_scored_but_not_right),
        folder_test(an_uncaught_exception_is_no_verdict),
        folder_test(a_trace_is_told_without_the_starter),
        folder_test(a_validator_refuses_test_files),
        folder_test(a_broken_validator_is_told_from_an_invalid_input),
        folder_test(tests_are_bytes_but_for_a_byte_order_mark),
        folder_test(a_fork_judges_on_its_own),
        folder_test(a_tool_finds_copies_of_the_files_that_it_names),
        folder_test(a_rejected_answer_file_casts_doubt_on_the_checker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
