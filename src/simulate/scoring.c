#include "simulate/scoring.h"

#include "base/name.h"
#include "game/teams.h"
#include "simulate/weighing.h"

static void note_use(Scoring *scoring, const Part *part, const char *name)
{
    const Repertoire *repertoire = part->repertoire;
    scoring->acted[part->line] = true;
    if (scoring->unused[repertoire->index] == 0)
        return;
    EACH (const Ability, ability, repertoire->abilities) {
        bool *used = &scoring->used[repertoire->first_ability + ability_at];
        if (!*used && g_str_equal(ability->name, name)) {
            *used = true;
            scoring->unused[repertoire->index]--;
        }
    }
}

static void note_harm(Scoring *scoring, const Event *event, Whole harm)
{
    const Part *victim = lineup_part(scoring->lineup, event->who.id);
    if (!victim)
        return;
    Score *score = &scoring->scores[victim->line];
    const Whole user = scoring->scene->user ? scoring->scene->user : scoring->mover;
    const Part *dealer = user ? lineup_part(scoring->lineup, user) : score->afflicter;
    score->down = score->down || event->kind == EVENT_DOWN || event->kind == EVENT_DIES;
    if (!dealer || are_allies(dealer->repertoire->model, victim->repertoire->model))
        return;
    scoring->scores[dealer->line].dealt = amount_add(scoring->scores[dealer->line].dealt, harm);
    if (event->kind == EVENT_AFFLICTED || event->kind == EVENT_INFLICTED)
        score->afflicter = dealer;
}

/* A death is told in place of a fall, and before the health has gone. */
static void note_death(Scoring *scoring, const Event *event)
{
    const Table *table = scoring->scene->table;
    const Stat *health = health_of(table, table_character(table, event->who.id));
    note_harm(scoring, event, health ? health->bandwidth : 0);
}

static void hear_use(Listener *listener, const Character *who, const Ability *ability)
{
    Scoring *scoring = (Scoring *)listener;
    const Part *user = lineup_part(scoring->lineup, who->id);
    if (user)
        note_use(scoring, user, ability->name);
}

static void hear(Listener *listener, const Event *event)
{
    Scoring *scoring = (Scoring *)listener;
    switch (event->kind) {
    case EVENT_MAY_REACT:
        scoring->offered = true;
        break;
    case EVENT_HAZARD:
    case EVENT_SUMMONS:
    case EVENT_TRIGGERED:
        scoring->by_itself = true;
        break;
    case EVENT_WOUNDED:
    case EVENT_SAPPED:
    case EVENT_DRAINED:
    case EVENT_AFFLICTED:
    case EVENT_INFLICTED:
    case EVENT_DOWN:
        note_harm(scoring, event, harm_in(scoring->scene->table, event));
        break;
    case EVENT_DIES:
        note_death(scoring, event);
        break;
    default:
        break;
    }
}

Scoring scoring_new(const Lineup *lineup, const Table *table)
{
    const Cast *cast = lineup->cast;
    Scoring scoring = {.listener = {hear, true, hear_use},
                       .lineup = lineup,
                       .scores = g_new0(Score, cast->lines->len),
                       .used = g_new0(bool, cast->abilities),
                       .unused = g_new(guint, cast->repertoires->len),
                       .acted = g_new0(bool, cast->lines->len),
                       .appeared = g_new0(bool, cast->lines->len)};
    EACH (const Repertoire, repertoire, cast->repertoires)
        scoring.unused[repertoire_at] = repertoire->abilities->len;
    EACH_IN (const Part, part, cast->present) {
        const Character *who = table_character(table, part->id);
        EACH (const Channel, channel, who->channels)
            note_use(&scoring, part, channel->name);
        /* Nothing more is expected of one who is out of the fight already. */
        scoring.acted[part->line] = who->down || who->yielded;
    }
    return scoring;
}

void scoring_clear(Scoring *scoring)
{
    g_free(scoring->scores);
    g_free(scoring->used);
    g_free(scoring->unused);
    g_free(scoring->acted);
    g_free(scoring->appeared);
}

void scoring_start_fight(Scoring *scoring)
{
    memset(scoring->scores, 0, scoring->lineup->cast->lines->len * sizeof(Score));
}

void scoring_look_round(Scoring *scoring, const Table *table)
{
    EACH (const Character, who, table->characters) {
        const Part *part = who->benched ? NULL : lineup_part(scoring->lineup, who->id);
        if (part) {
            scoring->appeared[part->line] = true;
            scoring->scores[part->line].down |= who->down;
        }
    }
}
