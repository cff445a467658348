/* Opens and reads input files. */
#include "input.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static size_t read_file(input *in, void *buffer, size_t size)
{
    const size_t count = in->failure == 0 ? fread(buffer, 1, size, in->file) : 0;

    if (in->failure == 0 && ferror(in->file)) {
        in->failure = errno;
    }
    return count;
}

void input_open(input *in, const char *path)
{
    struct stat status;

    *in = (input){.path = path};
    if (strcmp(path, "-") == 0) {
        in->file = stdin;
    } else if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        in->failure = EISDIR; /* Windows would say "Permission denied" */
    } else if ((in->file = fopen(path, "rb")) == NULL) {
        in->failure = errno;
    }
    in->start_size = read_file(in, in->start, sizeof in->start - 1);
}

void input_close(input *in)
{
    if (in->file != NULL && in->file != stdin) {
        fclose(in->file);
    }
}

size_t input_read(input *in, void *buffer, size_t size)
{
    const size_t left = in->start_size - in->start_used;
    const size_t count = size < left ? size : left;

    memcpy(buffer, in->start + in->start_used, count);
    in->start_used += count;
    return count + (count < size ? read_file(in, (char *)buffer + count, size - count) : 0);
}

void *input_read_all(input *in, size_t max_byte_size, size_t *byte_size)
{
    char *bytes = NULL;
    size_t capacity = 0;

    *byte_size = 0;
    do {
        capacity = capacity < max_byte_size / 2 ? capacity * 2 + 65536 : SIZE_MAX;
        capacity = capacity <= max_byte_size ? capacity : max_byte_size + 1;
        bytes = reallocate(bytes, capacity);
        *byte_size += input_read(in, bytes + *byte_size, capacity - *byte_size);
    } while (
        *byte_size == capacity && capacity <= max_byte_size &&
        (memcmp(bytes, "\x03\x02\x23\x07", 4) == 0 || memcmp(bytes, "\x07\x23\x02\x03", 4) == 0));
    return bytes;
}

const char *input_text_advice(const input *in)
{
    const char *text = (const char *)in->start;
    const bool utf16 = memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0;

    for (size_t i = 0; !utf16 && i < in->start_size; i++) {
        if (in->start[i] < '\t' || (in->start[i] > '\r' && in->start[i] < ' ')) {
            return NULL;
        }
    }
    if (strstr(text, "OpCapability") != NULL || strstr(text, "; SPIR-V") != NULL) {
        return "this is SPIR-V assembly text: it must be assembled first, as with spirv-as";
    }
    if (strstr(text, "#version") != NULL) {
        return "this is GLSL source text: it must be compiled first, as with glslang -V";
    }
    return in->start_size == 0 ? NULL
                               : "this is text, not a module: source must be compiled first, and "
                                 "assembly must be assembled";
}
