/* Holds each built-in to its row of the table.
 *
 * A carrier is a variable or a constant that is a built-in, or a structure whose members are. Each
 * is summed up once: its built-ins, and the stages that use it in each storage class. A stage uses
 * a carrier if a function that it reaches names the variable; so it uses all of a block or none. */
#include "client/vulkan/built_in_table.h"

#include <string.h>

#include "client/vulkan/standalone/storage_classes.h"
#include "grammar/tables.h"
#include "module/notes.h"
#include "parse/operands.h"
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"
#include "rules/flow/static_uses.h"
#include "rules/pipeline/judged.h"

enum { SET_WORDS = (BUILT_IN_COUNT + 31) / 32, VARIABLE_CLASS_WORD = 3 };

typedef struct built_in_set {
    uint32_t words[SET_WORDS]; /* a bit for each row */
} built_in_set;

typedef struct carrier {
    uint32_t id;
    uint32_t first_note;
    uint32_t variable; /* the last that holds a structure, or 0 */
    uint32_t stages[CLASS_COUNT];
    built_in_set rows;
    bool is_structure;
    bool repeats;         /* it has some built-in twice */
    bool has_entry_cells; /* one of its rows does */
} carrier;

typedef struct survey {
    spvw_checker *checker;
    carrier *carriers; /* sorted by id */
    uint32_t count;
    uint32_t first_structure; /* the offset of the earliest, or the module's end */
} survey;

/* One built-in of a carrier. */
typedef struct built_in {
    uint32_t id, member; /* the latter may be SPVW_NO_INDEX */
    const uint32_t *value;
    uint32_t offset; /* of the decoration */
} built_in;

/* Whether the note at `index` gives a built-in, directly or through a group. */
static inline bool read_built_in(const spvw_module *model, uint32_t index, built_in *found)
{
    const spvw_note *subject = spvw_note_number(model, index);
    const spvw_note *note = subject;

    if (spvw_note_sort(note) == SPVW_NOTE_GROUP) {
        note = spvw_notes_find(model, spvw_note_inst(model, note)[1], SPVW_NO_INDEX,
                               SPVW_NOTE_DECORATION, SPVW_DECORATION_BUILT_IN);
    }
    if (note == NULL || spvw_note_sort(note) != SPVW_NOTE_DECORATION ||
        *spvw_note_enumerant(model, note) != SPVW_DECORATION_BUILT_IN) {
        return false;
    }
    *found = (built_in){subject->target, subject->member, spvw_note_enumerant(model, note) + 1,
                        spvw_note_offset(note)};
    return true;
}

static bool is_about(const spvw_module *model, uint32_t index, uint32_t id)
{
    return index < model->note_count && spvw_note_number(model, index)->target == id;
}

static built_in_class class_of(uint32_t storage_class)
{
    return storage_class == SPVW_STORAGE_CLASS_INPUT              ? CLASS_INPUT
           : storage_class == SPVW_STORAGE_CLASS_OUTPUT           ? CLASS_OUTPUT
           : storage_class == SPVW_STORAGE_CLASS_UNIFORM_CONSTANT ? CLASS_UNIFORM_CONSTANT
                                                                  : CLASS_OTHER;
}

static uint32_t all_stages(const carrier *own)
{
    return own->stages[CLASS_INPUT] | own->stages[CLASS_OUTPUT] | own->stages[CLASS_OTHER];
}

/* The survey. */

static carrier *add_carrier(survey *state, uint32_t id, uint32_t first_note)
{
    const uint32_t *def = spvw_def(state->checker, id);
    const uint32_t offset = spvw_offset_of(state->checker, id);
    carrier *added = spvw_take(state->checker, SPVW_WORDS_OF(carrier));

    if (added == NULL) {
        return NULL;
    }
    state->count++;
    *added = (carrier){.id = id, .first_note = first_note};
    if (spvw_opcode_is_variable(spvw_def_opcode(def))) {
        added->stages[class_of(def[VARIABLE_CLASS_WORD])] = DECLARED;
    } else if (spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT) {
        added->is_structure = true;
        state->first_structure = offset < state->first_structure ? offset : state->first_structure;
    }
    return added;
}

static bool find_carriers(survey *state)
{
    const spvw_module *model = &state->checker->model;
    carrier *last = NULL;
    built_in found;

    for (uint32_t index = 0; index < model->note_count; index++) {
        if (!read_built_in(model, index, &found) ||
            spvw_opcode_of(state->checker, found.id) == SPVW_OP_DECORATION_GROUP) {
            continue;
        }
        if (last == NULL || last->id != found.id) {
            last = add_carrier(state, found.id, index);
        }
        if (last == NULL) {
            return false;
        }
        const uint32_t row = row_number(*found.value);

        last->repeats |= (last->rows.words[row / 32] >> row % 32 & 1) != 0;
        last->rows.words[row / 32] |= 1u << row % 32;
        last->has_entry_cells |= rows[row].end != rows[row].strict_end;
    }
    return true;
}

static carrier *carrier_named(const survey *state, uint32_t id)
{
    for (uint32_t low = 0, high = state->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        const uint32_t other = state->carriers[middle].id;

        if (other == id) {
            return &state->carriers[middle];
        }
        low = other < id ? middle + 1 : low;
        high = other < id ? high : middle;
    }
    return NULL;
}

/* The structure of built-ins that a type is, or is an array of; or NULL. */
static carrier *carrier_in(const survey *state, uint32_t type)
{
    const spvw_checker *checker = state->checker;

    if (spvw_array_element(checker, type) != 0) {
        type = ((const spvw_aggregate *)spvw_record_of(&checker->model, type))->array.element;
    }
    return spvw_is_marked(checker, type, SPVW_MARK_BUILT_IN_MEMBER) ? carrier_named(state, type)
                                                                    : NULL;
}

/* The carrier that a variable is or holds, or NULL. */
static carrier *carrier_of(const survey *state, const uint32_t *variable)
{
    if (spvw_is_marked(state->checker, variable[2], SPVW_MARK(BUILT_IN))) {
        return carrier_named(state, variable[2]);
    }
    return state->first_structure < state->checker->model.preamble_words
               ? carrier_in(state, spvw_variable_data_type(state->checker, variable))
               : NULL;
}

/* A structure has the storage class of every pointer to it. */
static void find_structures_classes(const survey *state)
{
    const spvw_checker *checker = state->checker;

    for (uint32_t at = state->first_structure; at < checker->model.preamble_words;
         at = spvw_next_inst(checker, at)) {
        const uint32_t *words = spvw_words_at(checker, at);
        const bool is_variable = spvw_opcode_is_variable(spvw_def_opcode(words));

        if (is_variable || spvw_def_opcode(words) == SPVW_OP_TYPE_POINTER) {
            carrier *held =
                carrier_in(state, is_variable ? spvw_variable_data_type(checker, words) : words[3]);

            if (held != NULL) {
                held->stages[class_of(words[is_variable ? VARIABLE_CLASS_WORD : 2])] = DECLARED;
                held->variable = is_variable ? words[2] : held->variable;
            }
        }
    }
}

/* Constants have no lists of uses, so this reads the function. */
static void find_constant_uses(const survey *state, const spvw_function *function)
{
    const spvw_checker *checker = state->checker;
    spvw_operands operands;
    spvw_operand operand;

    for (uint32_t at = function->user.record.offset;
         spvw_opcode_at(checker, at) != SPVW_OP_FUNCTION_END; at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);

        spvw_operands_init(&operands, &inst);
        while (spvw_operands_next(&operands, &operand)) {
            const uint32_t id = inst.words[operand.first_word];
            carrier *used = operand.kind == SPVW_KIND_ID_REF &&
                                    spvw_is_marked(checker, id, SPVW_MARK_WORKGROUP_SIZE)
                                ? carrier_named(state, id)
                                : NULL;

            if (used != NULL) {
                used->stages[CLASS_OTHER] |= function->reached_by & SPVW_IN_ANY_MODEL;
            }
        }
    }
}

static void find_stages(const survey *state)
{
    const spvw_checker *checker = state->checker;

    for (spvw_ref ref = checker->model.first_function; ref != 0;) {
        const spvw_function *function = spvw_at(checker, ref);

        for (spvw_ref next = function->user.first_use; next != 0;) {
            const spvw_use *use = spvw_at(checker, next);
            const uint32_t *def = spvw_def(checker, use->id);

            if (spvw_opcode_is_variable(spvw_def_opcode(def)) &&
                class_of(def[VARIABLE_CLASS_WORD]) <= CLASS_OUTPUT) {
                carrier *used = carrier_of(state, def);

                if (used != NULL) {
                    used->stages[class_of(def[VARIABLE_CLASS_WORD])] |=
                        function->reached_by & SPVW_IN_ANY_MODEL;
                }
            }
            next = use->next;
        }
        if ((checker->model.all_marks & SPVW_MARK_WORKGROUP_SIZE) != 0 &&
            (function->reached_by & SPVW_IN_ANY_MODEL & ~(uint32_t)SPVW_IN_WORKGROUPS) != 0) {
            find_constant_uses(state, function);
        }
        ref = function->next;
    }
}

/* The cells of each built-in. */

static uint32_t type_of(const spvw_checker *checker, const built_in *own)
{
    const uint32_t *def = spvw_def(checker, own->id);

    if (own->member != SPVW_NO_INDEX) {
        return spvw_def_word(def, 2 + own->member);
    }
    return spvw_opcode_is_variable(spvw_def_opcode(def)) ? spvw_variable_data_type(checker, def)
                                                         : spvw_type_of(checker, own->id);
}

static uint32_t element_of(const spvw_checker *checker, uint32_t type)
{
    return spvw_word_of(checker, type, SPVW_OP_TYPE_ARRAY, 2);
}

/* Whether a type is an array whose length lies in a range, or may be specialized. */
static bool has_length(const spvw_checker *checker, uint32_t type, uint64_t least, uint64_t most)
{
    const uint32_t id = spvw_word_of(checker, type, SPVW_OP_TYPE_ARRAY, 3);
    uint64_t length = 0;

    return id != 0 &&
           (!spvw_constant_value(checker, id, &length) || (length >= least && length <= most));
}

static bool is_type(const spvw_checker *checker, uint32_t type, const built_in_type *wanted)
{
    if (wanted->length != 0 && !has_length(checker, type, wanted->length, wanted->length)) {
        return false;
    }
    for (uint32_t depth = 0; depth < wanted->depth; depth++) {
        type = element_of(checker, type);
    }
    if (wanted->columns != 0) {
        type = spvw_word_of(checker, type, SPVW_OP_TYPE_MATRIX, 3) == wanted->columns
                   ? spvw_def(checker, type)[2]
                   : 0;
    }
    const spvw_shaped *shaped = spvw_shaped_of(&checker->model, type);
    const uint32_t form = shaped->count == 1 ? SPVW_IS_SCALAR : SPVW_IS_VECTOR;

    return (shaped->record.traits & wanted->kind) != 0 && (shaped->record.traits & form) != 0 &&
           (wanted->width == 0 || shaped->width == wanted->width) && shaped->count <= 4 &&
           (wanted->counts >> shaped->count & 1) != 0;
}

static bool has_type(const spvw_checker *checker, const built_in *own, const built_in_type *wanted)
{
    const uint32_t type = type_of(checker, own);

    if (own->member != SPVW_NO_INDEX) {
        return is_type(checker, type, wanted) &&
               (wanted->arraying != PER_PRIMITIVE ||
                spvw_is_marked(checker, own->id, SPVW_MARK(BLOCK)));
    }
    return (wanted->arraying != PER_PRIMITIVE && is_type(checker, type, wanted)) ||
           (wanted->arraying != PLAIN && is_type(checker, element_of(checker, type), wanted));
}

static bool is_decorated(const spvw_checker *checker, uint32_t id, uint32_t member,
                         uint32_t decoration)
{
    return spvw_notes_decoration(&checker->model, id, member, decoration) != NULL;
}

/* A member may have it from its variable; and but for strict checks, from any member. If the work
 * runs out, that fault stands. */
static bool has_decoration(spvw_checker *checker, const carrier *holder, const built_in *own,
                           uint32_t decoration)
{
    const uint32_t member_count = spvw_def_word_count(spvw_def(checker, own->id)) - 2;
    bool found = is_decorated(checker, own->id, own->member, decoration);

    if (found || !holder->is_structure) {
        return found;
    }
    found = is_decorated(checker, holder->variable, SPVW_NO_INDEX, decoration) ||
            is_decorated(checker, own->id, SPVW_NO_INDEX, decoration);
    if (!found && !spvw_when(checker, SPVW_WHEN_STRICT) &&
        spvw_spend(checker, own->offset, member_count)) {
        for (uint32_t member = 0; !found && member < member_count; member++) {
            found = is_decorated(checker, own->id, member, decoration);
        }
    }
    return found;
}

static bool has_class(const carrier *holder, const built_in_cell *cell)
{
    uint32_t wrong = 0;

    for (uint32_t other = 0; other < CLASS_COUNT; other++) {
        wrong |= (cell->argument >> other & 1) == 0 ? holder->stages[other] : 0;
    }
    return (wrong & cell->stages) == 0;
}

static bool passes_cell(spvw_checker *checker, const carrier *holder, const built_in *own,
                        const built_in_cell *cell)
{
    switch (cell->test) {
    case TEST_CLASS:
        return has_class(holder, cell);
    case TEST_TYPE:
        return has_type(checker, own, &types[cell->argument]);
    case TEST_CONSTANT:
        return spvw_is_constant(checker, own->id);
    case TEST_AT_MOST: {
        const uint32_t type = type_of(checker, own);
        const uint32_t inner = element_of(checker, type);

        return has_length(checker, element_of(checker, inner) != 0 ? inner : type, 0,
                          cell->argument);
    }
    case TEST_HAS:
        return has_decoration(checker, holder, own, cell->argument);
    default:
        return false;
    }
}

/* `stages` are those that use it and so break the rule, if the rule is one of a stage. */
SPVW_COLD static bool refuse_built_in(spvw_checker *checker, const built_in *own, spvw_rule rule,
                                      uint32_t stages)
{
    const spvw_inst inst = spvw_inst_at(checker, own->offset);

    checker->clues.reach = (stages & DECLARED) == 0 ? stages : 0;
    return spvw_refuse_expecting(checker, &inst, (uint32_t)(own->value - inst.words), rule,
                                 own->id);
}

static bool check_row(spvw_checker *checker, const carrier *holder, const built_in *own)
{
    const built_in_row *row = &rows[row_number(*own->value)];
    const bool is_strict = spvw_when(checker, SPVW_WHEN_STRICT);
    const built_in_cell *end =
        &cells[row->first + (is_strict ? row->strict_end : row->default_end)];
    const uint32_t stages = all_stages(holder) | DECLARED;

    for (const built_in_cell *cell = &cells[row->first]; cell != end; cell++) {
        if ((cell->stages & stages) != 0 && !passes_cell(checker, holder, own, cell) &&
            !refuse_built_in(checker, own, rule_of(cell), cell->stages & stages)) {
            return false;
        }
    }
    return !is_strict ||
           !(is_decorated(checker, own->id, own->member, SPVW_DECORATION_LOCATION) ||
             is_decorated(checker, own->id, own->member, SPVW_DECORATION_COMPONENT)) ||
           refuse_built_in(checker, own, SPVW_RULE_VK_ANY_BUILT_IN_NO_LOCATION, 0);
}

static bool check_carrier(spvw_checker *checker, const carrier *holder)
{
    built_in own;

    for (uint32_t index = holder->first_note; is_about(&checker->model, index, holder->id);
         index++) {
        if (read_built_in(&checker->model, index, &own) && !check_row(checker, holder, &own)) {
            return false;
        }
    }
    return true;
}

static bool check_carriers(const survey *state)
{
    spvw_checker *checker = state->checker;
    bool passes = true;

    for (uint32_t i = 0; i < state->count; i++) {
        if (spvw_is_judged(checker, state->carriers[i].id) &&
            !check_carrier(checker, &state->carriers[i])) {
            passes = false;
            if (checker->client->set_fault_aside == NULL ||
                !checker->client->set_fault_aside(checker)) {
                break;
            }
        }
    }
    return passes;
}

/* The interfaces. */

/* A carrier, where an entry point lists its variable. */
typedef struct listing {
    uint32_t entry, word;
    const uint32_t *variable;
    const carrier *holder;
} listing;

SPVW_COLD static bool refuse_listing(spvw_checker *checker, const listing *listed, spvw_rule rule)
{
    const spvw_inst inst = spvw_inst_at(checker, listed->entry);

    return spvw_refuse_expecting(checker, &inst, listed->word, rule, listed->variable[2]);
}

/* An interface may list more than its entry point uses. If the check must end, its fault stands. */
static bool is_used(spvw_checker *checker, const listing *listed)
{
    spvw_refs used;
    bool found = !spvw_list_used_variables(checker, spvw_entry_function_id(checker, listed->entry),
                                           listed->entry, &used);

    for (uint32_t i = 0; !found && i < used.count; i++) {
        found = *(const uint32_t *)spvw_at(checker, used.first + i) == listed->variable[2];
    }
    checker->model.top = used.first;
    return found;
}

static bool has_element_count(const spvw_checker *checker, const listing *listed,
                              uint32_t for_each_primitive)
{
    const uint32_t *primitives =
        spvw_notes_mode(&checker->model, spvw_entry_function_id(checker, listed->entry),
                        SPVW_EXECUTION_MODE_OUTPUT_PRIMITIVES_EXT);
    const uint64_t length = primitives != NULL ? (uint64_t)*primitives * for_each_primitive : 0;

    return primitives == NULL ||
           has_length(checker, spvw_variable_data_type(checker, listed->variable), length, length);
}

static bool passes_entry_cell(spvw_checker *checker, const listing *listed,
                              const built_in_cell *cell)
{
    if (cell->test == TEST_ARRAY_SIZE || cell->test == TEST_BLOCK_SIZE) {
        return listed->holder->is_structure != (cell->test == TEST_BLOCK_SIZE) ||
               has_element_count(checker, listed, 1);
    }
    const bool has_mode =
        spvw_notes_mode(&checker->model, spvw_entry_function_id(checker, listed->entry),
                        cell->argument) != NULL;

    if (cell->test == TEST_MODE) {
        return has_mode || !is_used(checker, listed);
    }
    return !has_mode || listed->holder->is_structure ||
           has_element_count(checker, listed, cell->count);
}

static bool check_entry_cells(spvw_checker *checker, const listing *listed)
{
    const uint32_t model =
        spvw_words_at(checker, listed->entry)[spvw_entry_model_word(checker, listed->entry)];
    const uint32_t stage = spvw_model_bit(model) & all_stages(listed->holder);

    for (uint32_t word = 0; word < SET_WORDS; word++) {
        for (uint32_t bits = listed->holder->rows.words[word]; bits != 0; bits &= bits - 1) {
            const built_in_row *row = &rows[32 * word + spvw_lowest_bit(bits)];

            for (uint32_t i = row->strict_end; i < row->end; i++) {
                const built_in_cell *cell = &cells[row->first + i];

                if ((cell->stages & stage) != 0 && !passes_entry_cell(checker, listed, cell) &&
                    !refuse_listing(checker, listed, rule_of(cell))) {
                    return false;
                }
            }
        }
    }
    return true;
}

/* Cites the first variable before the listing that has its direction and one of its built-ins. */
SPVW_COLD static bool refuse_repeat(const survey *state, const listing *listed, spvw_rule rule)
{
    spvw_checker *checker = state->checker;
    const uint32_t *words = spvw_words_at(checker, listed->entry);
    const uint32_t first = spvw_entry_interface_word(checker, listed->entry);

    for (uint32_t word = listed->word; word-- > first;) {
        const uint32_t *variable = spvw_def(checker, words[word]);
        const carrier *holder =
            variable[VARIABLE_CLASS_WORD] == listed->variable[VARIABLE_CLASS_WORD]
                ? carrier_of(state, variable)
                : NULL;

        for (uint32_t i = 0; holder != NULL && i < SET_WORDS; i++) {
            if ((holder->rows.words[i] & listed->holder->rows.words[i]) != 0) {
                spvw_cite(checker, words[word]);
            }
        }
    }
    return refuse_listing(checker, listed, rule);
}

/* Adds the listing's built-ins to those that the interface has in the same direction. */
static bool check_new(const survey *state, const listing *listed, built_in_set *seen)
{
    const uint32_t cull = row_number(SPVW_BUILT_IN_CULL_PRIMITIVE_EXT);
    const built_in_set *own = &listed->holder->rows;
    uint32_t shared = listed->holder->repeats;

    if (((seen->words[cull / 32] & own->words[cull / 32]) >> cull % 32 & 1) != 0) {
        return refuse_repeat(state, listed, SPVW_RULE_VK_CULL_PRIMITIVE_ONCE);
    }
    for (uint32_t word = 0; word < SET_WORDS; word++) {
        shared |= seen->words[word] & own->words[word];
        seen->words[word] |= own->words[word];
    }
    return shared == 0 ||
           refuse_repeat(state, listed,
                         listed->variable[VARIABLE_CLASS_WORD] == SPVW_STORAGE_CLASS_INPUT
                             ? SPVW_RULE_VK_BUILT_IN_INPUT_ONCE
                             : SPVW_RULE_VK_BUILT_IN_OUTPUT_ONCE);
}

static bool check_interface(const survey *state, uint32_t entry)
{
    spvw_checker *checker = state->checker;
    const uint32_t *words = spvw_words_at(checker, entry);
    built_in_set seen[CLASS_OUTPUT + 1];

    memset(seen, 0, sizeof seen);
    for (uint32_t word = spvw_entry_interface_word(checker, entry);
         word < spvw_def_word_count(words); word++) {
        const uint32_t *variable = spvw_def(checker, words[word]);
        const built_in_class direction = class_of(variable[VARIABLE_CLASS_WORD]);
        const listing listed = {entry, word, variable,
                                direction <= CLASS_OUTPUT ? carrier_of(state, variable) : NULL};

        if (listed.holder == NULL) {
            continue;
        }
        if (spvw_is_marked(checker, words[word], SPVW_MARK(LOCATION) | SPVW_MARK(COMPONENT))) {
            return refuse_listing(checker, &listed, SPVW_RULE_VK_BUILT_IN_NO_LOCATION);
        }
        if (!check_new(state, &listed, &seen[direction]) ||
            (listed.holder->has_entry_cells && !check_entry_cells(checker, &listed))) {
            return false;
        }
    }
    return true;
}

bool spvw_check_vk_built_ins(spvw_checker *checker)
{
    const spvw_ref top = checker->model.top;
    survey state = {checker, spvw_at(checker, top), 0, checker->model.word_count};

    if ((checker->model.all_marks & (SPVW_MARK(BUILT_IN) | SPVW_MARK_BUILT_IN_MEMBER)) == 0) {
        return true;
    }
    bool passes = find_carriers(&state);

    if (passes) {
        find_structures_classes(&state);
        find_stages(&state);
    }
    passes = passes && check_carriers(&state);
    for (uint32_t entry = checker->first_entry; passes && entry < checker->first_mode;
         entry = spvw_next_inst(checker, entry)) {
        passes = !spvw_entry_is_judged(checker, entry) || check_interface(&state, entry);
    }
    checker->model.top = top;
    return passes;
}

bool spvw_check_vk_specialized_built_ins(spvw_checker *checker)
{
    return !checker->pipeline.sizes_interface || spvw_check_vk_built_ins(checker);
}
