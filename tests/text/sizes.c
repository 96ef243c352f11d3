#include "bench/text/sizes.h"

#include "tests/support/test.h"

#include <inttypes.h>
#include <stdlib.h>

/* The sizes, or else the error's message. */
static const char *parsed(const char *text) {
    static bakeoff_error result;
    size_list sizes;
    if (sizes_parse(text, &sizes, &result)) {
        FILE *out = fmemopen(result.message, sizeof result.message, "w");
        for (size_t i = 0; i < sizes.count; i++) {
            fprintf(out, "%s%" PRId64, i > 0 ? " " : "", sizes.items[i]);
        }
        fclose(out);
    }
    free(sizes.items);
    return result.message;
}

static void lists_rise_without_repeats(void **state) {
    (void)state;
    assert_string_equal(parsed("8,3,5,3"), "3 5 8");
    assert_string_equal(parsed("1e3..1e5*10"), "1000 10000 100000");
    assert_string_equal(parsed("2M,10k,2.5e2,1.5k..2k+5e2"), "250 1500 2000 10000 2000000");
    assert_string_equal(parsed("0..3"), "0 1 2 3");
    assert_string_equal(parsed("16..100*2"), "16 32 64");
    assert_string_equal(parsed(" 10 .. 30 + 10 , 2..4,4..16*4 "), "2 3 4 10 16 20 30");
    assert_string_equal(parsed("1..1000000000000000000*1000000000"),
                        "1 1000000000 1000000000000000000");
}

static bool is_refused(const char *text) {
    return !sizes_parse(text, &(size_list){0}, &(bakeoff_error){0});
}

static void nonsense_is_refused(void **state) {
    (void)state;
    assert_contains(parsed(""), "a size is missing");
    assert_true(is_refused("3,"));
    assert_contains(parsed("2-11"), "'-11' makes no sense");
    assert_true(is_refused("3 5"));
    assert_contains(parsed("1,000"), "a comma separates sizes, not thousands");
    assert_contains(parsed("9..2"), "runs backwards");
    assert_contains(parsed("1..9*1"), "does not grow");
    assert_true(is_refused("0..9*2"));
    assert_true(is_refused("1..9+0"));
    assert_contains(parsed("1..1000000000000"), "more than the limit of 1000 sizes");
    assert_contains(parsed("99999999999999999999"), "limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_rise_without_repeats),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
