/* Scans eight bytes at a time. A token
 * that holds quotes or punctuation, or is not followed by a blank, is measured byte by byte. */
#include "assemble/short_scan.h"

/* Eight bytes, the first lowest, with blanks for those past the end. */
SPVW_FOLDED uint64_t load_chunk(const char *at, const char *end)
{
    uint64_t chunk = SPVW_EACH_BYTE(' ');

    if (SPVW_MOSTLY(end - at >= 8)) {
        return spvw_load_eight(at);
    }
    while (end > at) {
        chunk = chunk << 8 | (unsigned char)*--end;
    }
    return chunk;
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
    const uint64_t low = chunk - SPVW_EACH_BYTE('-');
    const uint64_t semicolons = (chunk ^ SPVW_EACH_BYTE(';')) - SPVW_EACH_BYTE(1);
    const uint64_t backslashes = (chunk ^ SPVW_EACH_BYTE('\\')) - SPVW_EACH_BYTE(1);

    return (low | semicolons | backslashes) & ~chunk & SPVW_EACH_BYTE(0x80);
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
        while (quoted && at + 1 < end && *at != '"' && *at != '\\') {
            at++;
        }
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
            at += end - at < 8
                      ? 1
                      : first_byte((load_chunk(at, end) ^ SPVW_EACH_BYTE(' ')) | 1ull << 56);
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
    const char *at = start + (start != end && *start == '%');
    uint64_t stops;

    if (start == end) {
        return (spvw_token){end, 0, 0};
    }
    while ((stops = stop_bytes(load_chunk(at, end))) == 0) {
        at += 8;
    }
    at += first_byte(stops);
    at = at != start && (at == end || spvw_is_blank(*at)) ? at : token_end(start, end);
    spvw_scan_from(scanner, at);
    const uint32_t length = (uint32_t)(at - start);

    return length == 0 ? (spvw_token){start, 0, 0}
                       : spvw_hashed_token(start, length, load_chunk(start, end),
                                           load_chunk(length > 8 ? at - 8 : start, end));
}
