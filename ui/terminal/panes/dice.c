#include "ui/terminal/panes/dice.h"

#include "base/text.h"

enum { LABEL_WIDTH = 7, INDENT = 2, TOTAL_WIDTH = 5 };

static int term_width(const GPtrArray *faces, guint first)
{
    int width = 0;
    for (guint i = first; i < faces->len && (i == first || !((const Face *)faces->pdata[i])->leads);
         i++)
        width += 1 + text_width(((const Face *)faces->pdata[i])->name);
    return width;
}

/* Where the row that starts at `first` ends: before a term, if the whole of one won't fit. */
static guint row_end(const GPtrArray *faces, guint first, int room)
{
    int used = 0;
    guint end = first;
    for (; end < faces->len; end++) {
        const Face *face = faces->pdata[end];
        const int width = 1 + text_width(face->name);
        if (end > first && used + (face->leads ? term_width(faces, end) : width) > room)
            break;
        used += width;
    }
    return end;
}

/* Only the first row has a label, which leaves the others room for a long term. */
static int margin_at(const DiceSum *sum, guint first)
{
    return !sum->name ? 0 : first ? INDENT : LABEL_WIDTH;
}

static int room_for_terms(const DiceSum *sum, guint first, int width)
{
    return width - margin_at(sum, first) -
           (sum->total ? MAX(TOTAL_WIDTH, text_width(sum->total) + 3) : 0);
}

static int sum_rows(const DiceSum *sum, int width)
{
    int rows = 0;
    for (guint at = 0; at < sum->faces->len; rows++)
        at = row_end(sum->faces, at, room_for_terms(sum, at, width));
    return rows;
}

static int text_rows(const char *text, int width)
{
    int rows = 0;
    for (; text && *text; rows++) {
        text = line_end(text, width - 1, false);
        text += *text == ' ' || *text == '\n';
    }
    return rows;
}

int dice_rows(const DiceCard *card, int width)
{
    int rows = 1 + text_rows(card->verdict, width) + text_rows(card->chance, width);
    EACH (const DiceSum, sum, card->sums)
        rows += sum_rows(sum, width);
    return rows;
}

/* The marks around a die say what it is; colour only repeats them. */
static void draw_sum(Panel *panel, const DiceSum *sum, int most_rows)
{
    static const Role BY_KIND[] = {[FACE_PLAIN] = ROLE_PLAIN,
                                   [FACE_STRUCK] = ROLE_DIM,
                                   [FACE_POWER] = ROLE_WARNING,
                                   [FACE_SYNC] = ROLE_ACCENT};
    Row *row = &panel->row;
    for (guint at = 0; at < sum->faces->len; most_rows--) {
        const int room = room_for_terms(sum, at, panel->width);
        const guint end = most_rows > 1 ? row_end(sum->faces, at, room) : sum->faces->len;
        row = panel_row(panel);
        if (sum->name)
            row_print(row, ROLE_DIM, " %-*s", margin_at(sum, at) - 1, at ? "" : sum->name);
        row->width = row->used + room;
        for (; at < end; at++) {
            const Face *face = sum->faces->pdata[at];
            row_print(row, BY_KIND[face->kind], " %s", face->name);
        }
        row->width = panel->width;
    }
    if (sum->total && sum->faces->len > 0) {
        row_pad_to(row, panel->width - MAX(TOTAL_WIDTH, text_width(sum->total) + 3));
        row_print(row, ROLE_STRONG, " = %2s", sum->total);
    }
}

void dice_fill(Ui *ui, Panel *panel)
{
    const DiceCard *card = &ui->view->dice;
    /* Where rows are short, the title goes on the frame, and then the terms give way to totals. */
    int lacking = dice_rows(card, panel->width) - (panel->box.height - 2);
    panel_title(panel, lacking > 0 ? card->name : "Dice", ROLE_DIM, NULL);
    if (lacking-- <= 0)
        row_print(panel_row(panel), ROLE_DIM, " %s", card->name);
    EACH (const DiceSum, sum, card->sums) {
        const int rows = sum_rows(sum, panel->width);
        const int spared = CLAMP(lacking, 0, MAX(rows - 1, 0));
        draw_sum(panel, sum, rows - spared);
        lacking -= spared;
    }
    panel_paragraph(panel, " ", ROLE_STRONG, card->verdict);
    if (card->chance)
        panel_paragraph(panel, " ", ROLE_DIM, card->chance);
}
