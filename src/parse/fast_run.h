/* What a fast path's inner loop is given, and the driver that every instruction set shares. */
#ifndef SPVW_PARSE_FAST_RUN_H
#define SPVW_PARSE_FAST_RUN_H

#include "parse/reader.h"
#include "parse/shapes.h"

/* A matched instruction's shape, and what it defines. */
typedef struct spvw_fast_match {
    const spvw_shape *shape;
    size_t type_id, result_id;
    uint8_t code;
} spvw_fast_match;

typedef struct spvw_fast_walk {
    uint32_t last_id;            /* the last that is both below the bound and cleared */
    const uint32_t *end;         /* of the instructions */
    const uint32_t *window_stop; /* a whole window may be read at any word before this */
    const spvw_shape_tables *tables;
    uint8_t *codes;
    uint8_t id_shift;

    spvw_flow (*on_instruction)(void *user, const spvw_inst *inst);
    void *user;
    const uint32_t *start;        /* of the words that the loop reads, which may be a copy */
    const uint32_t *module_start; /* the words that they stand for */
    uint32_t start_offset;
    spvw_inst inst;          /* what a callback gets */
    spvw_fast_match pending; /* what the inner loop stopped at, if it lacks only its tail's check */
    bool stopped;
} spvw_fast_walk;

/* Takes instructions until one needs the general path, no window is left or a callback stops. */
typedef const uint32_t *spvw_fast_loop(spvw_fast_walk *walk, const uint32_t *at);

/* A spvw_path that takes what it can with `loop`. */
const uint32_t *spvw_fast_run(spvw_fast_loop *loop, spvw_reader *reader, const uint32_t *at,
                              const uint32_t *end);

#endif
