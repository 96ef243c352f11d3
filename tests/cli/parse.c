#include "bench/cli/parse.h"

#include "bench/process/words.h"
#include "tests/support/test.h"

static GPtrArray *words;
static parsed_call call;

static int forget(void **state) {
    (void)state;
    call_free(&call);
    strings_clear(&words);
    return 0;
}

/* The error's message, or "parsed". The result is in `call`. */
static const char *parse(const char *line) {
    static bakeoff_error error;
    forget(NULL);
    words = strings_new();
    strings_add(words, "bakeoff");
    assert_true(words_split(line, words, &error));
    return call_parse_words((int)words->len, (char **)words->pdata, &call, &error) &&
                   call_check(&call, &error)
               ? "parsed"
               : error.message;
}

static void every_kind_of_value_reaches_its_field(void **state) {
    (void)state;
    assert_string_equal(
        parse("run --budget=0.5 tofu --input a --input b x=y --sizes 2..4 --resume "
              "--gate 0% --shard 2/3 --memory-limit 64MB --flags --fast "
              "--seed 18446744073709551615 --time-limit 1 --time-limit 2s -- --odd"),
        "parsed");
    const options *given = &call.given;
    assert_int_equal(given->arguments->len, 3);
    assert_string_equal(strings_at(given->arguments, 2), "--odd");
    assert_int_equal(given->command_line->len, words->len);
    assert_string_equal(strings_at(given->inputs, 1), "b");
    assert_string_equal(strings_at(given->flags, 0), "--fast");
    assert_string_equal(given->sizes, "2..4");
    assert_true(given->budget == 0.5 && given->memory_limit == 64 && given->time_limit == 2);
    assert_true(given->resume && given->has_gate && given->gate == 0 && !given->process);
    assert_true(given->shard == 2 && given->shards == 3 && given->seed == UINT64_MAX);

    assert_string_equal(parse("gen tofu --size 0 --count 3"), "parsed");
    assert_true(given->has_size && given->size == 0 && given->count == 3 && given->seed == 1);
}

static void bad_values_are_refused(void **state) {
    (void)state;
    assert_contains(parse("gen tofu --count 0"), "--count: give a whole number from 1 to 10000000");
    assert_contains(parse("gen tofu --count 10000001"), "not '10000001'");
    assert_contains(parse("gen tofu --size 5x"), "--size: give a whole number");
    assert_contains(parse("gen tofu --seed -1"), "not '-1'");
    assert_contains(parse("gen tofu --seed 18446744073709551616"), "--seed: give");
    assert_contains(parse("gen tofu --out ''"), "--out got an empty word");
    assert_contains(parse("run --budget 0,5"), "with a point and no comma");
    assert_contains(parse("run --budget nan"), "--budget: give a number of seconds");
    assert_contains(parse("run --budget 0"), "--budget: give");
    assert_contains(parse("run --time-limit 500MB"), "not '500MB'");
    assert_contains(parse("run --memory-limit 0x10"), "--memory-limit: give");
    assert_contains(parse("run --gate -1"), "--gate: give");
    assert_contains(parse("run --shard 0/2"), "--shard: give I/N");
    assert_contains(parse("run --shard 3/2"), "--shard:");
    assert_contains(parse("run --sizes 1..99999999"), "1000 sizes");
    assert_contains(parse("run --family a --family b"), "--family: give it once");
}

static void bad_calls_are_refused(void **state) {
    (void)state;
    assert_contains(parse("slove"), "(did you mean solve?); the commands are test, ");
    assert_contains(parse("--seed 1 gen"), "a command must come first");
    assert_contains(parse("gen tofu --sizes 3"), "no option --sizes; did you mean --size?");
    assert_contains(parse("gen tofu -x"), "no option -x; it has --spec, ");
    assert_contains(parse("gen tofu --size"), "--size needs a value");
    assert_contains(parse("run --out --resume"), "--out needs a value");
    assert_contains(parse("run --resume=no"), "--resume takes no value");
    assert_contains(parse("solve"), "solve needs PROBLEM");
    assert_contains(parse("hunt"), "hunt needs SOLVER");
    assert_contains(parse("check tofu in"), "check needs OUTPUT");
    assert_contains(parse("solve tofu a b"), "nothing after FILE, but got 'b'");
    assert_contains(parse("report ''"), "empty word for DIR");
    assert_contains(parse("merge a b"), "merge needs --out DIR");
}

static void help_needs_no_arguments(void **state) {
    (void)state;
    assert_string_equal(parse("check -h"), "parsed");
    assert_int_equal(call.kind, CALL_HELP);
    assert_string_equal(call.command->name, "check");
    assert_string_equal(parse("help gen"), "parsed");
    assert_string_equal(call.command->name, "gen");
    assert_contains(parse("help nothing"), "unknown command");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_reaches_its_field),
        cmocka_unit_test(bad_values_are_refused),
        cmocka_unit_test(bad_calls_are_refused),
        cmocka_unit_test(help_needs_no_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
