#include "bench/measure/counter.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <linux/perf_event.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    PMU_TYPE_SHIFT = 32,
    /* Up to this perf_event_paranoid, anyone may count their own code outside the kernel. */
    MOST_PARANOID = 2,
};

/* The number that a file starts with, or -1. */
static long number_in(const char *folder, const char *entry, const char *name) {
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%s/%s/%s", folder, entry, name);
    FILE *file = fopen(text, "re");
    if (file == NULL) {
        return -1;
    }
    char *end = text;
    const long number = fgets(text, sizeof text, file) != NULL ? strtol(text, &end, 10) : -1;
    fclose(file);
    return end != text ? number : -1;
}

/* Where cores differ, each kind has a unit of its own, which lists its `cpus`. */
size_t counter_configs(const char *root, uint64_t configs[MOST_CORE_KINDS]) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/sys/bus/event_source/devices", root);
    size_t count = 0;
    DIR *units = opendir(folder);
    for (const struct dirent *unit;
         units != NULL && count < MOST_CORE_KINDS && (unit = readdir(units)) != NULL;) {
        const bool has_cores = number_in(folder, unit->d_name, "cpus") >= 0;
        const long type = has_cores ? number_in(folder, unit->d_name, "type") : -1;
        if (type >= 0) {
            configs[count++] = (uint64_t)type << PMU_TYPE_SHIFT | PERF_COUNT_HW_INSTRUCTIONS;
        }
    }
    if (units != NULL) {
        closedir(units);
    }
    if (count < 2) {
        configs[0] = PERF_COUNT_HW_INSTRUCTIONS;
        return 1;
    }
    return count;
}

counter counter_open_events(counter_start start, uint32_t type, const uint64_t *configs,
                            size_t wanted) {
    counter self = {0};
    while (self.count < wanted) {
        struct perf_event_attr event = {
            .type = type,
            .size = sizeof event,
            .config = configs[self.count],
            .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
            .disabled = start == COUNT_FROM_EXEC,
            .enable_on_exec = start == COUNT_FROM_EXEC,
            .inherit = 1,
            .pinned = 1, /* a counter that is shared out in turns would miss some */
            .exclude_kernel = 1,
            .exclude_hv = 1,
        };
        const long opened = syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
        if (opened < 0) {
            self.failure = errno;
            counter_close(&self);
            break;
        }
        self.events[self.count++] = (int)opened;
    }
    return self;
}

counter counter_open(counter_start start) {
    uint64_t configs[MOST_CORE_KINDS];
    const size_t count = counter_configs("", configs);
    return counter_open_events(start, PERF_TYPE_HARDWARE, configs, count);
}

/* Each event runs only on its own kind of core, so together they must cover all the time. */
double counter_total(const event_reading *readings, size_t count) {
    uint64_t total = 0;
    uint64_t running_ns = 0;
    uint64_t enabled_ns = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        total += readings[i].count;
        running_ns += readings[i].running_ns;
        enabled_ns = readings[i].enabled_ns < enabled_ns ? readings[i].enabled_ns : enabled_ns;
    }
    /* The events are not read at one moment. */
    const uint64_t slack_ns = count > 1 ? enabled_ns / 1000 : 0;
    return total > 0 && running_ns + slack_ns >= enabled_ns ? (double)total : NAN;
}

double counter_read(const counter *self) {
    event_reading readings[MOST_CORE_KINDS] = {0};
    for (size_t i = 0; i < self->count; i++) {
        if (read(self->events[i], &readings[i], sizeof *readings) != sizeof *readings) {
            return NAN;
        }
    }
    return counter_total(readings, self->count);
}

void counter_close(counter *self) {
    while (self->count > 0) {
        close(self->events[--self->count]);
    }
}

bool counter_exists(void) {
    counter own = counter_open(COUNT_FROM_NOW);
    /* Some virtual machines offer a counter that never moves. */
    const double before = counter_read(&own);
    const bool moves = counter_read(&own) > before;
    counter_close(&own);
    return moves;
}

const char *counter_explain(const char *root, int failure) {
    static char text[128];
    if (failure != EACCES && failure != EPERM) {
        return "this machine has no hardware counters";
    }
    const long level = number_in(root, "proc/sys/kernel", "perf_event_paranoid");
    if (level <= MOST_PARANOID) {
        return "a container's or a security module's rules forbid perf_event_open";
    }
    snprintf(text, sizeof text,
             "kernel.perf_event_paranoid is %ld, and hardware counters need %d or less", level,
             MOST_PARANOID);
    return text;
}

const char *counter_obstacle(void) {
    counter own = counter_open(COUNT_FROM_NOW);
    counter_close(&own);
    return counter_explain("", own.failure);
}
