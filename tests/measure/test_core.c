#include "bench/measure/core.h"
#include "tests/support/test.h"

static void a_process_visits_each_allowed_core_and_regains_all(void **state) {
    (void)state;
    cpu_set_t before;
    assert_int_equal(sched_getaffinity(0, sizeof before, &before), 0);
    for (int core = ANY_CORE; core < CPU_SETSIZE; core++) {
        const core_binding binding = core_bind(core);
        assert_int_equal(binding.is_bound, core != ANY_CORE && CPU_ISSET((size_t)core, &before));
        assert_true(!binding.is_bound || sched_getcpu() == core);
        core_unbind(&binding);
        cpu_set_t after;
        assert_int_equal(sched_getaffinity(0, sizeof after, &after), 0);
        assert_true(CPU_EQUAL(&before, &after));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_process_visits_each_allowed_core_and_regains_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
