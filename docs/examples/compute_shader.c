/* Builds a compute shader from nothing, and writes it to the file named. In GLSL it would be:
 *
 *     layout(local_size_x = 64) in;
 *     layout(constant_id = 0) const float scale = 2.0;
 *     layout(set = 0, binding = 0) buffer Data { float values[]; };
 *     void main() { uint i = gl_GlobalInvocationID.x; values[i] = sqrt(values[i]) * scale; }
 *
 * It compiles as C or C++. */
#include <spvwalk/writers.h>

#include <stdio.h>

/* The ids that are used before they are defined. The writer hands out the others. */
enum { GLSL = 1, MAIN, INVOCATION_ID, SCALE, ARRAY, BLOCK, DATA, FIRST_FREE_ID };

static void write_preamble(spvw_writer *w)
{
    spvw_write_header(w, SPVW_MAKE_VERSION(1, 3), 0);
    spvw_writer_reserve_ids(w, FIRST_FREE_ID);
    spvw_write_op_capability(w, SPVW_CAPABILITY_SHADER);
    spvw_write_op_ext_inst_import(w, GLSL, "GLSL.std.450");
    spvw_write_op_memory_model(w, SPVW_ADDRESSING_MODEL_LOGICAL, SPVW_MEMORY_MODEL_GLSL450);
    spvw_write_op_entry_point(w, SPVW_EXECUTION_MODEL_GL_COMPUTE, MAIN, "main",
                              SPVW_WORDS(INVOCATION_ID));
    spvw_write_op_execution_mode(w, MAIN, SPVW_EXECUTION_MODE_LOCAL_SIZE, SPVW_WORDS(64, 1, 1));

    spvw_write_op_decorate(w, INVOCATION_ID, SPVW_DECORATION_BUILT_IN,
                           SPVW_WORDS(SPVW_BUILT_IN_GLOBAL_INVOCATION_ID));
    spvw_write_op_decorate(w, SCALE, SPVW_DECORATION_SPEC_ID, SPVW_WORDS(0));
    spvw_write_op_decorate(w, ARRAY, SPVW_DECORATION_ARRAY_STRIDE, SPVW_WORDS(4));
    spvw_write_op_decorate(w, BLOCK, SPVW_DECORATION_BLOCK, SPVW_NO_WORDS);
    spvw_write_op_member_decorate(w, BLOCK, 0, SPVW_DECORATION_OFFSET, SPVW_WORDS(0));
    spvw_write_op_decorate(w, DATA, SPVW_DECORATION_DESCRIPTOR_SET, SPVW_WORDS(0));
    spvw_write_op_decorate(w, DATA, SPVW_DECORATION_BINDING, SPVW_WORDS(0));
}

static void write_variable(spvw_writer *w, uint32_t id, uint32_t storage, uint32_t type)
{
    spvw_write_op_variable(w, spvw_write_op_type_pointer(w, SPVW_NEW_ID, storage, type), id,
                           storage, 0);
}

static void write_definitions(spvw_writer *w)
{
    const uint32_t none = spvw_write_op_type_void(w, SPVW_NEW_ID);
    const uint32_t main_type = spvw_write_op_type_function(w, SPVW_NEW_ID, none, SPVW_NO_WORDS);
    const uint32_t u32 = spvw_write_op_type_int(w, SPVW_NEW_ID, 32, 0);
    const uint32_t uvec3 = spvw_write_op_type_vector(w, SPVW_NEW_ID, u32, 3);
    const uint32_t f32 = spvw_write_op_type_float(w, SPVW_NEW_ID, 32, SPVW_ABSENT);
    const uint32_t f32_pointer =
        spvw_write_op_type_pointer(w, SPVW_NEW_ID, SPVW_STORAGE_CLASS_STORAGE_BUFFER, f32);
    const uint32_t zero = spvw_write_op_constant(w, u32, SPVW_NEW_ID, SPVW_WORDS(0));

    spvw_write_op_spec_constant(w, f32, SCALE, SPVW_WORDS(spvw_float_bits(2.0f)));
    spvw_write_op_type_runtime_array(w, ARRAY, f32);
    spvw_write_op_type_struct(w, BLOCK, SPVW_WORDS(ARRAY));
    write_variable(w, DATA, SPVW_STORAGE_CLASS_STORAGE_BUFFER, BLOCK);
    write_variable(w, INVOCATION_ID, SPVW_STORAGE_CLASS_INPUT, uvec3);

    spvw_write_op_function(w, none, MAIN, SPVW_FUNCTION_CONTROL_NONE, main_type);
    spvw_write_op_label(w, SPVW_NEW_ID);
    const uint32_t xyz = spvw_write_op_load(w, uvec3, SPVW_NEW_ID, INVOCATION_ID, SPVW_NO_MASK);
    const uint32_t x = spvw_write_op_composite_extract(w, u32, SPVW_NEW_ID, xyz, SPVW_WORDS(0));
    const uint32_t element =
        spvw_write_op_access_chain(w, f32_pointer, SPVW_NEW_ID, DATA, SPVW_WORDS(zero, x));
    const uint32_t value = spvw_write_op_load(w, f32, SPVW_NEW_ID, element, SPVW_NO_MASK);
    const uint32_t root = spvw_write_glsl_sqrt(w, f32, SPVW_NEW_ID, GLSL, value);
    const uint32_t scaled = spvw_write_op_f_mul(w, f32, SPVW_NEW_ID, root, SCALE);
    spvw_write_op_store(w, element, scaled, SPVW_MASK(SPVW_MEMORY_ACCESS_ALIGNED, 4));
    spvw_write_op_return(w);
    spvw_write_op_function_end(w);
}

int main(int argc, char **argv)
{
    uint32_t words[256];
    spvw_writer writer;
    spvw_error error;
    size_t byte_size;

    if (argc != 2) {
        fputs("usage: compute_shader OUT\n", stderr);
        return 2;
    }
    spvw_writer_init(&writer, words, sizeof words);
    write_preamble(&writer);
    write_definitions(&writer);
    if (spvw_writer_finish(&writer, &byte_size, &error) != SPVW_OK) {
        char message[SPVW_MESSAGE_SIZE];

        spvw_error_format(&error, message, sizeof message);
        fprintf(stderr, "%s\n", message);
        return 1;
    }
    FILE *file = fopen(argv[1], "wb");
    const bool written = file != NULL && fwrite(words, byte_size, 1, file) == 1;
    if (file == NULL || fclose(file) != 0 || !written) {
        perror(argv[1]);
        return 2;
    }
    return 0;
}
