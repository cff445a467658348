/* Runs spvValidate. */
#include "reference_fault.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <spirv-tools/libspirv.h>

enum { FAULT_SIZE = 200 };

static void validate(test_module module, char *text)
{
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_validator_options options = spvValidatorOptionsCreate();
    spv_const_binary_t binary = {module.words, module.byte_size / 4};
    spv_diagnostic diagnostic = NULL;

    text[0] = '\0';
    spvValidatorOptionsSetSkipBlockLayout(options, true);
    spvValidatorOptionsSetFriendlyNames(options, false);
    if (spvValidateWithOptions(context, options, &binary, &diagnostic) != SPV_SUCCESS) {
        snprintf(text, FAULT_SIZE, "%s", diagnostic != NULL ? diagnostic->error : "refused");
        text[strcspn(text, "\n")] = '\0';
    }
    spvDiagnosticDestroy(diagnostic);
    spvValidatorOptionsDestroy(options);
    spvContextDestroy(context);
}

const char *reference_fault(test_module module)
{
    static char text[FAULT_SIZE];

    validate(module, text);
    return text;
}

const char *isolated_reference_fault(test_module module)
{
    static char *text;
    int status = 0;

    if (text == NULL) {
        text = mmap(NULL, FAULT_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    }
    const pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        validate(module, text);
        _exit(0);
    }
    return waitpid(child, &status, 0) == child && status == 0 ? text : NULL;
}
