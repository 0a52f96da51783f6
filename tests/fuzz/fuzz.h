/* What libFuzzer calls, and what the targets share. scripts/fuzz builds and runs them. */
#pragma once

#include "base/document.h"
#include "game/state/table.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever was accepted must be within the rules, and must survive being stored. */
static inline void check_characters(const Table *table)
{
    EACH (const Character, who, table->characters) {
        EACH (const Stat, stat, who->stats)
            g_assert_true(stat->bandwidth >= 0 && stat->bandwidth <= stat->max);
        g_autofree char *stored = record_to_text(&who->record);
        g_autoptr(Record) read = record_from_text(&CHARACTER_SCHEMA, stored, NULL);
        g_assert_nonnull(read);
        g_autofree char *again = record_to_text(read);
        g_assert_cmpstr(stored, ==, again);
    }
}
