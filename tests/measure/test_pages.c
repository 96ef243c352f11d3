#include "bench/measure/pages.h"
#include "tests/support/test.h"

#include <glib.h>
#include <sys/mman.h>

static void written_pages_are_found_whatever_the_capacity(void **state) {
    (void)state;
    enum { PAGES = 12 };
    static const size_t written[] = {0, 3, 4, 10};
    const size_t page = page_bytes();
    char *start =
        mmap(NULL, PAGES * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_ptr_not_equal(start, MAP_FAILED);
    madvise(start, PAGES * page, MADV_NOHUGEPAGE);
    for (size_t i = 0; i < G_N_ELEMENTS(written); i++) {
        start[written[i] * page] = 1;
    }
    /* The last page is resident too, but lies beyond the range. */
    char *end = start + (PAGES - 1) * page;
    *end = 1;
    unsigned char flags[PAGES];
    for (size_t capacity = 1; capacity <= PAGES; capacity++) {
        page_scan scan = {.start = start, .end = end, .flags = flags, .capacity = capacity};
        for (size_t i = 0; i < G_N_ELEMENTS(written); i++) {
            assert_ptr_equal(page_scan_next_resident(&scan), start + written[i] * page);
        }
        assert_null(page_scan_next_resident(&scan));
    }
    munmap(start, PAGES * page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(written_pages_are_found_whatever_the_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
