#include "tests/formats/folders.h"

static struct problem *with_generator(const char *script) {
    put_file("p/gen.sh", script);
    return opened();
}

static const char *failure_of(const char *script) {
    assert_null(generated_text(with_generator(script), "gen", 5, 1, 0));
    return last_reason.message;
}

/* Released instances depend on these seeds. */
static void seeds_are_fixed_by_family_size_seed_and_index(void **state) {
    (void)state;
    struct problem *problem = with_generator("echo $1 $2\n");
    assert_string_equal(generated_text(problem, "gen", 5, 1, 0), "5 1730247385\n");
    assert_string_equal(generated_text(problem, "gen", 5, 1, 1), "5 1492771021\n");
    assert_string_equal(generated_text(problem, "gen", 5, 2, 0), "5 644936997\n");
    assert_string_equal(generated_text(problem, "gen", 5, 1, 0), "5 1730247385\n");
    for (uint64_t index = 0; index < 40; index++) {
        const char *text = generated_text(problem, "gen", 5, UINT64_MAX, index);
        assert_in_range(strtoll(text + 2, NULL, 10), 1, INT32_MAX);
    }
}

static void a_line_says_how_it_is_called(void **state) {
    (void)state;
    put_file("p/echo.sh", "echo \"$@\"\n");
    put_file("p/problem.ini", "gen.path = echo.sh --n={size} 'a  b'\nsizes.path = 3..9\n"
                              "gen.seeded = echo.sh {seed}\n");
    struct problem *problem = opened();
    const bakeoff_family *const *families = problem->hooks->families;
    assert_string_equal(generated_text(problem, "path", 7, 1, 0), "--n=7 a  b\n");
    assert_string_equal(families[0]->sweep, "3..9");
    assert_int_equal(families[0]->pool_size(7), 1);
    assert_non_null(generated_text(problem, "seeded", 1, 1, 0));
    assert_string_equal(families[1]->sweep, "1");
    assert_null(families[1]->pool_size);
}

static void each_failure_has_its_own_message(void **state) {
    (void)state;
    assert_contains(failure_of("echo too small >&2; exit 4\n"), "exited with code 4: too small");
    assert_contains(last_reason.message, "the generator `p/gen.sh 5 ");
    assert_contains(failure_of("kill -SEGV $$\n"), "crashed with signal 11");
    assert_contains(failure_of("true\n"), "printed nothing");
    assert_contains(failure_of("echo $1\n"), "the same bytes for different seeds");
    put_file("p/validate.sh", "echo out of range >&2; exit 1\n");
    assert_contains(failure_of("echo $2\n"), "printed an invalid instance");
    assert_contains(last_reason.message, "out of range");
    put_file("p/problem.ini", "tool_time_limit = 0.1\n");
    assert_contains(failure_of("sleep 60\n"), "did not finish within 0.1 s");
    put_file("p/problem.ini", "generator = broken.c\n");
    put_file("p/broken.c", "int main(void) { return missing; }\n");
    assert_contains(failure_of(""), "p/broken.c:1:");
}

static void few_instances_raise_no_alarm(void **state) {
    (void)state;
    assert_string_equal(generated_text(with_generator("echo $(($2 % $1))\n"), "gen", 1, 1, 0),
                        "0\n");
    put_file("p/problem.ini", "sizes = 1,2\n");
    for (uint64_t seed = 1; seed <= 3; seed++) {
        assert_non_null(generated_text(opened(), "gen", 1, seed, 0));
    }
    put_file("p/problem.ini", "sizes = 1\n");
    assert_non_null(generated_text(opened(), "gen", 1, 1, 0));
    /* It refuses the default sizes, so they show nothing. */
    put_file("p/problem.ini", "");
    assert_non_null(
        generated_text(with_generator("[ $1 -le 9 ] && echo $(($2 % $1))\n"), "gen", 1, 1, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(seeds_are_fixed_by_family_size_seed_and_index),
        folder_test(a_line_says_how_it_is_called),
        folder_test(each_failure_has_its_own_message),
        folder_test(few_instances_raise_no_alarm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
