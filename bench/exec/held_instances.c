#include "bench/exec/held_instances.h"

#include "bench/base/alloc.h"
#include "bench/exec/job_solve.h"

#include <malloc.h>
#include <stdlib.h>

void held_instance_free(held_instance *self, const bakeoff_solver *solver) {
    if (self->expected != NULL) {
        solving_free(self->expected);
        free(self->expected);
    }
    if (self->has_state) {
        solver_free_state(solver, self->state);
    }
    instance_close(&self->opened);
    *self = (held_instance){0};
}

static void start_pool(held_pool *self, const job_context *context) {
    for (size_t i = 0; i < self->count; i++) {
        held_instance_free(&self->items[i], context->loaded->hooks);
    }
    if (self->count > 0) {
        g_clear_pointer(&self->items, free);
        malloc_trim(0);
    }
    self->count = 0;
    self->id = context->job->pool;
}

static bool hold_instance(const job_context *context, size_t index) {
    if (!job_open_instance(context, index)) {
        return false;
    }
    opened_instance *opened = &context->held[index].opened;
    /* It lies in the request, which does not last. */
    if (opened->owner == NULL) {
        *opened = (opened_instance){instance_copy(&opened->block), context->problem};
    }
    return true;
}

static bool hold_state(const job_context *context, size_t index) {
    const job *task = context->job;
    const bool is_checked =
        task->kind == JOB_REPEAT || (task->kind == JOB_TIME && index + 1 == task->count);
    return job_share_state(context, index) && (!is_checked || job_expect(context, index));
}

static bool hold_each(const job_context *context, bool (*hold)(const job_context *, size_t)) {
    bool fine = true;
    for (size_t i = 0; fine && i < context->job->count; i++) {
        context->report->current = i;
        fine = hold(context, i);
    }
    return fine;
}

bool held_pool_serve(held_pool *self, job_context *context) {
    const job *task = context->job;
    if (task->pool != self->id) {
        start_pool(self, context);
    }
    if (task->pool == 0 || task->count == 0) {
        return true;
    }
    while (self->items == NULL || self->count < task->first + task->count) {
        *APPEND(self->items, self->count) = (held_instance){0};
    }
    context->held = self->items + task->first;
    /* Instances lie side by side, and so do states, as in a user's own arrays of them. */
    return hold_each(context, hold_instance) &&
           (self->starts_threads || hold_each(context, hold_state));
}
