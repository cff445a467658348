/* Holds an instruction to the terms of a type pattern. src/gen/term_table.py says what they ask. */
#include "rules/pattern.h"

#include "rules/core/scopes.h"

/* How a type stands to the other one that its term refers to. */
enum {
    SAME_TYPE = 1 << 0,
    SAME_COUNT = 1 << 1,
    SAME_WIDTH = 1 << 2,
    SAME_COMPONENT = 1 << 3,
    CONVERTIBLE = 1 << 4, /* SAME_COUNT, but an accumulator may change its use */
    OTHER_WIDTH = 1 << 5,
    OTHER_COMPONENT = 1 << 6,
    OF_PREVIOUS = 1 << 7 /* the other type is the previous operand's, not the result's */
};

#define COUNT(components) (1u << ((components)-1))

/* What a term asks of numbers. Each limit that is 0 is none. */
typedef struct term_shape {
    uint16_t shape;
    uint16_t counts; /* the COUNT of each */
    uint8_t widths;  /* 8, 16, 32 and 64, or-ed */
    uint8_t relations;
    bool is_plain; /* it asks nothing else */
} term_shape;

enum {
    ASKS_TYPE,
    ASKS_POINTEE,
    ASKS_ANY_POINTEE,
    ASKS_ELEMENTS,
    ASKS_COLUMNS,
    ASKS_POINTER,
    ASKS_STORAGE,
    ASKS_DEFINITION,
    ASKS_CONSTANT
};

/* The rest of a term, which a plain one needs only to refuse. */
typedef struct term_detail {
    spvw_rule rule;
    uint8_t first;     /* a term to hold the operand to before, or 0 */
    uint8_t otherwise; /* a plain term that will do instead, or 0 */
    uint8_t test;      /* ASKS_* */
    uint8_t length;
    uint16_t opcode;
    uint16_t value_count;
    uint16_t values[8]; /* storage classes or access qualifiers */
} term_detail;

#include "rules/generated/terms.inc"

uint32_t spvw_element_of_array(const spvw_checker *checker, uint32_t type, uint64_t length)
{
    const uint32_t *def = spvw_def(checker, type);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY &&
                   spvw_constant_may_be(checker, def[3], length)
               ? def[2]
               : 0;
}

void spvw_list_members(const spvw_checker *checker, uint32_t type, uint32_t *members,
                       uint32_t count)
{
    const spvw_module *model = &checker->model;
    const uint32_t *def = spvw_def(checker, type);
    const bool fits =
        spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT && spvw_member_count(model, def) == count;

    for (uint32_t i = 0; i < count; i++) {
        members[i] = fits ? spvw_member_type(model, def, i) : 0;
    }
}

bool spvw_constants_may_agree(const spvw_checker *checker, uint32_t id, uint32_t other)
{
    uint64_t value = 0;
    uint64_t other_value = 0;

    return !spvw_constant_value(checker, id, &value) ||
           !spvw_constant_value(checker, other, &other_value) || value == other_value;
}

static bool may_change_use(const spvw_checker *checker, uint32_t use)
{
    uint64_t value = 0;

    return spvw_has_capability(checker, SPVW_CAPABILITY_COOPERATIVE_MATRIX_CONVERSIONS_NV) &&
           spvw_constant_value(checker, use, &value) &&
           value == SPVW_COOPERATIVE_MATRIX_USE_MATRIX_ACCUMULATOR_KHR;
}

/* Whether `type` has a length that specialization can make that of `other`. Only long vectors mix
 * with the other forms: cooperative ones do not. */
static bool may_specialize_to(const spvw_checker *checker, uint32_t type, uint32_t other)
{
    return spvw_is_specialized_vector(checker, type) &&
           (spvw_opcode_of(checker, other) == SPVW_OP_TYPE_VECTOR_ID_EXT ||
            spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT));
}

static bool counts_agree(const spvw_checker *checker, uint32_t type, uint32_t other,
                         uint32_t relations)
{
    enum { SCOPE = 3, USE = 6 };
    const uint32_t traits = spvw_traits(checker, type) | spvw_traits(checker, other);

    if ((traits & SPVW_IS_COOPERATIVE_MATRIX) == 0) {
        /* With SAME_COMPONENT, one type is wanted, and no specialization makes one of two. */
        return spvw_component_count(checker, type) == spvw_component_count(checker, other) ||
               ((relations & SAME_COMPONENT) == 0 && (may_specialize_to(checker, type, other) ||
                                                      may_specialize_to(checker, other, type)));
    }
    const uint32_t *def = spvw_def(checker, type);
    const uint32_t *other_def = spvw_def(checker, other);
    bool agree = def[0] == other_def[0];

    for (uint32_t word = SCOPE; agree && word < spvw_def_word_count(def); word++) {
        agree =
            spvw_constants_may_agree(checker, def[word], other_def[word]) ||
            (word == USE && (relations & CONVERTIBLE) != 0 && may_change_use(checker, def[USE]));
    }
    return agree;
}

bool spvw_same_count(const spvw_checker *checker, uint32_t type, uint32_t other)
{
    return counts_agree(checker, type, other, SAME_COUNT);
}

static bool is_related(const spvw_checker *checker, uint32_t relations, uint32_t type,
                       uint32_t other)
{
    if ((relations & (SAME_COUNT | CONVERTIBLE)) != 0 &&
        !counts_agree(checker, type, other, relations)) {
        return false;
    }
    if ((relations & (SAME_WIDTH | OTHER_WIDTH)) != 0) {
        return (spvw_component_width(checker, type) == spvw_component_width(checker, other)) ==
               ((relations & SAME_WIDTH) != 0);
    }
    if ((relations & (SAME_COMPONENT | OTHER_COMPONENT)) != 0) {
        return (spvw_component_type(checker, type) == spvw_component_type(checker, other)) ==
               ((relations & SAME_COMPONENT) != 0);
    }
    return true;
}

static bool has_size(const spvw_checker *checker, const term_shape *row, uint32_t type)
{
    if (row->widths != 0) {
        const uint32_t width = spvw_component_width(checker, type);

        if ((width & (width - 1)) != 0 || (width & row->widths) == 0) {
            return false;
        }
    }
    if (row->counts == 0) {
        return true;
    }
    const uint32_t count = spvw_component_count(checker, type);
    return (count - 1 < 16 && (row->counts & COUNT(count)) != 0) ||
           may_specialize_to(checker, type, 0);
}

static inline bool fits_shape(const spvw_checker *checker, const term_shape *row, uint32_t type,
                              uint32_t other)
{
    if (row->shape == 0) {
        return type == other || row->relations == 0;
    }
    if (!spvw_is(checker, type, row->shape) ||
        ((row->widths | row->counts) != 0 && !has_size(checker, row, type))) {
        return false;
    }
    if (type == other) {
        return (row->relations & (OTHER_WIDTH | OTHER_COMPONENT)) == 0;
    }
    return row->relations == 0 || is_related(checker, row->relations, type, other);
}

static bool lists(const term_detail *detail, uint32_t value)
{
    for (uint32_t i = 0; i < detail->value_count; i++) {
        if (detail->values[i] == value) {
            return true;
        }
    }
    return false;
}

static bool fits_otherwise(const spvw_checker *checker, const term_detail *detail, uint32_t type,
                           uint32_t other)
{
    return detail->otherwise != 0 &&
           fits_shape(checker, &term_shapes[detail->otherwise], type, other);
}

/* `id` is the operand, and `type` is its type. */
static bool fits_term(const spvw_checker *checker, uint32_t term, uint32_t id, uint32_t type,
                      uint32_t other)
{
    const term_detail *detail = &term_details[term];
    uint32_t part = type;

    switch (detail->test) {
    case ASKS_POINTER:
        return spvw_is_pointer(checker, type) || fits_otherwise(checker, detail, type, other);
    case ASKS_STORAGE:
        return lists(detail, spvw_storage_class(checker, type));
    case ASKS_DEFINITION:
        return spvw_opcode_of(checker, id) == detail->opcode;
    case ASKS_CONSTANT:
        return spvw_is_constant(checker, id);
    case ASKS_POINTEE:
    case ASKS_ANY_POINTEE:
        part = spvw_pointee(checker, type);
        break;
    case ASKS_ELEMENTS:
        part = spvw_element_of_array(checker, type, detail->length);
        break;
    case ASKS_COLUMNS:
        part = spvw_component_count(checker, type) == detail->length
                   ? spvw_word_of(checker, type, SPVW_OP_TYPE_MATRIX, 2)
                   : 0;
        break;
    default:
        break;
    }
    if (part == 0) {
        return detail->test == ASKS_ANY_POINTEE;
    }
    if (detail->opcode != 0) {
        const uint32_t *def = spvw_def(checker, part);

        if (spvw_def_opcode(def) != detail->opcode ||
            (detail->value_count != 0 && !lists(detail, def[2]))) {
            return fits_otherwise(checker, detail, part, other);
        }
    }
    return fits_shape(checker, &term_shapes[term], part, other) ||
           fits_otherwise(checker, detail, part, other);
}

/* The general path, which alone refuses. */
static bool match_in_full(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                          uint32_t term, uint32_t type, uint32_t other)
{
    const uint32_t id = spvw_word(inst, word);
    const uint32_t first = term_details[term].first;

    if (first != 0 && !fits_term(checker, first, id, type, other)) {
        return spvw_refuse_expecting(checker, inst, word, term_details[first].rule, other);
    }
    return fits_term(checker, term, id, type, other) ||
           spvw_refuse_expecting(checker, inst, word, term_details[term].rule, other);
}

static inline bool fits_plainly(const spvw_checker *checker, uint32_t term, uint32_t type,
                                uint32_t other)
{
    return term_shapes[term].is_plain && fits_shape(checker, &term_shapes[term], type, other);
}

bool spvw_match_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_term term,
                     uint32_t type, uint32_t other)
{
    return fits_plainly(checker, term, type, other) ||
           match_in_full(checker, inst, word, term, type, other);
}

bool spvw_match(spvw_checker *checker, const spvw_inst *inst, const uint8_t *terms)
{
    const uint32_t result = inst->type_id;
    uint32_t previous = result;
    uint32_t word = inst->result_id != 0 ? 2 : 1;

    if (result != 0) {
        if (!fits_plainly(checker, *terms, result, 0) &&
            !match_in_full(checker, inst, 1, *terms, result, 0)) {
            return false;
        }
        terms += terms[1] != SPVW_T_REPEAT;
        word = spvw_first_operand(inst);
    }
    for (; *terms != 0 && word < inst->word_count; word++, terms += terms[1] != SPVW_T_REPEAT) {
        const spvw_term term = (spvw_term)*terms;
        const uint32_t type = spvw_type_of(checker, inst->words[word]);
        const uint32_t other = (term_shapes[term].relations & OF_PREVIOUS) != 0 ? previous : result;

        if (!fits_plainly(checker, term, type, other) &&
            !(term >= SPVW_FIRST_CALLED_TERM
                  ? spvw_match_called(checker, inst, word, term)
                  : match_in_full(checker, inst, word, term, type, other))) {
            return false;
        }
        previous = type;
    }
    return true;
}
