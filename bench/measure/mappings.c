#include "bench/measure/mappings.h"

#include "bench/measure/pages.h"
#include "bench/measure/spin_lock.h"

#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>

enum {
    MOST_REGIONS = 1 << 16, /* the kernel allows a process no more */
    /* With many regions, a look at all of them waits until that many pages could have come. */
    REGIONS_A_FAULT = 16,
};

typedef struct region {
    char *start;
    char *end;
} region;

bool mappings_are_counted;

static struct {
    atomic_flag lock;
    size_t peak_bytes;
    long faults; /* at the last look */
    size_t count;
    region *regions;
} mapped;

static size_t resident_bytes(region range) {
    unsigned char flags[256];
    page_scan scan = {
        .start = range.start, .end = range.end, .flags = flags, .capacity = sizeof flags};
    size_t pages = 0;
    while (page_scan_next_resident(&scan) != NULL) {
        pages++;
    }
    return pages * page_bytes();
}

/* Memory only becomes resident by a fault, or in a new region. */
static void take_peak(bool is_last) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const long faults = usage.ru_minflt + usage.ru_majflt;
    if (!is_last && (size_t)(faults - mapped.faults) * REGIONS_A_FAULT < mapped.count) {
        return;
    }
    mapped.faults = faults;
    size_t bytes = 0;
    for (size_t i = 0; i < mapped.count; i++) {
        bytes += resident_bytes(mapped.regions[i]);
    }
    mapped.peak_bytes = bytes > mapped.peak_bytes ? bytes : mapped.peak_bytes;
}

static void add(region range) {
    if (range.start < range.end && mapped.count < MOST_REGIONS) {
        mapped.regions[mapped.count++] = range;
    }
}

static void remove_range(region gone) {
    for (size_t i = mapped.count; i-- > 0;) {
        const region old = mapped.regions[i];
        if (old.start < gone.end && gone.start < old.end) {
            mapped.regions[i] = mapped.regions[--mapped.count];
            add((region){old.start, gone.start});
            add((region){gone.end, old.end});
        }
    }
}

static region whole_pages(void *start, size_t bytes) {
    const size_t page = page_bytes();
    const size_t lead = (uintptr_t)start % page;
    char *first = (char *)start - lead;
    return (region){first, first + (lead + bytes + page - 1) / page * page};
}

void mappings_note_added(void *start, size_t bytes) {
    spin_lock(&mapped.lock);
    remove_range(whole_pages(start, bytes));
    add(whole_pages(start, bytes));
    spin_unlock(&mapped.lock);
}

void mappings_note_leaving(void *start, size_t bytes) {
    spin_lock(&mapped.lock);
    take_peak(false);
    remove_range(whole_pages(start, bytes));
    spin_unlock(&mapped.lock);
}

void mappings_count_start(void) {
    if (mapped.regions == NULL) {
        /* Not static data, which would count as the solver's. */
        void *room = mmap(NULL, MOST_REGIONS * sizeof(region), PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        mapped.regions = room != MAP_FAILED ? room : NULL;
    }
    mapped.peak_bytes = 0;
    mappings_are_counted = mapped.regions != NULL;
}

size_t mappings_count_stop(void) {
    mappings_are_counted = false;
    spin_lock(&mapped.lock);
    take_peak(true);
    const size_t peak_bytes = mapped.peak_bytes;
    spin_unlock(&mapped.lock);
    return peak_bytes;
}
