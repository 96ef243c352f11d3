/* Endless inputs, absurd claims and outputs that cannot be written, under caps on memory and
 * processor time. */
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <errno.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

/* ASan reserves terabytes of addresses. */
#ifdef __SANITIZE_ADDRESS__
#define CAPS "ulimit -t 60; "
#else
#define CAPS "ulimit -t 20; ulimit -v 65536; "
#endif

static const char *refusal(const char *line) {
    return shell_expecting(2, CAPS "%s", line).err;
}

static void huge_claims_are_refused(void **state) {
    (void)state;
    assert_contains(refusal("echo 999999999 999999999 | bakeoff solve tofu"), "from 1 to 4096");
    assert_contains(refusal("echo 4096 4096 | bakeoff solve tofu"), "after 0 of the board's 4096");
    assert_contains(refusal("printf '1\\n99999\\n' | bakeoff solve cores"), "from 1 to 2048");
    assert_contains(refusal("printf '9999999\\n1\\n0\\n' | bakeoff solve cores"), "after 1 of the");
    assert_contains(refusal("echo 4000000000 | bakeoff solve cores"), "10000000");
    assert_contains(refusal("bakeoff gen tofu --size 1000 --count 9999999"), "beyond the limit");
    assert_contains(refusal("bakeoff gen tofu --count 9999999 --out many"), "limit");
    assert_contains(refusal("bakeoff run tofu --sizes 1..1000000000000"), "1000 sizes");
}

static void endless_inputs_are_refused(void **state) {
    (void)state;
    assert_contains(refusal("yes 1 | tr -d '\\n' | bakeoff solve rubik"), "limit");
    assert_contains(refusal("yes 1 | tr '\\n' ' ' | bakeoff solve cores"), "limit");
    assert_contains(refusal("{ echo 5; yes A | tr -d '\\n'; } | bakeoff solve tofu"),
                    "<stdin>:2: the line is longer than the limit of 1 MB");
    assert_contains(refusal("yes '' | bakeoff solve tofu"), "whitespace for more than the limit");
    assert_contains(refusal("yes \u200b | tr -d '\\n' | bakeoff solve tofu"),
                    "<stdin>:1: the line holds more than the limit of 32 invisible");
    assert_contains(refusal("yes title | bakeoff solve tofu"), "<stdin>:6:");
    assert_contains(refusal("{ printf '1\\n1\\n0\\n'; yes '#1 0'; } | bakeoff solve cores"),
                    "more follows");
    assert_contains(refusal("bakeoff solve tofu /dev/zero"), "not text");
    shell_expecting(1, CAPS "printf '1\\nA' > in && yes 0 | bakeoff check tofu in -");
}

/* These instances would not fit in the memory together. */
static void gen_solve_and_check_stream(void **state) {
    (void)state;
    const char *gen = "bakeoff gen cores --family large --size 700 --count 140";
    assert_string_equal(
        shell_expecting(0, CAPS "%s | bakeoff solve cores --instance 140 | cut -c 1-4", gen).out,
        "#140\n");
    shell_expecting(0, CAPS "bakeoff gen tofu --size 2 --count 100000 > in && "
                            "bakeoff solve tofu in | bakeoff check tofu in -");
}

static void a_failed_write_is_an_error(void **state) {
    (void)state;
    assert_contains(shell_expecting(3, "bakeoff gen tofu > /dev/full").err, strerror(ENOSPC));
    assert_contains(shell_expecting(3, "bakeoff gen tofu | bakeoff solve tofu > /dev/full").err,
                    strerror(ENOSPC));
    shell_expecting(3, "bakeoff --version > /dev/full");
    shell_expecting(3, "bakeoff list >&-");
    shell_expecting(3, "ulimit -f 1; bakeoff gen tofu --size 99 --out cases");
    assert_string_equal(shell_expecting(0, "ls cases").out, "");
}

static void a_closed_pipe_ends_the_work(void **state) {
    (void)state;
    const char *gen = "{ bakeoff gen rubik --count 10000000; echo $? >&2; } | head -n 1";
    assert_contains(shell_expecting(0, CAPS "%s", gen).err, "Broken pipe\n3\n");
    const char *solve = "yes '1\nA' | { bakeoff solve tofu; echo $? >&2; } | head -n 1";
    assert_contains(shell_expecting(0, CAPS "%s", solve).err, strerror(EPIPE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(huge_claims_are_refused),     scratch_test(endless_inputs_are_refused),
        scratch_test(gen_solve_and_check_stream),  scratch_test(a_failed_write_is_an_error),
        scratch_test(a_closed_pipe_ends_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
