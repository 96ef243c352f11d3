#include "bench/measure/process.h"

#include "bench/measure/pages.h"

#include <fcntl.h>
#include <inttypes.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* The second number in a file of /proc/PID; 0 when there is none. */
static double second_number(pid_t process, const char *file) {
    char text[128];
    snprintf(text, sizeof text, "/proc/%ld/%s", (long)process, file);
    const int descriptor = open(text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return 0;
    }
    const ssize_t length = read(descriptor, text, sizeof text - 1);
    close(descriptor);
    text[length > 0 ? length : 0] = '\0';
    const char *blank = strchr(text, ' ');
    return blank != NULL ? (double)strtoull(blank, NULL, 10) : 0;
}

double process_resident_bytes(pid_t process) {
    return second_number(process, "statm") * (double)page_bytes();
}

double process_queued_ns(pid_t process) {
    return second_number(process, "schedstat");
}

double own_peak_resident_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * (double)usage.ru_maxrss;
}

/* Reads between objects, where AddressSanitizer keeps its red zones. */
__attribute__((no_sanitize_address)) static void touch_page(uintptr_t address) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as integers
    (void)*(const volatile char *)address;
}

static void touch_pages(uintptr_t start, size_t bytes) {
    const size_t page = page_bytes();
    for (size_t offset = 0; offset < bytes; offset += page) {
        touch_page(start + offset);
    }
}

bool object_holds(const struct dl_phdr_info *object, uintptr_t address) {
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD &&
            address - object->dlpi_addr - segment->p_vaddr < segment->p_memsz) {
            return true;
        }
    }
    return false;
}

static int map_in_if_holder(struct dl_phdr_info *object, size_t size, void *address) {
    (void)size;
    const bool holds = object_holds(object, *(uintptr_t *)address);
    for (int i = 0; holds && i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_R) != 0) {
            touch_pages(object->dlpi_addr + segment->p_vaddr, segment->p_filesz);
        }
    }
    return holds;
}

void process_map_in(const void *address) {
    uintptr_t wanted = (uintptr_t)address;
    dl_iterate_phdr(map_in_if_holder, &wanted);
}

static void touch_resident(uintptr_t start, uintptr_t end) {
    unsigned char flags[4096];
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives addresses as text
    const char *first = (const char *)start;
    page_scan scan = {
        .start = first, .end = first + (end - start), .flags = flags, .capacity = sizeof flags};
    for (const char *page; (page = page_scan_next_resident(&scan)) != NULL;) {
        touch_page((uintptr_t)page);
    }
}

void process_touch_data(void) {
    /* Anything larger is a sanitizer's reserve. */
    const uintptr_t most_bytes = UINT32_MAX;
    FILE *maps = fopen("/proc/self/maps", "re");
    uintptr_t start = 0;
    uintptr_t end = 0;
    char rights[5];
    uintmax_t file = 0;
    while (maps != NULL && fscanf(maps, "%" SCNxPTR "-%" SCNxPTR " %4s %*s %*s %ju%*[^\n]", &start,
                                  &end, rights, &file) == 4) {
        if (file == 0 && strcmp(rights, "rw-p") == 0 && end - start <= most_bytes) {
            touch_resident(start, end);
        }
    }
    if (maps != NULL) {
        fclose(maps);
    }
}
