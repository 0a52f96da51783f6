#include "sheet/import/complete.h"

#include "base/name.h"
#include "base/text.h"
#include "sheet/import/patterns.h"
#include "sheet/import/prose/prose.h"

#define USAGE                                                                                      \
    " ?\\(((?:recharge|\\d{1,3} ?(?:/|per) ?(?:day|turn|round|(?:\\w+ ){0,3}rest)|(?:costs? "      \
    ")?\\d "                                                                                       \
    "actions?)[^)]*)\\)"

#define LEGENDARY_COUNT "can take " COUNT " legendary actions?|^Legendary Action Uses:"

/* Takes "(Recharge 5-6)" out of its name. */
static void read_usage(Feature *feature)
{
    g_auto(Found) found = {0};
    prose_usage(feature_deed(feature), feature->usage);
    for (const char *at = feature->name; pattern_find(&found, "\\([^()]*\\)", at); at = found.end)
        prose_usage(feature->deed, found.groups[0]);
    const Deed *deed = feature->deed;
    if (!deed->recharge && !deed->per_rest && !deed->per_round && !deed->cost)
        return;
    if (pattern_find(&found, "\\bor (\\d+ ?/[^()]*)\\)", feature->name))
        feature_doubt(feature, "\"%s\" is left to the GM", found.groups[1]);
    g_autofree char *name = feature->name;
    feature->name = pattern_rewrite(USAGE, name, "");
}

/* A trait that is only a note stays one, whatever limits it mentions. */
static void read_limit(Feature *feature)
{
    g_autofree char *text = prose_plain(feature->text);
    if (feature->kind != FEATURE_TRAIT || pattern_matches("\\bDC ?\\d|to hit|Attack Roll", text))
        prose_limit(feature->deed, text);
    prose_limit(feature->deed, feature->name);
    if (feature->usage)
        prose_limit(feature->deed, feature->usage);
}

static void join_pool(Feature *option, const Feature *lead)
{
    Deed *deed = feature_deed(option);
    deed->cost = lead->deed->cost;
    if (!lead->deed->recharge && !lead->deed->per_rest)
        return;
    text_set(&option->pool, lead->name);
    deed->recharge = lead->deed->recharge;
    deed->per_rest = lead->deed->per_rest;
    deed->guesses &= ~(unsigned)GUESS_FREE;
}

/* "Uses one of the following breath weapons": each becomes an action, and they share the uses. */
static void split_options(StatBlock *block, Feature *feature)
{
    if (!pattern_matches("\\A\\s*[^\\n]*(?:of the following|detailed below)[^\\n]*\\n",
                         feature->text) ||
        feature->kind == FEATURE_TRAIT || feature->pool ||
        pattern_matches("following spells|to hit|Attack Roll:", feature->text))
        return;
    const guint first = block->features->len;
    statblock_split_features(block, feature->kind, feature->name, feature->text);
    if (block->features->len < first + 2 || block->features->len > MOST_FEATURES) {
        g_ptr_array_set_size(block->features, (gint)first);
        return;
    }
    /* The words that lead up to them stay, as a trait. */
    text_set(&feature->text, ((const Feature *)block->features->pdata[first])->text);
    g_ptr_array_remove_index(block->features, first);
    for (guint i = block->features->len; i-- > first;) {
        Feature *option = block->features->pdata[i];
        /* Foundry also lists each as an item, which has the fields. */
        Feature *listed = NULL;
        EACH (Feature, other, block->features)
            if (other_at < first && other != feature && other->kind == feature->kind &&
                name_equal(other->name, option->name))
                listed = other;
        join_pool(listed ? listed : option, feature);
        if (listed)
            g_ptr_array_remove_index(block->features, i);
    }
    feature->kind = FEATURE_TRAIT;
    *feature->deed = deed_blank();
}

static bool text_rolls(const char *text, const char *dice)
{
    g_auto(Found) found = {0};
    for (; pattern_find(&found, DICE, text); text = found.end)
        if (dice_equal(found.groups[0], dice))
            return true;
    return false;
}

/* Fields list an action's damage without saying when each part applies, which its text does. */
static void merge_damage(Consequence *fields, const Consequence *prose, const char *text)
{
    Consequence kept = {0};
    bool all_in_prose = true;
    const bool is_unread =
        consequence_is_empty(prose) &&
        !pattern_matches(
            "at the (?:start|end)|\\bevery \\d|for each|\\bextra\\b|maximum|swallow|subtracts",
            text);
    for (int i = 0; i < fields->parts; i++) {
        const Damage *part = &fields->damage[i];
        const bool in_prose = consequence_deals(prose, part->dice);
        if (in_prose || !text_rolls(text, part->dice) || is_unread) {
            kept.damage[kept.parts++] = *part;
            all_in_prose = all_in_prose && in_prose;
        }
    }
    const Consequence *taken = all_in_prose ? prose : &kept;
    memcpy(fields->damage, taken->damage, sizeof fields->damage);
    fields->parts = taken->parts;
}

static void merge_consequence(Consequence *fields, const Consequence *prose, const char *text)
{
    merge_damage(fields, prose, text);
    /* Fields don't tell a first failure's condition from a later one's, nor whose turn ends it. */
    if (prose->afflictions > 0 || pattern_matches(CONDITION, text)) {
        memcpy(fields->conditions, prose->conditions, sizeof fields->conditions);
        fields->afflictions = prose->afflictions;
    }
    fields->push = prose->push;
    fields->pull = prose->pull;
    fields->kills = prose->kills;
}

static void merge_save(Deed *deed, const Deed *prose, const char *text)
{
    Save *save = &deed->save;
    g_autofree char *own = g_strdup_printf("DC %lld", save->dc);
    /* Of two saves, the one that its text comes to first. */
    if (!*save->score || (*prose->save.score && prose->save.dc != save->dc && strstr(text, own))) {
        *save = prose->save;
    } else if (*prose->save.score) {
        merge_consequence(&save->failure, &prose->save.failure, text);
        save->half = prose->save.failure.parts > 0 ? prose->save.half : save->half;
        memcpy(save->ends_score, prose->save.ends_score, sizeof save->ends_score);
        save->ends_dc = prose->save.ends_dc == prose->save.dc ? save->dc : prose->save.ends_dc;
        save->on_a_hit = prose->save.on_a_hit;
    } else if (pattern_matches("regurgitate", text) || prose_is_spellcasting(text) ||
               (consequence_is_empty(&save->failure) && *text &&
                !pattern_matches("\\bsav", text))) {
        *save = (Save){0};
    } else if (deed->to_hit != UNSET) {
        /* "…damage, taking 45 (10d8) poison damage on a failed save", or no word of it at all. */
        save->on_a_hit = !consequence_is_empty(&save->failure) &&
                         !pattern_matches("\\b(?:if|when|can)\\b", text);
        deed->guesses |= save->on_a_hit ? GUESS_ON_A_HIT : 0;
    }
}

/* Then the area in its fields only shows how far it reaches. */
static bool takes_one_at_a_time(const Feature *feature, const Deed *prose, const char *text)
{
    return (feature->kind == FEATURE_TRAIT && pattern_matches("(?:starts|ends) its turn", text)) ||
           (!prose->several &&
            pattern_matches("\\bone (?:[\\w-]+ ){0,4}?(?:creature|target|humanoid)\\b", text));
}

/* A charge's range field may hold how far it must first have come. */
static bool is_run_up(Whole feet, const char *text)
{
    g_auto(Found) found = {0};
    return pattern_find(&found, "^If [^.]*?\\b(?:moves|jumps|flies|dives) at least (\\d+) ft",
                        text) &&
           found_number(&found, 1) == feet;
}

static void merge_reach(Feature *feature, const Deed *prose, const char *text)
{
    Deed *deed = feature->deed;
    if (!deed->sweep && prose->sweep) {
        deed->sweep = prose->sweep;
        deed->size = prose->size;
        deed->range = prose->range;
    } else if (deed->sweep && prose->guesses & GUESS_SPACE) {
        deed->range = prose->range;
        deed->sweep = SWEEP_NONE;
    } else if (deed->sweep && !prose->sweep && takes_one_at_a_time(feature, prose, text)) {
        deed->range = MAX(deed->range, deed->size);
        deed->sweep = SWEEP_NONE;
    }
    if (deed->range == 0 || is_run_up(deed->range, text))
        deed->range = prose->range;
}

static void merge(Feature *feature, const Deed *prose, const char *text)
{
    Deed *deed = feature->deed;
    if (feature->rough_fields && deed_acts(prose)) {
        if (prose->to_hit != UNSET && deed->to_hit != UNSET && deed->to_hit != prose->to_hit)
            feature_doubt(feature, "its text's %+lld to hit is taken over its field's %+lld",
                          prose->to_hit, deed->to_hit);
        deed->to_hit = prose->to_hit != UNSET || *prose->save.score ? prose->to_hit : deed->to_hit;
        if (prose->to_hit == UNSET || !consequence_is_empty(&prose->hit))
            deed->hit.parts = 0;
        deed->range = 0;
    }
    deed->to_hit = deed->to_hit == UNSET ? prose->to_hit : deed->to_hit;
    /* A hit that only calls for a save has that save's damage among its fields. */
    if (consequence_is_empty(&prose->hit) && prose->save.failure.parts > 0)
        deed->hit.parts = 0;
    merge_consequence(&deed->hit, &prose->hit, text);
    merge_save(deed, prose, text);
    merge_reach(feature, prose, text);
    deed->several = deed->several || prose->several;
    deed->spares_allies = deed->spares_allies || prose->spares_allies;
    deed->at_death = prose->at_death;
    deed->regenerates = prose->regenerates;
    if (prose->regenerates || !*deed->heals)
        memcpy(deed->heals, prose->heals, sizeof deed->heals);
    memcpy(deed->stopped_by, prose->stopped_by, sizeof deed->stopped_by);
    deed->per_round = deed->per_round ? deed->per_round : prose->per_round;
    deed->guesses |= prose->guesses;
}

/* An effect that no rule plays, but that a save ends, is worth tracking under the action's name. */
static void label_effect(Feature *feature, const char *text)
{
    Consequence *failure = &feature->deed->save.failure;
    if (!*feature->deed->save.ends_score || !consequence_is_empty(failure) ||
        !pattern_matches("^(?-i:[A-Za-z][A-Za-z ]{2,22})$", feature->name))
        return;
    Affliction *label = &failure->conditions[failure->afflictions++];
    g_strlcpy(label->name, feature->name, sizeof label->name);
    prose_later_duration(label, text);
    feature->deed->guesses |= GUESS_LABEL;
}

static void complete_feature(StatBlock *block, Feature *feature, const GPtrArray *kinds)
{
    g_autofree char *name = feature->name;
    feature->name = pattern_rewrite("[.:]$", name, "");
    if (pattern_matches("^multi.?attack", feature->name) && feature->kind == FEATURE_TRAIT)
        feature->kind = FEATURE_ACTION;
    read_usage(feature);
    read_limit(feature);
    split_options(block, feature);
    g_autofree char *text = prose_plain(feature->text);
    const char *heading = pattern_matches(LEGENDARY_COUNT, text)            ? text
                          : pattern_matches(LEGENDARY_COUNT, feature->name) ? feature->name
                                                                            : NULL;
    if (heading) {
        if (!block->facts[FACT_LEGENDARY])
            block->facts[FACT_LEGENDARY] = g_strdup(heading);
        feature->kind = FEATURE_TRAIT;
        *feature->deed = deed_blank();
        return;
    }
    if (prose_is_spellcasting(text))
        prose_spells(block, feature->text);
    const Deed prose = prose_deed(text, kinds);
    merge(feature, &prose, text);
    label_effect(feature, text);
    if (!pattern_matches("^multi.?attack", feature->name))
        prose_target(feature->deed, text);
}

static Whole count_attacks(const Deed *deed)
{
    Whole count = 0;
    for (int i = 0; i < deed->kinds_of_attack; i++)
        count += deed->attacks[i].count;
    return count;
}

static bool uses_one_with_needs(const Deed *deed, const GPtrArray *features)
{
    for (int i = 0; i < deed->kinds_of_attack; i++) {
        const Feature *attack = prose_action_named(deed->attacks[i].name, features);
        if (attack && *attack->deed->needs)
            return true;
    }
    return false;
}

/* Its fields' attacks stand, unless one isn't there, or its text makes another number of them or
 * has a choice that is open against any target. */
static void complete_attacks(Feature *feature, const GPtrArray *features)
{
    Deed *deed = feature->deed;
    Deed listed = *deed;
    listed.kinds_of_attack = 0;
    for (int i = 0; i < deed->kinds_of_attack; i++) {
        const Feature *attack = prose_action_named(deed->attacks[i].name, features);
        if (attack)
            deed_add_attacks(&listed, attack->name, deed->attacks[i].count);
    }
    deed->kinds_of_attack = 0;
    prose_attacks(feature, features);
    const Whole by_text = count_attacks(deed);
    const Whole by_fields = count_attacks(&listed);
    const bool text_is_freer =
        uses_one_with_needs(&listed, features) && !uses_one_with_needs(deed, features);
    if (by_text == 0 || (by_text == by_fields && !text_is_freer))
        *deed = listed;
    else if (by_fields > 0 && by_text != by_fields)
        feature_doubt(feature, "its text's count of %lld is taken over its fields' %lld", by_text,
                      by_fields);
    if (deed->kinds_of_attack > 0)
        prose_also_uses(feature, features);
}

/* Some tools list the options of "Breath Weapons (Recharge 5-6)" as actions with no limit. */
static void share_uses(Feature *lead, const GPtrArray *features)
{
    g_auto(Found) word = {0};
    if (deed_acts(lead->deed) || (!lead->deed->recharge && !lead->deed->per_rest) ||
        !pattern_matches("of the following", lead->text) ||
        !pattern_find(&word, "^\\w{4,}", lead->name))
        return;
    bool is_shared = false;
    EACH (Feature, option, features) {
        if (option == lead || option->kind != lead->kind || option->deed->recharge ||
            option->deed->per_rest || !text_holds(option->name, word.groups[0]))
            continue;
        join_pool(option, lead);
        is_shared = true;
    }
    if (is_shared) {
        lead->kind = FEATURE_TRAIT;
        *lead->deed = deed_blank();
    }
}

/* What it does to one whom it holds reaches as far as it can take hold. */
static void reach_the_held(Deed *deed, const GPtrArray *features)
{
    if (deed->range > 0 || deed->sweep || !*deed->save.score ||
        !pattern_matches("grappl", deed->needs))
        return;
    deed->range = FEET_IN_A_SPACE;
    EACH (const Feature, other, features)
        if (other->deed->to_hit != UNSET && pattern_matches("grappled", other->text))
            deed->range = MAX(deed->range, other->deed->range);
}

void statblock_complete(StatBlock *block, const GPtrArray *kinds)
{
    g_autoptr(GPtrArray) read = g_ptr_array_new();
    EACH (Feature, feature, block->features) {
        if (feature_at < MOST_FEATURES) {
            complete_feature(block, feature, kinds);
            g_ptr_array_add(read, feature);
        } else {
            g_clear_pointer(&feature->deed, g_free);
        }
    }
    EACH (Feature, feature, read) {
        share_uses(feature, read);
        reach_the_held(feature->deed, read);
        /* A save in a Multiattack's text is what follows if its attacks hit. */
        if (pattern_matches("^multi.?attack", feature->name) && feature->deed->to_hit == UNSET)
            feature->deed->save = (Save){0};
        if (feature->kind != FEATURE_TRAIT && !deed_acts(feature->deed))
            complete_attacks(feature, read);
    }
}
