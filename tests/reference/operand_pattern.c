/* Describes a module's operands, and matches them against a wildcard. */
#include "operand_pattern.h"

#include <fnmatch.h>
#include <stdio.h>

typedef struct search {
    spvw_inst *definitions; /* by id */
    uint32_t marked;
    const char *pattern;
    bool found;
} search;

static const char *name_of(const spvw_inst *inst)
{
    const char *name =
        inst->opcode == SPVW_OP_EXT_INST ? spvw_ext_inst_name(inst->ext_set, inst->words[4]) : NULL;

    return name != NULL ? name : spvw_opcode_name(inst->opcode);
}

static void put_definition(FILE *out, const search *in, uint32_t id)
{
    const spvw_inst *inst = &in->definitions[id];

    fputs(inst->words != NULL ? name_of(inst) : "", out);
    if (inst->opcode == SPVW_OP_CONSTANT) {
        fprintf(out, " %u", inst->words[3]);
    } else if (inst->opcode == SPVW_OP_TYPE_INT) {
        fprintf(out, " %u %u", inst->words[2], inst->words[3]);
    } else if (inst->opcode == SPVW_OP_TYPE_VECTOR_ID_EXT &&
               in->definitions[inst->words[3]].opcode == SPVW_OP_SPEC_CONSTANT) {
        fputs(" specialized", out);
    }
}

static bool matches(const search *in, const spvw_inst *inst, const spvw_operand *operand)
{
    const uint32_t word = inst->words[operand->first_word];
    char text[256] = "";
    FILE *out = fmemopen(text, sizeof text, "w");

    fprintf(out, "%s/%s/", name_of(inst), spvw_operand_spec_name(&operand->spec));
    if (spvw_kind_category(operand->kind) == SPVW_CATEGORY_ID) {
        put_definition(out, in, word);
        fputc('/', out);
        put_definition(out, in, in->definitions[word].type_id);
    } else {
        fprintf(out, "%u/", word);
    }
    fclose(out);
    return fnmatch(in->pattern, text, FNM_EXTMATCH) == 0;
}

static spvw_flow define(void *user, const spvw_inst *inst)
{
    if (inst->result_id != 0) {
        ((search *)user)->definitions[inst->result_id] = *inst;
    }
    return SPVW_CONTINUE;
}

static spvw_flow look(void *user, const spvw_inst *inst)
{
    search *in = user;
    spvw_operands operands;
    spvw_operand operand;

    if (in->marked == 0 || in->marked == inst->word_offset) {
        spvw_operands_init(&operands, inst);
        while (!in->found && spvw_operands_next(&operands, &operand)) {
            in->found = matches(in, inst, &operand);
        }
    }
    return SPVW_CONTINUE;
}

bool has_operand_like(test_module module, const char *pattern)
{
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR);
    void *scratch = malloc(size);
    search in = {calloc(module.words[3], sizeof *in.definitions), module.marked, pattern, false};
    const spvw_visitor passes[] = {{sizeof passes[0], &in, NULL, define},
                                   {sizeof passes[0], &in, NULL, look}};

    for (size_t i = 0; i < 2; i++) {
        (void)!spvw_read(module.words, module.byte_size, NULL, &passes[i], scratch, size, NULL);
    }
    free(in.definitions);
    free(scratch);
    return in.found;
}
