#include "game/acts/items.h"

#include "base/fault.h"
#include "base/limits.h"
#include "base/text.h"
#include "game/acts/targets.h"
#include "game/roster.h"
#include "game/state/changes.h"
#include "game/tatha/channels.h"

bool items_roll_counts(Scene *scene, Character *who)
{
    EACH (Ability, item, who->items) {
        if (item->count_dice && !scene_roll_text(scene, item->count_dice, &item->count))
            return false;
        item->count = CLAMP(item->count, 0, LIMIT_STAT);
        text_set(&item->count_dice, NULL);
    }
    return true;
}

void items_settle(Character *who)
{
    for (guint i = who->items->len; i-- > 0;) {
        const Ability *item = who->items->pdata[i];
        if (item->count == 0 && !list_find(who->channels, item->name))
            g_ptr_array_remove_index(who->items, i);
    }
}

static bool is_described(const Ability *item)
{
    return item && (item->text || ability_has_workings(item));
}

/* Those of one name are one pile, which keeps the first description that it is given. */
static Ability *pile_up(GPtrArray *items, const Ability *model, Whole count)
{
    const Ability *held = FIND(Ability, items, model->name);
    const Whole total = count + (held ? held->count : 0);
    Ability *pile = OBTAIN(Ability, items, &ITEM_SCHEMA, model->name);
    if (is_described(model) && !is_described(pile))
        EACH_FIELD (field, &ITEM_SCHEMA)
            field_copy(&pile->record, &model->record, field);
    pile->count = total;
    return pile;
}

static bool receive(Scene *scene, Character *who, const Ability *model, Whole count)
{
    if (pile_up(table_touch(scene->table, who)->items, model, count)->count > LIMIT_STAT)
        return refuse(scene, "The limit is %s of one item", whole_text(LIMIT_STAT).text);
    return who->items->len <= LIMIT_LIST ||
           refuse(scene, "The limit is %s kinds of item for one character",
                  whole_text(LIMIT_LIST).text);
}

static bool part_with(Scene *scene, const Character *who, Ability *item, Whole count)
{
    if (count > item->count)
        return refuse(scene, "%s has only %s %s", who->name, whole_text(item->count).text,
                      item->name);
    item->count -= count;
    return true;
}

/* A Potion that is given does what the party's do. A sheet that `who` may not read lends nothing,
 * so its holder comes second. */
static const Character *holder_of(const Table *table, const Character *who, const char *name,
                                  bool lends)
{
    EACH (const Character, holder, table->characters)
        if (is_described(FIND(Ability, holder->items, name)) &&
            lends == viewer_sees_numbers(who->id, holder))
            return holder;
    return NULL;
}

bool play_give(Scene *scene, Character *who, const Act *act)
{
    const bool is_new = !is_described(FIND(Ability, who->items, act->name));
    const Character *lender = is_new ? holder_of(scene->table, who, act->name, true) : NULL;
    const Character *keeper =
        is_new && !lender ? holder_of(scene->table, who, act->name, false) : NULL;
    g_autoptr(Record) plain = record_new(&ITEM_SCHEMA, act->name);
    const Ability *model =
        lender ? FIND(Ability, lender->items, act->name) : (const Ability *)plain;
    const Whole count = MAX(act->number, 0);
    if (!receive(scene, who, model, count))
        return false;
    const Ability *pile = FIND(Ability, who->items, act->name);
    tell(scene, who, EVENT_GIVEN, .thing = pile->name, .amount = count, .total = pile->count);
    if (lender || keeper)
        tell(scene, who, lender ? EVENT_GIVEN_LIKE : EVENT_GIVEN_PLAIN, .thing = pile->name,
             .other = mention(lender ? lender : keeper), .text = pile->text);
    return true;
}

bool play_take(Scene *scene, Character *who, const Act *act)
{
    Ability *item = FIND(Ability, who->items, act->name);
    if (!part_with(scene, who, item, act->number))
        return false;
    tell(scene, who, EVENT_PARTS_WITH, .thing = item->name, .amount = act->number,
         .total = item->count);
    return true;
}

bool play_pass(Scene *scene, Character *who, const Act *act)
{
    Character *other = table_character(scene->table, act->other);
    Ability *item = FIND(Ability, who->items, act->name);
    if (!may_reach_others(scene, who))
        return false;
    if (other == who)
        return act->in_group || refuse(scene, "%s has it already", who->name);
    if (!part_with(scene, who, item, act->number) || !receive(scene, other, item, act->number))
        return false;
    tell(scene, who, EVENT_PASSES, .other = mention(other), .thing = item->name,
         .amount = act->number);
    return true;
}

void items_gather_spoils(Scene *scene, Character *who)
{
    if (who->side != SIDE_FOE || !who->down || !character_in_sight(who))
        return;
    EACH (const Ability, item, who->items) {
        Ability *pile = pile_up(scene->table->time->spoils, item, item->count);
        pile->count = MIN(pile->count, LIMIT_STAT);
    }
    g_ptr_array_set_size(table_touch(scene->table, who)->items, 0);
}

bool play_loot(Scene *scene, Character *who, const Act *act G_GNUC_UNUSED)
{
    GPtrArray *spoils = scene->table->time->spoils;
    EACH (Character, fallen, scene->table->characters)
        items_gather_spoils(scene, fallen);
    if (spoils->len == 0)
        return refuse(scene, "There is nothing to loot: no foe in sight is down with an item");
    tell(scene, who, EVENT_LOOTS);
    EACH (const Ability, item, spoils) {
        if (!receive(scene, who, item, item->count))
            return false;
        tell_also(scene, PART_ITEMS, .thing = item->name, .amount = item->count);
    }
    g_ptr_array_set_size(spoils, 0);
    return true;
}
