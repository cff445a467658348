/* Builds and reads the index from ids to their definitions. */
#include "module/index.h"

#include <string.h>

#include "parse/operands.h"
#include "parse/reader.h"

bool spvw_module_needs_copy(const void *module, size_t byte_size)
{
    return byte_size < 4 || (uintptr_t)module % 4 != 0 || *(const uint32_t *)module != SPVW_MAGIC;
}

const uint32_t *spvw_module_words(const void *module, size_t byte_size, uint32_t *room)
{
    if (!spvw_module_needs_copy(module, byte_size)) {
        return module;
    }
    memcpy(room, module, byte_size);
    if (room[0] != SPVW_MAGIC) {
        for (size_t i = 0; i < byte_size / 4; i++) {
            room[i] = spvw_swap_bytes(room[i]);
        }
    }
    return room;
}

bool spvw_index_build(spvw_index *index, const uint32_t *words, uint32_t word_count,
                      uint32_t *offsets, size_t capacity)
{
    const uint32_t limit = words[3] < capacity ? words[3] : (uint32_t)capacity;
    uint32_t cleared = 0;
    uint32_t highest = 0;

    for (uint32_t at = SPVW_HEADER_WORDS; at < word_count; at += words[at] >> 16) {
        spvw_inst inst;

        spvw_inst_init(&inst, words + at, at);
        const uint32_t id = inst.result_id;
        highest = id > highest ? id : highest;
        if (id == 0 || id >= limit) {
            continue;
        }
        if (id >= cleared) {
            const uint32_t ahead = id + word_count / 2;
            const uint32_t next = ahead < limit ? ahead : limit;

            memset(offsets + cleared, 0, (next - cleared) * sizeof *offsets);
            cleared = next;
        }
        offsets[id] = at;
    }
    *index = (spvw_index){words, word_count, highest != 0 ? highest + 1 : 0, offsets};
    return index->id_count <= limit;
}

/* The reader saw only what was defined earlier. Returns whether `id` was. */
static bool find_earlier(const spvw_index *index, uint32_t id, uint32_t before, spvw_inst *found)
{
    const uint32_t offset = spvw_index_offset(index, id);

    if (offset == 0 || offset >= before) {
        return false;
    }
    spvw_inst_init(found, index->words + offset, offset);
    return true;
}

void spvw_index_inst(const spvw_index *index, uint32_t word_offset, spvw_inst *inst)
{
    spvw_inst source;

    spvw_inst_init(inst, index->words + word_offset, word_offset);
    if (inst->opcode == SPVW_OP_EXT_INST_IMPORT) {
        inst->ext_set = (uint16_t)spvw_import_set(inst);
    } else if (!find_earlier(index, spvw_inst_context_id(inst), word_offset, &source)) {
        return;
    } else if (inst->opcode == SPVW_OP_SWITCH) {
        if (find_earlier(index, source.type_id, source.word_offset, &source) &&
            source.opcode == SPVW_OP_TYPE_INT) {
            inst->literal_format = spvw_type_format(source.words);
        }
    } else if (source.opcode == SPVW_OP_EXT_INST_IMPORT) {
        inst->ext_set = (uint16_t)spvw_import_set(&source);
    } else {
        inst->literal_format = spvw_type_format(source.words);
    }
}
