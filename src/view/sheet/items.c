#include "view/sheet/items.h"

#include "view/drafts/act_line.h"
#include "view/sheet/tatha.h"

static void offer_handling(SheetRow *item, const Describing *describing)
{
    const Table *table = describing->sight.table;
    const Character *who = describing->who;
    EACH (const Character, other, table->characters) {
        if (other == who || other->side != SIDE_PARTY || !character_in_sight(other))
            continue;
        g_autofree char *label = g_strconcat("Pass to ", other->name, NULL);
        offer_count(add_offer(item->others, label), table,
                    &(Act){ACT_PASS, who->id, other->id, .name = item->name});
    }
    offer_count(add_offer(item->others, "Spend or drop"), table,
                &(Act){ACT_TAKE, who->id, .name = item->name});
}

/* Money asks how much, rather than go one coin at a time. */
static void describe_plain(SheetRow *item, const Describing *describing, const Ability *thing)
{
    item->text = g_strdup(thing->text);
    texts_add(item->lines, "%s%s%s", thing->name, thing->text ? ": " : "",
              thing->text ? thing->text : "");
    offer_count(&item->use, describing->sight.table,
                &(Act){ACT_TAKE, describing->who->id, .name = item->name});
}

void describe_items(Describing *describing)
{
    EACH (const Ability, thing, describing->who->items) {
        SheetRow *item = add_sheet_row(describing, ROW_ITEM, SECTION_ITEMS, thing->name);
        if (ability_has_workings(thing))
            describe_ability(item, describing, thing);
        else
            describe_plain(item, describing, thing);
        const Figure count = whole_text(thing->count);
        g_autofree char *facts = item->lines->pdata[0];
        item->lines->pdata[0] = g_strdup_printf("%s %s", count.text, facts);
        g_ptr_array_set_size(item->summaries, 0);
        texts_add(item->summaries, "× %s", count.text);
        offer_handling(item, describing);
    }
}
