#include "view/log/preview.h"

#include "base/limits.h"
#include "game/acts/uses.h"
#include "game/state/changes.h"
#include "view/log/wording.h"
#include "view/sheet/effects.h"

/* The channels that come through a fall in their bandwidth. */
static void tell_survivors(const Character *before, const Character *after, GString *text)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH (const Channel, channel, after->channels) {
        bool squeezed = false;
        EACH (const Stat, stat, after->stats) {
            const Stat *was = character_stat(before, stat->name);
            squeezed = squeezed || (was && was->bandwidth > stat->bandwidth &&
                                    character_reserved(after, channel, stat) > 0);
        }
        if (squeezed && !after->overloaded && list_find(before->channels, channel->name))
            g_ptr_array_add(names, channel->name);
    }
    g_autofree char *phrase = names->len > 0 ? texts_phrase(names, "and") : NULL;
    if (phrase)
        text_append(text, " · ", "%s still %s", phrase, names->len == 1 ? "fits" : "fit");
}

/* What would break comes first, as a long preview is cut short at the screen's edge. */
char *preview_text(const GPtrArray *events, const Table *after, Viewer viewer,
                   const char *otherwise)
{
    GString *text = g_string_new("");
    g_autoptr(GPtrArray) log = events_to_log(events, viewer);
    for (int alerts = 1; alerts >= 0; alerts--)
        EACH (const LogLine, line, log)
            if ((line->tone == TONE_ALERT) == alerts && text->len < LIMIT_LINE)
                text_append(text, " · ", "%s", line->text);
    EACH (const Character, who, after->characters) {
        const Character *was = character_before(after, who);
        if (was && was != who && viewer_sees_numbers(viewer, who) && text->len < LIMIT_LINE)
            tell_survivors(was, who, text);
    }
    if (text->len == 0)
        g_string_append(text, otherwise);
    return g_string_free(text, FALSE);
}

char *preview_of_ability(const Table *table, const Act *act, Viewer viewer)
{
    if ((act->kind != ACT_USE && act->kind != ACT_POWER) || !act->name)
        return NULL;
    g_autoptr(Table) seen = viewer == VIEWER_GM ? NULL : table_as_seen(table, viewer);
    table = seen ? seen : table;
    const Character *who = table_character(table, act->who);
    Reading reading;
    reading_of_ability(&reading, table, who, act_ability(who, act), act);
    char *caution = ability_caution(&reading);
    return caution ? caution : ability_words(&reading);
}
