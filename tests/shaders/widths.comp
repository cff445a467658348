// glslang: --target-env vulkan1.1
// glslang: --target-env vulkan1.3
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_integer_dot_product : require

layout(binding = 0) buffer Data {
    i8vec4 bytes; u8vec2 octets; i16vec2 shorts; uint16_t half_word; f16vec4 halves; f16mat2 small;
    i64vec2 longs; uint64_t wide; dvec3 doubles; dmat3 large; uint word; vec2 floats; ivec2 ints;
};

void main() {
    bytes = abs(bytes) * int8_t(-3) >> octets.x;
    shorts = clamp(shorts, -5s, 700s) + i16vec2(bytes.xy);
    halves = fma(halves, f16vec4(0.5hf), f16vec4(small * halves.xy, floats));
    half_word = float16BitsToUint16(halves.w) | pack16(octets);
    longs = (longs << 33) / i64vec2(shorts) % -9000000000l;
    doubles = inverse(large) * normalize(doubles) + double(wide) * determinant(transpose(large));
    wide = doubleBitsToUint64(ldexp(frexp(doubles.x, ints.x), 3)) ^ packUint2x32(uvec2(word));
    word = uaddCarry(word, packHalf2x16(floats), word) + bitfieldInsert(word, 5u, 2, 3) + bitCount(word);
    imulExtended(ints, bitfieldReverse(ints), ints, ints);
    floats = modf(floats, floats) + unpackSnorm2x16(word) + vec2(isnan(doubles.xy));
    ints.y = dotEXT(bytes, bytes) + dotPacked4x8AccSatEXT(ints.x, word, 1) + findMSB(word);
}
