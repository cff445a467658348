/* A small assembler for tests. It follows the public grammar look-ups, not the reader. */
#include "assemble.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_IDS = 1 << 16, MAX_PENDING = 64 };

typedef struct id_facts {
    const char *name;
    uint32_t width; /* of a numeric type, or of a value of one */
    bool is_float;
    uint32_t set;
} id_facts;

typedef struct assembler {
    char **tokens;
    size_t token_count, at;
    uint32_t *words;
    size_t word_count, start; /* `start` is the current instruction's */
    id_facts ids[MAX_IDS];
    uint32_t first_named, bound;
    spvw_operand_spec pending[MAX_PENDING]; /* a stack: the next operand is last */
    size_t pending_count;
} assembler;

static void require(bool condition, const char *problem, const char *token)
{
    if (!condition) {
        fprintf(stderr, "assemble: %s: %s\n", problem, token);
        abort();
    }
}

/* Splits in place. A string keeps its opening quote, and loses its escapes and closing quote. */
static void tokenize(assembler *as, char *text)
{
    while (*(text += strspn(text, " \t\r\n")) != '\0') {
        char *end = text + strcspn(text, *text == ';' ? "\n" : " \t\r\n");
        char *next = end + (*end != '\0');

        if (*text == '"') {
            for (end = next = text + 1; *next != '"'; next++) {
                next += *next == '\\';
                require(*next != '\0', "unterminated string", text);
                *end++ = *next;
            }
            next++;
        }
        *end = '\0';
        if (*text != ';') {
            as->tokens[as->token_count++] = text;
        }
        if (text[0] == '%' && isdigit(text[1]) &&
            text[1 + strspn(text + 1, "0123456789")] == '\0' &&
            strtoul(text + 1, NULL, 10) >= as->bound) {
            as->first_named = as->bound = (uint32_t)strtoul(text + 1, NULL, 10) + 1;
        }
        text = next;
    }
}

static id_facts *facts(assembler *as, uint32_t id)
{
    return &as->ids[id % MAX_IDS];
}

static uint32_t id_of(assembler *as, const char *token)
{
    char *end;
    uint32_t id = (uint32_t)strtoul(token + 1, &end, 10);

    require(*token == '%', "expected an id", token);
    if (*end == '\0') {
        return id;
    }
    for (id = as->first_named; id < as->bound; id++) {
        if (strcmp(facts(as, id)->name, token) == 0) {
            return id;
        }
    }
    facts(as, id)->name = token;
    return as->bound++;
}

static void put(assembler *as, uint32_t word)
{
    as->words[as->word_count++] = word;
}

static void put_string(assembler *as, const char *text)
{
    const size_t length = strlen(text);

    for (size_t i = 0; i < length; i++) {
        as->words[as->word_count + i / 4] |= (uint32_t)(unsigned char)text[i] << i % 4 * 8;
    }
    as->word_count += length / 4 + 1;
}

/* A float narrower than 32 bits is given as its bits, or as a normal 16-bit number. */
static void put_number(assembler *as, const char *token, uint32_t width, bool is_float)
{
    const bool is_bits = strncmp(token, "0x", 2) == 0 && strchr(token, 'p') == NULL;
    const double real = strtod(token, NULL);
    const float single = (float)real;
    uint64_t bits = strtoull(token, NULL, is_bits ? 16 : 10);
    uint32_t single_bits;

    memcpy(&single_bits, &single, sizeof single);
    if (is_float && !is_bits && width == 64) {
        memcpy(&bits, &real, sizeof real);
    } else if (is_float && !is_bits && width == 16 && real != 0) {
        bits = (single_bits >> 16 & 0x8000) | (((single_bits & 0x7FFFFFFF) >> 13) - (112 << 10));
    } else if (is_float && !is_bits) {
        bits = single_bits;
    }
    for (uint32_t done = 0; done == 0 || done < width; done += 32) {
        put(as, done < 64 ? (uint32_t)(bits >> done) : *token == '-' ? UINT32_MAX : 0);
    }
}

/* Puts an item's operands, from `first` on, before those that are pending. */
static void expect(assembler *as, uint32_t kind, uint32_t set, uint32_t value, size_t first)
{
    for (size_t i = MAX_PENDING / 2; i-- > first;) {
        spvw_operand_spec *spec = &as->pending[as->pending_count];
        const spvw_status status = kind != 0  ? spvw_enumerant_operand(kind, value, i, spec)
                                   : set != 0 ? spvw_ext_inst_operand(set, value, i, spec)
                                              : spvw_opcode_operand(value, i, spec);
        as->pending_count += status == SPVW_OK;
    }
}

static void put_enumerants(assembler *as, uint32_t kind, char *token)
{
    uint32_t all = 0;

    for (char *name = strtok(token, "|"); name != NULL; name = strtok(NULL, "|")) {
        uint32_t value;

        if (!spvw_enumerant_from_name(kind, name, &value)) {
            require(isdigit(*name), "unknown enumerant", name);
            value = (uint32_t)strtoul(name, NULL, 0);
        }
        all |= value;
    }
    put(as, all);
    if (spvw_kind_category(kind) == SPVW_CATEGORY_ENUM) {
        expect(as, kind, 0, all, 0);
        return;
    }
    for (uint32_t bit = 1u << 31; bit != 0; bit >>= 1) {
        expect(as, kind, 0, all & bit, 0);
    }
}

static void put_operand(assembler *as, uint32_t kind, char *token)
{
    const uint32_t *inst = &as->words[as->start];
    uint32_t value = (uint32_t)strtoul(token, NULL, 0);
    char name[96];

    if (*token == '!') {
        put(as, (uint32_t)strtoul(token + 1, NULL, 0));
    } else if (*token == '%') {
        put(as, id_of(as, token));
    } else if (*token == '"') {
        put_string(as, token + 1);
    } else if (kind == SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER ||
               kind == SPVW_KIND_PAIR_LITERAL_INTEGER_ID_REF) {
        put_number(as, token, facts(as, inst[1])->width, facts(as, inst[1])->is_float);
    } else if (kind == SPVW_KIND_LITERAL_EXT_INST_INTEGER) {
        const uint32_t set = facts(as, inst[3])->set;

        require(isdigit(*token) || spvw_ext_inst_from_name(set, token, &value), "unknown", token);
        put(as, value);
        as->pending_count = 0;
        expect(as, 0, set != 0 ? set : SPVW_EXT_SET_UNKNOWN, value, 0);
    } else if (kind == SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER) {
        snprintf(name, sizeof name, "Op%s", token);
        require(spvw_opcode_from_name(name, &value), "unknown opcode", token);
        put(as, value);
        expect(as, 0, 0, value, 2);
    } else if (spvw_kind_category(kind) >= SPVW_CATEGORY_ENUM) {
        put_enumerants(as, kind, token);
    } else {
        require(isdigit(*token) || *token == '-', "expected an id or a number", token);
        put_number(as, token, 32, kind == SPVW_KIND_LITERAL_FLOAT);
    }
}

static bool at_boundary(const assembler *as)
{
    const char *token = as->at < as->token_count ? as->tokens[as->at] : ".";
    uint32_t opcode;

    return *token == '.' || strcmp(token, ">>") == 0 || spvw_opcode_from_name(token, &opcode) ||
           (as->at + 1 < as->token_count && strcmp(as->tokens[as->at + 1], "=") == 0);
}

static void put_instruction(assembler *as)
{
    const char *last = "";
    uint32_t opcode, result = 0, type = 0;

    if (*as->tokens[as->at] == '%') {
        result = id_of(as, as->tokens[as->at]);
        as->at += 2;
    }
    require(as->at < as->token_count, "expected an opcode", "at the end");
    require(spvw_opcode_from_name(as->tokens[as->at], &opcode), "unknown opcode",
            as->tokens[as->at]);
    as->at++;
    as->start = as->word_count++;
    as->pending_count = 0;
    expect(as, 0, 0, opcode, 0);
    for (;;) {
        const spvw_operand_spec spec =
            as->pending_count != 0 ? as->pending[as->pending_count - 1] : (spvw_operand_spec){0};

        as->pending_count -= as->pending_count != 0 && spec.quantifier != SPVW_QUANTIFIER_REPEATED;
        if (spec.kind == SPVW_KIND_ID_RESULT) {
            put(as, result);
        } else if (at_boundary(as)) {
            break;
        } else {
            last = as->tokens[as->at];
            put_operand(as, spec.kind, as->tokens[as->at++]);
            type = spec.kind == SPVW_KIND_ID_RESULT_TYPE ? as->words[as->start + 1] : type;
        }
    }
    as->words[as->start] = (uint32_t)(as->word_count - as->start) << 16 | opcode;

    const bool is_number = opcode == SPVW_OP_TYPE_INT || opcode == SPVW_OP_TYPE_FLOAT;
    if (result != 0) {
        facts(as, result)->width =
            is_number ? as->words[as->start + 2] % 4096 : facts(as, type)->width;
        facts(as, result)->is_float = opcode == SPVW_OP_TYPE_FLOAT;
        facts(as, result)->set = *last == '"' ? spvw_ext_set_from_name(last + 1) : 0;
    }
}

test_module assemble(const char *text)
{
    const size_t size = strlen(text) + 1;
    assembler *as = calloc(1, sizeof *as);
    char *copy = memcpy(malloc(size), text, size);
    test_module module = {0};
    uint32_t version = SPVW_MAKE_VERSION(1, 6), bound = 0, schema = 0;

    as->tokens = calloc(size, sizeof *as->tokens);
    as->words = calloc(size * 8 + SPVW_HEADER_WORDS + 128, sizeof *as->words);
    as->word_count = SPVW_HEADER_WORDS;
    as->first_named = as->bound = 1;
    tokenize(as, copy);
    while (as->at < as->token_count) {
        const char *token = as->tokens[as->at];

        if (strcmp(token, ">>") == 0) {
            module.marked = (uint32_t)as->word_count;
            as->at++;
        } else if (*token == '.') {
            char *end;

            require(as->at + 1 < as->token_count, "expected a value", token);
            const uint32_t value = (uint32_t)strtoul(as->tokens[as->at + 1], &end, 10);
            if (strcmp(token, ".version") == 0) {
                version = SPVW_MAKE_VERSION(value, strtoul(end + 1, NULL, 10));
            } else if (strcmp(token, ".schema") == 0) {
                schema = value;
            } else {
                bound = value;
            }
            as->at += 2;
        } else {
            put_instruction(as);
        }
    }
    const uint32_t header[] = {SPVW_MAGIC, version, 0, bound != 0 ? bound : as->bound, schema};
    memcpy(as->words, header, sizeof header);
    module.byte_size = as->word_count * 4;
    module.words = memcpy(malloc(module.byte_size), as->words, module.byte_size);
    free(as->words);
    free(as->tokens);
    free(as);
    free(copy);
    return module;
}

test_module assemblef(const char *format, ...)
{
    va_list arguments;
    char *text;

    va_start(arguments, format);
    require(vasprintf(&text, format, arguments) >= 0, "out of memory", format);
    va_end(arguments);

    const test_module module = assemble(text);
    free(text);
    return module;
}
