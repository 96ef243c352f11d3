#include "bench/base/hash.h"

#include "tests/spec/specs.h"

#include <inttypes.h>
#include <stdlib.h>

static GArray *generated_numbers(const char *source, const char *family, int64_t size) {
    g_autoptr(input_spec) spec = parsed(source);
    g_autofree char *text = generated_text(spec, family, size, 1);
    return numbers_in(text);
}

typedef struct tally {
    size_t rises;
    size_t falls;
    size_t different;
    bakeoff_range ends;
} tally;

static tally tally_of(const char *source, const char *family) {
    g_autoptr(GArray) numbers = generated_numbers(source, family, 200);
    tally result = {.ends = {INT64_MAX, INT64_MIN}};
    for (size_t i = 1; i < numbers->len; i++) {
        const int64_t value = number_at(numbers, i);
        size_t first = 1;
        while (number_at(numbers, first) != value) {
            first++;
        }
        result.different += first == i;
        result.rises += i > 1 && value > number_at(numbers, i - 1);
        result.falls += i > 1 && value < number_at(numbers, i - 1);
        result.ends = (bakeoff_range){MIN(result.ends.low, value), MAX(result.ends.high, value)};
    }
    return result;
}

static void families_shape_arrays_and_rows_alike(void **state) {
    (void)state;
    const char *const sources[] = {"n=1..999; a[n]=-1e9..1e9",
                                   "n=1..999; repeat n { x=-1e9..1e9 }"};
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        assert_int_equal(tally_of(sources[i], "random").different, 200);
        assert_in_range(tally_of(sources[i], "few").different, 2, 4);
        assert_int_equal(tally_of(sources[i], "equal").different, 1);
        assert_int_equal(tally_of(sources[i], "sorted").rises, 199);
        assert_int_equal(tally_of(sources[i], "reversed").falls, 199);
        assert_int_equal(tally_of(sources[i], "bounds").different, 7);
        assert_int_equal(tally_of(sources[i], "bounds").ends.high, 1000000000);
        assert_int_equal(tally_of(sources[i], "highest").ends.low, 1000000000);
        assert_int_equal(tally_of(sources[i], "lowest").ends.high, -1000000000);
        assert_true(tally_of(sources[i], "negative").ends.high < 0);
    }
}

static void strings_repeat(void **state) {
    (void)state;
    g_autoptr(input_spec) spec = parsed("s=string(1..999,'a-z')");
    g_autofree char *same = generated_text(spec, "one-letter", 900, 1);
    assert_memory_equal(same, same + 1, 899);
    g_autofree char *periodic = generated_text(spec, "periodic", 900, 1);
    assert_memory_equal(periodic, periodic + 420, 480); /* which every period up to 7 divides */
    assert_memory_not_equal(periodic, periodic + 1, 899);
}

static void assert_tree(const char *family, bakeoff_range most_degree, bakeoff_range leaves) {
    g_autoptr(GArray) ends = generated_numbers("n=1..999; tree(n)", family, 127);
    int64_t degrees[128] = {0};
    size_t neighbours = 0;
    int64_t most = 0;
    int64_t leaf_count = 0;
    for (size_t i = 1; i < ends->len; i++) {
        degrees[number_at(ends, i)]++;
        neighbours += i % 2 == 0 && llabs(number_at(ends, i) - number_at(ends, i - 1)) == 1;
    }
    for (size_t vertex = 1; vertex <= 127; vertex++) {
        most = MAX(most, degrees[vertex]);
        leaf_count += degrees[vertex] == 1;
    }
    assert_true(most >= most_degree.low && most <= most_degree.high);
    assert_true(leaf_count >= leaves.low && leaf_count <= leaves.high);
    assert_true(neighbours < 20);
}

static void trees_have_their_shapes_and_shuffled_labels(void **state) {
    (void)state;
    assert_tree("path", (bakeoff_range){2, 2}, (bakeoff_range){2, 2});
    assert_tree("star", (bakeoff_range){126, 126}, (bakeoff_range){126, 126});
    assert_tree("binary", (bakeoff_range){3, 3}, (bakeoff_range){64, 64});
    assert_tree("caterpillar", (bakeoff_range){4, 10}, (bakeoff_range){63, 65});
}

static int64_t number_in(const char *source, const char *family, int64_t size, size_t index) {
    g_autoptr(GArray) numbers = generated_numbers(source, family, size);
    return number_at(numbers, index);
}

static void counts_follow_the_size_and_the_family(void **state) {
    (void)state;
    const char *queries = "n=1..1e4 q=1..3e4; a[n]=1..9; repeat q { 1 | 2 }";
    assert_int_equal(number_in(queries, "random", 100, 1), 300);
    assert_int_equal(number_in(queries, "random", 10000, 1), 30000);
    const char *graph = "n=1..1e4 m=0..2e4; graph(n,m)";
    assert_in_range(number_in(graph, "sparse", 100, 1), 50, 101);
    assert_int_equal(number_in(graph, "random", 100, 1), 200);
    assert_int_equal(number_in(graph, "dense", 100, 1), 4950);
    const char *cases = "cases t=1..100 sum(n)<=1000 { n=1..1000; a[n]=1..9 }";
    assert_int_equal(number_in(cases, "many-cases", 1000, 0), 100);
    assert_int_equal(number_in(cases, "one-case", 1000, 0), 1);
    assert_int_equal(number_in(cases, "one-case", 1000, 1), 1000);
    const char *kinds = "q=1..999; repeat q { 7 | 8 | 9 }";
    assert_int_equal(tally_of(kinds, "random").different, 3);
    assert_int_equal(tally_of(kinds, "only-2").ends.low, 8);
    assert_int_equal(tally_of(kinds, "only-2").ends.high, 8);
}

static void small_values_lie_near_zero(void **state) {
    (void)state;
    g_autoptr(input_spec) spec = parsed("n=1..99; a[n]=-1e9..1e9");
    bakeoff_random random;
    bakeoff_random_seed(&random, 1);
    for (int i = 0; i < 50; i++) {
        g_auto(byte_string) text = {0};
        bakeoff_error error;
        assert_true(
            input_spec_generate(spec, &(input_request){0, 6, true, &random}, &text, &error));
        g_autoptr(GArray) numbers = numbers_in(text.bytes);
        for (size_t at = 0; at < numbers->len; at++) {
            assert_in_range(llabs(number_at(numbers, at)), 0, 15);
        }
    }
}

/* Each would take hours if anything were quadratic. */
static void large_and_full_inputs_are_made_and_read(void **state) {
    (void)state;
    static const struct {
        const char *source;
        int64_t size;
    } cases[] = {
        {"n=1..1e6; a[n]=1..n+1 distinct", 1000000},
        {"n=1..1e6; a[n]=-1e18..1e18 distinct sorted", 300000},
        {"n=1..1e6 m=n*(n-1)/2-1; graph(n,m,connected)", 700},
        {"n=1..1e6 m=n*(n-1)/2; graph(n,m,directed,acyclic)", 500},
        {"n=1..1e6; tree(n) w=1..9", 300000},
        {"n=1..1e6; repeat n distinct { x=1..200 y=1..200 }", 40000},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(input_spec) spec = parsed(cases[i].source);
        g_autofree char *text = generated_text(spec, "random", cases[i].size, 1);
        assert_int_equal(strtoll(text, NULL, 10), cases[i].size);
    }
}

static const char *refusal(const char *source, int64_t size) {
    static bakeoff_error error;
    g_autoptr(input_spec) spec = parsed(source);
    bakeoff_random random;
    bakeoff_random_seed(&random, 1);
    byte_string text;
    assert_false(
        input_spec_generate(spec, &(input_request){0, size, false, &random}, &text, &error));
    return error.message;
}

static void what_cannot_be_made_is_refused(void **state) {
    (void)state;
    assert_contains(refusal("n=2..9; a[n]=1..9", 10), "the size 10 is outside 2..9");
    assert_contains(refusal("n=1..1e9; a[n][n]=1..9", 1000000), "past the limit of 50000000");
    assert_contains(refusal("n=1..1e6; repeat n { a[n]=1..9 }", 1000000), "50000000");
    const char *const none = "no values were found";
    assert_contains(refusal("x=1..1e18 y=x+1..x", 1), none);
    assert_contains(refusal("repeat 7 distinct { x=1..3 y=x..3 }", 1), none);
    assert_contains(refusal("x=1e17..1e18 y=1..x*x", 1), "x*x overflows");
}

/* Users' seeds and stored results depend on these bytes. A new family gets a hash of its own. */
static void the_bytes_never_change(void **state) {
    (void)state;
    static const struct {
        const char *source;
        const char *families;
        uint64_t hash;
    } pins[] = {
        {"n=1..2e5 k=1..n; a[n]=-1e9..1e9; x=0.00..1.00",
         "random few bounds lowest highest negative sorted reversed equal", 0xeb285709528478f8},
        {"n=1..999; p=permutation(n); a[n]=0..1e18 distinct sorted; b[n-1]=1..index; m[2][n]=0..8 "
         "step 2",
         "random few bounds lowest highest sorted reversed equal", 0x0cdae1a18e1276f5},
        {"h=1..99 w=2..99; grid(h,w,'.#') once 'AB'; s=string(1..50,'a-z')",
         "random few bounds sorted periodic one-letter", 0x43040455c138f4ae},
        {"n=1..999; tree(n) w=1..100", "random path star caterpillar binary", 0xf960c548d0c2ffd7},
        {"n=2..999 m=1..3000; graph(n,m,connected); graph(n,m,directed,acyclic)\n"
         "graph(n,m,directed,multi,loops,zero-based); graph(n,n/2,acyclic)",
         "random path sparse dense", 0x4caf68cc3d38dc02},
        {"n=1..999 q=1..999; a[n]=0..9; repeat q { 1 i=1..n x=0..9 | 'ASK' l=1..n r=l..n }",
         "random wide sorted only-1 only-2", 0x327c55f6a1d702b9},
        {"cases t=1..99 sum(n)<=999 { n=1..999; repeat n distinct { x=1..n y=1..9 except x } }",
         "random equal many-cases one-case", 0xa71ae99142909d03},
    };
    size_t changed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(pins); i++) {
        g_autoptr(input_spec) spec = parsed(pins[i].source);
        g_auto(GStrv) families = g_strsplit(pins[i].families, " ", 0);
        uint64_t hash = HASH_START;
        for (char **family = families; *family != NULL; family++) {
            for (uint64_t seed = 0; seed < 4; seed++) {
                bakeoff_random random;
                bakeoff_random_seed(&random, seed);
                const input_request request = {family_named(spec, *family), seed < 2 ? 5 : 90,
                                               seed % 2 == 1, &random};
                g_auto(byte_string) text = {0};
                bakeoff_error error;
                assert_true(input_spec_generate(spec, &request, &text, &error));
                hash = hash_string(hash, text.bytes);
            }
        }
        if (hash != pins[i].hash) {
            print_error("pin %zu is now 0x%016" PRIx64 "\n", i + 1, hash);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(families_shape_arrays_and_rows_alike),
        cmocka_unit_test(strings_repeat),
        cmocka_unit_test(trees_have_their_shapes_and_shuffled_labels),
        cmocka_unit_test(counts_follow_the_size_and_the_family),
        cmocka_unit_test(small_values_lie_near_zero),
        cmocka_unit_test(large_and_full_inputs_are_made_and_read),
        cmocka_unit_test(what_cannot_be_made_is_refused),
        cmocka_unit_test(the_bytes_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
