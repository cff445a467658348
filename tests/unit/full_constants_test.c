/* The full level's rules for constants and OpUndef. */
#include "snippet.h"

Test(full_constants, undef_has_any_type_but_void)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpUndef %v2int"},
        {SPVW_CODE_RESULT_TYPE, .body = ">> %x = OpUndef %void"},
    };
    expect_snippets(NULL, cases);
}
