/* Scans eight bytes at a time, and hashes each token on the way. A token that holds quotes or
 * punctuation, or is not followed by a blank, is then measured byte by byte. */
#include "assemble/scanner.h"

#include "assemble/generated/keyword_hash.h"

#define EACH_BYTE(byte) (0x0101010101010101u * (uint64_t)(byte))

/* The bytes that are left, fewer than eight, and then blanks. */
SPVW_ASIDE uint64_t load_last_chunk(const char *at, const char *end)
{
    uint64_t chunk = EACH_BYTE(' ');

    while (end > at) {
        chunk = chunk << 8 | (unsigned char)*--end;
    }
    return chunk;
}

/* Eight bytes, the first lowest. */
SPVW_FOLDED uint64_t load_chunk(const char *at, const char *end)
{
    const unsigned char *b = (const unsigned char *)at;

    if (SPVW_RARELY(end - at < 8)) {
        return load_last_chunk(at, end);
    }
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* The index of the first byte that is not zero. There must be one. */
SPVW_FOLDED uint32_t first_byte(uint64_t chunk)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(chunk) / 8;
#else
    uint32_t index = 0;
    while ((chunk >> 8 * index & 0xFF) == 0) {
        index++;
    }
    return index;
#endif
}

/* Sets the top bit of the first byte that may end or quote a token, and perhaps of later ones. */
SPVW_FOLDED uint64_t stop_bytes(uint64_t chunk)
{
    const uint64_t low = chunk - EACH_BYTE('-');
    const uint64_t semicolons = (chunk ^ EACH_BYTE(';')) - EACH_BYTE(1);
    const uint64_t backslashes = (chunk ^ EACH_BYTE('\\')) - EACH_BYTE(1);

    return (low | semicolons | backslashes) & ~chunk & EACH_BYTE(0x80);
}

/* src/gen/emit_keywords.py hashes the grammar's names in the same way. */
SPVW_FOLDED uint64_t hash_chunk(uint64_t hash, uint64_t chunk)
{
    return ((hash << 56 | hash >> 8) ^ chunk) * SPVW_HASH_MULTIPLIER;
}

static bool is_punctuation(char c)
{
    return c == ',' || c == '(' || c == ')';
}

static SPVW_APART const char *token_end(const char *start, const char *end)
{
    bool quoted = false;

    if (is_punctuation(*start)) {
        return start + 1;
    }
    for (const char *at = start; at < end; at++) {
        if (*at == '\\' && at + 1 < end) {
            at++;
        } else if (*at == '"') {
            quoted = !quoted;
        } else if (!quoted && (spvw_is_blank(*at) || *at == ';' || is_punctuation(*at))) {
            return at;
        }
    }
    return end;
}

void spvw_scan_from(spvw_scanner *scanner, const char *at)
{
    const char *const end = scanner->end;

    while (at < end) {
        if (*at == ' ') {
            /* The eighth byte is left to the next turn. */
            at +=
                end - at < 8 ? 1 : first_byte((load_chunk(at, end) ^ EACH_BYTE(' ')) | 1ull << 56);
        } else if (spvw_is_blank(*at)) {
            at++;
        } else if (*at == ';') {
            at = memchr(at, scanner->line_end, (size_t)(end - at));
            at = at != NULL ? at : end;
        } else {
            break;
        }
    }
    scanner->at = at;
}

spvw_token spvw_scan(spvw_scanner *scanner)
{
    const char *const start = scanner->at;
    const char *const end = scanner->end;

    if (SPVW_RARELY(start == end)) {
        return (spvw_token){end, 0, 0};
    }
    const char *at = start + 1;
    uint64_t hash = (unsigned char)*start;
    uint64_t chunk = load_chunk(at, end);
    uint64_t stops;

    while ((stops = stop_bytes(chunk)) == 0) {
        hash = hash_chunk(hash, chunk);
        at += 8;
        chunk = load_chunk(at, end);
    }
    const uint32_t count = first_byte(stops);
    const char stop = (char)(chunk >> 8 * count);
    const bool is_plain = (stop == ' ' || spvw_is_blank(stop)) &&
                          (*start == '%' || (*start >= '-' && *start != '\\'));

    hash = hash_chunk(hash, chunk & (((uint64_t)1 << 8 * count) - 1));
    at = SPVW_MOSTLY(is_plain) ? at + count : token_end(start, end);
    if (is_plain && end - at >= 2 && at[1] > ' ' && at[1] != ';') {
        scanner->at = at + 1;
    } else {
        spvw_scan_from(scanner, at);
    }
    return (spvw_token){start, (uint32_t)(at - start), (uint32_t)(hash >> 32)};
}
