/* Short forms for the rows that describe a view's structs. */
#pragma once

#include "base/record.h"

#define VALUE(what, Type, member)                                                                  \
    {                                                                                              \
        FIELD(what, Type, member), .flags = SHOWN                                                  \
    }
#define WHO(Type, member)                                                                          \
    {                                                                                              \
        FIELD(WHOLE, Type, member), .flags = SHOWN | IDENTIFIES                                    \
    }
#define CHOICE(Type, member, ...)                                                                  \
    {                                                                                              \
        FIELD(CHOICE, Type, member), .flags = SHOWN, .choices = (const char *const[])              \
        {                                                                                          \
            __VA_ARGS__, NULL                                                                      \
        }                                                                                          \
    }
#define INNER(what, Type, member, inner)                                                           \
    {                                                                                              \
        FIELD(what, Type, member), .flags = SHOWN, .schema = &(inner)                              \
    }
#define DESCRIBE(Type, ...)                                                                        \
    {                                                                                              \
#Type, sizeof(Type), (const Field[]){__VA_ARGS__, {0 } }, NULL                             \
    }
#define ALARM(Type, member) CHOICE(Type, member, "quiet", "none", "warning", "danger")
