/* Gives execution models and storage classes as reach bits. */
#include "module/stages.h"

uint32_t spvw_model_bit(uint32_t execution_model)
{
    if (execution_model <= SPVW_EXECUTION_MODEL_KERNEL) {
        return (uint32_t)SPVW_IN_VERTEX << execution_model;
    }
    if (execution_model >= SPVW_EXECUTION_MODEL_RAY_GENERATION_KHR &&
        execution_model <= SPVW_EXECUTION_MODEL_CALLABLE_KHR) {
        return (uint32_t)SPVW_IN_RAY_GENERATION
               << (execution_model - SPVW_EXECUTION_MODEL_RAY_GENERATION_KHR);
    }
    switch (execution_model) {
    case SPVW_EXECUTION_MODEL_TASK_NV:
        return SPVW_IN_TASK_NV;
    case SPVW_EXECUTION_MODEL_MESH_NV:
        return SPVW_IN_MESH_NV;
    case SPVW_EXECUTION_MODEL_TASK_EXT:
        return SPVW_IN_TASK_EXT;
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return SPVW_IN_MESH_EXT;
    default:
        return 0;
    }
}

uint32_t spvw_storage_class_models(uint32_t storage_class)
{
    enum {
        CALLERS = SPVW_IN_RAY_GENERATION | SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS,
        HITS = SPVW_IN_INTERSECTION | SPVW_IN_ANY_HIT | SPVW_IN_CLOSEST_HIT
    };

    switch (storage_class) {
    case SPVW_STORAGE_CLASS_CALLABLE_DATA_KHR:
        return CALLERS | SPVW_IN_CALLABLE;
    case SPVW_STORAGE_CLASS_INCOMING_CALLABLE_DATA_KHR:
        return SPVW_IN_CALLABLE;
    case SPVW_STORAGE_CLASS_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT:
        return CALLERS;
    case SPVW_STORAGE_CLASS_HIT_ATTRIBUTE_KHR:
        return HITS;
    case SPVW_STORAGE_CLASS_INCOMING_RAY_PAYLOAD_KHR:
        return SPVW_IN_ANY_HIT | SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS;
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
        return CALLERS | HITS | SPVW_IN_CALLABLE;
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
        return SPVW_IN_TASK_EXT | SPVW_IN_MESH_EXT;
    default:
        return SPVW_IN_ANY_MODEL;
    }
}
