/* Lists for a function's own use, which allocate nothing while they are short. */
#pragma once

#include <glib.h>

enum { FEW = 8 };

/* It borrows its items. `list` is for reading only, and the struct must stay where it is. */
typedef struct {
    GPtrArray list;
    gpointer first[FEW];
} Few;

/* Declares an empty one. */
#define FEW_NEW(name)                                                                              \
    g_auto(Few) name;                                                                              \
    few_start(&(name))

/* Where items of this size are kept once there is room for one more. They start in FEW places. */
gpointer few_make_room(gpointer items, guint count, size_t size);

static inline void few_start(Few *few)
{
    few->list = (GPtrArray){few->first, 0};
}

static inline void few_add(Few *few, gconstpointer item)
{
    if (few->list.len >= FEW)
        few->list.pdata = few_make_room(few->list.pdata, few->list.len, sizeof item);
    few->list.pdata[few->list.len++] = GSIZE_TO_POINTER(item);
}

static inline void few_clear(Few *few)
{
    if (few->list.pdata != few->first)
        g_free(few->list.pdata);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Few, few_clear)
