/* bakeoff_main with a user's problem, which may leave out most members, or get them wrong. */
#include "bench/process/words.h"
#include "tests/conformance/toy.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <locale.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the call prints on both streams. It lasts until the next call. */
static const char *call(const bakeoff_problem *problem, int code, const char *line) {
    static char *printed;
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        g_autoptr(GPtrArray) words = strings_new();
        bakeoff_error error;
        strings_add(words, "mine");
        words_split(line, words, &error);
        dup2(fileno(freopen("printed", "w", stdout)), STDERR_FILENO);
        _exit(bakeoff_main((int)words->len, (char **)words->pdata,
                           (const bakeoff_problem *const[]){problem, NULL}));
    }
    int wait_status = 0;
    assert_int_equal(waitpid(child, &wait_status, 0), child);
    g_clear_pointer(&printed, free);
    printed = file_text("printed");
    if (!WIFEXITED(wait_status) || WEXITSTATUS(wait_status) != code) {
        fail_msg("`%s` did not exit with %d:\n%s", line, code, printed);
    }
    return printed;
}

#define SOLVERS(...) ((const bakeoff_solver *const[]){__VA_ARGS__, NULL})

static void a_faulty_description_is_named(void **state) {
    (void)state;
    bakeoff_family family = toy_family;
    bakeoff_problem toy = toy_problem;
    toy.families = (const bakeoff_family *const[]){&family, NULL};
    toy.contest.seconds = -1;
    assert_contains(call(&toy, 2, "list"), "the problem toy: the limits of `contest`");
    family.sweep = "2..10";
    assert_contains(call(&toy, 2, "list"), "the family random: `sweep`: ");
    family.generate = NULL;
    assert_contains(call(&toy, 2, "list"), "the family random: `generate` is required");
    toy.write = NULL;
    assert_contains(call(&toy, 2, "list"), "the problem toy: `read` needs `write`");
    toy.reference = "best";
    assert_contains(call(&toy, 2, "list"),
                    "`reference` is 'best', which is not one of its solvers");
    toy.solvers = SOLVERS(&toy_solver, &toy_solver);
    assert_contains(call(&toy, 2, "list"), "a second solver has the name 'scan'");
    toy.solvers = SOLVERS(&(bakeoff_solver){.name = "idle"});
    assert_contains(call(&toy, 2, "list"), "the solver idle: `solve` is required");
    toy.name = "";
    assert_contains(call(&toy, 2, "list"), "problem 1 has no `name`");
}

static void missing_hooks_get_defaults_or_a_message(void **state) {
    (void)state;
    put_file("in", "My digits\n3 1 7 2\n1,4\n");
    put_file("out", "7\n4\n");
    bakeoff_problem toy = toy_problem;
    assert_contains(call(&toy, 0, "gen --help"), "Usage: mine gen");
    assert_contains(call(&toy, 0, "gen toy"), "6 ");
    assert_contains(call(&toy, 0, "solve toy in"), "7\n4\n");
    assert_contains(call(&toy, 0, "check toy in out"), "right: 2 answers");
    assert_contains(call(&toy, 2, "solve toy in --explain"), "no `explain` hook");
    assert_contains(call(&toy, 2, "draw toy in"), "`draw` hook");
    toy.families = NULL;
    assert_contains(call(&toy, 2, "gen toy"), "no generator");
    toy.solvers = SOLVERS(&toy_solver, &(bakeoff_solver){.name = "peer", .module = "absent"});
    assert_contains(call(&toy, 0, "list"), "not built");
}

static bakeoff_outcome give_up(bakeoff_task *task) {
    (void)task;
    return BAKEOFF_UNSUPPORTED;
}

static bakeoff_outcome take_the_first(bakeoff_task *task) {
    *(uint8_t *)task->answer = 0;
    return BAKEOFF_SOLVED;
}

static bakeoff_outcome point_nowhere(bakeoff_task *task) {
    *(uint8_t *)task->answer = UINT8_MAX;
    return BAKEOFF_SOLVED;
}

static void without_a_reference_the_majority_decides(void **state) {
    (void)state;
    put_file("in", "3 1 7 2\n");
    put_file("out", "7\n");
    const bakeoff_solver idle = {.name = "idle", .solve = give_up};
    const bakeoff_solver first = {.name = "first", .solve = take_the_first};
    const bakeoff_solver twin = {.name = "twin", .solve = toy_solve};
    bakeoff_problem toy = toy_problem;
    toy.reference = NULL;
    toy.solvers = SOLVERS(&idle, &toy_solver, &first);
    assert_string_equal(call(&toy, 0, "solve toy in"), "7\n");
    assert_contains(call(&toy, 1, "check toy in out"), "instance 1 is disputed");
    call(&toy, 0, "check toy in out --reference scan");
    toy.solvers = SOLVERS(&first, &toy_solver, &twin);
    call(&toy, 0, "check toy in out");
}

static void an_invalid_solution_is_never_printed(void **state) {
    (void)state;
    put_file("in", "3 1 7 2\n");
    bakeoff_problem toy = toy_problem;
    toy.solvers = SOLVERS(&toy_solver, &(bakeoff_solver){.name = "lost", .solve = point_nowhere});
    assert_string_equal(call(&toy, 1, "solve toy in --solver lost"),
                        "bakeoff: in:1: instance 1, which ends here, got a wrong solution from "
                        "lost: there is no place 255\n");
}

static bakeoff_outcome clear_digits(bakeoff_task *task) {
    toy_digits *toy = task->answer;
    memset(toy->digits, 0, toy->count);
    return BAKEOFF_SOLVED;
}

static bool is_cleared(const void *instance, const void *answer, int64_t *value,
                       bakeoff_error *why) {
    (void)instance;
    *value = 0;
    return ((const toy_digits *)answer)->digits[0] == 0 || bakeoff_fail(why, "it is not cleared");
}

static void an_answer_in_place_reads_like_an_instance(void **state) {
    (void)state;
    bakeoff_problem toy = toy_problem;
    toy.solvers = SOLVERS(&(bakeoff_solver){.name = "scan", .solve = clear_digits});
    toy.answer_bytes = NULL;
    toy.check = is_cleared;
    put_file("in", "2 5 6\n");
    put_file("right", "2 0 0\n");
    put_file("short", "1 0\n");
    assert_string_equal(call(&toy, 0, "solve toy in"), "2 0 0\n");
    call(&toy, 0, "check toy in right");
    assert_contains(call(&toy, 1, "check toy in in"), "it is not cleared");
    assert_contains(call(&toy, 1, "check toy in short"), "size is not the input's");
}

static bool read_nothing(bakeoff_reader *reader, bakeoff_instance *instance) {
    (void)reader;
    toy_new(instance, 1);
    return true;
}

static void a_read_hook_cannot_loop_for_ever(void **state) {
    (void)state;
    bakeoff_problem toy = toy_problem;
    toy.read = read_nothing;
    put_file("in", "1 5\n");
    assert_contains(call(&toy, 2, "solve toy in"), "returned true, but read nothing");
}

static bool generate_badly(const bakeoff_request *request, bakeoff_instance *made,
                           bakeoff_error *error) {
    (void)made;
    (void)error;
    if (request->size == 3) {
        abort();
    }
    return true;
}

static bool read_and_abort(bakeoff_reader *reader, bakeoff_instance *instance) {
    (void)reader;
    (void)instance;
    abort();
}

static void a_hook_that_crashes_is_named(void **state) {
    (void)state;
    bakeoff_family family = toy_family;
    family.generate = generate_badly;
    bakeoff_problem toy = toy_problem;
    toy.families = (const bakeoff_family *const[]){&family, NULL};
    assert_contains(call(&toy, 2, "gen toy --size 2"), "returned true, but made no instance");
    assert_contains(call(&toy, 2, "run toy --sizes 3"),
                    "the `generate` hook of random crashed with SIGABRT");
    toy.read = read_and_abort;
    put_file("in", "1 5\n");
    assert_contains(call(&toy, 2, "solve toy in"), "the `read` hook of toy crashed with SIGABRT");
}

static void a_callers_decimal_comma_stays_outside(void **state) {
    (void)state;
    if (shell("localedef -i de_DE -f ISO-8859-1 ./comma").code != 0) {
        skip();
    }
    char *here = getcwd(NULL, 0);
    setenv("LOCPATH", here, 1);
    free(here);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    bakeoff_problem toy = toy_problem;
    toy.contest.seconds = 1.5;
    assert_contains(call(&toy, 0, "list"), "limits: 1.5 s");
    assert_int_equal(bakeoff_main(2, (char *[]){(char[]){"mine"}, (char[]){"--version"}}, NULL), 0);
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_NUMERIC, "C");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_faulty_description_is_named),
        scratch_test(missing_hooks_get_defaults_or_a_message),
        scratch_test(without_a_reference_the_majority_decides),
        scratch_test(an_invalid_solution_is_never_printed),
        scratch_test(an_answer_in_place_reads_like_an_instance),
        scratch_test(a_read_hook_cannot_loop_for_ever),
        scratch_test(a_hook_that_crashes_is_named),
        scratch_test(a_callers_decimal_comma_stays_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
