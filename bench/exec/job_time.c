/* One timing sample: passes over a slice of instances, under Google Benchmark's clock. */
#include "bench/exec/job_solve.h"

#include "bench/base/alloc.h"
#include "bench/base/clock.h"
#include "bench/base/error.h"
#include "bench/measure/process.h"
#include "bench/problem/function_answer.h"

#include <malloc.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* A pass runs through enough copies to hide the stop that restores them; they should still fit
     * the second-level cache. */
    COPIES_BYTES = 512 << 10,
    MOST_RENEWED = 2048,
    MOST_CLOCK_NS = 100, /* a longer reading was interrupted */
    /* Where glibc's own thresholds end up once it has seen large blocks. */
    MMAP_THRESHOLD = 32 << 20,
    TRIM_THRESHOLD = 256 << 20,
};

/* What differs from one solve's task to the next. */
typedef struct slot {
    void *instance;
    void *answer;
    void *state;
    size_t instance_bytes;
} slot;

/* Flat blocks are restored where they lie, and a pass is the slice, once or several times over.
 * Anything that owns memory is freed and made anew, and a pass is the next few solves. */
typedef struct timed_pass {
    const job_context *context;
    bakeoff_outcome (*solve)(bakeoff_task *task);
    bakeoff_task task;
    slot *slots;
    size_t length;
    /* The instances of the first slots, which differ in nothing else: a solve of a few nanoseconds
     * feels every load and store around it. */
    void **alike;
    size_t alike_count;
    size_t copies; /* of the slice, in a pass over flat blocks */
    bool unsolved;
    int64_t inner_ns; /* of all passes, without the stops between them */

    solving *renewed; /* what the slots point into */
    size_t most_renewed;
    uint64_t next_solve;
    uint64_t end_solve;
} timed_pass;

static void take_slot(bakeoff_task *task, const slot *next) {
    task->instance = next->instance;
    task->answer = next->answer;
    task->state = next->state;
    task->instance_bytes = next->instance_bytes;
    task->work = 0;
}

static void run_pass(void *argument) {
    timed_pass *self = argument;
    /* Copied, or each would be loaded again after every call, on the clock. */
    bakeoff_outcome (*const solve)(bakeoff_task *) = self->solve;
    const slot *const end = self->slots + self->length;
    unsigned outcomes = BAKEOFF_SOLVED;
    take_slot(&self->task, self->slots);
    for (void *const *next = self->alike, *const *alike_end = next + self->alike_count;
         next < alike_end; next++) {
        self->task.instance = *next;
        self->task.work = 0;
        outcomes |= solve(&self->task);
    }
    for (const slot *next = self->slots + self->alike_count; next < end; next++) {
        take_slot(&self->task, next);
        outcomes |= solve(&self->task);
    }
    self->unsolved |= outcomes != BAKEOFF_SOLVED;
}

/* Google Benchmark's stop and start leave about a microsecond on its clock, which would swamp a
 * quick solve of a large instance. The plain clock costs little, and that is taken off. */
static void run_pass_between_stops(void *argument) {
    timed_pass *self = argument;
    clock_now_ns();
    const int64_t before = clock_now_ns();
    const int64_t started = clock_now_ns();
    run_pass(self);
    const int64_t ended = clock_now_ns();
    self->inner_ns += MAX(1, ended - started - MIN(started - before, MOST_CLOCK_NS));
}

static slot slot_of(const solving *one) {
    return (slot){.instance = one->task.instance,
                  .answer = one->task.answer,
                  .state = one->task.state,
                  .instance_bytes = one->task.instance_bytes};
}

/* ---- Flat blocks ---- */

static void restore_slot(const timed_pass *self, size_t index) {
    const job_context *context = self->context;
    const bakeoff_instance *original = &context->held[index % context->job->count].opened.block;
    memcpy(self->slots[index].instance, original->data, original->bytes);
}

static void restore_pass(void *argument) {
    const timed_pass *self = argument;
    for (size_t i = 0; i < self->length; i++) {
        restore_slot(self, i);
    }
}

/* Written now, so that its page faults stay off the clock. */
static void *room_new(size_t bytes, int filling) {
    void *room = allocated(aligned_alloc(64, padded(bytes + 1)));
    /* Through a volatile pointer, or the compiler would call calloc, which writes nothing. */
    void *(*volatile fill)(void *, int, size_t) = memset;
    return fill(room, filling, bytes);
}

static void *copy_new(const bakeoff_problem *problem, const bakeoff_instance *original) {
    return problem_packs(problem)
               ? memcpy(room_new(original->bytes, 0), original->data, original->bytes)
               : duplicate(original->data, original->bytes);
}

/* What it allocates lasts until the child ends. */
static void lay_out_slice(timed_pass *self) {
    const job_context *context = self->context;
    const job *task = context->job;
    const bakeoff_problem *problem = context->problem;
    size_t slice_bytes = 0;
    size_t answer_bytes = 0;
    for (size_t i = 0; i < task->count; i++) {
        context->report->current = i;
        if (!job_open_instance(context, i) || !job_share_state(context, i)) {
            job_end(context);
        }
        answer_bytes =
            MAX(answer_bytes, problem_answer_bytes(problem, &context->held[i].opened.block));
        slice_bytes += padded(context->held[i].opened.block.bytes + 1);
    }
    size_t copies = 1;
    while (task->fresh_copies && copies < task->passes &&
           (copies + 1) * slice_bytes <= COPIES_BYTES) {
        copies++;
    }
    const bool in_place = solver_is_in_place(problem, context->loaded->hooks);
    void *answer = in_place ? NULL : room_new(answer_bytes, 1);
    self->copies = copies;
    self->length = copies * task->count;
    self->slots = allocate(self->length, sizeof *self->slots);
    for (size_t i = 0; i < self->length; i++) {
        const held_instance *held = &context->held[i % task->count];
        const bakeoff_instance *original = &held->opened.block;
        void *instance = task->fresh_copies ? copy_new(problem, original) : original->data;
        self->slots[i] = (slot){.instance = instance,
                                .answer = in_place ? instance : answer,
                                .state = held->state,
                                .instance_bytes = original->bytes};
    }
    /* The last answer is checked, and must hold nothing of the others. */
    if (!in_place && (problem->check == NULL || problem->answer_type != NULL)) {
        self->slots[self->length - 1].answer = room_new(answer_bytes, 0);
    }
}

static void list_alike(timed_pass *self) {
    const slot *first = self->slots;
    self->alike = allocate(self->length, sizeof *self->alike);
    for (const slot *next = first;
         next < first + self->length && next->answer == first->answer &&
         next->state == first->state && next->instance_bytes == first->instance_bytes;
         next++) {
        self->alike[self->alike_count++] = next->instance;
    }
}

static timed_loop prepare_flat(timed_pass *self) {
    const job *task = self->context->job;
    lay_out_slice(self);
    job_allow(self->context->report, 4 * task->limits.seconds + 2);
    timed_pass warming = *self;
    warming.length = 1;
    for (size_t left = task->warm_solves; left > 0; left--) {
        const size_t index = job_warm_instance(task, left);
        warming.slots = self->slots + index;
        if (task->fresh_copies) {
            restore_slot(self, index);
        }
        run_pass(&warming);
    }
    list_alike(self);
    const uint64_t passes = task->passes / self->copies;
    self->end_solve = passes * self->length;
    return (timed_loop){.pass = task->fresh_copies ? run_pass_between_stops : run_pass,
                        .reset = task->fresh_copies ? restore_pass : NULL,
                        .context = self,
                        .passes = passes};
}

/* ---- Blocks that own memory ---- */

static bool needs_renewal(const job_context *context) {
    const bakeoff_problem *problem = context->problem;
    const bakeoff_solver *solver = context->loaded->hooks;
    return (context->job->fresh_copies && type_has_pointers(problem->instance_type)) ||
           (solver->setup != NULL && !solver_shares_state(solver)) ||
           (problem->answer_type != NULL && problem->answer_type->free != NULL);
}

static void renew_pass(void *argument) {
    timed_pass *self = argument;
    const job_context *context = self->context;
    for (size_t i = 0; i < self->length; i++) {
        self->renewed[i].has_answer = !self->unsolved;
        solving_free(&self->renewed[i]);
    }
    self->length = (size_t)MIN(self->most_renewed, self->end_solve - self->next_solve);
    for (size_t i = 0; i < self->length; i++) {
        self->renewed[i] = solving_ready(context, self->next_solve++ % context->job->count);
        self->slots[i] = slot_of(&self->renewed[i]);
    }
}

/* Untimed, and ending on the slice's last instance. */
static void warm_renewed(timed_pass *self, size_t solves) {
    self->next_solve = job_warm_instance(self->context->job, solves);
    self->end_solve = self->next_solve + solves;
    while (self->next_solve < self->end_solve) {
        renew_pass(self);
        run_pass(self);
    }
}

static timed_loop prepare_renewed(timed_pass *self) {
    const job *task = self->context->job;
    /* Or what one pass frees would go back to the kernel, and return to the next on the clock. */
    mallopt(M_MMAP_THRESHOLD, MMAP_THRESHOLD);
    mallopt(M_TRIM_THRESHOLD, TRIM_THRESHOLD);
    const uint64_t solves = task->passes * task->count;
    self->slots = allocate(MOST_RENEWED, sizeof *self->slots);
    self->renewed = allocate(MOST_RENEWED, sizeof *self->renewed);
    self->most_renewed = 1;
    if (task->warm_solves > 0) {
        const double before = heap_in_use_bytes();
        warm_renewed(self, 1);
        const double fitting = COPIES_BYTES / fmax(1, heap_in_use_bytes() - before);
        self->most_renewed = (size_t)fmax(1, fmin(fitting, (double)MIN(MOST_RENEWED, solves)));
        const size_t more = MAX(task->warm_solves, self->most_renewed + (self->most_renewed > 1));
        if (more > 1) {
            warm_renewed(self, more - 1);
        }
    }
    self->next_solve = 0;
    self->end_solve = solves;
    const size_t length = MAX(1, self->most_renewed);
    return (timed_loop){.pass = run_pass_between_stops,
                        .reset = renew_pass,
                        .context = self,
                        .passes = (solves + length - 1) / length};
}

/* ---- The sample ---- */

static long sleeps_so_far(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
}

/* A solver that never slept was waiting for a core whenever it had none. Threads that wait for
 * each other's cores are its own doing, so the rest is never less than the CPU time. */
static bool time_loop(const job_context *context, const timed_loop *loop) {
    job_report *report = context->report;
    const double queued_before_ns = process_queued_ns(getpid());
    const long sleeps_before = sleeps_so_far();
    const bool timed = context->timer->run(loop, &report->reading);
    const double seen_ns = sleeps_so_far() == sleeps_before
                               ? INFINITY
                               : process_queued_ns(getpid()) - queued_before_ns;
    report->queued_ns = fmax(0, fmin(seen_ns, report->reading.wall_ns - report->reading.cpu_ns));
    return timed;
}

/* Any wait for a core is taken to lie in the stops as far as it can, so none is taken off twice. */
static void leave_out_stops(job_report *report, double inner_ns) {
    timer_reading *reading = &report->reading;
    const double stops_ns = fmax(0, reading->wall_ns - inner_ns);
    const double waited_ns = fmin(report->queued_ns, stops_ns);
    reading->wall_ns -= stops_ns;
    report->queued_ns -= waited_ns;
    reading->cpu_ns = fmax(reading->cpu_ns - (stops_ns - waited_ns),
                           fmin(reading->cpu_ns, reading->wall_ns - report->queued_ns));
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): the child ends with this job
void job_time(job_context *context) {
    const job *task = context->job;
    job_report *report = context->report;
    timed_pass timed = {.context = context,
                        .solve = context->loaded->hooks->solve,
                        .task = solver_task(context->loaded, task->level)};
    process_map_in((const void *)timed.solve);
    process_touch_data();
    /* Every sample is a fresh fork, and would otherwise draw the same numbers. */
    srand((unsigned)getpid());
    srand48(getpid());
    const timed_loop loop = needs_renewal(context) ? prepare_renewed(&timed) : prepare_flat(&timed);
    if (!time_loop(context, &loop)) {
        fail_machine(&report->trouble, "Google Benchmark timed nothing");
        return;
    }
    if (loop.reset != NULL) {
        leave_out_stops(report, (double)timed.inner_ns);
    }
    report->timed_solves = timed.end_solve;
    report->core = sched_getcpu();
    report->current = task->count - 1;
    if (timed.unsolved) {
        job_fail(report, STATUS_WRONG, "gave up on an instance that it had solved before");
        return;
    }
    /* Catches a solver that is right only the first time. */
    job_check(context, task->count - 1, timed.task.answer);
}
// NOLINTEND(clang-analyzer-unix.Malloc)
