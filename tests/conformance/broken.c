/* Proves that each rule can fail, by breaking a toy problem in one way at a time. */
#include "tests/conformance/rules.h"
#include "tests/conformance/toy.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <unistd.h>

typedef enum flaw {
    NO_FLAW,
    TAKES_THE_FIRST,
    TAKES_THE_FIRST_WITHOUT_VECTORS,
    TAKES_THE_LAST_OF_EQUALS,
    INVALID_SOLUTION,
    CHANGES_INSTANCE,
    OVERRUNS_ANSWER,
    NEEDS_CLEAN_ANSWER,
    KEEPS_STATE,
    CRASHES,
    SOLVES_NOTHING,
    RUNS_OUT_OF_MEMORY,
    ENDLESS_STEPS,
    SHRINKS_TO_ITSELF,
    SHRINKS_TO_NONSENSE,
    MUTATION_GROWS,
    MUTATION_KEEPS_STATE,
} flaw;

static flaw current_flaw;
static uint8_t calls;

static bakeoff_outcome flawed_solve(bakeoff_task *task) {
    toy_digits *toy = task->instance;
    uint8_t *answer = task->answer;
    const uint8_t found = *answer;
    toy_solve(task);
    switch (current_flaw) {
    case TAKES_THE_FIRST:
    case TAKES_THE_FIRST_WITHOUT_VECTORS:
        if (current_flaw == TAKES_THE_FIRST || task->vectors == BAKEOFF_VECTORS_PORTABLE) {
            *answer = 0;
        }
        break;
    case TAKES_THE_LAST_OF_EQUALS:
        *answer = (uint8_t)((uint8_t *)memrchr(toy->digits, toy->digits[*answer], toy->count) -
                            toy->digits);
        break;
    case INVALID_SOLUTION:
        *answer = toy->count;
        break;
    case CHANGES_INSTANCE:
        toy->digits[0]++;
        break;
    case OVERRUNS_ANSWER:
        answer[1] = 0;
        break;
    case NEEDS_CLEAN_ANSWER:
        *answer |= found;
        break;
    case KEEPS_STATE:
        task->work = calls++;
        break;
    case CRASHES:
        _exit(EXIT_FAILURE);
    case SOLVES_NOTHING:
        return BAKEOFF_UNSUPPORTED;
    case RUNS_OUT_OF_MEMORY:
        return BAKEOFF_OUT_OF_MEMORY;
    default:
        break;
    }
    return BAKEOFF_SOLVED;
}

static const char *solver_fault(const bakeoff_problem *problem, flaw chosen) {
    static bakeoff_error why;
    current_flaw = chosen;
    const bakeoff_solver flawed = {.name = "flawed", .solve = flawed_solve};
    return solver_conforms(problem, &flawed, &why) ? "none" : why.message;
}

static int64_t place_as_merit(const void *instance, const void *answer) {
    (void)instance;
    return *(const uint8_t *)answer;
}

static void write_another_value(FILE *out, const void *instance, const void *answer, size_t index) {
    (void)instance;
    (void)answer;
    fprintf(out, "%zu\n", index);
}

static bool read_value(bakeoff_reader *reader, const void *instance, size_t index,
                       bakeoff_claim *claim) {
    (void)instance;
    (void)index;
    return bakeoff_read_integer(reader, "the digit", 0, 9, &claim->value);
}

static void each_flaw_of_a_solver_is_found(void **state) {
    (void)state;
    bakeoff_problem toy = toy_problem;
    assert_string_equal(solver_fault(&toy, NO_FLAW), "none");
    assert_contains(solver_fault(&toy, TAKES_THE_FIRST), "disagrees with the reference");
    assert_contains(solver_fault(&toy, TAKES_THE_FIRST_WITHOUT_VECTORS),
                    "portable vectors: it dis");
    assert_contains(solver_fault(&toy, INVALID_SOLUTION), "invalid: there is no place");
    assert_contains(solver_fault(&toy, CHANGES_INSTANCE), "changes the instance");
    assert_contains(solver_fault(&toy, OVERRUNS_ANSWER), "beyond the answer's room");
    assert_contains(solver_fault(&toy, NEEDS_CLEAN_ANSWER), "with a dirty answer buffer");
    assert_contains(solver_fault(&toy, KEEPS_STATE), "a second solve differs");
    assert_contains(solver_fault(&toy, CRASHES), "crashes");
    assert_contains(solver_fault(&toy, SOLVES_NOTHING), "solves only 0");
    assert_contains(solver_fault(&toy, RUNS_OUT_OF_MEMORY), "runs out of memory");

    assert_string_equal(solver_fault(&toy, TAKES_THE_LAST_OF_EQUALS), "none");
    toy.merit = place_as_merit;
    assert_contains(solver_fault(&toy, TAKES_THE_LAST_OF_EQUALS), "disagrees");

    toy.write_answer = write_another_value;
    toy.read_answer = read_value;
    assert_contains(solver_fault(&toy, NO_FLAW), "reads back as another value");
}

static bool flawed_shrink(const void *from, size_t step, bakeoff_instance *simpler) {
    const toy_digits *toy = from;
    if (toy->count == 1 || (step > 0 && current_flaw != ENDLESS_STEPS)) {
        return false;
    }
    toy_digits *shorter =
        toy_new(simpler, toy->count - (size_t)(current_flaw != SHRINKS_TO_ITSELF));
    shorter->digits[0] = current_flaw == SHRINKS_TO_NONSENSE ? 10 : 0;
    return true;
}

static bool flawed_mutate(const void *from, bakeoff_random *random, bakeoff_instance *neighbour) {
    const toy_digits *toy = from;
    toy_digits *other = toy_new(neighbour, toy->count + (size_t)(current_flaw == MUTATION_GROWS));
    other->digits[0] = current_flaw == MUTATION_KEEPS_STATE
                           ? calls++ % 10
                           : (uint8_t)bakeoff_random_below(random, 10);
    return true;
}

static const char *hook_fault(const bakeoff_problem *problem, flaw chosen) {
    static bakeoff_error why;
    current_flaw = chosen;
    return hooks_conform(problem, &why) ? "none" : why.message;
}

static void each_flaw_of_a_search_hook_is_found(void **state) {
    (void)state;
    bakeoff_problem toy = toy_problem;
    toy.shrink = flawed_shrink;
    toy.mutate = flawed_mutate;
    assert_string_equal(hook_fault(&toy, NO_FLAW), "none");
    assert_contains(hook_fault(&toy, ENDLESS_STEPS), "shrink never runs out");
    assert_contains(hook_fault(&toy, SHRINKS_TO_ITSELF), "shrink goes round in a circle");
    assert_contains(hook_fault(&toy, SHRINKS_TO_NONSENSE), "shrink: instance 1 does not read back");
    assert_contains(hook_fault(&toy, MUTATION_GROWS), "mutate: it changes the size");
    assert_contains(hook_fault(&toy, MUTATION_KEEPS_STATE), "mutate: it does not repeat");
}

static void write_one_zero(FILE *out, const void *instance) {
    (void)instance;
    fputs("1 0\n", out);
}

static void show_nothing(FILE *out, const void *instance, const void *answer) {
    (void)out;
    (void)instance;
    (void)answer;
}

static const char *choose_a_stranger(const void *instance) {
    (void)instance;
    return "stranger";
}

static void each_flaw_of_another_hook_is_found(void **state) {
    (void)state;
    bakeoff_problem toy = toy_problem;
    toy.draw = show_nothing;
    assert_contains(hook_fault(&toy, NO_FLAW), "draw prints no whole SVG");
    toy.explain = show_nothing;
    assert_contains(hook_fault(&toy, NO_FLAW), "explain prints no line");
    toy.choose_solver = choose_a_stranger;
    assert_contains(hook_fault(&toy, NO_FLAW), "no solver 'stranger'");
    toy.write = write_one_zero;
    assert_contains(hook_fault(&toy, NO_FLAW), "read back");
}

static bool generate_with_state(const bakeoff_request *request, bakeoff_instance *instance,
                                bakeoff_error *error) {
    (void)error;
    toy_new(instance, (size_t)request->size)->digits[0] = calls++ % 10;
    return true;
}

static bool allows_nothing(const void *instance) {
    (void)instance;
    return false;
}

static void each_flaw_of_a_family_is_found(void **state) {
    (void)state;
    bakeoff_family family = toy_family;
    bakeoff_problem toy = toy_problem;
    toy.families = (const bakeoff_family *const[]){&family, NULL};
    toy.contest.allows = allows_nothing;
    assert_string_equal(hook_fault(&toy, NO_FLAW), "none");
    family.contest_sizes = (bakeoff_range){.low = 2, .high = 3};
    assert_contains(hook_fault(&toy, NO_FLAW),
                    "random 2: an instance of a contest size is illegal");
    family.generate = generate_with_state;
    assert_contains(hook_fault(&toy, NO_FLAW), "generating does not repeat");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_flaw_of_a_solver_is_found),
        cmocka_unit_test(each_flaw_of_a_search_hook_is_found),
        cmocka_unit_test(each_flaw_of_another_hook_is_found),
        cmocka_unit_test(each_flaw_of_a_family_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
