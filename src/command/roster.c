/* Commands that bring characters to the table and take them from it. */
#include "game/roster.h"
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"
#include "command/who.h"
#include "game/teams.h"

#include <string.h>

/* Reads what may follow the name, and changes the model by it. */
static bool read_changes(Call *call, Character *model)
{
    while (arg_more(call)) {
        if (arg_keyword(call, "party")) {
            model->side = SIDE_PARTY;
        } else if (arg_keyword(call, "hidden")) {
            model->hidden = true;
        } else {
            const Word word = word_at(call, call->at, "=");
            if (*word_at(call, word.end, "").text != '=')
                return arg_end(call);
            const char *name = arg_new_name(call, "=");
            const char *max = name && arg_sign(call, '=') ? arg_dice(call) : NULL;
            if (!max)
                return false;
            g_autoptr(Expression) bounds = expression_parse_amount(max, NULL);
            if (bounds->term->bounds.most < 1 || bounds->term->bounds.most > LIMIT_STAT)
                return reject(call, "A stat's maximum runs from 1 to the limit of %s",
                              whole_text(LIMIT_STAT).text);
            Stat *stat = OBTAIN(Stat, model->stats, &STAT_SCHEMA, name);
            stat->bandwidth = UNSET;
            text_set(&stat->dice, max);
        }
    }
    return true;
}

static bool add_squad(Call *call, const Squad *squad, const char *encounter, Whole times)
{
    const char *name = squad->name;
    g_autoptr(Character) model = NULL;
    if (!library_monster(call->library, name, &model, &call->scene.error))
        return false;
    if (!model)
        return reject(call, "%s is not in the bestiary", name);
    squad_prepare(squad, model);
    Act act = squad_act(squad, encounter, model, times);
    return read_changes(call, model) && call_play(call, &act);
}

static bool add_encounter(Call *call, const Encounter *encounter, Whole count)
{
    const char *changes = call->at;
    EACH (const Squad, squad, encounter->squads) {
        call->at = changes;
        if (!add_squad(call, squad, encounter->name, count))
            return false;
    }
    return encounter->squads->len > 0 || reject(call, "%s has nobody in it yet", encounter->name);
}

static bool add_made_up(Call *call, const GPtrArray *known, Whole count)
{
    const bool quoted = word_at(call, call->at, "=").quoted;
    const char *name = arg_new_name(call, "=");
    if (!name)
        return false;
    if (!quoted &&
        g_strv_contains((const char *const[]){"party", "foes", "all", "hidden", NULL}, name))
        return arg_missing(call, "a name");
    g_autoptr(Character) model = monster_new(name);
    if (!read_changes(call, model))
        return false;
    if (model->stats->len == 0) {
        const char *health = table_rules(call->scene.table)->health;
        const char *nearest = names_nearest(known, name);
        if (nearest && !quoted && model->side == SIDE_FOE && g_utf8_strlen(name, -1) > 3)
            return reject(
                call,
                "%s is not in the bestiary. Did you mean %s? To make it up, give it a stat: %s=10",
                name, nearest, health);
        list_obtain(model->stats, &STAT_SCHEMA, health);
    }
    return play(call, ACT_ADD, .model = model, .number = count);
}

/* Any word that stands before a quoted name was meant as one, unless that name is a stat's. */
static bool is_at_count(Call *call)
{
    const Word first = word_at(call, call->at, "=");
    const Word second = word_at(call, first.end, "=");
    return arg_at_number(call) ||
           (!first.quoted && second.quoted && *word_at(call, second.end, "").text != '=');
}

static bool add(Call *call)
{
    Whole count = 1;
    if (is_at_count(call) && !arg_whole(call, "the count", (Range){1, LIMIT_CHARACTERS}, &count))
        return false;
    const GPtrArray *encounters = call->scene.table->world->encounters;
    GPtrArray *known =
        call_keep_list(call, library_monster_names(call->library, &call->scene.error));
    if (!known)
        return false;
    const guint monsters = known->len;
    EACH (const Encounter, encounter, encounters)
        texts_add(known, "%s", encounter->name);
    const Word word = arg_peek_name(call, known, false);
    g_autoptr(GArray) matches = names_matching(known, word.text);
    /* Quotes and a stat make a new name of one that merely starts another: "Al" Health=9. */
    const bool insisted = word.quoted && strchr(word.end, '=') &&
                          (matches->len != 1 ||
                           !name_equal(known->pdata[g_array_index(matches, guint, 0)], word.text));
    if ((matches->len == 0 || insisted) && *word.text)
        return add_made_up(call, known, count);
    const int index = arg_name(call, known, "bestiary entry or encounter");
    if (index < 0)
        return false;
    return (guint)index < monsters
               ? add_squad(call, &(Squad){.name = known->pdata[index], .count = 1}, NULL, count)
               : add_encounter(call, encounters->pdata[index - monsters], count);
}

static bool remove_them(Call *call)
{
    const GPtrArray *leaving = arg_subjects(call);
    return leaving && arg_end(call) && play(call, ACT_REMOVE, .others = call_ids(call, leaving));
}

static bool rename_one(Call *call, const Character *who)
{
    const char *name = arg_new_name(call, "");
    return name && play(call, ACT_RENAME, .who = who->id, .name = name);
}

static bool hide(Call *call, const Character *who)
{
    return play(call, ACT_HIDE, .who = who->id);
}

static bool reveal(Call *call, const Character *who)
{
    return play(call, ACT_REVEAL, .who = who->id);
}

static bool bench(Call *call, const Character *who)
{
    return play(call, ACT_BENCH, .who = who->id);
}

static bool yield(Call *call, const Character *who)
{
    return play(call, ACT_YIELD, .who = who->id);
}

static bool enter(Call *call, const Character *who)
{
    return play(call, ACT_ENTER, .who = who->id);
}

static bool kill_one(Call *call, const Character *who)
{
    return play(call, ACT_KILL, .who = who->id);
}

static bool team(Call *call, const Character *who)
{
    GPtrArray *teams =
        call_keep_list(call, names_from((const char *const[]){"party", "foes", NULL}));
    EACH (const Character, other, call->scene.table->characters)
        texts_add(teams, "%s", character_team(other));
    arg_offer(call, word_at(call, call->at, ""), teams, true);
    const char *name = arg_new_name(call, "");
    return name && play(call, ACT_TEAM, .who = who->id, .name = name);
}

static const Command COMMANDS[] = {
    {"add", "[N] NAME [STAT=MAX...] [party] [hidden]",
     "Bring in a bestiary entry or an encounter, or make up a foe on the spot.",
     "add 2 Bandit Health=2d8+2", .flags = ONLY_NAME | MAY_GROW, .run = add},
    {"remove", "WHO", "Take characters off the table.", "remove Bandit 2", .run = remove_them},
    {"rename", "WHO NAME", "Give a character another name.", "rename Bandit 1 \"Old Jory\"",
     .flags = ONE_SUBJECT, .each = rename_one},
    {"hide", "WHO", "Keep a character from the players. The marker skips it.", "hide foes",
     .each = hide},
    {"reveal", "WHO", "Let the players see a hidden character.", "reveal foes", .each = reveal},
    {"bench", "WHO",
     "Take a character out of the order and out of sight. Time still passes for it.", "bench Odile",
     .each = bench},
    {"yield", "WHO", "Surrender or flee: stay in sight, with no turn until enter.", "yield Odile",
     .each = yield},
    {"enter", "WHO", "Bring back one who is benched, or who has yielded.", "enter Odile",
     .flags = WITH_BENCHED, .each = enter},
    {"team", "WHO NAME",
     "Say whom a character fights beside: party, foes, or a third side of any name.",
     "team Wren rebels", .each = team},
    {"kill", "WHO", "Declare a death. The dead are down for good, until a respawn.", "kill Hale",
     .each = kill_one},
    {0},
};
const CommandGroup ROSTER_COMMANDS = {"Who is there", COMMANDS};
