#include "view/filter.h"

#include "game/acts/influences.h"
#include "game/ground/survey.h"
#include "game/intensity/chase.h"
#include "game/intensity/effort.h"
#include "game/intensity/points.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "view/log/sentences.h"

Station station_of(Viewer viewer)
{
    return viewer == VIEWER_GM        ? STATION_GM
           : viewer == VIEWER_WATCHER ? STATION_WATCHER
                                      : STATION_PLAYER;
}

static void forget_if_unseen(const Table *seen, char **name)
{
    if (*name && !table_named(seen, *name))
        text_set(name, NULL);
}

static void forget_the_unseen(const Table *seen, GPtrArray *names)
{
    for (guint i = names->len; i-- > 0;)
        if (!table_named(seen, names->pdata[i]))
            g_ptr_array_remove_index(names, i);
}

/* Others' channels are about to be veiled, but not what they do to the party's values. */
static void keep_lent_values(const Table *seen, Character *who, Viewer viewer)
{
    g_autoptr(GPtrArray) lent = g_ptr_array_new();
    INFLUENCES_NEW(influences, seen, who, false);
    EACH_INFLUENCE (influence, &influences)
        if (!viewer_sees_numbers(viewer, influence->owner))
            g_ptr_array_extend(lent, influence->gives->values, NULL, NULL);
    EACH (const Tally, change, lent)
        OBTAIN(Tally, character_edit_sheet(who)->values, &VALUE_SCHEMA, change->name)->value +=
            change->value;
}

/* How far and how fast it runs is plain to see, but not what that costs it. */
static void veil_sheet(Character *who)
{
    const Pace pace = who->pace;
    const Whole speed = is_in_chase(who) ? MAX(1, effort_pace(who)) : 0;
    record_keep_only(&who->record, PUBLIC);
    who->pace.steady = speed;
    who->pace.strides = pace.strides;
    who->pace.ahead = pace.ahead;
    who->pace.finished = pace.finished;
}

static void veil(const Table *seen, Character *who, Viewer viewer)
{
    for (guint i = who->conditions->len; i-- > 0;) {
        Condition *condition = who->conditions->pdata[i];
        forget_if_unseen(seen, &condition->until);
        forget_if_unseen(seen, &condition->through);
        forget_if_unseen(seen, &condition->rival);
        /* An Overpowering bears the name of an ability from the sheet. */
        if (condition->secret || (condition->channel && !viewer_sees_numbers(viewer, who)))
            g_ptr_array_remove_index(who->conditions, i);
    }
    EACH (Condition, condition, who->conditions)
        condition_stand_if_alone(who, condition);
    EACH (const Channel, channel, who->channels) {
        forget_the_unseen(seen, channel->targets);
        g_ptr_array_set_size(channel->holds, 0);
    }
    forget_if_unseen(seen, &who->summoner);
    team_disguise(who);
    if (!viewer_sees_secrets(viewer, who)) {
        g_ptr_array_set_size(who->reactions, 0);
        if (who->sheet->secrets)
            text_set(&character_edit_sheet(who)->secrets, NULL);
        implants_undo(who);
        EACH (const Avatar, held, who->held)
            g_ptr_array_set_size(held->implants, 0);
    }
    if (!viewer_sees_numbers(viewer, who))
        veil_sheet(who);
}

/* What is left is one sheet of marks, with every secret on it out. */
static void veil_map(Table *seen)
{
    Ground *map = &seen->time->map;
    g_autofree gunichar *marks =
        g_new(gunichar, (gsize)map->marks->width * (gsize)map->marks->height);
    SpaceSet shown = {0};
    for (int i = 0; i < map->marks->width * map->marks->height; i++) {
        const Space space = space_at(i % map->marks->width, i / map->marks->width);
        const bool plain = map->layers->len == 0 && (map->marks->marks[i] == MARK_FLOOR ||
                                                     map->marks->marks[i] == MARK_WALL);
        const Terrain *terrain = plain ? NULL : terrain_known_at(seen, space);
        marks[i] = terrain ? terrain_mark(terrain) : map->marks->marks[i];
        set_put(&shown, space, terrain && terrain->secret);
    }
    g_autofree char *rows = marks_text(map->marks, marks);
    field_set_text(&map->record, schema_field(&GROUND_SCHEMA, "rows", PLAY), rows);
    set_store(&map->record, "shown", &shown);
    g_ptr_array_set_size(map->layers, 0);
}

Table *table_as_seen(const Table *table, Viewer viewer)
{
    Table *seen = table_copy(table);
    if (viewer == VIEWER_GM)
        return seen;
    for (guint i = seen->characters->len; i-- > 0;)
        if (!viewer_sees(viewer, seen->characters->pdata[i]))
            g_ptr_array_remove_index(seen->characters, i);
    EACH (Character, who, seen->characters)
        if (who->side == SIDE_PARTY)
            keep_lent_values(seen, who, viewer);
    EACH (Character, who, seen->characters)
        veil(seen, who, viewer);
    if (!table_character(seen, seen->time->turn))
        seen->time->turn = 0;
    g_ptr_array_set_size(seen->time->numbers, 0);
    g_ptr_array_set_size(seen->time->gone, 0);
    g_ptr_array_set_size(seen->time->spoils, 0);
    g_ptr_array_set_size(seen->time->sources, 0);
    g_array_set_size(seen->time->queued, 0);
    seen->time->has_summons = false;
    text_set(&seen->time->encounter, NULL);
    if (table_map(seen))
        veil_map(seen);
    if (seen->world->encounters->len + seen->world->maps->len > 0) {
        g_ptr_array_set_size(table_edit_world(seen)->encounters, 0);
        g_ptr_array_set_size(table_edit_world(seen)->maps, 0);
    }
    return seen;
}

Sight sight_new(const Table *table, Viewer viewer)
{
    const Table *seen = table_as_seen(table, viewer);
    return (Sight){seen, viewer, tick_forecast(seen)};
}

void sight_clear(Sight *sight)
{
    tick_forecast_clear(&sight->forecast);
    table_free(GSIZE_TO_POINTER(sight->table));
    sight->table = NULL;
}

static bool is_own(Mention who, Viewer viewer)
{
    return (who.id == viewer || who.commander == viewer) && !who.foe;
}

static bool is_known(Mention who, Viewer viewer)
{
    return !who.unseen || is_own(who, viewer);
}

Hearing event_hearing(const Event *event, const Event *whole, Viewer viewer)
{
    const Sentence *sentence = sentence_of(event->kind);
    const Mention who = event->who.id ? event->who : whole->who;
    const bool addressed = sentence->addressed && event->other.id == viewer && !event->secret;
    if (viewer == VIEWER_GM || (addressed && !(who.foe && who.unseen)))
        return HEARS_ALL;
    if (event->secret || sentence->audience == FOR_THE_GM || !is_known(who, viewer) ||
        !is_known(event->other, viewer))
        return HEARS_NOTHING;
    const bool own = is_own(who, viewer);
    if (event->aside || sentence->audience == FOR_ITS_PLAYER)
        return own ? HEARS_ALL : HEARS_NOTHING;
    if (sentence->audience == FOR_ALL_IN_SIGHT || own || !(who.foe || who.closed))
        return HEARS_ALL;
    return sentence->plainly ? HEARS_PLAINLY : HEARS_NOTHING;
}
