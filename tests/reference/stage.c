/* Builds instances of an instruction from the grammar, and has both validators judge them. */
#include "stage.h"

#include "differences.h"
#include "reference_fault.h"

enum { MAX_INSTS = 2048, MAX_WORDS = 24, FIRST_ID = 1000, CLIMB_STEPS = 400, NEIGHBOURS = 4 };

typedef struct instance {
    uint32_t words[MAX_WORDS];
    uint16_t kinds[MAX_WORDS]; /* 0 for a word that does not vary */
    uint32_t count;
} instance;

/* What to make instances of: an opcode, an extended instruction or a decoration. */
typedef struct subject {
    uint32_t opcode;
    uint32_t import_id;
    spvw_ext_set set;
    uint32_t number; /* of an extended instruction, or a decoration */
} subject;

struct stage {
    test_module module;
    spvw_inst insts[MAX_INSTS];
    uint32_t inst_count;
    uint32_t first_function; /* an index into `insts` */
    uint32_t place;          /* likewise */
    long rounds;
    uint64_t random;
};

static spvw_flow record(void *user, const spvw_inst *inst)
{
    stage *on = user;

    on->place = inst->word_offset == on->module.marked ? on->inst_count : on->place;
    if (inst->opcode == SPVW_OP_FUNCTION && on->first_function == 0) {
        on->first_function = on->inst_count;
    }
    on->insts[on->inst_count++] = *inst;
    return on->inst_count < MAX_INSTS ? SPVW_CONTINUE : SPVW_STOP;
}

stage *stage_open(test_module module)
{
    static char scratch[1 << 16];
    const char *rounds = getenv("INSTANCE_ROUNDS");
    stage *on = calloc(1, sizeof *on);
    const spvw_visitor visitor = {sizeof visitor, on, NULL, record};
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL);

    on->module = module;
    on->random = 1;
    on->rounds = rounds != NULL ? strtol(rounds, NULL, 10) : 1;
    const char *fault = reference_fault(module);
    cr_assert(fault[0] == '\0' && error.status == SPVW_OK, "%s; %s", fault, message_of(&error));
    cr_assert_eq(
        spvw_read(module.words, module.byte_size, NULL, &visitor, scratch, sizeof scratch, NULL),
        SPVW_OK);
    return on;
}

void stage_close(stage *on)
{
    free(on->module.words);
    free(on);
}

static uint32_t roll(stage *on, uint32_t limit)
{
    return random_below(&on->random, limit);
}

static bool is_type(const spvw_inst *inst)
{
    return inst->result_id != 0 && strncmp(spvw_opcode_name(inst->opcode), "OpType", 6) == 0;
}

static const spvw_inst *pick_earlier(stage *on)
{
    return &on->insts[roll(on, on->place)];
}

/* Among debug instructions that is mostly void. */
static uint32_t pick_type(stage *on, bool describes)
{
    const bool any = !describes || roll(on, 4) == 0;
    const spvw_inst *inst = pick_earlier(on);

    while (any ? !is_type(inst) : inst->opcode != SPVW_OP_TYPE_VOID) {
        inst = pick_earlier(on);
    }
    return inst->result_id;
}

/* Of the type `wanted` if one is soon found. */
static uint32_t pick_value(stage *on, uint32_t wanted)
{
    for (uint32_t tries = 0;; tries++) {
        const spvw_inst *inst = pick_earlier(on);

        if (inst->type_id != 0 && inst->opcode != SPVW_OP_FUNCTION &&
            (wanted == 0 || inst->type_id == wanted || tries > MAX_INSTS)) {
            return inst->result_id;
        }
    }
}

/* Annotations and debug instructions may name any definition, and the others take values. */
static uint32_t pick_id(stage *on, const instance *in, uint32_t word)
{
    const bool annotates = in->kinds[1] != SPVW_KIND_ID_RESULT_TYPE;
    const bool describes = on->insts[on->place].opcode == SPVW_OP_EXT_INST;
    const uint32_t style = roll(on, 4);
    uint32_t id = 0;

    if (in->kinds[word] == SPVW_KIND_ID_RESULT_TYPE) {
        return pick_type(on, describes);
    }
    if (style == 0 && in->kinds[word - 1] == SPVW_KIND_ID_REF) {
        return in->words[word - 1];
    }
    if (!annotates && !describes) {
        return pick_value(on, style == 1 ? in->words[1] : 0);
    }
    while (id == 0) {
        id = on->insts[roll(on, annotates ? on->inst_count : on->place)].result_id;
    }
    return id;
}

static uint32_t pick_word(stage *on, const instance *in, uint32_t word)
{
    const uint32_t kind = in->kinds[word];
    uint32_t value = roll(on, 4) != 0 ? roll(on, 5) : roll(on, 27);

    switch (spvw_kind_category(kind)) {
    case SPVW_CATEGORY_ID:
        return pick_id(on, in, word);
    case SPVW_CATEGORY_ENUM:
        while (value != 0 && spvw_enumerant_name(kind, value) == NULL) {
            value--;
        }
        return value;
    default:
        return value; /* which as a string is one character */
    }
}

static void add_word(instance *in, uint32_t kind, uint32_t value)
{
    in->kinds[in->count] = (uint16_t)kind;
    in->words[in->count++] = value;
}

static void add_random_word(stage *on, instance *in, uint32_t kind)
{
    add_word(in, kind, 0);
    in->words[in->count - 1] = pick_word(on, in, in->count - 1);
}

static void add_operand(stage *on, instance *in, uint32_t kind)
{
    if (spvw_kind_category(kind) == SPVW_CATEGORY_PAIR) {
        add_random_word(on, in, SPVW_KIND_ID_REF);
        kind = kind == SPVW_KIND_PAIR_ID_REF_ID_REF ? SPVW_KIND_ID_REF : SPVW_KIND_LITERAL_INTEGER;
    }
    add_random_word(on, in, kind);
}

/* Returns false once an optional operand has been left out. */
static bool add_declared(stage *on, instance *in, const spvw_operand_spec *spec)
{
    const uint32_t copies = spec->quantifier == SPVW_QUANTIFIER_ONE        ? 1
                            : spec->quantifier == SPVW_QUANTIFIER_OPTIONAL ? roll(on, 3) != 0
                                                                           : roll(on, 5);

    for (uint32_t i = 0; i < copies; i++) {
        add_operand(on, in, spec->kind);
    }
    return copies != 0;
}

static instance make_instance(stage *on, const subject *of)
{
    instance in = {.count = 1};
    spvw_operand_spec spec;
    bool more = true;

    for (size_t i = 0; more && spvw_opcode_operand(of->opcode, i, &spec) == SPVW_OK; i++) {
        if (spec.kind == SPVW_KIND_ID_RESULT) {
            add_word(&in, 0, on->module.words[3]);
        } else if (spec.kind == SPVW_KIND_DECORATION) {
            add_word(&in, 0, of->number);
            for (size_t j = 0; spvw_enumerant_operand(spec.kind, of->number, j, &spec) == SPVW_OK;
                 j++) {
                add_declared(on, &in, &spec);
                spec.kind = SPVW_KIND_DECORATION;
            }
        } else if (of->import_id != 0 && i == 2) {
            add_word(&in, 0, of->import_id);
            add_word(&in, 0, of->number);
            for (size_t j = 0;
                 more && spvw_ext_inst_operand(of->set, of->number, j, &spec) == SPVW_OK; j++) {
                more = add_declared(on, &in, &spec);
            }
            more = false;
        } else {
            more = add_declared(on, &in, &spec);
        }
    }
    in.words[0] = in.count << 16 | of->opcode;
    return in;
}

static void note_uses(bool *used, const uint32_t *words)
{
    for (uint32_t word = 1; word < words[0] >> 16; word++) {
        if (words[word] - FIRST_ID < MAX_INSTS) {
            used[words[word] - FIRST_ID] = true;
        }
    }
}

static bool is_optional(const stage *on, uint32_t index)
{
    return index < on->first_function && index != on->place && on->insts[index].result_id != 0 &&
           on->insts[index].opcode != SPVW_OP_DECORATION_GROUP;
}

/* The stage with the instance in it, marked. The words last until the next call. */
static test_module put_on_stage(const stage *on, const instance *in)
{
    static uint32_t words[MAX_INSTS * 8];
    test_module module = {words, 0, 0};
    bool used[MAX_INSTS] = {false};
    uint32_t count = SPVW_HEADER_WORDS;

    note_uses(used, in->words);
    for (uint32_t i = 0; i < on->inst_count; i++) {
        if (!is_optional(on, i)) {
            note_uses(used, on->insts[i].words);
        }
    }
    for (uint32_t i = on->first_function; i-- > 0;) {
        if (is_optional(on, i) && used[on->insts[i].result_id - FIRST_ID]) {
            note_uses(used, on->insts[i].words);
        }
    }
    memcpy(words, on->module.words, count * 4);
    words[3]++;
    for (uint32_t i = 0; i < on->inst_count; i++) {
        if (i == on->place) {
            module.marked = count;
            memcpy(words + count, in->words, in->count * 4);
            count += in->count;
        }
        if (!is_optional(on, i) || used[on->insts[i].result_id - FIRST_ID]) {
            memcpy(words + count, on->insts[i].words, on->insts[i].word_count * 4);
            count += on->insts[i].word_count;
        }
    }
    module.byte_size = count * 4;
    return module;
}

static spvw_error judge(test_module module)
{
    static char scratch[1 << 18];
    spvw_error error = {0};

    (void)!spvw_check(module.words, module.byte_size, SPVW_LEVEL_FULL, scratch, sizeof scratch,
                      &error);
    return error;
}

static void change_operand(stage *on, const subject *of, instance *in, uint32_t word)
{
    if (word == 0 || word >= in->count || in->kinds[word] == 0) {
        *in = make_instance(on, of);
    } else {
        in->words[word] = pick_word(on, in, word);
    }
}

/* A longer search finds more such instructions. */
static bool may_crash_reference(const stage *on, const subject *of)
{
    return on->rounds > 1 || of->set == SPVW_EXT_SET_SHADER_DEBUG ||
           of->set == SPVW_EXT_SET_OPENCL_DEBUG ||
           (of->set == SPVW_EXT_SET_OPENCL &&
            (of->number == SPVW_OPENCL_U_UPSAMPLE || of->number == SPVW_OPENCL_S_UPSAMPLE));
}

static bool fails_below_full_level(const spvw_error *error)
{
    return error->status != SPVW_OK && error->code < SPVW_CODE_RESULT_TYPE;
}

/* Leaves a module on which the two disagree in the working folder. */
static void compare(stage *on, const subject *of, const instance *in)
{
    const test_module module = put_on_stage(on, in);
    const spvw_error error = judge(module);

    if (fails_below_full_level(&error)) {
        return;
    }
    const char *fault =
        may_crash_reference(on, of) ? isolated_reference_fault(module) : reference_fault(module);
    if (fault == NULL || (error.status == SPVW_OK) == (fault[0] == '\0')) {
        return;
    }
    if (is_listed_difference(module, &error)) {
        return;
    }
    char name[64];
    snprintf(name, sizeof name, "instance-%u-%u-%08x.spv", of->opcode, of->number,
             (uint32_t)on->random);
    FILE *file = fopen(name, "wb");
    fwrite(module.words, 1, module.byte_size, file);
    fclose(file);
    cr_expect_fail("%s: [%s] %s", name, rule_of(&error),
                   fault[0] != '\0' ? fault : message_of(&error));
}

static bool climb(stage *on, const subject *of, instance *in)
{
    bool available = false; /* on this stage */

    for (uint32_t step = 0; step < (available ? CLIMB_STEPS : 8); step++) {
        const test_module module = put_on_stage(on, in);
        const spvw_error error = judge(module);
        const bool own_fault = error.word_offset == module.marked && roll(on, 12) != 0;

        if (error.status == SPVW_OK) {
            return true;
        }
        available |= !fails_below_full_level(&error);
        change_operand(on, of, in, own_fault ? error.operand_word : roll(on, in->count));
    }
    return false;
}

static bool compare_subject(stage *on, subject of)
{
    bool passed = false;

    for (long round = 0; round < on->rounds; round++) {
        instance in = make_instance(on, &of);

        passed |= climb(on, &of, &in);
        compare(on, &of, &in);
        for (uint32_t i = 0; i < NEIGHBOURS * in.count / 2; i++) {
            instance neighbour = in;

            change_operand(on, &of, &neighbour, roll(on, in.count));
            compare(on, &of, &neighbour);
        }
    }
    return passed;
}

bool compare_opcode(stage *on, uint32_t opcode)
{
    return compare_subject(on, (subject){.opcode = opcode});
}

bool compare_ext_inst(stage *on, uint32_t import_id, spvw_ext_set set, uint32_t number)
{
    return compare_subject(on, (subject){SPVW_OP_EXT_INST, import_id, set, number});
}

bool compare_decoration(stage *on, uint32_t opcode, uint32_t decoration)
{
    return compare_subject(on, (subject){.opcode = opcode, .number = decoration});
}
