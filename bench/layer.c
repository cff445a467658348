/* Measures the time that the layer adds to vkCreateShaderModule on lavapipe, beside what Khronos'
 * validation layer adds. The arguments are folders of modules. */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "session.h"
#include "sets.h"

enum { NO_LAYER, OURS, KHRONOS, SESSION_COUNT, ROUNDS = 5, PASSES = 3, TARGET = 30 };

static void start_sessions(session *sessions)
{
    /* Khronos' layer is left with its checks of parameters and shaders. */
    static const char *const off[] = {"check_shaders_caching", "thread_safety", "object_lifetime",
                                      "unique_handles"};
    static const char *const layers[] = {NULL, OUR_LAYER, KHRONOS_LAYER};
    static const VkBool32 no = VK_FALSE;
    VkLayerSettingEXT settings[sizeof off / sizeof off[0]];
    VkLayerSettingsCreateInfoEXT chain = {.sType = VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT,
                                          .pSettings = settings};

    for (; chain.settingCount < sizeof off / sizeof off[0]; chain.settingCount++) {
        settings[chain.settingCount] = (VkLayerSettingEXT){
            KHRONOS_LAYER, off[chain.settingCount], VK_LAYER_SETTING_TYPE_BOOL32_EXT, 1, &no};
    }
    choose_lavapipe();
    for (int i = 0; i < SESSION_COUNT; i++) {
        const session_plan plan = {.layer = layers[i],
                                   .minor = 3,
                                   .has_features = true,
                                   .instance_chain = i == KHRONOS ? &chain : NULL};

        if (session_start(&sessions[i], plan) != VK_SUCCESS) {
            errx(2, "lavapipe gives no device under %s", i != NO_LAYER ? layers[i] : "no layer");
        }
    }
}

/* Keeps the modules of which neither layer has anything to say. */
static void keep_valid(module_set *set, const session *sessions)
{
    size_t kept = 0;

    for (size_t i = 0; i < set->count; i++) {
        last_heard = (heard){0};
        for (int layer = OURS; layer <= KHRONOS && last_heard.errors == 0; layer++) {
            VkShaderModule module;

            if (make_module(&sessions[layer], set->inputs[i].words, set->inputs[i].byte_size,
                            &module) == VK_SUCCESS) {
                vkDestroyShaderModule(sessions[layer].device, module, NULL);
            }
        }
        if (last_heard.errors == 0 && last_heard.warnings == 0) {
            set->inputs[kept++] = set->inputs[i];
        }
    }
    set->count = kept;
}

/* Neither layer waits or starts a thread, so this thread's time is all. */
static double microseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* The mean time of a creation. All the modules are alive at once, as when an application loads. */
static double time_pass(const session *own, const module_set *set, VkShaderModule *modules)
{
    const double start = microseconds();

    for (size_t i = 0; i < set->count; i++) {
        const VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                               .codeSize = set->inputs[i].byte_size,
                                               .pCode = set->inputs[i].words};

        if (vkCreateShaderModule(own->device, &info, NULL, &modules[i]) != VK_SUCCESS) {
            errx(2, "a module that passed before was refused");
        }
    }
    const double taken = microseconds() - start;

    for (size_t i = 0; i < set->count; i++) {
        vkDestroyShaderModule(own->device, modules[i], NULL);
    }
    return taken / (double)set->count;
}

/* Returns how many times more Khronos' layer adds. */
static double measure(const char *folder, const session *sessions)
{
    module_set set = load_set(folder);
    VkShaderModule *modules = calloc(set.count, sizeof(VkShaderModule));
    double best[SESSION_COUNT] = {INFINITY, INFINITY, INFINITY};

    keep_valid(&set, sessions);
    if (set.count == 0) {
        errx(2, "%s: lavapipe can take none of these modules", folder);
    }
    /* Each has several passes in a row, so that its best does not pay for the caches and the heap
     * that another has left. */
    for (int turn = 0; turn < ROUNDS * SESSION_COUNT * PASSES; turn++) {
        const int i = turn / PASSES % SESSION_COUNT;

        best[i] = fmin(best[i], time_pass(&sessions[i], &set, modules));
    }
    const double ours = best[OURS] - best[NO_LAYER];
    const double theirs = best[KHRONOS] - best[NO_LAYER];

    printf("| %s | %zu | %.1f | %.1f | %.0f | %.0fx |\n", folder, set.count, best[NO_LAYER], ours,
           theirs, theirs / ours);
    free(modules);
    return theirs / ours;
}

int main(int argc, char **argv)
{
    session sessions[SESSION_COUNT];
    double logarithms = 0;

    if (argc < 2) {
        errx(2, "usage: bench_layer FOLDER...");
    }
    start_sessions(sessions);
    puts("| Microseconds a module | Modules | No layer | spvwalk adds | Khronos adds | Ratio |\n"
         "|---|--:|--:|--:|--:|--:|");
    for (int i = 1; i < argc; i++) {
        logarithms += log(measure(argv[i], sessions));
    }
    const double mean = exp(logarithms / (argc - 1));

    printf("\nGeometric mean: %.0fx (target %d)\n", mean, TARGET);
    for (int i = 0; i < SESSION_COUNT; i++) {
        session_end(&sessions[i]);
    }
    return mean >= TARGET ? 0 : 1;
}
