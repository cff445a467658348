/* A token's hash, and the scanner's short cut, which looks at sixteen bytes at a time. */
#ifndef SPVW_ASSEMBLE_SHORT_SCAN_H
#define SPVW_ASSEMBLE_SHORT_SCAN_H

#include "assemble/generated/keyword_hash.h"
#include "assemble/scanner.h"
#include "grammar/tables.h"
#include "parse/paths.h"

#if defined(SPVW_HAS_AVX2_PATH) && defined(__SSE2__) /* so vector registers are allowed */
#define SPVW_SCANS_WITH_SSE2
#include <emmintrin.h>
#endif

#define SPVW_EACH_BYTE(byte) (0x0101010101010101u * (uint64_t)(byte))

/* The first is lowest. */
SPVW_FOLDED uint64_t spvw_load_eight(const char *at)
{
    const unsigned char *b = (const unsigned char *)at;

    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* The hash is of the length, which is not 0, and of the first and last eight bytes. A shorter token
 * starts both. src/gen/emit_keywords.py hashes the grammar's names in the same way. */
SPVW_FOLDED spvw_token spvw_hashed_token(const char *start, uint32_t length, uint64_t head,
                                         uint64_t tail)
{
    const uint32_t spare_bits = length < 8 ? 64 - 8 * length : 0;
    const uint64_t ends = (head * SPVW_HASH_MULTIPLIER + tail) << spare_bits;

    return (spvw_token){start, length, (uint32_t)((ends + length) * SPVW_HASH_MULTIPLIER >> 32)};
}

#ifdef SPVW_SCANS_WITH_SSE2
/* A bit for each of sixteen bytes that is a space or a line feed. */
SPVW_FOLDED uint32_t spvw_blank_bits(const char *at)
{
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)at);

    return (uint32_t)_mm_movemask_epi8(_mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(' ')),
                                                    _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n'))));
}

/* Up to 31. */
SPVW_FOLDED uint32_t spvw_count_blanks(const char *at)
{
    return spvw_lowest_bit(~(spvw_blank_bits(at) | spvw_blank_bits(at + 16) << 16) | 1u << 31);
}

/* A bit for each of sixteen bytes that may end or quote a token, which "%" does not. */
SPVW_FOLDED uint32_t spvw_stop_bits(const char *at)
{
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)at);
    const __m128i low = _mm_andnot_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('%')),
                                         _mm_cmplt_epi8(bytes, _mm_set1_epi8('-')));

    return (uint32_t)_mm_movemask_epi8(
        _mm_or_si128(low, _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(';')),
                                       _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')))));
}
#endif

/* As spvw_scan. The short cut takes a plain token of up to 31 bytes, if 1 to 31 blanks and then
 * another token follow it. */
SPVW_FOLDED spvw_token spvw_scan_quickly(spvw_scanner *scanner)
{
#ifdef SPVW_SCANS_WITH_SSE2
    const char *const start = scanner->at;

    if (SPVW_MOSTLY(scanner->end - start >= 64)) {
        uint32_t stops = spvw_stop_bits(start);

        stops = SPVW_MOSTLY(stops != 0) ? stops : spvw_stop_bits(start + 16) << 16 | 1u << 31;
        const uint32_t length = spvw_lowest_bit(stops);
        const char *const after = start + length;
        const char *next = after + 1;

        if (*after != ' ' || *next <= ' ') {
            next = after + spvw_count_blanks(after);
            if (SPVW_RARELY(next == after || *next <= ' ')) {
                return spvw_scan(scanner);
            }
        }
        if (SPVW_MOSTLY(*next != ';')) {
            scanner->at = next;
            return spvw_hashed_token(start, length, spvw_load_eight(start),
                                     spvw_load_eight(length > 8 ? after - 8 : start));
        }
    }
#endif
    return spvw_scan(scanner);
}

#endif
