/* Reads Vulkan Profiles files, and turns their blocks of capabilities into a device's facts. */
#include "cli.h"

#ifdef SPVWALK_HAS_JANSSON

#include "profile_files.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "escape.h"

enum { MOST_BYTES = 16 << 20, NAME_SIZE = 128 };

bool profile_fault(const char *path, const char *problem, const char *name)
{
    fputs("spvwalk: ", stderr);
    put_escaped(stderr, path);
    fputs(": ", stderr);
    put_escaped(stderr, problem);
    if (name != NULL) {
        fputs(" '", stderr);
        put_escaped(stderr, name);
        fputc('\'', stderr);
    }
    fputc('\n', stderr);
    return false;
}

static json_t *parse(const char *path, const char *text, size_t size)
{
    const size_t mark_size = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t error;
    char problem[sizeof error.text + 64];
    /* Some limits of a real device are past what Jansson's signed integers hold. */
    json_t *root = json_loadb(text + mark_size, size - mark_size, JSON_DECODE_INT_AS_REAL, &error);

    if (root == NULL) {
        snprintf(problem, sizeof problem, "line %d: not JSON: %s", error.line, error.text);
        profile_fault(path, problem, NULL);
    } else if (!json_is_object(json_object_get(root, "profiles")) ||
               !json_is_object(json_object_get(root, "capabilities"))) {
        profile_fault(path, "a Vulkan Profiles file needs the objects profiles and capabilities",
                      NULL);
        json_decref(root);
        root = NULL;
    }
    return root;
}

json_t *profile_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    json_t *root = NULL;

    if (file == NULL) {
        profile_fault(path, strerror(errno), NULL);
        return NULL;
    }
    char *text = reallocate(NULL, MOST_BYTES + 1);
    const size_t size = fread(text, 1, MOST_BYTES + 1, file);

    if (ferror(file)) {
        profile_fault(path, strerror(errno), NULL);
    } else if (size > MOST_BYTES) {
        profile_fault(path, "a profile may have at most 16 MiB", NULL);
    } else {
        root = parse(path, text, size);
    }
    free(text);
    fclose(file);
    return root;
}

typedef struct block_reader {
    spvw_vulkan_device *device;
    const char *path;
    const char *structure; /* or NULL among the extensions */
    size_t work;
} block_reader;

/* Any other sort of value is a fault only where the name means something to a module. */
static bool add_scalar(block_reader *reader, const char *name, const json_t *value)
{
    const spvw_vulkan_fact fact = {reader->structure, name, json_string_value(value),
                                   json_is_boolean(value)  ? json_is_true(value)
                                   : json_is_number(value) ? json_number_value(value)
                                                           : NAN};

    reader->work++;
    return spvw_vulkan_device_add(reader->device, &fact) != SPVW_ERR_BAD_ARGUMENT ||
           profile_fault(reader->path, "Vulkan allows no such value for", name);
}

/* An array is a mask's bits, by name, or a limit's elements. */
static bool add_array(block_reader *reader, const char *name, const json_t *array)
{
    char element[NAME_SIZE];
    const bool is_mask = !json_is_number(json_array_get(array, 0));
    bool fine = add_scalar(reader, name, is_mask ? json_false() : json_null());

    for (size_t i = 0; fine && i < json_array_size(array); i++) {
        snprintf(element, sizeof element, "%s[%u]", name, (unsigned)i);
        fine = add_scalar(reader, is_mask ? name : element, json_array_get(array, i));
    }
    return fine;
}

static bool add_member(block_reader *reader, const char *name, json_t *value)
{
    char element[NAME_SIZE];
    const char *key;
    json_t *inner;

    if (json_is_array(value)) {
        return add_array(reader, name, value);
    }
    json_object_foreach(value, key, inner)
    { /* an extent */
        snprintf(element, sizeof element, "%s.%s", name, key);
        if (!add_scalar(reader, element, inner)) {
            return false;
        }
    }
    snprintf(element, sizeof element, "%s[0]", name); /* an array has no single value */
    return add_scalar(reader, name, value) && add_scalar(reader, element, json_null());
}

static bool add_members(block_reader *reader, json_t *members)
{
    const char *name;
    json_t *value;

    json_object_foreach(members, name, value)
    {
        if (!add_member(reader, name, value)) {
            return false;
        }
    }
    return true;
}

/* The first structures of Vulkan hold others, whose members count as their own. */
static bool add_structure(block_reader *reader, json_t *structure)
{
    json_t *properties = json_object_get(structure, "properties");

    return (json_is_object(structure) ||
            profile_fault(reader->path, "an object must hold the members of", reader->structure)) &&
           add_members(reader, structure) &&
           add_members(reader, json_object_get(structure, "features")) &&
           add_members(reader,
                       json_object_get(properties != NULL ? properties : structure, "limits"));
}

static bool add_section(block_reader *reader, json_t *block, const char *key)
{
    json_t *section = json_object_get(block, key);
    const bool has_extensions = strcmp(key, "extensions") == 0;
    const char *name;
    json_t *value;

    if (section != NULL && !json_is_object(section)) {
        return profile_fault(reader->path, "an object must hold a block's", key);
    }
    json_object_foreach(section, name, value)
    {
        reader->structure = has_extensions ? NULL : name;
        reader->work++;
        if (has_extensions ? strncmp(name, "VK_", 3) == 0 && !add_scalar(reader, name, json_true())
                           : !add_structure(reader, value)) {
            return false;
        }
    }
    return true;
}

bool profile_add_block(spvw_vulkan_device *device, const char *path, json_t *block, size_t *work)
{
    block_reader reader = {device, path, NULL, 0};
    const bool fine = add_section(&reader, block, "extensions") &&
                      add_section(&reader, block, "features") &&
                      add_section(&reader, block, "properties");

    *work += reader.work;
    return fine;
}

#endif
