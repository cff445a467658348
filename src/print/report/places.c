/* Finds where an instruction or a declaration stands in the source.
 *
 * NonSemantic.Shader.DebugInfo and OpenCL.DebugInfo.100 number and lay out alike what is read here,
 * but the first gives its numbers as constants. */
#include "parse/operands.h"
#include "print/report/reporter.h"

enum { SET = 3, NUMBER, FIRST_OPERAND };

/* The words of a declaration: of a variable, a function, a composite or a member. */
enum { NAME = FIRST_OPERAND, SOURCE = 7, LINE, COLUMN };
enum { GLOBAL_VARIABLE_WORD = 12, FUNCTION_WORD = 14, FIRST_MEMBER_WORD = 14 };

/* Longer names are not compared. */
enum { MOST_NAME_BYTES = 256 };

static const spvw_place nowhere = {0, 0, 0};

static uint32_t set_of(const spvw_module *view, const uint32_t *inst)
{
    spvw_inst decoded;

    spvw_model_inst(view, spvw_view_offset(view, inst), &decoded);
    return decoded.ext_set;
}

uint32_t spvw_debug_number(const spvw_module *view, const uint32_t *inst)
{
    if (spvw_view_opcode(inst) != SPVW_OP_EXT_INST &&
        spvw_view_opcode(inst) != SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR) {
        return SPVW_NO_INDEX;
    }
    const uint32_t set = set_of(view, inst);

    return set == SPVW_EXT_SET_SHADER_DEBUG || set == SPVW_EXT_SET_OPENCL_DEBUG ? inst[NUMBER]
                                                                                : SPVW_NO_INDEX;
}

static const uint32_t *find_debug(const spvw_module *view, uint32_t id, uint32_t number)
{
    const uint32_t *inst = spvw_view_find(view, id);

    return spvw_debug_number(view, inst) == number ? inst : NULL;
}

static uint32_t number_at(const spvw_module *view, const uint32_t *inst, uint32_t word)
{
    const uint32_t *constant = spvw_find_as(view, inst[word], SPVW_OP_CONSTANT);

    if (set_of(view, inst) == SPVW_EXT_SET_OPENCL_DEBUG) {
        return inst[word];
    }
    return constant != NULL ? constant[3] : 0;
}

static spvw_place read_place(const spvw_module *view, const uint32_t *inst, uint32_t source_word,
                             uint32_t line_word, uint32_t column_word)
{
    const uint32_t *source = find_debug(view, inst[source_word], SPVW_SHADER_DEBUG_SOURCE);

    return source != NULL ? (spvw_place){source[FIRST_OPERAND], number_at(view, inst, line_word),
                                         number_at(view, inst, column_word)}
                          : nowhere;
}

static spvw_place declared_place(const spvw_module *view, const uint32_t *declaration)
{
    return declaration != NULL ? read_place(view, declaration, SOURCE, LINE, COLUMN) : nowhere;
}

/* The line in effect after `inst`. */
static spvw_place follow_line(const spvw_module *view, const uint32_t *inst, spvw_place before)
{
    enum { LINE_SOURCE = FIRST_OPERAND, LINE_START, COLUMN_START = LINE_START + 2 };
    const uint32_t number = spvw_debug_number(view, inst);

    if (spvw_view_opcode(inst) == SPVW_OP_LINE) {
        return (spvw_place){inst[1], inst[2], inst[3]};
    }
    if (number == SPVW_SHADER_DEBUG_LINE) {
        return read_place(view, inst, LINE_SOURCE, LINE_START, COLUMN_START);
    }
    return spvw_view_opcode(inst) == SPVW_OP_NO_LINE || number == SPVW_SHADER_DEBUG_NO_LINE
               ? nowhere
               : before;
}

/* A label comes before its block's first line. */
static spvw_place first_line_of_block(const spvw_module *view, const uint32_t *label)
{
    spvw_place place = nowhere;

    for (const uint32_t *inst = label + spvw_view_length(label);
         place.line == 0 && inst != spvw_view_end(view) &&
         spvw_view_opcode(inst) != SPVW_OP_LABEL && spvw_view_opcode(inst) != SPVW_OP_FUNCTION_END;
         inst += spvw_view_length(inst)) {
        place = follow_line(view, inst, place);
    }
    return place;
}

spvw_place spvw_line_at(const spvw_reporter *reporter, uint32_t offset)
{
    const spvw_module *view = reporter->view;
    const spvw_known_function *function = spvw_function_at(reporter, offset);
    const uint32_t *const end = view->words + offset;
    const uint32_t *inst = view->words + (function == NULL      ? SPVW_HEADER_WORDS
                                          : function->line != 0 ? function->line
                                                                : function->offset);
    spvw_place place = nowhere;
    bool in_first_block = true;
    bool follows_line = false;

    if (end < spvw_view_end(view) && spvw_view_opcode(end) == SPVW_OP_LABEL) {
        return first_line_of_block(view, end);
    }
    for (; inst < end; inst += spvw_view_length(inst)) {
        if (spvw_view_opcode(inst) == SPVW_OP_LABEL) { /* a line ends with its block */
            place = in_first_block || follows_line ? place : nowhere;
            in_first_block = false;
        }
        place = follow_line(view, inst, place);
        follows_line = spvw_view_opcode(inst) == SPVW_OP_LINE;
    }
    return place;
}

/* The declaration that `inst` gives to `id`, or NULL. */
static const uint32_t *declaration_by(const spvw_module *view, const uint32_t *inst, uint32_t id)
{
    switch (spvw_debug_number(view, inst)) {
    case SPVW_SHADER_DEBUG_GLOBAL_VARIABLE:
        return inst[GLOBAL_VARIABLE_WORD] == id ? inst : NULL;
    case SPVW_SHADER_DEBUG_DECLARE:
        return inst[FIRST_OPERAND + 1] == id
                   ? find_debug(view, inst[FIRST_OPERAND], SPVW_SHADER_DEBUG_LOCAL_VARIABLE)
                   : NULL;
    case SPVW_SHADER_DEBUG_FUNCTION_DEFINITION:
        return inst[FIRST_OPERAND + 1] == id
                   ? find_debug(view, inst[FIRST_OPERAND], SPVW_SHADER_DEBUG_FUNCTION)
                   : NULL;
    case SPVW_SHADER_DEBUG_FUNCTION:
        return set_of(view, inst) == SPVW_EXT_SET_OPENCL_DEBUG && inst[FUNCTION_WORD] == id ? inst
                                                                                            : NULL;
    default:
        return NULL;
    }
}

static const uint32_t *declaration_among(const spvw_module *view, uint32_t at, uint32_t end,
                                         uint32_t id)
{
    const uint32_t *found = NULL;

    for (; found == NULL && at < end; at += spvw_view_length(view->words + at)) {
        found = declaration_by(view, view->words + at, id);
    }
    return found;
}

static bool has_part(spvw_string whole, size_t start, spvw_string part)
{
    for (size_t i = 0; i < part.length; i++) {
        if (spvw_string_at(whole, start + i) != spvw_string_at(part, i)) {
            return false;
        }
    }
    return true;
}

/* Whether a compiler made `name` of `declared`: DXC writes type.Lights, and Slang Lights_std140. */
static bool is_derived_name(spvw_string name, spvw_string declared)
{
    const size_t extra = name.length - declared.length;

    return declared.length != 0 && declared.length < name.length &&
           ((spvw_string_at(name, extra - 1) == '.' && has_part(name, extra, declared)) ||
            (spvw_string_at(name, declared.length) == '_' && has_part(name, 0, declared)));
}

/* Debug information does not refer to types, so only a name leads from one to its declaration. */
static const uint32_t *find_composite(const spvw_module *view, uint32_t structure)
{
    const spvw_string name = spvw_module_name(view, structure, SPVW_NO_INDEX);
    const uint32_t *derived = NULL;
    spvw_iter iter = {0};

    for (const uint32_t *inst; name.length != 0 && name.length <= MOST_NAME_BYTES &&
                               (inst = spvw_view_step(view, &iter)) != NULL;) {
        if (spvw_debug_number(view, inst) != SPVW_SHADER_DEBUG_TYPE_COMPOSITE) {
            continue;
        }
        const spvw_string declared = spvw_string_of(view, inst[NAME]);

        if (declared.length == name.length && has_part(name, 0, declared)) {
            return inst;
        }
        derived = derived == NULL && is_derived_name(name, declared) ? inst : derived;
    }
    return derived;
}

static const uint32_t *structure_declaration(const spvw_module *view, spvw_subject subject)
{
    const uint32_t *composite = find_composite(view, subject.id);
    const uint32_t *member =
        composite != NULL && subject.member < spvw_view_length(composite) - FIRST_MEMBER_WORD
            ? find_debug(view, composite[FIRST_MEMBER_WORD + subject.member],
                         SPVW_SHADER_DEBUG_TYPE_MEMBER)
            : NULL;

    return member != NULL ? member : composite;
}

static const uint32_t *find_declaration(const spvw_reporter *reporter, const uint32_t *definition,
                                        spvw_subject subject)
{
    const spvw_module *view = reporter->view;
    const spvw_known_function *function =
        spvw_function_at(reporter, spvw_view_offset(view, definition));
    const uint32_t *found = NULL;

    switch (spvw_view_opcode(definition)) {
    case SPVW_OP_TYPE_STRUCT:
        return structure_declaration(view, subject);
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
    case SPVW_OP_FUNCTION:
    case SPVW_OP_FUNCTION_PARAMETER:
    case SPVW_OP_SPEC_CONSTANT:
    case SPVW_OP_SPEC_CONSTANT_TRUE:
    case SPVW_OP_SPEC_CONSTANT_FALSE:
        if (function != NULL) {
            found = declaration_among(view, function->offset, spvw_function_end(reporter, function),
                                      subject.id);
        }
        return found != NULL
                   ? found
                   : declaration_among(view, SPVW_HEADER_WORDS, view->preamble_words, subject.id);
    default:
        return NULL;
    }
}

spvw_place spvw_place_of(const spvw_reporter *reporter, spvw_subject subject)
{
    const spvw_module *view = reporter->view;
    const uint32_t *definition = spvw_view_find(view, subject.id);

    if (definition == NULL) {
        return nowhere;
    }
    const spvw_place place = declared_place(view, find_declaration(reporter, definition, subject));

    return place.line != 0 ? place : spvw_line_at(reporter, spvw_view_offset(view, definition));
}
