/* What the kernel knows of a process. */
#ifndef BENCH_MEASURE_PROCESS_H
#define BENCH_MEASURE_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct dl_phdr_info;

/* 0 once it is gone. */
double process_resident_bytes(pid_t process);
/* How long it has waited for a core. That is the machine's doing, and counts against no limit. */
double process_queued_ns(pid_t process);
double own_peak_resident_bytes(void);
/* Whether the address lies in what was loaded of this program or library. */
bool object_holds(const struct dl_phdr_info *object, uintptr_t address);
/* Maps in the code and constants of the file that holds this address. A fork starts without them,
 * and would take the page faults on the clock. */
void process_map_in(const void *address);
/* Reads a byte of every resident page of data. A fork's first access to a page takes as long as
 * adding up a third of it, and that is no cost of the solver's. */
void process_touch_data(void);

#endif
