/* Takes in a compute shader as a Vulkan layer or driver would, and runs it on the first device.
 *
 *     glslangValidator -V scale.comp -o scale.spv
 *     cc *.c $(pkg-config --cflags --libs spvwalk vulkan) -o ingest
 *     ./ingest scale.spv 10
 *
 * The number is the value of specialization constant 0. device.c and ingest.c use spvwalk. */
#include <stdio.h>
#include <stdlib.h>

#include "example.h"

enum { MAX_MODULE_BYTES = 1 << 24 };

void require(VkResult result, const char *call)
{
    if (result < VK_SUCCESS) {
        fprintf(stderr, "%s failed with VkResult %d\n", call, result);
        exit(2);
    }
}

void *allocate(size_t size)
{
    void *memory = malloc(size != 0 ? size : 1);

    require(memory != NULL ? VK_SUCCESS : VK_ERROR_OUT_OF_HOST_MEMORY, "malloc");
    return memory;
}

/* A layer too must check a copy of its own, which the application cannot change afterwards. */
static compute_shader load(const char *path)
{
    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        perror(path);
        exit(2);
    }
    compute_shader shader = {.words = allocate(MAX_MODULE_BYTES)};
    shader.byte_size = fread(shader.words, 1, MAX_MODULE_BYTES, file);
    if (!feof(file)) {
        fprintf(stderr, "%s: unreadable, or 16 MiB or larger\n", path);
        exit(2);
    }
    fclose(file);
    return shader;
}

static VkInstance create_instance(void)
{
    const VkApplicationInfo application = {
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
        .apiVersion = API_VERSION,
    };
    const VkInstanceCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
        .pApplicationInfo = &application,
    };
    VkInstance instance;

    REQUIRE(vkCreateInstance(&info, NULL, &instance));
    return instance;
}

static VkPhysicalDevice first_device(VkInstance instance)
{
    VkPhysicalDevice physical;
    uint32_t count = 1;

    REQUIRE(vkEnumeratePhysicalDevices(instance, &count, &physical));
    require(count == 1 ? VK_SUCCESS : VK_ERROR_INITIALIZATION_FAILED, "finding a device");
    return physical;
}

int main(int argc, char **argv)
{
    char *end = NULL;
    const unsigned long long factor = argc == 3 ? strtoull(argv[2], &end, 10) : 0;
    chosen_device chosen;

    if (argc != 3 || end == argv[2] || *end != '\0' || factor > UINT32_MAX) {
        fputs("usage: ingest FILE NUMBER\n", stderr);
        return 2;
    }
    compute_shader shader = load(argv[1]);
    VkInstance instance = create_instance();
    VkPhysicalDevice physical = first_device(instance);

    choose_device(&chosen, physical);
    const bool is_accepted = ingest(&shader, &chosen, (uint32_t)factor);
    if (is_accepted) {
        run(&shader, &chosen, physical);
    }
    vkDestroyInstance(instance, NULL);
    free(chosen.rules);
    free(shader.words);
    return is_accepted ? 0 : 1;
}
