/* Scored runs, as a user gives them. An instance is one number, and the solvers are scripts. */
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <glib.h>

#define RUN "bakeoff run --no-report --out out "
#define GENERATED " --gen 'gen {seed}' "

static void put_script(const char *path, const char *body) {
    g_autofree char *script = g_strdup_printf("#!/bin/sh\n%s\n", body);
    put_file(path, script);
    shell_expecting(0, "chmod +x %s", path);
}

/* Each solver adds a line to `calls`. `plain` scores its instance, from 100 to 199. */
static void put_solver(const char *name, const char *body) {
    g_autofree char *here = g_get_current_dir();
    g_autofree char *script = g_strdup_printf("read n; echo %s >>'%s/calls'; %s", name, here, body);
    put_script(name, script);
}

static void put_problem(void) {
    put_script("gen", "echo $((100 + $1 % 100))");
    put_solver("plain", "echo $n");
    put_solver("double", "echo $((2 * n))");
    shell_expecting(0,
                    "mkdir cases && for n in 100 120 140 160 180; do echo $n >cases/$n.in; done");
}

/* The last row of that solver, in a CSV file of the folder `out`. */
static const char *field(const char *file, const char *solver, const char *column) {
    return shell_expecting(0,
                           "tr -d '\\r' <out/%s | awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) "
                           "at[$i] = i } $at[\"solver\"] == \"%s\" { found = $at[\"%s\"] } END "
                           "{ printf \"%%s\", at[\"%s\"] ? found : \"no column\" }'",
                           file, solver, column, column)
        .out;
}

static double number(const char *file, const char *solver, const char *column) {
    return g_ascii_strtod(field(file, solver, column), NULL);
}

static int calls(void) {
    return (int)g_ascii_strtoll(shell_expecting(0, "wc -l <calls").out, NULL, 10);
}

static void the_best_score_leads_and_each_runs_once(void **state) {
    (void)state;
    put_problem();
    const shell_result result = shell_expecting(
        0, "bakeoff run --out out plain double --objective max --score output --input cases");
    assert_contains(result.out, "\nBest score: double, with a mean of 280 over 5 "
                                "instances (higher is better).");
    assert_contains(result.out, "ratio 2; double wins on 5 instances, ties on 0 and loses on 0");
    assert_contains(result.out, "The scores are unchecked");
    assert_contains(result.out, "plain loses most on out/losses/");
    assert_int_equal(calls(), 10);
    assert_string_equal(field("results.csv", "double", "score"), "360");
    assert_string_equal(field("results.csv", "double", "checked"), "none");
    assert_string_equal(field("scores.csv", "double", "score_verdict"), "better");
    assert_string_equal(field("scores.csv", "plain", "score_relative"), "0.5");
    shell_expecting(0, "grep -q 'Best score' out/report.html && grep -q '| mean score |' "
                       "out/summary.md && test -s out/charts/*-score-time.svg && test -s "
                       "out/charts/*-score-spread.svg && test ! -e out/unfinished.csv");
}

static void only_a_lone_file_is_run_again(void **state) {
    (void)state;
    put_problem();
    shell_expecting(0, RUN "plain --objective max --score output --input cases --budget 100");
    assert_int_equal(calls(), 5);
    assert_contains(
        shell_expecting(0, "rm calls && " RUN
                           "plain --objective max --score output --input cases/100.in --count 4")
            .out,
        "over 4 runs of 1 instance");
    assert_int_equal(calls(), 4);
}

static void the_worst_instances_are_saved(void **state) {
    (void)state;
    put_problem();
    put_solver("capped", "echo $n >>\"$SEEN\"; echo $((n < 150 ? n : 150))");
    shell_expecting(0, "SEEN=$PWD/seen " RUN
                       "plain capped --objective max --score output --count 12" GENERATED);
    assert_string_equal(field("results.csv", "capped", "instances"), "12");
    g_autofree char *saved = g_strdup(shell_expecting(0, "cat out/losses/* | sort -n").out);
    const shell_result all = shell_expecting(0, "sort -n seen | tail -3");
    assert_string_equal(saved, all.out);
}

static void a_failure_never_improves_a_mean(void **state) {
    (void)state;
    put_problem();
    put_solver("picky", "[ $n -lt 150 ] || exit 3; echo $n");
    const shell_result result = shell_expecting(
        1, RUN "double picky --objective min --score output --input cases --verbose");
    assert_contains(result.out, "double, the only solver with a score on every instance");
    assert_contains(result.out, "picky has no score on 2 of 5 instances, so it has no mean");
    assert_string_equal(field("scores.csv", "picky", "score"), "");
    assert_string_equal(field("scores.csv", "picky", "score_relative"), "0.6");
    assert_string_equal(field("scores.csv", "picky", "losses"), "2");
}

static void a_solver_that_only_times_out_is_left_out(void **state) {
    (void)state;
    put_problem();
    put_solver("stuck", "exec sleep 60");
    shell_expecting(0, RUN "stuck --objective min --score output --time-limit 0.3 --count 20 "
                           "--gen 'gen {seed} {size}' --sizes 1,2");
    assert_in_range(calls(), 0, 3);
    assert_string_equal(field("results.csv", "stuck", "status"), "skipped");
    assert_string_equal(field("solvers.csv", "stuck", "status"), "timeout");
}

static void a_zero_among_large_scores_is_suspect(void **state) {
    (void)state;
    put_problem();
    put_solver("gives-up", "echo \"Score = 7\nScore = $((n == 140 ? 0 : n))\" >&2");
    const shell_result result = shell_expecting(0, RUN "gives-up --objective min --input cases");
    assert_contains(result.out, "gives-up scores 0 on 1 instance, among far larger scores");
    assert_contains(result.out, "--invalid-score");
    shell_expecting(1, RUN "gives-up --objective min --invalid-score 0 --input cases");
    assert_string_equal(field("solvers.csv", "gives-up", "status"), "wrong");
}

static void testlib_points_are_scores(void **state) {
    (void)state;
    put_problem();
    put_script("points", "echo \"points 0.$(cat \"$2\") Score = 9\" >&2; exit 7");
    shell_expecting(0, RUN "plain double --objective max --checker points --input cases");
    assert_string_equal(field("results.csv", "double", "score"), "0.36");
    assert_string_equal(field("results.csv", "double", "checked"), "checker");
}

static void compressors_compare_by_size(void **state) {
    (void)state;
    shell_expecting(0, "seq 2000 >numbers.txt");
    put_script("round-trip", "gzip -dcf \"$2\" | cmp -s - \"$1\"");
    shell_expecting(1, RUN "copy=cmd:cat 'gzip=cmd:gzip -n' 'lossy=cmd:head -1' --score "
                           "output-bytes --checker round-trip --input numbers.txt");
    assert_string_equal(field("results.csv", "copy", "score"), "8893");
    assert_string_equal(field("results.csv", "gzip", "score_verdict"), "better");
    assert_string_equal(field("results.csv", "lossy", "status"), "wrong");
    assert_string_equal(field("results.csv", "lossy", "score"), "");
}

static void the_gate_is_about_the_score(void **state) {
    (void)state;
    put_problem();
    static const char command[] = RUN "plain double --score output --input cases";
    assert_contains(shell_expecting(1, "%s --objective min --gate 90", command).out,
                    "more than 90% worse than the baseline in score");
    shell_expecting(0, "%s --objective min --gate 110", command);
    shell_expecting(0, "%s --objective max --gate 0", command);
}

static void precision_takes_more_instances(void **state) {
    (void)state;
    put_problem();
    put_solver("uneven", "echo $((n + n % 7 * 3))");
    shell_expecting(0, RUN "plain uneven --objective max --score output --precision 1.5" GENERATED);
    assert_in_range((int)number("results.csv", "uneven", "instances"), 11, 200);
    assert_true(number("results.csv", "uneven", "score_ratio_high") <=
                1.015 * number("results.csv", "uneven", "score_ratio"));
    assert_contains(shell_expecting(0, RUN "plain uneven --objective max --score output "
                                           "--precision 0.1 --count 10" GENERATED)
                        .out,
                    "not the --precision of 0.1%");
}

static void diff_pairs_the_scores_of_two_runs(void **state) {
    (void)state;
    put_problem();
    static const char options[] = "--objective max --score output --input cases";
    shell_expecting(0, RUN "plain %s && mv out old && " RUN "double %s", options, options);
    assert_string_equal(
        shell_expecting(
            0, "bakeoff diff old out | awk '$1 == \"double\" && $2 == 5 { print $3, $4, $5, $6 }'")
            .out,
        "140 280 2 better\n");
}

#define WHOLE "plain double --objective max --score output --count 12" GENERATED

static void jobs_and_shards_give_the_same_scores(void **state) {
    (void)state;
    put_problem();
    shell_expecting(0, RUN WHOLE "&& mv out alone");
    assert_contains(shell_expecting(0, RUN WHOLE "--jobs 3").out, "times were taken under load");
    shell_expecting(0, "cmp out/scores.csv alone/scores.csv && rm -r out calls");
    shell_expecting(0, "for i in 1 2 3; do " RUN WHOLE "--shard $i/3 && mv out $i || exit 1; done");
    assert_int_equal(calls(), 24);
    assert_contains(shell_expecting(0, "bakeoff merge 3 1 2 --out out --no-report").out,
                    "out/losses/");
    shell_expecting(0, "cmp out/scores.csv alone/scores.csv");
}

static void a_killed_run_resumes_where_it_was(void **state) {
    (void)state;
    put_problem();
    shell_expecting(0, RUN WHOLE "&& mv out alone && rm calls");
    g_autofree char *here = g_get_current_dir();
    g_autofree char *pause = g_strdup_printf(
        "cd '%s'; if [ $(wc -l <calls) -gt 12 ] && mkdir paused; then sleep 60; fi; echo $n", here);
    put_solver("plain", pause);
    shell_expecting(0,
                    RUN WHOLE "--time-limit 100 >log 2>&1 & while [ ! -d paused ] && kill -0 $!; "
                              "do sleep 0.05; done; kill -9 $!; wait; test -d paused");
    shell_expecting(0, "for try in $(seq 100); do " RUN WHOLE
                       "--time-limit 100 --resume && exit 0; sleep 0.1; done; exit 1");
    assert_in_range(calls(), 25, 26);
    shell_expecting(0, "cmp out/scores.csv alone/scores.csv");
}

static void huge_scores_show_their_difference(void **state) {
    (void)state;
    put_problem();
    put_solver("huge", "echo $((9007199254740000 + n))");
    put_solver("huger", "echo $((9007199254740001 + n))");
    put_solver("twice", "echo 1; echo 2");
    const char *said =
        shell_expecting(1, RUN "huge huger twice --input cases --score output --objective max").out;
    assert_contains(said, "huger scores better than huge: difference +1;");
    assert_contains(said, "one finite number, not '1 2'");
}

static void no_output_is_blamed_where_the_checker_does_not_compile(void **state) {
    (void)state;
    put_problem();
    put_file("check.c", "int main(void) { return lost; }\n");
    const char *said =
        shell_expecting(2, RUN "plain --input cases --checker check.c --objective max").err;
    assert_contains(said, "not compile");
    assert_null(strstr(said, "may be the cause"));
}

static void put_contest_tools(void) {
    put_file("tools/seeds.txt", "0\n");
    put_script("tools/target/release/gen",
               "mkdir in; read seed <\"$1\"; echo $((100 + seed % 100)) >in/0000.txt");
    put_script("tools/target/release/vis",
               "[ $# = 2 ] || { echo Usage; exit 0; }; : >vis.html; read n <\"$2\"\n"
               "[ $n -lt 300 ] || { echo too far; n=0; }; echo \"Score = $n\"");
    shell_expecting(0,
                    "mkdir tools/in && for n in 0 1 2; do echo 1${n}0 >tools/in/000$n.txt; done");
}

static void a_contests_tools_work_unedited(void **state) {
    (void)state;
    put_problem();
    shell_expecting(0, "rm -r gen cases");
    put_contest_tools();
    assert_contains(shell_expecting(2, RUN "tools plain").err, "add --objective min");
    assert_contains(
        shell_expecting(2, RUN
                        "plain --objective min --input tools/in --checker tools/target/release/vis")
            .err,
        "the checker vis says: Usage");
    shell_expecting(0, RUN ". plain double --objective min");
    assert_string_equal(field("scores.csv", "double", "score"), "220");
    assert_contains(shell_expecting(1, RUN "tools plain double --objective min --count 12").out,
                    "its score is 0, which means an invalid output; the checker vis says: too far");
    assert_string_equal(field("scores.csv", "plain", "scored"), "12");
    assert_string_equal(shell_expecting(0, "find . -name vis.html; ls tools/in | wc -l").out,
                        "3\n");
}

/* Some testers give an invalid reply no score at all. */
static void a_contests_tester_starts_the_solver(void **state) {
    (void)state;
    put_problem();
    put_contest_tools();
    put_solver("rude", "echo no");
    put_script(
        "tools/target/release/tester",
        "reply=$(\"$@\"); [ $reply = no ] && echo bad reply >&2 || echo \"Score = 1$reply\" >&2");
    assert_contains(shell_expecting(1, RUN "tools plain rude --objective max").out, "bad reply");
    assert_string_equal(field("scores.csv", "plain", "score"), "1110");
    assert_string_equal(field("solvers.csv", "rude", "status"), "wrong");
    put_file("tools/README.md", "Run gen, and then vis.\n");
    shell_expecting(0, RUN "tools plain --objective max");
    assert_string_equal(field("scores.csv", "plain", "score"), "110");
}

static void the_earliest_contests_tools_work_too(void **state) {
    (void)state;
    put_problem();
    put_contest_tools();
    put_solver("rude", "echo no");
    put_solver("twenty", "echo $((20 * n))");
    put_script("tools/target/release/vis",
               "read n <\"$2\"; [ $n != no ] && echo $n && exit\n"
               "echo \"thread 'main' panicked at vis.rs:1:1: no number\" >&2; exit 101");
    assert_contains(shell_expecting(1, RUN "tools plain twenty rude --objective max").out,
                    "no number");
    assert_string_equal(field("scores.csv", "plain", "score"), "110");
    assert_string_equal(field("scores.csv", "twenty", "score_ratio"), "20");
    assert_string_equal(field("solvers.csv", "rude", "status"), "wrong");
    put_script("tools/target/release/tester",
               "[ $# = 2 ] || { echo 'Usage: tester <input> <command>'; exit; }\n"
               "echo \"Score = 1$(\"$2\" <\"$1\")\" >&2; echo '# Score = 5'");
    shell_expecting(0, RUN "tools plain --objective max");
    assert_string_equal(field("scores.csv", "plain", "score"), "1110");
}

static void stress_says_that_stated_scores_are_unchecked(void **state) {
    (void)state;
    put_problem();
    assert_contains(
        shell_expecting(0,
                        "bakeoff stress ./plain --objective max --score output --count 2" GENERATED)
            .out,
        "nothing verified the outputs; --checker");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(stress_says_that_stated_scores_are_unchecked),
        scratch_test(the_best_score_leads_and_each_runs_once),
        scratch_test(only_a_lone_file_is_run_again),
        scratch_test(the_worst_instances_are_saved),
        scratch_test(a_failure_never_improves_a_mean),
        scratch_test(a_solver_that_only_times_out_is_left_out),
        scratch_test(a_zero_among_large_scores_is_suspect),
        scratch_test(testlib_points_are_scores),
        scratch_test(compressors_compare_by_size),
        scratch_test(the_gate_is_about_the_score),
        scratch_test(precision_takes_more_instances),
        scratch_test(diff_pairs_the_scores_of_two_runs),
        scratch_test(jobs_and_shards_give_the_same_scores),
        scratch_test(a_killed_run_resumes_where_it_was),
        scratch_test(a_contests_tools_work_unedited),
        scratch_test(a_contests_tester_starts_the_solver),
        scratch_test(no_output_is_blamed_where_the_checker_does_not_compile),
        scratch_test(huge_scores_show_their_difference),
        scratch_test(the_earliest_contests_tools_work_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
