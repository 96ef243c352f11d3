/* One cell while it is measured. */
#ifndef BENCH_RUN_CELL_H
#define BENCH_RUN_CELL_H

#include "bench/results/store.h"
#include "bench/run/plan.h"

/* Where and how a solver failed. */
typedef struct cell_failure {
    bool happened;
    size_t instance;
    byte_string output;
    byte_string full_file; /* in place of an instance, when only the contest's trial failed */
} cell_failure;

/* What a function was seen to carry from one call to the next. */
typedef struct function_state {
    bool keeps_state;
    bool changes_input;
    bool caches_answers; /* so no process times it twice on one instance */

    double renewal_ns;      /* what each timed solve costs outside the clock */
    bool has_all_instances; /* more would take too much memory or set-up */
} function_state;

/* How far the cache has been filled for the pool. */
typedef struct lookahead_state {
    size_t generated;
    size_t answered;
    double generating_ns; /* the least that one instance took */
    bool is_futile;
} lookahead_state;

typedef struct cell {
    const run_config *config;
    struct judge *judge;
    run_context *context; /* the judge's */
    const sweep_plan *source;
    const problem_record *problem;
    run_record *run;
    const char *folder_path;
    stopping_goal goal;
    allowance allowed;
    bool outlasts_reference;    /* the others go on to sizes that are too large for it */
    bool reference_is_too_slow; /* here, or at a smaller size */
    bool is_single;             /* the pool is just the instance `next_index` */

    double budget_ns; /* that a function's instances and samples are planned for */
    double used_ns;   /* of the allowance */

    /* The pool, made as far as it is needed. */
    bakeoff_instance *instances;
    expected_answer *expected;
    size_t made;
    uint64_t next_index;
    lookahead_state ahead;
    size_t owed;      /* every solver solves this many, whatever the time; at least the probes */
    size_t probes;    /* the first few, on which memory, work and instructions are taken */
    uint64_t pool_id; /* tells a worker that it no longer needs the last cell's */

    cell_record record;     /* an entry that is still STATUS_OK is still measured */
    cell_failure *failures; /* one a solver */
    preparation *tables;    /* likewise, in mode `function` */
    function_state *states; /* likewise */
    size_t *order;          /* the solvers, as they take their turns in this round */
    bakeoff_random shuffle;
    int core; /* where the next sample of a function starts */
} cell;

/* `self` has the members up to `is_single` set. */
bool cell_open(cell *self, const sweep_record *sweep, int64_t size, bakeoff_error *error);
void cell_close(cell *self);
/* Makes the pool's first `count` instances. */
bool cell_make_instances(cell *self, size_t count, bakeoff_error *error);
/* These fill the cache on every processor, where that pays. */
void cell_generate_ahead(cell *self, size_t needed);
void cell_answer_ahead(cell *self, size_t first, const run_limits *reference_limits);
/* What the pool's latest instance took to make. */
void cell_note_generating(cell *self, double taken_ns);
/* Judges attempts on the instances from `first`, laid out as in a test_batch. */
bool cell_judge(cell *self, size_t first, size_t count, attempt *attempts, bakeoff_error *error);
test_case cell_case(const cell *self, size_t index);
/* Puts `order` in the order for a round. Rounds are counted up from 0. */
void cell_order_round(cell *self, size_t round);
bool cell_is_active(const cell *self, size_t who);
size_t cell_active_count(const cell *self);
/* Gives a solver the status of its failed attempt on an instance, and takes its figures away. */
void cell_retire(cell *self, size_t who, size_t instance, const attempt *failed);
/* The same, with no instance to blame. */
void cell_exclude(cell *self, size_t who, solver_status status, const char *detail);
/* From the wall-clock, CPU and queued times of all its solves together, the sample as stored. */
time_sample cell_sample(time_sample timed);
/* Judges a later answer of a function, which retires if that is wrong. It frees the answer. */
bool cell_judge_again(cell *self, size_t who, size_t instance, struct answer given,
                      bakeoff_error *error);
void cell_take_hashes(cell *self);

/* The stages, in files of their own. Each is false when the harness failed. */
bool cell_verify_functions(cell *self, bool *fresh_copies, bakeoff_error *error);
bool cell_probe_functions(cell *self, bakeoff_error *error);
bool cell_repeat_functions(cell *self, bakeoff_error *error);
bool cell_time_functions(cell *self, bool fresh_copies, bakeoff_error *error);
bool cell_time_processes(cell *self, bakeoff_error *error);
bool cell_run_once(cell *self, bakeoff_error *error);
bool cell_try_contest(cell *self, bakeoff_error *error);
bool cell_save_failures(cell *self, store *folder, bakeoff_error *error);

/* Runs a job on the instances from `first`, with the solver's tables and the run's limits unless
 * it has its own. `*report`, which the caller frees, is NULL when the solver failed and retired.
 */
struct job;
struct job_report;
bool cell_run_job(cell *self, size_t who, struct job *task, size_t first,
                  struct job_report **report, bakeoff_error *error);

#endif
