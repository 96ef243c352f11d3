/* Mode `function`, third stage: interleaved rounds, one child process a sample. */
#include "bench/run/cell.h"

#include "bench/base/alloc.h"
#include "bench/exec/job.h"
#include "bench/run/schedule.h"

#include <math.h>
#include <stdlib.h>

#define WARM_UP_NS 1e6
/* Up to this length a second solve warms up too: glibc keeps a large block only from then on. */
#define TWICE_WARMED_NS 2e7
#define LONG_SOLVE_NS 5e8   /* the same where first calls are, or may be, slow */
#define SELF_WARMING_NS 5e7 /* a longer solve needs no warm-up, unless its first call is slow */
#define SHORT_SOLVE_NS 1e6  /* a longer one was timed well enough while it was verified */
#define CONTENDED 0.1       /* of a sample, spent waiting for its core */
#define BUDGET_GROWTH 4.0   /* from one measuring of a cell to the next, on more instances */

enum { MOST_FIRST_CALLS = 8 };

static double mean_time(const entry_record *entry) {
    double total_ns = 0;
    for (size_t i = 0; i < entry->instances; i++) {
        total_ns += entry->instance_ns[i];
    }
    return fmax(1, total_ns / (double)entry->instances);
}

static size_t warm_solves(const schedule *planned, size_t count) {
    const double fewest =
        planned->mean_ns <= (planned->has_slow_start ? LONG_SOLVE_NS : TWICE_WARMED_NS) ? 2 : 1;
    return planned->mean_ns > SELF_WARMING_NS && !planned->has_slow_start
               ? 0
               : (size_t)fmax(fewest, fmin((double)count, ceil(WARM_UP_NS / planned->mean_ns)));
}

/* The times from verifying were taken cold and between checks; these replace them where they are
 * less. */
static bool time_singly(cell *self, size_t who, job task, size_t first, bakeoff_error *error) {
    task.kind = JOB_SPREAD;
    g_autofree job_report *report = NULL;
    if (!cell_run_job(self, who, &task, first, &report, error)) {
        return false;
    }
    for (size_t i = 0; report != NULL && i < task.count; i++) {
        double *known_ns = &self->record.entries[who].instance_ns[first + i];
        *known_ns = fmax(1, fmin(*known_ns, report->solves[i].time_ns));
    }
    return true;
}

/* The slowest instance, if it takes twice the mean of the others or is alone; else SIZE_MAX. */
static size_t find_outlier(const entry_record *entry) {
    size_t slowest = 0;
    for (size_t i = 1; i < entry->instances; i++) {
        slowest = entry->instance_ns[i] > entry->instance_ns[slowest] ? i : slowest;
    }
    const double count = (double)entry->instances;
    const double others_ns = mean_time(entry) * count - entry->instance_ns[slowest];
    const bool stands_out = entry->instance_ns[slowest] * (count - 1) >= 2 * others_ns;
    return stands_out || entry->instances == 1 ? slowest : SIZE_MAX;
}

/* An instance may seem slow only because it was the first in its process. */
static bool take_out_first_calls(cell *self, size_t who, schedule *planned, bakeoff_error *error) {
    const entry_record *entry = &self->record.entries[who];

    for (int tries = 0; tries < MOST_FIRST_CALLS && mean_time(entry) > SHORT_SOLVE_NS; tries++) {
        const size_t outlier = find_outlier(entry);
        if (outlier == SIZE_MAX) {
            break;
        }
        const double before_ns = entry->instance_ns[outlier];
        const job task = {
            .count = 1, .passes = 1, .warm_solves = before_ns <= LONG_SOLVE_NS ? 2 : 1};
        if (!time_singly(self, who, task, outlier, error)) {
            return false;
        }
        if (!cell_is_active(self, who) || entry->instance_ns[outlier] > before_ns * 0.75) {
            break;
        }
        planned->has_slow_start = true;
    }
    return true;
}

/* Fills in what `planned` is given, unless the solver fails. */
static bool time_each_alone(cell *self, size_t who, schedule *planned, bakeoff_error *error) {
    const entry_record *entry = &self->record.entries[who];
    const bool may_repeat = !self->states[who].caches_answers;
    bool fine = !may_repeat || take_out_first_calls(self, who, planned, error);
    if (fine && may_repeat && cell_is_active(self, who) && mean_time(entry) <= SHORT_SOLVE_NS) {
        const schedule rough = {.mean_ns = mean_time(entry) + self->states[who].renewal_ns};
        const double share_ns = self->budget_ns / (double)cell_active_count(self);
        const job task = {.count = entry->instances,
                          .passes = 6 * rough.mean_ns * (double)entry->instances < share_ns ? 3 : 1,
                          .warm_solves = warm_solves(&rough, entry->instances)};
        fine = time_singly(self, who, task, 0, error);
    }
    if (cell_is_active(self, who)) {
        planned->mean_ns = mean_time(entry) + self->states[who].renewal_ns;
        planned->instances = entry->instances;
    }
    return fine;
}

static bool take_sample(cell *self, size_t who, const schedule *planned, size_t round,
                        bool fresh_copies, double *spent_ns, bakeoff_error *error) {
    const size_t slice = round % planned->slices;
    const size_t first = schedule_slice_start(planned, slice);
    job task = {.kind = JOB_TIME,
                .limits = self->context->limits,
                .count = schedule_slice_start(planned, slice + 1) - first,
                .fresh_copies = fresh_copies,
                .core = self->core,
                .passes = planned->passes};
    const bool caches_answers = self->states[who].caches_answers;
    task.passes = caches_answers ? 1 : task.passes;
    task.warm_solves = caches_answers ? 0 : warm_solves(planned, task.count);
    /* The limit is for one solve, and a sample may hold many. */
    task.limits.seconds += 10 * planned->mean_ns * (double)(task.count * task.passes) / 1e9;
    g_autofree job_report *report = NULL;
    if (!cell_run_job(self, who, &task, first, &report, error)) {
        return false;
    }
    if (report == NULL) {
        return true;
    }
    /* Left to the kernel, successive forks alternate between cores, whose speeds can differ by a
     * sixth. A core that others want is given up. */
    self->core = report->queued_ns < CONTENDED * report->reading.wall_ns ? report->core : ANY_CORE;
    *spent_ns +=
        report->reading.wall_ns + self->states[who].renewal_ns * (double)report->timed_solves;
    const size_t last = first + task.count - 1;
    entry_record *entry = &self->record.entries[who];
    if (!cell_judge_again(self, who, last, job_answer(&task, report, task.count - 1), error)) {
        return false;
    }
    if (cell_is_active(self, who)) {
        *APPEND(entry->samples, entry->sample_count) =
            cell_sample((time_sample){.round = round,
                                      .first = first,
                                      .count = task.count,
                                      .solves = report->timed_solves,
                                      .time_ns = report->reading.wall_ns,
                                      .cpu_ns = report->reading.cpu_ns,
                                      .queued_ns = report->queued_ns});
    }
    return true;
}

static bool time_rounds(cell *self, const schedule *schedules, allowance allowed, bool fresh_copies,
                        bakeoff_error *error) {
    pacing pace = pacing_begin(&self->record, self->goal, allowed);
    bool fine = true;
    bool any = true;
    for (size_t round = 0; fine && any; round++) {
        /* An order and its reverse belong together. */
        if (round % 2 == 0 && round > 2) {
            pacing_choose(&pace);
        }
        cell_order_round(self, round);
        any = round % 2 == 1;
        for (size_t turn = 0; fine && turn < self->context->count; turn++) {
            const size_t who = self->order[turn];
            const bool is_wanted = pace.is_wanted[who];
            if (cell_is_active(self, who) && (round < schedules[who].rounds || is_wanted)) {
                any = true;
                fine = take_sample(self, who, &schedules[who], round, fresh_copies,
                                   &pace.spent_ns[who], error);
            }
        }
    }
    self->used_ns += pacing_used_ns(&pace);
    pacing_free(&pace);
    return fine;
}

/* Whether a budget of `next_ns` would give a solver many more instances than it has. */
static bool could_take_more(const cell *self, const schedule *schedules, double next_ns) {
    const double active = (double)cell_active_count(self);
    for (const schedule *at = schedules; at < schedules + self->context->count; at++) {
        const double pass_ns = at->mean_ns * (double)at->instances;
        if (!self->states[at - schedules].has_all_instances && next_ns >= 2 * self->budget_ns &&
            2 * at->instances <= self->record.pool &&
            pass_ns * BUDGET_GROWTH > self->budget_ns / active && 2 * pass_ns < next_ns / active) {
            return true;
        }
    }
    return false;
}

static bool needs_more(const cell *self, double next_ns) {
    g_autofree need *needs = allocate(self->record.entry_count, sizeof *needs);
    stopping_goal goal = self->goal;
    goal.may_add_instances = true;
    stopping_needs(&self->record, goal, needs);
    for (size_t e = 0; e < self->record.entry_count; e++) {
        if (needs[e] >= (next_ns <= self->allowed.usual_ns ? NEED_BETTER_TIME : NEED_VERDICT)) {
            return true;
        }
    }
    return false;
}

/* `*next_ns` becomes the budget for measuring again on more instances, or 0 if that is all. */
static bool time_prefixes(cell *self, bool fresh_copies, double *next_ns, bakeoff_error *error) {
    const size_t count = self->context->count;
    g_autofree schedule *schedules = allocate(count, sizeof *schedules);
    for (size_t e = 0; e < count; e++) {
        if (cell_is_active(self, e) && !time_each_alone(self, e, &schedules[e], error)) {
            return false;
        }
    }
    schedule_rounds(schedules, count, self->budget_ns);
    for (size_t e = 0; e < count; e++) {
        self->record.entries[e].instances = schedules[e].instances;
    }
    allowance allowed = self->allowed;
    allowed.most_ns -= self->used_ns;
    *next_ns = fmin(BUDGET_GROWTH * self->budget_ns, allowed.most_ns - self->budget_ns);
    const bool may_go_on = could_take_more(self, schedules, *next_ns);
    if (may_go_on) {
        allowed.usual_ns = allowed.most_ns = self->budget_ns;
    }
    const bool fine = time_rounds(self, schedules, allowed, fresh_copies, error);
    *next_ns = fine && may_go_on && needs_more(self, *next_ns) ? *next_ns : 0;
    return fine;
}

static void forget_times(entry_record *entry) {
    g_clear_pointer(&entry->samples, free);
    g_clear_pointer(&entry->instance_ns, free);
    g_clear_pointer(&entry->scores, free);
    entry->sample_count = entry->instances = entry->score_count = 0;
}

/* Slices are cut from a prefix that was verified beforehand. So a cell that needs more instances
 * starts again with a larger budget. */
bool cell_time_functions(cell *self, bool fresh_copies, bakeoff_error *error) {
    double next_ns = 0;
    while (time_prefixes(self, fresh_copies, &next_ns, error)) {
        if (next_ns == 0) {
            return true;
        }
        for (size_t e = 0; e < self->context->count; e++) {
            forget_times(&self->record.entries[e]);
        }
        self->budget_ns = next_ns;
        if (!cell_verify_functions(self, &fresh_copies, error)) {
            break;
        }
    }
    return false;
}
