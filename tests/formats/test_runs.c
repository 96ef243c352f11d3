/* Whole runs of folders, packages and a problem in C, as a user starts them. */
#include "bench/base/files.h"
#include "tests/formats/folders.h"
#include "tests/support/command.h"

#define RUN "bakeoff run p --budget 0.01 --out out --no-report"

static void put_doubling(void) {
    put_file("p/problem.ini", "sizes = 3\n");
    put_file("p/gen.sh", "echo $(($2 % 1000 + 1))\n");
    put_file("p/solvers/add.sh", "read n; echo $((n + n))\n");
    put_file("p/solvers/times.sh", "read n; echo $((2 * n))\n");
}

/* Each "solver,status" of the run once, in order, with a space after it. */
static const char *statuses(void) {
    return shell("tail -n +2 out/results.csv | cut -d, -f4,6 | LC_ALL=C sort -u | tr '\\n' ' '")
        .out;
}

static void two_that_disagree_are_both_disputed(void **state) {
    (void)state;
    put_doubling();
    put_file("p/solvers/times.sh", "read n; echo $((3 * n))\n");
    shell_expecting(1, RUN);
    assert_string_equal(statuses(), "add.sh,disputed times.sh,disputed ");
    shell_expecting(0, "bakeoff gen p | cmp - \"$(find out -name '*.in' | head -n 1)\"");
}

static void a_majority_decides_and_a_declared_failure_is_accepted(void **state) {
    (void)state;
    put_doubling();
    put_file("p/solvers/triple.sh", "read n; echo $((3 * n))\n");
    shell_expecting(1, RUN);
    assert_string_equal(statuses(), "add.sh,ok times.sh,ok triple.sh,wrong ");
    put_file("p/problem.ini", "sizes = 3\nexpect.triple.sh = wrong\n");
    shell_expecting(0, RUN);
    put_file("p/problem.ini", "sizes = 3\nexpect.triple.sh = timeout\n");
    shell_expecting(1, RUN);
}

static void a_solver_that_is_named_alone_faces_the_folders_others(void **state) {
    (void)state;
    put_doubling();
    put_file("p/solvers/hangs.sh", "sleep 100\n");
    put_file("p/solvers/broken.c", "int main(\n");
    put_file("triple.sh", "#!/bin/sh\nread n; echo $((3 * n))\n");
    shell_expecting(1, "chmod +x triple.sh && " RUN " ./triple.sh --time-limit 0.5");
    assert_string_equal(statuses(), "triple.sh,wrong ");
    shell_expecting(0, "rm p/solvers/hangs.sh");
    assert_contains(shell_expecting(1, "bakeoff stress p ./triple.sh --count 5").out,
                    "triple.sh: wrong");
    assert_null(strstr(shell_expecting(0, RUN " add.sh").out, "compared with no"));
    shell_expecting(1, "rm p/solvers/times.sh && " RUN " ./triple.sh");
    assert_string_equal(statuses(), "triple.sh,disputed ");
    assert_contains(shell_expecting(0, RUN " add.sh").out,
                    "some answers of add.sh were compared with no");
    assert_contains(shell_expecting(0, "bakeoff stress p add.sh --count 5").out, "unchecked: on 5");
}

static void a_failed_reference_leaves_the_others_unchecked(void **state) {
    (void)state;
    put_doubling();
    put_file("p/solvers/times.sh", "exit 1\n");
    put_file("p/problem.ini", "sizes = 3\nreference = times\n");
    shell_expecting(1, RUN);
    assert_string_equal(statuses(), "add.sh,unchecked times.sh,crash ");
}

static void the_answer_file_outranks_the_reference(void **state) {
    (void)state;
    put_file("p/problem.ini", "reference = echo.sh\n");
    put_file("p/solvers/echo.sh", "cat\n");
    put_file("p/solvers/seven.sh", "echo 7\n");
    put_file("p/tests/a.in", "1\n");
    put_file("p/tests/a.out", "7\n");
    put_file("p/tests/b.in", "2\n");
    put_file("p/tests/b.ans", "7\n");
    const char *grid = shell_expecting(1, RUN).out;
    assert_contains(grid, "worst");
    assert_contains(grid, "total");
    assert_string_equal(statuses(), "echo.sh,wrong seven.sh,ok ");
}

static void expect_no_blame(const char *path, const char *script, const char *message) {
    shell_expecting(0, "rm -rf p out");
    put_doubling();
    put_file("p/1.in", "0\n");
    put_file(path, script);
    assert_contains(shell_expecting(2, RUN).err, message);
    shell_expecting(1, "cat out/*.csv | grep -E ',(wrong|crash|disputed),'");
}

static void an_error_of_the_problem_is_blamed_on_no_solver(void **state) {
    (void)state;
    expect_no_blame("p/gen.sh", "exit 1\n", "the generator `p/gen.sh 3 ");
    expect_no_blame("p/gen.sh", "echo 4\n", "gen.sh");
    expect_no_blame("p/check.sh", "kill -SEGV $$\n", "p/check.sh");
    expect_no_blame("p/validate.sh", "read n; [ $n != 0 ]\n", "p/1.in");
    expect_no_blame("p/problem.ini", "size = 3\n", "problem.ini:1");
}

static void one_output_is_checked_once_and_nothing_is_written(void **state) {
    (void)state;
    put_doubling();
    put_file("p/1.in", "0\n");
    put_file("p/1.ans", "0\n");
    put_file("p/solvers/litter.sh", "touch litter; read n; echo $((n * 2))\n");
    put_file("p/check.sh", "cat \"$1\" >> \"$LOG\"; touch litter; cmp -s \"$2\" \"$3\"\n");
    shell_expecting(0, "ls -lR --full-time p > before; LOG=$PWD/log " RUN);
    shell_expecting(0, "ls -lR --full-time p | cmp - before");
    assert_string_equal(shell("grep -cx 0 log").out, "1\n");
    assert_string_equal(shell("sort log | uniq -d").out, "");
}

static void a_package_expects_what_its_folders_say(void **state) {
    (void)state;
    put_file("p/problem.yaml", "validator_flags: float_tolerance 0.01\n");
    put_file("p/.timelimit", "30\n");
    put_file("p/data/sample/1.in", "1\n");
    put_file("p/data/sample/1.ans", "1.001\n");
    put_file("p/data/secret/1.in", "2\n");
    put_file("p/data/secret/1.ans", "2\n");
    put_file("p/submissions/accepted/echo.c",
             "#include <stdio.h>\nint main(void) { putchar(getchar()); }\n");
    put_file("p/submissions/accepted/echo.hs", "main = interact id\n");
    put_file("p/submissions/wrong_answer/one.c",
             "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n");
    assert_string_equal(
        shell_expecting(0, RUN " >said 2>&1 && grep -c 'know its language' said").out, "1\n");
    assert_string_equal(statuses(), "echo.c,ok echo.hs,unsupported one.c,ok one.c,wrong ");
    assert_contains(shell("bakeoff stress p").out, "echo.hs cannot");
    assert_contains(shell_expecting(0, "bakeoff list p").err, "echo.hs cannot be run");
    shell_expecting(0, "cd p/submissions && cp accepted/echo.c wrong_answer/one.c");
    shell_expecting(1, RUN);
    assert_contains(shell_expecting(2, "rm p/submissions/*/*.c && " RUN).err,
                    "p has no solver that can be run; p/submissions/accepted/echo.hs");
}

static void a_solver_that_cannot_be_run_has_a_row_and_no_say(void **state) {
    (void)state;
    put_doubling();
    put_file("p/solvers/a/main.zig", "");
    shell_expecting(0, RUN);
    assert_string_equal(statuses(), "a,unsupported add.sh,ok times.sh,ok ");
    shell_expecting(
        0, "grep ',a,.*language' out/samples.csv && grep ',add.sh,.*baseline' out/results.csv");
    shell_expecting(0, "bakeoff stress p --count 2");
    assert_string_equal(shell_expecting(0, "echo 4 | bakeoff solve p").out, "8\n");
    assert_contains(shell_expecting(2, RUN " a").err, "a cannot be run: ");
    shell_expecting(0, RUN " --gate 100000");
    shell_expecting(2, "rm p/solvers/*.sh; " RUN);
}

static void a_lone_solvers_garbage_is_its_own(void **state) {
    (void)state;
    put_file("p/1.in", "1\n");
    put_file("p/solvers/a.sh", "echo junk\n");
    put_file("p/check.py", "import sys\nint(open(sys.argv[3]).read())\n");
    shell_expecting(1, RUN);
    assert_string_equal(statuses(), "a.sh,wrong ");
    put_file("p/check.py", "import sys\nprint('FAIL no integer', file=sys.stderr)\nexit(3)\n");
    shell_expecting(1, RUN);
    put_file("p/check.py", "import sys\nprint('points 40', file=sys.stderr)\nexit(7)\n");
    shell_expecting(0, RUN);
    assert_string_equal(statuses(), "a.sh,unchecked ");
    put_file("p/check.py", "misspelt()\n");
    shell_expecting(2, RUN);
    put_file("p/check.py", "int('x')\n");
    put_file("p/solvers/b.sh", "echo 1\n");
    shell_expecting(2, RUN);
}

static void generate_serves_stress_and_leaves_a_run_of_tests_alone(void **state) {
    (void)state;
    put_file("p/1.in", "1\n");
    put_file("p/generate.sh", "echo $(($2 + 1))\n");
    put_file("p/solvers/one.sh", "echo 1\n");
    put_file("p/solvers/same.sh", "cat\n");
    shell_expecting(0, RUN);
    shell_expecting(1, "bakeoff stress p --reference same.sh --count 5");
    put_file("p/generate.py", "");
    shell_expecting(0, RUN);
}

static void the_c_example_has_the_whole_command_line(void **state) {
    (void)state;
    assert_string_equal(shell_expecting(0, "sorts gen sorts --size 3 | tee list.in").out,
                        "family random size 3 seed 1 index 0\n");
    shell_expecting(0, "sorts solve sorts list.in --solver shell | sorts check sorts list.in -");
    shell_expecting(1, "echo '<00000000 00000000 00000000>' | sorts check sorts list.in -");
    shell_expecting(0, "sorts run --sizes 16 --budget 0.01 --out out --no-report");
    assert_string_equal(statuses(), "insertion,ok qsort,ok shell,ok ");
}

static void results_inside_the_folder_are_no_part_of_it(void **state) {
    (void)state;
    put_file("p/problem.yaml", "limits: {time_limit: 30}\n");
    put_file("p/data/secret/1.in", "1\n");
    put_file("p/data/secret/1.ans", "1\n");
    put_file("p/submissions/accepted/silent.c", "int main(void) {}\n");
    shell_expecting(0, "bakeoff list p > before");
    shell_expecting(1, "cd p/data/secret && bakeoff run ../.. --no-report");
    shell_expecting(1, "cd p/submissions && bakeoff run .. --no-report --out old");
    shell_expecting(0, "bakeoff list p 2>&1 | cmp - before");
    shell_expecting(1, RUN " --input p");
    assert_string_equal(shell("tail -n +2 out/results.csv | cut -d, -f2").out, "1.in\n");
}

static void a_submission_has_its_data_files_and_answers_on_stdout(void **state) {
    (void)state;
    put_file("p/problem.yaml",
             "problem_format_version: 2025-09\nlimits: {time_limit: 5, output: 1}\n");
    put_file("p/data/secret/1.in", "5\n");
    put_file("p/data/secret/1.ans", "15\n");
    put_file("p/include/default/shared.txt", "3\n");
    put_file("p/submissions/accepted/included.py",
             "print(int(input()) * int(open('shared.txt').read()))\n");
    put_file("p/submissions/accepted/own/tables/three.txt", "3\n");
    put_file("p/submissions/accepted/own/__main__.py",
             "print(int(input()) * int(open('tables/three.txt').read()))\n");
    put_file("p/submissions/accepted/notes.py",
             "print(7, file=open('output.txt', 'w'))\nprint(15)\n");
    put_file("p/submissions/accepted/noisy.py",
             "import sys\nprint(15)\nprint('-' * 2**21, file=sys.stderr)\n");
    shell_expecting(1, RUN);
    assert_string_equal(statuses(), "included.py,ok noisy.py,wrong notes.py,ok own,ok ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(a_submission_has_its_data_files_and_answers_on_stdout),
        folder_test(two_that_disagree_are_both_disputed),
        folder_test(a_majority_decides_and_a_declared_failure_is_accepted),
        folder_test(a_solver_that_is_named_alone_faces_the_folders_others),
        folder_test(a_failed_reference_leaves_the_others_unchecked),
        folder_test(the_answer_file_outranks_the_reference),
        folder_test(an_error_of_the_problem_is_blamed_on_no_solver),
        folder_test(one_output_is_checked_once_and_nothing_is_written),
        folder_test(a_package_expects_what_its_folders_say),
        folder_test(a_solver_that_cannot_be_run_has_a_row_and_no_say),
        folder_test(a_lone_solvers_garbage_is_its_own),
        folder_test(generate_serves_stress_and_leaves_a_run_of_tests_alone),
        folder_test(the_c_example_has_the_whole_command_line),
        folder_test(results_inside_the_folder_are_no_part_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
