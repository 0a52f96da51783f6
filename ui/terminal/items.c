#include "ui/terminal/items.h"
#include "ui/terminal/action.h"

const SheetRow *sheet_row_at_cursor(const Ui *ui)
{
    const SheetView *sheet = ui_subject(ui);
    const guint cursor = ui->scrolls[AREA_SHEET].cursor;
    return sheet && cursor < sheet->items->len ? sheet->items->pdata[cursor] : NULL;
}

const SheetRow *sheet_row_nearest(const Ui *ui, SheetRowKind kind)
{
    const SheetRow *item = sheet_row_at_cursor(ui);
    return item && item->kind == kind ? item : sheet_first(ui_subject(ui), kind);
}

void sheet_row_select(Ui *ui, const SheetRow *item)
{
    guint place = 0;
    g_ptr_array_find(ui_subject(ui)->items, item, &place);
    scroll_select(&ui->scrolls[AREA_SHEET], (int)place);
}

void sheet_row_use(Ui *ui, const SheetRow *item)
{
    if (item->kind == ROW_TRAIT) {
        const char *label = ui_format(ui, "%s, from 0 to %lld: ", item->name, item->max_intensity);
        prompt_ask(ui, (Question){.answer = ANSWER_WORDS}, label, item->use.command, "");
    } else if (item->use.asks == ASKS_TARGET && !item->use.why_not) {
        ui->aiming = shape_new(ui_subject(ui)->id, item->source, item->name);
    } else {
        offer_take(ui, &item->use);
    }
}

static char *foresee_item(Ui *ui, const SheetRow *item)
{
    if (item->kind == ROW_TRAIT)
        return g_strdup_printf("Enter types an intensity for %s; + and - step it", item->name);
    if (item->use.asks == ASKS_TARGET && !item->use.why_not)
        return g_strdup_printf("Enter picks a target for %s", item->name);
    if (!item->use.command || item->use.asks == ASKS_WORDS ||
        (item->kind == ROW_CONDITION && item->use.why_not))
        return g_strdup("");
    PreviewKind kind = PREVIEW_ACCEPTED;
    g_autofree char *preview = seat_preview(ui->seat, item->use.command, 0, &kind);
    return g_strconcat(kind == PREVIEW_ACCEPTED ? "Enter: " : "", preview, NULL);
}

const char *sheet_row_lookahead(Ui *ui)
{
    const SheetRow *item = ui->focus == AREA_SHEET ? sheet_row_at_cursor(ui) : NULL;
    if (item && !ui->lookahead)
        ui->lookahead = foresee_item(ui, item);
    return item ? ui->lookahead : "";
}
