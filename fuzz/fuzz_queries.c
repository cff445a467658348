/* Calls every query on whatever passes the grammar level, whole and as a preamble, and on the
 * view that the full level leaves. */
#include "fuzz.h"

#define ITSELF SPVW_NO_INDEX

static bool is_checked;

static bool has_item(spvw_status status)
{
    REQUIRE(status == SPVW_OK || status == SPVW_END || status == SPVW_NOT_FOUND ||
            (status == SPVW_ERR_INVALID && !is_checked));
    return status == SPVW_OK || status == SPVW_ERR_INVALID;
}

static void touch_ids(const spvw_module *view, spvw_words ids)
{
    REQUIRE(ids.count == 0 || ids.words[ids.count - 1] < spvw_module_header(view)->bound);
}

static void touch_string(spvw_string string)
{
    REQUIRE(string.length == 0 || spvw_string_at(string, string.length - 1) != '\0');
    REQUIRE((string.words[string.length / 4] >> string.length % 4 * 8) == 0);
}

/* The look-up must find whatever the listing gives. A group's listing can be long, so it is cut. */
static void query_annotations(const spvw_module *view, uint32_t id, uint32_t member)
{
    spvw_iter iter = {0};
    spvw_annotation listed;
    spvw_annotation found;

    touch_string(spvw_module_name(view, id, member));
    for (int i = 0;
         i < 64 && has_item(spvw_module_next_decoration(view, id, member, &iter, &listed)); i++) {
        REQUIRE(listed.parameters.words + listed.parameters.count ==
                listed.inst.words + listed.inst.word_count);
        REQUIRE(spvw_module_decoration(view, id, member, listed.enumerant, &found) == SPVW_OK);
        REQUIRE(found.enumerant == listed.enumerant);
    }
}

/* A walk that stops at pointers must end, so each step has to lead back. */
static void require_earlier_type(const spvw_module *view, uint32_t id, const spvw_inst *user)
{
    spvw_inst inst;
    spvw_type type;

    REQUIRE(has_item(spvw_module_type(view, id, &type)));
    REQUIRE(spvw_module_definition(view, id, &inst) == SPVW_OK);
    REQUIRE(inst.word_offset < user->word_offset || type.opcode == SPVW_OP_TYPE_POINTER ||
            type.opcode == SPVW_OP_TYPE_UNTYPED_POINTER_KHR);
}

static void query_type(const spvw_module *view, const spvw_inst *inst)
{
    spvw_type type;
    spvw_status status = spvw_module_type(view, inst->result_id, &type);
    spvw_iter iter = {0};
    spvw_member member;
    spvw_range range;
    uint32_t count = 0;

    spvw_module_vk_format(view, inst->result_id);
    (void)has_item(spvw_module_block_range(view, inst->result_id, &range));
    if (status == SPVW_OK && type.element_id != 0) {
        require_earlier_type(view, type.element_id, inst);
    }
    if (has_item(status) && type.opcode == SPVW_OP_TYPE_FUNCTION) {
        touch_ids(view, type.as.function.parameter_ids);
    }
    while (has_item(status = spvw_module_next_member(view, inst->result_id, &iter, &member))) {
        REQUIRE(member.index == count);
        count++;
        spvw_module_member_strides(view, inst->result_id, &member);
        query_annotations(view, inst->result_id, member.index);
        if (status == SPVW_OK) {
            require_earlier_type(view, member.type_id, inst);
        }
    }
    REQUIRE(status == SPVW_NOT_FOUND || count == type.as.structure.member_count);
}

static void query_definition(const spvw_module *view, const spvw_inst *inst)
{
    const uint32_t id = inst->result_id;
    spvw_constant constant;
    spvw_variable variable;
    spvw_argument argument;
    spvw_annotation mode;
    spvw_inst found;

    REQUIRE(spvw_module_definition(view, id, &found) == SPVW_OK && found.words == inst->words);
    query_annotations(view, id, ITSELF);
    query_type(view, inst);
    if (has_item(spvw_module_constant(view, id, &constant))) {
        touch_ids(view, constant.constituents);
    }
    if (spvw_module_variable(view, id, &variable) == SPVW_OK && variable.type_id != 0) {
        REQUIRE(spvw_module_definition(view, variable.element_id, &found) == SPVW_OK);
        REQUIRE(found.opcode != SPVW_OP_TYPE_ARRAY && found.opcode != SPVW_OP_TYPE_RUNTIME_ARRAY);
    }
    for (spvw_iter at = {0}; has_item(spvw_module_next_argument(view, id, &at, &argument));) {
        REQUIRE(spvw_module_definition(view, argument.id, &found) == SPVW_OK);
    }
    for (spvw_iter at = {0}; has_item(spvw_module_next_mode(view, id, &at, &mode));) {
        REQUIRE(mode.inst.words[1] == id);
    }
}

static void list_requirements(const spvw_module *view)
{
    spvw_string name;
    uint32_t value;
    uint32_t other;

    for (spvw_iter at = {0}; has_item(spvw_module_next_capability(view, &at, &value));) {
        REQUIRE(spvw_enumerant_name(SPVW_KIND_CAPABILITY, value) != NULL);
    }
    for (spvw_iter at = {0}; has_item(spvw_module_next_extension(view, &at, &name));) {
        touch_string(name);
    }
    for (spvw_iter at = {0}; has_item(spvw_module_next_import(view, &at, &value, &name));) {
        touch_string(name);
    }
    if (has_item(spvw_module_memory_model(view, &other, &value))) {
        REQUIRE(spvw_enumerant_name(SPVW_KIND_MEMORY_MODEL, value) != NULL);
    }
}

static void list_declarations(const spvw_module *view)
{
    spvw_entry_point entry;
    spvw_workgroup_size size;
    spvw_constant constant;
    spvw_variable variable;
    spvw_type type;

    for (spvw_iter at = {0}; has_item(spvw_module_next_entry_point(view, &at, &entry));) {
        touch_string(entry.name);
        touch_ids(view, entry.interface_ids);
        (void)has_item(spvw_module_workgroup_size(view, &entry, &size));
    }
    for (spvw_iter at = {0}; has_item(spvw_module_next_spec_constant(view, &at, &constant));) {
        REQUIRE(constant.is_spec);
    }
    for (spvw_iter at = {0}; has_item(spvw_module_next_type(view, &at, &type));) {
        REQUIRE(strncmp(spvw_opcode_name(type.opcode), "OpType", 6) == 0);
    }
    for (spvw_role role = SPVW_ROLE_ANY; role <= SPVW_ROLE_OTHER; role++) {
        for (spvw_iter at = {0}; has_item(spvw_module_next_variable(view, role, &at, &variable));) {
            REQUIRE(role == SPVW_ROLE_ANY || variable.role == role);
        }
    }
}

static void list_uses(const spvw_module *view, spvw_usage *usage)
{
    spvw_variable variable;
    spvw_binding binding;
    spvw_built_in_use built_in;
    spvw_range range;
    uint32_t listed;
    uint32_t access;

    (void)has_item(spvw_usage_workgroup_memory(usage, &listed));
    (void)has_item(spvw_usage_push_constants(usage, &range));
    for (spvw_iter at = {0};
         has_item(spvw_usage_next_variable(usage, SPVW_ROLE_ANY, &at, &variable, &listed));) {
        REQUIRE(spvw_usage_access(usage, variable.id, ITSELF, &access) == SPVW_OK);
        REQUIRE(access == listed);
        REQUIRE((spvw_module_declared_access(view, &variable) & SPVW_USE_ATOMIC) == 0);
    }
    for (spvw_iter at = {0}; has_item(spvw_usage_next_binding(usage, &at, &binding));) {
        REQUIRE(spvw_usage_access(usage, binding.variable_id, ITSELF, &access) == SPVW_OK);
        REQUIRE((access & ~binding.access) == 0);
    }
    for (spvw_iter at = {0}; has_item(spvw_usage_next_built_in(usage, &at, &built_in));) {
        REQUIRE(spvw_usage_access(usage, built_in.variable_id, built_in.member, &access) ==
                SPVW_OK);
        REQUIRE(access == built_in.access);
    }
}

static void query_uses(const spvw_module *view)
{
    const size_t size = spvw_usage_scratch_size(view);
    void *scratch = dirty_alloc(size);
    spvw_status status = SPVW_OK;
    spvw_usage *usage = NULL;
    spvw_entry_point entry;

    for (spvw_iter at = {0};
         status == SPVW_OK && spvw_module_next_entry_point(view, &at, &entry) == SPVW_OK;) {
        status = usage == NULL ? spvw_usage_open(&usage, view, &entry, size / 4 % 2, NULL, scratch,
                                                 size, NULL)
                               : spvw_usage_switch(usage, &entry, NULL);
        REQUIRE(status != SPVW_ERR_SCRATCH_TOO_SMALL && status != SPVW_ERR_INVALID);
        if (status == SPVW_OK) {
            list_uses(view, usage);
        }
    }
    free(scratch);
}

static void query_view(const spvw_module *view)
{
    spvw_inst inst;

    query_uses(view);
    list_requirements(view);
    list_declarations(view);
    for (spvw_iter at = {0}; has_item(spvw_module_next_inst(view, &at, &inst));) {
        if (inst.result_id != 0) {
            query_definition(view, &inst);
        }
    }
}

static spvw_status query_checked(const uint8_t *data, size_t size)
{
    const size_t scratch_size = spvw_scratch_size(data, size, SPVW_LEVEL_FULL);
    void *scratch = dirty_alloc(scratch_size);
    const spvw_status verdict =
        spvw_check(data, size, SPVW_LEVEL_FULL, scratch, scratch_size, NULL);
    spvw_module *view;

    REQUIRE(verdict != SPVW_ERR_SCRATCH_TOO_SMALL);
    REQUIRE(spvw_module_check(&view, data, size, NULL, scratch, scratch_size, NULL) == verdict);
    if (verdict == SPVW_OK) {
        is_checked = true;
        query_view(view);
        is_checked = false;
    }
    free(scratch);
    return verdict;
}

static spvw_status query_all(const uint8_t *data, size_t size, spvw_extent extent)
{
    const size_t scratch_size = spvw_module_scratch_size(data, size, extent, NULL);
    void *scratch = dirty_alloc(scratch_size);
    spvw_module *view;
    const spvw_status status =
        spvw_module_open(&view, data, size, extent, NULL, scratch, scratch_size, NULL);

    REQUIRE(status == SPVW_OK || status == SPVW_ERR_INVALID || status == SPVW_ERR_UNSUPPORTED);
    if (status == SPVW_OK) {
        query_view(view);
    }
    free(scratch);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const spvw_status whole = query_all(data, size, SPVW_EXTENT_WHOLE);
    const spvw_status preamble = query_all(data, size, SPVW_EXTENT_PREAMBLE);

    REQUIRE(whole != SPVW_OK || preamble == SPVW_OK);
    REQUIRE(query_checked(data, size) != SPVW_OK || whole == SPVW_OK);
    return 0;
}
