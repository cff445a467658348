/* Lists what a module asks of its consumer: capabilities, extensions, imports, a memory model. */
#include "module/model.h"

const uint32_t *spvw_view_seek_early(const spvw_module *view, spvw_iter *iter, uint32_t opcode)
{
    for (const uint32_t *inst; (inst = spvw_view_step(view, iter)) != NULL;) {
        const uint32_t found = spvw_view_opcode(inst);

        if (found == opcode) {
            return inst;
        }
        if (view->is_checked && (found == SPVW_OP_NAME || found == SPVW_OP_DECORATE)) {
            break;
        }
    }
    return NULL;
}

spvw_status spvw_module_next_capability(const spvw_module *view, spvw_iter *iter,
                                        uint32_t *capability)
{
    const uint32_t *inst = spvw_view_seek_early(view, iter, SPVW_OP_CAPABILITY);

    if (inst == NULL) {
        return SPVW_END;
    }
    *capability = inst[1];
    return SPVW_OK;
}

spvw_status spvw_module_next_extension(const spvw_module *view, spvw_iter *iter, spvw_string *name)
{
    const uint32_t *inst = spvw_view_seek_early(view, iter, SPVW_OP_EXTENSION);

    if (inst == NULL) {
        return SPVW_END;
    }
    *name = spvw_view_last_string(inst, 1);
    return SPVW_OK;
}

spvw_status spvw_module_next_import(const spvw_module *view, spvw_iter *iter, uint32_t *id,
                                    spvw_string *name)
{
    const uint32_t *inst = spvw_view_seek_early(view, iter, SPVW_OP_EXT_INST_IMPORT);

    if (inst == NULL) {
        return SPVW_END;
    }
    *id = inst[1];
    *name = spvw_view_last_string(inst, 2);
    return SPVW_OK;
}

spvw_status spvw_module_memory_model(const spvw_module *view, uint32_t *addressing_model,
                                     uint32_t *memory_model)
{
    spvw_iter iter = {0};
    const uint32_t *inst = spvw_view_seek_early(view, &iter, SPVW_OP_MEMORY_MODEL);

    if (inst == NULL) {
        return SPVW_NOT_FOUND;
    }
    *addressing_model = inst[1];
    *memory_model = inst[2];
    return SPVW_OK;
}
