/* Limits, and the figures that a run reports. */
#include "bench/base/alloc.h"
#include "bench/base/units.h"
#include "bench/measure/counter.h"
#include "tests/program/trying.h"
#include "tests/support/command.h"

#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Takes the megabytes to touch, the children that do so, and whether to stay. */
static const char toucher[] =
    "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n#include <sys/wait.h>\n"
    "char *volatile block;\n"
    "int main(int count, char **words) {\n"
    "    size_t bytes = (size_t)atoi(words[1]) << 20;\n"
    "    int shares = words[3][0] == 's';\n"
    "    if (shares) memset(block = malloc(bytes), 1, bytes);\n"
    "    for (int i = atoi(words[2]); i > 0 && fork() != 0; i--) {}\n"
    "    if (!shares) memset(block = malloc(bytes), 1, bytes);\n"
    "    if (words[3][0] == 'w') pause();\n"
    "    if (shares) usleep(100000);\n"
    "    while (wait(0) > 0) {}\n"
    "}\n";

static launch toucher_launch(const char *arguments, double megabytes) {
    put_file("toucher.c", toucher);
    shell_expecting(0, "test -e toucher || cc -O1 toucher.c -o toucher");
    char *command = g_strdup_printf("cmd:./toucher %s", arguments);
    launch request = usual_launch(built(command, NULL));
    request.limits.memory_bytes = megabytes * MEGABYTE;
    free(command);
    return request;
}

static launch hurried(const char *command) {
    launch request = usual_launch(built(command, NULL));
    request.limits.seconds = 0.1;
    return request;
}

static void a_busy_loop_times_out(void **state) {
    (void)state;
    const launch_result *result =
        launched(hurried("cmd:sh -c 'while :; do :; done'"), STATUS_TIMEOUT);
    assert_contains(result->detail, "--time-limit");
    assert_int_equal(result->exit_code, -1);
    assert_true(result->cpu_ns > 0);
}

static void a_blocked_program_times_out(void **state) {
    (void)state;
    const launch_result *result = launched(hurried("cmd:sleep 1000"), STATUS_TIMEOUT);
    assert_true(result->wall_ns >= 1e8);
    assert_contains(result->detail, "asleep or blocked");
    launched(hurried("cmd:sh -c 'while sleep 0.03; do :; done'"), STATUS_TIMEOUT);
    launched(hurried("cmd:sh -c 'kill -STOP $$'"), STATUS_TIMEOUT);
}

/* A thread of low priority shares one core with a busy process. */
static void waiting_for_a_core_is_no_timeout(void **state) {
    (void)state;
    launch request = usual_launch(built_from(
        "patient.c", "#include <pthread.h>\n#include <time.h>\n#include <unistd.h>\n"
                     "void *work(void *unused) { while (clock() < CLOCKS_PER_SEC / 20) {} }\n"
                     "int main(void) { pthread_t other; nice(12);\n"
                     "    pthread_create(&other, 0, work, 0); pthread_join(other, 0); }\n"));
    request.limits.seconds = 0.1;
    g_autoptr(GPtrArray) wrapper = strings_new();
    need_command("taskset");
    g_autofree char *core = g_strdup_printf("%d", sched_getcpu());
    strings_add_each(wrapper, "taskset", "-c", core, NULL);
    request.wrapper = wrapper;
    const pid_t rival = fork();
    if (rival == 0) {
        alarm(20);
        execlp("taskset", "taskset", "-c", core, "sh", "-c", "while :; do :; done", (char *)NULL);
        _exit(1);
    }
    const launch_result *result = launched(request, STATUS_OK);
    kill(rival, SIGKILL);
    waitpid(rival, NULL, 0);
    assert_true(result->cpu_ns >= 5e7 && result->cpu_ns <= 1e8);
}

/* The first run leaves a mark, stops the process that `victim` names, and prints "first". */
static const char *output_after_stop(const char *home, const char *victim, const char *then) {
    g_autofree char *command = g_strdup_printf(
        "cmd:sh -c 'mkdir \"$0\" || exec echo again; (sleep 0.05; %s) & kill -STOP %s; wait; echo "
        "first' '%s/mark'",
        then, victim, home);
    shell_expecting(0, "rm -rf mark");
    launch request = usual_launch(built(command, NULL));
    request.limits.seconds = 0.5;
    return launched(request, STATUS_OK)->output.bytes;
}

static void a_paused_run_is_repeated(void **state) {
    assert_string_equal(output_after_stop(*state, "$PPID", "kill -CONT $PPID"), "again\n");
    assert_string_equal(output_after_stop(*state, "$$", "kill -CONT $$"), "again\n");
    assert_string_equal(output_after_stop(*state, "$$", "true"), "again\n");
}

static void wall_time_covers_sleep_and_cpu_time_does_not(void **state) {
    (void)state;
    const launch_result *result = launched(usual_launch(built("cmd:sleep 0.2", NULL)), STATUS_OK);
    assert_true(result->wall_ns >= 2e8);
    assert_true(result->cpu_ns < 1e8);
}

static void memory_is_limited_however_briefly_it_is_held(void **state) {
    (void)state;
    assert_contains(launched(toucher_launch("64 0 wait", 32), STATUS_MEMORY)->detail,
                    "--memory-limit");
    launched(toucher_launch("4 0 leave", 3), STATUS_MEMORY);
    launched(toucher_launch("16 0 leave", 32), STATUS_OK);
}

static void the_memory_of_children_adds_up(void **state) {
    (void)state;
    assert_true(launched(toucher_launch("12 3 wait", 32), STATUS_MEMORY)->rss_bytes >
                32 * MEGABYTE);
}

static void pages_that_children_share_count_once(void **state) {
    (void)state;
    launched(toucher_launch("12 3 share", 32), STATUS_OK);
}

static void peak_memory_is_the_programs_own(void **state) {
    (void)state;
    const size_t ballast_bytes = (size_t)100 << 20;
    char *volatile ballast = memset(allocate(ballast_bytes, 1), 1, ballast_bytes);
    const double large = launched(toucher_launch("40 0 leave", 256), STATUS_OK)->rss_bytes;
    const double small = launched(toucher_launch("0 0 leave", 256), STATUS_OK)->rss_bytes;
    free(ballast);
    assert_true(small > 0 && small < 3 * MEGABYTE);
    assert_true(fabs(large - small - 40 * MEGABYTE) < 2 * MEGABYTE);
}

static void the_stack_is_as_large_as_asked(void **state) {
    (void)state;
    launch request = usual_launch(
        built_from("deep.c", "int down(int n) { volatile char pad[1000]; pad[n % 999] = 0;\n"
                             "    return n ? down(n - 1) + pad[n % 999] : 0; }\n"
                             "int main(void) { return down(30000); }\n"));
    launched(request, STATUS_OK);
    request.limits.stack_bytes = MEGABYTE;
    const launch_result *result = launched(request, STATUS_CRASH);
    assert_int_equal(result->signal, SIGSEGV);
    assert_contains(result->detail, "--stack-limit");
}

static void output_is_limited(void **state) {
    (void)state;
    static const char *const floods[] = {
        "cmd:yes", "cmd:sh -c 'trap \"\" XFSZ; while :; do echo y; done'",
        "cmd:head -c 1001 /dev/zero", "cmd:sh -c 'head -c 1001 /dev/zero >output.txt'"};
    for (size_t i = 0; i < G_N_ELEMENTS(floods); i++) {
        launch request = usual_launch(built(floods[i], NULL));
        request.limits.output_bytes = 1000;
        launched(request, STATUS_WRONG);
    }
    launch request = usual_launch(built("cmd:head -c 1000 /dev/zero", NULL));
    request.limits.output_bytes = 1000;
    assert_int_equal(launched(request, STATUS_OK)->output.length, 1000);
}

static void a_scratch_file_is_no_output(void **state) {
    (void)state;
    assert_string_equal(output_of(built("cmd:sh -c 'truncate -s 500M scratch && cat'", NULL)),
                        "1 2\n");
    assert_contains(
        launched(usual_launch(
                     built("cmd:dd if=/dev/zero of=big bs=1 count=1 seek=3G conv=notrunc", NULL)),
                 STATUS_CRASH)
            ->detail,
        "wrote a file of more than 2");
}

static void stderr_counts_only_where_the_problem_says_so(void **state) {
    (void)state;
    launch request =
        usual_launch(built("cmd:sh -c 'head -c 600 /dev/zero; head -c 600 /dev/zero >&2'", NULL));
    request.limits.output_bytes = 1000;
    launched(request, STATUS_OK);
    request.streams_only = true;
    assert_contains(launched(request, STATUS_WRONG)->detail, "stderr included (--output-limit)");
    request.limits.output_bytes = 1200;
    launched(request, STATUS_OK);
}

static void a_failure_is_told_with_its_last_words(void **state) {
    (void)state;
    const program *failing =
        built("cmd:sh -c 'echo first >&2; echo last words >&2; exit 42'", NULL);
    const launch_result *result = launched(usual_launch(failing), STATUS_CRASH);
    assert_int_equal(result->exit_code, 42);
    assert_string_equal(result->detail, "exited with code 42: last words");
}

static void instructions_have_a_count_only_where_the_processor_has_a_counter(void **state) {
    (void)state;
    launch request = usual_launch(built("cmd:true", NULL));
    assert_true(isnan(launched(request, STATUS_OK)->instructions));
    request.count_instructions = true;
    const double count = launched(request, STATUS_OK)->instructions;
    assert_true(counter_exists() ? count > 1e3 && count < 1e8 : isnan(count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        program_test(a_busy_loop_times_out),
        program_test(a_blocked_program_times_out),
        program_test(waiting_for_a_core_is_no_timeout),
        program_test(a_paused_run_is_repeated),
        program_test(a_scratch_file_is_no_output),
        program_test(stderr_counts_only_where_the_problem_says_so),
        program_test(wall_time_covers_sleep_and_cpu_time_does_not),
        program_test(memory_is_limited_however_briefly_it_is_held),
        program_test(the_memory_of_children_adds_up),
        program_test(pages_that_children_share_count_once),
        program_test(peak_memory_is_the_programs_own),
        program_test(the_stack_is_as_large_as_asked),
        program_test(output_is_limited),
        program_test(a_failure_is_told_with_its_last_words),
        program_test(instructions_have_a_count_only_where_the_processor_has_a_counter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
