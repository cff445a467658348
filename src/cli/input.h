/* Reads a module from a file or from standard input, in pieces or whole. A hexadecimal listing
 * is read as the module that it spells. */
#ifndef SPVWALK_CLI_INPUT_H
#define SPVWALK_CLI_INPUT_H

#include "cli.h"
#include "hex.h"

typedef struct input {
    const char *path;
    FILE *file;
    int failure; /* the errno of a failed open or read, EILSEQ for a bad listing, or 0 */

    /* The file's first bytes, which tell text from a module. */
    unsigned char start[4096];
    size_t start_size;
    size_t start_used;

    bool is_listing;
    hex_reader hex;
    uint64_t hex_byte_count; /* of the module, decoded so far */
    unsigned char decoded[2 * HEX_MAX_OUTPUT];
    size_t decoded_size; /* decoded, and not yet read */
} input;

/* Opens `path`, or standard input for "-". On failure, reads give nothing and `failure` is set. */
void input_open(input *in, const char *path);
void input_close(input *in);

/* Reads up to `size` bytes of the module. Fewer mean that it ended, or that `failure` is set. */
size_t input_read(input *in, void *buffer, size_t size);

/* Reads the module into memory that the caller frees. It stops early once the library is sure to
 * refuse what was read: after a bad magic number, or one byte past `max_byte_size`. */
void *input_read_all(input *in, size_t max_byte_size, size_t *byte_size);

/* What to do about a file that is text and not a module, or NULL if it is not text. */
const char *input_text_advice(const input *in);

#endif
