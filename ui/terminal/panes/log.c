#include "ui/terminal/panes/log.h"

#include <string.h>

void log_line_draw(const Ui *ui, Panel *panel, const LogLine *line)
{
    static const Role BY_TONE[] = {
        [TONE_PLAIN] = ROLE_PLAIN,   [TONE_ROUTINE] = ROLE_DIM, [TONE_ALERT] = ROLE_WARNING,
        [TONE_ROUND] = ROLE_STRONG,  [TONE_TURN] = ROLE_DIM,    [TONE_NOTE] = ROLE_NOTE,
        [TONE_WHISPER] = ROLE_ACCENT};
    const Figure time = clock_text(line->ticks);
    const char *brief = time.text + (ui->view->ticks < HOUR_TICKS ? strlen("0:") : 0);
    char lead[sizeof time.text + 2];
    g_snprintf(lead, sizeof lead, " %s ", brief);
    panel_paragraph(panel, lead,
                    line->tone < G_N_ELEMENTS(BY_TONE) ? BY_TONE[line->tone] : ROLE_PLAIN,
                    line->text);
}

void log_fill(Ui *ui, Panel *panel)
{
    const GPtrArray *log = ui->view->log;
    /* Until it has the focus it can't scroll far, so older lines needn't be laid out. */
    const bool scrolled = panel->focused || !panel->scroll->tailing;
    const int first = scrolled ? 0 : MAX(0, (int)log->len - panel->box.height - 3);
    panel_title(panel, "Log", ROLE_DIM, NULL);
    for (guint i = first; i < log->len; i++)
        log_line_draw(ui, panel, log->pdata[i]);
}

/* The marks around a die say what it is; colour only repeats them. */
static void draw_faces(Panel *panel, const GPtrArray *faces, int most_rows)
{
    static const Role BY_KIND[] = {[FACE_PLAIN] = ROLE_PLAIN,
                                   [FACE_STRUCK] = ROLE_DIM,
                                   [FACE_POWER] = ROLE_WARNING,
                                   [FACE_SYNC] = ROLE_ACCENT};
    Row *row = panel_row(panel);
    int used = 0;
    EACH (const Face, face, faces) {
        const int width = 1 + text_width(face->name);
        if (used > 0 && used + width > panel->width && --most_rows > 0) {
            row = panel_row(panel);
            used = 0;
        }
        used += width;
        row_print(row, BY_KIND[face->kind], " %s", face->name);
    }
}

int dice_rows(const DiceCard *card, int width)
{
    int rows = card->chance ? 4 : 3;
    int used = 0;
    EACH (const Face, face, card->faces) {
        const int needs = 1 + text_width(face->name);
        const bool wraps = used > 0 && used + needs > width;
        rows += wraps;
        used = needs + (wraps ? 0 : used);
    }
    return rows;
}

void dice_fill(Ui *ui, Panel *panel)
{
    const DiceCard *card = &ui->view->dice;
    const int spare = panel->box.height - 2 - (card->chance ? 4 : 3);
    panel_title(panel, "Dice", ROLE_DIM, spare < 0 ? card->name : NULL);
    if (spare >= 0)
        row_print(panel_row(panel), ROLE_DIM, " %s", card->name);
    draw_faces(panel, card->faces, 1 + spare);
    row_print(panel_row(panel), ROLE_STRONG, " %s", card->verdict);
    if (card->chance)
        row_print(panel_row(panel), ROLE_DIM, " %s", card->chance);
}
