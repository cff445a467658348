/* Copies a module and indexes it. */
#include "mutate/sample.h"

#include <string.h>

#include "parse/reader.h"

typedef struct sample_loader {
    spvw_sample *sample;
    uint32_t section;
    uint32_t function;
    uint32_t highest_id;
} sample_loader;

static void end_sections_before(sample_loader *loader, uint32_t place)
{
    while (loader->section < place && loader->section <= SPVW_PLACE_GLOBAL) {
        loader->sample->section_ends[loader->section++] = loader->sample->end;
    }
}

static spvw_flow add_node(void *user, const spvw_inst *inst)
{
    sample_loader *loader = user;
    spvw_sample *sample = loader->sample;
    uint32_t place = spvw_catalog_places[inst->opcode];
    uint32_t above = sample->end - 1;

    if (sample->end + 1 == sample->node_limit) {
        return SPVW_STOP;
    }
    if (place == SPVW_PLACE_FUNCTION || place == SPVW_PLACE_GRAPH) {
        end_sections_before(loader, place);
        loader->function = sample->end;
        above = sample->section_ends[SPVW_PLACE_GLOBAL] - 1;
    } else if (loader->function == 0) {
        place = place < SPVW_PLACE_GLOBAL ? place : SPVW_PLACE_GLOBAL;
        end_sections_before(loader, place);
    }
    if (inst->result_id != 0) {
        sample->definitions[inst->result_id] = sample->end;
        if (inst->result_id > loader->highest_id) {
            loader->highest_id = inst->result_id;
        }
    }
    sample->nodes[sample->end++] =
        (spvw_node){*inst, above, loader->function, .place = (uint8_t)place};
    return SPVW_CONTINUE;
}

/* In structured code the first block that names a label nearly always dominates it. Going
 * backwards leaves each label linked to that one. */
static void link_labels(spvw_sample *sample)
{
    for (uint32_t at = sample->end; at-- > sample->section_ends[SPVW_PLACE_GLOBAL];) {
        const spvw_node *node = &sample->nodes[at];

        for (uint32_t word = 1; spvw_node_ends_block(node) && word < node->inst.word_count;
             word++) {
            const uint32_t target = spvw_sample_find(sample, node->inst.words[word]);

            if (target > at && sample->nodes[target].place == SPVW_PLACE_LABEL &&
                sample->nodes[target].function == node->function) {
                sample->nodes[target].above = at;
            }
        }
    }
}

bool spvw_sample_load(spvw_sample *sample, const void *module, size_t byte_size, void *scratch,
                      size_t scratch_size)
{
    sample_loader loader = {.sample = sample};
    const spvw_visitor visitor = {sizeof visitor, &loader, NULL, add_node};
    uint32_t *words = sample->words;

    if (byte_size < 4 * SPVW_HEADER_WORDS) {
        return false;
    }
    memcpy(words, module, byte_size);
    sample->word_count = (uint32_t)(byte_size / 4);
    for (uint32_t at = words[0] == SPVW_MAGIC ? 0 : sample->word_count; at-- > 0;) {
        words[at] = spvw_swap_bytes(words[at]);
    }
    const bool is_bound_cut = words[SPVW_BOUND_WORD] > sample->id_limit;
    if (is_bound_cut) {
        words[SPVW_BOUND_WORD] = sample->id_limit;
    }
    memset(sample->definitions, 0, words[SPVW_BOUND_WORD] * sizeof *sample->definitions);
    sample->nodes[0] = (spvw_node){0};
    sample->end = 1;
    if (spvw_read(words, byte_size, NULL, &visitor, scratch, scratch_size, NULL) != SPVW_OK) {
        return false;
    }
    if (is_bound_cut) {
        words[SPVW_BOUND_WORD] = loader.highest_id + 1;
    }
    sample->bound = words[SPVW_BOUND_WORD];
    end_sections_before(&loader, SPVW_PLACE_COUNT);
    sample->nodes[sample->end] =
        (spvw_node){.inst.word_offset = sample->word_count, .above = sample->end - 1};
    link_labels(sample);
    return true;
}
