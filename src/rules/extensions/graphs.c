/* ARM graphs: their types, constants, entry points, inputs and outputs. */
#include "rules/core/memory.h"
#include "rules/duplicates.h"
#include "rules/pattern.h"

/* The words of an OpTypeGraphARM, whose ports are its inputs and then its outputs. */
enum { INPUT_COUNT = 2, FIRST_PORT };

static bool is_tensor_type(const spvw_checker *checker, uint32_t type)
{
    return spvw_opcode_of(checker, type) == SPVW_OP_TYPE_TENSOR_ARM;
}

bool spvw_check_graph_type(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[INPUT_COUNT] >= inst->word_count - (uint32_t)FIRST_PORT) {
        return spvw_refuse(checker, inst, INPUT_COUNT, SPVW_RULE_GRAPH_HAS_OUTPUT);
    }
    for (uint32_t word = FIRST_PORT; word < inst->word_count; word++) {
        const uint32_t type = inst->words[word];

        if (!is_tensor_type(checker, type) &&
            !is_tensor_type(checker, spvw_array_element(checker, type))) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_GRAPH_PORT_TENSOR);
        }
    }
    return true;
}

bool spvw_check_graph_constant(spvw_checker *checker, const spvw_inst *inst)
{
    return is_tensor_type(checker, inst->type_id) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_GRAPH_CONSTANT_TENSOR);
}

bool spvw_check_graph(spvw_checker *checker, const spvw_inst *inst)
{
    checker->graph = inst->word_offset;
    return spvw_opcode_of(checker, inst->type_id) == SPVW_OP_TYPE_GRAPH_ARM ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_GRAPH_RESULT);
}

bool spvw_check_graph_entry_point(spvw_checker *checker, const spvw_inst *inst)
{
    enum { GRAPH = 1, NAME };
    const uint32_t *type =
        spvw_def(checker, spvw_word_of(checker, inst->words[GRAPH], SPVW_OP_GRAPH_ARM, 1));
    uint32_t first = NAME;

    if (spvw_def_opcode(type) != SPVW_OP_TYPE_GRAPH_ARM) {
        return spvw_refuse(checker, inst, GRAPH, SPVW_RULE_GRAPH_ENTRY_GRAPH);
    }
    while (inst->words[first++] >> 24 != 0) { /* the name's last word ends in a NUL */
    }
    const uint32_t ports = spvw_def_word_count(type) - FIRST_PORT;
    if (inst->word_count - first != ports) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_GRAPH_INTERFACE_COUNT, ports);
    }
    for (uint32_t port = 0; port < ports; port++) {
        const uint32_t pointer =
            spvw_word_of(checker, inst->words[first + port], SPVW_OP_VARIABLE, 1);

        if (spvw_storage_class(checker, pointer) != SPVW_STORAGE_CLASS_UNIFORM_CONSTANT ||
            spvw_pointee(checker, pointer) != type[FIRST_PORT + port]) {
            return spvw_refuse_expecting(checker, inst, first + port,
                                         SPVW_RULE_GRAPH_INTERFACE_VARIABLE,
                                         type[FIRST_PORT + port]);
        }
    }
    return true;
}

/* Where an OpGraphInputARM or OpGraphSetOutputARM has its port's index. An element's may follow. */
static uint32_t port_word(const uint32_t *words)
{
    return spvw_def_opcode(words) == SPVW_OP_GRAPH_INPUT_ARM ? 3 : 2;
}

/* Narrows `*type` from an array to the element that inst->words[word] selects. */
static bool select_port_element(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                uint32_t *type)
{
    const uint32_t length_id = spvw_word_of(checker, *type, SPVW_OP_TYPE_ARRAY, 3);
    uint64_t index = 0;
    uint64_t length = 0;

    *type = spvw_array_element(checker, *type);
    return (*type != 0 && (!spvw_constant_value(checker, inst->words[word], &index) ||
                           !spvw_constant_value(checker, length_id, &length) || index < length)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_GRAPH_ELEMENT_EXISTS);
}

bool spvw_check_graph_port(spvw_checker *checker, const spvw_inst *inst)
{
    const bool input = inst->opcode == SPVW_OP_GRAPH_INPUT_ARM;
    const uint32_t word = port_word(inst->words);
    const uint32_t *graph = spvw_def(checker, checker->model.words[checker->graph + 1]);
    uint64_t index = 0;

    if (!spvw_constant_value(checker, inst->words[word], &index)) {
        return true;
    }
    const uint32_t outputs = FIRST_PORT + spvw_def_word(graph, INPUT_COUNT);
    const uint32_t first = input ? FIRST_PORT : outputs;
    const uint32_t count = (input ? outputs : spvw_def_word_count(graph)) - first;
    if (index >= count) {
        return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_GRAPH_PORT_EXISTS, count);
    }
    uint32_t type = spvw_def_word(graph, first + (uint32_t)index);
    if (inst->word_count > word + 1 && !select_port_element(checker, inst, word + 1, &type)) {
        return false;
    }
    if (!input) {
        return spvw_expect_type(checker, inst, 1, type);
    }
    return inst->type_id == type ||
           spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_GRAPH_INPUT_TYPE, type);
}

/* What an OpGraphInputARM or OpGraphSetOutputARM names. An index that is not fixed equals only
 * itself, so its id stands for it. */
typedef struct port_key {
    uint32_t port; /* twice the index, and one more for an output; or so from its id, inverted */
    uint32_t sort; /* of the element */
    uint32_t element;
    uint32_t offset; /* of the instruction */
} port_key;

enum { WHOLE_PORT, FIXED_ELEMENT, OPEN_ELEMENT };

static port_key port_key_at(const spvw_checker *checker, uint32_t offset)
{
    const uint32_t *words = spvw_words_at(checker, offset);
    const uint32_t word = port_word(words);
    const uint32_t is_output = spvw_def_opcode(words) == SPVW_OP_GRAPH_SET_OUTPUT_ARM;
    const uint32_t element = spvw_def_word(words, word + 1);
    port_key key = {~(2 * words[word] + is_output), element != 0 ? OPEN_ELEMENT : WHOLE_PORT,
                    element, offset};
    uint64_t index = 0;

    if (spvw_constant_value(checker, words[word], &index)) {
        key.port = 2 * (uint32_t)index + is_output;
    }
    if (spvw_constant_value(checker, element, &index)) {
        key.sort = FIXED_ELEMENT;
        key.element = (uint32_t)index;
    }
    return key;
}

/* A whole port ties with each of its elements. A sort compares neighbours, so it finds that tie. */
static int compare_port_keys(const uint32_t *a_words, const uint32_t *b_words)
{
    const port_key *a = (const port_key *)a_words;
    const port_key *b = (const port_key *)b_words;

    if (a->port != b->port || a->sort == WHOLE_PORT || b->sort == WHOLE_PORT) {
        return spvw_compare_words(a->port, b->port);
    }
    return a->sort != b->sort ? spvw_compare_words(a->sort, b->sort)
                              : spvw_compare_words(a->element, b->element);
}

bool spvw_check_graph_end(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_ref top = checker->model.top;
    uint32_t count = 0;

    for (uint32_t at = checker->graph; at < inst->word_offset; at = spvw_next_inst(checker, at)) {
        const uint32_t opcode = spvw_opcode_at(checker, at);

        if (opcode == SPVW_OP_GRAPH_INPUT_ARM || opcode == SPVW_OP_GRAPH_SET_OUTPUT_ARM) {
            port_key *key = spvw_take(checker, SPVW_WORDS_OF(port_key));

            if (key == NULL) {
                return false;
            }
            *key = port_key_at(checker, at);
            count++;
        }
    }
    uint32_t *places = spvw_take(checker, 2 * (size_t)count);
    if (places == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        places[i] = i * SPVW_WORDS_OF(port_key);
    }
    const port_key *keys = spvw_at(checker, top);
    const uint32_t repeat =
        spvw_repeat_among(spvw_at(checker, top), places, count, compare_port_keys);

    checker->model.top = top;
    return repeat == 0 || spvw_refuse_at(checker, keys[repeat / SPVW_WORDS_OF(port_key)].offset, 0,
                                         SPVW_RULE_GRAPH_PORTS_UNIQUE);
}

/* Two graph constants are equal if their numbers are. No other instructions are. */
static int compare_graph_constants(const uint32_t *a, const uint32_t *b)
{
    if (a[0] != b[0]) {
        return spvw_compare_words(a[0], b[0]);
    }
    return spvw_def_opcode(a) == SPVW_OP_GRAPH_CONSTANT_ARM ? spvw_compare_words(a[3], b[3])
                                                            : (a > b) - (a < b);
}

bool spvw_check_graph_constants(spvw_checker *checker)
{
    const uint32_t *words = checker->model.words;
    uint32_t end = SPVW_HEADER_WORDS;
    uint32_t repeat = 0;

    while (end < checker->model.preamble_words &&
           spvw_def_opcode(words + end) != SPVW_OP_GRAPH_ARM) {
        end += spvw_def_word_count(words + end);
    }
    return spvw_find_repeat(checker, SPVW_HEADER_WORDS, end, compare_graph_constants, &repeat) &&
           (repeat == 0 || spvw_refuse_at(checker, repeat, 0, SPVW_RULE_GRAPH_CONSTANTS_UNIQUE));
}
