#include "ui/terminal/news.h"

#include "ui/terminal/pages/builder.h"
#include "ui/terminal/pages/odds.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/picker.h"
#include "ui/terminal/pages/text.h"
#include "view/outline.h"

enum { MOST_FOOTER_LINES = 2 };

static void present_refusal(Ui *ui, const char *error)
{
    g_auto(GStrv) lines = g_strsplit(error, "\n", -1);
    if (g_strv_length(lines) <= MOST_FOOTER_LINES) {
        ui_say(ui, ROLE_DANGER, "%s", error);
        return;
    }
    g_autoptr(GPtrArray) outline = list_new();
    for (char **line = lines; *line; line++)
        outline_add(outline, 0, "%s", *line);
    text_page_open(ui, "Refused", outline);
}

static void present_reply(Ui *ui, const Reply *reply)
{
    if (reply->error)
        present_refusal(ui, reply->error);
    else if (reply->notice)
        ui_say(ui, ROLE_PLAIN, "%s", reply->notice);
    else if (reply->odds)
        odds_open(ui, reply->odds);
    else if (reply->command->kind == COMMAND_QUERY && reply->answer->len > MOST_FOOTER_LINES)
        text_page_open(ui, ui->asked, reply->answer);
    else if (reply->command->kind == COMMAND_QUERY ||
             (reply->command->kind == COMMAND_REQUEST && json_object_size(reply->result) > 0))
        ui_say(ui, ROLE_PLAIN, "%s", ui_keep(ui, texts_join(reply->lines, "\n")));
    else if (reply->headline &&
             (reply->command->kind == COMMAND_REQUEST || page_front(ui) || ui_overloaded(ui)))
        ui_say(ui, ROLE_PLAIN, "%s", reply->headline); /* the log doesn't show it, or is covered */
}

void present_news(Ui *ui)
{
    const SheetView *fallen = seat_sheet(ui->seat, ui->fallen);
    ui->fallen = 0;
    if (fallen && !ui->prompt.open && !page_front(ui))
        builder_open(ui, fallen);
    if (ui->aiming)
        picker_open(ui, g_steal_pointer(&ui->aiming));
    g_autoptr(Reply) reply = g_steal_pointer(&ui->reply);
    if (reply)
        present_reply(ui, reply);
}
