/* init, list, gen, solve and check on folders, as a user calls them. */
#include "bench/base/files.h"
#include "tests/formats/folders.h"
#include "tests/support/command.h"

static void init_writes_a_folder_that_works(void **state) {
    (void)state;
    assert_contains(shell_expecting(0, "bakeoff init 'my 두부'").err, "bakeoff run 'my 두부'");
    assert_contains(shell_expecting(0, "bakeoff list my*").out, "quadratic.c");
    assert_string_equal(shell_expecting(0, "bakeoff solve my* my*/tests/sample.in").out, "6\n");
    shell_expecting(0, "bakeoff gen my* --size 50 > a.in && "
                       "bakeoff solve my* a.in --solver quadratic | bakeoff check my* a.in -");
}

static void init_overwrites_nothing(void **state) {
    (void)state;
    put_file("p/gen.py", "mine");
    assert_contains(shell_expecting(2, "bakeoff init p").err, "p holds gen.py already");
    assert_string_equal(shell("ls p; cat p/gen.py").out, "gen.py\nmine");
    shell_expecting(2, "bakeoff init p/gen.py");
    shell_expecting(2, "bakeoff init ''");
}

static void solve_tells_whose_fault_a_failure_is(void **state) {
    (void)state;
    put_file("p/solvers/crash.sh", "echo oops >&2; exit 7\n");
    put_file("p/solvers/echo.sh", "cat\n");
    put_file("p/solvers/hang.sh", "sleep 60\n");
    put_file("p/solvers/typo.c", "int main(void) { return missing; }\n");
    put_file("p/problem.ini", "expect.crash = crash\n");
    assert_string_equal(shell_expecting(0, "echo hello | bakeoff solve p").out, "hello\n");
    assert_contains(shell_expecting(1, "bakeoff solve p --solver crash").err, "oops");
    assert_contains(shell_expecting(1, "bakeoff solve p --solver typo").err, "compile");
    assert_contains(shell_expecting(2, "bakeoff solve p --solver hang --time-limit 0.1").err,
                    "timeout");
    assert_contains(shell_expecting(2, "bakeoff solve p --solver other").err, "echo.sh");
    shell_expecting(2, "bakeoff solve p --explain");
}

static void solve_runs_a_program_on_a_built_in_problem(void **state) {
    (void)state;
    put_file("two.in", "2\nAA\nAA\n2\nFF\nFF\n");
    assert_string_equal(shell_expecting(0, "bakeoff solve tofu two.in --solver 'cmd:wc -l'").out,
                        "3\n3\n");
}

static void check_takes_the_answer_file_then_the_reference_then_the_majority(void **state) {
    (void)state;
    put_file("p/solvers/a.sh", "echo 1\n");
    put_file("p/solvers/b.sh", "echo 2\n");
    put_file("x.in", "0\n");
    assert_contains(shell_expecting(2, "echo 1 | bakeoff check p x.in -").err, "disputed");
    put_file("p/solvers/c.sh", "echo 2\n");
    assert_contains(shell_expecting(1, "echo 1 | bakeoff check p x.in -").out, "expected '2'");
    put_file("p/problem.ini", "reference = a\n");
    shell_expecting(0, "echo 1 | bakeoff check p x.in -");
    put_file("x.out", "3\n");
    shell_expecting(0, "echo 3 | bakeoff check p x.in -");
    /* A file is never its own expected answer. */
    shell_expecting(1, "bakeoff check p x.in ./x.out");
}

static void check_reads_an_output_however_it_was_saved(void **state) {
    (void)state;
    put_file("p/1.in", "0\n");
    put_file("p/1.ans", "1 2\n");
    shell_expecting(0, "printf '\\377\\3761\\0 \\0002\\0' | bakeoff check p p/1.in -");
    shell_expecting(0, "printf '1\\302\\2402\\r\\n' | bakeoff check p p/1.in -");
    shell_expecting(1, "printf '1\\302\\2403\\r\\n' | bakeoff check p p/1.in -");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(init_writes_a_folder_that_works),
        folder_test(init_overwrites_nothing),
        folder_test(solve_tells_whose_fault_a_failure_is),
        folder_test(solve_runs_a_program_on_a_built_in_problem),
        folder_test(check_takes_the_answer_file_then_the_reference_then_the_majority),
        folder_test(check_reads_an_output_however_it_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
