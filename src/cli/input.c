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

static bool starts_with_magic(const void *bytes)
{
    return memcmp(bytes, "\x03\x02\x23\x07", 4) == 0 || memcmp(bytes, "\x07\x23\x02\x03", 4) == 0;
}

/* Gives the listing's reader one more character. Returns whether more may follow. */
static bool decode_character(input *in)
{
    const int c = in->start_used < in->start_size ? in->start[in->start_used++] : getc(in->file);
    const size_t count = hex_take(&in->hex, c, in->decoded + in->decoded_size);

    if (c == EOF && ferror(in->file)) {
        in->failure = errno;
    }
    in->decoded_size += count;
    in->hex_byte_count += count;
    return c != EOF && in->hex.problem == NULL;
}

/* Text is a listing if it spells the magic number. Looking for that may read past `start`, but
 * only in a file whose first word the library will refuse. */
static void detect_listing(input *in)
{
    enum { LONGEST_PREAMBLE = 1 << 20 };
    size_t used = 0, unused = 0; /* characters outside and inside #if 0 */

    while (used < LONGEST_PREAMBLE && unused < SPVW_DEFAULT_MAX_BYTE_SIZE && in->decoded_size < 4 &&
           decode_character(in)) {
        ++*(in->hex.unused.depth == 0 ? &used : &unused);
    }
    in->is_listing = in->decoded_size == 4 && starts_with_magic(in->decoded);
    in->start_used = in->is_listing ? in->start_used : 0;
}

static size_t read_listing(input *in, unsigned char *buffer, size_t size)
{
    size_t count = 0;

    while (count < size && in->failure == 0) {
        while (in->decoded_size == 0 && decode_character(in)) {
        }
        if (in->decoded_size == 0) {
            in->failure = in->failure == 0 && in->hex.problem != NULL ? EILSEQ : in->failure;
            break;
        }
        buffer[count++] = in->decoded[0];
        memmove(in->decoded, in->decoded + 1, sizeof in->decoded - 1);
        in->decoded_size--;
    }
    return count;
}

size_t max_size_of(const spvw_options *options)
{
    return options != NULL && options->max_byte_size != 0 ? options->max_byte_size
                                                          : SPVW_DEFAULT_MAX_BYTE_SIZE;
}

static void open_file(input *in, const char *path)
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

/* Reads to one byte past the limit at most, and on past the first piece only if that passes. */
static void *read_whole(input *in, size_t max_byte_size, bool (*may_go_on)(const void *start),
                        size_t *byte_size)
{
    char *bytes = NULL;
    size_t capacity = 0;

    *byte_size = 0;
    do {
        capacity = capacity < max_byte_size / 2 ? capacity * 2 + 65536 : SIZE_MAX;
        capacity = capacity <= max_byte_size ? capacity : max_byte_size + 1;
        bytes = reallocate(bytes, capacity);
        *byte_size += input_read(in, bytes + *byte_size, capacity - *byte_size);
    } while (*byte_size == capacity && capacity <= max_byte_size && may_go_on(bytes));
    return bytes;
}

static bool starts_as_text(const void *bytes)
{
    return *(const char *)bytes != '\0';
}

static void assemble(input *in, const spvw_options *options, uint32_t flags)
{
    in->assembly.text =
        read_whole(in, max_size_of(options), starts_as_text, &in->assembly.text_size);
    if (in->failure == 0 && !assembly_run(&in->assembly, options, flags)) {
        in->failure = EILSEQ;
    }
}

void input_open_assembly(input *in, const char *path, const spvw_options *options, uint32_t flags)
{
    open_file(in, path);
    assemble(in, options, flags);
}

void input_open_with(input *in, const char *path, const spvw_options *options)
{
    const char *suffix = strrchr(path, '.');

    open_file(in, path);
    if (in->failure != 0 || starts_with_magic(in->start)) {
        return;
    }
    if (suffix != NULL && strcmp(suffix, ".spvasm") == 0) {
        assemble(in, options,
                 SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS | SPVW_ASSEMBLE_PREFER_VERSION_COMMENT);
    } else {
        detect_listing(in);
    }
}

void input_open(input *in, const char *path)
{
    input_open_with(in, path, NULL);
}

void input_close(input *in)
{
    if (in->file != NULL && in->file != stdin) {
        fclose(in->file);
    }
}

void input_free(input *in)
{
    assembly_free(&in->assembly);
}

/* Copies what is left of `bytes`, as far as it fits. */
static size_t take(void *buffer, size_t size, const void *bytes, size_t byte_size, size_t *used)
{
    const size_t count = size < byte_size - *used ? size : byte_size - *used;

    memcpy(buffer, (const char *)bytes + *used, count);
    *used += count;
    return count;
}

size_t input_read(input *in, void *buffer, size_t size)
{
    if (in->assembly.module != NULL) {
        return take(buffer, size, in->assembly.module, in->assembly.byte_size, &in->assembly_used);
    }
    if (in->is_listing) {
        return read_listing(in, buffer, size);
    }
    const size_t count = take(buffer, size, in->start, in->start_size, &in->start_used);

    return count + (count < size ? read_file(in, (char *)buffer + count, size - count) : 0);
}

void *input_read_all(input *in, size_t max_byte_size, size_t *byte_size)
{
    return read_whole(in, max_byte_size, starts_with_magic, byte_size);
}

const char *input_text_advice(const input *in)
{
    enum { ADDRESS_BYTES = 3 }; /* that hexdump's first column spells */
    const char *text = (const char *)in->start;
    const bool utf16 = memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0;

    if (in->is_listing) {
        return NULL;
    }
    if (utf16) {
        return "this is text in UTF-16, not a module: a hexadecimal listing must be saved as "
               "UTF-8, and a module must not pass through PowerShell's >";
    }
    for (size_t i = 0; i < in->start_size; i++) {
        if (in->start[i] < '\t' || (in->start[i] > '\r' && in->start[i] < ' ')) {
            return NULL;
        }
    }
    if (strstr(text, "OpCapability") != NULL || strstr(text, "; SPIR-V") != NULL) {
        return "this is SPIR-V assembly text: it must be assembled first, with spvwalk as, or be "
               "named *.spvasm";
    }
    if (strstr(text, "#version") != NULL) {
        return "this is GLSL source text: it must be compiled first, as with glslang -V";
    }
    if (in->hex_byte_count >= ADDRESS_BYTES || strstr(text, "0x07230203") != NULL) {
        return "this is text, not a module: a hexadecimal listing must start with the magic number "
               "0x07230203, and have no column of addresses";
    }
    return in->start_size == 0 ? NULL
                               : "this is text, not a module: source must be compiled first, and "
                                 "assembly must be assembled";
}
