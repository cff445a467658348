/* Reads a module from a file or from standard input, in pieces or whole. A hexadecimal listing
 * is read as the module that it spells, and a file named *.spvasm as the one that it assembles to.
 */
#ifndef SPVWALK_CLI_INPUT_H
#define SPVWALK_CLI_INPUT_H

#include "assembly.h"
#include "hex.h"

typedef struct input {
    const char *path;
    FILE *file;
    int failure; /* the errno of a failed open or read, EILSEQ for bad text, or 0 */

    /* The file's first bytes, which tell text from a module. */
    unsigned char start[4096];
    size_t start_size;
    size_t start_used;

    bool is_listing;
    hex_reader hex;
    uint64_t hex_byte_count; /* of the module, decoded so far */
    unsigned char decoded[2 * HEX_MAX_OUTPUT];
    size_t decoded_size; /* decoded, and not yet read */

    assembly assembly;
    size_t assembly_used; /* bytes of its module */
} input;

/* Opens `path`, or standard input for "-". On failure, reads give nothing and `failure` is set. */
void input_open(input *in, const char *path);

/* The same. Assembly takes its limit on size from `options`, and the target's version unless it
 * states one. It keeps its numeric ids, so that messages name them as it does. */
void input_open_with(input *in, const char *path, const spvw_options *options);

/* The same for assembly under any name, with these SPVW_ASSEMBLE_* flags. */
void input_open_assembly(input *in, const char *path, const spvw_options *options, uint32_t flags);

/* Ends the reading. What reports need lasts until input_free. */
void input_close(input *in);
void input_free(input *in);

/* The limit on an input's size. `options` may be NULL. */
size_t max_size_of(const spvw_options *options);

/* Reads up to `size` bytes of the module. Fewer mean that it ended, or that `failure` is set. */
size_t input_read(input *in, void *buffer, size_t size);

/* Reads the module into memory that the caller frees. It stops early once the library is sure to
 * refuse what was read: after a bad magic number, or one byte past `max_byte_size`. */
void *input_read_all(input *in, size_t max_byte_size, size_t *byte_size);

/* What to do about a file that is text and not a module, or NULL if it is not text. */
const char *input_text_advice(const input *in);

#endif
