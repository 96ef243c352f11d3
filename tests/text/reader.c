#include "bench/text/nearest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/text/reading.h"

#include <inttypes.h>

static const char *cleaned(byte_string raw) {
    static char result[sizeof(bakeoff_error)];
    byte_string text = {0};
    bakeoff_error error;
    snprintf(result, sizeof result, "%s",
             text_clean("in", raw, &text, &error) ? text.bytes : error.message);
    byte_string_free(&text);
    return result;
}

static void evens_out_encodings(void **state) {
    (void)state;
    assert_string_equal(cleaned(LITERAL("\xef\xbb\xbf"
                                        "a\r\nb\rc\n\rd")),
                        "a\nb\nc\n\nd\n");
    assert_string_equal(cleaned(LITERAL("\xff\xfex\0\r\0\n\0\x50\xb4")), "x\n두\n");
    assert_string_equal(cleaned(LITERAL("\xfe\xff\0x\xd8\x3d\xde\x00")), "x😀\n");
    assert_string_equal(cleaned(LITERAL("x\0y\0")), "xy\n");
    assert_string_equal(cleaned(LITERAL("7\0\n\0")), "7\n");
    assert_string_equal(cleaned(LITERAL("7\0")), "7\n");
    assert_string_equal(cleaned(LITERAL("7\0\0\0")), "7\n");
    assert_string_equal(cleaned(LITERAL("\xff\xfe")), "");
    assert_string_equal(cleaned(LITERAL("\0x\0y")), "xy\n");
    assert_string_equal(cleaned(LITERAL("\xff\xfe\0\0x\0\0\0")), "x\n");
    assert_string_equal(cleaned(LITERAL("\0\0\xfe\xff\0\0\0x")), "x\n");
    assert_string_equal(cleaned(LITERAL("w\tx\u00a0y\u3000z\u200b!\xa0?\x1a")), "w x y z! ?\n");
    assert_string_equal(cleaned(LITERAL("")), "");
}

static void keeps_legacy_korean(void **state) {
    (void)state;
    assert_string_equal(cleaned(LITERAL("\xef\xbb\xbf\xb5\xce")), "\xb5\xce\n");
    assert_string_equal(cleaned(LITERAL("\xb5\xce\xba\xce \xb0\xa0")),
                        "\xb5\xce\xba\xce \xb0\xa0\n");
}

static void refuses_what_is_not_text(void **state) {
    (void)state;
    assert_contains(cleaned(LITERAL("12\n3\0")), "in:2: this is not text");
    assert_contains(cleaned(LITERAL("\0\0\xfe")), "in:1: this is not");
    assert_contains(cleaned(LITERAL("\xff\xfex\0y")), "in:1:");
    assert_contains(cleaned(LITERAL("\xff\xfe\x00\xd8x\0")), "in:1:");
}

/* Every value of the text, or what was read and then the error. */
static const char *values_of(const char *text, bool as_reals) {
    static byte_string result;
    byte_string_free(&result);
    FILE *out = byte_string_open(&result);
    bakeoff_reader *reader = reader_open_text("in", bytes_of(text));
    do {
        int64_t integer = 0;
        double real = 0;
        if (as_reals && bakeoff_read_real(reader, "x", &real)) {
            fprintf(out, "%g ", real);
        } else if (bakeoff_read_integer(reader, "x", INT64_MIN, INT64_MAX, &integer)) {
            fprintf(out, "%" PRId64 " ", integer);
        }
    } while (!bakeoff_reader_at_end(reader));
    fputs(reader_fault(reader) != NULL ? reader_fault(reader)->message : "", out);
    reader_close(reader);
    fclose(out);
    return result.bytes;
}

static void reads_integers(void **state) {
    (void)state;
    assert_string_equal(values_of("1 -2\n\n+3;04,\"5\",6.0,1.4E+01,,\n,,\n", false),
                        "1 -2 3 4 5 6 14 ");
    assert_string_equal(values_of("9223372036854775807 -9223372036854775808", false),
                        "9223372036854775807 -9223372036854775808 ");
    assert_string_equal(values_of("My numbers\n100,200,300", false), "100 200 300 ");
    assert_contains(values_of("9223372036854775808", false), "in:1: x must be from");
    assert_string_equal(values_of("1\n2.5", false), "1 in:2: x must be a whole number, not '2.5'");
    assert_contains(values_of("1.0000000000000000001", false), "in:1:");
    assert_contains(values_of("0e1.", false), "in:1:");
    assert_contains(values_of("1e-400", false), "in:1:");
    assert_string_equal(values_of("", false), "in:1: the text ends where x is expected");
}

static void refuses_numbers_with_two_meanings(void **state) {
    (void)state;
    assert_contains(values_of("1,000", false), "in:1: '1,000', where x is expected, could be one");
    assert_contains(values_of("7 12,500", false), "7 in:1: '12,500'");
    assert_contains(values_of("\"12,500\"", false), "in:1: '12,500'");
    assert_contains(values_of("1.000", false), "not '1.000'");
    assert_contains(values_of("2.5;1,5", true), "2.5 in:1: '1,5'");
}

static void reads_reals(void **state) {
    (void)state;
    assert_string_equal(values_of("1.5,-2e3 .25 1,2,3", true), "1.5 -2000 0.25 1 2 3 ");
    assert_contains(values_of("1 nan", true), "finite decimal number, not 'nan'");
    assert_contains(values_of("1e999", true), "in:1:");
    assert_contains(values_of("0x10", true), "in:1:");
}

static void reads_words_with_their_punctuation(void **state) {
    (void)state;
    bakeoff_reader *reader = reader_open_text("in", bytes_of("a,b\n3,c 4\n;|d| ;\n"));
    int64_t value = 0;
    assert_false(bakeoff_reader_at_end(reader));
    assert_true(bakeoff_reader_at_start(reader));
    assert_string_equal(bakeoff_read_word(reader, "w"), "a,b");
    assert_false(bakeoff_reader_at_start(reader));
    assert_true(bakeoff_read_integer(reader, "x", 3, 3, &value));
    assert_string_equal(bakeoff_read_word(reader, "w"), "c");
    assert_true(bakeoff_read_integer(reader, "x", 4, 4, &value));
    assert_false(bakeoff_reader_at_end(reader));
    assert_string_equal(bakeoff_read_word(reader, "w"), ";|d|");
    assert_false(bakeoff_reader_at_end(reader));
    assert_string_equal(bakeoff_read_word(reader, "w"), ";");
    assert_null(bakeoff_read_word(reader, "a name"));
    assert_false(bakeoff_reader_fail(reader, "a later fault"));
    assert_string_equal(reader_fault(reader)->message,
                        "in:3: the text ends where a name is expected");
    reader_close(reader);
}

/* Characters, line ends and numbers all come to lie across the edges of buffers. */
static void reads_a_long_line_from_a_file(void **state) {
    (void)state;
    enum { COUNT = 400000 };
    FILE *out = fopen("long", "w");
    for (int i = 0; i < COUNT; i++) {
        fprintf(out, "%d\u202f", i);
    }
    fputs("\r\nend", out);
    fclose(out);
    bakeoff_error error;
    bakeoff_reader *reader = reader_open_file("long", &error);
    int64_t value = 0;
    for (int i = 0; i < COUNT; i++) {
        assert_true(bakeoff_read_integer(reader, "x", i, i, &value));
    }
    assert_false(bakeoff_read_integer(reader, "x", 0, 0, &value));
    assert_contains(reader_fault(reader)->message, "long:2:");
    reader_close(reader);
}

static void reads_utf16_across_the_edges_of_buffers(void **state) {
    (void)state;
    g_autoptr(GString) plain = g_string_new("");
    for (int i = 0; i < 60000; i++) {
        g_string_append(plain, "😀두\n7");
    }
    g_string_append_c(plain, '\n');
    gsize length = 0;
    g_autofree char *wide = g_convert(plain->str, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    assert_true(g_file_set_contents("wide", wide, (gssize)length, NULL));
    g_auto(byte_string) text = {0};
    assert_true(text_read_clean("wide", SIZE_MAX, &text, &(bakeoff_error){0}));
    assert_true(string_equal(text.bytes, plain->str));
}

static void limits_a_whole_file(void **state) {
    (void)state;
    put_file("file", "12345\r\n");
    byte_string text;
    bakeoff_error error;
    assert_false(text_read_clean("file", 5, &text, &error));
    assert_contains(error.message, "larger than the limit of 5 bytes");
    assert_false(text_read_clean(".", 5, &text, &error));
    assert_int_equal(error.fault, BAKEOFF_FAULT_INPUT);
    assert_true(text_read_clean("file", 6, &text, &error));
    assert_string_equal(text.bytes, "12345\n");
    byte_string_free(&text);
}

static void suggests_near_names(void **state) {
    (void)state;
    g_autoptr(GPtrArray) known = strings_new();
    strings_add(known, "size");
    strings_add(known, "sizes");
    strings_add(known, "time_limit");
    assert_string_equal(nearest_name("szie", known), "size");
    assert_string_equal(nearest_name("SIZES", known), "sizes");
    assert_string_equal(nearest_name("timelimt", known), "time_limit");
    assert_string_equal(nearest_name("time", known), "time_limit");
    assert_null(nearest_name("memory", known));
    assert_null(nearest_name("", known));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(evens_out_encodings),
        cmocka_unit_test(keeps_legacy_korean),
        cmocka_unit_test(refuses_what_is_not_text),
        cmocka_unit_test(reads_integers),
        cmocka_unit_test(refuses_numbers_with_two_meanings),
        cmocka_unit_test(reads_reals),
        cmocka_unit_test(reads_words_with_their_punctuation),
        scratch_test(reads_a_long_line_from_a_file),
        scratch_test(reads_utf16_across_the_edges_of_buffers),
        scratch_test(limits_a_whole_file),
        cmocka_unit_test(suggests_near_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
