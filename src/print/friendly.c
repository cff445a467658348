/* Chooses the friendly name that spirv-dis gives an id: %main, %gl_Position, %v4float, %int_n1. */
#include "parse/operands.h"
#include "parse/string.h"
#include "print/names.h"
#include "print/printer.h"

/* Patterns of names. "$" is followed by a letter and the position of one of the instruction's
 * words: i for an id's name, d for a decimal, s for a string, c for a storage class, a for an
 * access qualifier, and n for a constant's value. */

static const char *int_pattern(const spvw_inst *inst)
{
    const bool is_signed = inst->words[3] != 0;

    switch (inst->words[2]) {
    case 8:
        return is_signed ? "char" : "uchar";
    case 16:
        return is_signed ? "short" : "ushort";
    case 32:
        return is_signed ? "int" : "uint";
    case 64:
        return is_signed ? "long" : "ulong";
    default:
        return is_signed ? "i$d2" : "u$d2";
    }
}

static const char *float_pattern(const spvw_inst *inst)
{
    const uint32_t width = inst->words[2];

    switch (SPVW_FORMAT_KIND(spvw_type_format(inst->words))) {
    case SPVW_NUMBER_BFLOAT16:
        return "bfloat16";
    case SPVW_NUMBER_FLOAT8_E4M3:
        return "fp8e4m3";
    case SPVW_NUMBER_FLOAT8_E5M2:
        return "fp8e5m2";
    case SPVW_NUMBER_FLOAT_OTHER:
        return "fp$d2";
    default:
        return width == 16 ? "half" : width == 32 ? "float" : width == 64 ? "double" : "fp$d2";
    }
}

/* The pattern for an instruction's result, or NULL. */
static const char *result_pattern(const spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_TYPE_VOID:
        return "void";
    case SPVW_OP_TYPE_BOOL:
        return "bool";
    case SPVW_OP_TYPE_INT:
        return int_pattern(inst);
    case SPVW_OP_TYPE_FLOAT:
        return float_pattern(inst);
    case SPVW_OP_TYPE_VECTOR:
        return "v$d3$i2";
    case SPVW_OP_TYPE_MATRIX:
        return "mat$d3$i2";
    case SPVW_OP_TYPE_ARRAY:
        return "_arr_$i2_$i3";
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        return "_runtimearr_$i2";
    case SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX:
        return "_payloadarr_$i2";
    case SPVW_OP_TYPE_STRUCT:
        return "_struct_$d1";
    case SPVW_OP_TYPE_OPAQUE:
        return "Opaque_$s2";
    case SPVW_OP_TYPE_POINTER:
        return "_ptr_$c2_$i3";
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
        return "_ptr_$c2";
    case SPVW_OP_TYPE_EVENT:
        return "Event";
    case SPVW_OP_TYPE_DEVICE_EVENT:
        return "DeviceEvent";
    case SPVW_OP_TYPE_RESERVE_ID:
        return "ReserveId";
    case SPVW_OP_TYPE_QUEUE:
        return "Queue";
    case SPVW_OP_TYPE_PIPE:
        return "Pipe$a2";
    case SPVW_OP_TYPE_PIPE_STORAGE:
        return "PipeStorage";
    case SPVW_OP_TYPE_NAMED_BARRIER:
        return "NamedBarrier";
    case SPVW_OP_CONSTANT_TRUE:
        return "true";
    case SPVW_OP_CONSTANT_FALSE:
        return "false";
    case SPVW_OP_CONSTANT:
        return "$i1_$n3";
    default:
        return NULL;
    }
}

/* Only these built-ins give a name. */
static const struct {
    uint16_t built_in;
    char name[26];
} built_in_names[] = {
    {SPVW_BUILT_IN_POSITION, "gl_Position"},
    {SPVW_BUILT_IN_POINT_SIZE, "gl_PointSize"},
    {SPVW_BUILT_IN_CLIP_DISTANCE, "gl_ClipDistance"},
    {SPVW_BUILT_IN_CULL_DISTANCE, "gl_CullDistance"},
    {SPVW_BUILT_IN_VERTEX_ID, "gl_VertexID"},
    {SPVW_BUILT_IN_INSTANCE_ID, "gl_InstanceID"},
    {SPVW_BUILT_IN_PRIMITIVE_ID, "gl_PrimitiveID"},
    {SPVW_BUILT_IN_INVOCATION_ID, "gl_InvocationID"},
    {SPVW_BUILT_IN_LAYER, "gl_Layer"},
    {SPVW_BUILT_IN_VIEWPORT_INDEX, "gl_ViewportIndex"},
    {SPVW_BUILT_IN_TESS_LEVEL_OUTER, "gl_TessLevelOuter"},
    {SPVW_BUILT_IN_TESS_LEVEL_INNER, "gl_TessLevelInner"},
    {SPVW_BUILT_IN_TESS_COORD, "gl_TessCoord"},
    {SPVW_BUILT_IN_PATCH_VERTICES, "gl_PatchVertices"},
    {SPVW_BUILT_IN_FRAG_COORD, "gl_FragCoord"},
    {SPVW_BUILT_IN_POINT_COORD, "gl_PointCoord"},
    {SPVW_BUILT_IN_FRONT_FACING, "gl_FrontFacing"},
    {SPVW_BUILT_IN_SAMPLE_ID, "gl_SampleID"},
    {SPVW_BUILT_IN_SAMPLE_POSITION, "gl_SamplePosition"},
    {SPVW_BUILT_IN_SAMPLE_MASK, "gl_SampleMask"},
    {SPVW_BUILT_IN_FRAG_DEPTH, "gl_FragDepth"},
    {SPVW_BUILT_IN_HELPER_INVOCATION, "gl_HelperInvocation"},
    {SPVW_BUILT_IN_NUM_WORKGROUPS, "gl_NumWorkGroups"},
    {SPVW_BUILT_IN_WORKGROUP_SIZE, "gl_WorkGroupSize"},
    {SPVW_BUILT_IN_WORKGROUP_ID, "gl_WorkGroupID"},
    {SPVW_BUILT_IN_LOCAL_INVOCATION_ID, "gl_LocalInvocationID"},
    {SPVW_BUILT_IN_GLOBAL_INVOCATION_ID, "gl_GlobalInvocationID"},
    {SPVW_BUILT_IN_LOCAL_INVOCATION_INDEX, "gl_LocalInvocationIndex"},
    {SPVW_BUILT_IN_WORK_DIM, "WorkDim"},
    {SPVW_BUILT_IN_GLOBAL_SIZE, "GlobalSize"},
    {SPVW_BUILT_IN_ENQUEUED_WORKGROUP_SIZE, "EnqueuedWorkgroupSize"},
    {SPVW_BUILT_IN_GLOBAL_OFFSET, "GlobalOffset"},
    {SPVW_BUILT_IN_GLOBAL_LINEAR_ID, "GlobalLinearId"},
    {SPVW_BUILT_IN_SUBGROUP_SIZE, "SubgroupSize"},
    {SPVW_BUILT_IN_SUBGROUP_MAX_SIZE, "SubgroupMaxSize"},
    {SPVW_BUILT_IN_NUM_SUBGROUPS, "NumSubgroups"},
    {SPVW_BUILT_IN_NUM_ENQUEUED_SUBGROUPS, "NumEnqueuedSubgroups"},
    {SPVW_BUILT_IN_SUBGROUP_ID, "SubgroupId"},
    {SPVW_BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID, "SubgroupLocalInvocationId"},
    {SPVW_BUILT_IN_VERTEX_INDEX, "gl_VertexIndex"},
    {SPVW_BUILT_IN_INSTANCE_INDEX, "gl_InstanceIndex"},
    {SPVW_BUILT_IN_SUBGROUP_EQ_MASK, "SubgroupEqMaskKHR"},
    {SPVW_BUILT_IN_SUBGROUP_GE_MASK, "SubgroupGeMaskKHR"},
    {SPVW_BUILT_IN_SUBGROUP_GT_MASK, "SubgroupGtMaskKHR"},
    {SPVW_BUILT_IN_SUBGROUP_LE_MASK, "SubgroupLeMaskKHR"},
    {SPVW_BUILT_IN_SUBGROUP_LT_MASK, "SubgroupLtMaskKHR"},
    {SPVW_BUILT_IN_BASE_INSTANCE, "gl_BaseInstance"},
};

static const char *built_in_pattern(uint32_t built_in)
{
    for (size_t i = 0; i < sizeof built_in_names / sizeof built_in_names[0]; i++) {
        if (built_in_names[i].built_in == built_in) {
            return built_in_names[i].name;
        }
    }
    return NULL;
}

/* Drafts stop growing once they are too long, so that each costs no more than the cap. */
static void draft_bytes(spvw_text *draft, const char *bytes, size_t size)
{
    if (draft->length + size <= draft->size) {
        memcpy(draft->buffer + draft->length, bytes, size);
    }
    draft->length += size;
}

static void draft_sanitized(spvw_text *draft, uint32_t c)
{
    const bool plain = (c | 0x20) - 'a' < 26 || c - '0' < 10;

    spvw_text_char(draft, (char)(plain ? c : '_'));
}

static void draft_string(spvw_text *draft, spvw_string string)
{
    spvw_text_string(draft, string.length == 0 ? "_" : "");
    for (size_t i = 0; i < string.length; i++) {
        draft_sanitized(draft, spvw_string_byte(string.words, i));
    }
}

static void draft_number(spvw_text *draft, const uint32_t *words, uint32_t format)
{
    char digits[32];
    spvw_text_printer text;
    spvw_printer *printer = spvw_text_printer_init(&text, digits, sizeof digits);

    printer->flags = 0;
    spvw_print_number(printer,
                      (spvw_number){words, SPVW_FORMAT_WIDTH(format), SPVW_FORMAT_KIND(format)});
    spvw_text_printer_finish(&text);
    for (const char *at = digits; *at != '\0'; at++) {
        draft_sanitized(draft, *at == '-' ? 'n' : (unsigned char)*at);
    }
}

static void draft_field(spvw_text *draft, const spvw_names *names, const spvw_inst *inst,
                        char letter, size_t position)
{
    const uint32_t word = inst->words[position];
    const spvw_name *name = letter == 'i' ? spvw_names_find(names, word) : NULL;

    if (name != NULL) {
        draft_bytes(draft, name->text, name->length);
    } else if (letter == 'i' || letter == 'd') {
        spvw_text_decimal(draft, word);
    } else if (letter == 's') {
        draft_string(draft, spvw_inst_string(inst, position));
    } else if (letter == 'n') {
        draft_number(draft, &inst->words[position], inst->literal_format);
    } else {
        const uint32_t kind = letter == 'c' ? SPVW_KIND_STORAGE_CLASS : SPVW_KIND_ACCESS_QUALIFIER;

        spvw_text_string(draft, spvw_enumerant_name(kind, word));
    }
}

/* An id keeps the first name that it is given. */
static void name_id(spvw_names *names, const spvw_inst *inst, uint32_t id, const char *pattern)
{
    if (pattern == NULL || spvw_names_entry(names, id) != SPVW_NAME_UNDECIDED) {
        return;
    }
    spvw_text draft = {spvw_names_draft(names), SPVW_MAX_NAME_LENGTH, 0};
    if (draft.buffer == NULL) {
        return;
    }
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at == '$') {
            draft_field(&draft, names, inst, at[1], (size_t)(at[2] - '0'));
            at += 2;
        } else {
            spvw_text_char(&draft, *at);
        }
    }
    if (draft.length <= draft.size) {
        spvw_names_give_draft(names, id, draft.length);
    } else {
        spvw_names_give_number(names, id);
    }
}

spvw_flow spvw_names_visit(void *user, const spvw_inst *inst)
{
    spvw_names *names = user;
    const uint32_t *words = inst->words;

    if ((inst->flags & SPVW_INST_UNDECODED) != 0) {
        /* Its words are unchecked, so nothing is built from them. */
    } else if (inst->opcode == SPVW_OP_NAME) {
        name_id(names, inst, words[1], "$s2");
    } else if (inst->opcode == SPVW_OP_DECORATE && words[2] == SPVW_DECORATION_BUILT_IN) {
        name_id(names, inst, words[1], built_in_pattern(words[3]));
    } else {
        name_id(names, inst, inst->result_id, result_pattern(inst));
    }
    if (inst->result_id != 0 && spvw_names_entry(names, inst->result_id) == SPVW_NAME_UNDECIDED) {
        spvw_names_give_number(names, inst->result_id);
    }
    return names->full ? SPVW_STOP : SPVW_CONTINUE;
}
