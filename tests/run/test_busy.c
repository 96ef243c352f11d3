/* On a machine whose every core is taken. No other test runs meanwhile. */
#include "tests/run/results.h"

static void a_busy_machine_is_recorded(void **state) {
    (void)state;
    shell_expecting(
        0, "for i in $(seq $(nproc --all)); do (while :; do :; done) & load=\"$load $!\"; done; "
           "toy run sum honest --sizes 1" QUICKLY "; code=$?; kill $load; exit $code");
    shell_expecting(0, "grep -q 'the machine is busy' out/run.json");
}

static void waiting_for_a_core_does_not_fail_the_contest(void **state) {
    (void)state;
    put_file("p/problem.ini", "time_limit = 0.1\n");
    put_file("p/1.in", "1\n");
    put_file("p/1.ans", "1\n");
    put_file("spin.c",
             "#include <stdio.h>\n#include <time.h>\n"
             "int main(void) { while (clock() < CLOCKS_PER_SEC / 25) {} puts(\"1\"); }\n");
    shell_expecting(0, "bakeoff run p spin.c" QUICKLY);
    shell_expecting(0, "pin=\"taskset -c $(taskset -pc $$ | sed 's/.*[ ,-]//')\"; "
                       "for i in 1 2 3 4; do $pin sh -c 'while :; do :; done' & "
                       "load=\"$load $!\"; done; "
                       "$pin bakeoff run p spin.c" QUICKLY "; code=$?; kill $load; exit $code");
    assert_contains(shell("cat out/solvers.csv").out, ",passes,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_busy_machine_is_recorded),
        scratch_test(waiting_for_a_core_does_not_fail_the_contest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
