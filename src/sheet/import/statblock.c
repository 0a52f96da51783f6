#include "sheet/import/statblock.h"

#include "base/name.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/markup.h"
#include "sheet/import/patterns.h"

/* How each is shown, and the labels that people give it, without spaces or punctuation. */
static const struct {
    const char *label, *pattern;
} LABELS[FACTS] = {
    [FACT_NAME] = {"Name",
                   "^((monster|creature|npc|character)?name|monsters?|creatures?|npc|character)$"},
    [FACT_HP] =
        {"HP",
         "^((max|avg|average)?(hp|hitpoints|health)(max|avg|average)?|hitpointshp|hphitpoints)$"},
    [FACT_AC] = {"AC", "^(ac|armou?rclass(ac)?|acarmou?rclass)$"},
    [FACT_INITIATIVE] = {"Initiative", "^init(iative)?(bonus|mod(ifier)?)?$"},
    [FACT_SAVES] = {"Saves", "^(saves|sav(ing)?throws)$"},
    [FACT_RESISTS] = {"Resists", "^(damage|dmg)?resist(s|ances?)?$"},
    [FACT_VULNERABLE] = {"Vulnerable to", "^(damage|dmg)?vulnerab(le|ility|ilities)$"},
    [FACT_IMMUNE] = {"Immune to", "^(damage|dmg)?immun(e|ity|ities)$"},
    [FACT_CONDITIONS] = {"Immune to", "^conditionimmunit(y|ies)$"},
    [FACT_PLAYER] = {"Player", "^(player(name)?|pc)$"},
    [FACT_SIZE] = {"Size", "^size$"},
    [FACT_TYPE] = {"Type", "^(creature|monster)?type$"},
    [FACT_ALIGNMENT] = {"Alignment", "^align(ment)?$"},
    [FACT_CHALLENGE] = {"CR", "^(cr|challenge(rating)?)$"},
    [FACT_XP] = {"XP", "^(xp|exp|experience)$"},
    [FACT_HIT_DICE] = {"Hit dice", "^(hd|(hit|hp)dice|hitpointsroll|hpformula)$"},
    [FACT_SPEED] = {"Speed", "^(speeds?|movement)$"},
    [FACT_SCORE] = {"Str", "^str(ength)?$"},
    [FACT_SCORE + 1] = {"Dex", "^dex(terity)?$"},
    [FACT_SCORE + 2] = {"Con", "^con(stitution)?$"},
    [FACT_SCORE + 3] = {"Int", "^int(elligence)?$"},
    [FACT_SCORE + 4] = {"Wis", "^wis(dom)?$"},
    [FACT_SCORE + 5] = {"Cha", "^cha(risma)?$"},
    [FACT_SKILLS] = {"Skills", "^(skills|skillsaves)$"},
    [FACT_SENSES] = {"Senses", "^senses$"},
    [FACT_LANGUAGES] = {"Languages", "^languages?$"},
    [FACT_LEGENDARY] = {"Legendary", "^legendary(actions)?desc(ription)?$"},
    [FACT_SOURCE] = {"Source", "^(source|book)$"},
    [FACT_ID] = {"Id", "^(id|no|page(no)?)$"},
    [FACT_DESCRIPTION] = {"Notes", "^(desc(ription)?|notes?)$"},
};

static const char *const FEATURE_LABELS[FEATURE_KINDS] = {
    [FEATURE_ACTION] = "^(actions?|attacks)$",
    [FEATURE_BONUS] = "^bonusactions?$",
    [FEATURE_REACTION] = "^reactions?$",
    [FEATURE_LEGENDARY] = "^legendaryactions?$",
    [FEATURE_TRAIT] = "^(traits?|specialabilities|features)$"};

static const Field EXTRA_FIELDS[] = {{FIELD(TEXT, Extra, text)}, {0}};
static const Schema EXTRA_SCHEMA = {"extra", sizeof(Extra), EXTRA_FIELDS, NULL};

static void feature_free(Feature *feature)
{
    g_free(feature->name);
    g_free(feature->text);
    g_free(feature->usage);
    g_free(feature->deed);
    g_free(feature->pool);
    g_free(feature->doubts);
    g_free(feature);
}

static void statblock_free(StatBlock *block)
{
    for (Fact fact = FACT_NAME; fact < FACTS; fact++)
        g_free(block->facts[fact]);
    g_ptr_array_unref(block->features);
    g_ptr_array_unref(block->extras);
    for (int level = 0; level < SPELL_LEVELS; level++)
        g_free(block->spells[level]);
    g_ptr_array_unref(block->parents);
    g_ptr_array_unref(block->disowned);
    g_ptr_array_unref(block->doubts);
    g_free(block);
}

GPtrArray *statblocks_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)statblock_free);
}

StatBlock *statblocks_add(GPtrArray *blocks)
{
    StatBlock *block = g_new(StatBlock, 1);
    *block = (StatBlock){.features = g_ptr_array_new_with_free_func((GDestroyNotify)feature_free),
                         .extras = list_new(),
                         .parents = texts_new(),
                         .disowned = texts_new(),
                         .doubts = texts_new()};
    g_ptr_array_add(blocks, block);
    return block;
}

const char *fact_label(Fact fact)
{
    return LABELS[fact].label;
}

char *label_key(const char *label)
{
    return pattern_replace("[^\\pL\\pN]+", label, "");
}

Fact fact_named(const char *label)
{
    g_autofree char *key = label_key(label);
    Fact fact = FACT_NAME;
    while (fact < FACTS && !pattern_matches(LABELS[fact].pattern, key))
        fact++;
    return fact;
}

FeatureKind features_named(const char *label)
{
    g_autofree char *key = label_key(label);
    FeatureKind kind = FEATURE_ACTION;
    while (kind < FEATURE_KINDS && !pattern_matches(FEATURE_LABELS[kind], key))
        kind++;
    return kind;
}

Feature *statblock_add_feature(StatBlock *block, FeatureKind kind, const char *name,
                               const char *text)
{
    Feature *feature = g_new(Feature, 1);
    *feature = (Feature){kind, markup_line(name), markup_clean(text), .count = UNSET};
    g_ptr_array_add(block->features, feature);
    return feature;
}

void statblock_copy_feature(StatBlock *block, const Feature *feature)
{
    Feature *copy = statblock_add_feature(block, feature->kind, feature->name, feature->text);
    copy->usage = g_strdup(feature->usage);
    copy->deed = feature->deed ? g_memdup2(feature->deed, sizeof(Deed)) : NULL;
    copy->doubts = g_strdup(feature->doubts);
    copy->count = feature->count;
    copy->rough_fields = feature->rough_fields;
}

void statblock_add_extra(StatBlock *block, const char *label, const char *text)
{
    APPEND(Extra, block->extras, &EXTRA_SCHEMA, label)->text = g_strdup(text);
}

Deed *feature_deed(Feature *feature)
{
    if (!feature->deed) {
        feature->deed = g_new(Deed, 1);
        *feature->deed = deed_blank();
    }
    return feature->deed;
}

void feature_doubt(Feature *feature, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *doubt = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *earlier = feature->doubts;
    if (earlier && (strstr(earlier, doubt) || strlen(earlier) > LIMIT_LINE))
        feature->doubts = g_steal_pointer(&earlier);
    else
        feature->doubts = earlier ? g_strconcat(earlier, "; ", doubt, NULL) : g_strdup(doubt);
}

/* A title opens a line, or comes just before the usual start of an attack. */
#define TITLE                                                                                      \
    "(?:[-•] |[*_]*\\d{1,2}[.:] )?[*_]*((?-i:\\p{Lu})[\\pL' "                                    \
    "-]{1,40}(?:\\([^()]{1,50}\\))?)[*_]*[.:][*_]* +"

void statblock_split_features(StatBlock *block, FeatureKind kind, const char *name,
                              const char *text)
{
    g_auto(Found) found = {0};
    g_autofree char *title = g_strdup(name);
    const char *body = text;
    while (pattern_find(
        &found, "(?|(?:\\A|\\n)\\s*" TITLE "|(?<=\\.) " TITLE "(?=[*_]*(?:Melee|Ranged)))", text)) {
        const bool is_title =
            !pattern_matches(
                "^(hit|(first |second )?failure|(failure or "
                ")?success|trigger|response|(melee|ranged).* attack( roll)?|.* saving throw)$",
                found.groups[1]) &&
            !pattern_matches("^(the|it|if|each) |( \\S+){5}", found.groups[1]);
        text = found.end;
        if (!is_title)
            continue;
        g_autofree char *before = g_strndup(body, found.start - body);
        if (found.start > body)
            statblock_add_feature(block, kind, title, before);
        text_set(&title, found.groups[1]);
        body = text;
    }
    statblock_add_feature(block, kind, title, body);
}

/* "hpDice" and "HP DICE" are one label. */
static char *tidy_label(const char *label)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(label), "_", ' ');
    g_autofree char *plain = words_plain(spaced);
    char *lower = g_utf8_strdown(*plain ? plain : "Note", -1);
    *lower = g_ascii_toupper(*lower);
    return lower;
}

void statblock_set(StatBlock *block, const char *label, const char *text)
{
    g_autofree char *clean = markup_clean(text);
    g_autofree char *plain = words_plain(clean);
    if (!*plain || g_str_equal(plain, "-") || g_str_equal(plain, "—"))
        return;
    const Fact fact = fact_named(label);
    const FeatureKind kind = features_named(label);
    g_autofree char *tidy = tidy_label(label);
    g_auto(Found) save = {0};
    if (fact < FACTS && !block->facts[fact]) {
        block->facts[fact] = g_steal_pointer(&plain);
    } else if (kind < FEATURE_KINDS && pattern_matches("\\pL", plain)) {
        statblock_split_features(block, kind, tidy, clean);
    } else if (pattern_matches("^multi.?attacks?$", tidy) && pattern_matches("\\pL{4}", plain)) {
        statblock_add_feature(block, FEATURE_ACTION, "Multiattack", plain);
    } else if (pattern_find(&save, "^(str|dex|con|int|wis|cha)\\w*? ?(save|saving throw)$", tidy)) {
        g_autofree char *earlier = block->facts[FACT_SAVES];
        block->facts[FACT_SAVES] = g_strdup_printf("%s%s%s %s", earlier ? earlier : "",
                                                   earlier ? ", " : "", save.groups[1], plain);
    } else {
        statblock_add_extra(block, tidy, plain);
    }
}

static const json_t *either(const json_t *object, const char *key, const char *other)
{
    return json_object_get(object, json_object_get(object, key) ? key : other);
}

Feature *statblock_take_feature(StatBlock *block, FeatureKind kind, const json_t *entry)
{
    g_autofree char *name = json_words(either(entry, "name", "Name"));
    g_autofree char *text =
        json_words(either(entry, "desc", "Content") ? either(entry, "desc", "Content") : entry);
    Feature *feature = statblock_add_feature(block, kind, name, text);
    feature->usage = g_strdup(json_text_at(entry, "Usage"));
    /* These fields give 0 for no attack, run the parts of damage together, and name no kind. */
    const Whole to_hit = json_whole_at(entry, "attack_bonus", 0);
    if (to_hit != 0) {
        const Whole bonus = json_whole_at(entry, "damage_bonus", 0);
        const char *dice = json_text_at(entry, "damage_dice");
        g_autofree char *sum = bonus ? g_strdup_printf("%s%+lld", dice, bonus) : g_strdup(dice);
        feature_deed(feature)->to_hit = to_hit;
        consequence_add_damage(&feature->deed->hit, sum + (*sum == '+'), "");
        feature->rough_fields = true;
    }
    return feature;
}

void statblock_take(StatBlock *block, const char *label, const json_t *value)
{
    const FeatureKind kind = features_named(label);
    if (kind < FEATURE_KINDS && json_is_array(value)) {
        EACH_ELEMENT (entry, value)
            if (json_is_object(entry))
                statblock_take_feature(block, kind, entry);
            else if (json_array_size(entry) == 2 && json_is_string(json_array_get(entry, 1)))
                statblock_add_feature(block, kind, json_text_at(json_array_get(entry, 0), ""),
                                      json_text_at(json_array_get(entry, 1), ""));
            else
                statblock_take(block, label, entry);
        return;
    }
    g_autofree char *words = json_words(value);
    statblock_set(block, label, words);
}

void statblock_take_all(StatBlock *block, const json_t *object, const char *skipped)
{
    EACH_MEMBER (key, object)
        if (!pattern_matches(skipped, key))
            statblock_take(block, key, json_object_get(object, key));
}
