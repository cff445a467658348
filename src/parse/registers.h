/* Whether the build may touch floating-point and vector registers. A kernel may not, and says so
 * with flags such as -mgeneral-regs-only or -mno-sse. A compiler then refuses to pass a double. */
#ifndef SPVW_PARSE_REGISTERS_H
#define SPVW_PARSE_REGISTERS_H

#if (defined(__x86_64__) && !defined(__SSE2__)) || (defined(__aarch64__) && !defined(__ARM_NEON))
#define SPVW_GENERAL_REGISTERS_ONLY
#endif

#endif
