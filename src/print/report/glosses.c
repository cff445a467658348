/* Says in a few words what an id is. A value that has no name is named after where it comes from,
 * as the source would have it: lights[2].colour. */
#include "module/notes.h"
#include "print/printer.h"
#include "print/report/reporter.h"

enum { MOST_STEPS = 8, MOST_INDEXES = 8, MOST_NAME_BYTES = 64, GLOSS_BYTES = 160 };

/* Writes the name, or else the built-in. glslang follows a function's name with its parameters. */
static bool put_own_name(spvw_text *text, const spvw_module *view, spvw_subject subject)
{
    spvw_string name = spvw_module_name(view, subject.id, subject.member);
    const char *built_in =
        spvw_enumerant_name(SPVW_KIND_BUILT_IN, spvw_notes_literal(view, subject.id, subject.member,
                                                                   SPVW_DECORATION_BUILT_IN));
    const bool is_function = spvw_find_as(view, subject.id, SPVW_OP_FUNCTION) != NULL;

    for (size_t i = 1; is_function && i < name.length && i <= MOST_NAME_BYTES; i++) {
        name.length = spvw_string_at(name, i) == '(' ? i : name.length;
    }
    spvw_text_untrusted(text, name, MOST_NAME_BYTES);
    spvw_text_string(text, name.length == 0 && built_in != NULL ? built_in : "");
    return name.length != 0 || built_in != NULL;
}

static bool has_own_name(const spvw_module *view, spvw_subject subject)
{
    return put_own_name(&(spvw_text){NULL, 0, 0}, view, subject);
}

/* Whether the instruction gives all or a part of what its first operand is or points to. */
static bool is_step(const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_LOAD:
    case SPVW_OP_COPY_OBJECT:
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
    case SPVW_OP_COMPOSITE_EXTRACT:
        return true;
    default:
        return false;
    }
}

/* The id behind one load. */
static uint32_t loaded_from(const spvw_module *view, uint32_t id)
{
    const uint32_t *load = spvw_find_as(view, id, SPVW_OP_LOAD);

    return load != NULL ? load[3] : id;
}

typedef struct path {
    spvw_text text;
    uint32_t type;
    bool has_name;
} path;

/* `number` is SPVW_NO_INDEX if the index, which is then `id`, is no constant. */
static void add_index(path *named, const spvw_module *view, uint32_t number, uint32_t id)
{
    const uint32_t *type = spvw_view_find(view, named->type);
    const spvw_subject member = {named->type, number};

    if (spvw_view_opcode(type) == SPVW_OP_TYPE_STRUCT && number != SPVW_NO_INDEX) {
        spvw_text_string(&named->text, named->text.length != 0 ? "." : "");
        if (put_own_name(&named->text, view, member)) {
            named->has_name = true;
        } else {
            spvw_text_decimal(&named->text, number);
        }
        named->type = spvw_type_of_subject(view, member);
        return;
    }
    spvw_text_char(&named->text, '[');
    if (number != SPVW_NO_INDEX) {
        spvw_text_decimal(&named->text, number);
    } else if (!put_own_name(&named->text, view,
                             (spvw_subject){loaded_from(view, id), SPVW_NO_INDEX})) {
        spvw_text_char(&named->text, '%');
        spvw_text_decimal(&named->text, id);
    }
    spvw_text_char(&named->text, ']');
    named->type = type != NULL ? spvw_view_optional(type, 2, 0) : 0;
}

static void add_step(path *named, const spvw_module *view, const uint32_t *step)
{
    enum { BASE = 3 };
    const uint32_t type = spvw_type_of_subject(view, (spvw_subject){step[BASE], SPVW_NO_INDEX});
    const uint32_t *pointer = spvw_find_as(view, type, SPVW_OP_TYPE_POINTER);
    const uint32_t end = spvw_view_opcode(step) != SPVW_OP_LOAD ? spvw_view_length(step) : 0;

    named->type = pointer != NULL ? pointer[3] : type;
    for (uint32_t word = BASE + 1; word < end && word <= BASE + MOST_INDEXES; word++) {
        const uint32_t *constant = spvw_find_as(view, step[word], SPVW_OP_CONSTANT);

        add_index(named, view,
                  spvw_view_opcode(step) == SPVW_OP_COMPOSITE_EXTRACT ? step[word]
                  : constant != NULL                                  ? constant[3]
                                                                      : SPVW_NO_INDEX,
                  step[word]);
    }
    spvw_text_string(&named->text, end > BASE + 1 + MOST_INDEXES ? "..." : "");
}

/* Writes nothing if no part of the path has a name. */
static void put_path(spvw_text *text, const spvw_module *view, uint32_t id)
{
    const uint32_t *steps[MOST_STEPS];
    spvw_subject root = {id, SPVW_NO_INDEX};
    path named = {*text, 0, false};
    uint32_t count = 0;

    while (count < MOST_STEPS && !has_own_name(view, root) &&
           is_step(steps[count] = spvw_view_find(view, root.id))) {
        root.id = steps[count++][3];
    }
    named.has_name = put_own_name(&named.text, view, root);
    while (count != 0) {
        add_step(&named, view, steps[--count]);
    }
    text->length = named.has_name ? named.text.length : text->length;
}

static void put_literal(spvw_text *text, const spvw_inst *inst)
{
    enum { VALUE = 3 };
    const spvw_operand value = {.kind = SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER,
                                .first_word = VALUE,
                                .word_count = (uint16_t)(inst->word_count - VALUE),
                                .index = 2};
    char digits[40];

    if (inst->opcode != SPVW_OP_CONSTANT) {
        spvw_text_string(text, inst->opcode == SPVW_OP_CONSTANT_TRUE    ? "true"
                               : inst->opcode == SPVW_OP_CONSTANT_FALSE ? "false"
                               : inst->opcode == SPVW_OP_CONSTANT_NULL  ? "null"
                                                                        : "");
    } else if (value.word_count <= 2 &&
               spvw_operand_format(inst, &value, digits, sizeof digits) < sizeof digits) {
        spvw_text_string(text, digits);
    }
}

/* What has no type to speak of: a string, an import, debug information or a label. */
static void put_other(spvw_text *text, const spvw_module *view, const spvw_inst *inst)
{
    const char *name = spvw_ext_inst_name(inst->ext_set, spvw_debug_number(view, inst->words));

    if (inst->opcode == SPVW_OP_STRING || inst->opcode == SPVW_OP_EXT_INST_IMPORT) {
        spvw_text_char(text, '"');
        spvw_text_untrusted(text, spvw_view_last_string(inst->words, 2), MOST_NAME_BYTES);
        spvw_text_char(text, '"');
    } else if (!put_own_name(text, view, (spvw_subject){inst->result_id, SPVW_NO_INDEX})) {
        spvw_text_string(text, name != NULL ? name : "");
    }
}

static void put_gloss(spvw_text *text, const spvw_module *view, spvw_subject subject)
{
    const uint32_t type = spvw_type_of_subject(view, subject);
    const spvw_subject whole = {subject.id, SPVW_NO_INDEX};
    spvw_inst inst;

    if (spvw_module_definition(view, subject.id, &inst) != SPVW_OK ||
        inst.opcode == SPVW_OP_FUNCTION) {
        put_own_name(text, view, subject);
        return;
    }
    if (type == 0 || spvw_debug_number(view, inst.words) != SPVW_NO_INDEX) {
        put_other(text, view, &inst);
        return;
    }
    if (subject.member != SPVW_NO_INDEX) {
        if (has_own_name(view, subject)) {
            spvw_text_string(text, put_own_name(text, view, whole) ? "." : "");
            put_own_name(text, view, subject);
        }
    } else if (type != subject.id) {
        put_path(text, view, subject.id);
        if (text->length == 0) {
            put_literal(text, &inst);
        }
    } else if (!has_own_name(view, subject)) {
        spvw_text_type(text, view, type);
        return;
    }
    spvw_text_string(text, text->length != 0 ? ": " : "");
    spvw_text_short_type(text, view, type);
}

void spvw_text_gloss(spvw_text *text, const spvw_module *view, spvw_subject subject,
                     const char *before, const char *after)
{
    char buffer[GLOSS_BYTES];
    spvw_text gloss = {buffer, sizeof buffer, 0};

    put_gloss(&gloss, view, subject);
    if (spvw_text_finish(&gloss) != 0) {
        spvw_text_string(text, before);
        spvw_text_string(text, buffer);
        spvw_text_string(text, gloss.length >= sizeof buffer ? "..." : "");
        spvw_text_string(text, after);
    }
}

void spvw_text_subject(spvw_text *text, const spvw_module *view, spvw_subject subject)
{
    if (subject.member != SPVW_NO_INDEX) {
        spvw_text_string(text, "member ");
        spvw_text_decimal(text, subject.member);
        spvw_text_string(text, " of ");
    }
    spvw_text_char(text, '%');
    spvw_text_decimal(text, subject.id);
    spvw_text_gloss(text, view, subject, " (", ")");
}
