/* Stands in front of glibc's malloc and free, through which C++'s new and delete go too. */
#include "heap.h"

#include <malloc.h>
#include <stdbool.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): glibc's own entry points */
void *__libc_malloc(size_t size);
void __libc_free(void *memory);
/* NOLINTEND(bugprone-reserved-identifier) */

static bool counting;
static ptrdiff_t live_bytes;
static heap_use use;

__attribute__((visibility("default"))) void *malloc(size_t size)
{
    if (!counting) {
        return __libc_malloc(size);
    }
    void *memory = __libc_malloc(size);
    use.allocations++;
    live_bytes += (ptrdiff_t)malloc_usable_size(memory);
    if (live_bytes > (ptrdiff_t)use.peak_bytes) {
        use.peak_bytes = (size_t)live_bytes;
    }
    return memory;
}

__attribute__((visibility("default"))) void free(void *ptr)
{
    if (counting) {
        live_bytes -= (ptrdiff_t)malloc_usable_size(ptr);
    }
    __libc_free(ptr);
}

void heap_start(void)
{
    use = (heap_use){0, 0};
    live_bytes = 0;
    counting = true;
}

heap_use heap_stop(void)
{
    counting = false;
    return use;
}
