#include "game/state/when.h"

#include "base/limits.h"

const char *const WHEN_FORMS[] = {[WHEN_FIGHT_STARTS] = "fight starts",
                                  [WHEN_ROUND_STARTS] = "round starts",
                                  [WHEN_TURN_STARTS] = "turn starts",
                                  [WHEN_TURN_ENDS] = "turn ends",
                                  [WHEN_ENEMY_TURN_ENDS] = "enemy turn ends",
                                  [WHEN_HIT] = "hit",
                                  [WHEN_MISSED] = "missed",
                                  [WHEN_HITS] = "hits",
                                  [WHEN_HURT] = "hurt",
                                  [WHEN_BLOODIED] = "bloodied",
                                  [WHEN_DOWN] = "down",
                                  [WHEN_UP] = "up",
                                  [WHEN_DROPS] = "drops",
                                  [WHEN_ENEMY_LEAVES] = "enemy leaves",
                                  [WHEN_FILLS] = "STAT fills",
                                  [WHEN_EMPTIES] = "STAT empties",
                                  [WHEN_ENDS] = "CONDITION ends",
                                  [WHEN_REACHES] = "CONDITION reaches N",
                                  "hurt by KIND",
                                  NULL};

const char *const PERIOD_NAMES[] = {"round", "fight", "rest", NULL};

bool when_has_other(When kind)
{
    return kind == WHEN_ENEMY_TURN_ENDS || kind == WHEN_HIT || kind == WHEN_MISSED ||
           kind == WHEN_HITS || kind == WHEN_HURT || kind == WHEN_DROPS ||
           kind == WHEN_ENEMY_LEAVES;
}

/* The pattern's groups, from 1; or NULL if the text doesn't fit it. */
static GStrv groups_of(const char *pattern, const char *text)
{
    g_auto(GStrv) groups = g_regex_split_simple(pattern, text, G_REGEX_CASELESS, 0);
    return g_strv_length(groups) > 1 ? g_steal_pointer(&groups) : NULL;
}

static bool read_named(Trigger *trigger, const char *text)
{
    static const struct {
        When kind;
        const char *pattern;
    } FORMS[] = {{WHEN_HURT, "^\\s*hurt\\s+by\\s+\"?(.+?)\"?(?:\\s+damage)?\\s*$"},
                 {WHEN_FILLS, "^\\s*\"?(.+?)\"?\\s+fills\\s*$"},
                 {WHEN_EMPTIES, "^\\s*\"?(.+?)\"?\\s+empties\\s*$"},
                 {WHEN_ENDS, "^\\s*\"?(.+?)\"?\\s+ends\\s*$"},
                 {WHEN_REACHES, "^\\s*\"?(.+?)\"?\\s+reaches\\s+(\\d{1,9})\\s*$"}};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_auto(GStrv) groups = groups_of(FORMS[i].pattern, text);
        if (!groups)
            continue;
        *trigger = (Trigger){FORMS[i].kind, g_strdup(groups[1]), name_symbol(groups[1]), 0};
        return trigger->kind != WHEN_REACHES || whole_parse(groups[2], &trigger->level);
    }
    return false;
}

/* "round ends" would wait for a condition called Round. */
static bool is_of_no_condition(const Trigger *trigger)
{
    return trigger->kind == WHEN_ENDS &&
           g_regex_match_simple("^((the|a|my|its|an?y?) )?(round|fight|combat|tick|.*\\bturn)$",
                                trigger->name, G_REGEX_CASELESS, 0);
}

static void trigger_clear(Trigger *trigger)
{
    g_free(trigger->name);
}

static void trigger_release(gpointer trigger)
{
    g_atomic_rc_box_release_full(trigger, (GDestroyNotify)trigger_clear);
}

static gpointer trigger_compile(const char *text, GError **error)
{
    Trigger trigger = {0};
    while (trigger.kind < WHEN_FILLS && !name_equal(WHEN_FORMS[trigger.kind], text))
        trigger.kind++;
    if (trigger.kind < WHEN_FILLS || (read_named(&trigger, text) && !is_of_no_condition(&trigger)))
        return g_atomic_rc_box_dup(sizeof trigger, &trigger);
    trigger_clear(&trigger);
    g_autoptr(GPtrArray) forms = names_from(WHEN_FORMS);
    g_autofree char *all = texts_phrase(forms, "or");
    g_autofree char *shown = text_excerpt(text);
    const char *nearest = names_nearest(forms, text);
    return fail_null(error, "\"%s\" is no event. %s %s%s", shown,
                     nearest ? "Did you mean" : "It takes", nearest ? nearest : all,
                     nearest ? "?" : "");
}

const Compiler TRIGGER_COMPILER = {trigger_compile, trigger_release, NULL};

bool trigger_check(const char *text, GError **error)
{
    Trigger *trigger = trigger_compile(text, error);
    if (trigger)
        trigger_release(trigger);
    return trigger != NULL;
}

static bool allowance_read(const char *text, Allowance *allowance, GError **error)
{
    g_auto(GStrv) groups =
        groups_of("^\\s*(\\d{1,9}|once)\\s*(?:per|an?|each|/)\\s*(round|fight|rest)\\s*$", text);
    if (!groups)
        return fail(error, "It takes N per round, N per fight or N per rest");
    *allowance = (Allowance){1, PER_ROUND};
    whole_parse(groups[1], &allowance->count);
    while (!name_equal(PERIOD_NAMES[allowance->period], groups[2]))
        allowance->period++;
    return allowance->count > 0 || fail(error, "It takes at least 1 use");
}

static gpointer allowance_compile(const char *text, GError **error)
{
    Allowance allowance;
    return allowance_read(text, &allowance, error)
               ? g_atomic_rc_box_dup(sizeof allowance, &allowance)
               : NULL;
}

const Compiler ALLOWANCE_COMPILER = {allowance_compile, g_atomic_rc_box_release, NULL};

bool allowance_check(const char *text, GError **error)
{
    return allowance_read(text, &(Allowance){0}, error);
}
