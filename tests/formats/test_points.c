/* ICPC scoring problems, and what submissions.yaml asks of groups and scores. */
#include "tests/formats/folders.h"
#include "tests/support/command.h"

#define LEGACY "type: scoring\nlimits: {time_limit: 20}\n"
#define CURRENT "problem_format_version: 2025-09\n" LEGACY
#define TEST "rm -rf out; bakeoff test p --out out --no-report"

/* The problem is to repeat a number. */
static void put_package(const char *metadata) {
    static const char *const tests[][2] = {{"sample/1", "1"},
                                           {"secret/a/1", "1"},
                                           {"secret/a/2", "2"},
                                           {"secret/b/1", "12"},
                                           {"secret/b/2", "13"}};
    put_file("p/problem.yaml", metadata);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        g_autofree char *input = g_strdup_printf("p/data/%s.in", tests[i][0]);
        g_autofree char *answer = g_strdup_printf("p/data/%s.ans", tests[i][0]);
        put_file(input, tests[i][1]);
        put_file(answer, tests[i][1]);
    }
    put_file("p/submissions/accepted/all.sh", "cat\n");
    put_file("p/submissions/partially_accepted/odd.sh", "read n; echo $((n % 2 ? n : 0))\n");
    put_file("p/submissions/partially_accepted/small.sh", "read n; echo $((n < 10 ? n : 0))\n");
}

static const char *column(int number) {
    return shell("tail -n +2 out/solvers.csv | cut -d, -f%d | tr -d '\\r' | xargs", number).out;
}

static const char *points(void) {
    shell_expecting(0, TEST);
    return column(10);
}

static void current_groups_add_up(void **state) {
    (void)state;
    put_package(CURRENT);
    assert_string_equal(points(), "100 50 50\n");
    put_file("p/data/secret/a/test_group.yaml", "max_score: 30\n");
    put_file("p/data/secret/b/test_group.yaml", "max_score: 70\nscore_aggregation: sum\n");
    assert_string_equal(points(), "100 35 30\n");
    assert_contains(shell("bakeoff report out").out,
                    "Points: all.sh gets 100 of 100, odd.sh gets 35 of 100, small.sh gets 30");
    const char *page = shell("cat out/report.html").out;
    assert_contains(page, ">Points<");
    assert_contains(page, "data-value=\"35\">35 of 100 <small>by group: 0 35<");
    put_file("p/data/secret/b/test_group.yaml",
             "max_score: 70\nscore_aggregation: sum\nrequire_pass: [sample, secret/a]\n");
    assert_string_equal(points(), "100 0 30\n");
    shell_expecting(0, "rm -r out; bakeoff test p --input p/data/sample --out out --no-report");
    assert_string_equal(column(10), "\n");
    put_file("p/data/secret/b/test_group.yaml", "require_pass: c\n");
    assert_contains(refusal(), "require_pass names 'c', which is not a group");
    put_file("p/data/secret/b/test_group.yaml", "score_aggregation: most\n");
    assert_contains(refusal(), "test_group.yaml:1: score_aggregation must be");
}

static void legacy_groups_follow_the_default_grader(void **state) {
    (void)state;
    put_package(LEGACY);
    put_file("p/data/testdata.yaml",
             "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 50");
    put_file("p/data/secret/testdata.yaml", "grader_flags: always_accept\naccept_score: 10\n");
    put_file("p/data/secret/a/testdata.yaml", "grader_flags: min\naccept_score: 30\n");
    put_file("p/data/secret/b/testdata.yaml", "grader_flags: sum\n");
    assert_string_equal(points(), "50 10 30\n");
    put_file("p/data/secret/b/testdata.yaml", "grader_flags: sum\non_reject: break\n");
    assert_string_equal(points(), "50 0 30\n");
    put_file("p/data/secret/b/testdata.yaml", "grader_flags: avg\nreject_score: 2\n");
    assert_string_equal(points(), "40 6 32\n");
    put_file("p/data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted\n");
    assert_contains(shell_expecting(1, TEST).out, "odd.sh was declared to be accepted in part");
    assert_string_equal(column(9), "yes no yes\n");
}

static void a_packages_own_grader_gives_the_points(void **state) {
    (void)state;
    put_package(LEGACY);
    put_file("p/data/testdata.yaml", "on_reject: continue\ngrading: custom\ngrader_flags: 1\n");
    put_file("p/data/sample/testdata.yaml", "grading: default\naccept_score: 0\n");
    put_file("p/data/secret/testdata.yaml", "grading: default\ngrader_flags: always_accept\n");
    put_file("p/data/secret/b/testdata.yaml", "grading: custom\ngrader_flags: 10\n");
    assert_contains(shell_expecting(0, TEST).err, "`grading: custom` needs one program in");
    assert_string_equal(column(10), "\n");
    /* A wrong answer is worth half a point here, which no default grader would give. */
    put_file("p/graders/grade.sh",
             "awk -v f=$1 '{ s += $1 == \"WA\" ? 0.5 : $2 } END { print \"AC\", s * f }'\n");
    assert_string_equal(points(), "22 16 12\n");
    assert_contains(shell_expecting(0, "bakeoff test p").out, "22");
    shell_expecting(0, "rm -r out; bakeoff run p --budget 0.01 --out out --no-report");
    assert_string_equal(column(10), "22 16 12\n");
    shell_expecting(0, "bakeoff run p --budget 0.01 --out out --no-report --resume");
    assert_string_equal(column(10), "22 16 12\n");
    put_file("p/graders/grade.sh", "echo JE 0\n");
    assert_contains(shell_expecting(0, "bakeoff report out").out, "odd.sh gets 16");
    const shell_result refused = shell_expecting(2, TEST);
    assert_contains(refused.err, "must print a verdict and a score, as in `AC 25`, not 'JE 0'");
    assert_contains(refused.out, "small.sh");
    put_file("p/graders/grade.sh", "exit 3\n");
    assert_contains(shell_expecting(2, TEST).err, "cannot grade data/secret/b: the grader");
}

static void a_source_may_state_a_verdict_for_each_group(void **state) {
    (void)state;
    static const char path[] = "p/submissions/partially_accepted/stated.sh";
    put_package(CURRENT);
    put_file(path, "read n; echo $((n < 10 ? n : 0)) # @EXPECTED_GRADES@ AC WA\n");
    shell_expecting(0, TEST);
    put_file(path, "read n; echo $((n < 10 ? n : 0)) # @EXPECTED_GRADES@ WA AC\n");
    const char *said = shell_expecting(1, TEST).out;
    assert_contains(said, "\"wrong\" in secret/a");
    assert_contains(said, "to end only in \"ok\" in secret/b");
    put_file(path, "read n; echo $((n < 10 ? n : 0)) # @EXPECTED_GRADES@ WA\n");
    assert_contains(shell_expecting(0, TEST).err,
                    "one verdict for each group in data/secret, 2 in all");
}

static void samples_alone_give_no_points(void **state) {
    (void)state;
    put_package(LEGACY);
    shell_expecting(0, "rm -r p/data/secret");
    assert_contains(shell_expecting(0, TEST).err, "no points: p/data/secret holds no tests");
    assert_string_equal(column(10), "\n");
}

static void an_included_driver_may_lie_in_a_subfolder(void **state) {
    (void)state;
    put_package(CURRENT);
    shell_expecting(0, "rm -r p/submissions");
    put_file("p/submissions/accepted/task.py", "def solve(n): return n\n");
    put_file("p/include/python3/jury/main.py",
             "import os, runpy\n"
             "task = runpy.run_path(os.path.dirname(__file__) + '/../task.py')\n"
             "print(task['solve'](input()))\n");
    assert_string_equal(points(), "100\n");
}

static void put_validator(const char *lines) {
    g_autofree char *script =
        g_strconcat("read got; read n < $1; cd $3\n", lines, "\nexit 42\n", NULL);
    put_file("p/output_validator/score.sh", script);
}

static void a_validator_gives_scores(void **state) {
    (void)state;
    put_package(CURRENT);
    put_file("p/data/secret/a/test_group.yaml", "max_score: 40\nscore_aggregation: min\n");
    put_file("p/data/secret/b/test_group.yaml", "max_score: 60\nscore_aggregation: sum\n");
    put_validator("test $got = $n || echo 0.25 > score_multiplier.txt");
    assert_string_equal(points(), "100 47.5 55\n");
    assert_int_equal(opened()->scoring.objective, OBJECTIVE_MAX);
    shell_expecting(0, "rm -r out; bakeoff run p --out out --no-report");
    assert_string_equal(column(10), "100 47.5 55\n");
    /* Nothing in this one's source tells that it gives scores. */
    put_validator("e=txt; test $got = $n || echo 1 > score.$e");
    shell_expecting(0, "rm -r out; bakeoff run p --budget 0.01 --out out --no-report");
    assert_string_equal(column(10), "100 32 42\n");
    put_validator("echo 2 > score_multiplier.txt");
    assert_contains(shell_expecting(2, TEST).err, "a number from 0 to 1");
    put_validator("echo much > score.txt");
    assert_contains(shell_expecting(2, TEST).err, "writes 'much' to score.txt");
}

static void scores_may_be_unbounded_or_minimised(void **state) {
    (void)state;
    put_package(CURRENT);
    put_file("p/data/secret/test_group.yaml", "max_score: unbounded\n");
    put_validator("echo $got > score.txt");
    assert_string_equal(points(), "28 14 3\n");
    put_validator("");
    assert_contains(shell_expecting(2, TEST).err, "writes no score.txt");
    put_package(LEGACY "validation: custom score\nscoring: {objective: min}\n");
    put_validator("echo $got > score.txt");
    assert_string_equal(points(), "29 15 4\n");
    assert_contains(shell("bakeoff report out").out, "Points: small.sh gets 4, odd.sh gets 15");
}

static void an_interactive_validator_gives_scores(void **state) {
    (void)state;
    put_package("problem_format_version: 2025-09\ntype: [scoring, interactive]\n"
                "limits: {time_limit: 20}\n");
    put_file("p/submissions/accepted/all.sh", "read n; echo $n\n");
    put_file("p/output_validator/talk.sh",
             "read n < $1; echo $n; read got\n"
             "test $got = $n || echo 0.5 > $3/score_multiplier.txt\nexit 42\n");
    assert_string_equal(points(), "100 75 75\n");
}

/* A run that was repeated to check a warm start would count a pass twice. */
static void a_validator_that_keeps_files_runs_once_a_pass(void **state) {
    (void)state;
    put_package("problem_format_version: 2025-09\ntype: [scoring, multi-pass]\n"
                "limits: {time_limit: 20}\n");
    put_file(
        "p/output_validator/count.c",
        "#include <stdio.h>\n#include <unistd.h>\nint main(int count, char **words) {\n"
        "    FILE *passes = chdir(words[3]) == 0 ? fopen(\"passes\", \"a\") : NULL;\n"
        "    fputc('x', passes);\n    long done = ftell(passes);\n"
        "    fprintf(fopen(done == 1 ? \"nextpass.in\" : \"score.txt\", \"w\"), \"%ld\", done);\n"
        "    return 42;\n}\n");
    shell_expecting(0, "rm -r p/data/sample");
    assert_string_equal(points(), "8 8 8\n");
}

static shell_result with_demands(int code, const char *demands) {
    put_file("p/submissions/submissions.yaml", demands);
    return shell_expecting(code, TEST);
}

static void declared_scores_are_checked(void **state) {
    (void)state;
    put_package(CURRENT);
    with_demands(0, "accepted: {score: 100}\n'*/odd.sh': {score: [40, 60], secret/a: {score: 25}}");
    assert_contains(with_demands(1, "'*/odd.sh': {score: [60, 70]}").out,
                    "odd.sh was declared to get 60 to 70 points, and gets 50.");
    assert_string_equal(column(9), "yes no yes\n");
    with_demands(1, "'*/small.sh': {secret/b: {score: 50}}");
    with_demands(2, "accepted: {score: [1, 2, 3]}");
    put_file("p/submissions/partially_accepted/odd.sh", "cat\n");
    assert_contains(with_demands(1, "").out, "only some of the points, and gets 100.");
}

static void demands_hold_for_their_tests_alone(void **state) {
    (void)state;
    put_package("problem_format_version: 2025-09\nlimits: {time_limit: 20}\n");
    with_demands(0, "'*/small.sh': {secret/a: {permitted: [AC]}, secret/b: {permitted: [WA]}}\n"
                    "'*/odd.sh': {'secret/*/{ 1, 3 }': {required: [WA]}}");
    assert_string_equal(column(10), "\n");
    assert_contains(with_demands(1, "'*/small.sh': {secret/a: {required: [WA]}}").out,
                    "small.sh was declared to end in \"wrong\" in secret/a, and never did.");
    assert_contains(with_demands(1, "'*/odd.sh': {secret/b: {permitted: [AC]}}").out, "secret/b/1");
    assert_contains(
        with_demands(1, "'*/odd.sh': {permitted: [WA]}").out,
        "odd.sh was declared to end only in \"wrong\", and ends in \"ok\" on sample/1.");
    shell_expecting(1, "rm -r out; bakeoff run p --budget 0.01 --out out --no-report");
    assert_string_equal(column(9), "yes no yes\n");
    assert_contains(with_demands(0, "accepted: {secret/c: {required: [WA]}}").err,
                    "matches no test");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(current_groups_add_up),
        folder_test(legacy_groups_follow_the_default_grader),
        folder_test(a_packages_own_grader_gives_the_points),
        folder_test(a_source_may_state_a_verdict_for_each_group),
        folder_test(samples_alone_give_no_points),
        folder_test(an_included_driver_may_lie_in_a_subfolder),
        folder_test(a_validator_gives_scores),
        folder_test(scores_may_be_unbounded_or_minimised),
        folder_test(an_interactive_validator_gives_scores),
        folder_test(a_validator_that_keeps_files_runs_once_a_pass),
        folder_test(declared_scores_are_checked),
        folder_test(demands_hold_for_their_tests_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
