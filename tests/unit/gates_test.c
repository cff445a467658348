/* Each gated opcode and enumerant, with and without each thing that the JSON says it requires. */
#include <stdio.h>

#include "instances.h"
#include "structure/features.h"
#include "support.h"

enum { NO_VERSION = 99, IMPORT_ID = 1, LABEL_ID = INSTANCE_BOUND, MOST_DECLARED = 8 };

typedef struct requirement {
    const char *instance;
    uint32_t kind; /* 0 for an opcode */
    uint32_t value;
    uint32_t first_minor, last_minor;
    const char *capabilities, *extensions; /* with spaces between them */
} requirement;

#include "generated/requirements.inc"

typedef char name[64];

/* A module that holds one instance, and declares what it has been told to so far. */
typedef struct trial {
    const requirement *needs;
    uint32_t inst[64];
    size_t slot; /* the words of the frame that stand before it */
    uint32_t minor;
    uint32_t capabilities[MOST_DECLARED];
    name extensions[MOST_DECLARED];
    size_t capability_count, extension_count;
} trial;

/* Between its instructions there is a place for every opcode. */
static test_module frame;
static const char frame_text[] =
    "%1 = OpExtInstImport \"GLSL.std.450\" OpMemoryModel Logical GLSL450 "
    "%40 = OpTypeInt 32 0 %41 = OpConstant %40 7 %2 = OpTypeStruct %3 = OpConstantComposite %2 "
    "%4 = OpSpecConstantComposite %2 %5 = OpFunction %40 None %2 %43 = OpLabel "
    "%6 = OpCompositeConstruct %2 OpReturn OpFunctionEnd "
    "%7 = OpGraphARM %2 OpGraphSetOutputARM %41 %41 OpGraphEndARM";

static size_t split(const char *text, name *names)
{
    size_t count = 0;

    for (int used; sscanf(text, "%63s%n", names[count], &used) == 1; text += used) {
        count++;
    }
    return count;
}

static uint32_t capability_named(const char *text)
{
    uint32_t value;

    cr_assert(spvw_enumerant_from_name(SPVW_KIND_CAPABILITY, text, &value), "%s", text);
    return value;
}

static uint32_t *put_words(uint32_t *at, const uint32_t *words, size_t count)
{
    return (uint32_t *)memcpy(at, words, count * 4) + count;
}

static uint32_t *put_declarations(uint32_t *at, const trial *t)
{
    for (size_t i = 0; i < t->capability_count; i++) {
        *at++ = 2 << 16 | SPVW_OP_CAPABILITY;
        *at++ = t->capabilities[i];
    }
    for (size_t i = 0; i < t->extension_count; i++) {
        const uint32_t length = (uint32_t)strlen(t->extensions[i]);

        *at++ = (2 + length / 4) << 16 | SPVW_OP_EXTENSION;
        for (uint32_t byte = 0; byte < length; byte++) {
            at[byte / 4] |= (uint32_t)t->extensions[i][byte] << byte % 4 * 8;
        }
        at += 1 + length / 4;
    }
    return at;
}

/* A capability is judged only once the extensions are over. */
static spvw_flow stop_once_judged(void *offset, const spvw_inst *inst)
{
    return inst->word_offset >= *(uint32_t *)offset && inst->opcode != SPVW_OP_CAPABILITY &&
                   inst->opcode != SPVW_OP_EXTENSION
               ? SPVW_STOP
               : SPVW_CONTINUE;
}

/* SPVW_STOPPED means that the instance was let through. */
static spvw_error run(const trial *t, uint32_t *offset)
{
    const bool is_capability = t->needs->kind == SPVW_KIND_CAPABILITY ||
                               t->needs->value == SPVW_OP_CONDITIONAL_CAPABILITY_INTEL;
    uint32_t words[400] = {SPVW_MAGIC, SPVW_MAKE_VERSION(1, t->minor), 0, LABEL_ID + 1};
    const uint32_t *rest = frame.words + SPVW_HEADER_WORDS;
    const spvw_visitor visitor = {sizeof visitor, offset, NULL, stop_once_judged};
    trial capabilities = *t, extensions = *t;
    char scratch[2048];
    spvw_error error;

    capabilities.extension_count = is_capability ? 0 : t->extension_count;
    extensions.extension_count -= capabilities.extension_count;
    extensions.capability_count = 0;
    uint32_t *at =
        put_words(put_declarations(words + SPVW_HEADER_WORDS, &capabilities), rest, t->slot);
    *offset = (uint32_t)(at - words);
    at = put_declarations(put_words(at, t->inst, t->inst[0] >> 16), &extensions);
    at = put_words(at, rest + t->slot, frame.byte_size / 4 - SPVW_HEADER_WORDS - t->slot);
    error.status = spvw_structure_read(words, (size_t)(at - words) * 4, NULL, &visitor, scratch,
                                       sizeof scratch, &error);
    return error;
}

static bool implies_any(uint32_t capability, const char *list)
{
    spvw_features features = {0};
    name names[16];
    bool found = false;

    spvw_features_add_capability(&features, capability);
    for (size_t i = split(list, names); i-- > 0;) {
        found |= spvw_features_has_capability(&features, capability_named(names[i]));
    }
    return found;
}

static bool lists_name(const char *list, const char *wanted)
{
    name names[16];
    bool found = false;

    for (size_t i = split(list, names); i-- > 0;) {
        found |= strcmp(names[i], wanted) == 0;
    }
    return found;
}

/* Declares the first thing that the error asks for and that is not withheld, if there is one. */
static bool declare_for(trial *t, const spvw_error *error, const char *withheld)
{
    const spvw_gate gate = spvw_gate_at(error->internal.gate);
    const bool of_capability = error->code == SPVW_CODE_MISSING_CAPABILITY;
    const bool withholds_capabilities = withheld == t->needs->capabilities;

    for (size_t i = 0; of_capability && i < gate.capability_count; i++) {
        if (!withholds_capabilities || !implies_any(gate.capabilities[i], withheld)) {
            t->capabilities[t->capability_count++] = gate.capabilities[i];
            return true;
        }
    }
    for (size_t i = 0; error->code == SPVW_CODE_MISSING_EXTENSION && i < gate.extension_count;
         i++) {
        char *added = t->extensions[t->extension_count];

        snprintf(added, sizeof(name), "SPV_%s", spvw_extension_suffix(gate.extensions[i]));
        if (!lists_name(withheld, added)) {
            t->extension_count++;
            return true;
        }
    }
    return false;
}

typedef struct outcome {
    spvw_code code;
    bool blames_item; /* and not something else in the module */
} outcome;

/* Gives the module all else that it asks for. `withheld` is one of the requirement's lists, or "".
 */
static outcome settle(trial t, const char *withheld)
{
    uint32_t offset;
    spvw_error error;

    do {
        error = run(&t, &offset);
    } while (error.status != SPVW_STOPPED && t.capability_count < MOST_DECLARED &&
             t.extension_count < MOST_DECLARED && declare_for(&t, &error, withheld));
    if (error.status == SPVW_STOPPED) {
        return (outcome){SPVW_CODE_NONE, false};
    }
    const bool is_item = t.needs->kind == 0
                             ? error.operand_word == 0
                             : error.kind == t.needs->kind && error.value == t.needs->value;
    return (outcome){error.code, is_item && error.word_offset == offset};
}

static bool find_slot(trial *t)
{
    const uint32_t *rest = frame.words + SPVW_HEADER_WORDS;

    for (t->slot = 0; t->slot < frame.byte_size / 4 - SPVW_HEADER_WORDS;
         t->slot += rest[t->slot] >> 16) {
        if (settle(*t, "").code == SPVW_CODE_NONE) {
            return true;
        }
    }
    return settle(*t, "").code == SPVW_CODE_NONE;
}

static trial make_trial(const requirement *needs, const instance *chosen)
{
    trial t = {.needs = needs, .minor = needs->last_minor != NO_VERSION ? needs->last_minor : 6};
    const test_module module = instance_module(chosen);
    const uint32_t opcode = module.words[module.marked] & 0xFFFF;

    memcpy(t.inst, module.words + module.marked, module.byte_size - 4 * module.marked);
    free(module.words);
    if (opcode == SPVW_OP_LOOP_MERGE || opcode == SPVW_OP_SELECTION_MERGE) {
        t.inst[1] = LABEL_ID;
        t.inst[2] = opcode == SPVW_OP_LOOP_MERGE ? LABEL_ID : t.inst[2];
    } else if (strncmp(chosen->name, "OpAlias", strlen("OpAlias")) == 0) {
        t.inst[2] = t.inst[3] = IMPORT_ID; /* the one id defined before the annotations */
    } else if (opcode == SPVW_OP_SAMPLER_IMAGE_ADDRESSING_MODE_NV) {
        t.inst[1] = 64;
    } else if (opcode == SPVW_OP_SOURCE) {
        t.inst[0] = (uint32_t)chosen->required_words << 16 | opcode;
    }
    return t;
}

static size_t blamed_count;

static void expect_closed(const trial *t, const char *withheld, spvw_code code, spvw_code other)
{
    const outcome found = settle(*t, withheld);

    if (found.code != code && found.code != other) {
        cr_expect_fail("%s in 1.%u without \"%s\": code %u", t->needs->instance, t->minor, withheld,
                       found.code);
    }
    blamed_count += found.blames_item;
}

/* Something else may need a later version than the item does, but nothing may be left missing. */
static void expect_open(const trial *t, const char *withheld, const char *given)
{
    const outcome found = settle(*t, withheld);

    if (found.blames_item || (found.code != SPVW_CODE_NONE && t->minor == 6 && *withheld == '\0')) {
        cr_expect_fail("%s in 1.%u with %s: code %u", t->needs->instance, t->minor, given,
                       found.code);
    }
}

static void try_capabilities(const trial *base)
{
    const char *list = base->needs->capabilities;
    name names[16];

    expect_closed(base, list, SPVW_CODE_MISSING_CAPABILITY, SPVW_CODE_MISSING_CAPABILITY);
    for (size_t i = split(list, names); i-- > 0;) {
        trial t = *base;

        t.capabilities[t.capability_count++] = capability_named(names[i]);
        expect_open(&t, list, names[i]);
        expect_open(&t, "", names[i]);
    }
}

static void try_version_and_extensions(const trial *base)
{
    const requirement *needs = base->needs;
    name names[16];
    trial t = *base;

    if (needs->first_minor != NO_VERSION) {
        t.minor = needs->first_minor;
        expect_open(&t, needs->extensions, "its version");
        t.minor--;
    }
    expect_closed(&t, needs->extensions, SPVW_CODE_MISSING_EXTENSION, SPVW_CODE_VERSION_TOO_OLD);
    t.extension_count = 1;
    for (size_t i = split(needs->extensions, names); i-- > 0;) {
        memcpy(t.extensions[0], names[i], sizeof(name));
        expect_open(&t, needs->extensions, names[i]);
    }
}

static void try_requirement(const requirement *needs, const instance *chosen)
{
    /* A capability lists what it implies. docs/levels.md gives the other exceptions. */
    const bool lists_capabilities =
        *needs->capabilities != '\0' && needs->kind != SPVW_KIND_CAPABILITY &&
        !(needs->kind == SPVW_KIND_BUILT_IN && needs->value <= SPVW_BUILT_IN_CULL_DISTANCE &&
          needs->value != SPVW_BUILT_IN_POSITION);
    const bool rests_on_capability =
        needs->kind == 0 && lists_capabilities && needs->value != SPVW_OP_TERMINATE_INVOCATION;
    trial t = make_trial(needs, chosen);

    if (!find_slot(&t)) {
        cr_expect_fail("%s is never let through", needs->instance);
        return;
    }
    if (lists_capabilities) {
        try_capabilities(&t);
    }
    if (!rests_on_capability && needs->first_minor != 0 &&
        (needs->first_minor != NO_VERSION || *needs->extensions != '\0')) {
        try_version_and_extensions(&t);
    }
    if (needs->last_minor != NO_VERSION) {
        t.minor++;
        expect_closed(&t, "", SPVW_CODE_REMOVED_IN_VERSION, SPVW_CODE_REMOVED_IN_VERSION);
    }
}

/* A mask of no bits needs nothing, and structure_test.c has the opcodes with further rules. */
static bool is_tested_here(const requirement *needs)
{
    return !(spvw_kind_category(needs->kind) == SPVW_CATEGORY_MASK && needs->value == 0) &&
           strstr(needs->instance, "OpImageSparseSampleProj") == NULL &&
           strcmp(needs->instance, "OpExtInstWithForwardRefsKHR") != 0;
}

Test(gates, each_is_closed_without_its_requirement_and_open_with_it)
{
    const instance *chosen = instances;

    frame = assemble(frame_text);
    for (size_t i = 0; i < sizeof requirements / sizeof requirements[0]; i++) {
        while (strcmp(chosen->name, requirements[i].instance) != 0) {
            chosen++;
        }
        if (is_tested_here(&requirements[i])) {
            try_requirement(&requirements[i], chosen);
        }
    }
    free(frame.words);
    cr_expect_geq(blamed_count, 1300, "most refusals must be for the item itself");
}
