/* Programs' outputs, which are read strictly, and files of true answers, which are not. */
#include "solvers/cores/cores.h"
#include "solvers/rubik/rubik.h"
#include "solvers/tofu/tofu.h"
#include "tests/support/outputs.h"
#include "tests/support/test.h"
#include "tests/text/reading.h"

#include <inttypes.h>

enum { PROGRAM, ANSWER_FILE };

/* The values that a text gives for an instance that comes twice, or else the error's message. */
static const char *values(const bakeoff_problem *problem, const char *input, int kind,
                          const char *text) {
    static bakeoff_error result;
    instance_list instances;
    assert_true(read_instances(problem, bytes_of(input), &instances, &result));
    assert_int_equal(instances.count, 2);
    bakeoff_reader *output = reader_open_text("out", bytes_of(text));
    int64_t found[2];
    if (output_values(problem, output, &instances, kind == ANSWER_FILE, found, &result)) {
        snprintf(result.message, sizeof result.message, "%" PRId64 " %" PRId64, found[0], found[1]);
    }
    reader_close(output);
    instance_list_free(&instances);
    return result.message;
}

#define TWICE(text) text text

static const char *rubik(int kind, const char *text) {
    return values(&rubik_problem, TWICE("4 1 2 3 5 6 7 8 9 10 11 12 13 14 15 16\n"), kind, text);
}

static const char *cores(int kind, const char *text) {
    return values(&cores_problem, TWICE("3\n000\n010\n000\n"), kind, text);
}

static const char *tofu(int kind, const char *text) {
    return values(&tofu_problem, TWICE("2\nAB\nCF\n"), kind, text);
}

static void whitespace_is_free_in_an_output(void **state) {
    (void)state;
    assert_string_equal(rubik(PROGRAM, "1 1 1 3\r\n\r\n2\n1 1 1 \n1\t1 2"), "1 2");
    assert_string_equal(cores(PROGRAM, "\xef\xbb\xbf#1  1 \r\n#2\n7"), "1 7");
    assert_string_equal(tofu(PROGRAM, "70 0\n\n"), "70 0");
}

static void nothing_else_is_free_in_an_output(void **state) {
    (void)state;
    assert_contains(tofu(PROGRAM, ""), "out:1: the output is empty");
    assert_contains(tofu(PROGRAM, "70\n"), "out:1: the output ends after 1 answer");
    assert_contains(tofu(PROGRAM, "70\n70\n70\n"), "out:3: '70' follows the last answer");
    assert_contains(tofu(PROGRAM, "debug line\n70\n70\n"), "out:1: the total price must be");
    assert_contains(tofu(PROGRAM, "70,70"), "not '70,70'");
    assert_contains(tofu(PROGRAM, "70 70 ;"), "';' follows");
    assert_contains(tofu(PROGRAM, "```\n70 70\n```"), "not '```'");
    assert_contains(tofu(PROGRAM, "070 70"), "plain whole number, not '070'");
    assert_contains(tofu(PROGRAM, "+70 70"), "plain");
    assert_contains(tofu(PROGRAM, "70.0 70"), "plain");
    assert_contains(tofu(PROGRAM, "18446744073709551686 70"), "from 0 to");
    assert_contains(cores(PROGRAM, "1\n1\n"), "out:1: the answer must start with '#1', not '1'");
    assert_contains(cores(PROGRAM, "#1 1\n#1 1\n"), "'#2'");
    assert_contains(cores(PROGRAM, "#1 1\n#1 1\n"), "out:2:");
    assert_contains(cores(PROGRAM, "#11 #2 1"), "'#1'");
}

static void moves_are_replayed(void **state) {
    (void)state;
    assert_contains(rubik(PROGRAM, "1\n1\n"), "out:2: the text ends where a move's row");
    assert_contains(rubik(PROGRAM, "1\n1 1 7\n"), "out:2: a move's shift must be from 1 to 3");
    assert_contains(rubik(PROGRAM, "1\n1 1 3\n1\n1 1 2\n"), "out:4: ");
    assert_contains(rubik(PROGRAM, "33\n"), "the count of moves must be from 0 to 32");
    assert_contains(rubik(ANSWER_FILE, "1\n1 1 2\n1\n"), "out:2: ");
}

static void an_answer_file_has_values_or_outputs(void **state) {
    (void)state;
    assert_string_equal(rubik(ANSWER_FILE, "1\n5"), "1 5");
    assert_string_equal(rubik(ANSWER_FILE, "Answers\n1,,\n1,1,3\n1,,\n1,1,3\n"), "1 1");
    assert_string_equal(cores(ANSWER_FILE, "1\n2\n"), "1 2");
    assert_string_equal(cores(ANSWER_FILE, "Sample output\n#1;1\n#2;2\n"), "1 2");
    assert_string_equal(tofu(ANSWER_FILE, "price\n70.0\n\"70\"\n"), "70 70");
    assert_contains(rubik(ANSWER_FILE, "1 1 1 3\n1\n"), "out:1: a count of moves must be alone");
    assert_contains(cores(ANSWER_FILE, "1 12\n"), "out:1: a line must hold '#t length'");
    assert_contains(cores(ANSWER_FILE, "# 1 12\n"), "'#1'");
    assert_contains(tofu(ANSWER_FILE, "2,670\n"), "could be one number or two");
    assert_string_equal(tofu(ANSWER_FILE, "2, 670\n"), "2 670");
    assert_contains(tofu(ANSWER_FILE, "1,070\n"), "or two");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whitespace_is_free_in_an_output),
        cmocka_unit_test(nothing_else_is_free_in_an_output),
        cmocka_unit_test(moves_are_replayed),
        cmocka_unit_test(an_answer_file_has_values_or_outputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
