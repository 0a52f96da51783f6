/* Commands for items. */
#include "base/limits.h"
#include "base/name.h"
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"
#include "command/who.h"

static bool read_count(Call *call, Whole *count)
{
    *count = 1;
    return !arg_at_number(call) || arg_whole(call, "the count", (Range){1, LIMIT_STAT}, count);
}

/* "Potions" are the Potion that the table knows, and "Gold 5" is a count in the wrong place. */
static const char *item_meant(Call *call, const char *typed, const GPtrArray *known)
{
    if (names_hold(known, typed))
        return typed;
    EACH (const char, name, known)
        if (name_is_plural_of(typed, name) || name_is_plural_of(name, typed))
            return name;
    if (g_regex_match_simple("^[-+]?[\\d.,]+(\\s|$)|\\s[\\d.,]+$", typed, 0, 0))
        return reject_null(call,
                           "A count is one whole number with no comma, before the item. A name "
                           "that starts or ends with a number goes in double quotes");
    return name_check(typed, &call->scene.error) ? typed : NULL;
}

/* The name of an item that may be new runs to the end of the line. */
static const char *read_any_item(Call *call)
{
    GPtrArray *known = call_keep_list(call, texts_new());
    EACH (const Character, who, call->scene.table->characters)
        EACH (const Ability, item, who->items)
            texts_add(known, "%s", item->name);
    const Word word = word_at(call, call->at, "");
    arg_offer(call, word, known, true);
    if (word.quoted)
        return arg_new_name(call, "");
    const char *name = arg_rest(call, "the item");
    return name ? item_meant(call, name, known) : NULL;
}

static bool give(Call *call, const Character *who)
{
    Whole count = 1;
    const bool rolled =
        g_regex_match_simple("^\\d+d\\d", word_at(call, call->at, "").start, G_REGEX_CASELESS, 0);
    const char *name =
        (rolled ? arg_amount(call, &count) : read_count(call, &count)) ? read_any_item(call) : NULL;
    return name && play(call, ACT_GIVE, .who = who->id, .name = name, .number = MAX(count, 0));
}

static const char *read_held_name(Call *call, const Character *who)
{
    GPtrArray *names = call_keep_list(call, list_names(who->items));
    Word words = word_at(call, call->at, "");
    for (Word next = words; *next.text && !call->completing; next = word_at(call, next.end, "")) {
        g_autofree char *typed = g_strndup(words.start, next.end - words.start);
        EACH (const char, name, names)
            if (name_is_plural_of(typed, name) && !names_hold(names, typed) &&
                arg_peek_name(call, names, false).end <= next.end) {
                call->at = next.end;
                return name;
            }
    }
    return arg_record_name(call, who->items, "item", who);
}

static bool read_held(Call *call, const Character *who, Act *act)
{
    act->who = who->id;
    act->name = read_count(call, &act->number) ? read_held_name(call, who) : NULL;
    return act->name != NULL;
}

static bool take(Call *call, const Character *who)
{
    Act act = {.kind = ACT_TAKE};
    return read_held(call, who, &act) && call_play(call, &act);
}

static bool pass(Call *call, const Character *who)
{
    Act act = {.kind = ACT_PASS};
    const Character *other =
        read_held(call, who, &act) && arg_required_keyword(call, "to") ? arg_character(call) : NULL;
    act.other = other ? other->id : 0;
    return other && call_play(call, &act);
}

static bool loot(Call *call, const Character *who)
{
    return play(call, ACT_LOOT, .who = who->id);
}

static const Command COMMANDS[] = {
    {"give", "WHO [N] ITEM", "Give items: money, experience, a potion. N may be dice.",
     "give Hale 40 Gold", .flags = MAY_GROW, .each = give},
    {"take", "WHO [N] ITEM", "Take items away, as when they are spent.", "take Hale 5 Gold",
     .flags = FOR_PLAYERS, .each = take},
    {"pass", "WHO [N] ITEM to WHO", "Hand items to another.", "pass Hale 5 Gold to Wren",
     .flags = FOR_PLAYERS, .each = pass},
    {"loot", "WHO",
     "Gather the items of the foes in sight that are down, and of those that end took away.",
     "loot Hale", .flags = ONE_SUBJECT, .each = loot},
    {0},
};

const CommandGroup ITEM_COMMANDS = {"Items", COMMANDS};
