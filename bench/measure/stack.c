#include "bench/measure/stack.h"

#include "bench/measure/pages.h"
#include "bench/measure/sanitizers.h"

#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

enum {
    GUARD_BYTES = 64 << 20, /* wide, so that a huge frame does not leap over it */
    /* Paint makes pages resident, so only the top is painted. Below it, whole pages are counted,
     * which is within 2%. */
    PAINTED_BYTES = 256 << 10,
    PAINT = 0xa5,
};

bool stack_open(call_stack *self, size_t bytes) {
    bytes = (bytes + page_bytes() - 1) / page_bytes() * page_bytes();
    /* Under `ulimit -v` the guard may have to be narrower. */
    size_t guard_bytes = 2 * (size_t)GUARD_BYTES;
    uint8_t *guard = MAP_FAILED;
    while (guard == MAP_FAILED && guard_bytes > page_bytes()) {
        guard_bytes /= 2;
        guard = mmap(NULL, guard_bytes + bytes, PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    }
    if (guard == MAP_FAILED) {
        return false;
    }
    *self = (call_stack){.bottom = guard + guard_bytes, .bytes = bytes, .guard_bytes = guard_bytes};
    /* A huge page would make 2 MB look used. */
    madvise(self->bottom, bytes, MADV_NOHUGEPAGE);
    if (mprotect(self->bottom, bytes, PROT_READ | PROT_WRITE) != 0) {
        stack_close(self);
        return false;
    }
    return true;
}

void stack_close(call_stack *self) {
    munmap(self->bottom - self->guard_bytes, self->guard_bytes + self->bytes);
    *self = (call_stack){0};
}

bool stack_guards(const call_stack *self, const void *address) {
    const uintptr_t below = (uintptr_t)self->bottom - (uintptr_t)address;
    return self->bottom != NULL && below > 0 && (size_t)below <= self->guard_bytes;
}

/* makecontext passes only integers, so the call waits here. */
static struct pending_call {
    void (*function)(void *);
    void *argument;
} pending;

static void enter_stack(void) {
    const void *caller_bottom = NULL;
    size_t caller_bytes = 0;
    if (__sanitizer_finish_switch_fiber != NULL) {
        __sanitizer_finish_switch_fiber(NULL, &caller_bottom, &caller_bytes);
    }
    pending.function(pending.argument);
    if (__sanitizer_start_switch_fiber != NULL) {
        __sanitizer_start_switch_fiber(NULL, caller_bottom, caller_bytes);
    }
}

void stack_call(const call_stack *self, void (*function)(void *), void *argument) {
    ucontext_t caller;
    ucontext_t callee;
    void *fake_stack = NULL;
    volatile bool entered = false;
    pending = (struct pending_call){.function = function, .argument = argument};
    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = self->bottom, .ss_size = self->bytes};
    callee.uc_link = &caller;
    makecontext(&callee, enter_stack, 0);
    /* In place of swapcontext, which makes AddressSanitizer print a warning. */
    getcontext(&caller);
    if (!entered) {
        entered = true;
        if (__sanitizer_start_switch_fiber != NULL) {
            __sanitizer_start_switch_fiber(&fake_stack, self->bottom, self->bytes);
        }
        setcontext(&callee);
    }
    if (__sanitizer_finish_switch_fiber != NULL) {
        __sanitizer_finish_switch_fiber(fake_stack, NULL, NULL);
    }
}

static size_t unpainted_bytes(const call_stack *self) {
    return self->bytes > PAINTED_BYTES ? self->bytes - PAINTED_BYTES : 0;
}

void stack_paint(const call_stack *self) {
    const size_t unpainted = unpainted_bytes(self);
    madvise(self->bottom, unpainted, MADV_DONTNEED);
    memset(self->bottom + unpainted, PAINT, self->bytes - unpainted);
}

size_t stack_depth(const call_stack *self) {
    const size_t unpainted = unpainted_bytes(self);
    const char *bottom = (const char *)self->bottom;
    unsigned char flags[4096];
    page_scan scan = {
        .start = bottom, .end = bottom + unpainted, .flags = flags, .capacity = sizeof flags};
    const char *lowest = page_scan_next_resident(&scan);
    if (lowest != NULL) {
        return self->bytes - (size_t)(lowest - bottom);
    }
    size_t at = unpainted;
    while (at < self->bytes && self->bottom[at] == PAINT) {
        at++;
    }
    return self->bytes - at;
}
