#include "bench/measure/pages.h"

#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

size_t page_bytes(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

static bool refill(page_scan *self, size_t page) {
    self->start += self->filled * page;
    const size_t left = (size_t)(self->end - self->start) / page;
    const size_t asked = left < self->capacity ? left : self->capacity;
    self->next = 0;
    self->filled = mincore((void *)self->start, asked * page, self->flags) == 0 ? asked : 0;
    return self->filled > 0;
}

const char *page_scan_next_resident(page_scan *self) {
    const size_t page = page_bytes();
    while (self->next < self->filled || refill(self, page)) {
        const size_t index = self->next++;
        if ((self->flags[index] & 1) != 0) {
            return self->start + index * page;
        }
    }
    return NULL;
}
