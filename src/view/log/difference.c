#include "view/log/difference.h"

static void append_entries(GString *text, const GPtrArray *some, const GPtrArray *others,
                           const char *lead)
{
    EACH (const Record, entry, some)
        if (!list_find(others, entry->name))
            text_append(text, ", ", "%s %s", lead, entry->name);
}

static void append_character(GString *all, const Character *was, const Character *who)
{
    g_autoptr(GString) text = g_string_new("");
    EACH (const Stat, stat, who->stats) {
        const Stat *old = character_stat(was, stat->name);
        if (old && old->bandwidth != stat->bandwidth)
            text_append(text, ", ", "%s %lld → %lld", stat->name, old->bandwidth, stat->bandwidth);
    }
    if (was->temp != who->temp)
        text_append(text, ", ", "temporary health %lld → %lld", was->temp, who->temp);
    if (who->at && character_space(was) != *who->at)
        text_append(text, ", ", "on %s", who->space);
    if (was->down != who->down)
        text_append(text, ", ", "%s", who->down ? "down" : "up");
    append_entries(text, who->conditions, was->conditions, "has");
    append_entries(text, was->conditions, who->conditions, "no longer has");
    append_entries(text, who->channels, was->channels, "channels");
    append_entries(text, was->channels, who->channels, "no longer channels");
    g_autoptr(Character) aimless = RECORD_COPY(Character, who);
    aimless->last_target = was->last_target;
    aimless->id = was->id;
    if (!record_equal(&was->record, &aimless->record))
        text_append(all, " · ", "%s: %s", who->name, text->len ? text->str : "its sheet changes");
}

char *tables_difference(const Table *before, const Table *after)
{
    GString *text = g_string_new("");
    EACH (const Character, who, after->characters) {
        const Character *was = table_named(before, who->name);
        if (was)
            append_character(text, was, who);
        else
            text_append(text, " · ", "%s joins", who->name);
    }
    EACH (const Character, was, before->characters)
        if (!table_named(after, was->name))
            text_append(text, " · ", "%s is gone", was->name);
    const Character *acting = table_character(after, after->time->turn);
    if (acting && before->time->turn != acting->id)
        text_append(text, " · ", "it is %s's turn", acting->name);
    if (before->time->ticks != after->time->ticks)
        text_append(text, " · ", "the time is %s", clock_text(after->time->ticks).text);
    return g_string_free(text, FALSE);
}
