/* The forms of decorating and debug instructions, and decorations that repeat or exclude another.
 */
#include "grammar/tables.h"
#include "module/notes.h"
#include "parse/operands.h"
#include "rules/core/decorations.h"
#include "rules/core/scopes.h"
#include "rules/pattern.h"

enum { TARGET = 1, DECORATION = 2, MEMBER_DECORATION = 3 };

enum { IDS = 1, STRINGS = 2, OTHERS = 4 };

/* The sorts of the parameters of the decoration at `word`. */
static uint32_t parameter_sorts(const spvw_inst *inst, uint32_t word)
{
    spvw_operands operands;
    spvw_operand operand;
    uint32_t sorts = 0;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (operand.first_word > word) {
            sorts |= spvw_kind_is_id(operand.kind)              ? IDS
                     : operand.kind == SPVW_KIND_LITERAL_STRING ? STRINGS
                                                                : OTHERS;
        }
    }
    return sorts;
}

static bool takes_ids(const spvw_inst *inst, uint32_t word)
{
    const uint32_t decoration = inst->words[word];

    return decoration < SPVW_DECORATION_ALIGNMENT_ID ? decoration == SPVW_DECORATION_UNIFORM_ID
                                                     : (parameter_sorts(inst, word) & IDS) != 0;
}

/* spirv-link writes ConditionalINTEL with OpDecorate, and LLVM's back end the aliasing scopes. */
static bool is_written_plain(const spvw_checker *checker, uint32_t decoration)
{
    enum { GENERATOR_WORD = 2, LLVM_BACK_END = 43 };

    return decoration == SPVW_DECORATION_CONDITIONAL_INTEL ||
           ((decoration == SPVW_DECORATION_ALIAS_SCOPE_INTEL ||
             decoration == SPVW_DECORATION_NO_ALIAS_INTEL) &&
            *spvw_words_at(checker, GENERATOR_WORD) >> 16 == LLVM_BACK_END);
}

static bool is_group(const spvw_checker *checker, uint32_t id)
{
    return spvw_opcode_of(checker, id) == SPVW_OP_DECORATION_GROUP;
}

static bool is_not_group(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return !is_group(checker, inst->words[word]) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_DECORATION_OPERAND_NOT_GROUP);
}

static bool names_structure(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_TYPE_STRUCT ||
           spvw_refuse(checker, inst, word, SPVW_RULE_MEMBER_OF_STRUCTURE);
}

/* The operands at `word` and after it must be a structure type and one of its members. */
static bool names_member(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t *structure = spvw_def(checker, inst->words[word]);

    return names_structure(checker, inst, word) &&
           (spvw_member_type(&checker->model, structure, inst->words[word + 1]) != 0 ||
            spvw_refuse_expecting(checker, inst, word + 1, SPVW_RULE_MEMBER_IN_RANGE,
                                  spvw_member_count(&checker->model, structure)));
}

static bool check_fast_math(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t implied =
        SPVW_FP_FAST_MATH_MODE_ALLOW_CONTRACT | SPVW_FP_FAST_MATH_MODE_ALLOW_REASSOC;
    const uint32_t mode = inst->words[DECORATION + 1];

    if (spvw_is_marked(checker, inst->words[TARGET], SPVW_MARK(NO_CONTRACTION))) {
        return spvw_refuse(checker, inst, DECORATION, SPVW_RULE_FAST_MATH_WITHOUT_NO_CONTRACTION);
    }
    return (mode & SPVW_FP_FAST_MATH_MODE_ALLOW_TRANSFORM) == 0 || (mode & implied) == implied ||
           spvw_refuse(checker, inst, DECORATION + 1, SPVW_RULE_FAST_MATH_TRANSFORM_FLAGS);
}

static bool takes_no_ids(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return !takes_ids(inst, word) || is_written_plain(checker, inst->words[word]) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_DECORATION_TAKES_NO_IDS);
}

bool spvw_check_decorate(spvw_checker *checker, const spvw_inst *inst)
{
    return takes_no_ids(checker, inst, DECORATION) &&
           (inst->words[DECORATION] != SPVW_DECORATION_FP_FAST_MATH_MODE ||
            check_fast_math(checker, inst)) &&
           spvw_decoration_fits_target(checker, inst);
}

bool spvw_check_member_decorate(spvw_checker *checker, const spvw_inst *inst)
{
    return takes_no_ids(checker, inst, MEMBER_DECORATION) &&
           spvw_decoration_fits_member(checker, inst);
}

/* The id parameters from `word` on must be defined before the target. */
static bool parameters_come_first(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t target = spvw_offset_of(checker, inst->words[TARGET]);

    for (; word < inst->word_count; word++) {
        if (spvw_offset_of(checker, inst->words[word]) >= target) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_DECORATION_PARAMETER_FIRST);
        }
        if (!is_not_group(checker, inst, word)) {
            return false;
        }
    }
    return true;
}

/* ArrayStrideIdEXT and OffsetIdEXT, which stands at `word`. */
static bool check_descriptor_layout(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint64_t stride = 0;

    if (word == DECORATION && spvw_constant_value(checker, inst->words[word + 1], &stride) &&
        stride == 0) {
        return spvw_refuse(checker, inst, word + 1, SPVW_RULE_ARRAY_STRIDE_ID_NONZERO);
    }
    return spvw_match_operand(checker, inst, word + 1, SPVW_T_INT32) &&
           ((spvw_holds(checker, inst->words[TARGET]) & SPVW_HAS_DESCRIPTOR) != 0 ||
            spvw_refuse(checker, inst, TARGET, SPVW_RULE_LAYOUT_ID_ON_DESCRIPTOR));
}

bool spvw_check_decorate_id(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t decoration = inst->words[DECORATION];

    if (!takes_ids(inst, DECORATION)) {
        return spvw_refuse(checker, inst, DECORATION, SPVW_RULE_DECORATION_TAKES_IDS);
    }
    return is_not_group(checker, inst, TARGET) && spvw_decoration_fits_target(checker, inst) &&
           parameters_come_first(checker, inst, DECORATION + 1) &&
           (decoration != SPVW_DECORATION_UNIFORM_ID ||
            spvw_check_scope(checker, inst, DECORATION + 1)) &&
           (decoration != SPVW_DECORATION_ARRAY_STRIDE_ID_EXT ||
            check_descriptor_layout(checker, inst, DECORATION));
}

/* Like spirv-val, this leaves a member's number unchecked. */
bool spvw_check_decorate_string(spvw_checker *checker, const spvw_inst *inst)
{
    const bool whole = inst->opcode == SPVW_OP_DECORATE_STRING;
    const uint32_t word = whole ? DECORATION : MEMBER_DECORATION;

    return (whole ? is_not_group(checker, inst, TARGET) : names_structure(checker, inst, TARGET)) &&
           (parameter_sorts(inst, word) == STRINGS ||
            spvw_refuse(checker, inst, word, SPVW_RULE_DECORATION_TAKES_STRINGS));
}

bool spvw_check_member(spvw_checker *checker, const spvw_inst *inst)
{
    return names_member(checker, inst, TARGET);
}

bool spvw_check_member_decorate_id(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[MEMBER_DECORATION] != SPVW_DECORATION_OFFSET_ID_EXT) {
        return spvw_refuse(checker, inst, MEMBER_DECORATION,
                           SPVW_RULE_MEMBER_DECORATION_ID_IS_OFFSET);
    }
    return parameters_come_first(checker, inst, MEMBER_DECORATION + 1) &&
           check_descriptor_layout(checker, inst, MEMBER_DECORATION);
}

bool spvw_check_group_decorate(spvw_checker *checker, const spvw_inst *inst)
{
    const bool members = inst->opcode == SPVW_OP_GROUP_MEMBER_DECORATE;
    const spvw_mark_set marks = spvw_marks(checker, inst->words[1]);
    bool passes = is_group(checker, inst->words[1]) ||
                  spvw_refuse(checker, inst, 1, SPVW_RULE_GROUP_DECORATE_NAMES_GROUP);

    for (uint32_t word = 2; passes && word < inst->word_count; word += members ? 2 : 1) {
        passes = members ? names_member(checker, inst, word) &&
                               spvw_marks_fit_member(checker, inst, word, marks)
                         : is_not_group(checker, inst, word) &&
                               spvw_marks_fit_target(checker, inst, word, marks);
    }
    return passes;
}

bool spvw_check_line(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_opcode_of(checker, inst->words[1]) == SPVW_OP_STRING ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_LINE_FILE_IS_STRING);
}

/* The same number for decorations that exclude each other. */
static uint32_t exclusive_class(uint32_t decoration)
{
    switch (decoration) {
    case SPVW_DECORATION_BUFFER_BLOCK:
        return SPVW_DECORATION_BLOCK;
    case SPVW_DECORATION_ALIASED:
        return SPVW_DECORATION_RESTRICT;
    case SPVW_DECORATION_ALIASED_POINTER:
        return SPVW_DECORATION_RESTRICT_POINTER;
    case SPVW_DECORATION_COL_MAJOR:
        return SPVW_DECORATION_ROW_MAJOR;
    case SPVW_DECORATION_OFFSET_ID_EXT:
        return SPVW_DECORATION_OFFSET;
    default:
        return decoration;
    }
}

static bool may_repeat(uint32_t decoration)
{
    return decoration == SPVW_DECORATION_USER_SEMANTIC ||
           decoration == SPVW_DECORATION_FUNC_PARAM_ATTR ||
           decoration == SPVW_DECORATION_CACHE_CONTROL_LOAD_INTEL ||
           decoration == SPVW_DECORATION_CACHE_CONTROL_STORE_INTEL;
}

/* Strings, and the ids of OpDecorateId, may repeat. */
static bool stands_once(const spvw_checker *checker, const spvw_note *note)
{
    const uint32_t opcode = spvw_def_opcode(spvw_note_inst(&checker->model, note));

    return (opcode == SPVW_OP_DECORATE || opcode == SPVW_OP_MEMBER_DECORATE ||
            opcode == SPVW_OP_MEMBER_DECORATE_ID_EXT) &&
           !may_repeat(*spvw_note_enumerant(&checker->model, note));
}

static bool check_pair(spvw_checker *checker, const spvw_note *note, const spvw_note *other)
{
    const uint32_t decoration = *spvw_note_enumerant(&checker->model, note);
    const uint32_t other_decoration = *spvw_note_enumerant(&checker->model, other);
    const bool is_later = note->source > other->source;

    return exclusive_class(decoration) != exclusive_class(other_decoration) ||
           spvw_refuse_against(checker, spvw_note_offset(is_later ? note : other),
                               note->member == SPVW_NO_INDEX ? DECORATION : MEMBER_DECORATION,
                               decoration == other_decoration ? SPVW_RULE_DECORATION_ONCE
                                                              : SPVW_RULE_DECORATION_NOT_OPPOSED,
                               spvw_note_offset(is_later ? other : note));
}

/* The notes put a repeat next to what it repeats, and so each opposite but OffsetIdEXT. */
bool spvw_check_repeats(spvw_checker *checker)
{
    const spvw_module *model = &checker->model;
    const spvw_note *const end = spvw_note_number(model, 0) - model->note_count;
    const spvw_note *previous = NULL;

    for (const spvw_note *note = spvw_note_number(model, 0); note != end; note--) {
        const bool is_last =
            note - 1 == end || note[-1].target != note->target || note[-1].member != note->member;

        if ((previous != NULL || !is_last) && spvw_note_sort(note) == SPVW_NOTE_DECORATION &&
            stands_once(checker, note)) {
            const spvw_note *offset =
                *spvw_note_enumerant(model, note) == SPVW_DECORATION_OFFSET_ID_EXT
                    ? spvw_notes_find(model, note->target, note->member, SPVW_NOTE_DECORATION,
                                      SPVW_DECORATION_OFFSET)
                    : NULL;

            if (previous != NULL &&
                !check_pair(checker, note, offset != NULL ? offset : previous)) {
                return false;
            }
            previous = note;
        }
        previous = is_last ? NULL : previous;
    }
    return true;
}
