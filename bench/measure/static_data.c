#include "bench/measure/static_data.h"

#include "bench/measure/pages.h"
#include "bench/measure/process.h"

#include <fcntl.h>
#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

/* In /proc/PID/pagemap. A fork shares each page with its parent until it writes to it. */
#define PAGE_PRESENT (UINT64_C(1) << 63)
#define PAGE_OF_A_FILE (UINT64_C(1) << 61)
#define PAGE_EXCLUSIVE (UINT64_C(1) << 56)

typedef struct page_count {
    int pagemap;
    uintptr_t solver_code;
    size_t pages;
} page_count;

static size_t written_pages(int pagemap, uintptr_t start, size_t bytes) {
    const size_t page = page_bytes();
    const size_t end = (start + bytes + page - 1) / page;
    uint64_t entries[512];
    size_t pages = 0;
    for (size_t at = start / page; at < end; at += 512) {
        const size_t count = end - at < 512 ? end - at : 512;
        const ssize_t got =
            pread(pagemap, entries, count * sizeof *entries, (off_t)(at * sizeof *entries));
        for (ssize_t i = 0; i < got / (ssize_t)sizeof *entries; i++) {
            pages += (entries[i] & (PAGE_PRESENT | PAGE_OF_A_FILE | PAGE_EXCLUSIVE)) ==
                     (PAGE_PRESENT | PAGE_EXCLUSIVE);
        }
    }
    return pages;
}

static int count_object(struct dl_phdr_info *object, size_t size, void *argument) {
    (void)size;
    page_count *count = argument;
    const char *name = object->dlpi_name;
    const bool is_others = strncmp(name, "/lib", 4) == 0 || strncmp(name, "/usr/lib", 8) == 0 ||
                           (name[0] != '\0' && object_holds(object, (uintptr_t)count_object));
    for (int i = 0;
         (!is_others || object_holds(object, count->solver_code)) && i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0) {
            count->pages += written_pages(count->pagemap, object->dlpi_addr + segment->p_vaddr,
                                          segment->p_memsz);
        }
    }
    return 0;
}

size_t static_data_written_bytes(const void *solver_code) {
    page_count count = {.pagemap = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC),
                        .solver_code = (uintptr_t)solver_code};
    if (count.pagemap >= 0) {
        dl_iterate_phdr(count_object, &count);
        close(count.pagemap);
    }
    return count.pages * page_bytes();
}
