/* The fast paths are safe only if their tables are. This goes through every opcode, word count and
 * range of enumerants that the tables have, and holds each path's verdict against the general
 * one's.
 */
#include "parse/operands.h"
#include "parse/reader.h"
#include "parse/shapes.h"
#include "support.h"

enum { TYPE = 1, VALUE = 2, SET = 3, FRESH = 90, BOUND = 100, LONGEST = 20, TRAILING_NOPS = 8 };

#define FIRST_WORD(opcode, word_count) ((uint32_t)(word_count) << 16 | (opcode))

/* A module whose last instruction, at `tried`, is the one being tried. */
typedef struct trial {
    uint32_t words[96];
    uint32_t *tried;
    spvw_level level;
    size_t passed, refused;
} trial;

static void append(trial *module, size_t word_count, const uint32_t *words)
{
    memcpy(module->tried, words, word_count * sizeof *words);
    module->tried += word_count;
}

#define APPEND(module, opcode, ...)                                                                \
    do {                                                                                           \
        uint32_t words[] = {0, __VA_ARGS__};                                                       \
        words[0] = FIRST_WORD(opcode, sizeof words / 4);                                           \
        append(module, sizeof words / 4, words);                                                   \
    } while (0)

static void begin(trial *module, spvw_level level, uint32_t minor)
{
    module->tried = module->words;
    module->level = level;
    append(module, 5, (uint32_t[]){SPVW_MAGIC, SPVW_MAKE_VERSION(1, minor), 0, BOUND, 0});
}

static void declare_value(trial *module)
{
    APPEND(module, SPVW_OP_TYPE_INT, TYPE, 32, 0);
    APPEND(module, SPVW_OP_CONSTANT, TYPE, VALUE, 7);
}

static spvw_error verdict(const trial *module, size_t byte_size, uint32_t flags)
{
    const spvw_options options = {.struct_size = sizeof options, .flags = flags};
    uint64_t scratch[256];
    spvw_error error = {0};

    error.status =
        module->level == SPVW_LEVEL_GRAMMAR
            ? spvw_read(module->words, byte_size, &options, NULL, scratch, sizeof scratch, &error)
            : spvw_structure_read(module->words, byte_size, &options, NULL, scratch, sizeof scratch,
                                  &error);
    return error;
}

/* Returns whether the instruction passed, though the module may fail after it. */
static bool compare_paths(trial *module)
{
    const uint32_t *tried = module->tried;
    uint32_t *end = module->tried + (tried[0] >> 16);

    /* With these after it, a path reads the instruction in place and not from a padded copy. */
    for (int i = 0; i < TRAILING_NOPS; i++) {
        *end++ = FIRST_WORD(SPVW_OP_NOP, 1);
    }
    const size_t byte_size = (size_t)(end - module->words) * 4;
    const spvw_error wanted = verdict(module, byte_size, SPVW_OPTION_GENERAL_PATH);

    for (int portable = 0; portable < 2; portable++) {
        const spvw_error got = verdict(module, byte_size, portable ? SPVW_OPTION_PORTABLE_PATH : 0);

        if (got.status != wanted.status || got.code != wanted.code ||
            got.word_offset != wanted.word_offset) {
            cr_assert_fail("path %d differs on %#x %#x %#x %#x %#x %#x", portable, tried[0],
                           tried[1], tried[2], tried[3], tried[4], tried[5]);
        }
    }
    const bool passed = wanted.status == SPVW_OK || wanted.word_offset > tried - module->words;
    module->passed += passed;
    module->refused += !passed;
    return passed;
}

/* What a reader says of the tried instruction, and the code that it keeps for the result. */
typedef struct account {
    const uint32_t *tried;
    spvw_inst inst;
    uint32_t code;
} account;

static spvw_flow keep_tried(void *user, const spvw_inst *inst)
{
    account *found = user;

    found->inst = *inst;
    return inst->words == found->tried ? SPVW_STOP : SPVW_CONTINUE;
}

static account read_tried(const trial *module, uint32_t flags, bool by_cursor)
{
    const spvw_options options = {.struct_size = sizeof options, .flags = flags};
    const size_t byte_size =
        ((size_t)(module->tried - module->words) + (module->tried[0] >> 16) + TRAILING_NOPS) * 4;
    account found = {.tried = module->tried};
    const spvw_visitor visitor = {sizeof visitor, &found, NULL, keep_tried};
    uint64_t scratch[256];
    spvw_cursor *cursor;

    if (by_cursor) {
        spvw_status status = spvw_cursor_init(&cursor, module->words, byte_size, &options, scratch,
                                              sizeof scratch, NULL);

        while (status == SPVW_OK && found.inst.words != module->tried) {
            status = spvw_cursor_next(cursor, &found.inst, NULL);
        }
    } else if (spvw_read(module->words, byte_size, &options, &visitor, scratch, sizeof scratch,
                         NULL) != SPVW_STOPPED) {
        cr_assert_fail("%#x was not reached", module->tried[0]);
    }
    found.code = spvw_reader_id_code((const void *)scratch, FRESH);
    return found;
}

/* For an instruction that has just passed compare_paths. */
static void compare_accounts(const trial *module)
{
    const account wanted = read_tried(module, SPVW_OPTION_GENERAL_PATH, false);

    for (int way = 0; way < 4; way++) {
        const account got = read_tried(module, way % 2 ? SPVW_OPTION_PORTABLE_PATH : 0, way >= 2);

        if (got.inst.words != module->tried || got.code != wanted.code ||
            got.inst.type_id != wanted.inst.type_id ||
            got.inst.result_id != wanted.inst.result_id ||
            got.inst.literal_format != wanted.inst.literal_format ||
            got.inst.ext_set != wanted.inst.ext_set) {
            cr_assert_fail("way %d reads %#x differently", way, module->tried[0]);
        }
    }
}

static void try_values(trial *module, size_t word, size_t count, const uint32_t *values)
{
    const uint32_t kept = module->tried[word];

    for (size_t i = 0; i < count; i++) {
        module->tried[word] = values[i];
        compare_paths(module);
    }
    module->tried[word] = kept;
}

/* Either side of each limit on an id, and of each place where a signed comparison turns over. */
static void try_edges(trial *module)
{
    static const uint32_t edges[] = {0,     TYPE,      VALUE,       FRESH,       BOUND - 1,
                                     BOUND, INT32_MAX, 0x80000000u, 0x80000001u, UINT32_MAX};

    for (size_t word = 1; word < module->tried[0] >> 16; word++) {
        try_values(module, word, sizeof edges / sizeof *edges, edges);
    }
}

/* Every value and every bit that a table of enumerants can hold, and the first that it cannot. */
static void try_enumerants(trial *module, size_t word)
{
    uint32_t values[SPVW_SHAPE_ENUM_LIMIT + 1 + 32];

    for (uint32_t i = 0; i < sizeof values / sizeof *values; i++) {
        values[i] = i <= SPVW_SHAPE_ENUM_LIMIT ? i : 1u << (i - SPVW_SHAPE_ENUM_LIMIT - 1);
    }
    try_values(module, word, sizeof values / sizeof *values, values);
}

static const spvw_shape *shape_at(size_t byte_offset)
{
    return (const void *)((const char *)&spvw_shapes + byte_offset);
}

/* Writes what the shape asks for, but for the words in `chosen`, and `filler` elsewhere. */
static void fill(trial *module, const spvw_shape *shape, uint32_t chosen, uint32_t filler)
{
    const size_t result_word = shape->definition_keep == 0 ? 0 : 1 + shape->result_shift / 32;

    for (size_t word = 1; word < module->tried[0] >> 16; word++) {
        const bool is_id = word < SPVW_WINDOW_WORDS && shape->id_lanes[word] != 0;

        if ((chosen >> word & 1) == 0) {
            module->tried[word] = word == result_word ? FRESH : is_id ? TYPE : filler;
        }
    }
}

/* Tries a shape, then each that its enumerant leads to. `chosen` has the words that led here. */
/* NOLINTNEXTLINE(misc-no-recursion): each call chooses another of a few words */
static void try_shape(trial *module, const spvw_shape *shape, uint32_t chosen)
{
    const size_t word_count = module->tried[0] >> 16;
    const size_t enum_word = shape->enum_word < word_count ? shape->enum_word : 0;

    for (uint32_t filler = 0; filler <= TYPE; filler++) {
        fill(module, shape, chosen, filler);
        if (enum_word != 0 && (chosen >> enum_word & 1) == 0) {
            try_enumerants(module, enum_word);
            module->tried[enum_word] = shape->legal != 0 ? __builtin_ctzll(shape->legal) : 0;
        }
        if (!compare_paths(module)) {
            continue;
        }
        if (module->level == SPVW_LEVEL_GRAMMAR) {
            compare_accounts(module);
        }
        try_edges(module);
        for (size_t word = shape->tail_word;
             shape->tail == SPVW_TAIL_LIST && word < word_count && word < shape->tail_word + 4u;
             word++) {
            try_enumerants(module, word);
        }
    }
    for (uint32_t value = 0; enum_word != 0 && value < SPVW_SHAPE_ENUM_LIMIT; value++) {
        const size_t next = spvw_shapes.branches[shape->branch_row][value];

        if (next != 0 && (shape->legal >> value & 1) == 0 &&
            ((chosen >> enum_word & 1) == 0 || module->tried[enum_word] == value)) {
            module->tried[enum_word] = value;
            try_shape(module, shape_at(next), chosen | 1u << enum_word);
        }
    }
}

static void try_every_opcode(trial *module, size_t longest)
{
    for (uint32_t opcode = 0; opcode <= SPVW_SHAPE_OPCODES; opcode++) {
        const uint16_t *offsets = spvw_shapes.offsets[opcode % SPVW_SHAPE_OPCODES];

        for (size_t count = 1; count <= longest; count++) {
            const size_t column =
                count < SPVW_SHAPE_WORD_COUNTS ? count : SPVW_SHAPE_WORD_COUNTS - 1;

            module->tried[0] = FIRST_WORD(opcode, count);
            try_shape(module, shape_at(offsets[column]), 0);
            if (offsets[0] != offsets[column]) {
                try_shape(module, shape_at(offsets[0]), 0);
            }
        }
    }
}

Test(fast_tables, pass_no_opcode_word_count_or_enumerant_that_the_general_path_refuses)
{
    trial module = {0};

    begin(&module, SPVW_LEVEL_GRAMMAR, 6);
    declare_value(&module);
    try_every_opcode(&module, SPVW_SHAPE_WORD_COUNTS + 1);
    cr_expect_gt(module.passed, 50000);
    cr_expect_gt(module.refused, 50000);
}

Test(fast_tables, pass_no_extended_instruction_that_the_general_path_refuses)
{
    trial module = {0};

    for (uint32_t set = 0; set < SPVW_EXT_SET_COUNT; set++) {
        const char *name = spvw_ext_set_name((spvw_ext_set)set);
        uint32_t import[24] = {0, SET};

        if (name == NULL) {
            continue;
        }
        import[0] = FIRST_WORD(SPVW_OP_EXT_INST_IMPORT, 3 + strlen(name) / 4);
        memcpy(import + 2, name, strlen(name) + 1);
        begin(&module, SPVW_LEVEL_GRAMMAR, 6);
        append(&module, import[0] >> 16, import);
        declare_value(&module);
        for (uint32_t number = 0; number <= spvw_shapes.ext_ranges[set].count; number++) {
            for (size_t count = 5; count <= LONGEST; count++) {
                const uint32_t start[] = {FIRST_WORD(SPVW_OP_EXT_INST, count), TYPE, FRESH, SET,
                                          number};

                for (size_t word = 0; word < count; word++) {
                    module.tried[word] = word < 5 ? start[word] : VALUE;
                }
                if (compare_paths(&module)) {
                    compare_accounts(&module);
                    try_edges(&module);
                }
            }
        }
    }
    cr_expect_gt(module.passed, 10000);
    cr_expect_gt(module.refused, 10000);
}

static bool is_plain(uint32_t kind, uint32_t number)
{
    const spvw_item item = spvw_item_find(kind, number);

    return item.entry != 0 && spvw_operand_lists[item.list] == SPVW_LIST_END;
}

static bool has_plain_bits(uint32_t kind, uint32_t mask)
{
    while (mask != 0 && is_plain(kind, spvw_lowest_bit(mask))) {
        mask &= mask - 1;
    }
    return mask == 0;
}

/* Some kinds occur only deep in an extended instruction, or as another enumerant's parameter. */
Test(fast_tables, call_plain_only_the_known_enumerants_that_bring_no_parameter)
{
    size_t plain = 0;

    for (uint32_t kind = 0; kind < SPVW_KIND_COUNT; kind++) {
        const bool is_mask = spvw_spaces[kind].category == SPVW_CATEGORY_MASK;

        cr_expect(!is_mask || has_plain_bits(kind, spvw_shapes.plain_bits[kind]), "kind %u", kind);
        for (uint32_t value = 0; value < SPVW_SHAPE_ENUM_LIMIT; value++) {
            if ((spvw_shapes.plain_values[kind] >> value & 1) != 0) {
                cr_expect(is_mask ? has_plain_bits(kind, value) : is_plain(kind, value),
                          "kind %u, value %u", kind, value);
                plain++;
            }
        }
    }
    cr_expect_gt(plain, 300);
}

/* The structure level's tables say where an opcode may stand, and which enumerants need no gate. */
static void try_structure(uint32_t capability, uint32_t minor)
{
    enum { FUNCTION_TYPE = 4, FUNCTION, LABEL };
    trial module = {0};

    begin(&module, SPVW_LEVEL_STRUCTURE, minor);
    APPEND(&module, SPVW_OP_CAPABILITY, capability);
    APPEND(&module, SPVW_OP_CAPABILITY, SPVW_CAPABILITY_ADDRESSES);
    APPEND(&module, SPVW_OP_MEMORY_MODEL, SPVW_ADDRESSING_MODEL_LOGICAL,
           capability == SPVW_CAPABILITY_KERNEL ? SPVW_MEMORY_MODEL_OPEN_CL
                                                : SPVW_MEMORY_MODEL_GLSL450);
    try_every_opcode(&module, 6);
    cr_expect_gt(module.passed, 1000);

    declare_value(&module);
    module.passed = 0;
    try_every_opcode(&module, 9);
    cr_expect_gt(module.passed, 1000);

    APPEND(&module, SPVW_OP_TYPE_FUNCTION, FUNCTION_TYPE, TYPE);
    APPEND(&module, SPVW_OP_FUNCTION, TYPE, FUNCTION, 0, FUNCTION_TYPE);
    APPEND(&module, SPVW_OP_LABEL, LABEL);
    module.passed = 0;
    try_every_opcode(&module, 7);
    cr_expect_gt(module.passed, 1000);
}

Test(fast_tables, pass_no_structure_of_a_shader_that_the_general_path_refuses)
{
    try_structure(SPVW_CAPABILITY_SHADER, 0);
    try_structure(SPVW_CAPABILITY_SHADER, 6);
}

Test(fast_tables, pass_no_structure_of_a_kernel_that_the_general_path_refuses)
{
    try_structure(SPVW_CAPABILITY_KERNEL, 0);
    try_structure(SPVW_CAPABILITY_KERNEL, 6);
}
