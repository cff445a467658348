/* Holds spvwalk's verdict under seeded specialization values against SPIRV-Tools' route, and the
 * check of an open module against the check in one call. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "route.h"

typedef struct tally {
    size_t modules, accepted, refused;
    size_t unfolded; /* the route failed, or made up a value that is undefined */
    size_t differing;
} tally;

typedef struct subject {
    const char *path, *target;
    const uint32_t *words;
    size_t byte_size;
    spvw_options options;
    spvw_module *view;
    route peer;
} subject;

static bool has_opcode(const uint32_t *words, size_t word_count, uint32_t low, uint32_t high)
{
    for (size_t at = SPVW_HEADER_WORDS; at < word_count && words[at] >> 16 != 0;
         at += words[at] >> 16) {
        if ((words[at] & 0xFFFF) >= low && (words[at] & 0xFFFF) <= high) {
            return true;
        }
    }
    return false;
}

static spvw_error judge_both_ways(const subject *own, const test_values *values)
{
    spvw_options options = own->options;
    const spvw_module *specialized;
    spvw_error again;
    spvw_error whole;

    options.specialization = &values->info;
    const size_t size = spvw_module_specialize_scratch_size(own->view);
    const size_t whole_size =
        spvw_scratch_size_with(own->words, own->byte_size, SPVW_LEVEL_FULL, &options);
    void *scratch = malloc(size > whole_size ? size : whole_size);

    if (spvw_module_specialize(&specialized, own->view, &options, scratch, size, &again) !=
            spvw_check_with(own->words, own->byte_size, SPVW_LEVEL_FULL, &options, scratch,
                            whole_size, &whole) ||
        again.code != whole.code ||
        (whole.status != SPVW_OK && again.word_offset != whole.word_offset)) {
        errx(1, "%s: the open module gives code %u, and one call %u", own->path, again.code,
             whole.code);
    }
    free(scratch);
    return whole;
}

/* The folder sometimes uses a constant before it defines it, and sometimes leaves an operation. */
static bool is_folded(spv_binary folded, bool is_valid)
{
    const size_t byte_size = 4 * folded->wordCount;
    const size_t size = spvw_scratch_size(folded->code, byte_size, SPVW_LEVEL_STRUCTURE);
    void *scratch = malloc(size);
    const spvw_status status =
        spvw_check(folded->code, byte_size, SPVW_LEVEL_STRUCTURE, scratch, size, NULL);

    free(scratch);
    return status == SPVW_OK &&
           !(is_valid && has_opcode(folded->code, folded->wordCount,
                                    SPVW_OP_SPEC_CONSTANT_COMPOSITE, SPVW_OP_SPEC_CONSTANT_OP));
}

static void compare(const subject *own, uint64_t seed, tally *counts)
{
    char flag[ROUTE_FLAG_SIZE];
    char fault[ROUTE_FAULT_SIZE];
    char message[SPVW_MESSAGE_SIZE] = "passes";
    test_values values;

    values_seed(&values, own->view, seed);
    route_write_flag(own->view, &values, flag);
    const spvw_error ours = judge_both_ways(own, &values);
    spv_binary folded = route_fold(&own->peer, own->words, own->byte_size / 4, flag);
    const bool is_valid =
        folded != NULL && route_validate(&own->peer, folded->code, folded->wordCount, fault);

    if (folded != NULL && is_valid == (ours.status == SPVW_OK)) {
        ++*(is_valid ? &counts->accepted : &counts->refused);
    } else if (folded == NULL || ours.code == SPVW_CODE_UNDEFINED_CONSTANT ||
               !is_folded(folded, is_valid)) {
        counts->unfolded++;
    } else {
        counts->differing++;
        if (ours.status != SPVW_OK) {
            spvw_error_format(&ours, message, sizeof message);
        }
        printf("%s for %s with%s\n    ours: %s\n    theirs: %s\n", own->path, own->target,
               flag + strcspn(flag, " "), message, is_valid ? "passes" : fault);
    }
    spvBinaryDestroy(folded);
}

/* A module is judged for the first target for which both take it as it is written. */
static void compare_file(const char *path, uint64_t seed_count, tally *counts)
{
    static const struct {
        const char *name;
        uint32_t flags;
    } targets[] = {{"vulkan1.4", 0}, {"vulkan1.4", SPVW_OPTION_SCALAR_BLOCK_LAYOUT}, {"spv1.6", 0}};
    subject own = {.path = path};
    uint32_t *words = read_words(path, &own.byte_size);
    bool is_done =
        !has_opcode(words, own.byte_size / 4, SPVW_OP_SPEC_CONSTANT_TRUE, SPVW_OP_SPEC_CONSTANT_OP);

    own.words = words;
    for (size_t i = 0; !is_done && i < sizeof targets / sizeof targets[0]; i++) {
        own.target = targets[i].name;
        own.options = (spvw_options){.struct_size = sizeof own.options,
                                     .flags = targets[i].flags,
                                     .target = spvw_target_find(own.target)};
        own.peer = route_create(own.target, targets[i].flags != 0);
        const size_t size =
            spvw_scratch_size_with(words, own.byte_size, SPVW_LEVEL_FULL, &own.options);
        void *scratch = malloc(size);

        is_done = spvw_module_check(&own.view, words, own.byte_size, &own.options, scratch, size,
                                    NULL) == SPVW_OK &&
                  route_validate(&own.peer, words, own.byte_size / 4, NULL);
        counts->modules += is_done;
        for (uint64_t seed = 0; is_done && seed < seed_count; seed++) {
            compare(&own, seed + own.byte_size, counts);
        }
        free(scratch);
        route_destroy(&own.peer);
    }
    free(words);
}

int main(int argc, char **argv)
{
    tally counts = {0};

    if (argc < 3) {
        errx(2, "usage: compare_pipelines SEEDS FILE...");
    }
    for (int i = 2; i < argc; i++) {
        compare_file(argv[i], strtoull(argv[1], NULL, 10), &counts);
    }
    printf("%zu modules: both accept %zu, both refuse %zu, not folded %zu, differ %zu\n",
           counts.modules, counts.accepted, counts.refused, counts.unfolded, counts.differing);
    return counts.differing != 0;
}
