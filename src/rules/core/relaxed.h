/* Where spirv-val's flags let one type stand for another. Each is false without its flag, and once
 * it has refused the module for the work or the scratch that it would take. */
#ifndef SPVW_RULES_CORE_RELAXED_H
#define SPVW_RULES_CORE_RELAXED_H

#include "rules/checker.h"

/* --relax-struct-store: structures of the same members, or such structures, at no other offsets. */
SPVW_COLD bool spvw_may_store_as(spvw_checker *checker, const spvw_inst *inst, uint32_t given,
                                 uint32_t wanted);

/* --before-hlsl-legalization: pointers to types that match logically, where `given` has every
 * decoration of `wanted`. */
SPVW_COLD bool spvw_may_pass_as(spvw_checker *checker, const spvw_inst *inst, uint32_t given,
                                uint32_t wanted);

#endif
