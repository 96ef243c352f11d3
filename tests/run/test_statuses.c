/* Every way in which a function can fail gets its status, and no time. */
#include "tests/run/results.h"

static void a_wrong_value_is_saved_and_repeats(void **state) {
    (void)state;
    shell_expecting(1, "toy run sum off_by_one consuming" QUICKLY);
    expect_status(1, "off_by_one", "ok");
    expect_status(3, "off_by_one", "wrong");
    expect_status(3, "consuming", "ok");
    const failure_record *failure = &stored_entry(2, "off_by_one")->failure;
    shell_expecting(0, "test $(toy solve sum out/%s) -eq %s", failure->instance_path,
                    failure->expected);
    shell_expecting(0, "test $(($(toy solve sum out/%s) + 1)) -eq %s", failure->instance_path,
                    failure->given);
    assert_contains(shell_expecting(1, "%s --no-report", failure->command).out, "its value");
}

static void answers_are_checked_in_full(void **state) {
    (void)state;
    shell_expecting(1, "toy run sum invalid short_of_terms rarely_wrong wearing_out --sizes 1"
                       " --budget 1 --no-report --out out");
    assert_contains(stored_entry(1, "invalid")->detail, "a sum must be positive");
    assert_contains(stored_entry(1, "short_of_terms")->detail, "merit");
    expect_status(1, "rarely_wrong", "wrong");
    expect_status(1, "wearing_out", "wrong");
}

static void a_crash_costs_one_cell(void **state) {
    (void)state;
    shell_expecting(1, "toy run sum crashing exiting unprepared honest" QUICKLY);
    expect_status(1, "crashing", "ok");
    expect_status(3, "crashing", "crash");
    assert_contains(stored_entry(2, "crashing")->detail, "Segmentation fault");
    expect_status(1, "exiting", "crash");
    expect_status(3, "unprepared", "crash");
    expect_status(3, "honest", "ok");
}

static void a_limit_is_a_result_and_skips_larger_sizes(void **state) {
    (void)state;
    shell_expecting(0, "toy run sum hanging honest --time-limit 0.3" QUICKLY);
    expect_status(2, "hanging", "timeout");
    expect_status(3, "hanging", "skipped");
    expect_status(3, "honest", "ok");
    assert_contains(stored_entry(2, "hanging")->failure.command, "--time-limit 0.3");

    shell_expecting(0, "toy run sum hogging reserving tabled --memory-limit 12" QUICKLY);
    expect_status(2, "hogging", "memory");
    expect_status(3, "hogging", "skipped");
    expect_status(1, "reserving", "memory");
    expect_status(1, "tabled", "ok");
    expect_status(2, "tabled", "memory");
}

static void the_stack_is_as_large_as_asked(void **state) {
    (void)state;
    shell_expecting(0, "toy run sum recursing --sizes 1" QUICKLY);
    assert_true(stored_entry(1, "recursing")->stack_bytes > 40000 * 512);
    assert_int_equal(stored_entry(1, "recursing")->status, STATUS_OK);
    shell_expecting(0, "toy run vote recursing --sizes 2" QUICKLY);
    assert_int_equal(stored_entry(2, "recursing")->contest_status, STATUS_MEMORY);
    shell_expecting(0, "toy run sum recursing --sizes 1 --stack-limit 4" QUICKLY);
    assert_contains(stored_entry(1, "recursing")->detail, "stack limit of 4.00 MB");
}

static void unsupported_is_no_failure_in_either_mode(void **state) {
    (void)state;
    for (int process = 0; process < 2; process++) {
        shell_expecting(0, "toy run sum refusing %s" QUICKLY, process ? "--process" : "");
        expect_status(2, "refusing", "unsupported");
        expect_status(3, "refusing", "ok");
    }
}

static void the_reference_judges_even_when_it_is_not_measured(void **state) {
    (void)state;
    shell_expecting(1, "toy run sum off_by_one off_by_one --sizes 2" QUICKLY);
    expect_status(2, "off_by_one#2", "wrong");
    shell_expecting(1, "toy run sum honest off_by_one --reference off_by_one --sizes 2" QUICKLY);
    expect_status(2, "honest", "wrong");
    shell_expecting(1, "toy run sum honest crashing --reference crashing --sizes 2" QUICKLY);
    expect_status(2, "honest", "unchecked");
    expect_status(2, "crashing", "crash");
    shell_expecting(1, "toy run sum honest --reference crashing --sizes 2" QUICKLY);
    assert_contains(stored_entry(2, "honest")->detail, "the reference, crashing, failed");
}

static void the_reference_has_limits_of_its_own(void **state) {
    (void)state;
    shell_expecting(
        0, "toy run sum honest recursing --reference recursing --stack-limit 1 --sizes 1" QUICKLY);
    expect_status(1, "recursing", "memory");
    expect_status(1, "honest", "ok");
}

static void without_a_reference_the_majority_decides(void **state) {
    (void)state;
    shell_expecting(1, "toy run vote off_by_one honest allocating --sizes 2" QUICKLY);
    expect_status(2, "off_by_one", "wrong");
    expect_status(2, "honest", "ok");
    shell_expecting(1, "toy run vote off_by_one honest invalid --sizes 2" QUICKLY);
    expect_status(2, "off_by_one", "disputed");
    expect_status(2, "honest", "disputed");
    expect_status(2, "invalid", "wrong");
    assert_contains(stored_entry(2, "honest")->failure.command, "off_by_one honest");
}

static void a_paused_solve_is_repeated(void **state) {
    (void)state;
    shell_expecting(0, "toy run sum paused_once --sizes 1 --time-limit 0.2" QUICKLY
                       " && test -d paused");
    expect_status(1, "paused_once", "ok");
}

static void a_broken_checker_is_not_blamed_on_the_solver(void **state) {
    (void)state;
    assert_contains(shell_expecting(2, "toy run sum checker_breaking" QUICKLY).err,
                    "the `check` hook of sum crashed");
    assert_int_equal(stored_run()->cell_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_wrong_value_is_saved_and_repeats),
        scratch_test(answers_are_checked_in_full),
        scratch_test(a_crash_costs_one_cell),
        scratch_test(a_limit_is_a_result_and_skips_larger_sizes),
        scratch_test(the_stack_is_as_large_as_asked),
        scratch_test(unsupported_is_no_failure_in_either_mode),
        scratch_test(the_reference_judges_even_when_it_is_not_measured),
        scratch_test(the_reference_has_limits_of_its_own),
        scratch_test(without_a_reference_the_majority_decides),
        scratch_test(a_paused_solve_is_repeated),
        scratch_test(a_broken_checker_is_not_blamed_on_the_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
