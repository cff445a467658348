/* Mends a draft by what its check said: it declares a missing feature, or chooses a new operand
 * again. So the mutator needs no copy of the rules. */
#include "mutate/compose.h"

static bool declare_extension(spvw_mutator *mutator)
{
    const spvw_error *error = &mutator->error;
    const uint32_t *words = &mutator->output[error->word_offset];
    const char *name =
        spvw_kind_category(error->kind) >= SPVW_CATEGORY_ENUM
            ? spvw_shelf_extension(spvw_shelf_of_kind(error->kind), error->value)
            : spvw_shelf_extension(spvw_shelf_of_kind(SPVW_KIND_NONE), error->opcode);
    spvw_phrase phrase = {.mutator = mutator, .count = 1};

    if ((words[0] & 0xFFFF) == SPVW_OP_EXT_INST_IMPORT) {
        name = "SPV_KHR_non_semantic_info";
    }
    spvw_phrase_string(&phrase, name, "");
    spvw_draft_declare(&mutator->draft, SPVW_PLACE_EXTENSION,
                       spvw_phrase_finish(&phrase, SPVW_OP_EXTENSION));
    return name[0] != '\0';
}

static bool choose_operand_again(spvw_mutator *mutator)
{
    const spvw_error *error = &mutator->error;
    uint32_t *word = spvw_draft_source(&mutator->draft, error->word_offset + error->operand_word);

    if (word == NULL || mutator->site == 0 || error->operand_word == 0 ||
        (error->kind != SPVW_KIND_ID_REF && error->kind != SPVW_KIND_ID_RESULT_TYPE)) {
        return false;
    }
    const spvw_node *old = &mutator->sample.nodes[spvw_sample_find(&mutator->sample, *word)];
    const bool is_type = error->kind == SPVW_KIND_ID_RESULT_TYPE || spvw_node_is_type(old);
    const spvw_want want = {is_type ? SPVW_SORT_TYPE : SPVW_SORT_VALUE, .except = *word};

    *word = spvw_choose_visible(mutator, mutator->site, want);
    return *word != 0;
}

bool spvw_mutator_repair(spvw_mutator *mutator)
{
    const spvw_error *error = &mutator->error;

    switch (mutator->may_add_features ? error->code : (uint32_t)SPVW_CODE_NONE) {
    case SPVW_CODE_MISSING_CAPABILITY:
        spvw_draft_declare(&mutator->draft, SPVW_PLACE_CAPABILITY,
                           SPVW_INST(SPVW_OP_CAPABILITY, error->expected));
        return true;
    case SPVW_CODE_MISSING_EXTENSION:
        return declare_extension(mutator);
    case SPVW_CODE_VERSION_TOO_OLD:
        mutator->draft.version = error->expected;
        return true;
    default:
        return choose_operand_again(mutator);
    }
}
