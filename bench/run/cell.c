#include "bench/run/cell.h"

#include "bench/base/alloc.h"
#include "bench/base/clock.h"
#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/interrupt.h"
#include "bench/base/units.h"
#include "bench/exec/costs.h"
#include "bench/exec/function_worker.h"
#include "bench/plan/families.h"
#include "bench/problem/packed_instance.h"
#include "bench/search/limits.h"
#include "bench/text/bounds.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    /* So many that the branch predictor cannot learn them, and that a rare slow one turns up. */
    POOL_INSTANCES = 2048,
    TOOL_POOL_INSTANCES = 64, /* for functions, where each instance costs a run of a tool */
    POOL_BYTES = 64 << 20,
    PROBES = 5, /* large instances make do with fewer */
};

/* A cell that may end early is first planned for this share of its time. */
#define FIRST_SHARE 0.25

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

static bool make_next(cell *self, bakeoff_error *error) {
    const bakeoff_problem *problem = self->context->problem->hooks;
    bakeoff_instance *instance = &self->instances[self->made];
    instance_key key = {.family = self->source->family,
                        .size = self->record.size,
                        .seed = self->run->seed,
                        .index = self->next_index};
    if (!family_draw(self->context->problem, self->source->only_valid, &key, instance, error)) {
        return false;
    }
    self->next_index = key.index + 1;
    self->record.in_contest &= problem_allows(problem, instance);
    self->made++;
    return true;
}

bool cell_make_instances(cell *self, size_t count, bakeoff_error *error) {
    while (self->made < count) {
        if (interrupt_pending()) {
            return fail_interrupted(error);
        }
        cell_generate_ahead(self, count);
        const int64_t started_ns = clock_now_ns();
        if (!make_next(self, error)) {
            return false;
        }
        cell_note_generating(self, (double)(clock_now_ns() - started_ns));
    }
    return true;
}

static bool open_family_pool(cell *self, const sweep_record *sweep, bakeoff_error *error) {
    const bakeoff_family *family = self->source->family;
    const int64_t size = self->record.size;
    const size_t asked = self->is_single ? 1 : self->config->instances.count;
    const struct problem *problem = self->context->problem;
    const size_t usual = problem->runs_tools && problem_has_functions(problem) ? TOOL_POOL_INSTANCES
                                                                               : POOL_INSTANCES;
    size_t pool = asked > 0 ? asked : usual;
    const size_t own_cap = family->pool_size != NULL ? CALL_HOOK(family, pool_size, size) : 0;
    pool = own_cap > 0 ? smaller(pool, own_cap) : pool;

    self->instances = allocate(pool, sizeof *self->instances);
    self->expected = allocate(pool, sizeof *self->expected);
    self->record.in_contest = self->problem->contest == NULL ||
                              (size >= family->contest_sizes.low && size <= sweep->contest_size);
    if (!cell_make_instances(self, 1, error)) {
        return false;
    }
    const size_t bytes = instance_memory_bytes(self->context->problem->hooks, self->instances) + 1;
    const size_t affordable = MAX(1, attempt_costs_of(self->context)->held_bytes / bytes);
    self->probes = smaller(smaller(PROBES, affordable), pool);
    self->record.pool = smaller(pool, POOL_BYTES / bytes);
    self->record.pool = self->record.pool > self->probes ? self->record.pool : self->probes;
    self->owed = asked > 0 ? pool : self->probes;
    self->record.pool = MAX(self->record.pool, self->owed);
    const size_t fitting = MOST_INSTANCE_BYTES / bytes;
    if (asked > 1 && pool > fitting) {
        return bakeoff_fail(error,
                            "--count %zu: so many instances of size %" PRId64
                            " exceed the limit of %s; at most %zu fit",
                            asked, size, format_bytes(MOST_INSTANCE_BYTES).text, fitting);
    }
    return cell_make_instances(self, self->probes, error);
}

/* A file's instances need not be alike, so every one of them is solved and probed. */
static void open_file_pool(cell *self) {
    const test_file *file = &self->source->file;
    self->context->input_name = path_name(file->path);
    self->instances = file->instances.items + self->next_index;
    self->expected = file->expected + self->next_index;
    self->made = self->owed = self->probes = self->record.pool =
        self->is_single ? 1 : file->instances.count;
    self->record.in_contest = true;
    for (size_t i = 0; i < self->made; i++) {
        self->record.in_contest &=
            problem_allows(self->context->problem->hooks, &self->instances[i]);
    }
}

bool cell_open(cell *self, const sweep_record *sweep, int64_t size, bakeoff_error *error) {
    const run_context *context = self->context;
    self->record = (cell_record){.problem = g_strdup(self->problem->name),
                                 .family = g_strdup(sweep->family),
                                 .size = size,
                                 .as_processes = context->as_processes,
                                 .from_file = sweep->from_file,
                                 .is_sequential = !self->allowed.is_spent};
    self->budget_ns = self->allowed.usual_ns * (self->allowed.is_spent ? 1 : FIRST_SHARE);
    static uint64_t pools;
    self->pool_id = ++pools;
    self->core = ANY_CORE;
    self->failures = allocate(context->count, sizeof *self->failures);
    self->tables = allocate(context->count, sizeof *self->tables);
    self->states = allocate(context->count, sizeof *self->states);
    self->order = allocate(context->count, sizeof *self->order);
    for (size_t e = 0; e < context->count; e++) {
        const struct solver *who = &context->solvers[e];
        *APPEND(self->record.entries, self->record.entry_count) =
            entry_record_new(who->spec.label, STATUS_OK);
        self->order[e] = e;
        if (who->unfit != NULL) {
            cell_exclude(self, e, who->unfit_status, who->unfit);
        }
    }
    const uint64_t seed = hash_number(hash_string(HASH_START, sweep->family), (uint64_t)size);
    bakeoff_random_seed(&self->shuffle, hash_number(seed, self->run->seed));
    if (sweep->from_file) {
        open_file_pool(self);
        return true;
    }
    return open_family_pool(self, sweep, error);
}

void cell_close(cell *self) {
    self->context->input_name = NULL;
    if (!self->record.from_file) {
        for (size_t i = 0; i < self->made; i++) {
            instance_free(&self->instances[i]);
            expected_answer_free(&self->expected[i]);
        }
        free(self->instances);
        free(self->expected);
    }
    for (size_t e = 0; e < self->context->count; e++) {
        byte_string_free(&self->failures[e].output);
        byte_string_free(&self->failures[e].full_file);
        free(self->tables[e].detail);
    }
    free(self->failures);
    free(self->tables);
    free(self->states);
    free(self->order);
    cell_record_free(&self->record);
}

bool cell_judge(cell *self, size_t first, size_t count, attempt *attempts, bakeoff_error *error) {
    const run_limits limits = limits_for_reference(self->context);
    const test_batch batch = {.instances = &self->instances[first],
                              .reference_limits = self->outlasts_reference ? &limits : NULL,
                              .votes_if_too_slow = self->outlasts_reference,
                              .skips_reference = self->reference_is_too_slow,
                              .expected = &self->expected[first],
                              .count = count,
                              .path = self->source->file.path,
                              .attempts = attempts};
    cell_answer_ahead(self, first, batch.reference_limits);
    const bool judged = test_batch_judge(self->judge, &batch, error);
    for (size_t i = 0; self->outlasts_reference && i < count; i++) {
        self->reference_is_too_slow |= status_is_limit(batch.expected[i].reference_status);
    }
    for (size_t at = 0; at < count * self->context->count; at++) {
        checked_against *weakest = &self->record.entries[at % self->context->count].checked;
        const checked_against checked = attempts[at].checked;
        if (checked != CHECKED_UNKNOWN && (*weakest == CHECKED_UNKNOWN || checked < *weakest)) {
            *weakest = checked;
        }
    }
    return judged;
}

test_case cell_case(const cell *self, size_t index) {
    return (test_case){.instance = &self->instances[index],
                       .path = self->source->file.path,
                       .expected = &self->expected[index]};
}

/* A random order, then its reverse: in each two rounds, everyone goes once before and once after
 * everyone else, so a drift in the machine's speed cancels. */
void cell_order_round(cell *self, size_t round) {
    const size_t count = self->context->count;
    const bool reverses = round % 2 == 1;
    for (size_t i = 0; i < (reverses ? count / 2 : count); i++) {
        const size_t other =
            reverses ? count - 1 - i : i + bakeoff_random_below(&self->shuffle, count - i);
        const size_t held = self->order[i];
        self->order[i] = self->order[other];
        self->order[other] = held;
    }
}

bool cell_is_active(const cell *self, size_t who) {
    return self->record.entries[who].status == STATUS_OK;
}

size_t cell_active_count(const cell *self) {
    size_t active = 0;
    for (size_t e = 0; e < self->context->count; e++) {
        active += cell_is_active(self, e);
    }
    return active;
}

void cell_exclude(cell *self, size_t who, solver_status status, const char *detail) {
    const struct solver *excluded = &self->context->solvers[who];
    entry_record *entry = &self->record.entries[who];
    entry_record_free(entry);
    *entry = entry_record_new(excluded->spec.label, status);
    entry->detail = g_strdup(detail);
    entry->expected = (excluded->allowed & STATUS_BIT(status)) != 0;
}

void cell_retire(cell *self, size_t who, size_t instance, const attempt *failed) {
    cell_exclude(self, who, failed->status, failed->detail);
    self->record.entries[who].checked = failed->checked;
    self->failures[who] = (cell_failure){.happened = status_is_failure(failed->status) ||
                                                     status_is_limit(failed->status),
                                         .instance = instance,
                                         .output = byte_string_copy(failed->answer.text)};
}

time_sample cell_sample(time_sample timed) {
    timed.time_ns -= timed.queued_ns;
    timed.time_ns /= (double)timed.solves;
    timed.cpu_ns /= (double)timed.solves;
    timed.queued_ns /= (double)timed.solves;
    return timed;
}

bool cell_judge_again(cell *self, size_t who, size_t instance, struct answer given,
                      bakeoff_error *error) {
    const test_case test = cell_case(self, instance);
    g_auto(attempt) again = {.answer = given};
    if (!judge_attempt(self->judge, &test, &again, error)) {
        return false;
    }
    if (again.status != STATUS_OK) {
        attempt_fail(&again, again.status, "when it solved an instance again, %s", again.detail);
        cell_retire(self, who, instance, &again);
    }
    return true;
}

void cell_take_hashes(cell *self) {
    const bakeoff_problem *problem = self->context->problem->hooks;
    byte_string text = problem_input_text(problem, self->instances, self->probes);
    self->record.instances_hash = hash_bytes(HASH_START, text.bytes, text.length);
    byte_string_free(&text);
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < self->probes; i++) {
        hash = problem_hash_answer(self->context->problem, hash, &self->expected[i].answer);
    }
    self->record.answers_hash = hash;
}

bool cell_run_job(cell *self, size_t who, job *task, size_t first, job_report **report,
                  bakeoff_error *error) {
    task->level = self->tables[who].level;
    task->pool = self->pool_id;
    task->first = first;
    task->leaves_instances = !self->states[who].changes_input;
    if (task->limits.seconds == 0) {
        task->limits = self->context->limits;
    }
    *report = function_worker_run(self->context->solvers[who].worker, task, &self->instances[first],
                                  error);
    if (*report == NULL) {
        return false;
    }
    if ((*report)->status != STATUS_OK) {
        const attempt failed = {.status = (*report)->status, .detail = (*report)->trouble.message};
        cell_retire(self, who, first + (*report)->current, &failed);
        free(*report);
        *report = NULL;
    }
    return true;
}
