/* Holds each entry point's static use against the global variables that remain once SPIRV-Tools'
 * optimizer has dropped what only the other entry points use. */
#include <err.h>
#include <spirv-tools/libspirv.h>
#include <spvwalk/spvwalk.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"

typedef struct tally {
    size_t entry_points, used, unused, differing;
    size_t unread; /* by the optimizer */
} tally;

typedef struct opened {
    spvw_module *view;
    void *scratch;
} opened;

static opened open_module(const char *path, const uint32_t *words, size_t byte_size)
{
    const size_t size = spvw_module_scratch_size(words, byte_size, SPVW_EXTENT_WHOLE, NULL);
    opened made = {.scratch = malloc(size)};

    if (spvw_module_open(&made.view, words, byte_size, SPVW_EXTENT_WHOLE, NULL, made.scratch, size,
                         NULL) != SPVW_OK) {
        errx(2, "%s does not open", path);
    }
    return made;
}

/* The optimizer keeps whatever an entry point or an export names. */
static bool is_other_root(const spvw_inst *inst, const spvw_entry_point *entry)
{
    switch (inst->opcode) {
    case SPVW_OP_ENTRY_POINT:
        return inst->words + 3 != entry->name.words;
    case SPVW_OP_EXECUTION_MODE:
    case SPVW_OP_EXECUTION_MODE_ID:
        return inst->words[1] != entry->function_id;
    case SPVW_OP_DECORATE:
        return inst->words[2] == SPVW_DECORATION_LINKAGE_ATTRIBUTES &&
               inst->words[inst->word_count - 1] != SPVW_LINKAGE_TYPE_IMPORT;
    default:
        return false;
    }
}

static spv_binary optimize(const uint32_t *words, size_t word_count)
{
    /* A variable's initializer may name another variable. */
    const char *flags[] = {"--strip-nonsemantic",        "--strip-debug",
                           "--eliminate-dead-functions", "--remove-unused-interface-variables",
                           "--eliminate-dead-const",     "--eliminate-dead-variables",
                           "--eliminate-dead-const",     "--eliminate-dead-variables"};
    spv_optimizer_t *optimizer = spvOptimizerCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_optimizer_options options = spvOptimizerOptionsCreate();
    spv_binary left = NULL;

    spvOptimizerOptionsSetRunValidator(options, false);
    const bool has_run =
        spvOptimizerRegisterPassesFromFlags(optimizer, flags, sizeof flags / sizeof flags[0]) &&
        spvOptimizerRun(optimizer, words, word_count, &left, options) == SPV_SUCCESS;

    spvOptimizerOptionsDestroy(options);
    spvOptimizerDestroy(optimizer);
    return has_run ? left : NULL;
}

static spv_binary keep_only(const spvw_module *view, const spvw_entry_point *entry,
                            const uint32_t *words, size_t byte_size)
{
    uint32_t *copy = memcpy(malloc(byte_size), words, SPVW_HEADER_WORDS * sizeof *words);
    size_t count = SPVW_HEADER_WORDS;
    spvw_inst inst;

    for (spvw_iter at = {0}; spvw_module_next_inst(view, &at, &inst) == SPVW_OK;) {
        if (!is_other_root(&inst, entry)) {
            memcpy(copy + count, inst.words, inst.word_count * sizeof *words);
            count += inst.word_count;
        }
    }
    spv_binary left = optimize(copy, count);

    free(copy);
    return left;
}

static void compare(const char *path, const spvw_module *view, const spvw_entry_point *entry,
                    spv_binary left, tally *counts)
{
    const opened theirs = open_module(path, left->code, 4 * left->wordCount);
    const size_t size = spvw_usage_scratch_size(view);
    void *scratch = malloc(size);
    spvw_variable variable;
    spvw_variable kept;
    spvw_usage *usage;
    uint32_t access;

    if (spvw_usage_open(&usage, view, entry, 0, NULL, scratch, size, NULL) != SPVW_OK) {
        errx(2, "%s: no usage for %%%u", path, entry->function_id);
    }
    for (spvw_iter at = {0};
         spvw_module_next_variable(view, SPVW_ROLE_ANY, &at, &variable) != SPVW_END;) {
        const bool is_used =
            spvw_usage_access(usage, variable.id, SPVW_NO_INDEX, &access) == SPVW_OK;

        if (is_used == (spvw_module_variable(theirs.view, variable.id, &kept) != SPVW_NOT_FOUND)) {
            ++*(is_used ? &counts->used : &counts->unused);
        } else {
            counts->differing++;
            printf("%s: only %s has %%%u in use by %%%u\n", path, is_used ? "spvwalk" : "spirv-opt",
                   variable.id, entry->function_id);
        }
    }
    free(scratch);
    free(theirs.scratch);
}

static void compare_file(const char *path, tally *counts)
{
    size_t byte_size;
    uint32_t *words = read_words(path, &byte_size);
    const opened ours = open_module(path, words, byte_size);
    spvw_entry_point entry;

    for (spvw_iter at = {0}; spvw_module_next_entry_point(ours.view, &at, &entry) == SPVW_OK;) {
        spv_binary left = keep_only(ours.view, &entry, words, byte_size);

        ++*(left != NULL ? &counts->entry_points : &counts->unread);
        if (left != NULL) {
            compare(path, ours.view, &entry, left, counts);
        }
        spvBinaryDestroy(left);
    }
    free(ours.scratch);
    free(words);
}

int main(int argc, char **argv)
{
    tally counts = {0};

    for (int i = 1; i < argc; i++) {
        compare_file(argv[i], &counts);
    }
    printf(
        "%zu entry points, and %zu that the optimizer refuses: used %zu, unused %zu, differ %zu\n",
        counts.entry_points, counts.unread, counts.used, counts.unused, counts.differing);
    return counts.differing != 0;
}
