#include "ui/items.h"

#include "table/outlook.h"

#include <string.h>

static void add(GArray *items, Item item)
{
    item.place = (int)items->len;
    g_array_append_val(items, item);
}

static void add_all(GArray *items, ItemKind kind, const GPtrArray *records)
{
    EACH (const Record, record, records)
        add(items, (Item){kind, record, .number = kind == ITEM_ABILITY ? (int)record_at + 1 : 0});
}

GArray *items_of(const Character *who)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    if (!who)
        return items;
    add_all(items, ITEM_STAT, who->stats);
    add_all(items, ITEM_ABILITY, who->abilities);
    add_all(items, ITEM_TRAIT, who->avatar.attributes);
    add_all(items, ITEM_TRAIT, who->avatar.skills);
    int number = (int)who->abilities->len;
    EACH (const Manifestation, manifestation, who->manifestations) {
        add(items, (Item){ITEM_MANIFESTATION, .record = &manifestation->record});
        EACH (const Record, effect, manifestation->abilities)
            add(items, (Item){ITEM_EFFECT, effect, &manifestation->record, .number = ++number});
    }
    add_all(items, ITEM_EQUIPMENT, who->equipment);
    add_all(items, ITEM_CONDITION, who->conditions);
    return items;
}

Item item_at_cursor(const Ui *ui)
{
    g_autoptr(GArray) items = items_of(ui_subject(ui));
    const int cursor = ui->scrolls[AREA_SHEET].cursor;
    return cursor >= 0 && cursor < (int)items->len ? g_array_index(items, Item, cursor) : (Item){0};
}

Item item_numbered(const Character *who, int number)
{
    g_autoptr(GArray) items = items_of(who);
    for (guint i = 0; i < items->len; i++)
        if (g_array_index(items, Item, i).number == number)
            return g_array_index(items, Item, i);
    return (Item){0};
}

Item item_nearest(const Ui *ui, ItemKind kind)
{
    const Item at_cursor = item_at_cursor(ui);
    if (at_cursor.record && at_cursor.kind == kind)
        return at_cursor;
    g_autoptr(GArray) items = items_of(ui_subject(ui));
    for (guint i = 0; i < items->len; i++)
        if (g_array_index(items, Item, i).kind == kind)
            return g_array_index(items, Item, i);
    return (Item){0};
}

/* The command that uses or toggles it, or NULL if there is none without more words. */
static const char *item_command(Ui *ui, const Character *who, Item item)
{
    const char *owner = ui_word(ui, who->name);
    const char *name = ui_word(ui, item.record->name);
    switch (item.kind) {
    case ITEM_ABILITY:
        return ui_format(ui, "%s %s %s",
                         list_find(who->channels, item.record->name) ? "drop" : "use", owner, name);
    case ITEM_MANIFESTATION:
        return ui_format(ui, "power %s %s", owner, name);
    case ITEM_EFFECT:
        return ui_format(ui, "power %s %s %s", owner, ui_word(ui, item.parent->name), name);
    case ITEM_EQUIPMENT:
        return ui_format(ui, "%s %s %s",
                         ((const Equipment *)item.record)->worn ? "unequip" : "equip", owner, name);
    case ITEM_CONDITION:
        return ui_format(ui, "cure %s %s", owner, name);
    default:
        return NULL;
    }
}

static char *compose_aim(const char *stem, const char *target)
{
    const bool aimed = *target && !g_str_has_prefix(target, "rolled ");
    return g_strdup_printf("%.*s%s", (int)(strlen(stem) - (aimed ? 0 : strlen("at "))), stem,
                           target);
}

void item_use(Ui *ui, const Character *who, Item item)
{
    static const Question AIM = {compose_aim, .completes = true};
    const char *owner = ui_word(ui, who->name);
    const char *name = ui_word(ui, item.record->name);
    if (item.kind == ITEM_STAT && ui_is_gm(ui))
        prompt_open(ui, ui_format(ui, "hit \"%s\" ", who->name), ui_format(ui, " %s", name));
    else if (item.kind == ITEM_TRAIT)
        prompt_open(ui, ui_format(ui, "intensity %s %s ", owner, name), "");
    else if (item.kind == ITEM_EFFECT)
        prompt_ask(ui, &AIM, ui_format(ui, "%s at: ", item.record->name),
                   ui_format(ui, "%s at ", item_command(ui, who, item)), "");
    else if (item.kind != ITEM_STAT)
        ui_run(ui, "%s", item_command(ui, who, item));
}

static char *foresee_item(Ui *ui, Item item)
{
    if (item.kind == ITEM_TRAIT)
        return g_strdup_printf("%s: %s", item.record->name,
                               ui_keep(ui, outlook_text((const Trait *)item.record)));
    const char *command = item_command(ui, ui_subject(ui), item);
    if (!command || (item.kind == ITEM_CONDITION && !ui_is_gm(ui)))
        return g_strdup("");
    PreviewKind kind = PREVIEW_ACCEPTED;
    g_autofree char *preview = seat_preview(ui->seat, command, 0, &kind);
    const char *text = item.kind == ITEM_ABILITY ? ((const Ability *)item.record)->text : NULL;
    return g_strconcat(kind == PREVIEW_ACCEPTED ? "Enter: " : "", preview, text ? " · " : NULL,
                       text, NULL);
}

const char *item_lookahead(Ui *ui)
{
    const Item item = ui->focus == AREA_SHEET ? item_at_cursor(ui) : (Item){0};
    if (item.record && !ui->lookahead)
        ui->lookahead = foresee_item(ui, item);
    return item.record ? ui->lookahead : "";
}
