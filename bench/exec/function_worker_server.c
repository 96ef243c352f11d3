/* The worker's own end: it takes jobs, forks a child for each, and holds it to its limits. */
#include "bench/exec/function_worker.h"

#include "bench/base/alloc.h"
#include "bench/base/clock.h"
#include "bench/base/error.h"
#include "bench/base/files.h"
#include "bench/base/pause.h"
#include "bench/base/soft_limits.h"
#include "bench/base/units.h"
#include "bench/measure/process.h"
#include "bench/problem/function_answer.h"
#include "bench/process/launcher/descendants.h"
#include "bench/process/stderr_text.h"

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SOCKET = WORKER_SOCKET,
    /* Memory that grows at full speed overshoots by about 2 MB a millisecond. */
    WATCH_NS = 2000000,
    /* A child on the clock has kept its limits already, and is disturbed less. */
    TIMED_WATCH_NS = 100000000,
    /* Code and buffers that a child brings in, whatever it solves. */
    HARNESS_BYTES = 4 << 20,
    ERROR_BYTES = 64 << 10,
};

/* Mapped, not allocated, so that every child starts with the same heap. */
typedef struct mapping {
    void *data;
    size_t bytes;
} mapping;

static mapping map(size_t bytes, int sharing) {
    void *data = mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0);
    return (mapping){.data = allocated(data == MAP_FAILED ? NULL : data), .bytes = bytes};
}

static void unmap(mapping mapped) {
    munmap(mapped.data, mapped.bytes + 1);
}

static void receive(void *into, size_t bytes) {
    if (!descriptor_read(SOCKET, into, bytes)) {
        _exit(0);
    }
}

static mapping receive_instances(bakeoff_instance *instances, size_t count) {
    const mapping lengths = map(count * sizeof(size_t), MAP_PRIVATE);
    receive(lengths.data, lengths.bytes);
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        instances[i].bytes = ((const size_t *)lengths.data)[i];
        bytes += padded(instances[i].bytes);
    }
    unmap(lengths);
    const mapping blocks = map(bytes, MAP_PRIVATE);
    receive(blocks.data, bytes);
    char *block = blocks.data;
    for (size_t i = 0; i < count; i++) {
        instances[i].data = block;
        block += padded(instances[i].bytes);
    }
    return blocks;
}

/* Makes the tables again when a pause has spoilt their time. */
static const prepared_tables *prepare_unpaused(loaded_solver *solver, unsigned level) {
    for (int repeat = 0;; repeat++) {
        const bool was_ready = solver->levels[level].ready;
        const pause_watch pauses = pause_watch_start();
        const prepared_tables *prepared = loaded_solver_prepare(solver, level);
        if (prepared == NULL || was_ready || repeat == PAUSE_REPEATS ||
            !pause_watch_noticed(&pauses)) {
            return prepared;
        }
        free(prepared->tables.owned);
        solver->levels[level] = (prepared_tables){0};
    }
}

static void prepare(loaded_solver *solver, const job_context *context) {
    job_report *report = context->report;
    for (size_t i = 0; i < context->job->count; i++) {
        g_auto(opened_instance) opened = {0};
        if (!instance_try_open(context->problem, &context->instances[i], &opened,
                               &report->trouble)) {
            return;
        }
        const unsigned level = loaded_solver_level(solver, opened.block.data);
        report->level = level > report->level ? level : report->level;
    }
    const prepared_tables *prepared = prepare_unpaused(solver, report->level);
    if (prepared == NULL) {
        job_fail(report, STATUS_MEMORY, "an allocation failed while it made its tables");
        return;
    }
    report->setup_ns = prepared->setup_ns;
    report->table_bytes = (double)prepared->tables.bytes;
    if (report->table_bytes > context->job->limits.memory_bytes) {
        job_fail_memory(report, &context->job->limits);
    }
}

/* The memory limit covers heap, stack and tables, but not the instances, their copies or the
 * answers, nor the harness. */
static double resident_limit(const job_context *context, size_t report_bytes) {
    double largest = 0;
    double all = 0;
    for (size_t i = 0; i < context->job->count; i++) {
        const bakeoff_instance *instance = &context->instances[i];
        /* A child excuses the instances that it has opened itself. */
        const bool is_flat = !problem_packs(context->problem) && instance->bytes > 0;
        const size_t bytes =
            instance->bytes + (is_flat ? problem_answer_bytes(context->problem, instance) *
                                             (context->job->keep_answers ? 2 : 1)
                                       : 0);
        largest = fmax(largest, (double)bytes);
        all += (double)padded(instance->bytes);
    }
    const double tables = (double)context->loaded->levels[context->job->level].tables.bytes;
    return context->job->limits.memory_bytes - tables + process_resident_bytes(getpid()) +
           (double)report_bytes + largest + (context->job->fresh_copies ? all : 0) + HARNESS_BYTES;
}

static bool is_overdue(pid_t child, const job_report *report) {
    const int64_t now = clock_now_ns();
    const double late_ns = (double)(now - report->deadline_ns);
    return late_ns > 0 && late_ns > process_queued_ns(child);
}

/* Gives the limit that the child was ended for, or STATUS_OK when it ended by itself. */
static solver_status watch(pid_t child, const job_context *context, pause_watch *pauses,
                           int *wait_status) {
    const job_kind kind = context->job->kind;
    const struct timespec pause = {.tv_nsec = kind == JOB_VERIFY ? WATCH_NS : TIMED_WATCH_NS};
    /* Counting adds to every block, and a repeated solve meets a used heap. */
    const double most_resident = context->resident_limit * (kind == JOB_VERIFY ? 1 : 3);
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    solver_status limit = STATUS_OK;
    for (pid_t changed; (changed = waitpid(child, wait_status,
                                           limit == STATUS_OK ? WNOHANG | WUNTRACED : 0)) == 0 ||
                        (changed > 0 && WIFSTOPPED(*wait_status));) {
        pauses->was_seen |= changed > 0;
        pause_watch_tick(pauses, clock_now_ns());
        if (sigtimedwait(&child_ended, NULL, &pause) > 0) {
            continue;
        }
        if (process_resident_bytes(child) >
            most_resident + (double)context->report->excused_bytes) {
            limit = STATUS_MEMORY;
        } else if (is_overdue(child, context->report)) {
            limit = STATUS_TIMEOUT;
        }
        if (limit != STATUS_OK) {
            kill(child, SIGKILL);
        }
    }
    return limit;
}

/* An uncaught exception, a failed assertion and a sanitizer all tell their story on stderr. */
static void explain_crash(job_report *report, int wait_status, byte_string errors) {
    const char *way =
        WIFSIGNALED(wait_status) ? strsignal(WTERMSIG(wait_status)) : "it called exit";
    g_autofree char *cause = stderr_sanitizer_error(errors);
    cause = cause != NULL ? cause : stderr_cause(errors);
    job_fail(report, stderr_shows(errors, SIGN_OUT_OF_MEMORY) ? STATUS_MEMORY : STATUS_CRASH,
             "%s%s%s", way, cause != NULL ? ": " : "", cause != NULL ? cause : "");
}

static void explain_exit(const job_context *context, solver_status limit, int wait_status,
                         byte_string errors) {
    job_report *report = context->report;
    const run_limits *limits = &context->job->limits;
    if (report->stage == STAGE_REFERENCE) {
        report->marker.hook = NULL;
    }
    if (report->marker.hook != NULL && limit != STATUS_OK) {
        bakeoff_fail(&report->trouble, "the `%s` hook of %s ran out of time or memory",
                     report->marker.hook, report->marker.owner);
    } else if (report->marker.hook != NULL) {
        hook_marker_blame(&report->marker, wait_status, &report->trouble);
    } else if (limit == STATUS_TIMEOUT) {
        job_fail_time(report, limits);
    } else if (limit == STATUS_MEMORY) {
        job_fail_memory(report, limits);
    } else if (report->status == STATUS_MEMORY) {
        job_fail(report, STATUS_MEMORY, "overflowed the stack limit of %s",
                 format_bytes(limits->stack_bytes).text);
    } else {
        explain_crash(report, wait_status, errors);
    }
}

static void name_stage(const job_context *context) {
    job_report *report = context->report;
    if (report->status == STATUS_OK || report->trouble.fault != BAKEOFF_FAULT_NONE) {
        return;
    }
    g_autofree char *detail = g_strdup(report->trouble.message);
    if (report->stage == STAGE_SET_UP) {
        job_fail(report, report->status, "in its set-up: %s", detail);
    } else if (report->stage == STAGE_REFERENCE) {
        job_fail(report, STATUS_UNCHECKED, "the reference, %s, failed: %s",
                 context->reference->name, detail);
    }
}

/* This process is a subreaper, so whatever a solver started is a child of it by now, or will be. */
static void end_descendants(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        descendants_kill_children();
        waitpid(-1, NULL, 0);
    }
}

/* The end of what the child wrote to stderr, which is passed on. The caller unmaps it. */
static mapping take_errors(int file) {
    const off_t length = lseek(file, 0, SEEK_END);
    mapping tail = map((size_t)CLAMP(length, 0, ERROR_BYTES), MAP_PRIVATE);
    if (tail.bytes > 0 && pread(file, tail.data, tail.bytes, length - (off_t)tail.bytes) > 0) {
        descriptor_write(STDERR_FILENO, tail.data, tail.bytes);
    }
    close(file);
    return tail;
}

static void run_child(job_context *context, size_t report_bytes, pause_watch *pauses) {
    job_report *report = context->report;
    context->resident_limit = resident_limit(context, report_bytes);
    job_allow(report, 60);
    const pid_t parent = getpid();
    const int errors_file = memfd_create("stderr", MFD_CLOEXEC);
    const core_binding binding =
        core_bind(context->job->kind == JOB_TIME ? context->job->core : ANY_CORE);
    const pid_t child = errors_file >= 0 ? fork() : -1;
    if (child <= 0) {
        /* A solver's threads may use every core. */
        core_unbind(&binding);
    }
    if (child < 0) {
        fail_errno(&report->trouble, "cannot start a process for a solver");
        close(errors_file);
        return;
    }
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) {
            _exit(0);
        }
        close(SOCKET);
        dup2(errors_file, STDERR_FILENO);
        signal(SIGTERM, SIG_DFL);
        job_perform(context);
    }
    int wait_status = 0;
    const solver_status limit = watch(child, context, pauses, &wait_status);
    core_unbind(&binding);
    pause_watch_tick(pauses, clock_now_ns());
    end_descendants();
    const mapping errors = take_errors(errors_file);
    if (!report->finished && report->trouble.fault == BAKEOFF_FAULT_NONE) {
        explain_exit(context, limit, wait_status, (byte_string){errors.data, errors.bytes});
    }
    unmap(errors);
    name_stage(context);
}

/* A job that was paused is neither timed nor blamed, but repeated. */
static void run_unpaused(job_context *context, size_t report_bytes) {
    for (int repeat = 0;; repeat++) {
        pause_watch pauses = pause_watch_start();
        run_child(context, report_bytes, &pauses);
        if (repeat == PAUSE_REPEATS || !pause_watch_noticed(&pauses)) {
            return;
        }
        memset(context->report, 0, report_bytes);
        lseek(context->kept_file, 0, SEEK_SET);
    }
}

static void on_terminate(int signal_number) {
    (void)signal_number;
    end_descendants();
    _exit(0);
}

/* Keeps none of the harness's files, such as a result folder's lock, and none of its habits. */
static void leave_harness(int socket) {
    hook_marker_use(NULL);
    dup2(socket, SOCKET);
    closefrom(SOCKET + 1);
    const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    soft_limits_lift();
    /* Ctrl-C reaches the whole group; the harness then ends this process. */
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_terminate}, NULL);
    signal(SIGCHLD, SIG_DFL);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
}

static void run_job(held_pool *pool, loaded_solver *loaded, job_context *context,
                    size_t report_bytes) {
    if (!held_pool_serve(pool, context)) {
        name_stage(context);
    } else if (context->job->kind == JOB_PREPARE) {
        prepare(loaded, context);
    } else {
        context->report->current = 0;
        run_unpaused(context, report_bytes);
        pool->starts_threads |= context->report->has_threads;
    }
}

static bool reply(const job_context *context, size_t report_bytes) {
    bool is_sent = descriptor_write(SOCKET, context->report, report_bytes);
    const size_t kept_bytes = context->report->kept_bytes;
    for (off_t sent = 0; is_sent && (size_t)sent < kept_bytes;) {
        is_sent = sendfile(SOCKET, context->kept_file, &sent, kept_bytes - (size_t)sent) > 0;
    }
    return is_sent && (kept_bytes == 0 || (ftruncate(context->kept_file, 0) == 0 &&
                                           lseek(context->kept_file, 0, SEEK_SET) == 0));
}

/* It is loaded only where answers cannot leave their process. */
static bool load_reference(const worker_setup *setup, loaded_solver *loaded, bakeoff_error *error) {
    const bakeoff_problem *problem = setup->problem;
    if (!problem_compares_answers(problem) || !problem_hides_answers(problem)) {
        return true;
    }
    const bakeoff_solver *reference = setup->reference != NULL
                                          ? setup->reference
                                          : problem_solver(problem, problem->reference, error);
    return reference != NULL && loaded_solver_open(loaded, reference, vectors_available(), error);
}

void function_worker_serve(int socket, const worker_setup *setup, bakeoff_error load_error) {
    leave_harness(socket);
    loaded_solver loaded;
    loaded_solver reference = {0};
    held_pool pool = {0};

    const int kept_file = memfd_create("answers", MFD_CLOEXEC);
    const bool is_loaded =
        setup->solver != NULL && load_error.fault == BAKEOFF_FAULT_NONE &&
        (kept_file >= 0 || fail_errno(&load_error, "cannot make room for answers")) &&
        loaded_solver_open(&loaded, setup->solver, vectors_available(), &load_error) &&
        load_reference(setup, &reference, &load_error);
    for (;;) {
        job task;
        receive(&task, sizeof task);
        const mapping list = map(task.count * sizeof(bakeoff_instance), MAP_PRIVATE);
        const mapping blocks = receive_instances(list.data, task.count);
        const mapping report = map(job_report_bytes(&task), MAP_SHARED);
        job_context context = {.job = &task,
                               .problem = setup->problem,
                               .loaded = &loaded,
                               .reference = &reference,
                               .timer = setup->clock,
                               .instances = list.data,
                               .report = report.data,
                               .kept_file = kept_file};
        if (is_loaded) {
            run_job(&pool, &loaded, &context, report.bytes);
        } else if (setup->solver == NULL) {
            job_fail(context.report, STATUS_UNSUPPORTED, "this build has no solver of that name");
        } else {
            context.report->trouble = load_error;
        }
        if (!reply(&context, report.bytes)) {
            _exit(0);
        }
        unmap(report);
        unmap(blocks);
        unmap(list);
    }
}
