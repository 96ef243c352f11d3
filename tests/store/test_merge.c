#include "bench/base/files.h"
#include "tests/store/made_run.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* Of three shards, the first two have a sweep each. In both, the second solver is wrong. */
static run_record made_shard(unsigned number) {
    run_record run = made_run(LABELS("a", "b"));
    run.shard = number;
    run.shards = 3;
    free(run.command);
    run.command = g_strdup_printf(
        "bakeoff run 'it'\\''s --resume' --shard %u/3 --out 'a b' --seed 1", number);
    run.machines[0].processor[0] = (char)('0' + number);
    for (unsigned sweep = 1; sweep <= 2; sweep++) {
        const char *family = sweep == 1 ? "first" : "second";
        if (sweep == number) {
            cell_record *cell = add_made_cell(&run, family, 8, TIMES(100, 200));
            failure_record *failure = &set_status(cell, 1, STATUS_WRONG)->failure;
            failure->instance_path = g_strdup("failures/b.in");
            failure->command = g_strdup("bakeoff run b --input 'a b/failures/b.in' --seed 1");
        } else {
            plan_size(&run, family, 8);
        }
        run.problems[0].sweeps[sweep - 1].shard = sweep;
    }
    return run;
}

static void save_shard(const char *folder, run_record run) {
    save_run(folder, &run);
    char *path = path_join(folder, "failures/b.in");
    put_file(path, folder);
    free(path);
    run_record_free(&run);
}

static void save_shards(void) {
    save_shard("s1", made_shard(1));
    save_shard("s2", made_shard(2));
    save_shard("s3", made_shard(3));
}

static void assert_refused(const char *folders, const char *cause) {
    assert_contains(shell_expecting(2, "bakeoff merge %s --out whole", folders).err, cause);
    assert_false(path_is_folder("whole"));
}

static void test_cells_keep_their_machines_and_files(void **state) {
    (void)state;
    save_shards();
    const shell_result result =
        shell_expecting(1, "bakeoff merge s3 s2 s1 --out whole --no-report");
    assert_contains(result.out, "unlike");
    run_record whole = loaded_run("whole");
    assert_int_equal(whole.shard, 0);
    assert_int_equal(whole.cell_count, 2);
    assert_string_equal(whole.command, "bakeoff run 'it'\\''s --resume' --seed 1");
    for (size_t i = 0; i < 2; i++) {
        const cell_record *cell = &whole.cells[i];
        assert_int_equal(whole.machines[cell->machine].processor[0], '1' + i);
        assert_string_equal(shell("cat whole/%s", cell->entries[1].failure.instance_path).out,
                            i == 0 ? "s1" : "s2");
    }
    assert_string_equal(whole.cells[1].entries[1].failure.command,
                        "bakeoff run b --input whole/failures/b-2.in --seed 1");
    run_record_free(&whole);
}

static void test_gaps_are_named(void **state) {
    (void)state;
    save_shards();
    assert_refused("s2", "shard 1/3 is missing; shard 3/3 is missing");
    assert_refused("s1 s2 s3 s2", "both shard 2/3");
    assert_refused("s1 s2 s4", "no folder s4");
    shell_expecting(0, "truncate -s -1 s2/samples.csv");
    assert_refused("s1 s2 s3", "shard 2/3 in s2 is unfinished");
}

static void test_other_plans_are_refused(void **state) {
    (void)state;
    save_shards();
    run_record other = made_shard(2);
    other.seed = other.plan_hash = 5;
    save_shard("seeded", other);
    assert_refused("s1 seeded s3", "different plans: the seeds are 1 and 5");
    other = made_shard(2);
    other.shards = 2;
    save_shard("halved", other);
    assert_refused("s1 halved s3", "split in 3 and the other in 2");
}

static void test_a_shard_is_not_written_over(void **state) {
    (void)state;
    save_shards();
    assert_contains(shell_expecting(2, "bakeoff merge s1 s2 s3 --out ./s2/").err,
                    "one of the folders to merge");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(test_cells_keep_their_machines_and_files),
        scratch_test(test_gaps_are_named),
        scratch_test(test_other_plans_are_refused),
        scratch_test(test_a_shard_is_not_written_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
