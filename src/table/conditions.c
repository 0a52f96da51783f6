/* A condition's life, from being applied to ending. */
#include "table/conditions.h"

#include "base/limits.h"

Condition *condition_apply(Scene *scene, Character *who, const char *name)
{
    if (!name_check(name, &scene->error))
        return NULL;
    list_remove(who->conditions, name);
    if (who->conditions->len >= LIMIT_LIST)
        return refuse_null(scene, "The limit is %s conditions on a character",
                           whole_text(LIMIT_LIST).text);
    Whole newest = 0;
    EACH (const Character, other, scene->table->characters)
        EACH (const Condition, held, other->conditions)
            newest = MAX(newest, held->serial);
    Condition *condition = OBTAIN(Condition, who->conditions, &CONDITION_SCHEMA, name);
    condition->serial = newest + 1;
    condition->secret = scene->secret;
    return condition;
}

char *condition_drain_text(const Condition *condition)
{
    GString *text = g_string_new("");
    if (condition->drain && condition->stat)
        g_string_printf(text, "drains %s %s", condition->drain, condition->stat);
    if (condition->roll)
        text_append(text, " ", "when %s loses", condition->roll);
    if (condition->every > 1)
        text_append(text, " ", "every %s", duration_text(condition->every).text);
    if (condition->save)
        text_append(text, " ", "unless %s vs %lld", condition->save, condition->save_target);
    return g_string_free(text, FALSE);
}

char *condition_time_text(const Condition *condition)
{
    if (condition->until || condition->through)
        return g_strdup_printf("%s %s", condition->until ? "until" : "through",
                               condition->until ? condition->until : condition->through);
    if (condition->rival)
        return g_strdup_printf("vs %s", condition->rival);
    if (condition->ticks_left == UNSET)
        return g_strdup("");
    return g_strdup(condition->ticks_left ? duration_rough_text(condition->ticks_left).text
                                          : "last turn");
}

void conditions_count_down(const Table *table, Character *who, Ticks ticks)
{
    EACH (Condition, condition, who->conditions) {
        condition->age += ticks;
        if (condition->ticks_left != UNSET)
            condition->ticks_left = MAX(0, condition->ticks_left - ticks);
        /* Outside a fight there is no turn to wait for. */
        if (condition->ticks_left == 0 && !table_in_fight(table))
            condition->turn = TURN_OVER;
    }
}

static const char *anchor_of(const Condition *condition)
{
    return condition->until ? condition->until : condition->through;
}

/* Decides whether a condition ends now, and may advance it otherwise. */
typedef bool (*Verdict)(const Table *table, const Character *who, Condition *condition,
                        const Character *acting);

static bool end_those(Scene *scene, Verdict ends, const Character *acting)
{
    const bool secret = scene->secret;
    bool any = false;
    EACH (Character, who, scene->table->characters) {
        for (guint i = 0; i < who->conditions->len; i++) {
            Condition *condition = who->conditions->pdata[i];
            if (!ends(scene->table, who, condition, acting))
                continue;
            scene->secret = secret || condition->secret;
            (condition->channel ? detail : announce)(scene, who, "%s ends on %s", condition->name,
                                                     who->name);
            g_ptr_array_remove_index(who->conditions, i--);
            any = true;
        }
    }
    scene->secret = secret;
    return any;
}

static bool contest_is_over(const Table *table, const Character *who, const Condition *condition)
{
    const Character *rival = table_named(table, condition->rival);
    const Condition *theirs =
        rival && rival != who ? FIND(Condition, rival->conditions, condition->name) : NULL;
    const Stat *stat = character_stat(who, condition->stat);
    return !theirs || !theirs->rival || !name_equal(theirs->rival, who->name) || !condition->roll ||
           !condition->drain || !stat || stat->bandwidth == 0 || who->dead;
}

static bool is_spent(const Table *table, const Character *who, Condition *condition,
                     const Character *acting G_GNUC_UNUSED)
{
    const bool lingers = !who->benched && condition->turn != TURN_OVER;
    const Character *anchor = table_named(table, anchor_of(condition));
    return (condition->ticks_left == 0 && !lingers) ||
           (anchor_of(condition) && (!anchor || anchor->benched)) ||
           (condition->channel && !list_find(who->channels, condition->channel)) ||
           (condition->stat && !character_stat(who, condition->stat)) ||
           (condition->rival && contest_is_over(table, who, condition));
}

void conditions_settle(Scene *scene)
{
    /* One side of a Contest ending ends the other, which may already have been passed. */
    if (end_those(scene, is_spent, NULL))
        end_those(scene, is_spent, NULL);
}

static bool waits_on(const Character *who, const Condition *condition, const Character *acting)
{
    if (anchor_of(condition))
        return name_equal(anchor_of(condition), acting->name);
    return who == acting && condition->ticks_left != UNSET;
}

static bool ends_at_start(const Table *table G_GNUC_UNUSED, const Character *who,
                          Condition *condition, const Character *acting)
{
    if (!waits_on(who, condition, acting))
        return false;
    if (condition->turn == TURN_AWAITED)
        condition->turn = TURN_UNDERWAY;
    return condition->until != NULL;
}

static bool ends_at_end(const Table *table G_GNUC_UNUSED, const Character *who,
                        Condition *condition, const Character *acting)
{
    if (!waits_on(who, condition, acting) || condition->turn != TURN_UNDERWAY)
        return false;
    condition->turn = TURN_OVER;
    return condition->through || condition->ticks_left == 0;
}

static bool waits_on_a_turn(const Table *table G_GNUC_UNUSED, const Character *who G_GNUC_UNUSED,
                            Condition *condition, const Character *acting G_GNUC_UNUSED)
{
    return anchor_of(condition) || condition->ticks_left == 0;
}

void conditions_turn_starts(Scene *scene, const Character *acting)
{
    end_those(scene, ends_at_start, acting);
}

void conditions_turn_ends(Scene *scene, const Character *acting)
{
    end_those(scene, ends_at_end, acting);
}

void conditions_fight_ends(Scene *scene)
{
    end_those(scene, waits_on_a_turn, NULL);
}

void conditions_rename(Table *table, const char *from, const char *to)
{
    EACH (const Character, who, table->characters) {
        EACH (Condition, condition, who->conditions) {
            char **const mentions[] = {&condition->until, &condition->through, &condition->rival};
            for (size_t i = 0; i < G_N_ELEMENTS(mentions); i++)
                if (*mentions[i] && name_equal(*mentions[i], from))
                    text_set(mentions[i], to);
        }
    }
}
