/* Finds the grammar's names from a token's hash. The table is fixed, so no text can crowd it. */
#ifndef SPVW_ASSEMBLE_KEYWORDS_H
#define SPVW_ASSEMBLE_KEYWORDS_H

#include "assemble/generated/keyword_hash.h"
#include "assemble/scanner.h"
#include "grammar/names.h"

typedef struct spvw_keyword {
    uint16_t index; /* into spvw_named_values */
    uint8_t space;
    uint8_t length; /* 0 in a free slot */
} spvw_keyword;

extern const spvw_keyword spvw_keywords[1 << SPVW_KEYWORD_BITS];

/* The name in that space which the token spells, or NULL. */
SPVW_FOLDED const spvw_named_value *spvw_keyword_find(uint32_t space, const spvw_token *token)
{
    for (uint32_t slot = (token->hash >> (32 - SPVW_KEYWORD_BITS)) + space;; slot++) {
        const spvw_keyword *keyword = &spvw_keywords[slot % (1u << SPVW_KEYWORD_BITS)];
        const spvw_named_value *named = &spvw_named_values[keyword->index];

        if (keyword->length == 0) {
            return NULL;
        }
        if (keyword->length == token->length && keyword->space == space &&
            spvw_token_has(token, &spvw_name_text[named->name])) {
            return named;
        }
    }
}

#endif
