// Which pages are mapped ahead of their use. Skipped where the system cannot do that.
#define _DEFAULT_SOURCE

#include "base/memory/pages.h"
#include "base/memory/array.h"
#include "support.h"

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>

enum {
    PAGE_COUNT = 64,
    POPULATE_WRITE = 23
};

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

static char *map_bytes(size_t size) {
    char *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_ptr_not_equal(pages, MAP_FAILED);
    madvise(pages, size, MADV_NOHUGEPAGE);
    return pages;
}

static char *map_pages(void) {
    return map_bytes(PAGE_COUNT * page_size());
}

// Unmaps them, and returns a bit for each that had memory.
static uint64_t unmap_pages(char *pages) {
    unsigned char states[PAGE_COUNT];
    assert_int_equal(mincore(pages, PAGE_COUNT * page_size(), states), 0);
    munmap(pages, PAGE_COUNT * page_size());
    uint64_t bits = 0;
    for (size_t i = 0; i < PAGE_COUNT; i++)
        bits |= (uint64_t)(states[i] & 1) << i;
    return bits;
}

static void skip_unless_pages_can_be_prepared(void) {
    char *pages = map_pages();
    madvise(pages, page_size(), POPULATE_WRITE);
    if (unmap_pages(pages) != 1)
        skip();
}

// Prepares all of some new pages but `margin` bytes at either end.
static uint64_t prepared_pages(mrw_context *context, size_t margin) {
    char *pages = map_pages();
    mrw_prepare_pages(context, pages + margin, PAGE_COUNT * page_size() - 2 * margin);
    return unmap_pages(pages);
}

TEST(whole_pages_are_prepared_and_no_others) {
    skip_unless_pages_can_be_prepared();
    mrw_context context;
    mrw_context_init(&context, NULL);
    context.input_size = 1 << 24;
    assert_int_equal(prepared_pages(&context, 0), UINT64_MAX);
    assert_int_equal(prepared_pages(&context, 1), UINT64_MAX / 2 - 1);
    assert_int_equal(prepared_pages(&context, 31 * page_size()), 0);
}

TEST(a_large_block_is_prepared_to_its_end) {
    skip_unless_pages_can_be_prepared();
    mrw_context context;
    mrw_context_init(&context, NULL);
    const size_t size = 4 << 20, tail = PAGE_COUNT * page_size();
    char *pages = map_bytes(size);
    mrw_prepare_pages(&context, pages, size);
    assert_int_equal(unmap_pages(pages + size - tail), UINT64_MAX);
    munmap(pages, size - tail);
}

// malloc takes blocks as large as these straight from the system.
TEST(blocks_and_reserved_items_are_prepared_but_guesses_are_not) {
    skip_unless_pages_can_be_prepared();
    const size_t size = 40 << 20;
    mrw_context context;
    mrw_context_init(&context, NULL);
    context.input_size = size;
    mrw_chars chars = {0};
    assert_true(MRW_EXPECT(&context, &chars, size));
    assert_non_null(MRW_ALLOC_SPARSE(&context, char, size));
    assert_int_equal(context.prepared_size, 0);
    assert_true(MRW_RESERVE(&context, &chars, size / 4));
    assert_int_equal(context.prepared_size, size / 4);
    assert_non_null(MRW_ALLOC(&context, char, size));
    assert_int_equal(context.prepared_size, size / 4 + size);
    mrw_context_finish(&context, NULL, NULL);
}

TEST(memory_from_the_users_allocator_is_left_alone) {
    skip_unless_pages_can_be_prepared();
    counting_heap heap = {0};
    mrw_context context;
    mrw_context_init(&context, &(marrow_options){.allocator = counting_allocator(&heap)});
    assert_int_equal(prepared_pages(&context, 0), 0);
}

TEST(a_small_file_cannot_have_endless_memory_prepared) {
    skip_unless_pages_can_be_prepared();
    mrw_context context;
    mrw_context_init(&context, NULL);
    context.input_size = 1 << 20;
    size_t size = 0;
    while (size < 64 << 20 && prepared_pages(&context, 0))
        size += PAGE_COUNT * page_size();
    assert_int_equal(size, 16 << 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_pages_are_prepared_and_no_others),
        cmocka_unit_test(a_large_block_is_prepared_to_its_end),
        cmocka_unit_test(blocks_and_reserved_items_are_prepared_but_guesses_are_not),
        cmocka_unit_test(memory_from_the_users_allocator_is_left_alone),
        cmocka_unit_test(a_small_file_cannot_have_endless_memory_prepared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

TEST(pages_are_prepared_only_on_linux) {
    skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(pages_are_prepared_only_on_linux)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#endif
