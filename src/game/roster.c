#include "game/roster.h"
#include "base/few.h"
#include "base/limits.h"
#include "game/acts/items.h"
#include "game/intensity/avatar.h"
#include "game/state/changes.h"

bool roster_roll_stats(Scene *scene, Character *who)
{
    EACH (Stat, stat, who->stats) {
        if (!stat->dice)
            continue;
        if (!scene_roll_text(scene, stat->dice, &stat->base_max))
            return false;
        stat->base_max = CLAMP(stat->base_max, 1, LIMIT_STAT);
        text_set(&stat->dice, NULL);
    }
    character_note_starts(who);
    return items_roll_counts(scene, who);
}

static bool has_room(Scene *scene, Whole count)
{
    return scene->table->characters->len + count <= LIMIT_CHARACTERS ||
           refuse(scene, "The limit is %s characters at a table",
                  whole_text(LIMIT_CHARACTERS).text);
}

bool roster_has_room_for(Scene *scene, const Character *model, Whole count)
{
    const Bulk before = table_bulk(scene->table);
    Bulk one = {0};
    record_add_bulk(&model->record, &one);
    return bulk_may_grow(
        before, (Bulk){before.entries + count * one.entries, before.text + count * one.text},
        &scene->error);
}

Joiner joiner_of(const Character *who)
{
    g_autofree char *kind = name_kind(who->name);
    return (Joiner){who->id, name_symbol(kind), who->side == SIDE_PARTY};
}

/* One who joins again gets the id that it had, so that later moves and its player's link still mean
 * it. So does a lone party member whose name has been corrected. */
static Whole id_for(Scene *scene, const Character *who)
{
    EACH_IN (const Joiner, earlier, scene->rejoining) {
        const Joiner now = joiner_of(who);
        const Whole id = earlier->id;
        if (earlier->kind != now.kind &&
            !(scene->rejoining->len == 1 && earlier->of_party && now.of_party))
            continue;
        g_array_remove_index(scene->rejoining, earlier_at);
        return id;
    }
    return ++scene->table->last_id;
}

bool roster_join(Scene *scene, Character *who)
{
    if (!has_room(scene, 1) || !roster_roll_stats(scene, who)) {
        character_free(who);
        return false;
    }
    who->id = id_for(scene, who);
    table_insert(scene->table, who);
    character_derive(who, table_rules(scene->table));
    return true;
}

GPtrArray *roster_names(Scene *scene, const char *kind, Whole count)
{
    if (!has_room(scene, count))
        return NULL;
    GPtrArray *numbers = scene->table->time->numbers;
    Whole highest = tally_value(numbers, kind);
    EACH (const Character, who, scene->table->characters) {
        const Whole number = name_equal(who->name, kind) ? 1 : name_number(who->name, kind);
        highest = MAX(highest, number);
    }
    g_autoptr(GPtrArray) names = texts_new();
    if (count == 1 && highest == 0) {
        texts_add(names, "%s", kind);
    } else {
        for (Whole i = 1; i <= count; i++)
            texts_add(names, "%s %lld", kind, highest + i);
        OBTAIN(Tally, numbers, &NUMBERING_SCHEMA, kind)->value = highest + count;
    }
    return name_check(names->pdata[names->len - 1], &scene->error) ? g_steal_pointer(&names) : NULL;
}

bool roster_add(Scene *scene, const Character *model, Whole count, Few *joined)
{
    g_autoptr(GPtrArray) names = roster_names(scene, model->name, count);
    /* A few are soon made, and the move's end would refuse them just the same. */
    if (!names || (count > FEW && !roster_has_room_for(scene, model, count)))
        return false;
    EACH (const char, name, names) {
        Character *newcomer = RECORD_COPY(Character, model);
        record_rename(&newcomer->record, name);
        newcomer->numbered = !g_str_equal(name, model->name);
        newcomer->extra = model->side == SIDE_FOE;
        avatar_note_birth(newcomer);
        if (!roster_join(scene, newcomer))
            return false;
        few_add(joined, newcomer);
    }
    return true;
}

void squad_prepare(const Squad *squad, Character *model)
{
    model->hidden = model->hidden || squad->hidden;
    if (squad->team)
        text_set(&model->team, squad->team);
    if (squad->round > 1) {
        model->arrives = squad->round;
        model->benched = true;
    }
}

Act squad_act(const Squad *squad, const char *encounter, const Character *model, Whole times)
{
    const bool posted = encounter && squad->spaces->len > 0;
    return (Act){ACT_ADD, .model = model, .number = squad->count * times, .name = encounter,
                 .path = posted ? squad->spaces : NULL};
}

/* Those past the end of the list gather round its last space. */
static void post(Character *who, const Act *act, guint place)
{
    if (!act->name || !act->path || act->path->len == 0)
        return;
    text_set(&who->post, act->path->pdata[MIN(place, act->path->len - 1)]);
    text_set(&who->post_map, act->name);
}

bool play_add(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    FEW_NEW(joined);
    if (!roster_add(scene, act->model, act->number, &joined))
        return false;
    EACH (Character, newcomer, &joined.list) {
        newcomer->arrives += newcomer->arrives ? MAX(scene->table->time->round - 1, 0) : 0;
        post(newcomer, act, newcomer_at);
    }
    if (act->name)
        text_set(&scene->table->time->encounter, act->name);
    g_assert(joined.list.len > 0);
    const Character *last = joined.list.pdata[joined.list.len - 1];
    tell(scene, last, last->arrives ? EVENT_TO_ARRIVE : EVENT_JOIN, .amount = act->number,
         .target = last->arrives);
    EACH (const Character, newcomer, &joined.list)
        tell_also(scene, PART_NAME, .thing = newcomer->name);
    return true;
}

bool roster_admit_arrivals(Scene *scene)
{
    bool any = false;
    for (int hidden = 0; hidden <= 1; hidden++) {
        FEW_NEW(arriving);
        EACH (const Character, who, scene->table->characters)
            if (who->arrives && who->arrives <= scene->table->time->round && who->hidden == hidden)
                few_add(&arriving, table_touch(scene->table, who));
        EACH (Character, who, &arriving.list) {
            who->arrives = 0;
            who->benched = false;
        }
        if (arriving.list.len > 0)
            tell(scene, arriving.list.pdata[0], EVENT_ARRIVE, .amount = arriving.list.len);
        EACH (const Character, who, &arriving.list)
            tell_also(scene, PART_NAME, .thing = who->name);
        any = any || arriving.list.len > 0;
    }
    return any;
}

/* So that its number is not taken for an amount when somebody types it. */
static void note_gone(Scene *scene, const Character *who)
{
    GPtrArray *gone = scene->table->time->gone;
    if (g_ascii_isdigit(who->name[strlen(who->name) - 1]))
        texts_add(gone, "%s", who->name);
    if (gone->len > LIMIT_LIST)
        g_ptr_array_remove_index(gone, 0);
}

void roster_remove(Scene *scene, Character *who)
{
    note_gone(scene, who);
    table_remove(scene->table, who);
}

bool play_remove(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    EACH_ID (leaving, scene->table, act->others) {
        tell(scene, leaving, EVENT_LEAVES);
        roster_remove(scene, leaving);
    }
    return true;
}

static void rename_among(GPtrArray *names, const char *from, const char *to)
{
    EACH (const char, name, names)
        if (name_equal(name, from))
            text_set((char **)&names->pdata[name_at], to);
}

/* Conditions, channels, layers and summons all name characters. */
static void rename_mentions(Table *table, const char *from, const char *to)
{
    EACH (Layer, layer, table->time->map.layers)
        if (layer->owner && name_equal(layer->owner, from))
            text_set(&layer->owner, to);
    EACH (const Character, who, table->characters) {
        if (who->channels->len + who->conditions->len + who->reactions->len > 0)
            table_touch(table, who);
        if (who->summoner && name_equal(who->summoner, from))
            text_set(&table_touch(table, who)->summoner, to);
        EACH (Reaction, reaction, who->reactions)
            if (reaction->at && name_equal(reaction->at, from))
                text_set(&reaction->at, to);
        EACH (const Channel, channel, who->channels) {
            rename_among(channel->targets, from, to);
            EACH (const Hold, hold, channel->holds)
                rename_among(hold->bearers, from, to);
        }
        EACH (Condition, condition, who->conditions) {
            char **const mentions[] = {&condition->until, &condition->through, &condition->rival};
            for (size_t i = 0; i < G_N_ELEMENTS(mentions); i++)
                if (*mentions[i] && name_equal(*mentions[i], from))
                    text_set(mentions[i], to);
        }
    }
}

bool play_rename(Scene *scene, Character *who, const Act *act)
{
    const Character *other = table_named(scene->table, act->name);
    if (other && other != who)
        return refuse(scene, "The name %s is in use", other->name);
    tell(scene, who, EVENT_RENAMED, .text = act->name);
    note_gone(scene, who);
    rename_mentions(scene->table, who->name, act->name);
    record_rename(&who->record, act->name);
    who->numbered = false;
    return true;
}

bool play_hide(Scene *scene, Character *who, const Act *act)
{
    if (who->hidden)
        return act->in_group || refuse(scene, "%s is already hidden", who->name);
    who->hidden = true;
    tell(scene, who, EVENT_HIDES);
    return true;
}

bool play_reveal(Scene *scene, Character *who, const Act *act)
{
    if (!who->hidden)
        return act->in_group || refuse(scene, "%s isn't hidden", who->name);
    who->hidden = false;
    tell(scene, who, EVENT_APPEARS);
    return true;
}

bool play_bench(Scene *scene, Character *who, const Act *act G_GNUC_UNUSED)
{
    if (who->benched)
        return refuse(scene, "%s is already benched", who->name);
    tell(scene, who, EVENT_BENCHED);
    who->benched = true;
    who->initiative = UNSET;
    return true;
}

bool play_enter(Scene *scene, Character *who, const Act *act)
{
    if (who->admission != ADMISSION_NONE)
        return act->in_group || refuse(scene, "%s is a newcomer, whom accept brings in", who->name);
    if (!who->benched && !who->yielded)
        return act->in_group || refuse(scene, "%s isn't benched, and hasn't yielded", who->name);
    who->benched = who->yielded = false;
    who->arrives = 0;
    tell(scene, who, EVENT_ENTERS);
    return true;
}

bool play_yield(Scene *scene, Character *who, const Act *act)
{
    if (who->yielded)
        return act->in_group || refuse(scene, "%s has already yielded", who->name);
    who->yielded = true;
    tell(scene, who, EVENT_YIELDS);
    return true;
}

bool play_kill(Scene *scene, Character *who, const Act *act)
{
    if (who->dead)
        return act->in_group || refuse(scene, "%s is already dead", who->name);
    who->dead = true;
    tell(scene, who, EVENT_DIES);
    return true;
}
