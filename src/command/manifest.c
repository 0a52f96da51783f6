/* Commands for Manifest. */
#include "command/args.h"
#include "command/names.h"
#include "command/usage.h"

typedef struct {
    const Character *who;
    const Manifestation *manifestation;
    const Ability *effect;
} PowerCommand;

/* The words for a map are keywords only after an ability, whose name may start with one. */
static bool at_clause(Call *call)
{
    const Word word = word_at(call, call->at, "");
    return (arg_at_aim(call) && (name_equal(word.text, "at") || name_equal(word.text, "rolled"))) ||
           !arg_more(call);
}

/* With no Manifestation named, the ability says which is meant. */
static bool read_effect(Call *call, PowerCommand *casting)
{
    GPtrArray *effects = call_keep_list(call, g_ptr_array_new());
    GPtrArray *owners = call_keep_list(call, g_ptr_array_new());
    EACH (Manifestation, manifestation, casting->who->sheet->manifestations) {
        EACH (Ability, effect, manifestation->abilities) {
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
    EACH (const Ability, other, effects)
        if (other != casting->effect && name_equal(other->name, casting->effect->name))
            return reject(call, "More than one Manifestation has %s: name the one that is meant",
                          other->name);
    return true;
}

static bool read_source(Call *call, PowerCommand *casting)
{
    const GPtrArray *owned = casting->who->sheet->manifestations;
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

static bool power(Call *call, const Character *who)
{
    PowerCommand casting = {.who = who};
    if (!read_source(call, &casting))
        return false;
    Act act = {ACT_POWER, who->id, .source = casting.manifestation->name,
               .name = casting.effect ? casting.effect->name : NULL};
    return arg_usage(call, who, casting.effect, &act) && call_play(call, &act);
}

static bool levelup(Call *call, const Character *who)
{
    static const char *const RAISES[] = {"bond", "tier", NULL};
    const char *name = arg_record_name(call, who->sheet->manifestations, "Manifestation", who);
    const int raise = name ? arg_choice(call, RAISES, "thing to raise") : -1;
    return raise >= 0 &&
           play(call, raise == 0 ? ACT_RAISE_BOND : ACT_RAISE_TIER, .who = who->id, .name = name);
}

static bool award(Call *call, const Character *who)
{
    return arg_required_keyword(call, "levelup") && play(call, ACT_AWARD, .who = who->id);
}

static const Command COMMANDS[] = {
    {"power", "WHO [MANIFESTATION] [ABILITY ...] [at WHO] [rolled 6,4,3]",
     "Make a Power roll and apply its effects. rolled takes real dice.",
     "power Wren Maul at Odile rolled 9,2", .flags = FOR_PLAYERS, .each = power},
    {"levelup", "WHO MANIFESTATION bond|tier",
     "Raise a Manifestation by a step. A player needs an award first.", "levelup Sable Moth tier",
     .flags = FOR_PLAYERS, .each = levelup},
    {"award", "WHO levelup", "Let a player choose Bond or Tier for a level-up.",
     "award Sable levelup", .each = award},
    {0},
};
const CommandGroup MANIFEST_COMMANDS = {"Manifest", COMMANDS};
