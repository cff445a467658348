/* Arithmetic, conversion, composite and extended instructions get spirv-val's verdict. */
#include "stage.h"

enum { IMPORT = 1000 };

typedef struct setting {
    const char *head;    /* up to the types */
    const char *scalars; /* pairs of a name and a declaration */
    const char *sizes;   /* of vectors */
    const char *classes; /* of pointers */
    const char *globals; /* further types, and values of them */
} setting;

/* Splits a copy of `list`, which lasts until `store` is used again. */
static size_t split(char store[512], const char *list, char **parts)
{
    size_t count = 0;

    snprintf(store, 512, "%s", list);
    for (char *part = strtok(store, ","); part != NULL; part = strtok(NULL, ",")) {
        parts[count++] = part;
    }
    return count;
}

/* Each scalar, its vectors and pairs of those, with an OpUndef of each. */
static void put_values(FILE *out, const setting *with)
{
    char scalar_store[512], size_store[512];
    char *scalars[32], *sizes[8];
    const size_t scalar_count = split(scalar_store, with->scalars, scalars);
    const size_t size_count = split(size_store, with->sizes, sizes);

    for (size_t i = 0; i < scalar_count; i += 2) {
        fprintf(out, "%%%1$s = %2$s %%a_%1$s = OpUndef %%%1$s\n", scalars[i], scalars[i + 1]);
        for (size_t j = 0; j < size_count; j++) {
            fprintf(out,
                    "%%%1$sx%2$s = OpTypeVector %%%1$s %2$s %%a_%1$sx%2$s = OpUndef %%%1$sx%2$s\n",
                    scalars[i], sizes[j]);
        }
    }
}

static stage *open_setting(const setting *with)
{
    static const char *const pointees[] = {"u8", "u32", "u32x2", "f16", "f32", "f32x2"};
    char store[512], *classes[8], *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fprintf(out, "%s\n%%void = OpTypeVoid %%signature = OpTypeFunction %%void\n", with->head);
    put_values(out, with);
    for (size_t i = split(store, with->classes, classes); i-- > 0;) {
        for (size_t j = 0; j < sizeof pointees / sizeof pointees[0]; j++) {
            fprintf(out, "%%%1$s_%2$s = OpTypePointer %1$s %%%2$s\n", classes[i], pointees[j]);
            fprintf(out, "%%a_%1$s_%2$s = OpUndef %%%1$s_%2$s\n", classes[i], pointees[j]);
        }
    }
    fprintf(
        out,
        "%%two = OpConstant %%u32 2 %%three = OpConstant %%u32 3 %%some = OpSpecConstant %%u32 2\n"
        "%%array = OpTypeArray %%f32 %%two %%a_array = OpUndef %%array\n"
        "%%twin = OpTypeArray %%f32 %%two %%longer = OpTypeArray %%f32 %%three\n"
        "%%arrays = OpTypeArray %%array %%two %%a_arrays = OpUndef %%arrays\n"
        "%%twins = OpTypeArray %%twin %%two %%a_twin = OpUndef %%twin\n"
        "%%carry = OpTypeStruct %%u32 %%u32 %%a_carry = OpUndef %%carry\n"
        "%%carries = OpTypeStruct %%u32x2 %%u32x2 %%carry_twin = OpTypeStruct %%u32 %%u32\n"
        "%%halves = OpTypeStruct %%f32 %%f32 %%split = OpTypeStruct %%f32x2 %%u32x2\n"
        "%%uneven = OpTypeStruct %%f32x2 %%u32\n"
        "%%sampler = OpTypeSampler %%a_sampler = OpUndef %%sampler\n"
        "%s\n%%main = OpFunction %%void None %%signature %%entry = OpLabel\n"
        ">> OpReturn OpFunctionEnd",
        with->globals);
    fclose(out);

    stage *on = stage_open(assemble(text));
    free(text);
    return on;
}

/* clang-format off */
#define UNSIGNED "u8,OpTypeInt 8 0,u16,OpTypeInt 16 0,u32,OpTypeInt 32 0,u64,OpTypeInt 64 0,"
#define FLOATS "f16,OpTypeFloat 16,f32,OpTypeFloat 32,f64,OpTypeFloat 64,"
#define CAPABILITY(name) "OpCapability " #name " "
#define EXTENSION(name) "OpExtension \"SPV_" #name "\" "
#define COMMON CAPABILITY(Linkage) CAPABILITY(Int8) CAPABILITY(Int16) CAPABILITY(Int64) \
               CAPABILITY(Float16) CAPABILITY(Float64)
#define SHADER COMMON CAPABILITY(Shader) CAPABILITY(DerivativeControl) CAPABILITY(InterpolationFunction)
#define GLSL "%1000 = OpExtInstImport \"GLSL.std.450\" "
#define VALUE(name, type) "%" name " = " type " %a_" name " = OpUndef %" name " "
#define VARIABLE(class, type) "%" class type " = OpTypePointer " class " %" type \
                              " %v_" class type " = OpVariable %" class type " " class " "
#define MATRICES VALUE("m22", "OpTypeMatrix %f32x2 2") VALUE("m23", "OpTypeMatrix %f32x3 2") \
                 VALUE("m32", "OpTypeMatrix %f32x2 3") VALUE("m33", "OpTypeMatrix %f32x3 3") \
                 VALUE("d22", "OpTypeMatrix %f64x2 2")
#define COOPERATIVE(name, operands) VALUE(name, "OpTypeCooperativeMatrixKHR " operands)

static const setting shader = {
    ".version 1.3 " SHADER GLSL "OpMemoryModel Logical GLSL450",
    UNSIGNED FLOATS "bool,OpTypeBool,i32,OpTypeInt 32 1", "2,3,4", "",
    MATRICES VALUE("signed_pair", "OpTypeStruct %i32 %i32")
    VARIABLE("Input", "f32") VARIABLE("Input", "f32x2") VARIABLE("Input", "f16")
    VARIABLE("Private", "f32") VARIABLE("Private", "i32") VARIABLE("Private", "u32x2")
    VARIABLE("Private", "u16")};

static const setting storage_only = {
    CAPABILITY(Linkage) CAPABILITY(Shader) CAPABILITY(StorageBuffer16BitAccess) GLSL
    "OpMemoryModel Logical GLSL450",
    "u32,OpTypeInt 32 0,f32,OpTypeFloat 32", "2", "",
    "%u16 = OpTypeInt 16 0 %f16 = OpTypeFloat 16 %f16x2 = OpTypeVector %f16 2"};

static const setting kernel = {
    ".version 1.4 " COMMON CAPABILITY(Kernel) CAPABILITY(Addresses) CAPABILITY(GenericPointer)
    CAPABILITY(Vector16) "%1000 = OpExtInstImport \"OpenCL.std\" OpMemoryModel Physical32 OpenCL",
    UNSIGNED FLOATS "bool,OpTypeBool", "2,3,8", "Generic,CrossWorkgroup,UniformConstant,Input", ""};

static const setting extended = {
    SHADER CAPABILITY(PhysicalStorageBufferAddresses) CAPABILITY(DotProduct)
    CAPABILITY(DotProductInput4x8Bit) CAPABILITY(DotProductInput4x8BitPacked) CAPABILITY(FMAKHR)
    CAPABILITY(BFloat16TypeKHR) CAPABILITY(Float8EXT) CAPABILITY(DotProductFloat16AccFloat32VALVE)
    CAPABILITY(DotProductBFloat16AccVALVE) CAPABILITY(DotProductFloat8AccFloat32VALVE)
    CAPABILITY(ReplicatedCompositesEXT) EXTENSION(KHR_fma) EXTENSION(KHR_bfloat16)
    EXTENSION(EXT_float8) EXTENSION(VALVE_mixed_float_dot_product) EXTENSION(AMD_gpu_shader_int16)
    EXTENSION(EXT_replicated_composites) GLSL "OpMemoryModel PhysicalStorageBuffer64 GLSL450",
    UNSIGNED FLOATS "bool,OpTypeBool,i8,OpTypeInt 8 1,b16,OpTypeFloat 16 BFloat16KHR,"
    "f8,OpTypeFloat 8 Float8E4M3EXT", "2,3,4", "PhysicalStorageBuffer",
    MATRICES VARIABLE("Input", "f16") VARIABLE("Input", "f64") VARIABLE("Private", "u16")};

#define FEW_SCALARS "u8,OpTypeInt 8 0,u32,OpTypeInt 32 0,i32,OpTypeInt 32 1,f16,OpTypeFloat 16," \
                    "f32,OpTypeFloat 32,bool,OpTypeBool"

static const setting cooperative = {
    SHADER CAPABILITY(VulkanMemoryModel) CAPABILITY(CooperativeMatrixKHR) CAPABILITY(LongVectorEXT)
    CAPABILITY(CooperativeMatrixConversionsNV) CAPABILITY(DotProduct) CAPABILITY(DotProductInputAll)
    EXTENSION(KHR_cooperative_matrix) EXTENSION(NV_cooperative_matrix2) EXTENSION(EXT_long_vector)
    GLSL "OpMemoryModel Logical Vulkan",
    FEW_SCALARS, "2", "",
    "%zero = OpConstant %u32 0 "
    COOPERATIVE("cf", "%f32 %three %two %two %two") COOPERATIVE("ch", "%f16 %three %two %two %two")
    COOPERATIVE("cu", "%u32 %three %two %two %two") COOPERATIVE("ci", "%i32 %three %two %two %two")
    COOPERATIVE("cb", "%u8 %three %two %two %zero") COOPERATIVE("ca", "%f32 %three %two %two %zero")
    COOPERATIVE("c3", "%f32 %three %three %two %two") COOPERATIVE("cs", "%f32 %three %some %two %two")
    VALUE("lf", "OpTypeVectorIdEXT %f32 %three") VALUE("lfs", "OpTypeVectorIdEXT %f32 %some")
    VALUE("lu", "OpTypeVectorIdEXT %u32 %three") VALUE("lus", "OpTypeVectorIdEXT %u32 %some")
    VALUE("lb", "OpTypeVectorIdEXT %bool %three") VALUE("lbs", "OpTypeVectorIdEXT %bool %some")
    VALUE("lh", "OpTypeVectorIdEXT %f16 %three")};

static const setting matrix_arrays = {
    SHADER CAPABILITY(VulkanMemoryModel) CAPABILITY(CooperativeMatrixConversionQCOM)
    EXTENSION(KHR_cooperative_matrix) EXTENSION(QCOM_cooperative_matrix_conversion) GLSL
    "OpMemoryModel Logical Vulkan",
    FEW_SCALARS, "2", "",
    "%n0 = OpConstant %u32 0 %n1 = OpConstant %u32 1 %n8 = OpConstant %u32 8 "
    "%n16 = OpConstant %u32 16 %n32 = OpConstant %u32 32 "
    COOPERATIVE("a", "%f16 %three %n8 %n16 %n0") COOPERATIVE("narrow", "%f16 %three %n16 %n8 %n0")
    COOPERATIVE("b", "%u8 %three %n32 %n8 %n1") COOPERATIVE("c", "%f16 %three %n8 %n16 %two")
    COOPERATIVE("d", "%f32 %three %n8 %n8 %two") COOPERATIVE("e", "%u8 %three %n8 %n32 %two")
    VALUE("words", "OpTypeArray %u32 %n8") VALUE("more_words", "OpTypeArray %u32 %n16")
    VALUE("shorts", "OpTypeArray %f16 %n16") VALUE("bytes", "OpTypeArray %u8 %n32")
    VALUE("floats", "OpTypeArray %f32 %n8") VALUE("open", "OpTypeArray %f32 %some")};
/* clang-format on */

/* Returns how many of the opcodes had an instance that passed. */
static int compare_core(const setting *with)
{
    static const uint32_t ranges[][2] = {
        {SPVW_OP_VECTOR_EXTRACT_DYNAMIC, SPVW_OP_TRANSPOSE},
        {SPVW_OP_CONVERT_F_TO_U, SPVW_OP_FWIDTH_COARSE},
        {SPVW_OP_COPY_LOGICAL, SPVW_OP_COPY_LOGICAL},
        {SPVW_OP_FMA_KHR, SPVW_OP_FMA_KHR},
        {SPVW_OP_S_DOT, SPVW_OP_SU_DOT_ACC_SAT},
        {SPVW_OP_COMPOSITE_CONSTRUCT_REPLICATE_EXT, SPVW_OP_COMPOSITE_CONSTRUCT_REPLICATE_EXT},
        {SPVW_OP_F_DOT2_MIX_ACC32_VALVE, SPVW_OP_F_DOT4_MIX_ACC32_VALVE},
    };
    stage *on = open_setting(with);
    int passed = 0;

    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++) {
        for (uint32_t opcode = ranges[i][0]; opcode <= ranges[i][1]; opcode++) {
            passed += spvw_opcode_name(opcode) != NULL && compare_opcode(on, opcode);
        }
    }
    stage_close(on);
    return passed;
}

static int compare_set(const setting *with, spvw_ext_set set)
{
    stage *on = open_setting(with);
    int passed = 0;

    for (uint32_t number = 0; number < 256; number++) {
        passed +=
            spvw_ext_inst_name(set, number) != NULL && compare_ext_inst(on, IMPORT, set, number);
    }
    stage_close(on);
    return passed;
}

Test(reference_arithmetic, agrees_in_a_shader)
{
    cr_expect_geq(compare_core(&shader), 85);
    cr_expect_geq(compare_core(&storage_only), 40);
}

Test(reference_arithmetic, agrees_in_a_kernel)
{
    cr_expect_geq(compare_core(&kernel), 80);
}

Test(reference_arithmetic, agrees_with_extensions)
{
    cr_expect_geq(compare_core(&extended), 100);
}

Test(reference_arithmetic, agrees_on_cooperative_types)
{
    cr_expect_geq(compare_core(&cooperative), 85);
}

Test(reference_arithmetic, agrees_on_arrays_for_matrices)
{
    stage *on = open_setting(&matrix_arrays);

    for (int i = 0; i < 5; i++) {
        cr_expect(compare_opcode(on, SPVW_OP_BIT_CAST_ARRAY_QCOM));
        cr_expect(compare_opcode(on, SPVW_OP_EXTRACT_SUB_ARRAY_QCOM));
        cr_expect(compare_opcode(on, SPVW_OP_COMPOSITE_CONSTRUCT_COOP_MAT_QCOM));
        cr_expect(compare_opcode(on, SPVW_OP_COMPOSITE_EXTRACT_COOP_MAT_QCOM));
    }
    stage_close(on);
}

Test(reference_arithmetic, agrees_on_glsl)
{
    cr_expect_geq(compare_set(&shader, SPVW_EXT_SET_GLSL), 70);
    cr_expect_geq(compare_set(&extended, SPVW_EXT_SET_GLSL), 65);
    cr_expect_geq(compare_set(&cooperative, SPVW_EXT_SET_GLSL), 55);
}

Test(reference_arithmetic, agrees_on_opencl)
{
    cr_expect_geq(compare_set(&kernel, SPVW_EXT_SET_OPENCL), 150);
}
