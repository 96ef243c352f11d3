#include "bench/measure/core.h"

core_binding core_bind(int core) {
    core_binding binding = {0};
    if (core != ANY_CORE && sched_getaffinity(0, sizeof binding.allowed, &binding.allowed) == 0 &&
        CPU_ISSET((size_t)core, &binding.allowed)) {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET((size_t)core, &one);
        binding.is_bound = sched_setaffinity(0, sizeof one, &one) == 0;
    }
    return binding;
}

void core_unbind(const core_binding *binding) {
    if (binding->is_bound) {
        sched_setaffinity(0, sizeof binding->allowed, &binding->allowed);
    }
}
