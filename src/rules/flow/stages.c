/* The execution models and modes to which barriers and single stages' instructions are limited. */
#include "rules/checker.h"

bool spvw_check_in_fragment(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst, SPVW_IN_FRAGMENT, "{inst} is only for fragment shaders");
}

bool spvw_check_in_geometry(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst, SPVW_IN_GEOMETRY, "{inst} is only for geometry shaders");
}

bool spvw_check_in_task(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst, SPVW_IN_TASK_EXT, "{inst} is only for TaskEXT shaders");
}

bool spvw_check_in_mesh(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst, SPVW_IN_MESH_EXT, "{inst} is only for MeshEXT shaders");
}

bool spvw_check_in_intersection(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst, SPVW_IN_INTERSECTION,
                        "{inst} is only for intersection shaders");
}

bool spvw_check_in_ray_generation(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst, SPVW_IN_RAY_GENERATION,
                        "{inst} is only for ray generation shaders");
}

enum { TRACERS = SPVW_IN_RAY_GENERATION | SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS };

bool spvw_check_in_tracer(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst, TRACERS,
                        "{inst} is only for ray generation, closest hit and miss shaders");
}

bool spvw_check_in_tracer_or_callable(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(
        checker, inst, TRACERS | SPVW_IN_CALLABLE,
        "{inst} is only for ray generation, closest hit, miss and callable shaders");
}

bool spvw_check_interlock(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_check_in_fragment(checker, inst) &&
           spvw_bar_from(checker, inst, SPVW_WITHOUT_INTERLOCK,
                         "{inst} needs an interlock execution mode");
}

bool spvw_check_implicit_lod(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_only_in(checker, inst,
                        SPVW_IN_FRAGMENT | SPVW_IN_GL_COMPUTE | SPVW_IN_MESH_EXT | SPVW_IN_TASK_EXT,
                        "{inst} is only for fragment, compute, mesh and task shaders") &&
           spvw_bar_from(checker, inst, SPVW_WITHOUT_DERIVATIVE_GROUP,
                         "{inst} needs a DerivativeGroup mode outside a fragment shader");
}

bool spvw_check_control_barrier(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_has_version(checker, 3) ||
           spvw_only_in(checker, inst,
                        SPVW_IN_TESSELLATION_CONTROL | SPVW_IN_GL_COMPUTE | SPVW_IN_KERNEL |
                            SPVW_IN_TASK_NV | SPVW_IN_MESH_NV,
                        "{inst} needs SPIR-V 1.3 in an execution model that has no workgroups");
}
