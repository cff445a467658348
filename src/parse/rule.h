/* How a rule of src/gen/rules is stored, so that an error can carry it and link no table.
 *
 * A rule is one string: SPVW_RULE_TAG, three digits for its code and three for its condition, and
 * then its name, VUID and message, each with a NUL. The code 0 stands for result-type or
 * operand-type. */
#ifndef SPVW_PARSE_RULE_H
#define SPVW_PARSE_RULE_H

#include <spvwalk/base.h>

typedef const char *spvw_rule;

enum { SPVW_RULE_TAG = 1 };

typedef enum spvw_rule_number { SPVW_RULES_CODE = 1, SPVW_RULES_CONDITION = 4 } spvw_rule_number;
typedef enum spvw_rule_part { SPVW_RULES_NAME, SPVW_RULES_VUID, SPVW_RULES_MESSAGE } spvw_rule_part;

/* Whether an error's `internal.message` is a rule. */
static inline bool spvw_is_rule(const char *message)
{
    return message != NULL && message[0] == SPVW_RULE_TAG;
}

static inline uint32_t spvw_rule_digits(spvw_rule rule, spvw_rule_number number)
{
    const char *digits = rule + number;

    return (uint32_t)(100 * (digits[0] - '0') + 10 * (digits[1] - '0') + digits[2] - '0');
}

static inline const char *spvw_rule_text(spvw_rule rule, spvw_rule_part part)
{
    const char *text = rule + SPVW_RULES_CONDITION + 3;

    for (int before = (int)part; before != 0; text++) {
        before -= *text == '\0';
    }
    return text;
}

#endif
