#include "ui/terminal/prompt.h"

#include "base/limits.h"
#include "ui/terminal/run.h"

#include <string.h>

Prompt prompt_new(void)
{
    return (Prompt){.editor = editor_new(), .history = texts_new()};
}

static void note_edit(Prompt *prompt)
{
    g_clear_pointer(&prompt->offers, g_ptr_array_unref);
    g_clear_pointer(&prompt->preview, g_free);
    prompt->offer = NO_CHOICE;
    prompt->untouched = false;
}

void prompt_clear(Prompt *prompt)
{
    note_edit(prompt);
    editor_clear(&prompt->editor);
    g_ptr_array_unref(prompt->history);
    g_free(prompt->label);
    g_free(prompt->help);
    g_free(prompt->stem);
    g_free(prompt->draft);
}

void prompt_ask(Ui *ui, Question question, const char *label, const char *stem,
                const char *suggestion)
{
    Prompt *prompt = &ui->prompt;
    note_edit(prompt);
    prompt->open = true;
    prompt->question = question;
    prompt->asking = true;
    text_set(&prompt->help, NULL);
    prompt->untouched = *suggestion;
    prompt->recalled = prompt->history->len;
    text_set(&prompt->label, label);
    text_set(&prompt->stem, stem);
    editor_set(&prompt->editor, suggestion);
}

void prompt_open(Ui *ui, const char *before, const char *after)
{
    prompt_ask(ui, (Question){0}, ":", "", before);
    ui->prompt.asking = ui->prompt.untouched = false;
    g_string_append(ui->prompt.editor.text, after);
}

static char *command_of(const Prompt *prompt)
{
    const char *text = prompt->editor.text->str;
    if (!prompt->asking)
        return line_is_blank(text) ? NULL : g_strdup(text);
    g_autofree char *answer = g_strstrip(g_strdup(text));
    return answer_command(prompt->question.answer, prompt->stem, answer);
}

static void find_offers(Ui *ui)
{
    Prompt *prompt = &ui->prompt;
    const Answer answer = prompt->question.answer;
    if (prompt->offers || (prompt->asking && answer != ANSWER_WORDS))
        return;
    g_autofree char *typed = g_strndup(prompt->editor.text->str, prompt->editor.cursor);
    g_autofree char *line = g_strconcat(prompt->stem, typed, NULL);
    const size_t lead = strlen(line) - strlen(typed);
    Completion completion;
    prompt->offers = seat_complete(ui->seat, line, ui->selected, &completion);
    if (completion.start < lead)
        g_ptr_array_set_size(prompt->offers, 0);
    prompt->offer_start = completion.start - MIN(completion.start, lead);
    prompt->offer_goes_on = completion.goes_on;
}

static void name_subjects(Ui *ui, const char *line)
{
    g_autofree char *names = line ? seat_subjects(ui->seat, line, ui->selected) : NULL;
    g_autofree char *shown = text_excerpt(names            ? names
                                          : ui_subject(ui) ? ui_subject(ui)->name
                                                           : "");
    g_free(ui->prompt.label);
    ui->prompt.label = g_strdup_printf("%s %s: ", ui->prompt.question.verb, shown);
}

void prompt_foresee(Ui *ui)
{
    Prompt *prompt = &ui->prompt;
    if (prompt->preview)
        return;
    g_autofree char *line = command_of(prompt);
    prompt->preview_kind = PREVIEW_INCOMPLETE;
    if (prompt->asking && prompt->question.verb)
        name_subjects(ui, line);
    if (prompt->help && prompt->editor.text->len == 0) {
        prompt->preview = g_strdup(prompt->help);
        return;
    }
    prompt->preview =
        line ? seat_preview(ui->seat, line, ui->selected, &prompt->preview_kind) : g_strdup("");
    if (prompt->preview_kind != PREVIEW_ACCEPTED || prompt->asking)
        find_offers(ui);
}

static void complete(Ui *ui, int direction)
{
    Prompt *prompt = &ui->prompt;
    find_offers(ui);
    const int count = prompt->offers ? (int)prompt->offers->len : 0;
    if (count == 0)
        return;
    prompt->offer = prompt->offer == NO_CHOICE ? (direction > 0 ? 0 : count - 1)
                                               : (prompt->offer + direction + count) % count;
    const char *offer = prompt->offers->pdata[prompt->offer];
    editor_replace(&prompt->editor, prompt->offer_start, offer);
    g_clear_pointer(&prompt->preview, g_free);
    if (count > 1)
        return;
    if (!prompt->offer_goes_on)
        editor_press(&prompt->editor, "Space");
    note_edit(prompt);
}

static void recall(Prompt *prompt, int direction)
{
    const guint count = prompt->history->len;
    if (prompt->asking || prompt->recalled == (direction < 0 ? 0 : count))
        return;
    if (prompt->recalled == count)
        text_set(&prompt->draft, prompt->editor.text->str);
    prompt->recalled += direction;
    editor_set(&prompt->editor, prompt->recalled == count
                                    ? prompt->draft
                                    : prompt->history->pdata[prompt->recalled]);
    note_edit(prompt);
}

static void remember(Prompt *prompt, const char *line)
{
    enum { MOST_REMEMBERED = 500 };
    GPtrArray *history = prompt->history;
    if (history->len == 0 || strcmp(history->pdata[history->len - 1], line) != 0)
        texts_add(history, "%s", line);
    if (history->len > MOST_REMEMBERED)
        g_ptr_array_remove_index(history, 0);
}

/* A refused answer stays to be corrected; a refused command waits in the history. */
static void submit(Ui *ui)
{
    Prompt *prompt = &ui->prompt;
    const Question question = prompt->question;
    const bool asking = prompt->asking;
    g_autofree char *line = command_of(prompt);
    g_autofree char *answer = g_strstrip(g_strdup(prompt->editor.text->str));
    prompt->open = false;
    if (line && !asking)
        remember(prompt, line);
    if (!asking && key_among(answer, "q quit"))
        ui->leaving = true;
    else if (line && !ui_run(ui, line))
        prompt->open = asking;
    else if (question.then && *answer)
        question.then(ui, answer);
}

bool prompt_press(Ui *ui, const char *key)
{
    Prompt *prompt = &ui->prompt;
    const bool emptied =
        prompt->editor.text->len == 0 && !prompt->asking && key_among(key, "Backspace C-d");
    if (prompt->untouched && key_text(key))
        editor_set(&prompt->editor, "");
    if (key_among(key, "Escape C-c C-g") || emptied)
        prompt->open = false;
    else if (key_among(key, "Enter"))
        submit(ui);
    else if (key_among(key, "Tab S-Tab"))
        complete(ui, *key == 'T' ? 1 : -1);
    else if (key_among(key, "Up C-p Down C-n"))
        recall(prompt, key_among(key, "Up C-p") ? -1 : 1);
    else if (editor_press(&prompt->editor, key))
        note_edit(prompt);
    else
        return false;
    return true;
}

void prompt_paste(Ui *ui, const char *text)
{
    Prompt *prompt = &ui->prompt;
    if (strlen(text) + (prompt->open ? prompt->editor.text->len : 0) > LIMIT_LINE) {
        ui_say(ui, ROLE_DANGER, "That paste is too long: the limit for a command is %s bytes",
               whole_text(LIMIT_LINE).text);
        return;
    }
    if (!prompt->open)
        prompt_open(ui, "", "");
    if (prompt->untouched)
        editor_set(&prompt->editor, "");
    editor_replace(&prompt->editor, prompt->editor.cursor, text);
    note_edit(prompt);
}
