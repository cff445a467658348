/* What holds under the flags for modules that have not been legalized. */
#include "rules/core/relaxed.h"

#include <string.h>

#include "module/notes.h"

typedef struct type_pair {
    uint32_t given, wanted;
} type_pair;

/* Whether two different types are alike, their members aside. */
typedef bool type_likeness(spvw_checker *checker, uint32_t offset, type_pair pair);

/* A pair whose members are compared up to `word`. */
typedef struct open_pair {
    type_pair pair;
    uint32_t word;
} open_pair;

enum { FIRST_MEMBER_WORD = 2, OPEN_PAIR_WORDS = sizeof(open_pair) / 4 };

/* Neither likeness is an equivalence, so what was compared before is no help, and steps are spent.
 */
static bool are_alike(spvw_checker *checker, uint32_t offset, type_pair pair,
                      type_likeness *is_alike)
{
    spvw_module *model = &checker->model;
    const spvw_ref top = model->top;
    bool alike = true;

    while ((alike = spvw_spend(checker, offset, 1))) {
        if (pair.given != pair.wanted) {
            alike = spvw_def(checker, pair.given)[0] == spvw_def(checker, pair.wanted)[0] &&
                    is_alike(checker, offset, pair) &&
                    (spvw_def_word_count(spvw_def(checker, pair.given)) == FIRST_MEMBER_WORD ||
                     (spvw_append(checker, pair.given) && spvw_append(checker, pair.wanted) &&
                      spvw_append(checker, FIRST_MEMBER_WORD)));
        }
        if (!alike || model->top == top) {
            break;
        }
        open_pair *open = spvw_at(checker, model->top - OPEN_PAIR_WORDS);
        const uint32_t *given = spvw_def(checker, open->pair.given);

        pair = (type_pair){given[open->word], spvw_def(checker, open->pair.wanted)[open->word]};
        if (++open->word == spvw_def_word_count(given) ||
            spvw_def_opcode(given) == SPVW_OP_TYPE_ARRAY) {
            model->top -= OPEN_PAIR_WORDS;
        }
    }
    model->top = top;
    return alike;
}

static bool have_same_offsets(spvw_checker *checker, uint32_t offset, type_pair pair)
{
    const uint32_t *def = spvw_def(checker, pair.given);
    bool same = spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT &&
                spvw_spend(checker, offset, spvw_def_word_count(def));

    for (uint32_t member = 0; same && FIRST_MEMBER_WORD + member < spvw_def_word_count(def);
         member++) {
        const uint32_t given =
            spvw_notes_literal(&checker->model, pair.given, member, SPVW_DECORATION_OFFSET);
        const uint32_t wanted =
            spvw_notes_literal(&checker->model, pair.wanted, member, SPVW_DECORATION_OFFSET);

        same = given == wanted || given == SPVW_NO_INDEX || wanted == SPVW_NO_INDEX;
    }
    return same;
}

bool spvw_may_store_as(spvw_checker *checker, const spvw_inst *inst, uint32_t given,
                       uint32_t wanted)
{
    return spvw_when(checker, SPVW_WHEN_RELAX_STRUCT_STORE) &&
           are_alike(checker, inst->word_offset, (type_pair){given, wanted}, have_same_offsets);
}

/* The decoration and its parameters. */
static spvw_words decoration_of(const spvw_module *model, const spvw_note *note)
{
    const uint32_t *inst = spvw_note_inst(model, note);

    return spvw_view_rest(inst, (size_t)(spvw_note_enumerant(model, note) - inst));
}

static bool has_decoration(spvw_checker *checker, uint32_t offset, uint32_t type,
                           const spvw_note *wanted)
{
    const spvw_module *model = &checker->model;
    const spvw_words words = decoration_of(model, wanted);
    const spvw_note *found =
        spvw_notes_find(model, type, wanted->member, SPVW_NOTE_DECORATION, words.words[0]);

    return found != NULL && decoration_of(model, found).count == words.count &&
           spvw_spend(checker, offset, words.count) &&
           memcmp(decoration_of(model, found).words, words.words, 4 * words.count) == 0;
}

/* Groups are not looked into: no HLSL compiler writes them. */
static bool has_decorations(spvw_checker *checker, uint32_t offset, type_pair pair)
{
    const spvw_module *model = &checker->model;
    bool has_all = true;

    for (uint32_t index = spvw_notes_search(model, pair.wanted, 0, SPVW_NOTE_DECORATION, 0);
         has_all && index < model->note_count &&
         spvw_note_number(model, index)->target == pair.wanted;
         index++) {
        const spvw_note *note = spvw_note_number(model, index);

        has_all =
            spvw_spend(checker, offset, 1) && (spvw_note_sort(note) != SPVW_NOTE_DECORATION ||
                                               has_decoration(checker, offset, pair.given, note));
    }
    return has_all;
}

static bool match_with_decorations(spvw_checker *checker, uint32_t offset, type_pair pair)
{
    enum { LENGTH_WORD = 3 };
    const uint32_t *given = spvw_def(checker, pair.given);

    return (spvw_def_opcode(given) == SPVW_OP_TYPE_STRUCT ||
            (spvw_def_opcode(given) == SPVW_OP_TYPE_ARRAY &&
             given[LENGTH_WORD] == spvw_def(checker, pair.wanted)[LENGTH_WORD])) &&
           has_decorations(checker, offset, pair);
}

bool spvw_may_pass_as(spvw_checker *checker, const spvw_inst *inst, uint32_t given, uint32_t wanted)
{
    const type_pair pointees = {spvw_pointee(checker, given), spvw_pointee(checker, wanted)};

    return spvw_when(checker, SPVW_WHEN_BEFORE_HLSL_LEGALIZATION) && pointees.given != 0 &&
           pointees.wanted != 0 &&
           has_decorations(checker, inst->word_offset, (type_pair){given, wanted}) &&
           are_alike(checker, inst->word_offset, pointees, match_with_decorations);
}

static bool gives_logical_pointer(uint32_t opcode, bool may_vary)
{
    switch (opcode) {
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
    case SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR:
    case SPVW_OP_RAW_ACCESS_CHAIN_NV:
    case SPVW_OP_FUNCTION_PARAMETER:
    case SPVW_OP_IMAGE_TEXEL_POINTER:
    case SPVW_OP_COPY_OBJECT:
    case SPVW_OP_ALLOCATE_NODE_PAYLOADS_AMDX:
    case SPVW_OP_BUFFER_POINTER_EXT:
        return true;
    case SPVW_OP_SELECT:
    case SPVW_OP_PHI:
    case SPVW_OP_FUNCTION_CALL:
    case SPVW_OP_PTR_ACCESS_CHAIN:
    case SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR:
    case SPVW_OP_LOAD:
    case SPVW_OP_CONSTANT_NULL:
        return may_vary;
    default:
        return false;
    }
}

static bool check_relaxed_access(spvw_checker *checker, uint32_t offset, bool may_vary)
{
    const uint32_t *words = spvw_words_at(checker, offset);
    const uint32_t opcode = spvw_def_opcode(words);
    const uint32_t word = opcode == SPVW_OP_STORE ? 1 : 3;

    return (opcode != SPVW_OP_LOAD && opcode != SPVW_OP_STORE) ||
           gives_logical_pointer(spvw_opcode_of(checker, words[word]), may_vary) ||
           spvw_refuse_at(checker, offset, word, SPVW_RULE_RELAXED_POINTER_ACCESSED);
}

/* A walk of its own keeps this off the path of every load and store. */
bool spvw_check_relaxed_pointers(spvw_checker *checker)
{
    const bool may_vary =
        spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS_STORAGE_BUFFER);
    bool fine = true;

    for (uint32_t offset = checker->annotations_end;
         fine && checker->addressing_model == SPVW_ADDRESSING_MODEL_LOGICAL &&
         offset < checker->model.word_count;
         offset = spvw_next_inst(checker, offset)) {
        fine = check_relaxed_access(checker, offset, may_vary);
    }
    return fine;
}
