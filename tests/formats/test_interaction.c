/* Interactive and multi-pass problems: who is blamed, what is shown, and what is measured. */
#include "tests/formats/folders.h"
#include "tests/support/command.h"

#include <stdlib.h>

#define RUN "bakeoff run p --budget 0.01 --out out --no-report"
#define RIGHT "read n; echo $((2 * n))\n"

/* The solver must double the number in the test. */
static void put_doubling(const char *interactor) {
    put_file("p/problem.ini", "time_limit = 20\ntool_time_limit = 20\n");
    put_file("p/1.in", "21\n");
    put_file("p/interactor.sh", interactor);
}

static const char DOUBLING[] =
    "read n < \"$1\"; echo $n\n"
    "read reply || { echo 'no reply' >&2; exit 1; }\n"
    "[ \"$reply\" = $((2 * n)) ] || { echo 'not double' >&2; exit 1; }\n";

static const char *column(const char *name) {
    return shell("awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next } "
                 "{ printf \"%%s \", $at[\"%s\"] }' out/results.csv",
                 name)
        .out;
}

static void blame_goes_to_the_first_cause(void **state) {
    (void)state;
    static const struct {
        const char *solver;
        const char *status;
    } rows[] = {
        {RIGHT, "ok "},
        {"read n; echo 7\n", "wrong "},
        {"exit 0\n", "wrong "},
        {"read n; echo 7; read more || kill -SEGV $$\n", "wrong "},
        {"read n; while :; do echo 7; done\n", "wrong "},
        {"read n; echo 7; while :; do :; done\n", "wrong "},
        {"read n; echo 7; kill -SEGV $$\n", "wrong "},
        {"read n; kill -SEGV $$\n", "crash "},
        {"exit 3\n", "crash "},
        {"read n; echo 42; exit 3\n", "crash "},
        {"read n; read more\n", "timeout "},
        {"read n; sleep 0.6; echo 42\n", "ok "},
        {"cat input.txt; " RIGHT, "ok "},
    };
    put_doubling(DOUBLING);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        put_file("p/solvers/a.sh", rows[i].solver);
        shell(RUN);
        if (strcmp(column("status"), rows[i].status) != 0) {
            fail_msg("%s got %s", rows[i].solver, column("status"));
        }
    }
}

static void a_deadlock_ends_before_the_time_limit_with_a_hint(void **state) {
    (void)state;
    put_doubling(DOUBLING);
    put_file("p/solvers/a.c", "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\n"
                              "printf(\"%d\\n\", 2 * n); scanf(\"%d\", &n); }\n");
    assert_contains(shell_expecting(1, "bakeoff test p --time-limit 3600").out, "flush the output");
}

static void a_solver_that_spins_or_sleeps_times_out(void **state) {
    (void)state;
    put_doubling(DOUBLING);
    put_file("p/solvers/sleeps.sh", "read n; sleep 1000\n");
    put_file("p/solvers/sleeps_after.sh", RIGHT "sleep 1000\n");
    put_file("p/solvers/spins.sh", "while :; do :; done\n");
    shell(RUN " --time-limit 0.2");
    assert_string_equal(column("status"), "timeout timeout timeout ");
}

static void an_interactors_own_failure_is_the_problems(void **state) {
    (void)state;
    static const char *const interactors[] = {"echo 21; read reply; kill -SEGV $$\n", "exit 3\n",
                                              "while :; do :; done\n", "sleep 1000\n"};
    put_file("p/solvers/a.sh", RIGHT);
    for (size_t i = 0; i < sizeof interactors / sizeof *interactors; i++) {
        put_doubling(interactors[i]);
        put_file("p/problem.ini", "tool_time_limit = 0.3\n");
        assert_contains(shell_expecting(2, RUN).err, "interactor.sh");
    }
}

static void an_exception_rejects_only_a_reply_that_cannot_be_read(void **state) {
    (void)state;
    put_file("p/1.in", "21\n");
    put_file("p/solvers/a.sh", "read n; echo many\n");
    put_file("p/interactor.py", "print(21, flush=True)\nint(input())\n");
    shell_expecting(1, RUN);
    assert_string_equal(column("status"), "wrong ");
    put_file("p/interactor.py", "print(21, flush=True)\nint('its own mistake')\n");
    shell_expecting(2, RUN);
    put_file("p/interactor.py", "print(21, flush=True)\ninput()\nraise RuntimeError()\n");
    shell_expecting(2, RUN);
}

static void the_interactors_time_is_not_the_solvers(void **state) {
    (void)state;
    put_doubling("sleep 0.7; echo 21; read reply\n");
    put_file("p/solvers/a.sh", RIGHT);
    shell_expecting(0, RUN " --time-limit 0.3");
    assert_string_equal(column("status"), "ok ");
    assert_string_equal(column("checked"), "checker ");
    g_autofree char *time = g_strdup(column("time_ns"));
    assert_string_equal(column("cpu_ns"), time);
}

static void a_side_that_closes_its_output_is_heard(void **state) {
    (void)state;
    put_doubling("echo 21; exec >&-; read reply; [ $reply = 42 ]\n");
    put_file("p/solvers/a.sh", "echo $((2 * $(cat)))\n");
    shell_expecting(0, RUN);
    assert_string_equal(column("status"), "ok ");
}

static void a_failure_shows_the_end_and_saves_the_whole(void **state) {
    (void)state;
    put_doubling("for i in $(seq 300); do echo $i; read r; [ $r = $i ] || exit 1; done\n");
    put_file("p/gen.sh", "echo $2\n");
    put_file("p/solvers/a.sh", "while read i; do echo $((i % 200)); done\n");
    static const char *const commands[] = {"run p --budget 0.01", "stress p", "test p"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *shown = shell_expecting(1, "rm -rf out; bakeoff %s --out out", commands[i]).out;
        assert_contains(shown, "<200\n");
        assert_null(strstr(shown, "<100\n"));
        const char *saved =
            shell("cat \"$(find out -name '*.interaction' | head -n 1)\" | sed -n '1,2p;$p;$='")
                .out;
        assert_string_equal(saved, "<1\n>1\n>0\n400\n");
    }
}

static void a_checker_reads_what_the_interactor_wrote(void **state) {
    (void)state;
    put_doubling("echo 21; read reply; echo $reply > \"$2\"\n");
    put_file("p/1.ans", "42\n");
    put_file("p/checker.sh", "cmp -s \"$2\" \"$3\"\n");
    put_file("p/solvers/a.sh", RIGHT);
    put_file("p/solvers/b.sh", "echo 7\n");
    shell_expecting(1, RUN);
    assert_string_equal(column("status"), "ok wrong ");
}

static void an_interactor_needs_no_answer_to_compare_with(void **state) {
    (void)state;
    put_doubling(DOUBLING);
    put_file("p/solvers/a.sh", RIGHT);
    assert_null(strstr(shell_expecting(0, RUN).out, "no answer file"));
    assert_string_equal(column("checked"), "checker ");
}

static void stress_finds_a_deadlock(void **state) {
    (void)state;
    put_doubling(DOUBLING);
    put_file("p/gen.sh", "echo $(($2 % 1000))\n");
    put_file("p/solvers/a.sh", "read n; read more\n");
    assert_contains(shell_expecting(1, "bakeoff stress p --count 2").out, "flush");
}

static void an_interactor_gives_a_score(void **state) {
    (void)state;
    put_doubling("echo 21; read reply; echo \"Score = $reply\" >&2\n");
    put_file("p/solvers/a.sh", RIGHT);
    put_file("p/solvers/b.sh", "echo 7\n");
    shell_expecting(0, RUN " --objective max");
    assert_string_equal(column("score"), "42 7 ");
    assert_contains(shell_expecting(1, RUN " --objective max --invalid-score 7").out,
                    "output: the interactor");
    assert_string_equal(column("status"), "ok wrong ");
}

static void a_wrapper_starts_the_solver(void **state) {
    (void)state;
    put_file("p/1.in", "21\n");
    put_file("p/problem.ini", "interactor = tester.py {solver}\ntime_limit = 0.5\n");
    put_file("p/tester.py",
             "import subprocess, sys\n"
             "n = int(input())\n"
             "child = subprocess.Popen(sys.argv[1:], stdin=-1, stdout=-1, text=True)\n"
             "print(n, file=child.stdin, flush=True)\n"
             "sys.exit(child.stdout.readline().strip() != str(2 * n))\n");
    put_file("p/solvers/a.sh", RIGHT);
    put_file("p/solvers/b.sh", "read n; echo 7; read more || exit 1\n");
    put_file("p/solvers/c.sh", "read n; exit 1\n");
    put_file("p/solvers/d.sh", "read n; read more\n");
    put_file("p/solvers/e.sh", "while :; do :; done\n");
    /* The other failures leave room for the hint. */
    assert_contains(shell_expecting(1, RUN).out, "flush");
    assert_string_equal(column("status"), "ok wrong crash timeout timeout ");
    assert_string_equal(shell("cat out/failures/*b.sh.interaction").out, "<21\n>7\n");
}

static void put_icpc(const char *type, const char *validator) {
    g_autofree char *settings = g_strdup_printf(
        "problem_format_version: 2023-07-draft\ntype: %s\nlimits:\n  time_limit: 9\n", type);
    put_file("p/problem.yaml", settings);
    put_file("p/output_validator/validate.sh", validator);
}

static void an_icpc_validator_gets_each_tests_own_answer(void **state) {
    (void)state;
    put_icpc("interactive", "read n < \"$2\"; echo $n; read reply\n"
                            "[ \"$reply\" = $((2 * n)) ] && exit 42\n"
                            "echo \"not twice $n\" > \"$3/judgemessage.txt\"; exit 43\n");
    put_file("p/data/secret/1.in", "0\n");
    put_file("p/data/secret/1.ans", "21\n");
    put_file("p/data/secret/2.in", "0\n");
    put_file("p/data/secret/2.ans", "5\n");
    put_file("p/submissions/accepted/a.sh", RIGHT);
    put_file("p/submissions/wrong_answer/b.sh", "echo 42\n");
    shell_expecting(0, RUN);
    assert_string_equal(column("status"), "ok ok ok wrong ");
    shell_expecting(0, "grep -rq 'not twice 5' out");
    shell_expecting(0, "sed -i '/limit/d' p/problem.yaml && bakeoff test p");
}

static void a_solver_runs_again_for_each_pass(void **state) {
    (void)state;
    static const char *const types[] = {"multi-pass", "[interactive, multi-pass]"};
    put_file("p/data/secret/1.in", "encode 21\n");
    put_file("p/data/secret/1.ans", "21\n");
    put_file("p/submissions/accepted/a.sh",
             "read step n; [ $step = encode ] && echo $((n + 1)) || echo $((n - 1))\n");
    put_file("p/submissions/wrong_answer/b.sh", "read step n; echo $((n + 1))\n");
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        put_icpc(types[i], "cat \"$1\"; read step n < \"$1\"; read reply\n"
                           "if [ $step = encode ]; then\n"
                           "  echo \"decode $reply\" > \"$3/nextpass.in\"; echo $n > \"$3/kept\"\n"
                           "elif [ $reply != $(cat \"$3/kept\") ]; then exit 43; fi\n"
                           "exit 42\n");
        shell_expecting(0, RUN);
        assert_string_equal(column("status"), "ok wrong ");
        assert_string_equal(shell("cat out/failures/*.interaction").out,
                            "<encode 21\n>22\n---\n<decode 22\n>23\n");
    }
    put_icpc("multi-pass", "echo again 1 > \"$3/nextpass.in\"; exit 42\n");
    assert_contains(shell_expecting(2, RUN).err, "validation_passes");
}

static void stress_and_hunt_find_what_the_interactor_rejects(void **state) {
    (void)state;
    put_file("interactor.sh", DOUBLING);
    put_file("gen.sh", "echo $(($1 % 10))\n");
    put_file("right.sh", RIGHT);
    put_file("odd.sh", "read n; echo $((n == 7 ? 0 : 2 * n))\n");
    shell_expecting(0, "bakeoff stress right.sh interactor.sh gen.sh --count 20 --out out");
    shell_expecting(1, "bakeoff stress odd.sh interactor.sh gen.sh --out out");
    assert_string_equal(shell("cat $(find out -name '*.interaction')").out, "<7\n>0\n");
    shell_expecting(1, "bakeoff hunt odd.sh --interactor interactor.sh --gen gen.sh --out out");
    put_file("mute.sh", "read n; read more\n");
    assert_contains(shell_expecting(1, "bakeoff hunt mute.sh interactor.sh gen.sh --out out").out,
                    "flush");
}

static void neither_side_outlives_the_run(void **state) {
    (void)state;
    g_autofree char *here = g_get_current_dir();
    g_autofree char *leaves =
        g_strdup_printf("setsid sleep 1000 <&- >&- & echo $! >> '%s/ids'\n", here);
    g_autofree char *interactor = g_strconcat(leaves, DOUBLING, NULL);
    g_autofree char *solver = g_strconcat(leaves, RIGHT, NULL);
    put_doubling(interactor);
    put_file("p/solvers/a.sh", solver);
    shell_expecting(0, "bakeoff test p");
    assert_string_equal(shell("wc -l < ids").out, "2\n");
    assert_string_equal(shell("for id in $(cat ids); do ls -d /proc/$id; done").out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(blame_goes_to_the_first_cause),
        scratch_test(a_deadlock_ends_before_the_time_limit_with_a_hint),
        scratch_test(a_solver_that_spins_or_sleeps_times_out),
        scratch_test(an_interactors_own_failure_is_the_problems),
        scratch_test(an_exception_rejects_only_a_reply_that_cannot_be_read),
        scratch_test(the_interactors_time_is_not_the_solvers),
        scratch_test(a_side_that_closes_its_output_is_heard),
        scratch_test(a_failure_shows_the_end_and_saves_the_whole),
        scratch_test(a_checker_reads_what_the_interactor_wrote),
        scratch_test(an_interactor_needs_no_answer_to_compare_with),
        scratch_test(stress_finds_a_deadlock),
        scratch_test(an_interactor_gives_a_score),
        scratch_test(a_wrapper_starts_the_solver),
        scratch_test(an_icpc_validator_gets_each_tests_own_answer),
        scratch_test(a_solver_runs_again_for_each_pass),
        scratch_test(stress_and_hunt_find_what_the_interactor_rejects),
        scratch_test(neither_side_outlives_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
