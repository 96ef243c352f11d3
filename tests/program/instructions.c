/* Counting a program's instructions. */
#include "bench/measure/counter.h"
#include "bench/process/callgrind.h"
#include "tests/program/trying.h"
#include "tests/support/command.h"

#include <errno.h>
#include <linux/perf_event.h>
#include <math.h>

/* Does one unit of work and then the step that its argument starts with, for each of its letters.
 */
static const char stepper[] =
    "#include <spawn.h>\n#include <sys/wait.h>\n#include <unistd.h>\n"
    "int main(int count, char **words) {\n"
    "    for (char *step = words[1];; step++) {\n"
    "        for (volatile int i = 0; i < 1000000; i++) {}\n"
    "        char *rest[] = {words[0], step + 1, 0};\n"
    "        pid_t child;\n"
    "        if (*step == 'e') execv(words[0], rest);\n"
    "        if (*step == 'f' && fork() == 0) continue;\n"
    "        if (*step == 'v' && vfork() == 0) execv(words[0], rest);\n"
    "        if (*step == 's') posix_spawn(&child, words[0], 0, 0, rest, 0);\n"
    "        return wait(0), 0;\n"
    "    }\n"
    "}\n";

static double count_steps(const program *started, const char *steps) {
    g_autoptr(GPtrArray) arguments = strings_new();
    strings_add(arguments, steps);
    launch request = usual_launch(started);
    callgrind profiler;
    assert_true(callgrind_start(&profiler, request.limits.stack_bytes, NULL, &(bakeoff_error){0}));
    request.wrapper = profiler.wrapper;
    request.arguments = arguments;
    launched(request, STATUS_OK);
    return callgrind_finish(&profiler);
}

static void callgrind_counts_once_across_forks_and_execs(void **state) {
    (void)state;
    need_command("valgrind");
    const program *started = built_from("stepper.c", stepper);
    const double unit = count_steps(started, "");
    static const char *const chains[] = {"f", "ee", "vs", "efe"};
    for (size_t i = 0; i < G_N_ELEMENTS(chains); i++) {
        const double units = count_steps(started, chains[i]) / unit;
        assert_true(fabs(units - (double)strlen(chains[i]) - 1) < 0.1);
    }
}

static void each_kind_of_core_gets_an_event(void **state) {
    uint64_t configs[MOST_CORE_KINDS];
    put_file("sys/bus/event_source/devices/uncore/type", "20\n");
    put_file("sys/bus/event_source/devices/cpu_core/type", "4\n");
    put_file("sys/bus/event_source/devices/cpu_core/cpus", "0-7\n");
    assert_int_equal(counter_configs(*state, configs), 1);
    assert_int_equal(configs[0], 1);
    put_file("sys/bus/event_source/devices/cpu_atom/type", "10\n");
    put_file("sys/bus/event_source/devices/cpu_atom/cpus", "8-15\n");
    assert_int_equal(counter_configs(*state, configs), 2);
    assert_int_equal(MIN(configs[0], configs[1]), 0x400000001);
    assert_int_equal(MAX(configs[0], configs[1]), 0xa00000001);
}

/* Page faults stand in for instructions, which most virtual machines do not count. */
static double faults_of(const char *command) {
    const uint64_t faults = PERF_COUNT_SW_PAGE_FAULTS;
    counter events = counter_open_events(COUNT_FROM_EXEC, PERF_TYPE_SOFTWARE, &faults, 1);
    if (events.failure == EACCES || events.failure == EPERM || events.failure == ENOSYS) {
        skip();
    }
    assert_true(isnan(counter_read(&events)));
    shell_expecting(0, "%s", command);
    const double count = counter_read(&events);
    counter_close(&events);
    return count;
}

static void a_counter_covers_the_program_that_starts_and_its_children(void **state) {
    (void)state;
    const double once = faults_of("cat /dev/null; true");
    assert_true(once > 0 && faults_of("for i in $(seq 40); do cat /dev/null; done") > 10 * once);
}

static void a_count_must_cover_all_the_time(void **state) {
    (void)state;
    const event_reading readings[] = {{70, 9000, 6000}, {30, 9000, 3000}};
    assert_true(counter_total(readings, 2) == 100);
    assert_true(isnan(counter_total(readings, 1)));
    assert_true(isnan(counter_total(&(event_reading){0, 9000, 9000}, 1)));
}

static void the_kernels_setting_is_named_where_it_is_the_obstacle(void **state) {
    put_file("proc/sys/kernel/perf_event_paranoid", "3\n");
    assert_contains(counter_explain(*state, EACCES), "perf_event_paranoid is 3");
    assert_null(strstr(counter_explain(*state, ENOENT), "paranoid"));
    put_file("proc/sys/kernel/perf_event_paranoid", "2\n");
    assert_null(strstr(counter_explain(*state, EPERM), "paranoid"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        program_test(callgrind_counts_once_across_forks_and_execs),
        scratch_test(each_kind_of_core_gets_an_event),
        scratch_test(a_counter_covers_the_program_that_starts_and_its_children),
        scratch_test(a_count_must_cover_all_the_time),
        scratch_test(the_kernels_setting_is_named_where_it_is_the_obstacle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
