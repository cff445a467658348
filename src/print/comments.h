/* What SPVW_PRINT_COMMENTS adds to a listing: headings, and an id's decorations beside it. */
#ifndef SPVW_PRINT_COMMENTS_H
#define SPVW_PRINT_COMMENTS_H

#include "print/id_table.h"
#include "print/printer.h"

/* The pool holds a copy of each OpDecorate that was listed, after a word that links it to the next
 * one of its target. An id's entry is the offset of its last copy, which links back to the first.
 */
typedef struct spvw_comments {
    spvw_id_table last_decorations;
    uint32_t *pool;
    uint32_t pool_used;
    uint32_t headed_sections; /* a bit for each */
} spvw_comments;

/* The bytes that a module's comments need. The memory must be aligned for uint32_t. */
uint64_t spvw_comments_size(uint32_t bound, size_t module_bytes);
void spvw_comments_init(spvw_comments *comments, void *memory, uint32_t bound);

/* Writes the heading of the section or function that the instruction opens, if it opens one. */
void spvw_print_heading(spvw_printer *printer, spvw_comments *comments, const spvw_inst *inst);

/* Keeps what a later comment needs of the instruction. Returns whether it has a comment itself. */
bool spvw_comments_take(spvw_comments *comments, const spvw_inst *inst);

/* Writes that comment, which starts with a blank. */
void spvw_print_comment(spvw_printer *printer, const spvw_comments *comments,
                        const spvw_inst *inst);

#endif
