/* The work of one child process that calls a function solver, and what it finds. */
#ifndef BENCH_EXEC_JOB_H
#define BENCH_EXEC_JOB_H

#include "bench/base/status.h"
#include "bench/exec/held_instances.h"
#include "bench/exec/loaded_solver.h"
#include "bench/measure/core.h"
#include "bench/measure/heap.h"
#include "bench/measure/stack.h"
#include "bench/measure/timer.h"
#include "bench/problem/answer.h"
#include "bench/problem/hook_marker.h"

enum { HOOK_SECONDS = 60 };

typedef enum job_kind {
    JOB_PREPARE, /* make the tables that the instances need; the worker does this itself */
    JOB_VERIFY,  /* solve each instance, and check the solution */
    JOB_PROBE,   /* solve each, counting heap, stack and work */
    JOB_REPEAT,  /* solve each again and again as JOB_TIME does, but check every solution */
    JOB_COUNT,   /* solve each, counting instructions */
    JOB_SPREAD,  /* time each alone, warm */
    JOB_TIME,    /* time passes over all of them */
} job_kind;

typedef struct job {
    job_kind kind;
    unsigned level;
    run_limits limits;
    size_t count; /* of instances */
    /* Unless this is 0, the instances are those from `first` of a pool that the worker may hold. */
    uint64_t pool;
    size_t first;
    bool leaves_instances; /* the solver was seen to change none */
    bool keep_answers;     /* as texts and blocks; an image is always kept */
    bool judges_texts;     /* so the problem's own hooks do not decide what is right */
    bool fresh_copies;     /* JOB_TIME: no solve sees an instance that another has seen */
    uint64_t passes;       /* JOB_REPEAT, JOB_SPREAD, JOB_TIME */
    size_t warm_solves;    /* before the clock starts; they may be more than `count` */
    int core;              /* JOB_TIME: where to start, or ANY_CORE */
} job;

/* Some of the bytes that follow a report. */
typedef struct kept_part {
    size_t offset;
    size_t length;
    bool exists;
} kept_part;

/* What a child is in, for the blame should it end. */
typedef enum job_stage { STAGE_SOLVE, STAGE_SET_UP, STAGE_REFERENCE } job_stage;

/* One instance's part of a report. */
typedef struct solve_report {
    bool changed_input;
    double time_ns;
    double cpu_ns;
    double repeat_ns; /* JOB_REPEAT: the least time of the later solves */
    uint64_t work;
    double setup_ns;
    double renewal_ns; /* what each timed solve of it will cost outside the clock */
    answer_worth worth;
    kept_part image;
    kept_part text;
    kept_part solution;
} solve_report;

/* It lies in memory that the child shares with its worker, so it outlives a crash. In a reply, the
 * kept bytes follow `solves`. */
typedef struct job_report {
    _Atomic int64_t deadline_ns; /* the worker ends the child then */
    _Atomic size_t current;      /* the instance in hand */
    hook_marker marker;          /* set while a hook of the problem runs, and not the solver */
    bool finished;
    job_stage stage;
    size_t kept_bytes;
    _Atomic size_t excused_bytes; /* resident, but an instance's and not the solver's */

    /* The job stops at the first status that is not STATUS_OK; it is that of `current`. */
    solver_status status;
    bakeoff_error trouble; /* the status's detail; with a fault set, the harness's own failure */

    unsigned level;
    double setup_ns;
    double table_bytes;
    double state_bytes; /* JOB_PROBE: the most that a set-up kept */
    double held_bytes;  /* JOB_VERIFY: the first instance's state and answer */
    bool has_set_up;
    bool has_threads;
    double rss_bytes;
    double stack_bytes;
    double mapped_bytes; /* touched in its mappings, its threads' stacks and static data */
    double heap_overhead_bytes;
    bool keeps_state; /* a solve left something behind for the next */
    double allocations;
    double instructions;
    heap_usage heap;       /* of the solve that held the most */
    size_t heap_instance;  /* which one that was */
    timer_reading reading; /* JOB_TIME */
    double queued_ns;      /* of its wall time, what is known to be waiting for a core */
    uint64_t timed_solves;
    int core; /* where it ended */
    solve_report solves[];
} job_report;

/* All that a child needs. */
typedef struct job_context {
    const job *job;
    const bakeoff_problem *problem;
    const loaded_solver *loaded;
    loaded_solver *reference; /* for answers that cannot leave the process */
    const timer *timer;
    const bakeoff_instance *instances; /* as they were sent; one that is held already is empty */
    held_instance *held;
    job_report *report;
    int kept_file;
    double resident_limit; /* the memory limit, plus what the harness and the instances hold */
    call_stack stack;
} job_context;

/* Blocks are laid end to end at this alignment, wherever they travel. */
static inline size_t padded(size_t bytes) {
    return (bytes + 63) / 64 * 64;
}

/* Without the kept bytes. */
static inline size_t job_report_bytes(const job *task) {
    return padded(sizeof(job_report) + task->count * sizeof(solve_report));
}

/* The warm-up ends on the last instance, the furthest from the first timed one. */
static inline size_t job_warm_instance(const job *task, size_t solves_left) {
    return task->count - 1 - (solves_left - 1) % task->count;
}

/* From a reply; the caller frees it. */
struct answer job_answer(const job *task, const job_report *report, size_t index);
/* Sets the report's status and detail, and returns false. */
bool job_fail(job_report *report, solver_status status, const char *format, ...)
    BAKEOFF_PRINTF(3, 4);
bool job_fail_time(job_report *report, const run_limits *limits);
bool job_fail_memory(job_report *report, const run_limits *limits);

/* The child's side. */
__attribute__((noreturn)) void job_perform(job_context *context);
__attribute__((noreturn)) void job_end(const job_context *context);
void job_allow(job_report *report, double seconds);
bool job_accept(job_report *report, bakeoff_outcome outcome);
/* Appraises an answer, and keeps what the judge needs of it. */
bool job_check(const job_context *context, size_t index, const void *answer);
void job_probe(job_context *context);
void job_repeat(job_context *context);
void job_time(job_context *context);

#endif
