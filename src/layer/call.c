/* Words what a check has found, and saves the modules at fault. */
#include "call.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "messages.h"

enum { PATH_SIZE = 1024, DETAILS_SIZE = 2048 };

/* It takes no memory, so that a refusal is explained when there is none. */
typedef struct text {
    size_t length;
    char bytes[2 * SPVW_MESSAGE_SIZE + DETAILS_SIZE + 2 * PATH_SIZE];
} text;

__attribute__((format(printf, 2, 3))) static void append(text *to, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(to->bytes + to->length, sizeof to->bytes - to->length, format, arguments);
    va_end(arguments);
    to->length += strlen(to->bytes + to->length);
}

static void start_text(text *to, const layer_call *call)
{
    to->length = 0;
    append(to, "%s: ", call->command);
    if (call->stage != SPVW_NO_INDEX) {
        append(to, "pCreateInfos[%" PRIu32 "].pStages[%" PRIu32 "]: ", call->element, call->stage);
    } else if (call->element != SPVW_NO_INDEX) {
        append(to, "pCreateInfos[%" PRIu32 "]: ", call->element);
    }
}

/* FNV-1a, so that a module that is refused again takes no more room. */
static uint64_t hash_of(const checked_code *code)
{
    const unsigned char *bytes = (const unsigned char *)code->words;
    uint64_t hash = UINT64_C(0xCBF29CE484222325);

    for (size_t i = 0; i < code->byte_size; i++) {
        hash = (hash ^ bytes[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

/* The file appears whole or not at all. Returns 0 or an errno. */
static int write_file(const char *path, const checked_code *code)
{
    char partial[PATH_SIZE + 64];

    /* The buffer's address tells this thread from others. */
    snprintf(partial, sizeof partial, "%s.%ld.%" PRIxPTR, path, (long)getpid(), (uintptr_t)partial);
    FILE *file = fopen(partial, "wbx");

    if (file == NULL) {
        return errno;
    }
    const bool is_whole = fwrite(code->words, 1, code->byte_size, file) == code->byte_size;

    if (fclose(file) == 0 && is_whole && rename(partial, path) == 0) {
        return 0;
    }
    const int failure = errno;

    remove(partial);
    return failure;
}

static void save(text *to, const char *folder, const checked_code *code)
{
    char path[PATH_SIZE];
    const int length = snprintf(path, sizeof path, "%s/%016" PRIx64 ".spv", folder, hash_of(code));

    mkdir(folder, 0777); /* if it is still missing, the write says so */
    const int failure = length < PATH_SIZE ? write_file(path, code) : ENAMETOOLONG;

    if (failure == 0) {
        append(to, "\n  saved as %s", path);
    } else {
        append(to, "\n  cannot save as %s: %s", path, strerror(failure));
    }
}

/* What a rule of modules or of a pipeline's stages is called for shader objects. */
static const char *vuid_of_objects(const char *vuid, char *buffer, size_t buffer_size)
{
    static const char of_modules[] = "VUID-VkShaderModuleCreateInfo-";
    static const char of_stages[] = "VUID-VkPipelineShaderStageCreateInfo-";
    static const char *const ends[][2] = {
        {"00707", "pName-08440"}, {"00708", "pCode-08448"}, {"00709", "pCode-08449"},
        {"00710", "pCode-08450"}, {"00711", "pCode-08451"}, {"00713", "pCode-08453"},
        {"00714", "pCode-08454"}, {"00715", "pCode-08455"}, {"06849", "pCode-08460"},
        {"00704", "stage-08420"}, {"00705", "stage-08419"}, {"02091", "stage-08422"},
        {"02092", "stage-08421"}};
    const char *end =
        strncmp(vuid, of_modules, strlen(of_modules)) == 0 ? vuid + strlen(of_modules) : NULL;

    for (size_t i = 0; i < sizeof ends / sizeof ends[0]; i++) {
        if (strncmp(vuid, of_stages, strlen(of_stages)) == 0 && strstr(vuid, ends[i][0]) != NULL) {
            end = ends[i][1];
        }
    }
    if (end == NULL) {
        return vuid;
    }
    snprintf(buffer, buffer_size, "VUID-VkShaderCreateInfoEXT-%s", end);
    return buffer;
}

VkResult call_refuse(layer_call *call, const finding *found)
{
    const layer_settings *settings = &call->device->instance->settings;
    char renamed[128];
    const char *vuid = call->makes_shader_objects
                           ? vuid_of_objects(found->vuid, renamed, sizeof renamed)
                           : found->vuid;
    text said;

    start_text(&said, call);
    if (found->error != NULL) {
        if (found->error->status != SPVW_ERR_BAD_ARGUMENT && found->codes[1] == NULL) {
            append(&said, "word %" PRIu32 ": ", found->error->word_offset);
        }
        append(&said, "%s: ", spvw_code_name(found->error->code));
    }
    append(&said, "%s [%s]", found->text, vuid);
    if (found->details != NULL && *found->details != '\0') {
        append(&said, "\n%.*s", (int)strlen(found->details) - 1, found->details);
    }
    for (size_t i = 0; settings->save_folder != NULL && i < 2; i++) {
        if (found->codes[i] != NULL && (i == 0 || found->codes[1] != found->codes[0])) {
            save(&said, settings->save_folder, found->codes[i]);
        }
    }
    message_send(call->device->instance,
                 &(message){!settings->warn_only, vuid, said.bytes, call->device->handle});
    return settings->warn_only ? VK_SUCCESS : VK_ERROR_VALIDATION_FAILED_EXT;
}

VkResult call_refuse_code(layer_call *call, const checked_code *code, const spvw_error *error,
                          const char *vuid)
{
    const char *own = spvw_error_vuid(error);
    const size_t size = spvw_reporter_scratch_size(code->words, code->byte_size);
    void *scratch = heap_take(code->memory, size, VK_SYSTEM_ALLOCATION_SCOPE_COMMAND);
    spvw_reporter *reporter;
    char sentence[SPVW_MESSAGE_SIZE];
    char details[DETAILS_SIZE];

    /* Without the memory for it, the error is still told in ids. */
    (void)!spvw_reporter_init(&reporter, code->words, code->byte_size, scratch,
                              scratch != NULL ? size : 0, NULL);
    spvw_report_message(reporter, error, sentence, sizeof sentence);
    spvw_report_details(reporter, error, details, sizeof details);
    heap_free(code->memory, scratch);
    return call_refuse(
        call, &(finding){own != NULL ? own : vuid, sentence, error, {code, NULL}, details});
}

void call_pass_newer(layer_call *call, const spvw_error *error)
{
    char sentence[SPVW_MESSAGE_SIZE];
    text said;

    spvw_error_format(error, sentence, sizeof sentence);
    start_text(&said, call);
    append(&said, "word %" PRIu32 ": %s: %s; the module is passed on unchecked", error->word_offset,
           spvw_code_name(error->code), sentence);
    message_send(call->device->instance,
                 &(message){false, "spvwalk-newer-grammar", said.bytes, call->device->handle});
}
