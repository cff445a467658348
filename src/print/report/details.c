/* Writes the lines that follow an error's sentence. Each part has a heading, indented by two, and
 * beneath it lines that are indented by four. */
#include "module/members.h"
#include "parse/operands.h"
#include "print/error.h"
#include "print/excerpt.h"
#include "print/printer.h"
#include "print/report/fault.h"

enum {
    MOST_FILE_BYTES = 200,
    MOST_TYPE_BYTES = 400,
    MOST_DECORATION_BYTES = 120,
    MOST_MEMBERS = 8,
    MOST_LEVELS = 8,
    MOST_CALLS = 8,
    MOST_SHOWN = 8
};

typedef struct details {
    spvw_text text;
    spvw_reading fault;
    spvw_place quoted;          /* last */
    uint32_t shown[MOST_SHOWN]; /* the ids that have their part */
    uint32_t shown_count;
} details;

static void put(details *out, const char *string)
{
    spvw_text_string(&out->text, string);
}

/* Adds what a bounded text holds. */
static void put_cut(details *out, spvw_text *part)
{
    const bool is_cut = spvw_text_finish(part) >= part->size;

    put(out, part->buffer);
    put(out, is_cut ? "..." : "");
}

static void put_subject(details *out, uint32_t id)
{
    spvw_text_subject(&out->text, out->fault.view, (spvw_subject){id, SPVW_NO_INDEX});
}

/* In words as an error has it, and in bytes as dis --offsets does. */
static void put_offset(spvw_text *text, uint32_t offset)
{
    spvw_text_string(text, "word ");
    spvw_text_decimal(text, offset);
    spvw_text_string(text, " (byte 0x");
    spvw_text_hex(text, 4 * offset, 8);
    spvw_text_char(text, ')');
}

static void put_place(details *out, const char *before, spvw_place place)
{
    if (place.line == 0) {
        return;
    }
    put(out, before);
    spvw_text_untrusted(&out->text, spvw_string_of(out->fault.view, place.file), MOST_FILE_BYTES);
    put(out, ":");
    spvw_text_decimal(&out->text, place.line);
    if (place.column != 0) {
        put(out, ":");
        spvw_text_decimal(&out->text, place.column);
    }
}

/* Ends a heading with the place, and quotes that line unless it was the last to be. */
static void end_heading(details *out, spvw_place place)
{
    put_place(out, ", ", place);
    put(out, ":\n");
    if (place.line != 0 && (place.line != out->quoted.line || place.file != out->quoted.file)) {
        spvw_text_quote(&out->text, out->fault.view, place);
        out->quoted = place;
    }
}

static void put_instruction(details *out, const uint32_t *words)
{
    spvw_inst inst;

    spvw_model_inst(out->fault.view, spvw_view_offset(out->fault.view, words), &inst);
    spvw_text_excerpt(&out->text, "    ", &inst, SPVW_NO_INDEX);
}

/* What was found, and what was expected. */

static void put_type_line(details *out, const char *label, uint32_t type)
{
    char buffer[MOST_TYPE_BYTES];
    spvw_text spelt = {buffer, sizeof buffer, 0};

    spvw_text_type(&spelt, out->fault.view, type);
    put(out, label);
    put_cut(out, &spelt);
    put(out, " (%");
    spvw_text_decimal(&out->text, type);
    put(out, ")\n");
}

static uint32_t found_type(const spvw_reading *fault)
{
    const uint32_t code = fault->error->code;

    if (code == SPVW_CODE_BUILT_IN_TYPE && fault->own.id == fault->expected_id) {
        const uint32_t type = spvw_type_of_subject(fault->view, fault->own);
        const uint32_t *pointer = spvw_find_as(fault->view, type, SPVW_OP_TYPE_POINTER);

        return pointer != NULL ? pointer[3] : type;
    }
    return code == SPVW_CODE_RESULT_TYPE || code == SPVW_CODE_OPERAND_TYPE
               ? spvw_type_of_subject(fault->view, (spvw_subject){fault->value_id, SPVW_NO_INDEX})
               : 0;
}

/* The message says what is expected: by a demand, or by the type with which it ends. */
static void put_mismatch(details *out)
{
    const spvw_reading *fault = &out->fault;
    const uint32_t found = found_type(fault);
    const char *message = spvw_error_template(fault->error);
    const char *after_type = spvw_after_phrase(message, "{expected-id}");
    const char *noun = spvw_after_phrase(message, "must be ");
    const char *verb = spvw_after_phrase(message, "must ");
    const bool is_exact = after_type != NULL && *after_type == '\0' &&
                          spvw_after_phrase(message, "; ") == NULL &&
                          spvw_after_phrase(message, "point to ") == NULL;

    noun = noun != NULL ? noun : spvw_after_phrase(message, "which is not ");
    if (found == 0 || (!is_exact && noun == NULL && verb == NULL)) {
        return;
    }
    put_type_line(out, "  found:    ", found);
    if (is_exact) {
        put_type_line(out, "  expected: ", fault->expected_id);
    } else {
        put(out, noun != NULL ? "  expected: " : "  expected: to ");
        spvw_text_glossed(&out->text, fault, noun != NULL ? noun : verb);
        put(out, "\n");
    }
}

/* The bits of a constant's memory semantics, or of a mask that the message gives as a number. */
static void put_bits(details *out)
{
    const spvw_error *error = out->fault.error;
    const uint32_t *constant = spvw_find_as(out->fault.view, out->fault.value_id, SPVW_OP_CONSTANT);
    const bool is_semantics = error->kind == SPVW_KIND_ID_MEMORY_SEMANTICS && constant != NULL;
    const spvw_kind kind = is_semantics ? SPVW_KIND_MEMORY_SEMANTICS : SPVW_KIND_IMAGE_OPERANDS;
    const uint32_t bits = is_semantics ? constant[3] : error->kind == kind ? error->value : 0;
    const char *before = "  found:    ";

    for (uint32_t bit = 1; bit != 0; bit <<= 1) {
        if ((bits & bit) != 0 && spvw_enumerant_name(kind, bit) != NULL) {
            put(out, before);
            put(out, spvw_enumerant_name(kind, bit));
            before = "|";
        }
    }
    put(out, *before == '|' ? "\n" : "");
}

/* What is known about an id. */

static void add_decoration(spvw_text *list, const spvw_annotation *decoration)
{
    const size_t first_word = (size_t)(decoration->parameters.words - decoration->inst.words) - 1;
    spvw_operands operands;
    spvw_operand operand;
    char piece[MOST_DECORATION_BYTES];

    spvw_operands_init(&operands, &decoration->inst);
    while (list->length < list->size && spvw_operands_next(&operands, &operand)) {
        if (operand.first_word >= first_word) {
            spvw_operand_format(&decoration->inst, &operand, piece, sizeof piece);
            spvw_text_string(list, operand.first_word > first_word ? " "
                                   : list->length != 0             ? ", "
                                                                   : "");
            spvw_text_string(list, piece);
        }
    }
}

/* Writes `before` and the list, unless that is empty. Returns whether it did. */
static bool put_decorations(details *out, const char *before, spvw_subject subject)
{
    char buffer[MOST_DECORATION_BYTES];
    spvw_text list = {buffer, sizeof buffer, 0};
    spvw_annotation decoration;
    spvw_iter iter = {0};

    while (list.length < list.size &&
           spvw_module_next_decoration(out->fault.view, subject.id, subject.member, &iter,
                                       &decoration) == SPVW_OK) {
        add_decoration(&list, &decoration);
    }
    put(out, list.length != 0 ? before : "");
    put_cut(out, &list);
    return list.length != 0;
}

/* The first members, or those around the subject. */
static void put_members(details *out, const uint32_t *structure, spvw_subject subject)
{
    const uint32_t count = spvw_view_length(structure) - 2;
    const uint32_t first =
        subject.member >= MOST_MEMBERS && subject.member < count ? subject.member - 3 : 0;

    for (uint32_t index = first; index < count && index < first + MOST_MEMBERS; index++) {
        const spvw_subject member = {subject.id, index};

        put(out, "    member ");
        spvw_text_decimal(&out->text, index);
        spvw_text_gloss(&out->text, out->fault.view, member, " (", ")");
        put(out, put_decorations(out, ": ", member) ? "" : ": not decorated");
        put_decorations(
            out, "; its type: ",
            (spvw_subject){spvw_type_of_subject(out->fault.view, member), SPVW_NO_INDEX});
        put(out, "\n");
    }
    if (count > MOST_MEMBERS) {
        put(out, "    of ");
        spvw_text_decimal(&out->text, count);
        put(out, " members in all\n");
    }
}

static void put_facts(details *out, spvw_subject subject)
{
    enum { RESULT_TYPE = 1, FUNCTION_TYPE = 4 };
    const uint32_t *structure = spvw_find_as(out->fault.view, subject.id, SPVW_OP_TYPE_STRUCT);
    const uint32_t *function = spvw_find_as(out->fault.view, subject.id, SPVW_OP_FUNCTION);

    if (function != NULL) {
        put_type_line(out, "    its type: ", function[FUNCTION_TYPE]);
        if (out->fault.error->code == SPVW_CODE_ENTRY_POINT) {
            put_type_line(out, "    its result: ", function[RESULT_TYPE]);
        }
    }
    if (put_decorations(out, "    decorated: ", (spvw_subject){subject.id, SPVW_NO_INDEX})) {
        put(out, "\n");
    }
    if (structure != NULL) {
        put_members(out, structure, subject);
    }
}

/* Whether `id` has no part yet. It then counts as having one. */
static bool is_new(details *out, uint32_t id)
{
    for (uint32_t i = 0; i < out->shown_count; i++) {
        if (out->shown[i] == id) {
            return false;
        }
    }
    if (out->shown_count == MOST_SHOWN) {
        return false;
    }
    out->shown[out->shown_count++] = id;
    return true;
}

/* The structure that a variable or a type leads to through a pointer and arrays, or 0. */
static uint32_t inner_structure(const spvw_module *view, spvw_subject subject)
{
    uint32_t id = spvw_type_of_subject(view, subject);

    for (uint32_t level = 0; level < MOST_LEVELS; level++) {
        const uint32_t *type = spvw_view_find(view, id);
        const uint32_t opcode = spvw_view_opcode(type);

        if (opcode != SPVW_OP_TYPE_POINTER && opcode != SPVW_OP_TYPE_ARRAY &&
            opcode != SPVW_OP_TYPE_RUNTIME_ARRAY) {
            return opcode == SPVW_OP_TYPE_STRUCT ? id : 0;
        }
        id = type[opcode == SPVW_OP_TYPE_POINTER ? 3 : 2];
    }
    return 0;
}

/* A gloss says all about a constant, and about most types. */
static bool is_worth_showing(const details *out, const uint32_t *definition, uint32_t id)
{
    const spvw_module *view = out->fault.view;
    const uint32_t opcode = spvw_view_opcode(definition);
    const uint32_t code = out->fault.error->code;
    spvw_annotation decoration;
    spvw_iter iter = {0};

    return code == SPVW_CODE_DUPLICATE_TYPE || code == SPVW_CODE_ID_REDEFINED ||
           opcode == SPVW_OP_TYPE_STRUCT ||
           (opcode != SPVW_OP_CONSTANT &&
            spvw_type_of_subject(view, (spvw_subject){id, SPVW_NO_INDEX}) != id) ||
           spvw_module_next_decoration(view, id, SPVW_NO_INDEX, &iter, &decoration) == SPVW_OK;
}

static void put_definition(details *out, spvw_subject subject)
{
    const uint32_t *definition = spvw_view_find(out->fault.view, subject.id);

    if (definition == NULL || !is_worth_showing(out, definition, subject.id) ||
        !is_new(out, subject.id)) {
        return;
    }
    put(out, "  ");
    put_subject(out, subject.id);
    put(out, " is defined at ");
    put_offset(&out->text, spvw_view_offset(out->fault.view, definition));
    end_heading(out, spvw_place_of(out->fault.reporter, subject));
    put_instruction(out, definition);
    put_facts(out, subject);
}

/* Another instruction that the rule has cited. */
static void put_cited(details *out, const char *relation, uint32_t offset)
{
    const spvw_reading *fault = &out->fault;

    if (offset == fault->error->word_offset || !spvw_starts_instruction(fault->reporter, offset)) {
        return;
    }
    const uint32_t *inst = fault->view->words + offset;
    const spvw_subject subject = spvw_subject_of(fault->view, inst);

    put(out, relation);
    if (subject.id != 0 && (subject.id != fault->own.id || subject.member != fault->own.member)) {
        spvw_text_subject(&out->text, fault->view, subject);
    } else {
        put(out, spvw_opcode_name(spvw_view_opcode(inst)));
    }
    put(out, " at ");
    put_offset(&out->text, offset);
    end_heading(out, subject.id != 0 ? spvw_place_of(fault->reporter, subject)
                                     : spvw_line_at(fault->reporter, offset));
    put_instruction(out, inst);
    if (spvw_view_find(fault->view, subject.id) == inst && is_new(out, subject.id)) {
        put_facts(out, subject);
        put_definition(out, (spvw_subject){inner_structure(fault->view, subject), SPVW_NO_INDEX});
    }
}

/* The variable that a pointer leads into, or 0. */
static uint32_t root_variable(const spvw_module *view, uint32_t pointer)
{
    for (uint32_t level = 0; level < MOST_LEVELS; level++) {
        const uint32_t *inst = spvw_view_find(view, pointer);
        const uint32_t opcode = spvw_view_opcode(inst);

        if (opcode != SPVW_OP_ACCESS_CHAIN && opcode != SPVW_OP_IN_BOUNDS_ACCESS_CHAIN) {
            return opcode == SPVW_OP_VARIABLE ? pointer : 0;
        }
        pointer = inst[3];
    }
    return 0;
}

/* Of the last instruction that starts before `offset`, or 0. */
static uint32_t offset_before(const spvw_module *view, uint32_t offset)
{
    uint32_t last = 0;

    for (uint32_t at = SPVW_HEADER_WORDS; at < offset && at < view->word_count;
         at += spvw_view_length(view->words + at)) {
        last = at;
    }
    return last;
}

static void put_related(details *out)
{
    const spvw_reading *fault = &out->fault;
    const uint32_t code = fault->error->code;
    const bool is_entry = fault->error->opcode == SPVW_OP_ENTRY_POINT;
    const bool is_global = fault->error->word_offset < fault->view->preamble_words;
    const spvw_subject value = {fault->value_id, SPVW_NO_INDEX};
    const spvw_subject expected = {fault->expected_id, SPVW_NO_INDEX};

    if (!is_entry) {
        put_definition(out, fault->own);
    }
    put_definition(out, spvw_lack_of_fault(fault).subject);
    put_definition(out, value);
    put_definition(out, expected);
    if (code == SPVW_CODE_STORAGE_CLASS) {
        put_definition(out, (spvw_subject){root_variable(fault->view, value.id), SPVW_NO_INDEX});
    }
    if (is_global || code == SPVW_CODE_DECORATION_MISSING || code == SPVW_CODE_STORAGE_CLASS) {
        const spvw_subject holder = expected.id != 0 ? expected
                                    : value.id != 0  ? value
                                                     : fault->own;
        const uint32_t structure = inner_structure(fault->view, holder);

        put_definition(out, (spvw_subject){structure, SPVW_NO_INDEX});
    }
    if (fault->error->opcode == SPVW_OP_FUNCTION_CALL && fault->inst != NULL) {
        put_definition(out, (spvw_subject){fault->inst[3], SPVW_NO_INDEX});
    }
    if (code == SPVW_CODE_SECTION_ORDER || code == SPVW_CODE_MISPLACED_INSTRUCTION ||
        code == SPVW_CODE_OUTSIDE_BLOCK || code == SPVW_CODE_MISSING_TERMINATOR ||
        code == SPVW_CODE_MISPLACED_PHI || code == SPVW_CODE_MISSING_END) {
        put_cited(out, "  it follows ", offset_before(fault->view, fault->error->word_offset));
    }
    put_cited(out, "  it is first named by ", spvw_first_naming(fault));
    put_cited(out, "  it conflicts with ", fault->clues.rival);
    put_cited(out, "  the rule applies because of ", fault->clues.holder);
}

/* The calls. */

static uint32_t function_id_at(const spvw_reporter *reporter, uint32_t offset)
{
    const spvw_known_function *function = spvw_function_at(reporter, offset);

    return function != NULL ? reporter->words[function->offset + 2] : 0;
}

static void put_function_of(details *out, uint32_t offset)
{
    const uint32_t function = function_id_at(out->fault.reporter, offset);

    if (function != 0) {
        put(out, " in the function ");
        put_subject(out, function);
    }
}

/* The last search's way to `offset`, from there back to an entry point or to the call `end`. */
static void put_calls(details *out, uint32_t offset, uint32_t end)
{
    const spvw_reporter *reporter = out->fault.reporter;
    uint32_t count = 0;

    for (uint32_t call; (call = spvw_function_at(reporter, offset)->reached_from) >=
                        reporter->view->preamble_words;
         offset = call) {
        if (++count <= MOST_CALLS) {
            put(out, "    ");
            put_subject(out, function_id_at(reporter, offset));
            put(out, " is called by ");
            put_subject(out, function_id_at(reporter, call));
            put(out, " at ");
            put_offset(&out->text, call);
            put_place(out, ", ", spvw_line_at(reporter, call));
            put(out, "\n");
        }
        if (call == end) {
            break;
        }
    }
    if (count > MOST_CALLS) {
        put(out, "    and so on, for ");
        spvw_text_decimal(&out->text, count);
        put(out, " calls in all\n");
    }
}

static void put_trace(details *out)
{
    const spvw_reading *fault = &out->fault;
    const uint32_t offset = fault->error->word_offset;
    const uint32_t reached = spvw_trace_fault(fault);

    if (reached == 0) {
        return;
    }
    if (reached != offset) {
        put(out, "  it is used at ");
        put_offset(&out->text, reached);
        put_function_of(out, reached);
        end_heading(out, spvw_line_at(fault->reporter, reached));
        put_instruction(out, fault->view->words + reached);
    }
    const uint32_t *entry = spvw_entry_reaching(fault->reporter, reached);

    put(out, "  ");
    spvw_text_entry(&out->text, fault->view, entry);
    put(out, ", whose function is ");
    put_subject(out, entry[2]);
    put(out, function_id_at(fault->reporter, reached) != entry[2] ? ", reaches it by these calls:\n"
                                                                  : ", reaches it directly\n");
    put_calls(out, reached, 0);
    if (fault->error->code == SPVW_CODE_RECURSION &&
        fault->error->opcode == SPVW_OP_FUNCTION_CALL &&
        spvw_search_from_call(fault->reporter, offset, (spvw_goal){offset, 0}) != 0) {
        put(out, "  the cycle:\n");
        put_calls(out, offset, offset);
    }
}

/* The instruction at fault. */

/* Says what each id of the excerpt is. */
static void put_legend(details *out, const spvw_inst *inst)
{
    enum { MOST_IDS = 12 };
    uint32_t ids[MOST_IDS];
    uint32_t count = 0;
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (count < MOST_IDS && spvw_operands_next(&operands, &operand)) {
        const uint32_t id = inst->words[operand.first_word];
        char before[sizeof "    %4294967295 is "];
        spvw_text label = {before, sizeof before, 0};
        uint32_t earlier = 0;

        while (earlier < count && ids[earlier] != id) {
            earlier++;
        }
        if (earlier == count && spvw_kind_is_id(operand.kind) &&
            (operand.kind != SPVW_KIND_ID_RESULT ||
             spvw_module_name(out->fault.view, id, SPVW_NO_INDEX).length != 0) &&
            spvw_excerpt_shows(&operand, out->fault.error->operand_word)) {
            ids[count++] = id;
            spvw_text_string(&label, "    %");
            spvw_text_decimal(&label, id);
            spvw_text_string(&label, " is ");
            spvw_text_finish(&label);
            spvw_text_gloss(&out->text, out->fault.view, (spvw_subject){id, SPVW_NO_INDEX}, before,
                            "\n");
        }
    }
}

static void put_faulty(details *out)
{
    const spvw_reading *fault = &out->fault;
    const uint32_t offset = fault->error->word_offset;
    spvw_inst inst;

    if (fault->inst != NULL) {
        spvw_model_inst(fault->view, offset, &inst);
    } else if (!spvw_find_faulty(fault->error, fault->reporter->words, fault->reporter->word_count,
                                 &inst)) {
        return;
    }
    put(out, "  at ");
    put_offset(&out->text, offset);
    put_function_of(out, offset);
    end_heading(out, spvw_first_naming(fault) != 0 ? spvw_line_at(fault->reporter, offset)
                                                   : spvw_place_of_fault(fault));
    spvw_text_excerpt(&out->text, "    ", &inst, fault->error->operand_word);
    if (fault->inst == NULL || inst.opcode != SPVW_OP_TYPE_STRUCT) {
        put_legend(out, &inst);
    }
    if (fault->inst != NULL && inst.result_id != 0 && is_new(out, inst.result_id)) {
        put_facts(out, fault->own);
    }
}

size_t spvw_report_details(spvw_reporter *reporter, const spvw_error *error, char *buffer,
                           size_t buffer_size)
{
    details out = {.text = {buffer, buffer_size, 0}};

    if (spvw_read_fault(&out.fault, reporter, error)) {
        put_mismatch(&out);
        put_bits(&out);
        put_faulty(&out);
        put_related(&out);
        put_trace(&out);
    }
    return spvw_text_finish(&out.text);
}
