/* The state of one assembling, which the files of this folder share. */
#ifndef SPVW_ASSEMBLE_ASSEMBLER_H
#define SPVW_ASSEMBLE_ASSEMBLER_H

#include <spvwalk/assemble.h>

#include "assemble/ids.h"
#include "assemble/short_scan.h"

/* In an operand list: a number, a string or an id, as the token's form says. Once a word is given
 * as !N, the rest of its instruction is read in this way. */
enum { SPVW_KIND_BY_FORM = SPVW_KIND_COUNT };

/* A place in an operand list, and the item whose list that is: or entry 0 for a made-up list. */
typedef struct spvw_list_place {
    const uint8_t *at;
    spvw_item item;
} spvw_list_place;

/* The instruction in hand. Parameters take no parameters, so one list at most is put aside. */
typedef struct spvw_draft {
    uint32_t opcode;        /* or SPVW_NO_INDEX */
    uint32_t operand_index; /* likewise */
    spvw_token result;      /* if there is none, its text is where the instruction starts */
    uint64_t start;         /* its first word's offset */
    spvw_list_place next;
    spvw_list_place aside; /* `at` is NULL if none is */
    uint32_t mask_kind;
    uint32_t mask_bits; /* those whose parameters are still to come */
    uint32_t type_rank;
    uint32_t result_rank;
    /* The id on which a literal depends: a constant's type, a selector or an import. */
    uint32_t subject_rank;
    const char *subject_text;
    uint16_t ext_entry;
} spvw_draft;

typedef struct spvw_assembler {
    const char *text;
    spvw_scanner scanner;
    spvw_token token; /* the first that is not yet used */
    spvw_ids ids;
    spvw_draft draft;

    unsigned char *output;
    uint64_t word_capacity;
    uint64_t word_count;    /* it goes on past the capacity */
    uint32_t last_words[4]; /* by the low bits of their offsets */
    uint64_t sought_word;   /* past the capacity; or 0 */
    const char *found_at;   /* the text that made it */

    spvw_error error;
} spvw_assembler;

/* In instruction.c: assembles the instruction that starts at the token. */
bool spvw_assemble_instruction(spvw_assembler *as);

/* In operands.c: puts the operands of the draft, whose opcode that token names. */
bool spvw_put_operands(spvw_assembler *as, const spvw_token *opcode);

/* In literals.c. Each puts the token's words, but does not pass it. */
bool spvw_put_number(spvw_assembler *as, uint32_t format);
bool spvw_put_raw_word(spvw_assembler *as);
bool spvw_put_string(spvw_assembler *as);
bool spvw_put_by_form(spvw_assembler *as);
bool spvw_put_typed_number(spvw_assembler *as);

/* In instruction.c: the rank of an id that is new, or 0 after a mistake. */
uint32_t spvw_new_id(spvw_assembler *as, const spvw_token *token);

/* In mistakes.c. Each fills the error for a token, and returns false. `message` is a template of
 * src/print/error.c. The last three add the name that is nearest to the token, if one is near. */
SPVW_COLD bool spvw_mistake(spvw_assembler *as, spvw_code code, const spvw_token *token,
                            const char *message);
SPVW_COLD bool spvw_unknown_name(spvw_assembler *as, uint32_t space, const spvw_token *token);
SPVW_COLD bool spvw_unknown_import(spvw_assembler *as);
SPVW_COLD bool spvw_unusable_subject(spvw_assembler *as, const char *message);

spvw_text_place spvw_text_place_of(const spvw_assembler *as, const char *at);

/* Returns false if the output has no room for the word. */
SPVW_FOLDED bool spvw_store_word(spvw_assembler *as, uint64_t offset, uint32_t word)
{
    if (SPVW_RARELY(offset >= as->word_capacity)) {
        return false;
    }
    memcpy(as->output + sizeof word * (size_t)offset, &word, sizeof word);
    return true;
}

/* One of the last four words, whether or not there was room for it. */
static inline uint32_t spvw_recent_word(const spvw_assembler *as, uint64_t offset)
{
    return as->last_words[offset % 4];
}

SPVW_FOLDED void spvw_put_from(spvw_assembler *as, uint32_t word, const spvw_token *source)
{
    const uint64_t offset = as->word_count++;

    as->last_words[offset % 4] = word;
    if (!spvw_store_word(as, offset, word) && offset == as->sought_word) {
        as->found_at = source->text;
    }
}

SPVW_FOLDED void spvw_put(spvw_assembler *as, uint32_t word)
{
    spvw_put_from(as, word, &as->token);
}

/* Puts an id's number. Returns its rank, or 0 after a mistake. */
SPVW_FOLDED uint32_t spvw_put_id(spvw_assembler *as, const spvw_token *token)
{
    uint32_t rank = spvw_ids_find(&as->ids, token);

    if (rank == 0 && (rank = spvw_new_id(as, token)) == 0) {
        return 0;
    }
    spvw_put_from(as, spvw_ids_record(&as->ids, rank)->number, token);
    return rank;
}

static inline void spvw_pass_token(spvw_assembler *as)
{
    as->token = spvw_scan(&as->scanner);
}

/* The same, for the few places that pass nearly all tokens. */
SPVW_FOLDED void spvw_pass_token_quickly(spvw_assembler *as)
{
    as->token = spvw_scan_quickly(&as->scanner);
}

/* These look at the token, which the first two need to exist. */

static inline bool spvw_at_opcode(const spvw_assembler *as)
{
    const char *text = as->token.text;

    return text[0] == 'O' && as->token.length > 2 && text[1] == 'p' && text[2] >= 'A' &&
           text[2] <= 'Z';
}

static inline bool spvw_at_result(const spvw_assembler *as)
{
    return *as->token.text == '%' && as->scanner.at < as->scanner.end && *as->scanner.at == '=';
}

static inline bool spvw_at_instruction_end(const spvw_assembler *as)
{
    return as->token.length == 0 || spvw_at_result(as) || spvw_at_opcode(as);
}

#endif
