/* A function cannot hide memory, work or an error. */
#include "bench/measure/sanitizers.h"
#include "tests/run/results.h"

#define MB (1 << 20)

static void expect_about(double bytes, double expected) {
    if (!(bytes >= expected && bytes < expected + (64 << 10))) {
        fail_msg("%.0f bytes, not about %.0f", bytes, expected);
    }
}

static void mappings_static_data_and_threads_count(void **state) {
    (void)state;
#ifdef BUILT_WITH_ADDRESS_SANITIZER
    skip();
#endif
    shell_expecting(0, "hiding run mix plain maps statics threaded" QUICKLY);
    assert_true(stored_entry(1, "plain")->mapped_bytes == 0);
    expect_about(stored_entry(1, "maps")->mapped_bytes, 8 * MB);
    expect_about(stored_entry(1, "statics")->mapped_bytes, 8 * MB);
    expect_about(stored_entry(1, "threaded")->heap_bytes, 8 * MB);
    /* Its stack may lie in a huge page. */
    const double stack = stored_entry(1, "threaded")->mapped_bytes;
    assert_true(stack >= MB && stack < 5 * MB);
    shell_expecting(0, "hiding run mix maps statics --memory-limit 7" QUICKLY);
    expect_status(1, "maps", "memory");
    expect_status(1, "statics", "memory");
}

static void the_allocators_overhead_counts_apart(void **state) {
    (void)state;
    shell_expecting(0, "hiding run mix small_blocks" QUICKLY);
    const entry_record *entry = stored_entry(1, "small_blocks");
    assert_true(entry->heap_bytes == 1000);
    assert_true(entry->heap_bytes + entry->heap_overhead_bytes == 1000 * 4 * sizeof(size_t));
}

static void cached_answers_are_never_timed(void **state) {
    (void)state;
    assert_contains(shell_expecting(0, "hiding run mix plain caching" QUICKLY).out,
                    "caching keeps state between calls");
    const entry_record *entry = stored_entry(1, "caching");
    assert_true(entry->sample_count > 0);
    for (size_t i = 0; i < entry->sample_count; i++) {
        assert_int_equal(entry->samples[i].solves, entry->samples[i].count);
    }
    assert_null(
        strstr(shell_expecting(0, "hiding run mix plain statics" QUICKLY).out, "keeps state"));
}

static void an_error_on_a_repeated_call_is_found(void **state) {
    (void)state;
    shell_expecting(1, "hiding run mix errs_on_a_repeat" QUICKLY);
    expect_status(1, "errs_on_a_repeat", "wrong");
}

static void a_write_outside_its_blocks_is_wrong(void **state) {
    (void)state;
    shell_expecting(1, "hiding run mix past_answer before_answer past_instance" QUICKLY);
    expect_status(1, "past_answer", "wrong");
    expect_status(1, "before_answer", "wrong");
    expect_status(1, "past_instance", "wrong");
    assert_contains(stored_entry(1, "past_answer")->detail, "past the end of its answer");
}

static void its_children_end_with_the_run(void **state) {
    (void)state;
    shell_expecting(0, "hiding run mix forks" QUICKLY);
    shell_expecting(
        0, "test -s children && for id in $(cat children); do test ! -e /proc/$id || exit 1; done");
}

static void a_crash_tells_what_it_printed(void **state) {
    (void)state;
    shell_expecting(1, "hiding run mix asserts" QUICKLY);
    expect_status(1, "asserts", "crash");
    assert_contains(stored_entry(1, "asserts")->detail, "task->work == 77");
}

static void no_sample_is_bound_to_one_core(void **state) {
    (void)state;
    shell_expecting(0, "hiding run mix needs_every_core" QUICKLY);
    assert_true(stored_entry(1, "needs_every_core")->sample_count > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(mappings_static_data_and_threads_count),
        scratch_test(the_allocators_overhead_counts_apart),
        scratch_test(cached_answers_are_never_timed),
        scratch_test(an_error_on_a_repeated_call_is_found),
        scratch_test(a_write_outside_its_blocks_is_wrong),
        scratch_test(its_children_end_with_the_run),
        scratch_test(a_crash_tells_what_it_printed),
        scratch_test(no_sample_is_bound_to_one_core),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
