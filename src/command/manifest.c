/* Commands for Manifest. */
#include "command/args.h"
#include "table/channels.h"
#include "table/conditions.h"
#include "table/harm.h"

#include <string.h>

typedef struct {
    Character *who;
    const Manifestation *manifestation;
    const Effect *effect;
    const GPtrArray *targets;
    PowerDice dice;
    GArray *faces;
} Casting;

static bool at_clause(Call *call)
{
    const char *before = call->at;
    const bool found = arg_keyword(call, "at") || arg_keyword(call, "rolled");
    call->at = before;
    return found || !arg_more(call);
}

/* With no Manifestation named, the ability says which is meant. */
static bool read_effect(Call *call, Casting *casting)
{
    GPtrArray *effects = call_keep_list(call, g_ptr_array_new());
    GPtrArray *owners = call_keep_list(call, g_ptr_array_new());
    EACH (Manifestation, manifestation, casting->who->manifestations) {
        EACH (Effect, effect, manifestation->abilities) {
            if (casting->manifestation && casting->manifestation != manifestation)
                break;
            g_ptr_array_add(effects, effect);
            g_ptr_array_add(owners, manifestation);
        }
    }
    const int index = arg_name(call, call_keep_list(call, list_names(effects)),
                               casting->manifestation ? "ability" : "Manifestation or ability");
    if (index < 0)
        return false;
    casting->effect = effects->pdata[index];
    casting->manifestation = owners->pdata[index];
    EACH (const Effect, other, effects)
        if (other != casting->effect && name_equal(other->name, casting->effect->name))
            return reject(call, "More than one Manifestation has %s: name the one that is meant",
                          other->name);
    return true;
}

static bool read_source(Call *call, Casting *casting)
{
    const GPtrArray *owned = casting->who->manifestations;
    const GPtrArray *names = call_keep_list(call, list_names(owned));
    if (owned->len == 0)
        return reject(call, "%s has no Manifestation", casting->who->name);
    const Word word = arg_peek_name(call, names, false);
    g_autoptr(GArray) matches = names_matching(names, word.text);
    if (!at_clause(call) && !arg_offer(call, word, names, true) && matches->len > 0 &&
        !(casting->manifestation = ARG(Manifestation, call, owned, "Manifestation", casting->who)))
        return false;
    if (!at_clause(call) && !read_effect(call, casting))
        return false;
    if (!casting->manifestation && owned->len > 1)
        return fail_as(&call->scene.error, FAULT_INCOMPLETE, "Name the Manifestation: %s",
                       call_keep(call, texts_phrase(names, "or")));
    casting->manifestation = casting->manifestation ? casting->manifestation : owned->pdata[0];
    return true;
}

static bool read_faces(Call *call, Casting *casting)
{
    const PowerDice *dice = &casting->dice;
    do {
        const Word word = word_at(call, call->at, ",");
        Whole face = 0;
        if (!*word.text)
            return arg_missing(call, "a die");
        if (!whole_parse(word.text, &face) || face < 1 || face > dice->sides)
            return reject(call, "A d%lld can't show %s", dice->sides,
                          call_keep(call, text_excerpt(word.text)));
        call->at = word.end;
        g_array_append_val(casting->faces, face);
    } while (arg_sign(call, ',') || g_ascii_isdigit(*word_at(call, call->at, "").text));
    return casting->faces->len == dice->count ||
           reject(call, "%s rolls %lldd%lld, but %u %s given", casting->manifestation->name,
                  dice->count, dice->sides, casting->faces->len,
                  casting->faces->len == 1 ? "die was" : "dice were");
}

static bool read_casting(Call *call, Casting *casting)
{
    if (!read_source(call, casting))
        return false;
    casting->dice = build_dice(casting->manifestation->bond, casting->manifestation->tier,
                               table_rules(call->scene.table)->power_roll);
    for (bool read = true; read;) {
        if (!casting->targets && arg_keyword(call, "at"))
            read = (casting->targets = arg_characters(call)) != NULL;
        else if (casting->faces->len == 0 && arg_keyword(call, "rolled"))
            read = read_faces(call, casting);
        else
            return arg_end(call);
    }
    return false;
}

static bool apply_clause(Call *call, const Casting *casting, const Clause *clause, Whole amount,
                         Character *target)
{
    Scene *scene = &call->scene;
    Stat *health = target ? character_stat(target, table_rules(scene->table)->health) : NULL;
    if (health && clause->verb == VERB_DEAL) {
        harm_deal(scene, target, health, amount);
    } else if (health && clause->verb == VERB_HEAL && !target->dead) {
        harm_heal(scene, target, health, amount);
    } else if (target && clause->verb == VERB_INFLICT && amount > 0) {
        Condition *condition = condition_apply(scene, target, clause->words);
        if (!condition)
            return false;
        condition->ticks_left = MIN(amount, LIMIT_TICKS);
        announce(scene, target, "%s has %s for %s", target->name, clause->words,
                 duration_text(condition->ticks_left).text);
    } else {
        LogLine *line = announce(scene, casting->who, "%s: %s%s %lld%s%s", casting->effect->name,
                                 clause->verb == VERB_INFLICT ? "inflict " : "", clause->words,
                                 amount, target ? " on " : "", target ? target->name : "");
        line_involves(line, target ? target : casting->who);
        if (target && !health && clause->verb <= VERB_HEAL)
            confide(scene, "%s has no %s to change", target->name,
                    table_rules(scene->table)->health);
    }
    return true;
}

static void tell_roll(Call *call, const Casting *casting, const PowerDice *dice,
                      PowerReading reading, const Character *target)
{
    const Character *who = casting->who;
    const char *faces =
        call_keep(call, power_faces_text(dice, (const Whole *)(gconstpointer)casting->faces->data));
    const char *name = casting->effect ? casting->effect->name : casting->manifestation->name;
    const char *aim = target ? call_keep(call, g_strdup_printf(" at %s", target->name)) : "";
    const Whole total = power_part(reading, TERM_TOTAL);
    /* The chance is told without armor, which would give away a number from the target's sheet. */
    g_autoptr(Distribution) odds = odds_of_power(&casting->dice, TERM_TOTAL);
    LogLine *line = detail(&call->scene, who, "%s's %s%s: Power %lld, Sync %lld from %s", who->name,
                           name, aim, reading.power, reading.sync, faces);
    line->card =
        g_strdup_printf("%s · %s\n%s\nPower %lld   Sync %lld\n%lld or more: %s", who->name, name,
                        faces, reading.power, reading.sync, total,
                        chance_text(distribution_chance(odds, (Range){total, FOREVER})).text);
    or_plainly(&call->scene, who, "%s's %s%s: Power %lld, Sync %lld", who->name, name, aim,
               reading.power, reading.sync);
    line_involves(line, target ? target : who);
}

static bool strike(Call *call, const Casting *casting, Character *target)
{
    PowerDice dice = casting->dice;
    dice.armor = target ? target->armor : 0;
    const PowerReading reading =
        power_read(&dice, (const Whole *)(gconstpointer)casting->faces->data);
    tell_roll(call, casting, &dice, reading, target);
    if (json_object_size(call->result) == 0)
        call_set_result(call, json_pack("{so sI sI}", "dice", numbers_to_json(casting->faces),
                                        "power", reading.power, "sync", reading.sync));
    if (!casting->effect)
        return true;
    g_autoptr(GPtrArray) clauses = effect_parse(casting->effect->text, &call->scene.error);
    if (!clauses)
        return false;
    EACH (const Clause, clause, clauses)
        if (!apply_clause(call, casting, clause, clause_amount(clause, reading), target))
            return false;
    return true;
}

static bool power(Call *call, Character *who)
{
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(Whole));
    Casting casting = {.who = who, .faces = faces};
    if (!read_casting(call, &casting) ||
        ((who->down || casting.effect) && !character_can_act(who, &call->scene.error)) ||
        !call_past_preview(call, "rolls %lldd%lld%s%s", casting.dice.count, casting.dice.sides,
                           casting.effect ? ": " : " for Power and Sync",
                           casting.effect ? casting.effect->text : ""))
        return false;
    g_array_append_vals(call->scene.roller->faces, faces->data, faces->len);
    while (faces->len < casting.dice.count)
        g_array_append_vals(
            faces, &(Whole){roller_face(call->scene.roller, (Range){1, casting.dice.sides})}, 1);
    if (!casting.targets)
        return strike(call, &casting, NULL);
    EACH (Character, target, casting.targets)
        if (!strike(call, &casting, target))
            return false;
    if (!casting.effect && casting.manifestation->abilities->len > 0)
        detail(&call->scene, who, "That was only a roll: name an ability for it to take effect");
    return true;
}

static bool levelup(Call *call, Character *who)
{
    static const char *const RAISES[] = {"bond", "tier", NULL};
    Manifestation *manifestation =
        ARG(Manifestation, call, who->manifestations, "Manifestation", who);
    const int raise = manifestation ? arg_choice(call, RAISES, "thing to raise") : -1;
    if (raise < 0)
        return false;
    if (build_level_ups(manifestation->bond, manifestation->tier) >= MOST_LEVEL_UPS)
        return reject(call, "%s has had all %d of its level-ups", manifestation->name,
                      MOST_LEVEL_UPS);
    if (raise == 0 ? manifestation->bond == MOST_BOND : manifestation->tier == TIER_D12)
        return reject(call, "%s's %s is already at its highest, %s", manifestation->name,
                      RAISES[raise], raise == 0 ? "5" : "d12");
    manifestation->bond += raise == 0;
    manifestation->tier += raise == 1;
    detail(&call->scene, who, "%s's %s is now Bond %lld, %s", who->name, manifestation->name,
           manifestation->bond, TIER_NAMES[manifestation->tier]);
    return true;
}

static const Command COMMANDS[] = {
    {"power", "WHO [MANIFESTATION] [ABILITY] [at WHO] [rolled 6,4,3]",
     "Make a Power roll and apply its effects. rolled takes real dice.",
     "power Wren Maul at Odile rolled 9,2", .flags = FOR_PLAYERS | ONE_SUBJECT, .each = power},
    {"levelup", "WHO MANIFESTATION bond|tier",
     "Raise a Manifestation by a step, five times at most.", "levelup Sable Moth tier",
     .each = levelup},
    {0},
};
const CommandGroup MANIFEST_COMMANDS = {"Manifest", COMMANDS};
