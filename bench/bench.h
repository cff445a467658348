/* What a benchmark contender is. Each file in contenders/ registers one or more. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <spvwalk/spvwalk.h>

typedef struct bench_text {
    char *bytes;
    size_t size;
} bench_text;

typedef struct bench_input {
    const uint32_t *words;
    size_t byte_size;
    const void *swapped;   /* the same module in the other byte order */
    const void *unaligned; /* and at an odd address */
    void *scratch;         /* as much as the contender asked for */
    size_t scratch_size;
    bench_text listing, raw_listing; /* with friendly names, and without */
} bench_input;

typedef struct contender {
    bool (*takes)(const bench_input *input); /* whether to measure it on a module; NULL for all */
    int order;                               /* its place in the report */
    const char *name;
    bool (*run)(const bench_input *input);            /* returns whether the module was taken */
    size_t (*scratch_size)(const bench_input *input); /* or NULL */
    /* Its speed is reported as a ratio to each of these contenders', beside the target. */
    struct {
        const char *peer;
        double target;
        bool on_every_set; /* the target holds for each set, and not only for their mean */
    } against[2];
} contender;

void bench_register(const contender *added);

#define BENCH_CONTENDER(identifier, ...) BENCH_CONTENDER_FOR(NULL, identifier, __VA_ARGS__)
#define BENCH_CONTENDER_FOR(modules, identifier, ...)                                              \
    static const contender contender_##identifier = {.takes = (modules), __VA_ARGS__};             \
    __attribute__((constructor)) static void register_##identifier(void)                           \
    {                                                                                              \
        bench_register(&contender_##identifier);                                                   \
    }

#endif
