/* The execution models and modes to which barriers and single stages' instructions are limited. */
#include "rules/checker.h"

bool spvw_check_in_fragment(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_FRAGMENT, SPVW_RULE_STAGE_FRAGMENT);
}

bool spvw_check_in_geometry(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_GEOMETRY, SPVW_RULE_STAGE_GEOMETRY);
}

bool spvw_check_in_task(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_TASK_EXT, SPVW_RULE_STAGE_TASK);
}

bool spvw_check_in_mesh(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_MESH_EXT, SPVW_RULE_STAGE_MESH);
}

bool spvw_check_in_intersection(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_INTERSECTION, SPVW_RULE_STAGE_INTERSECTION);
}

bool spvw_check_in_ray_generation(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_RAY_GENERATION, SPVW_RULE_STAGE_RAY_GENERATION);
}

enum { TRACERS = SPVW_IN_RAY_GENERATION | SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS };

bool spvw_check_in_tracer(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, TRACERS, SPVW_RULE_STAGE_TRACER);
}

bool spvw_check_in_tracer_or_callable(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, TRACERS | SPVW_IN_CALLABLE,
                         SPVW_RULE_STAGE_TRACER_OR_CALLABLE);
}

/* The text is older than MeshEXT, in which glslang allows these too. */
bool spvw_check_in_micromap_reader(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst,
                         SPVW_IN_RAY_GENERATION | SPVW_IN_GL_COMPUTE | SPVW_IN_MESH_NV |
                             SPVW_IN_MESH_EXT,
                         SPVW_RULE_STAGE_MICROMAP_READER);
}

bool spvw_check_interlock(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_check_in_fragment(checker, inst) &&
           spvw_bar(checker, inst, SPVW_WITHOUT_INTERLOCK, SPVW_RULE_INTERLOCK_HAS_MODE);
}

bool spvw_check_implicit_lod(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_FRAGMENT | SPVW_IN_WORKGROUP_SHADER,
                         SPVW_RULE_IMPLICIT_LOD_STAGE) &&
           spvw_bar(checker, inst, SPVW_WITHOUT_DERIVATIVE_GROUP,
                    SPVW_RULE_IMPLICIT_LOD_DERIVATIVE_GROUP);
}

bool spvw_check_control_barrier(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst,
                         SPVW_IN_TESSELLATION_CONTROL | SPVW_IN_GL_COMPUTE | SPVW_IN_KERNEL |
                             SPVW_IN_TASK_NV | SPVW_IN_MESH_NV,
                         SPVW_RULE_CONTROL_BARRIER_STAGE);
}
