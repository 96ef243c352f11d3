/* Finds the resident pages of a range. It allocates nothing, so it may run inside mmap. */
#ifndef BENCH_MEASURE_PAGES_H
#define BENCH_MEASURE_PAGES_H

#include <stddef.h>

size_t page_bytes(void);

typedef struct page_scan {
    const char *start; /* of whole pages; it moves up as the scan goes on */
    const char *end;
    /* A byte a page. The caller chooses between fewer system calls and less of a solver's stack. */
    unsigned char *flags;
    size_t capacity;

    size_t filled; /* these start as 0 */
    size_t next;
} page_scan;

/* From the lowest up. NULL after the last, or near a part of the range that is not mapped. */
const char *page_scan_next_resident(page_scan *self);

#endif
