/* spvwalk info.
 *
 * Sections are flat and refer to each other by id. Nesting a struct under each variable, or a
 * function under each entry point, would let a small module ask for a huge listing. Only what an
 * entry point uses is repeated for each, and that counts against the limit on work. */
#include <stdlib.h>

#include "describe.h"
#include "escape.h"
#include "limit.h"
#include "load.h"
#include "output.h"
#include "pipeline.h"
#include "report.h"
#include "uses.h"

static const char help[] =
    "Usage: spvwalk info [OPTION]... FILE\n"
    "Lists a module's capabilities, entry points, specialization constants, bindings, push\n"
    "constants, inputs, outputs and kernel arguments, and what each entry point uses, reads and\n"
    "writes. A FILE of - is standard input.\n\n"
    "  --json         write one JSON object instead of tables\n"
    "  --preamble     neither decode nor check the functions, and so list no arguments or uses\n"
    "  --max-ratio N  refuse a listing longer than N times the module plus 1 MiB (default 128)\n"
    "  --max-work N   allow N steps for each word in finding the uses (default 64)\n"
    "  --help         show this help\n";

typedef struct info_settings {
    bool json;
    spvw_extent extent;
    size_t max_ratio;
    spvw_options limits;
    pipeline_choice pipeline;
} info_settings;

/* A listing that is too long is tried again with less. The last has the keys of release 1.0.0. */
typedef enum listing_detail { IN_FULL, WITH_NULL_USES, IN_BRIEF } listing_detail;

typedef struct listing {
    sheet out;
    listing_detail detail;
    const spvw_module *view;
    const spvw_module *as_written; /* the same, but without a pipeline's values */
    const uint32_t *chosen_name;   /* of the one entry point to list, or NULL */
    bool has_values;
    type_texts types;
    entry_uses uses;
    use_list use_list; /* that is being listed */
    spvw_role role;    /* of the variables being listed */
    spvw_error fault;  /* the first item that could not be described */
} listing;

static bool has_item(spvw_status status)
{
    return status == SPVW_OK || status == SPVW_ERR_INVALID;
}

/* Blames the first invalid item on the first instruction that defines `id` or, for a function,
 * makes it an entry point. */
static void note_status(listing *list, spvw_status status, uint32_t id)
{
    spvw_iter iter = {0};
    spvw_inst inst;

    while (status == SPVW_ERR_INVALID && list->fault.code == SPVW_CODE_NONE &&
           spvw_module_next_inst(list->view, &iter, &inst) == SPVW_OK) {
        if (inst.result_id == id || (inst.opcode == SPVW_OP_ENTRY_POINT && inst.words[2] == id)) {
            list->fault = (spvw_error){.status = SPVW_ERR_INVALID,
                                       .code = SPVW_CODE_UNRESOLVED_ID,
                                       .word_offset = inst.word_offset,
                                       .opcode = inst.opcode,
                                       .operand_index = SPVW_NO_INDEX};
        }
    }
}

static spvw_status next_entry_point(const listing *list, spvw_iter *iter, spvw_entry_point *entry)
{
    spvw_status status;

    do {
        status = spvw_module_next_entry_point(list->view, iter, entry);
    } while (has_item(status) && list->chosen_name != NULL &&
             entry->name.words != list->chosen_name);
    return status;
}

static void put_id_and_name(listing *list, uint32_t id)
{
    sheet_id(&list->out, "id", id);
    describe_string(&list->out, "name", spvw_module_name(list->view, id, SPVW_NO_INDEX));
}

static void put_enumerant(listing *list, const char *key, spvw_kind kind, uint32_t value)
{
    sheet_text(&list->out, key, spvw_enumerant_name(kind, value));
}

static void put_header(listing *list)
{
    const spvw_header *header = spvw_module_header(list->view);
    uint32_t addressing_model;
    uint32_t memory_model;
    char version[16];

    if (spvw_module_memory_model(list->view, &addressing_model, &memory_model) != SPVW_OK) {
        addressing_model = memory_model = SPVW_NO_INDEX;
    }
    snprintf(version, sizeof version, "%u.%u", (unsigned)(header->version >> 16),
             (unsigned)(header->version >> 8 & 0xFF));
    sheet_text(&list->out, "version", version);
    sheet_text(&list->out, "generator", spvw_generator_name(header->generator >> 16));
    sheet_number(&list->out, "generator_id", header->generator >> 16);
    sheet_number(&list->out, "generator_version", header->generator & 0xFFFF);
    sheet_number(&list->out, "bound", header->bound);
    put_enumerant(list, "addressing_model", SPVW_KIND_ADDRESSING_MODEL, addressing_model);
    put_enumerant(list, "memory_model", SPVW_KIND_MEMORY_MODEL, memory_model);
}

static void put_requirements(listing *list)
{
    spvw_string name;
    uint32_t number;

    sheet_open_list(&list->out, "capabilities");
    for (spvw_iter at = {0}; spvw_module_next_capability(list->view, &at, &number) == SPVW_OK;) {
        put_enumerant(list, NULL, SPVW_KIND_CAPABILITY, number);
    }
    sheet_close_list(&list->out);

    sheet_open_list(&list->out, "extensions");
    for (spvw_iter at = {0}; spvw_module_next_extension(list->view, &at, &name) == SPVW_OK;) {
        describe_string(&list->out, NULL, name);
    }
    sheet_close_list(&list->out);

    sheet_open_list(&list->out, "imports");
    for (spvw_iter at = {0}; spvw_module_next_import(list->view, &at, &number, &name) == SPVW_OK;) {
        describe_string(&list->out, NULL, name);
    }
    sheet_close_list(&list->out);
}

static void put_workgroup_size(listing *list, const spvw_entry_point *entry)
{
    spvw_workgroup_size size;
    const spvw_status status = spvw_module_workgroup_size(list->view, entry, &size);
    const bool is_spec = size.size[0].is_spec || size.size[1].is_spec || size.size[2].is_spec;

    note_status(list, status, entry->function_id);
    sheet_open_list(&list->out, "workgroup_size");
    for (int axis = 0; has_item(status) && axis < 3; axis++) {
        sheet_optional(&list->out, NULL, size.size[axis].value, 0);
    }
    sheet_close_list(&list->out);

    sheet_open_list(&list->out, "workgroup_spec_ids");
    for (int axis = 0; is_spec && axis < 3; axis++) {
        sheet_optional(&list->out, NULL, size.spec_id[axis], SPVW_NO_INDEX);
    }
    sheet_close_list(&list->out);
}

static void put_entry_points(void *user)
{
    listing *list = user;
    spvw_iter iter = {0};
    spvw_entry_point entry;
    spvw_status status;

    uses_start_pass(&list->uses);
    while (has_item(status = next_entry_point(list, &iter, &entry))) {
        note_status(list, status, entry.function_id);
        uses_turn_to(&list->uses, status == SPVW_OK ? &entry : NULL);
        describe_string(&list->out, "name", entry.name);
        put_enumerant(list, "execution_model", SPVW_KIND_EXECUTION_MODEL, entry.execution_model);
        sheet_id(&list->out, "function", entry.function_id);
        put_workgroup_size(list, &entry);
        sheet_open_list(&list->out, "interface");
        for (size_t i = 0; i < entry.interface_ids.count; i++) {
            sheet_id(&list->out, NULL, entry.interface_ids.words[i]);
        }
        sheet_close_list(&list->out);
        if (list->detail != IN_BRIEF) {
            uses_put_cells(&list->out, &list->uses, &entry);
        }
        sheet_end_row(&list->out);
    }
}

static void put_use_table(void *user)
{
    listing *list = user;
    spvw_iter iter = {0};
    spvw_entry_point entry;
    spvw_status status;

    uses_start_pass(&list->uses);
    while (has_item(status = next_entry_point(list, &iter, &entry))) {
        uses_turn_to(&list->uses, status == SPVW_OK ? &entry : NULL);
        uses_put_rows(&list->out, &list->uses, &entry, list->use_list);
    }
}

/* Calls `put_rows` for the first entry point of each function. */
static void for_each_entry_function(listing *list,
                                    void (*put_rows)(listing *list, const spvw_entry_point *entry))
{
    const size_t seen_size = spvw_module_header(list->view)->bound / 8 + 1;
    unsigned char *seen = allocate_zeros(seen_size, 1);
    spvw_entry_point entry;

    for (spvw_iter at = {0}; has_item(next_entry_point(list, &at, &entry));) {
        const unsigned char bit = (unsigned char)(1u << entry.function_id % 8);

        if ((seen[entry.function_id / 8] & bit) == 0) {
            seen[entry.function_id / 8] |= bit;
            put_rows(list, &entry);
        }
    }
    free(seen);
}

static void put_function_modes(listing *list, const spvw_entry_point *entry)
{
    enum { FIRST_PARAMETER = 2 };
    spvw_iter iter = {0};
    spvw_annotation mode;

    while (spvw_module_next_mode(list->view, entry->function_id, &iter, &mode) == SPVW_OK) {
        spvw_operands operands;
        spvw_operand operand;
        char text[64];

        describe_label(&list->out, "entry_point", entry->name);
        sheet_id(&list->out, "function", entry->function_id);
        put_enumerant(list, "mode", SPVW_KIND_EXECUTION_MODE, mode.enumerant);
        sheet_open_list(&list->out, "operands");
        for (spvw_operands_init(&operands, &mode.inst); spvw_operands_next(&operands, &operand);) {
            if (operand.index < FIRST_PARAMETER) {
                continue;
            }
            if (operand.kind == SPVW_KIND_LITERAL_INTEGER) {
                sheet_number(&list->out, NULL, mode.inst.words[operand.first_word]);
            } else {
                spvw_operand_format(&mode.inst, &operand, text, sizeof text);
                sheet_text(&list->out, NULL, text);
            }
        }
        sheet_close_list(&list->out);
        sheet_end_row(&list->out);
    }
}

static void put_modes(void *user)
{
    for_each_entry_function(user, put_function_modes);
}

static void put_function_arguments(listing *list, const spvw_entry_point *entry)
{
    const uint32_t function = entry->function_id;
    spvw_iter iter = {0};
    spvw_argument argument;
    spvw_status status;

    while (has_item(status = spvw_module_next_argument(list->view, function, &iter, &argument))) {
        note_status(list, status, argument.id);
        describe_label(&list->out, "entry_point", entry->name);
        sheet_id(&list->out, "function", function);
        sheet_number(&list->out, "index", argument.index);
        put_id_and_name(list, argument.id);
        describe_type(&list->out, "type", &list->types, argument.type_id);
        sheet_end_row(&list->out);
    }
}

static void put_arguments(void *user)
{
    for_each_entry_function(user, put_function_arguments);
}

static void put_spec_constants(void *user)
{
    listing *list = user;
    spvw_iter iter = {0};
    spvw_constant constant;
    spvw_status status;

    while (has_item(status = spvw_module_next_spec_constant(list->as_written, &iter, &constant))) {
        spvw_constant value;

        note_status(list, status, constant.id);
        sheet_number(&list->out, "spec_id", constant.spec_id);
        put_id_and_name(list, constant.id);
        describe_constant(&list->out, "default", &constant);
        if (list->has_values && spvw_module_constant(list->view, constant.id, &value) == SPVW_OK) {
            describe_constant(&list->out, "value", &value);
        } else if (list->has_values || list->detail != IN_BRIEF) {
            sheet_literal(&list->out, "value", NULL);
        }
        describe_type(&list->out, "type", &list->types, constant.type_id);
        sheet_end_row(&list->out);
    }
}

static void put_binding_cells(listing *list, const spvw_variable *variable)
{
    sheet_number(&list->out, "set", variable->set);
    sheet_number(&list->out, "binding", variable->binding);
    sheet_text(&list->out, "kind", spvw_descriptor_name(variable->descriptor));
    sheet_optional(&list->out, "count", variable->count.value, 0);
    sheet_flag(&list->out, "runtime_sized", variable->count.is_runtime);
    sheet_flag(&list->out, "spec_sized", variable->count.is_spec);
    sheet_optional(&list->out, "attachment", variable->input_attachment_index, SPVW_NO_INDEX);
}

static void put_declared_access(listing *list, const spvw_variable *variable)
{
    const uint32_t access = spvw_module_declared_access(list->view, variable);

    sheet_flag(&list->out, "readable", (access & SPVW_USE_READ) != 0);
    sheet_flag(&list->out, "writable", (access & SPVW_USE_WRITTEN) != 0);
}

static void put_role_cells(listing *list, const spvw_variable *variable)
{
    if (list->role == SPVW_ROLE_INPUT || list->role == SPVW_ROLE_OUTPUT) {
        sheet_optional(&list->out, "location", variable->location, SPVW_NO_INDEX);
        sheet_optional(&list->out, "component", variable->component, SPVW_NO_INDEX);
        sheet_optional(&list->out, "index", variable->index, SPVW_NO_INDEX);
        put_enumerant(list, "built_in", SPVW_KIND_BUILT_IN, variable->built_in);
    } else if (list->role == SPVW_ROLE_OTHER) {
        put_enumerant(list, "storage_class", SPVW_KIND_STORAGE_CLASS, variable->storage_class);
        sheet_optional(&list->out, "binding", variable->binding, SPVW_NO_INDEX);
        sheet_optional(&list->out, "location", variable->location, SPVW_NO_INDEX);
    } else {
        if (list->role == SPVW_ROLE_BINDING) {
            put_binding_cells(list, variable);
        }
        sheet_optional(&list->out, "byte_size", variable->byte_size, 0);
    }
}

static void put_variables(void *user)
{
    listing *list = user;
    spvw_iter iter = {0};
    spvw_variable variable;
    spvw_status status;

    while (has_item(status = spvw_module_next_variable(list->view, list->role, &iter, &variable))) {
        note_status(list, status, variable.id);
        put_role_cells(list, &variable);
        put_id_and_name(list, variable.id);
        sheet_id(&list->out, "element", variable.element_id);
        describe_type(&list->out, "type", &list->types, variable.type_id);
        if (list->role == SPVW_ROLE_BINDING && list->detail != IN_BRIEF) {
            put_declared_access(list, &variable);
        }
        sheet_end_row(&list->out);
    }
}

static void put_strides(listing *list, spvw_strides strides)
{
    sheet_optional(&list->out, "array_stride", strides.array_stride, SPVW_NO_INDEX);
    sheet_optional(&list->out, "matrix_stride", strides.matrix_stride, SPVW_NO_INDEX);
    sheet_flag(&list->out, "row_major", strides.is_row_major);
}

static void put_struct_members(listing *list, uint32_t id)
{
    spvw_iter iter = {0};
    spvw_member member;
    spvw_status status;

    while (has_item(status = spvw_module_next_member(list->view, id, &iter, &member))) {
        note_status(list, status, id);
        sheet_id(&list->out, "struct", id);
        describe_label(&list->out, "struct_name", spvw_module_name(list->view, id, SPVW_NO_INDEX));
        sheet_number(&list->out, "index", member.index);
        describe_string(&list->out, "name", spvw_module_name(list->view, id, member.index));
        sheet_optional(&list->out, "offset", member.offset, SPVW_NO_INDEX);
        sheet_optional(&list->out, "byte_size",
                       member.offset != SPVW_NO_INDEX ? member.byte_size : 0, 0);
        sheet_optional(&list->out, "location", member.location, SPVW_NO_INDEX);
        sheet_optional(&list->out, "component", member.component, SPVW_NO_INDEX);
        put_enumerant(list, "built_in", SPVW_KIND_BUILT_IN, member.built_in);
        describe_type(&list->out, "type", &list->types, member.type_id);
        if (list->detail != IN_BRIEF) {
            put_strides(list, spvw_module_member_strides(list->view, id, &member));
        }
        sheet_end_row(&list->out);
    }
}

static void put_members(void *user)
{
    listing *list = user;
    spvw_type type;

    for (spvw_iter at = {0}; has_item(spvw_module_next_type(list->view, &at, &type));) {
        if (type.opcode == SPVW_OP_TYPE_STRUCT) {
            put_struct_members(list, type.id);
        }
    }
}

static void put_sheet(void *user)
{
    static const struct {
        const char *key;
        void (*put_rows)(void *user);
        spvw_role role;
    } sections[] = {
        {"entry_points", put_entry_points, SPVW_ROLE_ANY},
        {"execution_modes", put_modes, SPVW_ROLE_ANY},
        {"arguments", put_arguments, SPVW_ROLE_ANY},
        {"spec_constants", put_spec_constants, SPVW_ROLE_ANY},
        {"bindings", put_variables, SPVW_ROLE_BINDING},
        {"push_constants", put_variables, SPVW_ROLE_PUSH_CONSTANT},
        {"inputs", put_variables, SPVW_ROLE_INPUT},
        {"outputs", put_variables, SPVW_ROLE_OUTPUT},
        {"other_variables", put_variables, SPVW_ROLE_OTHER},
        {"members", put_members, SPVW_ROLE_ANY},
    };
    listing *list = user;

    put_header(list);
    put_requirements(list);
    for (size_t i = 0; i < sizeof sections / sizeof sections[0]; i++) {
        list->role = sections[i].role;
        sheet_section(&list->out, sections[i].key, sections[i].put_rows, list);
    }
    for (use_list each = 0; !list->out.json && each < USE_LIST_COUNT; each++) {
        list->use_list = each;
        sheet_section(&list->out, use_list_keys[each], put_use_table, list);
    }
}

static const uint32_t *find_chosen_name(const spvw_module *view, const pipeline_choice *choice)
{
    spvw_entry_point entry;

    return (choice->entry_point != NULL || choice->stages != 0) &&
                   has_item(spvw_module_find_entry_point(view, choice->entry_point, choice->stages,
                                                         &entry))
               ? entry.name.words
               : NULL;
}

/* Returns false if even the briefest listing is too long. */
static bool write_what_fits(listing *list, bool json, uint64_t max_bytes)
{
    while (!sheet_write(&list->out, json, max_bytes, put_sheet, list)) {
        if (list->detail == IN_BRIEF) {
            return false;
        }
        list->detail++;
        uses_close(&list->uses);
    }
    return true;
}

static void warn_of_gaps(const listing *list, const char *path)
{
    const char *gap =
        list->detail == IN_BRIEF
            ? "uses, strides and declared access are left out, to keep within --max-ratio"
        : list->detail == WITH_NULL_USES ? "the uses are unknown, to keep within --max-ratio"
        : list->uses.fault.code == SPVW_CODE_WORK_LIMIT
            ? "the uses of the later entry points are unknown, to keep within --max-work"
        : list->uses.fault.code != SPVW_CODE_NONE
            ? "the uses of the later entry points are unknown, since the module is invalid"
            : NULL;

    if (gap != NULL) {
        flush_standard_output();
        put_escaped(stderr, path);
        fprintf(stderr, ": warning: %s\n", gap);
    }
}

static int put_listing(const loaded_file *file, const spvw_module *as_written,
                       const info_settings *chosen)
{
    const uint64_t max_bytes =
        (uint64_t)chosen->max_ratio * file->byte_size + SPVW_LISTING_ALLOWANCE;
    listing list = {.view = file->view,
                    .as_written = as_written,
                    .chosen_name = find_chosen_name(file->view, &chosen->pipeline),
                    .has_values = chosen->pipeline.is_given,
                    .types = type_texts_for(file->view),
                    .uses = uses_for(file->view, chosen->extent, &chosen->limits)};

    if (write_what_fits(&list, chosen->json, max_bytes)) {
        warn_of_gaps(&list, file->in.path);
    } else {
        list.fault = (spvw_error){.status = SPVW_ERR_UNSUPPORTED,
                                  .code = SPVW_CODE_LISTING_TOO_LARGE,
                                  .opcode = SPVW_NO_INDEX,
                                  .operand_index = SPVW_NO_INDEX,
                                  .expected = (uint32_t)chosen->max_ratio};
    }
    type_texts_free(&list.types);
    uses_close(&list.uses);
    return report(&file->in, &list.fault);
}

static int list_file(loaded_file *file, void *settings)
{
    info_settings *chosen = settings;
    int status = load_view(file, chosen->extent);
    const spvw_module *as_written = file->view;

    status = status == EXIT_GOOD ? pipeline_specialize(&chosen->pipeline, file) : status;
    return status == EXIT_GOOD ? put_listing(file, as_written, chosen) : status;
}

static bool apply_option(info_settings *chosen, int option)
{
    switch (option) {
    case 'j':
        chosen->json = true;
        return true;
    case 'p':
        chosen->extent = SPVW_EXTENT_PREAMBLE;
        return true;
    case 'r':
        return parse_listing_ratio(optarg, &chosen->max_ratio);
    case OPTION_MAX_BOUND:
    case OPTION_MAX_SIZE:
    case OPTION_MAX_WORK:
        return limit_apply(&chosen->limits, option, optarg);
    default:
        return is_pipeline_option(option) && pipeline_apply(&chosen->pipeline, option, optarg);
    }
}

static int run_info(info_settings *chosen, int argc, char **argv)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'},
        {"preamble", no_argument, NULL, 'p'},
        {"max-ratio", required_argument, NULL, 'r'},
        {"max-work", required_argument, NULL, OPTION_MAX_WORK},
        {"help", no_argument, NULL, 'h'},
        PIPELINE_OPTIONS,
        SIZE_OPTIONS,
        {NULL, 0, NULL, 0},
    };

    for (int option; (option = next_option(argc, argv, ":h", options)) != NO_MORE_OPTIONS;) {
        if (option == 'h') {
            fputs(help, stdout);
            fputs(pipeline_help, stdout);
            fputs(size_help, stdout);
            return EXIT_GOOD;
        }
        if (!apply_option(chosen, option)) {
            return EXIT_TROUBLE;
        }
    }
    return load_and_run(argc, argv, &chosen->limits, list_file, chosen);
}

int command_info(int argc, char **argv)
{
    info_settings chosen = {.extent = SPVW_EXTENT_WHOLE,
                            .limits = {.struct_size = sizeof(spvw_options)},
                            .max_ratio = SPVW_DEFAULT_MAX_LISTING_RATIO};
    const int status = run_info(&chosen, argc, argv);

    pipeline_free(&chosen.pipeline);
    return status;
}
