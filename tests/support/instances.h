/* An instance of every opcode, extended instruction, and enumerant that some instruction takes as
 * a literal. Each has all of its optional operands and two of each repeated one, and is valid at
 * the grammar level. */
#ifndef TESTS_INSTANCES_H
#define TESTS_INSTANCES_H

#include "assemble.h"

typedef struct instance {
    const char *name; /* "OpLoad", "GLSL.std.450 Sin" or "OpDecorate Decoration Flat" */
    /* A letter for each word: opcode, id, literal, string, enumerant (or other closed set), mask.
     */
    const char *roles;
    uint32_t first_word;     /* where its words stand in the generated data */
    uint16_t required_words; /* the shortest valid start of it */
    bool open_ended;         /* one more word would be valid */
} instance;

extern const instance instances[];
extern const size_t instance_count;

enum { INSTANCE_TYPE = 40, INSTANCE_VALUE = 41, INSTANCE_RESULT = 42, INSTANCE_BOUND = 43 };

/* A module that imports the instance's set if it has one, defines a 32-bit unsigned type and a
 * constant, and ends with the instance, at `marked`. The caller frees `words`. */
test_module instance_module(const instance *chosen);

/* The same, with the instance cut to `word_count` words, or filled to it with the constant's id. */
test_module instance_module_resized(const instance *chosen, size_t word_count);

#endif
