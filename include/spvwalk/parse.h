/* Reading a module at the grammar level: by callbacks, from a stream, or with a cursor.
 *
 * A module is bytes at any alignment, in either byte order. It is never written to, nor read past
 * its end. All state lives in scratch that the caller owns. Scratch needs no alignment, clearing
 * or clean-up, and serves one reader at a time.
 *
 * A module must not change during a call, ahead of a cursor, or while a view is in use. A word is
 * checked once and read again, so a change can cause a read or write out of bounds, a crash or a
 * hang. If another thread, process or device can write to it, copy it, check the copy and use that.
 *
 *     size_t size = spvw_scratch_size(bytes, byte_size, SPVW_LEVEL_GRAMMAR);
 *     spvw_visitor visitor = {sizeof visitor, &my_state, NULL, my_callback};
 *     status = spvw_read(bytes, byte_size, NULL, &visitor, scratch, size, &error);
 *
 * An instruction is checked before it is handed over, but a later one may still fail: act on
 * what you saw only once the status is SPVW_OK. */
#ifndef SPVW_PARSE_H
#define SPVW_PARSE_H

#include <spvwalk/error.h>
#include <spvwalk/grammar.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SPVW_HEADER_WORDS 5u
#define SPVW_MAX_INST_WORDS 65535u
#define SPVW_DEFAULT_MAX_BOUND 4194303u
#define SPVW_DEFAULT_MAX_BYTE_SIZE 268435456u /* 256 MiB */
#define SPVW_DEFAULT_MAX_LISTING_RATIO 128u
#define SPVW_LISTING_ALLOWANCE 1048576u /* 1 MiB */
#define SPVW_DEFAULT_MAX_WORK 64u

/** A header's version word, such as SPVW_MAKE_VERSION(1, 3). */
#define SPVW_MAKE_VERSION(major, minor) ((uint32_t)(major) << 16 | (uint32_t)(minor) << 8)

enum {
    /**
     * Passes what the grammar lacks instead of refusing it: a later 1.x version, and instructions
     * with an unknown opcode, enumerant, mask bit, import or extended instruction. Those are
     * marked SPVW_INST_UNDECODED. For the grammar level only.
     */
    SPVW_OPTION_ALLOW_UNKNOWN = 0x1,
    /** Adds the rules of a specification that spirv-val does not check, and compilers may break. */
    SPVW_OPTION_STRICT = 0x2,
    /* Each of these means what spirv-val's flag of the same name does: see docs/targets.md. */
    SPVW_OPTION_RELAX_BLOCK_LAYOUT = 0x4,
    SPVW_OPTION_UNIFORM_BUFFER_STANDARD_LAYOUT = 0x8,
    SPVW_OPTION_SCALAR_BLOCK_LAYOUT = 0x10,
    SPVW_OPTION_WORKGROUP_SCALAR_BLOCK_LAYOUT = 0x20,
    SPVW_OPTION_SKIP_BLOCK_LAYOUT = 0x40,
    SPVW_OPTION_RELAX_STRUCT_STORE = 0x80,
    SPVW_OPTION_RELAX_LOGICAL_POINTER = 0x100,
    SPVW_OPTION_ALLOW_LOCALSIZEID = 0x200,
    SPVW_OPTION_ALLOW_OFFSET_TEXTURE_OPERAND = 0x400,
    SPVW_OPTION_ALLOW_VULKAN_32_BIT_BITWISE = 0x800,
    SPVW_OPTION_BEFORE_HLSL_LEGALIZATION = 0x1000,
    /**
     * For vkCreateShaderModule, whose module may hold an entry point that the device cannot run. A
     * device's rules for a pipeline's stage wait for spvw_module_specialize: see docs/devices.md.
     */
    SPVW_OPTION_BEFORE_PIPELINE = 0x2000
};

/** An environment that consumes modules, such as Vulkan 1.3. */
typedef struct spvw_target spvw_target;

/**
 * The target of this name, spelt as for spirv-val: "vulkan1.3", "opencl2.2embedded", "spv1.4". It
 * is constant and lasts for ever. Returns NULL for an unknown name, or for NULL.
 *
 * Calling this links the full level and the rules of every target.
 */
SPVW_API const spvw_target *spvw_target_find(const char *name);

/** The name of each target in turn, from 0; or NULL past the last. */
SPVW_API const char *spvw_target_name_at(size_t index);

/** Options. A zero field takes its default, and NULL in place of the struct takes them all. */
typedef struct spvw_options {
    size_t struct_size;   /**< sizeof(spvw_options) */
    uint32_t flags;       /**< SPVW_OPTION_* */
    uint32_t max_bound;   /**< At most 2^28. */
    size_t max_byte_size; /**< At most 2^31. */
    /** What the consumer supports: see check.h. Calls at the grammar level refuse to take one. */
    const struct spvw_device *device;
    /** The steps that the full level may take for each word, on work that can outgrow a module. */
    size_t max_work;
    /** A listing may be this many times its module's size, plus SPVW_LISTING_ALLOWANCE bytes. */
    size_t max_listing_ratio;
    /** Whose rules to add, as far as the level can: see docs/targets.md. It adds to the scratch. */
    const spvw_target *target;
    /* The full level's universal limits. Each means what spirv-val's flag of the same name does,
     * and defaults to the specification's minimum: see docs/levels.md. */
    uint32_t max_struct_members;
    uint32_t max_struct_depth;
    uint32_t max_local_variables;
    uint32_t max_global_variables;
    uint32_t max_switch_branches;
    uint32_t max_function_args;
    uint32_t max_control_flow_nesting_depth;
    uint32_t max_access_chain_indexes;
    /* One pipeline's stage, for the full level and for views: see specialize.h. With either
     * pointer, every constant has a value, and the call takes more scratch. */
    const char *entry_point;                          /**< Its terminated name; NULL for all. */
    const struct spvw_specialization *specialization; /**< NULL for the defaults. */
    size_t entry_stages; /**< VkShaderStageFlags, to tell equal names apart; 0 for any. */
} spvw_options;

typedef struct spvw_header {
    uint32_t version; /**< As SPVW_MAKE_VERSION builds it. */
    uint32_t generator;
    uint32_t bound;
    bool byte_swapped; /**< The module's byte order is not the host's. */
} spvw_header;

typedef enum spvw_number_kind {
    SPVW_NUMBER_NONE = 0,
    SPVW_NUMBER_UNSIGNED = 1,
    SPVW_NUMBER_SIGNED = 2,
    SPVW_NUMBER_FLOAT = 3, /**< IEEE 754. */
    SPVW_NUMBER_BFLOAT16 = 4,
    SPVW_NUMBER_FLOAT8_E4M3 = 5,
    SPVW_NUMBER_FLOAT8_E5M2 = 6,
    SPVW_NUMBER_FLOAT_OTHER = 7 /**< An encoding that has no name here. */
} spvw_number_kind;

/** The parts of a `literal_format`: its width in bits, and its spvw_number_kind. */
#define SPVW_FORMAT_WIDTH(format) ((uint32_t)(format) >> 8)
#define SPVW_FORMAT_KIND(format) (0xFFu & (uint32_t)(format))

enum {
    /** The grammar cannot decode all of the instruction. What follows that point is unchecked. */
    SPVW_INST_UNDECODED = 0x1
};

/**
 * A checked instruction. `words` are aligned and in the host's byte order. They are the caller's
 * own where the module is too, and otherwise a copy in the scratch, which lasts until the
 * callback returns or the cursor moves on.
 */
typedef struct spvw_inst {
    const uint32_t *words; /**< words[0] holds the word count and the opcode. */
    uint32_t word_offset;  /**< From the module's start. */
    uint16_t opcode;
    uint16_t word_count;
    uint32_t type_id;   /**< The result type, or 0. */
    uint32_t result_id; /**< Or 0. */
    /** The format of the value of OpConstant or OpSpecConstant, or of OpSwitch's cases; or 0. */
    uint32_t literal_format;
    /** The spvw_ext_set that is imported or used, or SPVW_EXT_SET_NONE. */
    uint16_t ext_set;
    uint16_t flags; /**< SPVW_INST_* */
} spvw_inst;

typedef enum spvw_flow { SPVW_CONTINUE = 0, SPVW_STOP = 1 } spvw_flow;

/** Callbacks, any of which may be NULL. What they receive lasts until they return. */
typedef struct spvw_visitor {
    size_t struct_size; /**< sizeof(spvw_visitor) */
    void *user;
    spvw_flow (*on_header)(void *user, const spvw_header *header);
    spvw_flow (*on_instruction)(void *user, const spvw_inst *inst);
} spvw_visitor;

/**
 * The bytes of scratch that are always enough to check this module, at this address, at `level`.
 * Only the header is read. Where that is bad, the result is enough to report so. Less scratch
 * works as long as the ids that the module defines fit.
 */
SPVW_API size_t spvw_scratch_size(const void *module, size_t byte_size, spvw_level level);

/** The same, for a caller who changes the limits. */
SPVW_API size_t spvw_scratch_size_with(const void *module, size_t byte_size, spvw_level level,
                                       const spvw_options *options);

/**
 * The bytes of scratch with which a stream, at the grammar or the structure level, takes any
 * module whose ids are below `bound` and whose instructions have at most `max_inst_words` words.
 */
SPVW_API size_t spvw_stream_scratch_size(uint32_t bound, uint32_t max_inst_words, spvw_level level);

/**
 * Checks a module at the grammar level, calling `visitor` for the header and each instruction.
 * `options`, `visitor` and `error` may be NULL.
 *
 * Returns SPVW_OK, SPVW_STOPPED or a SPVW_ERR_* status.
 * Cost: linear in the module's size and its largest id; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_read(const void *module, size_t byte_size,
                                              const spvw_options *options,
                                              const spvw_visitor *visitor, void *scratch,
                                              size_t scratch_size, spvw_error *error);

/** A module that arrives in pieces. It lives in the scratch, which must not move. */
typedef struct spvw_stream spvw_stream;

/**
 * Starts a stream with the checks and callbacks of spvw_read. `options` and `visitor` are copied.
 *
 * Returns SPVW_OK, which is no verdict, and sets `*stream`; or a SPVW_ERR_* status, and sets it to
 * NULL. There is no module yet, so `needed_bytes` covers only the stream's own state.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_stream_init(spvw_stream **stream,
                                                     const spvw_options *options,
                                                     const spvw_visitor *visitor, void *scratch,
                                                     size_t scratch_size, spvw_error *error);

/**
 * Reads the next piece, which may have any size and alignment and need not outlive the call.
 * An instruction is copied only if it is split, unaligned or byte-swapped. If it then does not fit
 * beside the id table, the status is SPVW_ERR_SCRATCH_TOO_SMALL. A stream cannot know its longest
 * instruction, so `needed_bytes` covers the header's bound and twice the instruction in hand. A new
 * stream with that much fails only at an instruction that is longer still, so at most 16 times.
 *
 * Returns SPVW_NEED_MORE while all is well. Otherwise it returns SPVW_STOPPED or a SPVW_ERR_*
 * status, which later calls repeat. `error` may be NULL.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_stream_feed(spvw_stream *stream, const void *chunk,
                                                     size_t byte_size, spvw_error *error);

/** Ends the module and gives the verdict, or repeats the feed's. `error` may be NULL. */
SPVW_API SPVW_NODISCARD spvw_status spvw_stream_finish(spvw_stream *stream, spvw_error *error);

/** A position in a module held in memory. It lives in the scratch, which must not move. */
typedef struct spvw_cursor spvw_cursor;

/**
 * Checks the header, and starts a cursor that borrows the module.
 *
 * Returns SPVW_OK and sets `*cursor`; or a SPVW_ERR_* status, and sets it to NULL.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_cursor_init(spvw_cursor **cursor, const void *module,
                                                     size_t byte_size, const spvw_options *options,
                                                     void *scratch, size_t scratch_size,
                                                     spvw_error *error);

/** The module's header, which lasts as long as the cursor. */
SPVW_API const spvw_header *spvw_cursor_header(const spvw_cursor *cursor);

/**
 * Checks the next instruction and writes it to `*inst`.
 *
 * Returns SPVW_OK; SPVW_END after the last instruction of a good module; or a SPVW_ERR_* status.
 * Later calls repeat the last two. Only SPVW_OK writes `*inst`. `error` may be NULL.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_cursor_next(spvw_cursor *cursor, spvw_inst *inst,
                                                     spvw_error *error);

/**
 * One operand of an instruction. A mask's parameters follow it as operands of their own. A pair
 * comes as its two halves, and OpSwitch's literal as SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER.
 */
typedef struct spvw_operand {
    uint16_t kind;       /**< A spvw_kind; never a pair. */
    uint16_t first_word; /**< The operand starts at inst->words[first_word]. */
    uint16_t word_count;
    uint16_t index;         /**< From 0, counting result type and result. */
    spvw_operand_spec spec; /**< The declaration that it fills, which may be a pair. */
} spvw_operand;

/* Not for callers. */
struct spvw_operand_list {
    uint16_t entry, first, next;
};

/** Walks an instruction's operands. It borrows the instruction and needs no clean-up. */
typedef struct spvw_operands {
    struct {
        const spvw_inst *inst;
        uint32_t mask;
        struct spvw_operand_list lists[2];
        uint16_t word, index, ext_entry;
        uint8_t mask_kind, second_half;
        uint32_t reserved;
    } internal;
} spvw_operands;

SPVW_API void spvw_operands_init(spvw_operands *operands, const spvw_inst *inst);

/**
 * Writes the next operand, or returns false after the last. In an undecoded instruction it stops
 * before the first operand that the grammar lacks.
 */
SPVW_API SPVW_NODISCARD bool spvw_operands_next(spvw_operands *operands, spvw_operand *operand);

/**
 * A string in an instruction's words, which it borrows. On a big-endian host its bytes are not
 * in order in memory, so read it through the calls below. It is UTF-8 and may hold any character
 * but NUL: escape it before you show it.
 */
typedef struct spvw_string {
    const uint32_t *words;
    size_t length; /**< In bytes, without the NUL. */
} spvw_string;

/** The string that starts at inst->words[first_word]; empty if that is past the end. */
SPVW_API spvw_string spvw_inst_string(const spvw_inst *inst, size_t first_word);

/** The byte at `index`, or NUL at and past the end. */
SPVW_API char spvw_string_at(spvw_string string, size_t index);

/** Whether the string equals the terminated `text`. */
SPVW_API bool spvw_string_equals(spvw_string string, const char *text);

/** Copies as much as fits, terminated unless `buffer_size` is 0. Returns `string.length`. */
SPVW_API size_t spvw_string_copy(spvw_string string, char *buffer, size_t buffer_size);

#ifdef __cplusplus
}
#endif

#endif
