#include "ui/terminal/panes/log.h"

#include "base/text.h"

#include <string.h>

void headline_draw(const Ui *ui, Panel *panel, const Headline *headline, bool with_working)
{
    static const Role BY_TONE[] = {
        [TONE_PLAIN] = ROLE_PLAIN,    [TONE_ROUTINE] = ROLE_DIM, [TONE_ALERT] = ROLE_WARNING,
        [TONE_ROUND] = ROLE_STRONG,   [TONE_TURN] = ROLE_DIM,    [TONE_NOTE] = ROLE_NOTE,
        [TONE_WHISPER] = ROLE_ACCENT, [TONE_SAID] = ROLE_ACCENT};
    const Figure time = clock_text(headline->ticks);
    const char *brief = time.text + (ui->view->ticks < HOUR_TICKS ? strlen("0:") : 0);
    char lead[sizeof time.text + 4];
    g_snprintf(lead, sizeof lead, " %s ", brief);
    panel_paragraph(panel, lead, BY_TONE[headline->tone], headline->name);
    g_snprintf(lead, sizeof lead, " %*s│ ", (int)strlen(brief) - 1, "");
    for (guint i = 0; with_working && i < headline->working->len; i++)
        panel_paragraph(panel, lead, ROLE_DIM, headline->working->pdata[i]);
}

void log_fill(Ui *ui, Panel *panel)
{
    const GPtrArray *headlines = ui->view->headlines;
    /* Until it has the focus it can't scroll far, so older ones needn't be laid out. */
    const bool scrolled = panel->focused || !panel->scroll->tailing;
    const int first = scrolled ? 0 : MAX(0, (int)headlines->len - panel->box.height - 3);
    panel_title(panel, "Log", ROLE_DIM,
                ui->shows_working ? "x hides the working" : "x shows the working");
    for (guint i = first; i < headlines->len; i++)
        headline_draw(ui, panel, headlines->pdata[i], ui->shows_working);
}
