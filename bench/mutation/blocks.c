/* Measures which basic blocks of lavapipe the Vulkan harness reaches, with no instrumented build.
 *
 * Each block starts with an x86 breakpoint, which its first hit removes. The file `blocks` has
 * their offsets as 32-bit words. The file `hits` has a byte for each, and outlasts a crash. A first
 * hit is also new coverage to libFuzzer. Link with -Wl,--wrap=open_driver. */
#include <err.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "../../docs/examples/fuzzing/vulkan/harness.h"

enum { BREAKPOINT = 0xCC };

static uint8_t news[1 << 16] __attribute__((used, section("__libfuzzer_extra_counters")));
static uint8_t *base, *hits, *first_bytes;
static const uint32_t *offsets;
static size_t block_count, hit_count;

static void *map_file(const char *path, size_t *byte_size)
{
    const int file = open(path, O_RDWR);
    void *bytes = MAP_FAILED;

    if (file >= 0) {
        *byte_size = (size_t)lseek(file, 0, SEEK_END);
        bytes = mmap(NULL, *byte_size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    }
    if (bytes == MAP_FAILED) {
        err(2, "%s", path);
    }
    return bytes;
}

static int compare_offsets(const void *one, const void *other)
{
    return (*(const uint32_t *)one > *(const uint32_t *)other) -
           (*(const uint32_t *)one < *(const uint32_t *)other);
}

static void take_hit(int signal, siginfo_t *info, void *context)
{
    greg_t *next = &((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
    const uint32_t offset = (uint32_t)((uintptr_t)*next - 1 - (uintptr_t)base);
    const uint32_t *found = bsearch(&offset, offsets, block_count, sizeof offset, compare_offsets);

    (void)signal, (void)info;
    if (found == NULL) {
        abort();
    }
    base[offset] = first_bytes[found - offsets];
    hits[found - offsets] = 1;
    news[hit_count++ % sizeof news] = 1;
    --*next;
}

static int find_driver(struct dl_phdr_info *library, size_t size, void *user)
{
    (void)size, (void)user;
    base = (uint8_t *)library->dlpi_addr; /* NOLINT(performance-no-int-to-ptr) */
    return strstr(library->dlpi_name, "libvulkan_lvp") != NULL;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
driver __real_open_driver(void);
driver __wrap_open_driver(void);

driver __wrap_open_driver(void)
{
    const driver vulkan = __real_open_driver();
    const struct sigaction action = {.sa_sigaction = take_hit, .sa_flags = SA_SIGINFO};
    size_t byte_size = 0;

    offsets = map_file("blocks", &byte_size);
    hits = map_file("hits", &block_count);
    first_bytes = allocate(block_count);
    const size_t first_page = offsets[0] - offsets[0] % (size_t)getpagesize();

    if (byte_size != block_count * sizeof *offsets || dl_iterate_phdr(find_driver, NULL) == 0 ||
        mprotect(base + first_page, offsets[block_count - 1] + 1 - first_page,
                 PROT_READ | PROT_WRITE | PROT_EXEC) != 0 ||
        sigaction(SIGTRAP, &action, NULL) != 0) {
        errx(2, "cannot set breakpoints in lavapipe");
    }
    for (size_t i = 0; i < block_count; i++) {
        first_bytes[i] = base[offsets[i]];
        base[offsets[i]] = BREAKPOINT;
    }
    return vulkan;
}
/* NOLINTEND(bugprone-reserved-identifier) */
