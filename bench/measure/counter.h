/* The processor's count of the instructions run outside the kernel, by all threads and children.
 * The launcher is built with it, so it uses no GLib. */
#ifndef BENCH_MEASURE_COUNTER_H
#define BENCH_MEASURE_COUNTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_CORE_KINDS = 8 };

/* An event counts on one kind of core only, so there is one for each kind. */
typedef struct counter {
    int events[MOST_CORE_KINDS];
    size_t count; /* 0 where there is no counter */
    int failure;  /* then the errno */
} counter;

typedef enum counter_start {
    COUNT_FROM_NOW,
    /* Only the next program that this process starts, and its children. The kernel may miss a
     * second one, so open a counter for each. */
    COUNT_FROM_EXEC,
} counter_start;

counter counter_open(counter_start start);
/* The count so far; NAN when there is none, or when some of the time went uncounted. */
double counter_read(const counter *self);
void counter_close(counter *self);

bool counter_exists(void);
/* Why there is none, as a clause. It lasts until the next call. */
const char *counter_obstacle(void);

/* The parts that can be tested without a counter. `root` is the folder that holds proc/ and sys/.
 */

typedef struct event_reading {
    uint64_t count;
    uint64_t enabled_ns;
    uint64_t running_ns;
} event_reading;

/* Fills in the `config` of each event to open, and gives their number. */
size_t counter_configs(const char *root, uint64_t configs[MOST_CORE_KINDS]);
counter counter_open_events(counter_start start, uint32_t type, const uint64_t *configs,
                            size_t wanted);
double counter_total(const event_reading *readings, size_t count);
const char *counter_explain(const char *root, int failure);

#endif
