/* The reader's state, which spvw_read, the stream and the cursor share.
 *
 * The scratch holds, in order: the state; any state of a higher level; the id table, which grows
 * upwards as ids appear; and at the far end the words of an instruction that had to be copied.
 * So a small scratch is never split in a fixed ratio. */
#ifndef SPVW_PARSE_READER_H
#define SPVW_PARSE_READER_H

#include <spvwalk/parse.h>

#include "parse/id_codes.h"
#include "parse/target.h"

/* Private option flags, with which tests and benchmarks choose a path. No verdict changes. */
enum { SPVW_OPTION_PORTABLE_PATH = 0x10000, SPVW_OPTION_GENERAL_PATH = 0x20000 };

/* The constant parts of the scratch at each level, and the full level's bytes per module byte. */
enum {
    SPVW_SLACK_BYTES = 7 + 3, /* the state is aligned to 8 bytes, and the scratch's end to 4 */
    SPVW_GRAMMAR_STATE_BYTES = 512,
    SPVW_STRUCTURE_STATE_BYTES = 1024,
    SPVW_FULL_STATE_BYTES = 4096,
    SPVW_FULL_BYTES_PER_BYTE = 4
};

/* What a target with a client adds to the last two. */
enum { SPVW_CLIENT_STATE_BYTES = 2048, SPVW_CLIENT_BYTES_PER_BYTE = 4 };

typedef struct spvw_stream spvw_reader;

/* Takes the whole instructions at the start of [at, end), which are aligned and native, and
 * returns where it stopped: at the end, at an instruction that is cut short, or at a status. */
typedef const uint32_t *spvw_path(spvw_reader *reader, const uint32_t *at, const uint32_t *end);

/* Whether a whole instruction, with a word count above zero, starts at `at`. */
static inline bool spvw_is_whole(const uint32_t *at, const uint32_t *end)
{
    return at < end && (*at >> 16) - 1 < (size_t)(end - at);
}

/* The ids that occur in a module, in order, for a table that is indexed by rank: see sparse.h. The
 * function is a pointer so that only those who rank ids link it. */
typedef struct spvw_ranking {
    uint32_t (*rank)(const uint32_t *ids, uint32_t count, uint32_t id);
    const uint32_t *ids;
    uint32_t count;
} spvw_ranking;

struct spvw_stream {
    spvw_path *path;
    /* A higher level puts its own callbacks here, or wraps `path`. To refuse the module, one fills
     * `error`; a callback then returns SPVW_STOP. `on_end` runs after the last instruction. */
    void *user;
    spvw_flow (*on_header)(void *user, const spvw_header *header);
    spvw_flow (*on_instruction)(void *user, const spvw_inst *inst);
    void (*on_end)(void *user);

    /* An id's code is ids[key << id_shift]. With a shift of 1 the byte after it belongs to the
     * higher level. Only the keys below `id_count` are cleared; the rest count as zero. An id is
     * its own key unless there is a `ranking`, which only the general paths heed. */
    const spvw_ranking *ranking;
    uint8_t *ids;
    uint32_t id_count;
    uint32_t room;       /* bytes from `ids` to the aligned end of the scratch */
    uint32_t held_bytes; /* of that room, at its end, for copied words */

    spvw_header header;
    uint32_t word_offset; /* of the next instruction; 0 until the header is whole */
    uint32_t max_bound;
    uint32_t max_byte_size;
    uint32_t byte_count;     /* given so far */
    uint32_t gathered_bytes; /* of the header or instruction that is being copied */
    uint32_t first_word;     /* of that instruction */
    uint32_t cursor_offset;  /* of the next that a cursor hands out; it may have checked further */

    const uint8_t *next; /* what is left of the chunk, or of the cursor's module */
    const uint8_t *end;

    uint16_t state_bytes; /* of the scratch before `ids`, with the most that alignment wastes */
    uint8_t id_shift;
    uint8_t format_count;
    uint8_t max_minor; /* of the versions that the target takes */
    bool allow_unknown;
    bool saw_unknown;
    bool is_last_chunk;
    bool is_cursor;
    bool finished;

    spvw_error error; /* `status` is SPVW_OK until the walk fails or is stopped */
    union {
        uint32_t header_words[SPVW_HEADER_WORDS];
        uint32_t formats[SPVW_ID_INTERNED_COUNT]; /* unusual literal formats, as they appear */
    };
};

/* Sets up a reader in the scratch. `level_bytes`, a multiple of 8, are kept for a higher level at
 * spvw_reader_level_state, and if there are any, so is a second byte for each id.
 * Returns NULL after filling `*error`, which may be NULL, and `*status`. */
spvw_reader *spvw_reader_create(const spvw_options *given_options,
                                const spvw_visitor *given_visitor, size_t level_bytes,
                                void *scratch, size_t scratch_size, spvw_error *error,
                                spvw_status *status);

static inline void *spvw_reader_level_state(spvw_reader *reader)
{
    return reader + 1;
}

/* Returns the `status` with which no reader was made for a module in memory. If that is for want of
 * scratch, it first raises `needed_bytes` from the state's size to all that `level` can need. */
spvw_status spvw_reader_not_created(spvw_status status, const void *module, size_t byte_size,
                                    spvw_level level, const spvw_options *options,
                                    spvw_error *error);

/* Ends the module, and gives the verdict, with `fine` in place of SPVW_OK. */
spvw_status spvw_reader_conclude(spvw_reader *reader, spvw_status fine, spvw_error *error);

/* Reads a whole module with a new reader, and gives the verdict. */
spvw_status spvw_reader_read(spvw_reader *reader, const void *module, size_t byte_size,
                             spvw_error *error);

/* Makes `size` more bytes the reader's input, unless they pass the limit. */
void spvw_reader_accept(spvw_reader *reader, const void *bytes, size_t size);

/* Whether the input's words can be read where they lie. */
static inline bool spvw_reader_is_in_place(const spvw_reader *reader)
{
    return !reader->header.byte_swapped && (uintptr_t)reader->next % 4 == 0;
}

/* Reads the input until it runs out or `error.status` is set. */
void spvw_reader_pump(spvw_reader *reader);

/* Checks the five `header_words`, as they lay in memory, and calls `on_header`. */
void spvw_reader_take_header(spvw_reader *reader);

/* Reports a module that ended after `gathered_bytes` of its header. */
void spvw_reader_fail_short_header(spvw_reader *reader);

/* The general path: checks one whole instruction, records its result, and calls back. It handles
 * everything and alone reports faults. Returns whether the walk goes on. */
bool spvw_reader_take(spvw_reader *reader, const uint32_t *words);

/* Takes `literal_format` or `ext_set` from the earlier definition that decides it. */
void spvw_reader_find_context(const spvw_reader *reader, spvw_inst *inst);

/* The path that takes every instruction with spvw_reader_take. */
spvw_path spvw_path_general;

/* The fastest path that the build, the CPU and the option flags allow. */
spvw_path *spvw_path_choose(uint32_t flags);

/* Notes that a callback asked to stop, unless it has reported a fault. */
static inline void spvw_reader_stop(spvw_reader *reader)
{
    if (reader->error.status == SPVW_OK) {
        reader->error.status = SPVW_STOPPED;
    }
}

/* Makes the id table cover the key of an id below the bound. If the scratch is too small for that,
 * it reports so against `inst` and returns false. */
bool spvw_reader_reach(spvw_reader *reader, uint32_t key, const spvw_inst *inst);

/* Clears the id table up to `id_count`, or as far as the bound and the scratch go. */
void spvw_reader_clear_ids(spvw_reader *reader, uint32_t id_count);

/* Keeps `byte_size` bytes, a multiple of 4, for copied words; or reports that it cannot. */
bool spvw_reader_hold(spvw_reader *reader, uint32_t byte_size);

/* Keys are in the order of their ids. An id with no rank gets 0, whose bytes stay zero. */
static inline uint32_t spvw_reader_key(const spvw_reader *reader, uint32_t id)
{
    const spvw_ranking *ranking = reader->ranking;

    return ranking == NULL ? id : ranking->rank(ranking->ids, ranking->count, id);
}

static inline uint32_t spvw_reader_key_id(const spvw_reader *reader, uint32_t key)
{
    return reader->ranking == NULL ? key : reader->ranking->ids[key - 1];
}

static inline uint32_t spvw_reader_key_code(const spvw_reader *reader, uint32_t key)
{
    return key < reader->id_count ? reader->ids[(size_t)key << reader->id_shift]
                                  : SPVW_ID_UNDEFINED;
}

static inline uint32_t spvw_reader_id_code(const spvw_reader *reader, uint32_t id)
{
    return spvw_reader_key_code(reader, spvw_reader_key(reader, id));
}

/* The code for the result of a checked instruction. */
uint8_t spvw_reader_result_code(spvw_reader *reader, const spvw_inst *inst);

/* The literal format of a type's or a value's code, or 0. */
uint32_t spvw_reader_code_format(const spvw_reader *reader, uint32_t code);

static inline uint32_t spvw_swap_bytes(uint32_t word)
{
    return word >> 24 | (word >> 8 & 0xFF00) | (word << 8 & 0xFF0000) | word << 24;
}

#endif
