/* Gives modules to vkCreateShaderModule on lavapipe, and prints a line for each: its path, "ok" or
 * "refused", the ids of the messages, and after a tab the start of the last message.
 *
 *     layer_verdicts LAYER MINOR off|STYPE,STYPE... FILE...
 *
 * With a list of the structures of features, all that the driver has is enabled. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "session.h"

static void judge(const session *own, const char *path)
{
    static uint32_t words[1 << 22];
    FILE *file = fopen(path, "rb");
    VkShaderModule module = VK_NULL_HANDLE;

    if (file == NULL) {
        perror(path);
        exit(2);
    }
    const size_t byte_size = fread(words, 1, sizeof words, file);

    fclose(file);
    last_heard = (heard){.aborts = true};
    const VkResult result = make_module(own, words, byte_size, &module);

    for (char *line = last_heard.text; (line = strchr(line, '\n')) != NULL;) {
        *line = ' ';
    }
    printf("%s %s%s\t%.300s\n", path, result == VK_SUCCESS ? "ok" : "refused", last_heard.ids,
           last_heard.text);
    vkDestroyShaderModule(own->device, result == VK_SUCCESS ? module : VK_NULL_HANDLE, NULL);
}

int main(int argc, char **argv)
{
    VkStructureType types[200];
    session own;

    if (argc < 4) {
        return 2;
    }
    session_plan plan = {.layer = argv[1],
                         .minor = (uint32_t)strtoul(argv[2], NULL, 10),
                         .has_features = strcmp(argv[3], "off") != 0,
                         .feature_types = types};

    for (const char *type = strtok(argv[3], ",");
         plan.has_features && type != NULL && plan.feature_type_count < 200;
         type = strtok(NULL, ",")) {
        types[plan.feature_type_count++] = (VkStructureType)strtoul(type, NULL, 10);
    }
    choose_lavapipe();
    const VkResult result = session_start(&own, plan);

    for (int i = 4; result == VK_SUCCESS && i < argc; i++) {
        judge(&own, argv[i]);
    }
    session_end(&own);
    if (result != VK_SUCCESS) {
        fprintf(stderr, "no device under %s: VkResult %d\n", plan.layer, result);
    }
    return result != VK_SUCCESS;
}
