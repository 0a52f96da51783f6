#include "game/intensity/trait.h"

#include "base/limits.h"

#include <math.h>
#include <string.h>

const char *const ZONE_NAMES[] = {"recovering", "steady", "endurance", "burst"};
const char *const ASPECT_NAMES[] = {"endurance", "intensity", NULL};
const char *const ASPECT_TITLES[] = {"Endurance", "max intensity"};

static const Field GROWTH_FIELDS[] = {
    {FIELD(AMOUNT, Growth, pending), .flags = PLAY | SHOWN, RANGE(0, AMOUNT_LIMIT),
     .help = "Eustress that waits for the pool to recover"},
    {FIELD(AMOUNT, Growth, progress), .flags = PLAY | SHOWN, RANGE(0, AMOUNT_LIMIT),
     .help = "Eustress towards the next step"},
    {FIELD(AMOUNT, Growth, distress), .flags = PLAY | SHOWN, RANGE(0, AMOUNT_LIMIT),
     .help = "Distress towards losing a step"},
    {0},
};
static const Schema GROWTH_SCHEMA = {"growth", sizeof(Growth), GROWTH_FIELDS, NULL};

static const Field TRAIT_FIELDS[] = {
    {FIELD(WHOLE, Trait, max_intensity), .flags = SHEET | SHOWN,
     RANGE(LEAST_MAX_INTENSITY, LIMIT_TRAIT), .initial = LEAST_MAX_INTENSITY,
     .help = "The hardest that it can be pushed"},
    {FIELD(WHOLE, Trait, endurance), .flags = SHEET | SHOWN, RANGE(0, LIMIT_TRAIT),
     .help = "Sets the size of the endurance pool"},
    {FIELD(BOOL, Trait, speed), .flags = SHEET | SHOWN, .help = "A check with it gives a speed"},
    {FIELD(BOOL, Trait, disabled), .flags = SHEET | SHOWN,
     .help = "It can't be used until the GM clears this"},
    {FIELD_AS("intensity", WHOLE, Trait, selected.intensity), .flags = PLAY | SHOWN,
     RANGE(0, LIMIT_TRAIT), .help = "The intensity selected"},
    {FIELD_AS("percent", AMOUNT, Trait, selected.percent), .flags = PLAY | SHOWN,
     RANGE(0, 100 * POINT), .initial = UNSET,
     .help = "The selection, if it was typed as a percentage"},
    {FIELD(WHOLE, Trait, fought_at), .flags = PLAY, RANGE(0, LIMIT_TRAIT),
     .help = "Its intensity when the last fight ended, for resume"},
    {FIELD_AS("checked", WHOLE, Trait, checked.intensity), .flags = PLAY | SHOWN,
     RANGE(0, LIMIT_TRAIT), .initial = UNSET,
     .help = "The intensity of a check that the next tick pays for"},
    {FIELD_AS("checked_percent", AMOUNT, Trait, checked.percent), .flags = PLAY,
     RANGE(0, 100 * POINT), .initial = UNSET, .help = "The same, if it was typed as a percentage"},
    {FIELD(BOOL, Trait, overdraft), .flags = PLAY | SHOWN, .help = "It goes on past an empty pool"},
    {FIELD(CHOICE, Trait, training), .flags = PLAY | SHOWN, .choices = ASPECT_NAMES,
     .help = "What low progress buys"},
    {FIELD_AS("endurance_pool", AMOUNT, Trait, pool[LOW]), .flags = PLAY | SHOWN,
     RANGE(0, AMOUNT_LIMIT), .initial = UNSET, .help = "Full unless given"},
    {FIELD_AS("endurance_pool_max", AMOUNT, Trait, pool_max[LOW]), .flags = DERIVED | SHOWN},
    {FIELD_AS("burst_pool", AMOUNT, Trait, pool[HIGH]), .flags = PLAY | SHOWN,
     RANGE(0, AMOUNT_LIMIT), .initial = UNSET, .help = "Full unless given"},
    {FIELD_AS("burst_pool_max", AMOUNT, Trait, pool_max[HIGH]), .flags = DERIVED | SHOWN},
    {FIELD_AS("low", RECORD, Trait, growth[LOW]), .flags = PLAY | SHOWN, .schema = &GROWTH_SCHEMA,
     .help = "Growth from the endurance pool"},
    {FIELD_AS("high", RECORD, Trait, growth[HIGH]), .flags = PLAY | SHOWN, .schema = &GROWTH_SCHEMA,
     .help = "Growth from the burst pool"},
    {0},
};
const Schema ATTRIBUTE_SCHEMA = {"attribute", sizeof(Trait), TRAIT_FIELDS, "max_intensity"};
const Schema SKILL_SCHEMA = {"skill", sizeof(Trait), TRAIT_FIELDS, "max_intensity"};

static const Field SPECIALTY_FIELDS[] = {
    {FIELD(TEXT, Specialty, of), .flags = SHEET | SHOWN, .check = name_check,
     .help = "The trait that it belongs to"},
    {FIELD(WHOLE, Specialty, bonus), .flags = SHEET | SHOWN, RANGE(-LIMIT_TRAIT, LIMIT_TRAIT),
     .help = "Added to a check that names it"},
    {0},
};
const Schema SPECIALTY_SCHEMA = {"specialty", sizeof(Specialty), SPECIALTY_FIELDS, NULL};

Amount curve(Whole points, Whole value)
{
    return llround((double)(points * POINT) * pow(1.1, (double)value / 7));
}

Amount endurance_pool_size(Whole endurance)
{
    return curve(4, endurance);
}

bool trait_is_doctrine(const char *name)
{
    const char *last_word = strrchr(name, ' ');
    return last_word && g_ascii_strcasecmp(last_word, " Doctrine") == 0;
}

Effort effort_plain(Whole intensity)
{
    return (Effort){intensity, UNSET};
}

/* Anything above 16 is a burst, so 70% of 24 is 17 and not 16. */
static Effort effort_of_percent(const Trait *trait, Amount percent)
{
    const Amount exact = trait->max_intensity * percent;
    const Whole intensity = exact / (100 * POINT);
    return (Effort){
        exact > 100 * POINT * MOST_ENDURED ? MAX(intensity, MOST_ENDURED + 1) : intensity, percent};
}

static Effort effort_bounded(const Trait *trait, Effort effort, const Settings *settings)
{
    if (effort.percent == UNSET)
        return effort_plain(MIN(effort.intensity, trait->max_intensity));
    effort = effort_of_percent(trait, effort.percent);
    return effort.intensity > MOST_ENDURED || settings->low_burst ? effort
                                                                  : effort_plain(effort.intensity);
}

void trait_derive(Trait *trait, const Settings *settings)
{
    trait->pool_max[LOW] = endurance_pool_size(trait->endurance);
    trait->pool_max[HIGH] = settings->burst_pool * POINT;
    for (Pool pool = LOW; pool < POOLS; pool++)
        if (trait->pool[pool] == UNSET || trait->pool[pool] > trait->pool_max[pool])
            trait->pool[pool] = trait->pool_max[pool];
    trait->selected =
        trait->disabled ? effort_plain(0) : effort_bounded(trait, trait->selected, settings);
    trait->checked = effort_bounded(trait, trait->checked, settings);
}

bool effort_parse(const Trait *trait, const char *text, const Settings *settings, Effort *effort,
                  GError **error)
{
    *effort = effort_plain(0);
    if (!g_str_has_suffix(text, "%")) {
        if (whole_parse(text, &effort->intensity) && effort->intensity >= 0 &&
            effort->intensity <= trait->max_intensity)
            return true;
        return fail(error, "%s takes an intensity from 0 to %lld, or a percentage, not %s",
                    trait->name, trait->max_intensity, text);
    }
    g_autofree char *number = g_strndup(text, strlen(text) - 1);
    Amount percent = 0;
    if (!amount_parse(number, &percent) || percent < 0 || percent > 100 * POINT ||
        percent % (POINT / 100) != 0)
        return fail(error, "A percentage runs from 0%% to 100%%, with up to two decimals, not %s",
                    text);
    *effort = effort_of_percent(trait, percent);
    if (effort->intensity <= MOST_ENDURED && !settings->low_burst)
        return fail(error,
                    "%s of %s's %lld is %lld, and a burst starts at %d; type %lld, or turn the "
                    "rule low_burst on",
                    text, trait->name, trait->max_intensity, effort->intensity, MOST_ENDURED + 1,
                    effort->intensity);
    return true;
}

Zone effort_zone(Effort effort)
{
    if (effort.percent != UNSET || effort.intensity > MOST_ENDURED)
        return ZONE_BURST;
    if (effort.intensity == STEADY_INTENSITY)
        return ZONE_STEADY;
    return effort.intensity < STEADY_INTENSITY ? ZONE_RECOVERING : ZONE_ENDURANCE;
}

Pool effort_pool(Effort effort)
{
    return effort_zone(effort) == ZONE_BURST ? HIGH : LOW;
}

Effort effort_higher(Effort one, Effort other)
{
    if (one.intensity != other.intensity)
        return one.intensity > other.intensity ? one : other;
    return one.percent >= other.percent ? one : other;
}

Whole speed_strides(Whole total)
{
    const Whole knee = 64;
    return 3 * CLAMP(total, 0, knee) + 4 * MAX(total - knee, 0);
}

double strides_mph(Whole strides)
{
    return (double)strides / 8;
}

double strides_yards(Whole strides)
{
    return strides_mph(strides) * 1760 / HOUR_TICKS;
}

void trait_resize_burst_pool(Trait *trait, Whole from, Whole to)
{
    if (trait->pool[HIGH] != UNSET)
        trait->pool[HIGH] = trait->pool[HIGH] / from * to + trait->pool[HIGH] % from * to / from;
}
