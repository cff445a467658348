/* Describes entry points, their workgroup sizes and their arguments. */
#include <spvwalk/layout.h>

#include "module/constants.h"
#include "module/notes.h"
#include "module/types.h"

enum { WORKGROUP_AXES = 3 };

spvw_status spvw_module_next_entry_point(const spvw_module *view, spvw_iter *iter,
                                         spvw_entry_point *entry)
{
    enum { NAME_WORD = 3 };
    const uint32_t *words = spvw_view_seek_early(view, iter, SPVW_OP_ENTRY_POINT);
    spvw_inst inst;

    if (words == NULL) {
        return SPVW_END;
    }
    spvw_model_inst(view, spvw_view_offset(view, words), &inst);
    entry->execution_model = words[1];
    entry->function_id = words[2];
    entry->name = spvw_inst_string(&inst, NAME_WORD);
    entry->interface_ids = spvw_view_rest(words, NAME_WORD + entry->name.length / 4 + 1);

    const uint32_t *function = spvw_view_find(view, entry->function_id);
    return (view->is_whole ? spvw_view_opcode(function) == SPVW_OP_FUNCTION : function == NULL)
               ? SPVW_OK
               : SPVW_ERR_INVALID;
}

spvw_status spvw_module_find_entry_point(const spvw_module *view, const char *name, uint32_t stages,
                                         spvw_entry_point *entry)
{
    spvw_iter iter = {0};
    spvw_entry_point listed;

    for (spvw_status status;
         (status = spvw_module_next_entry_point(view, &iter, &listed)) != SPVW_END;) {
        if ((stages == 0 || (spvw_vk_stage(listed.execution_model) & stages) != 0) &&
            (name == NULL || spvw_string_equals(listed.name, name))) {
            *entry = listed;
            return status;
        }
    }
    return SPVW_NOT_FOUND;
}

static bool has_workgroups(uint32_t execution_model)
{
    switch (execution_model) {
    case SPVW_EXECUTION_MODEL_GL_COMPUTE:
    case SPVW_EXECUTION_MODEL_KERNEL:
    case SPVW_EXECUTION_MODEL_TASK_NV:
    case SPVW_EXECUTION_MODEL_MESH_NV:
    case SPVW_EXECUTION_MODEL_TASK_EXT:
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return true;
    default:
        return false;
    }
}

static spvw_status workgroup_from_ids(const spvw_module *view, const uint32_t *ids,
                                      spvw_workgroup_size *size)
{
    spvw_status status = SPVW_OK;

    for (uint32_t axis = 0; axis < WORKGROUP_AXES; axis++) {
        const uint32_t opcode = spvw_view_opcode(spvw_view_global(view, ids[axis]));

        if (!spvw_constant_count(view, ids[axis], spvw_view_end(view), &size->size[axis])) {
            /* A constant may have an undefined constituent, whose size is unknown. */
            status =
                opcode == SPVW_OP_UNDEF || opcode == SPVW_OP_POISON_KHR ? status : SPVW_ERR_INVALID;
        } else if (size->size[axis].is_spec) {
            size->spec_id[axis] =
                spvw_notes_literal(view, ids[axis], SPVW_NO_INDEX, SPVW_DECORATION_SPEC_ID);
        }
    }
    return status;
}

/* Whether a composite is right to list too few constituents in its own instruction. */
static bool is_open_ended(const spvw_module *view, const spvw_constant *composite)
{
    return spvw_continuation(view, spvw_view_find(view, composite->id)) != NULL ||
           spvw_view_opcode(spvw_view_find(view, composite->type_id)) == SPVW_OP_TYPE_VECTOR_ID_EXT;
}

static spvw_status workgroup_from_built_in(const spvw_module *view, spvw_workgroup_size *size)
{
    uint32_t ids[WORKGROUP_AXES];
    spvw_constant constant;

    if (spvw_module_constant(view, view->workgroup_size_id, &constant) != SPVW_OK) {
        return SPVW_ERR_INVALID;
    }
    for (uint32_t axis = 0; axis < WORKGROUP_AXES; axis++) {
        ids[axis] = spvw_constant_part(view, &constant, axis);
        size->size[axis] = (spvw_count){view->values.workgroup_size[axis], false, constant.is_spec};
    }
    /* Until it is specialized, an operation on vectors or such a composite leaves each size at 0.
     */
    if (constant.kind != SPVW_CONSTANT_COMPOSITE ||
        (ids[WORKGROUP_AXES - 1] == 0 && is_open_ended(view, &constant))) {
        return SPVW_OK;
    }
    return workgroup_from_ids(view, ids, size);
}

spvw_status spvw_module_workgroup_size(const spvw_module *view, const spvw_entry_point *entry,
                                       spvw_workgroup_size *size)
{
    const uint32_t *ids =
        spvw_notes_mode(view, entry->function_id, SPVW_EXECUTION_MODE_LOCAL_SIZE_ID);
    const uint32_t *literals =
        spvw_notes_mode(view, entry->function_id, SPVW_EXECUTION_MODE_LOCAL_SIZE);

    *size = (spvw_workgroup_size){.spec_id = {SPVW_NO_INDEX, SPVW_NO_INDEX, SPVW_NO_INDEX}};
    if (!has_workgroups(entry->execution_model)) {
        return SPVW_NOT_FOUND;
    }
    if (view->workgroup_size_id != 0) {
        return workgroup_from_built_in(view, size);
    }
    if (ids != NULL) {
        return workgroup_from_ids(view, ids, size);
    }
    if (literals == NULL) {
        return SPVW_NOT_FOUND;
    }
    for (uint32_t axis = 0; axis < WORKGROUP_AXES; axis++) {
        size->size[axis].value = literals[axis];
    }
    return SPVW_OK;
}

spvw_status spvw_module_next_argument(const spvw_module *view, uint32_t function_id,
                                      spvw_iter *iter, spvw_argument *argument)
{
    const uint32_t *function = spvw_view_find(view, function_id);

    if (function == NULL || spvw_view_opcode(function) != SPVW_OP_FUNCTION) {
        return SPVW_NOT_FOUND;
    }
    const uint32_t *inst = function + iter->internal[1];
    do {
        inst += spvw_view_length(inst);
    } while (inst < spvw_view_end(view) && spvw_may_stand_among_parameters(spvw_view_opcode(inst)));

    if (inst >= spvw_view_end(view) || spvw_view_opcode(inst) != SPVW_OP_FUNCTION_PARAMETER) {
        return SPVW_END;
    }
    const uint32_t *type = spvw_type_before(view, inst[1], inst);

    iter->internal[1] = (uint32_t)(inst - function);
    *argument = (spvw_argument){iter->internal[0]++, inst[2], inst[1],
                                spvw_type_is_pointer(type) ? type[2] : SPVW_NO_INDEX};
    return type != NULL ? SPVW_OK : SPVW_ERR_INVALID;
}
