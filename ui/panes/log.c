/* The last lines of the log, and the latest roll. */
#include "ui/panes/panes.h"

void log_line_draw(const Ui *ui, Panel *panel, const LogLine *line)
{
    static const Role BY_TONE[] = {
        [TONE_PLAIN] = ROLE_PLAIN,  [TONE_ROUTINE] = ROLE_DIM, [TONE_ALERT] = ROLE_WARNING,
        [TONE_ROUND] = ROLE_STRONG, [TONE_TURN] = ROLE_DIM,    [TONE_NOTE] = ROLE_NOTE};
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
static Role face_role(const char *face)
{
    if (*face == '~' || g_str_has_prefix(face, "{~"))
        return ROLE_DIM;
    if (strchr(face, '[') && g_ascii_isdigit(strchr(face, '[')[1]))
        return ROLE_WARNING;
    return *face == '(' && g_str_has_suffix(face, ")") ? ROLE_ACCENT : ROLE_PLAIN;
}

static void draw_faces(Panel *panel, const char *working, int most_rows)
{
    g_auto(GStrv) faces = g_strsplit(working, " ", 200);
    Row *row = panel_row(panel);
    int used = 0;
    for (char **face = faces; *face; face++) {
        const int width = 1 + text_width(*face);
        if (used > 0 && used + width > panel->width && --most_rows > 0) {
            row = panel_row(panel);
            used = 0;
        }
        used += width;
        row_print(row, face_role(*face), " %s", *face);
    }
}

void dice_fill(Ui *ui, Panel *panel)
{
    const char *card = "";
    EACH (const LogLine, line, ui->view->log)
        card = line->card ? line->card : card;
    g_auto(GStrv) lines = g_strsplit(card, "\n", -1);
    const int count = (int)g_strv_length(lines);
    const int spare = panel->box.height - 2 - count;
    panel_title(panel, "Dice", ROLE_DIM, spare < 0 ? lines[0] : NULL);
    for (int i = spare < 0; i < count; i++) {
        if (i == 1)
            draw_faces(panel, lines[i], 1 + spare);
        else
            row_print(panel_row(panel), i == 2 ? ROLE_STRONG : ROLE_DIM, " %s", lines[i]);
    }
}
