#include <spvwalk/spvwalk.h>
#include <stdio.h>

static spvw_flow count_loads(void *loads, const spvw_inst *inst)
{
    *(int *)loads += inst->opcode == SPVW_OP_LOAD; /* every operand is already checked */
    return SPVW_CONTINUE;
}

int main(void)
{
    static uint32_t module[1 << 18], scratch[1 << 14];
    const size_t size = fread(module, 1, sizeof module, stdin);
    int loads = 0;
    const spvw_visitor visitor = {sizeof visitor, &loads, NULL, count_loads};
    spvw_error error;
    spvw_status status = spvw_read(module, size, NULL, &visitor, scratch, sizeof scratch, &error);
    char message[SPVW_MESSAGE_SIZE];

    spvw_error_format(&error, message, sizeof message);
    printf("%d loads, %s\n", loads, message);
    return status != SPVW_OK;
}
