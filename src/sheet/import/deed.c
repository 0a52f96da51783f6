#include "sheet/import/deed.h"

#include "dice/notation.h"
#include "sheet/import/patterns.h"

bool deed_acts(const Deed *deed)
{
    return deed->to_hit != UNSET || *deed->save.score || !consequence_is_empty(&deed->hit) ||
           *deed->heals;
}

bool deed_is_open_to_abuse(const Deed *deed)
{
    const bool is_endless = (deed->guesses & GUESS_LIMIT) && !deed->recharge && !deed->per_rest;
    return (deed_acts(deed) || deed->kinds_of_attack > 0) && (*deed->needs || is_endless);
}

void deed_add_attacks(Deed *deed, const char *name, Whole count)
{
    if (deed->kinds_of_attack == MOST_PARTS || strlen(name) > LIMIT_NAME || count < 1 ||
        count > LIMIT_USES)
        return;
    Repeat *repeat = &deed->attacks[deed->kinds_of_attack++];
    *repeat = (Repeat){.count = count};
    g_strlcpy(repeat->name, name, sizeof repeat->name);
}

void deed_set_save(Deed *deed, const char *score, Whole dc)
{
    if (dc < 1 || !pattern_matches("^(?-i:[A-Za-z]{3})(?<=str|dex|con|int|wis|cha)", score))
        return;
    g_autofree char *name = save_name(score);
    g_strlcpy(deed->save.score, name, sizeof deed->save.score);
    deed->save.dc = dc;
}

bool consequence_is_empty(const Consequence *consequence)
{
    return !consequence->parts && !consequence->afflictions && !consequence->push &&
           !consequence->pull && !consequence->kills;
}

bool consequence_add_damage(Consequence *consequence, const char *dice, const char *kind)
{
    if (consequence->parts == MOST_PARTS || strlen(dice) >= sizeof consequence->damage->dice ||
        dice_average(dice) == UNSET)
        return false;
    Damage *part = &consequence->damage[consequence->parts++];
    g_autofree char *lower = g_ascii_strdown(g_str_is_ascii(kind) ? kind : "", -1);
    g_strlcpy(part->dice, dice, sizeof part->dice);
    g_strlcpy(part->kind, lower, sizeof part->kind);
    return true;
}

void consequence_add_condition(Consequence *consequence, const char *name)
{
    for (int i = 0; i < consequence->afflictions; i++)
        if (g_ascii_strcasecmp(consequence->conditions[i].name, name) == 0)
            return;
    if (consequence->afflictions == MOST_PARTS || !g_str_is_ascii(name))
        return;
    Affliction *condition = &consequence->conditions[consequence->afflictions++];
    g_autofree char *lower = g_ascii_strdown(name, -1);
    *lower = g_ascii_toupper(*lower);
    *condition = (Affliction){0};
    g_strlcpy(condition->name, lower, sizeof condition->name);
}

bool consequence_deals(const Consequence *consequence, const char *dice)
{
    for (int i = 0; i < consequence->parts; i++)
        if (dice_equal(consequence->damage[i].dice, dice))
            return true;
    return false;
}

Whole dice_average(const char *dice)
{
    g_autoptr(Expression) amount = expression_parse_amount(dice, NULL);
    if (!amount || amount->term->bounds.least < -LIMIT_STAT ||
        amount->term->bounds.most > LIMIT_STAT)
        return UNSET;
    return (amount->term->bounds.least + amount->term->bounds.most) / 2;
}

bool dice_equal(const char *one, const char *other)
{
    g_autoptr(Expression) first = expression_parse_amount(one, NULL);
    g_autoptr(Expression) second = expression_parse_amount(other, NULL);
    return first && second && first->dice == second->dice &&
           first->term->bounds.least == second->term->bounds.least &&
           first->term->bounds.most == second->term->bounds.most;
}

Whole score_modifier(Whole score)
{
    return (score - PLAIN_SCORE - (score < PLAIN_SCORE)) / 2;
}

char *save_name(const char *score)
{
    return g_strdup_printf("%c%c%cSave", g_ascii_toupper(score[0]), g_ascii_tolower(score[1]),
                           g_ascii_tolower(score[2]));
}
