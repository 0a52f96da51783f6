#include "sheet/faults.h"

#include "base/limits.h"

static void fault_free(SheetFault *fault)
{
    g_free(fault->message);
    g_free(fault);
}

GPtrArray *faults_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)fault_free);
}

void faults_add(GPtrArray *faults, Position at, const char *format, ...)
{
    if (faults->len > LIMIT_LIST)
        return;
    va_list arguments;
    va_start(arguments, format);
    const SheetFault fault = {
        at, faults->len < LIMIT_LIST
                ? g_strdup_vprintf(format, arguments)
                : g_strdup("There are more faults, past the limit of what is listed")};
    va_end(arguments);
    g_ptr_array_add(faults, g_memdup2(&fault, sizeof fault));
}
