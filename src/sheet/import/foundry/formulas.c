/* Foundry's formulas, such as "1d8 + @mod" and "@prof * 2". */
#include "dice/notation.h"
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"

enum { BASE_DC = 8, LONGEST_FORMULA = 200 };

const json_t *system_of(const json_t *document)
{
    return json_at(document, json_at(document, "system") ? "system" : "data");
}

bool is_type(const json_t *document, const char *type)
{
    return g_str_equal(json_text_at(document, "type"), type);
}

bool list_holds(const json_t *list, const char *word)
{
    EACH_ELEMENT (element, list)
        if (g_strcmp0(json_string_value(element), word) == 0)
            return true;
    return json_is_true(json_object_get(list, word));
}

bool has_property(const json_t *item, const char *name)
{
    return list_holds(json_at(system_of(item), "properties"), name);
}

Whole actor_modifier(const Actor *actor, const char *score)
{
    return score_modifier(json_whole_at(json_object_get(json_at(actor->system, "abilities"), score),
                                        "value", PLAIN_SCORE));
}

Whole actor_spell_modifier(const Actor *actor)
{
    const char *score = json_text_at(actor->system, "attributes.spellcasting");
    EACH_ELEMENT (item, actor->items)
        if (!*score)
            score = json_text_at(system_of(item), "spellcasting.ability");
    return actor_modifier(actor, score);
}

static const json_t *class_named(const Actor *actor, const char *identifier)
{
    EACH_ELEMENT (item, actor->items)
        if (is_type(item, "class") &&
            g_ascii_strcasecmp(identifier, *json_text_at(system_of(item), "identifier")
                                               ? json_text_at(system_of(item), "identifier")
                                               : json_text_at(item, "name")) == 0)
            return system_of(item);
    return NULL;
}

/* A class's table gives a number, or dice, from each of some levels on. */
static char *scale_value(const json_t *class, const char *identifier)
{
    g_autoptr(GPtrArray) steps = json_values(json_at(class, "advancement"));
    EACH (const json_t, step, steps) {
        g_autofree char *title = g_strdelimit(g_strdup(json_text_at(step, "title")), " ", '-');
        const char *own = json_text_at(step, "configuration.identifier");
        if (!is_type(step, "ScaleValue") || g_ascii_strcasecmp(*own ? own : title, identifier) != 0)
            continue;
        for (Whole level = MIN(json_whole_at(class, "levels", 1), LIMIT_RANK); level > 0; level--) {
            const json_t *row =
                json_object_get(json_at(step, "configuration.scale"), digits_text(level).text);
            if (json_whole_at(row, "faces", 0))
                return g_strdup_printf("%lldd%lld", json_whole_at(row, "number", 1),
                                       json_whole_at(row, "faces", 0));
            if (row)
                return json_words(json_at(row, "value"));
        }
    }
    return NULL;
}

static Whole skill_total(const Actor *actor, const char *key)
{
    const json_t *skill = json_object_get(json_at(actor->system, "skills"), key);
    const char *score = json_text_at(skill, "ability");
    if (!*score && !g_str_equal(key, "ath"))
        return UNSET;
    return actor_modifier(actor, *score ? score : "str") +
           json_whole_at(skill, "bonuses.check", 0) +
           actor->proficiency * json_whole_at(skill, "value", 0);
}

Whole formula_name(const RollData *data, const char *path)
{
    const Actor *actor = data->actor;
    g_auto(Found) found = {0};
    if (g_str_equal(path, "mod"))
        return data->modifier;
    if (pattern_matches("^(attributes\\.)?prof(\\.flat)?$", path))
        return actor->proficiency;
    if (g_str_equal(path, "details.level"))
        return actor->level;
    if (pattern_find(&found, "^(?:abilities\\.(\\w+)\\.|attributes\\.spell\\.?)(mod|dc|attack)$",
                     path)) {
        const Whole modifier =
            *found.groups[1] ? actor_modifier(actor, found.groups[1]) : actor_spell_modifier(actor);
        return modifier + (*found.groups[2] == 'm' ? 0 : actor->proficiency) +
               (*found.groups[2] == 'd' ? BASE_DC : 0);
    }
    if (pattern_find(&found, "^skills\\.(\\w+)\\.(passive|total)$", path)) {
        const Whole total = skill_total(actor, found.groups[1]);
        return total == UNSET ? UNSET : total + (*found.groups[2] == 'p' ? PLAIN_SCORE : 0);
    }
    if (pattern_find(&found, "^classes\\.([\\w-]+)\\.levels$", path))
        return json_whole_at(class_named(actor, found.groups[1]), "levels", UNSET);
    if (pattern_find(&found, "^item\\.(.*)", path))
        return json_whole_at(system_of(data->item), found.groups[1], UNSET);
    return json_whole_at(actor->system, path, UNSET);
}

static gboolean write_name(const GMatchInfo *match, GString *text, gpointer data)
{
    const RollData *roll = data;
    g_autofree char *path = g_match_info_fetch(match, 1);
    g_auto(Found) found = {0};
    g_autofree char *scaled =
        pattern_find(&found, "^scale\\.([\\w-]+)\\.([\\w-]+)$", path)
            ? scale_value(class_named(roll->actor, found.groups[1]), found.groups[2])
            : NULL;
    const Whole number = formula_name(roll, path);
    if (scaled || number == UNSET)
        g_string_append(text, scaled ? scaled : "?");
    else
        g_string_append_printf(text, number < 0 ? "(0%lld)" : "%lld", number);
    return FALSE;
}

/* Writes the dice of a sum, and adds its plain numbers to `*flat`. */
static bool write_sum(GString *dice, Whole *flat, const Term *term, int sign)
{
    if (term->bounds.least == term->bounds.most && ABS(term->bounds.least) <= LIMIT_STAT) {
        *flat += sign * term->bounds.least;
        return true;
    }
    if (term->kind == TERM_BRACKETS)
        return write_sum(dice, flat, term->left, sign);
    if (term->kind == TERM_ADD || term->kind == TERM_SUBTRACT)
        return write_sum(dice, flat, term->left, sign) &&
               write_sum(dice, flat, term->right, term->kind == TERM_ADD ? sign : -sign);
    if (term->kind != TERM_DICE || (sign < 0 && dice->len == 0))
        return false;
    g_string_append(dice, dice->len == 0 ? "" : sign < 0 ? " - " : " + ");
    term_write(term, &(TermWriter){dice, NULL});
    return true;
}

char *formula_dice(const RollData *data, const char *formula)
{
    if (strlen(formula) > LONGEST_FORMULA)
        return NULL;
    RollData roll = *data;
    g_autofree char *named =
        pattern_rewrite_by("@([a-z][\\w.]*(?:-[a-z][\\w.]*)*)", formula, write_name, &roll);
    /* Division rounds down here already. */
    g_autofree char *bare = pattern_rewrite("\\[[^\\]]*\\]|\\bfloor|\\+ *(?=[-+]|$)", named, "");
    g_autofree char *sum =
        g_strconcat(pattern_matches("^ *([-+]|$)", bare) ? "0 " : "", bare, NULL);
    g_autoptr(Expression) amount = expression_parse_amount(sum, NULL);
    g_autoptr(GString) dice = g_string_new("");
    Whole flat = 0;
    if (!amount || !write_sum(dice, &flat, amount->term, 1))
        return NULL;
    if (dice->len == 0)
        return g_strdup(digits_text(flat).text);
    return flat ? g_strdup_printf("%s %c %lld", dice->str, flat < 0 ? '-' : '+', ABS(flat))
                : g_strdup(dice->str);
}

Whole formula_number(const RollData *data, const json_t *formula)
{
    g_autofree char *words = json_words(formula);
    g_autofree char *sum = *words ? formula_dice(data, words) : g_strdup("0");
    Whole number = 0;
    return sum && whole_parse(sum, &number) && ABS(number) <= LIMIT_STAT ? number : UNSET;
}

Whole actor_bonus(const Actor *actor, const char *path)
{
    const Whole bonus = formula_number(&(RollData){actor, NULL, 0}, json_at(actor->system, path));
    if (bonus == UNSET)
        texts_add(actor->block->doubts, "\"%s\" in its %s is left out",
                  json_text_at(actor->system, path), path);
    return bonus == UNSET ? 0 : bonus;
}
