/* Makes the nodes of variables, functions and global values, and follows loads and stores. */
#include "module/usage/nodes.h"

#include "module/variables.h"

enum { VARIABLE_CLASS_WORD = 3, VARIABLE_TYPE_WORD = 4 };

/* The type of a value if that is a pointer, or NULL. */
static const uint32_t *pointer_type_of_value(const spvw_module *view, uint32_t id)
{
    const uint32_t *value = spvw_view_find(view, id);
    const uint32_t *type = value != NULL ? spvw_view_find(view, value[1]) : NULL;

    return spvw_type_is_pointer(type) ? type : NULL;
}

const uint32_t *spvw_pointee_of(const spvw_module *view, uint32_t pointer)
{
    const uint32_t *type = pointer_type_of_value(view, pointer);

    return spvw_view_opcode(type) == SPVW_OP_TYPE_POINTER ? spvw_view_global(view, type[3]) : NULL;
}

static uint32_t storage_class_of_value(const spvw_module *view, uint32_t pointer)
{
    const uint32_t *type = pointer_type_of_value(view, pointer);

    return type != NULL ? type[2] : SPVW_NO_INDEX;
}

static const uint32_t *variable_content_type(const spvw_module *view, const uint32_t *inst)
{
    return spvw_view_opcode(inst) == SPVW_OP_VARIABLE
               ? spvw_pointee_of(view, inst[2])
               : spvw_view_global(view, spvw_view_optional(inst, VARIABLE_TYPE_WORD, 0));
}

/* No other invocation sees this memory, so all that is done with it is in sight. */
static bool is_own_memory(uint32_t storage_class)
{
    return storage_class == SPVW_STORAGE_CLASS_FUNCTION ||
           storage_class == SPVW_STORAGE_CLASS_PRIVATE;
}

/* Whether a variable or a parameter points into a holder. */
static bool is_holder(const spvw_module *view, const uint32_t *inst)
{
    const uint32_t *type = spvw_view_find(view, inst[1]);

    return spvw_type_is_pointer(type) && is_own_memory(type[2]) &&
           (spvw_view_opcode(type) != SPVW_OP_TYPE_POINTER ||
            spvw_type_may_lead(view, spvw_view_find(view, type[3])));
}

static void start_holder(spvw_usage *usage, spvw_holder_node *holder)
{
    holder->node.bits |= SPVW_NODE_IS_HOLDER;
    holder->content.bits = SPVW_NODE_IS_CONTENT;
    spvw_node_connect(usage, spvw_usage_ref(usage, &usage->loose_content),
                      spvw_usage_ref(usage, &holder->content));
}

void spvw_node_add_local(spvw_usage *usage, const uint32_t *inst)
{
    spvw_holder_node *holder = is_holder(usage->view, inst)
                                   ? spvw_usage_take(usage, SPVW_WORDS_OF(spvw_holder_node))
                                   : NULL;

    if (holder != NULL) {
        start_holder(usage, holder);
        spvw_node_share(usage, inst[2], spvw_usage_ref(usage, holder));
    }
}

static void read_later(spvw_usage *usage, const uint32_t *inst)
{
    spvw_unread *unread = spvw_usage_take(usage, SPVW_WORDS_OF(spvw_unread));

    if (unread != NULL) {
        *unread = (spvw_unread){spvw_view_offset(usage->view, inst), usage->first_unread};
        usage->first_unread = spvw_usage_ref(usage, unread);
    }
}

static uint32_t block_of_variable(const spvw_module *view, const uint32_t *inst)
{
    const uint32_t *element =
        spvw_storage_class_role(inst[VARIABLE_CLASS_WORD]) != SPVW_ROLE_OTHER
            ? spvw_type_elements(view, variable_content_type(view, inst)).element
            : NULL;

    return element != NULL && spvw_view_opcode(element) == SPVW_OP_TYPE_STRUCT ? element[1] : 0;
}

static spvw_ref reach_variable(spvw_usage *usage, const uint32_t *inst)
{
    spvw_global_node *global = spvw_usage_take(usage, SPVW_WORDS_OF(spvw_global_node));

    if (global == NULL) {
        return 0;
    }
    global->holder.node.bits = SPVW_NODE_IS_GLOBAL;
    global->offset = spvw_view_offset(usage->view, inst);
    global->block = block_of_variable(usage->view, inst);
    global->next = usage->first_global;
    usage->first_global = spvw_usage_ref(usage, global);
    if (is_holder(usage->view, inst)) {
        start_holder(usage, &global->holder);
    }
    if (spvw_variable_initializer_id(inst) != 0) {
        read_later(usage, inst);
    }
    spvw_node_share(usage, inst[2], usage->first_global);
    return usage->first_global;
}

spvw_ref spvw_node_reach(spvw_usage *usage, const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
        return reach_variable(usage, inst);
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_SPEC_CONSTANT_OP:
        if (!usage->hides_addresses &&
            !spvw_type_may_lead(usage->view, spvw_view_global(usage->view, inst[1]))) {
            return 0;
        }
        break;
    case SPVW_OP_CONSTANT_FUNCTION_POINTER_INTEL:
    case SPVW_OP_FUNCTION:
        break;
    default:
        return 0;
    }
    read_later(usage, inst);
    return spvw_node_own(usage, inst[2]);
}

/* The node of what is loaded through a pointer into a holder. */
static spvw_ref loaded_through(const spvw_usage *usage, spvw_ref pointer)
{
    const spvw_holder_node *holder = spvw_node_as(usage, pointer, SPVW_NODE_IS_HOLDER);

    return spvw_usage_ref(usage, holder != NULL ? &holder->content : &usage->loose_content);
}

/* The node that leads to what is stored through one. */
static spvw_ref stored_through(const spvw_usage *usage, spvw_ref pointer)
{
    const spvw_parameter_node *parameter = spvw_node_as(usage, pointer, SPVW_NODE_IS_PARAMETER);
    const spvw_holder_node *holder = spvw_node_as(usage, pointer, SPVW_NODE_IS_HOLDER);

    return spvw_usage_ref(usage, parameter != NULL ? &parameter->stored
                                 : holder != NULL  ? &holder->content
                                                   : &usage->any_content);
}

static spvw_ref parameter_node(spvw_usage *usage, const uint32_t *inst)
{
    if (spvw_node_of(usage, inst[2]) == 0 && is_holder(usage->view, inst)) {
        spvw_parameter_node *made = spvw_usage_take(usage, SPVW_WORDS_OF(spvw_parameter_node));

        if (made != NULL) {
            made->holder.node.bits = SPVW_NODE_IS_HOLDER | SPVW_NODE_IS_PARAMETER;
            spvw_node_share(usage, inst[2], spvw_usage_ref(usage, made));
        }
    }
    return spvw_type_may_lead(usage->view, spvw_view_find(usage->view, inst[1]))
               ? spvw_node_own(usage, inst[2])
               : 0;
}

void spvw_node_pass(spvw_usage *usage, const uint32_t *parameter, spvw_ref argument)
{
    const spvw_ref node = parameter_node(usage, parameter);

    spvw_node_connect(usage, node, argument);
    if (spvw_node_as(usage, node, SPVW_NODE_IS_PARAMETER) != NULL) {
        spvw_node_connect(usage, loaded_through(usage, node), loaded_through(usage, argument));
        spvw_node_connect(usage, stored_through(usage, argument), stored_through(usage, node));
    }
}

void spvw_node_add_parameter(spvw_usage *usage, const uint32_t *parameter, spvw_ref function)
{
    const spvw_ref node = parameter_node(usage, parameter);

    if (spvw_node_as(usage, node, SPVW_NODE_IS_PARAMETER) != NULL) {
        spvw_node_connect(usage, function, stored_through(usage, node));
    }
}

spvw_ref spvw_node_load(spvw_usage *usage, uint32_t pointer, const uint32_t *element)
{
    const spvw_ref origin = spvw_node_for(usage, pointer);
    const uint32_t storage_class = storage_class_of_value(usage->view, pointer);

    if (element != NULL && !spvw_type_is_pointer(element) &&
        (storage_class == SPVW_STORAGE_CLASS_UNIFORM_CONSTANT ||
         storage_class == SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM ||
         storage_class == SPVW_STORAGE_CLASS_TILE_IMAGE_EXT)) {
        /* A handle stands for its variable. A struct of them may hold data too. */
        spvw_node_use(usage, origin,
                      spvw_view_opcode(element) == SPVW_OP_TYPE_STRUCT ? SPVW_USE_READ : 0);
        return origin;
    }
    spvw_node_use(usage, origin, SPVW_USE_READ);
    /* What was stored in any other memory escaped then. */
    return is_own_memory(storage_class) || storage_class == SPVW_STORAGE_CLASS_GENERIC
               ? loaded_through(usage, origin)
               : 0;
}

void spvw_node_store(spvw_usage *usage, uint32_t pointer, spvw_ref value)
{
    if (value == 0) {
        return;
    }
    if (is_own_memory(storage_class_of_value(usage->view, pointer))) {
        spvw_node_connect(usage, stored_through(usage, spvw_node_for(usage, pointer)), value);
    } else {
        spvw_node_use(usage, value, SPVW_NODE_ESCAPES);
    }
}
