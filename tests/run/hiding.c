/* Function solvers that hide memory, work or errors from a naive harness. */
#include "bakeoff.h"

#undef NDEBUG
#include <assert.h>
#include <inttypes.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { STEPS = 3000, HIDDEN_BYTES = 8 << 20, SMALL_BLOCKS = 1000, CACHE_SLOTS = 1 << 14 };

static uint64_t mix(uint64_t number) {
    for (int step = 0; step < STEPS; step++) {
        number = (number ^ number >> 31) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return number >> 1;
}

static void touch(volatile char *bytes, size_t count) {
    for (size_t i = 0; i < count; i += 1024) {
        bytes[i] = 1;
    }
}

static bakeoff_outcome plain(bakeoff_task *task) {
    *(uint64_t *)task->answer = mix(*(const uint64_t *)task->instance);
    return BAKEOFF_SOLVED;
}

static bakeoff_outcome maps(bakeoff_task *task) {
    /* Most of it is only reserved. */
    const size_t bytes = 64 * (size_t)HIDDEN_BYTES;
    char *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    madvise(block, bytes, MADV_NOHUGEPAGE);
    touch(block, HIDDEN_BYTES);
    munmap(block, bytes);
    return plain(task);
}

static bakeoff_outcome statics(bakeoff_task *task) {
    static char block[HIDDEN_BYTES];
    touch(block, sizeof block);
    return plain(task);
}

static void *use_memory(void *task) {
    char on_stack[HIDDEN_BYTES / 8];
    char *on_heap = malloc(HIDDEN_BYTES);
    touch(on_stack, sizeof on_stack);
    touch(on_heap, HIDDEN_BYTES);
    free(on_heap);
    plain(task);
    return NULL;
}

static bakeoff_outcome threaded(bakeoff_task *task) {
    pthread_t thread;
    pthread_create(&thread, NULL, use_memory, task);
    pthread_join(thread, NULL);
    return BAKEOFF_SOLVED;
}

static int cores_at_start;

static int allowed_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 0;
}

static bakeoff_outcome needs_every_core(bakeoff_task *task) {
    return allowed_cores() == cores_at_start ? plain(task) : BAKEOFF_FAILED;
}

static bakeoff_outcome small_blocks(bakeoff_task *task) {
    void *volatile blocks[SMALL_BLOCKS];
    for (size_t i = 0; i < SMALL_BLOCKS; i++) {
        blocks[i] = malloc(1);
    }
    for (size_t i = 0; i < SMALL_BLOCKS; i++) {
        free(blocks[i]);
    }
    return plain(task);
}

static uint64_t *cache_slot(uint64_t number) {
    static uint64_t slots[CACHE_SLOTS][2];
    return slots[number % CACHE_SLOTS];
}

static bakeoff_outcome caching(bakeoff_task *task) {
    const uint64_t number = *(const uint64_t *)task->instance;
    uint64_t *slot = cache_slot(number);
    if (slot[0] != number) {
        slot[0] = number;
        slot[1] = mix(number);
    }
    *(uint64_t *)task->answer = slot[1];
    return BAKEOFF_SOLVED;
}

/* Once, on some instance that it has seen before. */
static bakeoff_outcome errs_on_a_repeat(bakeoff_task *task) {
    static int repeats;
    const uint64_t number = *(const uint64_t *)task->instance;
    uint64_t *slot = cache_slot(number);
    plain(task);
    *(uint64_t *)task->answer += slot[0] == number && ++repeats == 2;
    slot[0] = number;
    return BAKEOFF_SOLVED;
}

static bakeoff_outcome past_answer(bakeoff_task *task) {
    ((char *)task->answer)[sizeof(uint64_t)] = 0;
    return plain(task);
}

static bakeoff_outcome before_answer(bakeoff_task *task) {
    ((char *)task->answer)[-1] = 0;
    return plain(task);
}

static bakeoff_outcome past_instance(bakeoff_task *task) {
    ((char *)task->instance)[sizeof(uint64_t)] = 0;
    return plain(task);
}

/* Its child leaves the session and ignores SIGTERM. */
static bakeoff_outcome forks(bakeoff_task *task) {
    static bool has_forked;
    if (!has_forked && fork() == 0) {
        setsid();
        signal(SIGTERM, SIG_IGN);
        FILE *ids = fopen("children", "a");
        fprintf(ids, "%ld\n", (long)getpid());
        fclose(ids);
        sleep(20);
        _exit(0);
    }
    while (!has_forked && access("children", F_OK) != 0) {
        usleep(1000);
    }
    has_forked = true;
    return plain(task);
}

static bakeoff_outcome asserts(bakeoff_task *task) {
    assert(task->work == 77);
    return plain(task);
}

static bool generate(const bakeoff_request *request, bakeoff_instance *instance,
                     bakeoff_error *error) {
    (void)error;
    *(uint64_t *)bakeoff_instance_new(instance, sizeof(uint64_t)) =
        1 + bakeoff_random_below(request->random, 1000000000);
    return true;
}

static size_t pool_size(int64_t size) {
    (void)size;
    return 16;
}

static bool read_number(bakeoff_reader *reader, bakeoff_instance *instance) {
    return !bakeoff_reader_at_end(reader) &&
           bakeoff_read_integer(reader, "n", 1, INT64_MAX,
                                bakeoff_instance_new(instance, sizeof(int64_t)));
}

static void write_number(FILE *out, const void *instance) {
    fprintf(out, "%" PRIu64 "\n", *(const uint64_t *)instance);
}

static size_t answer_bytes(const void *instance) {
    (void)instance;
    return sizeof(uint64_t);
}

static bool check(const void *instance, const void *answer, int64_t *value, bakeoff_error *why) {
    (void)instance;
    (void)why;
    *value = *(const int64_t *)answer;
    return true;
}

#define SOLVER(function) (&(const bakeoff_solver){.name = #function, .solve = function})

int main(int argc, char **argv) {
    cores_at_start = allowed_cores();
    const bakeoff_family family = {
        .name = "random", .generate = generate, .sweep = "1", .pool_size = pool_size};
    const bakeoff_problem problem = {
        .name = "mix",
        .solvers = (const bakeoff_solver *const[]){SOLVER(plain), SOLVER(maps), SOLVER(statics),
                                                   SOLVER(threaded), SOLVER(small_blocks),
                                                   SOLVER(caching), SOLVER(errs_on_a_repeat),
                                                   SOLVER(past_answer), SOLVER(before_answer),
                                                   SOLVER(past_instance), SOLVER(forks),
                                                   SOLVER(asserts), SOLVER(needs_every_core), NULL},
        .families = (const bakeoff_family *const[]){&family, NULL},
        .reference = "plain",
        .read = read_number,
        .write = write_number,
        .answer_bytes = answer_bytes,
        .check = check};
    return bakeoff_main(argc, argv, (const bakeoff_problem *const[]){&problem, NULL});
}
