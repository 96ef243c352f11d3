/* The arguments as the whole problem, and the flags that name a problem's parts. */
#include "bench/formats/roles.h"
#include "tests/formats/folders.h"
#include "tests/support/command.h"

#define QUICKLY " --budget 0.01 --no-report --out out"
#define SIZED " --gen 'sized.sh {size} {seed}'"

/* `bad.sh` is wrong from 500 on. */
static void put_doubling(void) {
    put_file("sol.sh", "read n; echo $((2 * n))\n");
    put_file("bad.sh", "read n; echo $((n < 500 ? 2 * n : 0))\n");
    put_file("brute.sh", "read n; echo $((n + n))\n");
    put_file("gen.sh", "echo $(($1 % 1000))\n");
    put_file("sized.sh", "echo $(($1 + ${2:?} % 7))\n");
}

/* The named columns of each row of results.csv, with a space after each row. */
static const char *rows(const char *names) {
    return shell("awk -F, -v names=%s 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next } "
                 "{ n = split(names, name); for (i = 1; i <= n; i++) "
                 "printf \"%%s%%s\", $at[name[i]], i < n ? \",\" : \" \" }' out/results.csv",
                 names)
        .out;
}

static void the_first_word_of_a_name_gives_the_role(void **state) {
    (void)state;
    static const struct {
        const char *path;
        file_role role;
    } cases[] = {
        {"gen_tree.py", ROLE_GENERATOR},
        {"a/GenTree.java", ROLE_GENERATOR},
        {"gen2.cpp", ROLE_GENERATOR},
        {"genetic.cpp", ROLE_SOLVER},
        {"gen/sol.cpp", ROLE_SOLVER},
        {"checkers.cpp", ROLE_SOLVER},
        {"1.cpp", ROLE_SOLVER},
        {"check.py", ROLE_CHECKER},
        {"verifier.cpp", ROLE_VALIDATOR},
        {"interactor.cpp", ROLE_INTERACTOR},
        {"BruteForce.java", ROLE_REFERENCE},
        {"slow-dp.rs", ROLE_REFERENCE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_int_equal(role_of_name(cases[i].path), cases[i].role);
    }
}

static void three_files_in_any_order_are_a_stress_test(void **state) {
    (void)state;
    put_doubling();
    assert_contains(shell_expecting(0, "bakeoff stress gen.sh brute.sh sol.sh --count 20").err,
                    "gen.sh is the generator, brute.sh is the reference\n");
    assert_contains(shell_expecting(1, "bakeoff stress brute.sh bad.sh gen.sh --budget 1").out,
                    "bad.sh: wrong");
    assert_string_equal(shell("LC_ALL=C ls | grep -v -x cache | xargs").out,
                        "bad.sh bakeoff-results brute.sh gen.sh sized.sh sol.sh\n");
}

static void the_printed_commands_repeat_a_counterexample_and_keep_it(void **state) {
    (void)state;
    put_doubling();
    shell_expecting(1, "bakeoff stress bad.sh brute.sh gen.sh --budget 1 --tolerance 1e-9 > said");
    assert_contains(shell_expecting(1, "tail -n 1 said | sh -v").err, "--tolerance 1e-9");
    shell_expecting(2, "bakeoff test bad.sh");
    shell_expecting(0, "grep '^  cp ' said | sh");
    shell_expecting(1, "bakeoff test bad.sh");
    shell_expecting(0, "bakeoff test sol.sh");
}

static void without_a_size_the_shortest_failure_is_reported(void **state) {
    (void)state;
    put_file("gen.sh", "seq $(($1 % 6 + 1))\n");
    put_file("brute.sh", "wc -l\n");
    put_file("sol.sh", "head -n 1 | wc -l\n");
    shell_expecting(1, "bakeoff stress sol.sh brute.sh gen.sh");
    assert_string_equal(shell("cat bakeoff-results/counterexample.in").out, "1\n2\n");
}

static void a_label_makes_anything_a_solver(void **state) {
    (void)state;
    put_doubling();
    shell_expecting(0, "cp sol.sh check.sh; bakeoff run mine=check.sh brute.sh gen.sh" QUICKLY);
    assert_string_equal(rows("solver,status,checked"), "mine,ok,reference brute.sh,ok,reference ");
}

static void a_generator_that_is_called_wrongly_gets_its_option(void **state) {
    (void)state;
    put_doubling();
    const char *option = "--gen 'gen.sh {size} {seed}'";
    assert_contains(shell_expecting(2, "bakeoff run sol.sh gen.sh --sizes 5").err, option);
    shell("cp sized.sh gen.sh");
    assert_contains(shell_expecting(2, "bakeoff stress sol.sh brute.sh gen.sh").err, option);
    shell_expecting(0, "bakeoff stress sol.sh brute.sh gen.sh %s --count 5", option);
    shell_expecting(0, "bakeoff stress sol.sh brute.sh 'gen.sh {size} {seed}' --count 5");
    put_file("gen.sh", "n=$(cat \"$0.calls\"); echo $((n + 1)) > \"$0.calls\"; echo $((n > 1))\n");
    put_file("gen.sh.calls", "0\n");
    assert_contains(shell_expecting(2, "bakeoff stress sol.sh brute.sh --gen 'sh gen.sh'").err,
                    "not the clock");
    put_file("gen.sh", "echo 7\n");
    assert_contains(shell_expecting(2, "bakeoff stress sol.sh brute.sh gen.sh").err, option);
}

static void a_generator_may_take_no_seed(void **state) {
    (void)state;
    put_doubling();
    put_file("gen.sh", "[ $# = 0 ] && echo $$\n");
    assert_contains(shell_expecting(0, "bakeoff stress sol.sh brute.sh gen.sh --count 9").out,
                    "in 9 ");
    put_file("own.sh", "echo $(($1 + $$))\n");
    assert_contains(
        shell_expecting(0, "bakeoff stress sol.sh brute.sh --gen 'own.sh 1' --count 9").out,
        "in 9 ");
    assert_contains(shell_expecting(0, "bakeoff stress sol.sh brute.sh --gen 'echo 1'").err,
                    "--gen 'echo 1 {seed}'");
}

static void each_generator_is_a_family_at_every_size(void **state) {
    (void)state;
    put_doubling();
    shell_expecting(0, "bakeoff run sol.sh" SIZED
                       " --gen 'sized.sh {size} {seed} x' --sizes 1e3,2k --count 7" QUICKLY);
    assert_string_equal(rows("family,size,instances"),
                        "sized,1000,7 sized,2000,7 sized-x,1000,7 sized-x,2000,7 ");
}

static void a_run_with_a_generator_only_judges_the_samples(void **state) {
    (void)state;
    put_doubling();
    put_file("1.in", "600\n");
    put_file("1.ans", "1200\n");
    static const char heading[] = "bad.sh gave a wrong answer on the sample 1.in\n";
    assert_contains(
        shell_expecting(1, "bakeoff run sol.sh bad.sh" SIZED " --sizes 1,2" QUICKLY).out, heading);
    assert_contains(shell("bakeoff report out").out, heading);
    assert_string_equal(rows("size,solver,status"),
                        "1,sol.sh,ok 1,bad.sh,wrong 2,sol.sh,ok 2,bad.sh,wrong ");
    shell_expecting(0, "bakeoff run sol.sh" QUICKLY);
    assert_string_equal(rows("family,checked"), "1.in,answer ");
}

static void a_run_goes_on_where_the_reference_is_too_slow(void **state) {
    (void)state;
    put_doubling();
    put_file("brute.sh", "read n; [ $n -lt 100 ] || sleep 60; echo $((n + n))\n");
    shell_expecting(1, "bakeoff run sol.sh b=sol.sh bad.sh --reference brute.sh" SIZED
                       " --sizes 1,200,600 --time-limit 1" QUICKLY);
    assert_string_equal(rows("status,checked"),
                        "ok,reference ok,reference ok,reference ok,majority ok,majority "
                        "ok,majority ok,majority ok,majority wrong,majority ");
}

static void calls_place_the_files_of_checkers_and_validators(void **state) {
    (void)state;
    put_doubling();
    put_file("1.in", "600\n");
    put_file("1.ans", "any\n");
    put_file("judge.sh", "[ $(cat \"$1\") = $((2 * $(cat \"$2\"))) ]\n");
    shell_expecting(0, "bakeoff test sol.sh --checker 'judge.sh {output} {input}'");
    shell_expecting(1, "bakeoff test bad.sh --checker 'judge.sh {output} {input}'");
    shell_expecting(0, "bakeoff test sol.sh --checker 'judge.sh - {input}'");
    assert_contains(shell_expecting(2, "bakeoff test sol.sh --checker 'judge.sh {out}'").err,
                    "unknown placeholder {out}");
    put_file("1.ans", "1200\n");
    shell_expecting(0, "bakeoff test sol.sh --validator 'grep -q 600 {input}'");
    shell_expecting(2, "bakeoff test sol.sh --validator 'grep -q 700 {input}'");
}

static void flags_outrank_the_parts_of_a_problem(void **state) {
    (void)state;
    put_doubling();
    put_file("p/gen.sh", "exit 1\n");
    put_file("p/check.sh", "exit 1\n");
    shell_expecting(
        0, "bakeoff run p sol.sh brute.sh --gen gen.sh --checker 'cmp {output} {answer}'" QUICKLY);
    put_file("board.sh", "bakeoff gen cores --size $1 --seed $2\n");
    shell_expecting(
        0, "bakeoff run cores bitmask --gen 'board.sh {size} {seed}' --sizes 3 --count 2" QUICKLY);
    assert_string_equal(rows("family,status"), "board,ok ");
    assert_contains(shell_expecting(2, "bakeoff stress cores --gen gen.sh").err,
                    "cores refuses what");
    assert_contains(shell_expecting(2, "bakeoff stress cores --ignore-case").err,
                    "the `check` hook of cores judges the outputs");
}

static void an_argument_that_is_no_solver_gets_what_may_be_meant(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"test/1.in sol.sh", "write --input test/1.in"},
        {"sol.sh test", "if it holds tests, write --input test"},
        {"a.hs", "bakeoff/languages.ini"},
        {"sol", "for the file sol.sh, write its extension too"},
        {"true", "write cmd:true"},
        {"sol.sh gen.sh@main", "FILE@REV is only for solvers; name gen.sh itself"},
        {"absent.zip", "there is no such file or folder"},
    };
    put_doubling();
    put_file("test/1.in", "1\n");
    put_file("a.hs", "main = print 2\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(shell_expecting(2, "bakeoff test %s", cases[i][0]).err, cases[i][1]);
    }
}

static void none_outranks_a_file_named_as_that_part(void **state) {
    (void)state;
    put_doubling();
    put_file("1.in", "1\n");
    put_file("1.ans", "2.001\n");
    put_file("check.sh", "exit 1\n");
    shell_expecting(0, "bakeoff test sol.sh check.sh --checker none --tolerance 0.01");
}

static void flags_loosen_the_comparison(void **state) {
    (void)state;
    put_file("sol.sh", "echo yes 1.0001; exit $(cat)\n");
    put_file("1.in", "0\n");
    put_file("1.ans", "YES 1\n");
    shell_expecting(1, "bakeoff test sol.sh --ignore-case");
    shell_expecting(1, "bakeoff test sol.sh --tolerance 1e-3");
    shell_expecting(0, "bakeoff test sol.sh --tolerance 1e-3 --ignore-case");
    shell_expecting(0, "bakeoff test sol.sh --no-check");
    put_file("1.in", "10\n");
    shell_expecting(1, "bakeoff test sol.sh --no-check --ok-exit 20");
    shell_expecting(0, "bakeoff test sol.sh --no-check --ok-exit 10,20");
    shell_expecting(2, "bakeoff test sol.sh --ok-exit 256");
}

static void a_sanitizer_report_is_a_crash(void **state) {
    (void)state;
    put_file("sol.c", "#include <stdio.h>\nint main(void) { int n = 0; return scanf(\"%d\", &n) != "
                      "1 || printf(\"%d\", n * n) < 0; }\n");
    put_file("1.in", "3\n");
    assert_contains(shell_expecting(0, "bakeoff run sol.c --sanitize" QUICKLY).out,
                    "unfit for comparing");
    put_file("1.in", "100000\n");
    shell_expecting(0, "bakeoff run sol.c" QUICKLY);
    shell_expecting(1, "bakeoff run sol.c --sanitize" QUICKLY);
    assert_string_equal(rows("status"), "crash ");
}

static void a_command_gets_any_bytes_and_cannot_harm_the_file(void **state) {
    (void)state;
    shell("printf '\\377\\376a\\000' > 'my data.bin'; cp 'my data.bin' copy");
    shell_expecting(0, "bakeoff run 'cmd:cmp {input} copy' 'cmd:cmp - copy' 'cmd:sh -c \"rm "
                       "{input}\"' --input 'my data.bin'" QUICKLY);
    shell_expecting(0, "cmp copy 'my data.bin'");
}

static void a_command_runs_as_its_caller_would(void **state) {
    (void)state;
    shell_expecting(0, "TZ=mine bakeoff run 'cmd:sh -c \"printenv TZ > seen\"'" QUICKLY);
    assert_string_equal(shell("cat seen").out, "mine\n");
    assert_contains(shell_expecting(1, "bakeoff run 'cmd:echo a' 'cmd:echo b'" QUICKLY).out,
                    "--no-check");
    shell_expecting(0, "bakeoff run 'cmd:echo a' 'cmd:echo b' --no-check" QUICKLY);
    assert_string_equal(rows("status,checked"), "ok,none ok,none ");
}

static void refusals_say_what_to_write(void **state) {
    (void)state;
    put_doubling();
    put_file("data.txt", "1\n");
    static const char *const cases[][2] = {
        {"run 'cmd:ls | wc'", "write 'cmd:sh -c \"ls | wc\"'"},
        {"run 'cmd:ls > list'", "write 'cmd:sh -c \"ls > list\"'"},
        {"run 'cmd:A=b ls'", "write 'cmd:env A=b ls'"},
        {"run 'ls -l'", "write 'cmd:ls -l'"},
        {"run 'cmd:cat {input}'", "add --input FILE"},
        {"run sol.sh data.txt", "write --input data.txt"},
        {"run sol.sh", "no samples found in this folder"},
        {"test lost.cpp", "lost.cpp is not there"},
        {"stress gen.sh", "no solver is named"},
        {"stress sol.sh brute.sh", "--gen 'FILE {seed}'"},
        {"hunt sol.sh bad.sh gen.sh", "hunt needs one SOLVER"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(shell_expecting(2, "bakeoff %s", cases[i][0]).err, cases[i][1]);
    }
    shell_expecting(0, "bakeoff run \"cmd:echo '|'\"" QUICKLY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(the_first_word_of_a_name_gives_the_role),
        folder_test(three_files_in_any_order_are_a_stress_test),
        folder_test(the_printed_commands_repeat_a_counterexample_and_keep_it),
        folder_test(without_a_size_the_shortest_failure_is_reported),
        folder_test(a_label_makes_anything_a_solver),
        folder_test(a_generator_that_is_called_wrongly_gets_its_option),
        folder_test(a_generator_may_take_no_seed),
        folder_test(each_generator_is_a_family_at_every_size),
        folder_test(a_run_with_a_generator_only_judges_the_samples),
        folder_test(a_run_goes_on_where_the_reference_is_too_slow),
        folder_test(calls_place_the_files_of_checkers_and_validators),
        folder_test(flags_outrank_the_parts_of_a_problem),
        folder_test(flags_loosen_the_comparison),
        folder_test(an_argument_that_is_no_solver_gets_what_may_be_meant),
        folder_test(none_outranks_a_file_named_as_that_part),
        folder_test(a_sanitizer_report_is_a_crash),
        folder_test(a_command_gets_any_bytes_and_cannot_harm_the_file),
        folder_test(a_command_runs_as_its_caller_would),
        folder_test(refusals_say_what_to_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
