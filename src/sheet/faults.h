/* What is wrong with a sheet file, and where. */
#pragma once

#include "base/number.h"
#include "base/text.h"

typedef struct {
    int line, column; /* from 1 */
} Position;

typedef struct {
    Position at;
    char *message;
} SheetFault;

/* A list that owns its SheetFaults. */
GPtrArray *faults_new(void);
void faults_add(GPtrArray *faults, Position at, const char *format, ...) G_GNUC_PRINTF(3, 4);
