/* Gathers members into the range of bytes that holds them. */
#ifndef SPVW_MODULE_SPANS_H
#define SPVW_MODULE_SPANS_H

#include <spvwalk/layout.h>

typedef struct spvw_byte_span {
    uint32_t start;
    uint64_t end;
} spvw_byte_span;

#define SPVW_NO_BYTES ((spvw_byte_span){UINT32_MAX, 0})

void spvw_byte_span_add(spvw_byte_span *span, const spvw_member *member);

spvw_range spvw_byte_span_range(spvw_byte_span span);

#endif
