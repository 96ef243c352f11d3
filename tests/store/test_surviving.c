/* Real runs that are killed, starved of disk, doubled or split. */
#include "bench/base/files.h"
#include "tests/store/made_run.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define QUICK " --budget 0.01 --no-report"
#define SWEEP "bakeoff run tofu matching profile-dp --sizes 2..4 --out out" QUICK

#define WAITING_SWEEP                                                                              \
    "bakeoff run tofu \"mine=cmd:sh $PWD/waits.sh\" --sizes 2..4 --time-limit 100 --out out" QUICK

/* Starts a run in the background whose solver waits in the second cell until `hold` is gone. */
#define START_AND_WAIT                                                                             \
    WAITING_SWEEP                                                                                  \
    " >log 2>&1 & run=$!; until [ -e reached ]; do kill -0 $run || exit 9; sleep 0.02; done; "

static void put_waiting_solver(void) {
    shell_expecting(0, "touch hold && cat >waits.sh <<END\n"
                       "board=\\$(cat)\n"
                       "case \\$board in 3*) touch '$PWD/reached'\n"
                       "    while [ -e '$PWD/hold' ]; do sleep 0.02; done\n"
                       "esac\n"
                       "echo \"\\$board\" | '$(command -v bakeoff)' solve tofu\n"
                       "END\n");
}

/* Resuming must add the missing cells after the finished ones, and leave those as they are. */
static void assert_resumes(const char *command, size_t finished) {
    run_record run = loaded_run("out");
    assert_int_equal(run.cell_count, finished);
    run_record_free(&run);
    shell_expecting(0,
                    "head -n \"$(grep -n ',end,,,,,,,$' out/samples.csv | tail -1 | cut -d: -f1)\" "
                    "out/samples.csv >kept");
    shell_expecting(0, "%s --resume", command);
    shell_expecting(0, "head -c \"$(wc -c <kept)\" out/samples.csv | cmp - kept");
    run = loaded_run("out");
    assert_int_equal(run.cell_count, 3);
    run_record_free(&run);
    assert_false(path_is_folder("out.1"));
}

static void test_a_killed_run_resumes(void **state) {
    (void)state;
    put_waiting_solver();
    shell_expecting(128 + 9, START_AND_WAIT "kill -9 $run; rm hold; wait $run");
    assert_resumes(WAITING_SWEEP, 1);
}

static void test_an_interrupted_run_resumes(void **state) {
    (void)state;
    put_waiting_solver();
    shell_expecting(128 + 15, START_AND_WAIT "kill $run; wait $run");
    assert_contains(shell("cat log; rm hold").out, "--resume");
    assert_resumes(WAITING_SWEEP, 1);
}

static void test_two_runs_do_not_mix(void **state) {
    (void)state;
    put_waiting_solver();
    const shell_result result = shell_expecting(
        0, START_AND_WAIT SWEEP "; echo $?; bakeoff report out; echo $?; rm hold; wait $run");
    assert_string_equal(result.out, "2\n2\n");
    assert_contains(result.err, "out is in use by another bakeoff");
    assert_resumes(WAITING_SWEEP, 3);
}

/* As if the run was killed while it wrote its last cell. */
#define TEAR "truncate -s -200 out/samples.csv && rm out/results.csv"

static void test_a_torn_file_resumes(void **state) {
    (void)state;
    shell_expecting(0, SWEEP " && " TEAR);
    /* The results of the finished cells are no reason to refuse. */
    shell_expecting(0, "bakeoff report out");
    assert_resumes(SWEEP, 2);
}

static void test_resuming_does_not_replace_results_whose_samples_are_lost(void **state) {
    (void)state;
    shell_expecting(0, SWEEP " && truncate -s -200 out/samples.csv && cp -R out before");
    shell_expecting(2, SWEEP " --resume");
    shell_expecting(0, "diff -r before out && mv out/results.csv elsewhere.csv");
    assert_resumes(SWEEP, 2);
}

static void test_a_full_disk_loses_nothing(void **state) {
    (void)state;
    shell_expecting(0, SWEEP " && " TEAR);
    const shell_result result = shell_expecting(3, "ulimit -f 1 && " SWEEP " --resume >/dev/null");
    assert_contains(result.err, "cannot write");
    assert_resumes(SWEEP, 2);
}

static void test_report_rebuilds_the_same_files(void **state) {
    (void)state;
    shell_expecting(0, SWEEP " && mkdir bare && cp out/run.json out/samples.csv bare");
    /* Without gnuplot it ends with 3, after these files. */
    shell("PATH=$(dirname \"$(command -v bakeoff)\") bakeoff report bare");
    shell_expecting(0, "for file in results.csv solvers.csv growth.csv benchmark.json; do "
                       "cmp out/$file bare/$file || exit; done");
    assert_contains(shell_expecting(2, "bakeoff report .").err, "not a result folder");
}

static void test_merged_shards_equal_a_whole_run(void **state) {
    (void)state;
    shell_expecting(0,
                    "run='bakeoff run tofu matching profile-dp --family koi,holes --sizes 4,5" QUICK
                    "' && $run --out whole && "
                    "for i in 1 2 3; do $run --shard $i/3 --out shard$i || exit; done");
    assert_contains(shell_expecting(2, "bakeoff merge shard1 shard3 --out merged").err,
                    "shard 2/3 is missing");
    shell_expecting(0, "bakeoff merge shard? --out merged --no-report && "
                       "cut -d, -f1-6,18-21,23,26 whole/results.csv >expected && "
                       "cut -d, -f1-6,18-21,23,26 merged/results.csv | diff expected -");
    assert_contains(shell_expecting(0, "bakeoff diff whole merged").out, "No change");
}

static void test_the_gate_decides_the_exit_code(void **state) {
    (void)state;
    const char *const run = "bakeoff run tofu stack-dp matching --sizes 8 --gate 5" QUICK;
    assert_contains(shell_expecting(0, "%s", run).out, "Gate passed");
    assert_contains(shell_expecting(1, "%s --baseline matching", run).out, "Gate failed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_killed_run_resumes),
        scratch_test(test_an_interrupted_run_resumes),
        scratch_test(test_two_runs_do_not_mix),
        scratch_test(test_a_torn_file_resumes),
        scratch_test(test_resuming_does_not_replace_results_whose_samples_are_lost),
        scratch_test(test_a_full_disk_loses_nothing),
        scratch_test(test_report_rebuilds_the_same_files),
        scratch_test(test_merged_shards_equal_a_whole_run),
        scratch_test(test_the_gate_decides_the_exit_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
