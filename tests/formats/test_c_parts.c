/* The flags that replace a part of a built-in problem, or of a file of functions. */
#include "tests/formats/folders.h"
#include "tests/support/command.h"

#define QUICKLY " --budget 0.01 --no-report --out out"
#define NEAR " --checker near.sh"
#define FOUR " --family koi --sizes 4"

/* `off.sh PROBLEM D` adds D to each value. The checker allows 1, and wants the first case. */
static void put_parts(void) {
    put_file("off.sh", "bakeoff solve $1 | awk -v d=$2 '{ $NF += d; print }'\n");
    put_file("near.sh", "paste $2 $3 | awk '{ far = ($(NF / 2) - $NF) ^ 2 > 1 || /#[2-9]/ } "
                        "END { if (far) print \"far off\"; exit far }'\n");
    put_file("large.sh", "read n; [ $n -ge 4 ] || { echo too small; exit 1; }\n");
}

static void a_checker_judges_each_answer_of_a_file(void **state) {
    (void)state;
    put_parts();
    shell_expecting(0, "bakeoff gen cores --size 7 --count 3 >c.in && sh off.sh cores 1 <c.in >one "
                       "&& bakeoff solve cores c.in >c.ans && sed '3s/ / 9/' c.ans >late");
    shell_expecting(1, "bakeoff check cores c.in one");
    shell_expecting(0, "bakeoff check cores c.in one" NEAR);
    assert_contains(shell_expecting(1, "bakeoff check cores c.in late" NEAR).out,
                    "answer 3: the checker near.sh says: far off");
    shell_expecting(1, "head -2 one | bakeoff check cores c.in -" NEAR);
    shell_expecting(1, "cat one one | bakeoff check cores c.in -" NEAR);
    shell_expecting(0, "bakeoff test cores \"cmd:sh $PWD/off.sh cores 1\" --input c.in" NEAR);
    shell_expecting(1, "bakeoff test cores \"cmd:sh $PWD/off.sh cores 2\" --input c.in" NEAR);
    shell_expecting(0, "bakeoff test tofu 'cmd:echo any text' --checker true" FOUR);
}

static void tokens_are_compared_only_without_the_check_hook(void **state) {
    (void)state;
    put_file("t.in", "2\nAA\nAA\n");
    put_file("near", "200.5\n");
    shell_expecting(2, "bakeoff check tofu t.in near --tolerance 0.01");
    shell_expecting(1, "bakeoff check tofu t.in near --checker none");
    shell_expecting(0, "bakeoff check tofu t.in near --checker none --tolerance 0.01");
}

static void a_validator_narrows_the_own_families(void **state) {
    (void)state;
    put_parts();
    put_file("input.spec", "not a spec of tofu");
    shell_expecting(1, "bakeoff stress tofu 'cmd:echo 1' --validator large.sh --out out");
    assert_string_equal(shell("head -1 out/counterexample.in").out, "4\n");
    assert_contains(
        shell_expecting(0, "bakeoff test tofu matching --family koi --validator large.sh").err,
        "the validator rejects the family koi at");
    static const char *const commands[] = {"test tofu --family koi", ("run tofu --sizes 3" QUICKLY),
                                           "stress tofu --sizes 3", "hunt tofu matching"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_contains(shell_expecting(2, "bakeoff %s --validator false", commands[i]).err,
                        "no valid instance was drawn: the validator false rejects it");
    }
    put_file("small.in", "2\nAA\nAA\n");
    shell_expecting(0, "bakeoff validate tofu small.in --validator true --strict");
    shell_expecting(1, "bakeoff validate tofu small.in --validator large.sh");
    shell_expecting(2, "bakeoff test tofu --input small.in --validator large.sh");
    shell_expecting(2, "echo 200 >o; cat small.in | bakeoff check tofu - o --validator large.sh");
}

static void a_hunt_keeps_to_the_validator(void **state) {
    (void)state;
    put_file("corner.sh", "read n; read row; case $row in [AB]*) ;; *) exit 1;; esac\n");
    shell_expecting(0, "bakeoff hunt tofu matching --size 3 --validator corner.sh --budget 0.5 "
                       "--out out && sh corner.sh <out/worst.in");
}

static void an_interactor_talks_to_programs(void **state) {
    (void)state;
    put_file("ask.sh", "read n <$1; echo $n; read twice; [ \"$twice\" = $((2 * n)) ]\n");
    put_file("sol.sh", "read n; echo $((2 * n))\n");
    shell_expecting(0, "bakeoff run tofu sol.sh --interactor ask.sh" FOUR QUICKLY);
    shell_expecting(1, "bakeoff stress tofu 'cmd:echo 4' --interactor ask.sh");
    assert_contains(shell_expecting(2, "bakeoff test tofu --interactor ask.sh").err,
                    "is a function, which cannot talk to an interactor");
}

static void resume_and_merge_notice_each_flag(void **state) {
    (void)state;
    static const char *const flags[] = {"--checker true", "--checker none", "--validator true",
                                        "--checker none --ignore-case"};
    static const char run[] = "bakeoff run tofu matching --family koi --sizes 3,4 --count 1 "
                              "--budget 0.01 --no-report";
    shell_expecting(0, "%s --shard 1/2 --out plain", run);
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        assert_contains(
            shell_expecting(2, "%s --shard 1/2 --out plain --resume %s", run, flags[i]).err,
            "added");
        shell_expecting(0, "rm -rf other && %s --shard 2/2 --out other %s", run, flags[i]);
        shell_expecting(2, "bakeoff merge plain other --out whole");
    }
}

/* The answer is a double, a little too large from `near`. */
static void put_functions(const char *members) {
    g_autofree char *text = g_strconcat(
        "#include <bakeoff.h>\n"
        "static bool make(const bakeoff_request *r, bakeoff_instance *i, bakeoff_error *e) {\n"
        "  *(double *)bakeoff_instance_new(i, 8) = (double)r->size; return true; }\n"
        "static void show(FILE *out, const void *i) { fprintf(out, \"%g\\n\", *(double *)i); }\n"
        "static bool whole(const void *i, const void *a, int64_t *v, bakeoff_error *e) {\n"
        "  return *(double *)a == *(double *)i; }\n"
        "static bool take(bakeoff_reader *r, bakeoff_instance *i) {\n"
        "  return bakeoff_read_real(r, \"x\", bakeoff_instance_new(i, 8)); }\n"
        "static bakeoff_outcome exact(bakeoff_task *t) { return BAKEOFF_SOLVED; }\n"
        "static bakeoff_outcome near(bakeoff_task *t) {\n"
        "  *(double *)t->answer += 0.001; return BAKEOFF_SOLVED; }\n"
        "int main(int argc, char **argv) {\n"
        "  bakeoff_solver a = {.name = \"exact\", .solve = exact}, b = {\"near\", 0, near};\n"
        "  bakeoff_problem p = {.solvers = (const bakeoff_solver *[]){&a, &b, 0},\n"
        "    .reference = \"exact\", .generate = make, .sweep = \"3\", ",
        members, "};\n  return bakeoff_main(argc, argv, (const bakeoff_problem *[]){&p, 0}); }\n",
        NULL);
    put_file("f.c", text);
}

static void a_tolerance_reaches_every_build_and_mode(void **state) {
    (void)state;
    static const char *const ways[] = {"", "--process", "--vary X=1,2"};
    put_functions("");
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        shell_expecting(0, "bakeoff test f.c --tolerance 0.01 %s", ways[i]);
        shell_expecting(1, "bakeoff test f.c --tolerance 1e-6 %s", ways[i]);
    }
    assert_contains(shell_expecting(2, "bakeoff test f.c --checker true").err,
                    "--checker needs the instances as text, but functions has no `write` hook");
    shell_expecting(2, "bakeoff test f.c --validator true");
    put_functions(".write = show");
    shell_expecting(0, "bakeoff test f.c --validator 'grep -qx 3' --checker 'grep -qx 3 {input}'");
}

static void a_checker_outranks_the_check_of_a_function_file(void **state) {
    (void)state;
    put_functions(".write = show, .read = take, .check = whole");
    shell_expecting(1, "bakeoff test f.c");
    shell_expecting(0, "bakeoff test f.c --checker true --process");
    shell_expecting(0, "bakeoff run f.c --checker 'grep -q ^3 {output}'" QUICKLY);
    assert_string_equal(shell("grep -c ',function,' out/results.csv").out, "2\n");
    /* It has no hook that shrinks, and its instances are no texts to edit. */
    shell_expecting(1, "bakeoff stress f.c --checker 'cmp {output} {answer}' --validator true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(a_checker_judges_each_answer_of_a_file),
        folder_test(tokens_are_compared_only_without_the_check_hook),
        folder_test(a_validator_narrows_the_own_families),
        folder_test(a_hunt_keeps_to_the_validator),
        folder_test(an_interactor_talks_to_programs),
        folder_test(resume_and_merge_notice_each_flag),
        folder_test(a_tolerance_reaches_every_build_and_mode),
        folder_test(a_checker_outranks_the_check_of_a_function_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
