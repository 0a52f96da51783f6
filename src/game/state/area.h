/* An ability's `range` and `area`, compiled. */
#pragma once

#include "base/record.h"
#include "dice/notation.h"
#include "game/ground/geometry.h"

typedef struct {
    AreaShape shape;
    Expression *size;
} AreaForm;

extern const char *const AREA_NAMES[];
extern const Compiler AREA_COMPILER;

bool area_check(const char *text, GError **error);
bool range_check(const char *text, GError **error);
