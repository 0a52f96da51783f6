/* Errors. Every one carries a sentence that a user can act on. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    FAULT_REFUSED,
    FAULT_WOULD_ROLL, /* a preview reached the dice, and stops there */
    FAULT_INCOMPLETE, /* the command needs more words */
    FAULT_STORAGE,
    FAULT_LOCKED, /* another program has the table just now */
    FAULT_NEWER,  /* stored by a later release */
} FaultCode;

#define FAULT (fault_quark())
GQuark fault_quark(void);

/* For `return fail(...)` where the result is a bool, and `fail_null` where it is a pointer. */
#define fail_as(error, code, ...) (g_set_error(error, FAULT, code, __VA_ARGS__), false)
#define fail(error, ...) fail_as(error, FAULT_REFUSED, __VA_ARGS__)
#define fail_null(error, ...) (g_set_error(error, FAULT, FAULT_REFUSED, __VA_ARGS__), NULL)
