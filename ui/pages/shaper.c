/* Shaping an ability: turn its rank, variables and restrictions, and watch the price. */
#include "base/limits.h"
#include "ui/items.h"
#include "ui/pages/pages.h"
#include "ui/panes/panes.h"

typedef struct {
    Page page;
    Whole owner;
    guint ability; /* its place on the sheet */
    Whole rank;    /* 0 unless one has been chosen outright */
    GArray *steps; /* of Whole: for the variables, and then the restrictions */
    char *preview;
    PreviewKind verdict;
} Shaper;

static const Ability *ability_of(const Ui *ui, const Shaper *shaper)
{
    const Character *who = view_character(ui->view, shaper->owner);
    return who && shaper->ability < who->abilities->len ? who->abilities->pdata[shaper->ability]
                                                        : NULL;
}

static const Tally *knob_at(const Ability *ability, guint index)
{
    const guint variables = ability->variables->len;
    return index < variables ? ability->variables->pdata[index]
                             : ability->restrictions->pdata[index - variables];
}

static Whole *steps_at(const Shaper *shaper, guint index)
{
    return &g_array_index(shaper->steps, Whole, index);
}

static Whole rank_of(const Shaper *shaper, const Ability *ability)
{
    Whole sums[2] = {0};
    for (guint i = 0; i < shaper->steps->len; i++)
        sums[i >= ability->variables->len] += *steps_at(shaper, i);
    return sums[0] || sums[1] ? shaped_rank(sums[0], sums[1])
           : shaper->rank     ? shaper->rank
                              : ability->rank;
}

static const char *command_for(Ui *ui, const Shaper *shaper, const Ability *ability, bool offering)
{
    GString *line = g_string_new(offering ? "offer" : "use");
    text_append(line, " ", "%s %s", ui_word(ui, view_character(ui->view, shaper->owner)->name),
                ui_word(ui, ability->name));
    if (offering || shaper->rank)
        text_append(line, " ", "rank %lld", rank_of(shaper, ability));
    for (guint i = 0; i < shaper->steps->len && !offering; i++)
        if (*steps_at(shaper, i) > 0)
            text_append(line, " ", "%s=%lld", ui_word(ui, knob_at(ability, i)->name),
                        *steps_at(shaper, i));
    return ui_keep(ui, g_string_free(line, FALSE));
}

static void catch_up(Ui *ui, Page *page)
{
    Shaper *shaper = (Shaper *)page;
    const Ability *ability = ability_of(ui, shaper);
    g_array_set_size(shaper->steps,
                     ability ? ability->variables->len + ability->restrictions->len : 0);
    g_free(shaper->preview);
    shaper->preview = ability ? seat_preview(ui->seat, command_for(ui, shaper, ability, false), 0,
                                             &shaper->verdict)
                              : NULL;
}

static void draw_knob(Panel *panel, const Tally *knob, Whole steps, bool restriction)
{
    enum { MOST_PIPS = 10 };
    Row *row = panel_choice_row(panel, ROLE_PLAIN, 14, knob->name);
    row_print(row, ROLE_STRONG, "%2lld ", steps);
    row_repeat(row, ROLE_CHANNEL, U'●', (int)MIN(steps, MOST_PIPS));
    row_repeat(row, ROLE_DIM, U'○', (int)(MIN(knob->value, MOST_PIPS) - steps));
    row_pad_to(row, 31);
    row_text(row, ROLE_DIM,
             restriction ? "restriction: a rank less a step" : "variable: a rank more a step");
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Shaper *shaper = (Shaper *)page;
    const Ability *ability = ability_of(ui, shaper);
    const Character *who = view_character(ui->view, shaper->owner);
    panel_title(panel,
                ability ? ui_format(ui, "Shape %s's %s", who->name, ability->name)
                        : "No longer there",
                ROLE_DIM, ability ? ability->text : NULL);
    if (!ability)
        return;
    Row *row = panel_choice_row(panel, ROLE_PLAIN, 14, "rank");
    row_print(row, ROLE_STRONG, "%2lld ", rank_of(shaper, ability));
    row_print(row, ROLE_DIM, "owned at %lld", ability->rank);
    for (guint i = 0; i < shaper->steps->len; i++)
        draw_knob(panel, knob_at(ability, i), *steps_at(shaper, i), i >= ability->variables->len);
    panel_plain_row(panel);
    panel_paragraph(panel, " ", shaper->verdict == PREVIEW_ACCEPTED ? ROLE_GOOD : ROLE_WARNING,
                    shaper->preview);
    panel_row(panel);
    EACH (const Stat, stat, who->stats) {
        row = panel_row(panel);
        row_field(row, ROLE_PLAIN, 16, ui_format(ui, " %s", stat->name));
        stat_draw(ui, row, stat, 3);
    }
}

/* A use names a rank or steps, never both, so turning one lets go of the other. */
static void turn(Ui *ui, const char *key)
{
    Shaper *shaper = (Shaper *)page_front(ui);
    const Ability *ability = ability_of(ui, shaper);
    const guint knob = shaper->page.scroll.cursor;
    if (!ability || knob > shaper->steps->len)
        return;
    if (knob == 0) {
        shaper->rank = CLAMP(rank_of(shaper, ability) + key_direction(key), 1, LIMIT_RANK);
        g_array_set_size(shaper->steps, 0);
    } else {
        Whole *steps = steps_at(shaper, knob - 1);
        *steps = CLAMP(*steps + key_direction(key), 0, knob_at(ability, knob - 1)->value);
        shaper->rank = 0;
    }
    catch_up(ui, &shaper->page);
}

static void change_ability(Ui *ui, const char *key)
{
    Shaper *shaper = (Shaper *)page_front(ui);
    const Character *who = view_character(ui->view, shaper->owner);
    const guint count = who ? who->abilities->len : 0;
    if (count == 0)
        return;
    shaper->ability = g_ascii_isdigit(*key)
                          ? MIN((guint)(*key - '1'), count - 1)
                          : (shaper->ability + count + key_direction(key)) % count;
    shaper->rank = 0;
    g_array_set_size(shaper->steps, 0);
    catch_up(ui, &shaper->page);
}

static void commit(Ui *ui, const char *key)
{
    const Shaper *shaper = (Shaper *)page_front(ui);
    const Ability *ability = ability_of(ui, shaper);
    if (ability && ui_run(ui, "%s", command_for(ui, shaper, ability, key_among(key, "o"))))
        page_close(ui);
}

static void clear(Page *page)
{
    g_array_unref(((Shaper *)page)->steps);
    g_free(((Shaper *)page)->preview);
}

/* The highlighted ability; failing that, the first with anything to shape. */
static guint first_ability(const Ui *ui, const Character *who)
{
    const Item item = item_at_cursor(ui);
    if (item.record && item.kind == ITEM_ABILITY)
        return item.number - 1;
    EACH (const Ability, ability, who->abilities)
        if (ability->variables->len + ability->restrictions->len > 0)
            return ability_at;
    return 0;
}

void shaper_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Left Right + = - _", "←→", "less, more", NULL, FOR_ACTORS, .run = turn},
        {"Enter", "enter", "use", NULL, FOR_ACTORS, .run = commit},
        {"o", "o", "offer", NULL, FOR_ACTORS, .run = commit},
        {"Tab S-Tab 1 2 3 4 5 6 7 8 9", "tab 1-9", "other ability", NULL, FOR_ACTORS,
         .run = change_ability},
        {0},
    };
    static const PageKind KIND = {
        .actions = ACTIONS, .fill = fill, .catch_up = catch_up, .clear = clear};
    const Character *who = ui_subject(ui);
    if (who->abilities->len == 0) {
        ui_say(ui, ROLE_WARNING, "%s has no Tatha ability to shape", who->name);
        return;
    }
    Shaper *shaper = g_new(Shaper, 1);
    *shaper = (Shaper){.owner = who->id,
                       .ability = first_ability(ui, who),
                       .steps = g_array_new(FALSE, TRUE, sizeof(Whole))};
    page_open(ui, &shaper->page, &KIND);
}
