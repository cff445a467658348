/* Makes the calls that a hostile shape is aimed at. */
#include "aims.h"

enum { DESCRIBED_DEPTH = 8 };

static const char *list_decorations(const spvw_module *view)
{
    spvw_iter iter = {0};
    spvw_annotation decoration;
    size_t count = 0;

    while (spvw_module_next_decoration(view, 1, SPVW_NO_INDEX, &iter, &decoration) == SPVW_OK) {
        count++;
    }
    return count != 0 ? NULL : "no decoration was listed";
}

/* Returns how many of its queries succeeded. */
static size_t query_member(const spvw_module *view, uint32_t struct_id, const spvw_member *member)
{
    spvw_type type = {.element_id = member->type_id};
    size_t depth = 0;

    spvw_module_name(view, struct_id, SPVW_NO_INDEX);
    spvw_module_name(view, struct_id, member->index);
    while (depth < DESCRIBED_DEPTH && spvw_module_type(view, type.element_id, &type) == SPVW_OK) {
        depth++;
    }
    return depth;
}

static const char *query_members(const spvw_module *view)
{
    spvw_type type;
    spvw_member member;
    size_t answers = 0;

    for (spvw_iter types = {0}; spvw_module_next_type(view, &types, &type) == SPVW_OK;) {
        for (spvw_iter at = {0}; spvw_module_next_member(view, type.id, &at, &member) == SPVW_OK;) {
            answers += query_member(view, type.id, &member);
        }
    }
    return answers != 0 ? NULL : "no member was described";
}

static const char *find_uses(const spvw_module *view, hostile_aim aim)
{
    return hostile_visit_uses(view, 0).code ==
                   (aim == HOSTILE_USES ? SPVW_CODE_NONE : SPVW_CODE_WORK_LIMIT)
               ? NULL
               : "static use did not end as it should";
}

static spvw_flow drop_text(void *user, const char *text, size_t size)
{
    (void)user, (void)text, (void)size;
    return SPVW_CONTINUE;
}

size_t aim_scratch_size(hostile_aim aim, test_module module)
{
    const spvw_options options = hostile_options(aim);

    switch (aim) {
    case HOSTILE_LISTING:
        return spvw_disassemble_scratch_size(module.words, module.byte_size, NULL, 0);
    case HOSTILE_DECORATIONS:
    case HOSTILE_QUERIES:
    case HOSTILE_USES:
    case HOSTILE_USES_TO_LIMIT:
        return spvw_module_scratch_size(module.words, module.byte_size, SPVW_EXTENT_WHOLE, NULL);
    default:
        return spvw_scratch_size_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    }
}

const char *aim_run(hostile_aim aim, test_module module, void *scratch, size_t scratch_size)
{
    const spvw_options options = hostile_options(aim);
    spvw_module *view;
    spvw_error error;

    switch (aim) {
    case HOSTILE_LISTING:
        return spvw_disassemble(module.words, module.byte_size, NULL, 0, drop_text, NULL, scratch,
                                scratch_size, &error) == SPVW_ERR_UNSUPPORTED &&
                       error.code == SPVW_CODE_LISTING_TOO_LARGE
                   ? NULL
                   : "the listing did not end at its limit";
    case HOSTILE_DECORATIONS:
    case HOSTILE_QUERIES:
    case HOSTILE_USES:
    case HOSTILE_USES_TO_LIMIT:
        if (spvw_module_open(&view, module.words, module.byte_size, SPVW_EXTENT_WHOLE, NULL,
                             scratch, scratch_size, &error) != SPVW_OK) {
            return spvw_code_name(error.code);
        }
        return aim == HOSTILE_QUERIES       ? query_members(view)
               : aim == HOSTILE_DECORATIONS ? list_decorations(view)
                                            : find_uses(view, aim);
    default:
        return spvw_check_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &options, scratch,
                               scratch_size, &error) == SPVW_OK
                   ? NULL
                   : spvw_code_name(error.code);
    }
}
