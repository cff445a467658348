/* Reads an error against its module, and words its one sentence. */
#include "print/report/fault.h"

#include "module/stages.h"
#include "parse/operands.h"
#include "print/error.h"

enum { MOST_NAME_BYTES = 64 };

static const char *after_prefix(const char *text, const char *prefix)
{
    while (*prefix != '\0' && *text == *prefix) {
        text++, prefix++;
    }
    return *prefix == '\0' ? text : NULL;
}

const char *spvw_after_phrase(const char *text, const char *phrase)
{
    while (*text != '\0' && after_prefix(text, phrase) == NULL) {
        text++;
    }
    return after_prefix(text, phrase);
}

spvw_subject spvw_subject_of(const spvw_module *view, const uint32_t *inst)
{
    spvw_inst decoded;

    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_MEMBER_NAME:
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_MEMBER_DECORATE_STRING:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
        return (spvw_subject){inst[1], inst[2]};
    case SPVW_OP_NAME:
    case SPVW_OP_DECORATE:
    case SPVW_OP_DECORATE_ID:
    case SPVW_OP_DECORATE_STRING:
    case SPVW_OP_EXECUTION_MODE:
    case SPVW_OP_EXECUTION_MODE_ID:
        return (spvw_subject){inst[1], SPVW_NO_INDEX};
    case SPVW_OP_ENTRY_POINT:
        return (spvw_subject){inst[2], SPVW_NO_INDEX};
    default:
        spvw_model_inst(view, spvw_view_offset(view, inst), &decoded);
        return (spvw_subject){decoded.result_id, SPVW_NO_INDEX};
    }
}

bool spvw_read_fault(spvw_reading *fault, spvw_reporter *reporter, const spvw_error *error)
{
    if (reporter == NULL || reporter->view == NULL || error->code == SPVW_CODE_NONE) {
        return false;
    }
    const bool has_expected_id = spvw_after_phrase(spvw_error_template(error), "{expected-id}");

    *fault = (spvw_reading){
        .reporter = reporter,
        .view = reporter->view,
        .error = error,
        .clues = spvw_clues_of(error),
        .own = {0, SPVW_NO_INDEX},
        .value_id = spvw_kind_is_id(error->kind) ? error->value : 0,
        .expected_id = has_expected_id ? error->expected : 0,
    };
    if (spvw_starts_instruction(reporter, error->word_offset) &&
        spvw_view_opcode(reporter->words + error->word_offset) == error->opcode) {
        fault->inst = reporter->words + error->word_offset;
        fault->own = spvw_subject_of(fault->view, fault->inst);
        if (error->opcode == SPVW_OP_TYPE_STRUCT && error->operand_word >= 2) {
            fault->own.member = error->operand_word - 2u;
        }
    }
    return true;
}

/* The variable that a rule about an entry point is about, or 0. */
static uint32_t listed_variable(const spvw_reading *fault)
{
    const uint32_t id = fault->expected_id != 0 ? fault->expected_id : fault->value_id;
    const uint32_t opcode = spvw_view_opcode(spvw_view_find(fault->view, id));

    return spvw_view_opcode(fault->inst) == SPVW_OP_ENTRY_POINT &&
                   (opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_UNTYPED_VARIABLE_KHR)
               ? id
               : 0;
}

uint32_t spvw_first_naming(const spvw_reading *fault)
{
    const spvw_error *error = fault->error;
    const spvw_known_function *function = spvw_function_at(fault->reporter, error->word_offset);
    const bool is_label = error->code == SPVW_CODE_NOT_A_LABEL && function != NULL &&
                          error->opcode == SPVW_OP_FUNCTION_END;
    spvw_operands operands;
    spvw_operand operand;
    spvw_iter iter = {0};
    spvw_inst inst;

    while ((is_label || error->code == SPVW_CODE_ID_UNDEFINED) &&
           spvw_module_next_inst(fault->view, &iter, &inst) == SPVW_OK) {
        spvw_operands_init(&operands, &inst);
        while (inst.opcode != SPVW_OP_NAME && (!is_label || inst.word_offset > function->offset) &&
               spvw_operands_next(&operands, &operand)) {
            if (spvw_kind_is_id(operand.kind) && inst.words[operand.first_word] == error->value) {
                return inst.word_offset;
            }
        }
    }
    return 0;
}

spvw_place spvw_place_of_fault(const spvw_reading *fault)
{
    const uint32_t naming = spvw_first_naming(fault);
    const uint32_t variable = listed_variable(fault);
    const uint32_t offset = fault->error->word_offset;
    spvw_place place = {0, 0, 0};

    if (naming != 0) {
        place = spvw_line_at(fault->reporter, naming);
    } else if (variable != 0 || fault->own.id != 0) {
        place = spvw_place_of(fault->reporter,
                              variable != 0 ? (spvw_subject){variable, SPVW_NO_INDEX} : fault->own);
    } else if (fault->inst != NULL ||
               (offset == fault->view->word_count && offset < fault->reporter->word_count)) {
        place = spvw_line_at(fault->reporter, offset);
    }
    place.line = spvw_string_of(fault->view, place.file).length != 0 ? place.line : 0;
    return place;
}

static bool has_one_entry_point(const spvw_module *view)
{
    spvw_iter iter = {0};
    uint32_t count = 0;

    while (count < 2 && spvw_view_seek(view, &iter, SPVW_OP_ENTRY_POINT) != NULL) {
        count++;
    }
    return count == 1;
}

uint32_t spvw_trace_fault(const spvw_reading *fault)
{
    const uint32_t offset = fault->error->word_offset;
    const uint32_t code = fault->error->code;
    const uint32_t variable = listed_variable(fault);
    uint32_t reach = fault->clues.reach;

    if (variable != 0) {
        return spvw_search_from_entries(fault->reporter, offset, 0, (spvw_goal){0, variable});
    }
    if (reach == 0 && (code == SPVW_CODE_RECURSION ||
                       (code == SPVW_CODE_EXECUTION_MODEL && has_one_entry_point(fault->view)))) {
        reach = SPVW_IN_ANY_MODEL;
    }
    if (fault->inst == NULL || reach == 0) {
        return 0;
    }
    return spvw_search_from_entries(fault->reporter, 0, reach,
                                    offset >= fault->view->preamble_words
                                        ? (spvw_goal){offset, 0}
                                        : (spvw_goal){0, fault->own.id});
}

void spvw_text_entry(spvw_text *text, const spvw_module *view, const uint32_t *entry)
{
    enum { MODEL = 1, NAME = 3 };
    spvw_inst inst;

    spvw_model_inst(view, spvw_view_offset(view, entry), &inst);
    spvw_text_string(text, "the ");
    spvw_text_string(text, spvw_enumerant_name(SPVW_KIND_EXECUTION_MODEL, entry[MODEL]));
    spvw_text_string(text, " entry point \"");
    spvw_text_untrusted(text, spvw_inst_string(&inst, NAME), MOST_NAME_BYTES);
    spvw_text_char(text, '"');
}

/* What the field at `rest` stands for. */
static spvw_subject subject_of_field(const spvw_reading *fault, const char *rest)
{
    if (after_prefix(rest, "{member}") != NULL) {
        return fault->own;
    }
    return (spvw_subject){after_prefix(rest, "{value}") != NULL         ? fault->value_id
                          : after_prefix(rest, "{expected-id}") != NULL ? fault->expected_id
                                                                        : 0,
                          SPVW_NO_INDEX};
}

void spvw_text_glossed(spvw_text *text, const spvw_reading *fault, const char *rest)
{
    while (*rest != '\0') {
        spvw_subject subject = subject_of_field(fault, rest);

        subject = subject.id == fault->own.id ? fault->own : subject;
        rest = spvw_error_expand(text, fault->error, rest);
        if (subject.id != 0) {
            spvw_text_gloss(text, fault->view, subject, " (", ")");
        }
    }
}

/* A message about a decoration, a variable or a type may not say whose fault it is. */
static bool leaves_out_subject(const spvw_reading *fault, const char *message)
{
    const uint32_t id = fault->own.id;

    return id != 0 && fault->error->opcode != SPVW_OP_ENTRY_POINT &&
           fault->error->opcode != SPVW_OP_EXT_INST &&
           (fault->error->word_offset < fault->view->preamble_words ||
            fault->error->opcode == SPVW_OP_VARIABLE) &&
           id != fault->expected_id && spvw_after_phrase(message, "{member}") == NULL &&
           (id != fault->value_id || spvw_after_phrase(message, "{value}") == NULL);
}

/* The one entry point of the function that an execution mode is for, or NULL. */
static const uint32_t *entry_of_mode(const spvw_reading *fault)
{
    const uint32_t *found = NULL;
    uint32_t count = 0;
    spvw_iter iter = {0};

    if (fault->error->opcode != SPVW_OP_EXECUTION_MODE &&
        fault->error->opcode != SPVW_OP_EXECUTION_MODE_ID) {
        return NULL;
    }
    for (const uint32_t *entry;
         (entry = spvw_view_seek(fault->view, &iter, SPVW_OP_ENTRY_POINT));) {
        found = entry[2] == fault->own.id ? entry : found;
        count += entry[2] == fault->own.id;
    }
    return count == 1 ? found : NULL;
}

static void put_own_subject(spvw_text *text, const spvw_reading *fault)
{
    const uint32_t *entry = entry_of_mode(fault);

    if (entry != NULL) {
        spvw_text_string(text, "; it is for ");
        spvw_text_entry(text, fault->view, entry);
        return;
    }
    spvw_text_string(text, spvw_view_find(fault->view, fault->own.id) != fault->inst
                               ? "; its target is "
                           : fault->own.member != SPVW_NO_INDEX ? "; that is "
                                                                : "; it defines ");
    spvw_text_subject(text, fault->view, fault->own);
}

static void put_lack(spvw_text *text, const spvw_reading *fault, spvw_lack lack)
{
    spvw_text_string(text, "; ");
    if (lack.subject.id == fault->expected_id && lack.subject.member == SPVW_NO_INDEX) {
        spvw_text_char(text, '%'); /* the message has its gloss */
        spvw_text_decimal(text, lack.subject.id);
    } else {
        spvw_text_subject(text, fault->view, lack.subject);
    }
    spvw_text_char(text, ' ');
    spvw_text_string(text, lack.verdict);
}

size_t spvw_report_message(spvw_reporter *reporter, const spvw_error *error, char *buffer,
                           size_t buffer_size)
{
    const char *message = spvw_error_template(error);
    spvw_text text = {buffer, buffer_size, 0};
    spvw_reading fault;

    if (!spvw_read_fault(&fault, reporter, error)) {
        return spvw_error_format(error, buffer, buffer_size);
    }
    spvw_text_glossed(&text, &fault, message);
    const spvw_lack lack = spvw_lack_of_fault(&fault);

    if (leaves_out_subject(&fault, message) && lack.subject.id != fault.own.id) {
        put_own_subject(&text, &fault);
    }
    if (lack.verdict != NULL) {
        put_lack(&text, &fault, lack);
    }
    const uint32_t reached = error->opcode != SPVW_OP_ENTRY_POINT ? spvw_trace_fault(&fault) : 0;

    if (reached != 0) {
        spvw_text_string(&text, "; ");
        spvw_text_entry(&text, fault.view, spvw_entry_reaching(reporter, reached));
        spvw_text_string(&text, " reaches it");
    }
    return spvw_text_finish(&text);
}

bool spvw_report_source(spvw_reporter *reporter, const spvw_error *error, spvw_source_place *place)
{
    spvw_reading fault;

    if (!spvw_read_fault(&fault, reporter, error)) {
        return false;
    }
    const spvw_place found = spvw_place_of_fault(&fault);

    *place = (spvw_source_place){spvw_string_of(fault.view, found.file), found.line, found.column};
    return found.line != 0;
}
