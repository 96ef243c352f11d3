/* Chooses the core on which a process, and a fork of it, starts its work. */
#ifndef BENCH_MEASURE_CORE_H
#define BENCH_MEASURE_CORE_H

#include <sched.h>
#include <stdbool.h>

enum { ANY_CORE = -1 };

typedef struct core_binding {
    bool is_bound;
    cpu_set_t allowed; /* before it was */
} core_binding;

/* Does nothing for ANY_CORE, or for a core that the process may not use. */
core_binding core_bind(int core);
void core_unbind(const core_binding *binding);

#endif
