/* Writes a minimal module for each stage: one entry point, with the modes that it must have. */
#include "mutate/seeds.h"

#include <string.h>

#include "mutate/draft.h"

enum { MAIN = 1, VOID, SIGNATURE, LABEL, INTEGER, ONE };

typedef struct seed {
    uint16_t model, capability, minor_version;
    char extension[20];
    struct {
        uint16_t mode, ones; /* how many parameters it has, each of which is 1 */
    } modes[4];
    uint16_t mode_count;
} seed;

/* clang-format off */
#define MODE(name, ones) {SPVW_EXECUTION_MODE_##name, ones}
#define MODES(...) {__VA_ARGS__}, sizeof((const uint16_t[][2]){__VA_ARGS__}) / sizeof(uint16_t[2])
#define NO_MODES {{0}}, 0
#define CORE(model, capability) SPVW_EXECUTION_MODEL_##model, SPVW_CAPABILITY_##capability, 0, ""
#define MESH(model, vendor) SPVW_EXECUTION_MODEL_##model##_##vendor, \
    SPVW_CAPABILITY_MESH_SHADING_##vendor, 4, "SPV_" #vendor "_mesh_shader"
#define MESH_MODES MODES(MODE(LOCAL_SIZE, 3), MODE(OUTPUT_VERTICES, 1), \
    MODE(OUTPUT_PRIMITIVES_EXT, 1), MODE(OUTPUT_POINTS, 0))
#define RAY(model) {SPVW_EXECUTION_MODEL_##model##_KHR, SPVW_CAPABILITY_RAY_TRACING_KHR, 4, \
    "SPV_KHR_ray_tracing", NO_MODES}

static const seed seeds[SPVW_SEED_STAGES] = {
    {CORE(GL_COMPUTE, SHADER), MODES(MODE(LOCAL_SIZE, 3))},
    {CORE(KERNEL, KERNEL), NO_MODES},
    {CORE(VERTEX, SHADER), NO_MODES},
    {CORE(FRAGMENT, SHADER), MODES(MODE(ORIGIN_UPPER_LEFT, 0))},
    {CORE(TESSELLATION_CONTROL, TESSELLATION), MODES(MODE(OUTPUT_VERTICES, 1))},
    {CORE(TESSELLATION_EVALUATION, TESSELLATION),
     MODES(MODE(TRIANGLES, 0), MODE(SPACING_EQUAL, 0), MODE(VERTEX_ORDER_CW, 0))},
    {CORE(GEOMETRY, GEOMETRY), MODES(MODE(TRIANGLES, 0), MODE(INVOCATIONS, 1),
                                     MODE(OUTPUT_POINTS, 0), MODE(OUTPUT_VERTICES, 1))},
    {MESH(TASK, EXT), MODES(MODE(LOCAL_SIZE, 3))},
    {MESH(MESH, EXT), MESH_MODES},
    {MESH(TASK, NV), MODES(MODE(LOCAL_SIZE, 3))},
    {MESH(MESH, NV), MESH_MODES},
    RAY(RAY_GENERATION), RAY(INTERSECTION), RAY(ANY_HIT), RAY(CLOSEST_HIT), RAY(MISS), RAY(CALLABLE),
};
/* clang-format on */

static void put(uint32_t **end, const uint32_t *words)
{
    memcpy(*end, words, (words[0] >> 16) * sizeof *words);
    *end += words[0] >> 16;
}

static void put_extension(uint32_t **end, const char *name)
{
    const uint32_t word_count = 2 + (uint32_t)strlen(name) / 4;

    memset(*end, 0, word_count * sizeof **end);
    **end = word_count << 16 | SPVW_OP_EXTENSION;
    for (size_t i = 0; name[i] != '\0'; i++) {
        (*end)[1 + i / 4] |= (uint32_t)name[i] << i % 4 * 8;
    }
    *end += word_count;
}

static void put_preamble(uint32_t **end, const seed *stage)
{
    enum { NAME_MAIN = 0x6E69616D };

    if (stage->model == SPVW_EXECUTION_MODEL_KERNEL) {
        put(end, SPVW_INST(SPVW_OP_CAPABILITY, SPVW_CAPABILITY_ADDRESSES));
    }
    put(end, SPVW_INST(SPVW_OP_CAPABILITY, stage->capability));
    if (stage->extension[0] != '\0') {
        put_extension(end, stage->extension);
    }
    put(end, stage->model == SPVW_EXECUTION_MODEL_KERNEL
                 ? SPVW_INST(SPVW_OP_MEMORY_MODEL, SPVW_ADDRESSING_MODEL_PHYSICAL64,
                             SPVW_MEMORY_MODEL_OPEN_CL)
                 : SPVW_INST(SPVW_OP_MEMORY_MODEL, SPVW_ADDRESSING_MODEL_LOGICAL,
                             SPVW_MEMORY_MODEL_GLSL450));
    put(end, SPVW_INST(SPVW_OP_ENTRY_POINT, stage->model, MAIN, NAME_MAIN, 0));
    for (uint32_t i = 0; i < stage->mode_count; i++) {
        const uint32_t first = (3u + stage->modes[i].ones) << 16 | SPVW_OP_EXECUTION_MODE;

        put(end, (const uint32_t[]){first, MAIN, stage->modes[i].mode, 1, 1, 1});
    }
}

uint32_t spvw_seed_write(uint32_t stage, uint32_t version, uint32_t words[SPVW_MOST_SEED_WORDS])
{
    const uint32_t least = SPVW_MAKE_VERSION(1, seeds[stage].minor_version);
    const bool emits_tasks = seeds[stage].model == SPVW_EXECUTION_MODEL_TASK_EXT;
    const uint32_t header[SPVW_HEADER_WORDS] = {SPVW_MAGIC, version > least ? version : least, 0,
                                                (emits_tasks ? ONE : LABEL) + 1u, 0};
    uint32_t *end = words + SPVW_HEADER_WORDS;

    memcpy(words, header, sizeof header);
    put_preamble(&end, &seeds[stage]);
    put(&end, SPVW_INST(SPVW_OP_TYPE_VOID, VOID));
    put(&end, SPVW_INST(SPVW_OP_TYPE_FUNCTION, SIGNATURE, VOID));
    if (emits_tasks) {
        put(&end, SPVW_INST(SPVW_OP_TYPE_INT, INTEGER, 32, 0));
        put(&end, SPVW_INST(SPVW_OP_CONSTANT, INTEGER, ONE, 1));
    }
    put(&end, SPVW_INST(SPVW_OP_FUNCTION, VOID, MAIN, 0, SIGNATURE));
    put(&end, SPVW_INST(SPVW_OP_LABEL, LABEL));
    put(&end, emits_tasks ? SPVW_INST(SPVW_OP_EMIT_MESH_TASKS_EXT, ONE, ONE, ONE)
                          : (const uint32_t[]){1 << 16 | SPVW_OP_RETURN});
    *end++ = 1 << 16 | SPVW_OP_FUNCTION_END;
    return (uint32_t)(end - words);
}
