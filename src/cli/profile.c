/* Makes the devices that a Vulkan profile stands for. */
#include "profile.h"

#include <stdlib.h>
#include <string.h>

#include "arguments.h"

const char profile_help[] =
    "\nA Vulkan device, with its features and limits. It is the target, and a --target-env only\n"
    "caps its version:\n"
    "  --device-profile FILE  a Vulkan Profiles file, such as vulkaninfo --json writes. Repeat it\n"
    "                         for files that hold profiles which the first requires\n"
    "  --profile NAME         the profile to take, if the file has several\n";

void device_list_free(device_list *list)
{
    while (list->count != 0) {
        free(list->devices[--list->count]);
    }
    free(list->devices);
    list->devices = NULL;
}

#ifndef SPVWALK_HAS_JANSSON

bool profile_load(const profile_choice *choice, device_list *list)
{
    (void)choice, (void)list;
    fputs("spvwalk: --device-profile needs the JSON library Jansson. Install it (libjansson-dev on "
          "Debian, jansson-devel on Fedora), and build spvwalk again\n",
          stderr);
    return false;
}

#else

#include "escape.h"
#include "profile_files.h"

enum { MOST_PROFILES = 64, MOST_DEVICES = 64, MOST_WORK = 1 << 19 };

typedef struct profile {
    const char *path, *name;
    json_t *blocks; /* its file's */
    json_t *body;
} profile;

typedef struct loader {
    const profile_choice *choice;
    json_t **roots;                  /* of each file */
    profile profiles[MOST_PROFILES]; /* the chosen one, and all that it requires */
    size_t profile_count;
    size_t work;
} loader;

static const char *only_name(const loader *from)
{
    json_t *profiles = json_object_get(from->roots[0], "profiles");

    return json_object_size(profiles) == 1 ? json_object_iter_key(json_object_iter(profiles))
                                           : NULL;
}

static void list_names(const loader *from)
{
    for (size_t i = 0; i < from->choice->path_count; i++) {
        json_t *profiles = json_object_get(from->roots[i], "profiles");

        for (void *at = json_object_iter(profiles); at != NULL;
             at = json_object_iter_next(profiles, at)) {
            fputs("  --profile ", stderr);
            put_escaped(stderr, json_object_iter_key(at));
            fputc('\n', stderr);
        }
    }
}

/* Adds the profile of that name, unless it is there. `path` is of the file that asks for it. */
static bool take_profile(loader *from, const char *path, const char *name)
{
    for (size_t i = 0; i < from->profile_count; i++) {
        if (strcmp(from->profiles[i].name, name) == 0) {
            return true;
        }
    }
    if (from->profile_count == MOST_PROFILES) {
        return profile_fault(path, "a profile may require at most 63 others", NULL);
    }
    for (size_t i = 0; i < from->choice->path_count; i++) {
        json_t *body = json_object_get(json_object_get(from->roots[i], "profiles"), name);

        if (body != NULL) {
            from->profiles[from->profile_count++] =
                (profile){from->choice->paths[i], name,
                          json_object_get(from->roots[i], "capabilities"), body};
            return true;
        }
    }
    return profile_fault(path,
                         from->profile_count == 0
                             ? "there is no profile"
                             : "another --device-profile must give the required profile",
                         name);
}

static bool take_required(loader *from, const profile *own)
{
    const json_t *required = json_object_get(own->body, "profiles");
    bool is_list = required == NULL || json_is_array(required);

    for (size_t i = 0; is_list && i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));

        is_list = name != NULL;
        if (is_list && !take_profile(from, own->path, name)) {
            return false;
        }
    }
    return is_list || profile_fault(own->path, "profiles must be a list of names in", own->name);
}

static bool take_profiles(loader *from)
{
    const char *path = from->choice->paths[0];
    const char *name = from->choice->name != NULL ? from->choice->name : only_name(from);

    if (name == NULL) {
        const bool is_empty = json_object_size(json_object_get(from->roots[0], "profiles")) == 0;

        profile_fault(path, is_empty ? "there is no profile" : "choose one of its profiles", NULL);
    }
    if (name == NULL || !take_profile(from, path, name)) {
        list_names(from);
        return false;
    }
    for (size_t i = 0; i < from->profile_count; i++) {
        if (!take_required(from, &from->profiles[i])) {
            return false;
        }
    }
    return true;
}

/* Reads the N of a text that starts with "1.N". */
static bool read_minor(const char *text, unsigned long *minor)
{
    if (text == NULL || strncmp(text, "1.", 2) != 0 || text[2] < '0' || text[2] > '9') {
        return false;
    }
    *minor = strtoul(text + 2, NULL, 10);
    return *minor <= 0x3FF;
}

static bool start_device(const loader *from, unsigned long cap, device_list *list)
{
    spvw_vulkan_info info = {.struct_size = sizeof info, .flags = SPVW_VULKAN_GUARANTEES};
    unsigned long latest = 0, minor;

    for (const profile *own = from->profiles; own < from->profiles + from->profile_count; own++) {
        if (!read_minor(json_string_value(json_object_get(own->body, "api-version")), &minor)) {
            return profile_fault(own->path, "api-version must be like \"1.3.204\" in", own->name);
        }
        latest = minor > latest ? minor : latest;
    }
    info.api_version = SPVW_VULKAN_VERSION(1, latest < cap ? latest : cap);
    list->devices = allocate_zeros(MOST_DEVICES, sizeof(spvw_vulkan_device *));
    list->devices[list->count++] = reallocate(NULL, spvw_vulkan_device_size());
    return spvw_vulkan_device_init(list->devices[0], spvw_vulkan_device_size(), &info, NULL) ==
           SPVW_OK;
}

static bool add_block(loader *from, const profile *own, const json_t *name,
                      spvw_vulkan_device *device)
{
    if (!json_is_string(name)) {
        return profile_fault(own->path, "capabilities must be names, or lists of names, in",
                             own->name);
    }
    json_t *block = json_object_get(own->blocks, json_string_value(name));

    if (!json_is_object(block)) {
        return profile_fault(own->path, "there is no block of capabilities",
                             json_string_value(name));
    }
    from->work += MOST_DEVICES; /* for telling the device from the others */
    return profile_add_block(device, own->path, block, &from->work) &&
           (from->work <= MOST_WORK ||
            profile_fault(own->path, "there are too many capabilities in", own->name));
}

static bool is_listed(const device_list *list, const spvw_vulkan_device *device)
{
    for (size_t i = 0; i < list->count; i++) {
        if (memcmp(list->devices[i], device, spvw_vulkan_device_size()) == 0) {
            return true;
        }
    }
    return false;
}

/* Replaces each device with one for each alternative. Most differ in nothing that a module sees. */
static bool add_alternatives(loader *from, const profile *own, const json_t *names,
                             device_list *list)
{
    const size_t size = spvw_vulkan_device_size(), count = json_array_size(names);
    device_list before = *list;
    bool fine =
        count != 0 || profile_fault(own->path, "a list of alternatives is empty in", own->name);

    *list = (device_list){allocate_zeros(MOST_DEVICES, sizeof(spvw_vulkan_device *)), 0};
    for (size_t i = 0; fine && i < before.count * count; i++) {
        spvw_vulkan_device *device =
            memcpy(reallocate(NULL, size), before.devices[i / count], size);
        const bool is_new =
            (fine = add_block(from, own, json_array_get(names, i % count), device)) &&
            !is_listed(list, device);

        if (is_new && list->count < MOST_DEVICES) {
            list->devices[list->count++] = device;
            continue;
        }
        free(device);
        if (is_new) {
            fine = profile_fault(own->path, "alternatives make over 64 different devices of",
                                 own->name);
        }
    }
    device_list_free(&before);
    return fine;
}

/* Adds either every list of alternatives, or every lone block to the only device so far. */
static bool add_capabilities(loader *from, bool alternatives, device_list *list)
{
    for (const profile *own = from->profiles; own < from->profiles + from->profile_count; own++) {
        const json_t *entries = json_object_get(own->body, "capabilities");

        if (!json_is_array(entries)) {
            return profile_fault(own->path, "there is no list of capabilities in", own->name);
        }
        for (size_t i = 0; i < json_array_size(entries); i++) {
            const json_t *entry = json_array_get(entries, i);

            if (json_is_array(entry) == alternatives &&
                !(alternatives ? add_alternatives(from, own, entry, list)
                               : add_block(from, own, entry, list->devices[0]))) {
                return false;
            }
        }
    }
    return true;
}

bool profile_load(const profile_choice *choice, device_list *list)
{
    const char *env = choice->target_env;
    loader from = {.choice = choice};
    unsigned long cap = 0x3FF;
    bool fine = true;

    if (env != NULL && (strncmp(env, "vulkan", 6) != 0 || !read_minor(env + 6, &cap))) {
        usage_error("--device-profile is for Vulkan, not", env);
        return false;
    }
    from.roots = allocate_zeros(choice->path_count, sizeof(json_t *));
    for (size_t i = 0; fine && i < choice->path_count; i++) {
        fine = (from.roots[i] = profile_read(choice->paths[i])) != NULL;
    }
    fine = fine && take_profiles(&from) && start_device(&from, cap, list) &&
           add_capabilities(&from, false, list) && add_capabilities(&from, true, list);
    for (size_t i = 0; i < choice->path_count; i++) {
        json_decref(from.roots[i]);
    }
    free(from.roots);
    return fine;
}

#endif
