/* Library Checker problems, and ICPC packages with a generators.yaml. */
#include "bench/base/files.h"
#include "bench/formats/declared_solvers.h"
#include "bench/problem/test_paths.h"
#include "tests/formats/folders.h"
#include "tests/support/command.h"

/* Each test as NAME=INPUT>ANSWER, with its name from `top` on. */
static const char *made(const char *top) {
    static char list[2000];
    struct problem *problem = opened();
    assert_true(problem_make_tests(problem, &last_reason));
    g_autoptr(GPtrArray) items = strings_new();
    for (size_t i = 0; i < problem->test_files->len; i++) {
        const char *path = strings_at(problem->test_files, i);
        g_autofree char *answer_path = answer_file_beside(path);
        g_autofree char *input = file_text(path);
        g_autofree char *answer = answer_path != NULL ? file_text(answer_path) : g_strdup("");
        const char *name = top != NULL && strstr(path, top) != NULL
                               ? strstr(path, top) + strlen(top)
                               : path_name(path);
        g_ptr_array_add(items,
                        g_strdup_printf("%s=%s>%s", name, g_strchomp(input), g_strchomp(answer)));
    }
    g_autofree char *joined = strings_join(items, " ");
    g_strlcpy(list, joined, sizeof list);
    return list;
}

#define INFO                                                                                       \
    "title = 'Twice'\ntimelimit = 20.0\n[[tests]]\nname = 'example.in'\nnumber = 1\n"              \
    "[[tests]]\nname = \"large.c\"\nnumber = 2\n[params]\nLARGE = 5_000_000_000 # a bound\n"

static void put_library_problem(const char *info) {
    put_file("p/info.toml", info);
    put_file("common/factor.h", "#define FACTOR 2\n");
    put_file("p/gen/example_00.in", "1\n");
    put_file("p/gen/large.c", "#include <stdio.h>\n#include <stdlib.h>\n#include \"../params.h\"\n"
                              "int main(int count, char **words) {\n"
                              "    printf(\"%lld\\n\", LARGE + atoi(words[count - 1]));\n}\n");
    put_file("p/sol/correct.cpp",
             "#include <cstdio>\n#include \"factor.h\"\nint main() { long n; return "
             "scanf(\"%ld\", &n) != 1 || printf(\"%ld\\n\", FACTOR * n) < 0; }\n");
}

static void library_checker_tests_are_made_from_their_index(void **state) {
    (void)state;
    put_library_problem(INFO);
    assert_string_equal(made(NULL), "example_00.in=1>2 large_00.in=5000000000>10000000000 "
                                    "large_01.in=5000000001>10000000002");
    const struct problem *problem = opened();
    assert_true(problem->hooks->contest.seconds == 20 && problem->hooks->families[0]->on_request);
    shell_expecting(0, "bakeoff gen p --family large");
    shell_expecting(0, "sed -i s/5_000_000_000/7/ p/info.toml");
    assert_contains(made(NULL), "large_01.in=8>16");
}

static void library_checker_solutions_have_expectations_and_graders(void **state) {
    (void)state;
    put_library_problem(INFO "[[solutions]]\nname = 'wa.sh'\nexpect = 'WA'\nallow_tle = true\n"
                             "[[solutions]]\nname = 'f.cpp'\nfunction = true\n");
    put_file("p/sol/wa.sh", "echo 2\n");
    put_file("p/sol/f.cpp", "#include \"solve.hpp\"\nlong solve(long n) { return n + n; }\n");
    put_file("p/grader/solve.hpp", "long solve(long n);\n");
    put_file("p/grader/grader.cpp",
             "#include <cstdio>\n#include \"solve.hpp\"\nint main() { long n; return "
             "scanf(\"%ld\", &n) != 1 || printf(\"%ld\\n\", solve(n)) < 0; }\n");
    const expectation wrong = expected_of(opened(), "wa.sh");
    assert_int_equal(wrong.required, VERDICT_WRONG);
    assert_int_equal(wrong.allowed, VERDICT_ACCEPTED | VERDICT_WRONG | VERDICT_TOO_SLOW);
    assert_contains(shell_expecting(0, "bakeoff test p").out, "3 of 3 submissions");
}

static void errors_in_info_toml_are_named(void **state) {
    (void)state;
    put_library_problem("title = 'a'\ntimelimit = \n");
    assert_contains(refusal(), "p/info.toml:2: not valid TOML");
    put_library_problem("[[tests]]\nname = 'large.c'\nnumber = 1\n");
    assert_contains(refusal(), "needs a `timelimit`");
    put_library_problem(INFO "[[tests]]\nname = 'large.c'\nnumber = 1_000_000_000\n");
    assert_contains(refusal(), "at most 10000 tests");
    put_library_problem(INFO "[[tests]]\nname = 'edge.in'\nnumber = 1\n");
    assert_contains(refusal(), "the test p/gen/edge_00.in is missing");
    put_library_problem(INFO "[[solutions]]\nname = 'a.cpp'\nexpect = 'slow'\n");
    assert_contains(refusal(), "unknown verdict 'slow'");
    put_library_problem(INFO);
    put_file("p/sol/correct.cpp", "int main() { return 4; }\n");
    assert_contains(shell_expecting(2, "bakeoff test p").err,
                    "correct.cpp, which gives the answers, exited with code 4");
}

static void put_generated_package(const char *rules) {
    put_file("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 20}\n"
                               "constants: {n: 40}\n");
    put_file("p/submissions/accepted/twice.sh", "read n; echo $((2 * n))\n");
    put_file("p/generators/say.sh", "echo $1\n");
    put_file("p/generators/generators.yaml", rules);
}

static void rules_give_names_inputs_and_answers(void **state) {
    (void)state;
    put_generated_package("generators: {parts: [main.py, lib.py]}\n"
                          "data:\n"
                          "  invalid_input: {data: {bad: {in: x}}}\n"
                          "  sample: {data: {'1': {in: '1', ans: given}, two: {copy: manual/a}}}\n"
                          "  secret:\n"
                          "    data:\n"
                          "      - small:\n"
                          "          data:\n"
                          "            - '': say.sh {{n}}\n"
                          "            - each: {generate: 'say.sh {count}', count: 9..=10}\n"
                          "      - large:\n"
                          "          solution: /generators/zero.sh\n"
                          "          include: ['1']\n"
                          "          data: {files: 'write.sh {name}', joined: parts}\n");
    put_file("p/generators/manual/a.in", "3\n");
    put_file("p/generators/write.sh", "echo 5 > $1.in; echo own > $1.ans\n");
    put_file("p/generators/zero.sh", "echo 0\n");
    put_file("p/generators/main.py", "import lib\n");
    put_file("p/generators/lib.py", "print(6)\n");
    assert_string_equal(made("/files/"),
                        "sample/1.in=1>given sample/two.in=3>6 secret/1-small/1.in=40>80 "
                        "secret/1-small/2-each-09.in=9>18 secret/1-small/3-each-10.in=10>20 "
                        "secret/2-large/1.in=1>given secret/2-large/files.in=5>own "
                        "secret/2-large/joined.in=6>0");
    assert_false(path_is_folder("p/data"));
}

/* The seed is the end of the SHA-512 of the salt, the count and the command. */
static unsigned long seed_for(const char *text) {
    const char *digest = shell("printf %%s '%s' | sha512sum", text).out;
    return strtoul(digest + 120, NULL, 16) % (1UL << 31);
}

static void seeds_are_those_of_bapctools(void **state) {
    (void)state;
    put_generated_package("random_salt: salt\nsolution: /generators/say.sh\n"
                          "data: {secret: {data: {a: {generate: 'say.sh {seed:7}', count: 2},\n"
                          "                       b: {generate: 'odd.sh {seed}', retries: 2}}}}\n");
    put_file("p/generators/odd.sh", "echo $1; test $(($1 % 2)) = 1\n");
    const unsigned long first = seed_for("saltsay.sh {seed:7}");
    const unsigned long second = seed_for("salt:1say.sh {seed:7}");
    g_autofree char *wanted = g_strdup_printf("a-1.in=%lu> a-2.in=%lu> b.in=%lu>", first, second,
                                              seed_for("saltodd.sh {seed}") | 1);
    assert_string_equal(made(NULL), wanted);
}

static void settings_in_the_rules_reach_the_validators(void **state) {
    (void)state;
    put_generated_package("data:\n  secret:\n"
                          "    test_group.yaml: {output_validator_args: [float_tolerance, 0.1]}\n"
                          "    data: {a: say.sh 50}\n");
    put_file("p/submissions/accepted/under.sh", "echo 99\n");
    put_file("p/submissions/wrong_answer/far.sh", "echo 50\n");
    assert_contains(shell_expecting(0, "bakeoff test p").out, "3 of 3 submissions");
}

static void stored_tests_outrank_their_rules(void **state) {
    (void)state;
    put_generated_package("data: {secret: {data: {a: say.sh 1, b: say.sh 2, c: say.sh 3}}}\n");
    put_file("p/data/secret/a.in", "7\n");
    put_file("p/data/sample/s.in", "8\n");
    put_file("p/data/sample/s.ans", "stored\n");
    assert_string_equal(made(NULL), "s.in=8>stored a.in=7>14 b.in=2>4 c.in=3>6");
    put_file("p/data/secret/old-b.in", "");
    put_file("p/data/secret/old-c.in", "");
    assert_contains(tests_of(opened()), "p/data/secret/a.in p/data/secret/old-b.in");
    put_file("p/generators/generators.yaml", "data: [\n");
    assert_contains(shell_expecting(0, "bakeoff list p").err, "only the stored tests are used");
}

static void errors_in_the_rules_name_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"a: gone.py 1", "generators.yaml:2: the generator p/generators/gone.py is missing"},
        {"a: {copy: gone}", "no file p/generators/gone.in"},
        {"a: {in: x, count: 101}", "of 1 to 100 values"},
        {"../a: say.sh", "'../a' cannot be the name"},
        {"a: {include: [b]}", "'b' is the key of no earlier"},
        {"a: &a {data: {b: *a, c: *a}}", "groups over 32 deep"},
        {"a: {test_group.yaml: &a {b: *a}}", "more than 1000 values"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rules = g_strdup_printf("data:\n  secret: {data: {%s}}\n", cases[i][0]);
        put_generated_package(rules);
        assert_contains(refusal(), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(library_checker_tests_are_made_from_their_index),
        folder_test(library_checker_solutions_have_expectations_and_graders),
        folder_test(errors_in_info_toml_are_named),
        folder_test(rules_give_names_inputs_and_answers),
        folder_test(seeds_are_those_of_bapctools),
        folder_test(settings_in_the_rules_reach_the_validators),
        folder_test(stored_tests_outrank_their_rules),
        folder_test(errors_in_the_rules_name_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
