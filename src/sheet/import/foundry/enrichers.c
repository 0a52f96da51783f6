/* The words that Foundry shows for [[/attack]], [[/damage]], [[/save]], [[lookup]] and the like. */
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/markup.h"
#include "sheet/import/patterns.h"

typedef struct {
    Enricher enricher;
    Feature *feature;
    RollData data;
    const GPtrArray *activities;
} Enriching;

/* The one that the arguments name, or else the first whose type fits the pattern. */
static const json_t *activity_meant(const Enriching *describing, const char *arguments,
                                    const char *types)
{
    g_auto(Found) found = {0};
    if (pattern_find(&found, "\\bactivity=\"?(?:\\S*\\.)?(\\w+)", arguments))
        return json_object_get(json_at(system_of(describing->data.item), "activities"),
                               found.groups[1]);
    EACH (const json_t, activity, describing->activities)
        if (pattern_matches(types, json_text_at(activity, "type")))
            return activity;
    return NULL;
}

static Deed deed_of(const Enriching *describing, const json_t *activity)
{
    return activity ? activity_deed(describing->feature, describing->data.actor,
                                    describing->data.item, activity)
                    : deed_blank();
}

static char *attack_words(const Enriching *describing, const char *arguments)
{
    const json_t *activity = activity_meant(describing, arguments, "^attack$");
    Deed deed = deed_of(describing, activity);
    g_auto(Found) found = {0};
    if (pattern_find(&found, "(?:^|formula=| )([-+]?\\d+)\\b", arguments))
        deed.to_hit = found_number(&found, 1);
    if (deed.to_hit == UNSET)
        return NULL;
    if (!strstr(arguments, "extended"))
        return g_strdup_printf("%+lld to hit", deed.to_hit);
    const json_t *range = activity_part(describing->data.item, activity, "range");
    const char *type = json_text_at(system_of(describing->data.item), "type.value");
    const bool goes_far = json_whole_at(range, "value", 0) >
                          MAX(json_whole_at(range, "reach", 0), 3LL * FEET_IN_A_SPACE);
    const bool ranged = g_str_equal(json_text_at(activity, "attack.type.value"), "ranged") ||
                        g_str_has_suffix(type, "R");
    const bool thrown =
        goes_far && (g_str_has_suffix(type, "M") || has_property(describing->data.item, "thr"));
    GString *text = g_string_new("");
    g_string_printf(text, "%s Attack Roll: %+lld",
                    thrown               ? "Melee or Ranged"
                    : ranged || goes_far ? "Ranged"
                                         : "Melee",
                    deed.to_hit);
    const Whole far =
        feet_of(&describing->data, json_at(range, "long"), json_text_at(range, "units"));
    if (deed.range > 0 && far > deed.range)
        g_string_append_printf(text, ", range %lld/%lld ft", deed.range, far);
    else if (deed.range > 0)
        g_string_append_printf(text, ", %s %lld ft", ranged || goes_far ? "range" : "reach",
                               deed.range);
    return g_string_free(text, FALSE);
}

/* "2d6 fire & formula=1d4 type=cold" */
static Consequence written_damage(const Enriching *describing, const char *arguments)
{
    Consequence consequence = {0};
    g_auto(GStrv) parts = g_strsplit(arguments, "&", MOST_PARTS);
    for (char **part = parts; *part; part++) {
        g_auto(Found) kind = {0};
        g_autofree char *formula =
            pattern_rewrite("^amp;|\\bformula=|\"|\\b\\w+=\\S*|(?<![@.\\w-])(?:" KIND
                            "|average|extended|healing|temp(?:hp)?)\\b[/|]?",
                            *part, "");
        if (*g_strstrip(formula))
            item_add_damage(describing->feature, &consequence, &describing->data, formula,
                            pattern_find(&kind, KIND, *part) ? kind.groups[0] : "");
    }
    return consequence;
}

static char *damage_words(const Enriching *describing, const char *arguments, bool heals)
{
    Consequence consequence = written_damage(describing, arguments);
    if (consequence.parts == 0 && (heals || strstr(arguments, "activity="))) {
        const Deed deed = deed_of(describing, activity_meant(describing, arguments, "^heal$"));
        consequence = deed.hit.parts ? deed.hit : deed.save.failure;
    }
    EACH (const json_t, activity, describing->activities) {
        if (consequence.parts > 0 || heals || strstr(arguments, "activity=") ||
            is_type(activity, "heal"))
            continue;
        const Deed deed = deed_of(describing, activity);
        consequence = deed.hit.parts ? deed.hit : deed.save.failure;
    }
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < consequence.parts; i++) {
        const Damage *part = &consequence.damage[i];
        g_string_append(text, i > 0 ? " damage plus " : "");
        if (strchr(part->dice, 'd'))
            g_string_append_printf(text, "%lld (%s)", dice_average(part->dice), part->dice);
        else
            g_string_append(text, part->dice);
        if (*part->kind && !heals)
            g_string_append_printf(text, " %s", part->kind);
    }
    if (consequence.parts == 0)
        return NULL;
    if (heals)
        g_string_append(text, " hit points");
    return !heals && strstr(arguments, "extended") ? g_strdup_printf("Hit: %s damage", text->str)
                                                   : g_strdup(text->str);
}

static char *two_handed_words(const Enriching *describing, const char *arguments)
{
    g_autoptr(json_t) item = item_in_two_hands(describing->data.item);
    Enriching gripped = *describing;
    gripped.data.item = item;
    return damage_words(&gripped, arguments, false);
}

static const char *score_in_full(const char *score)
{
    static const char *const NAMES[] = {"Strength",     "Dexterity", "Constitution",
                                        "Intelligence", "Wisdom",    "Charisma"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (g_ascii_strncasecmp(score, NAMES[i], 3) == 0)
            return NAMES[i];
    return "";
}

/* `kind` is save or check. */
static char *test_words(const Enriching *describing, const char *arguments, const char *kind)
{
    const bool is_save = g_str_equal(kind, "save");
    g_auto(Found) score = {0};
    g_auto(Found) given = {0};
    const bool is_written = pattern_find(&score, "(?<![.\\w])" SCORE "\\b|\\bskill=", arguments);
    const json_t *activity =
        is_written ? NULL : activity_meant(describing, arguments, is_save ? "^save$" : "^check$");
    const Deed deed = deed_of(describing, activity);
    g_autoptr(json_t) formula =
        pattern_find(&given, "(?|\\bdc=\"([^\"]*)|\\bdc=(\\S+)|(?:^| )(\\d+)\\b)", arguments)
            ? json_string(given.groups[1])
            : NULL;
    g_autofree char *basis =
        g_strdup_printf("abilities.%s.dc", json_text_at(activity, "check.dc.calculation"));
    Whole dc = formula || is_save ? deed.save.dc : formula_name(&describing->data, basis);
    if (formula || dc == UNSET)
        dc = formula_number(&describing->data,
                            formula ? formula : json_at(activity, "check.dc.formula"));
    GString *text = g_string_new("");
    if (dc != UNSET && dc > 0)
        g_string_printf(text, "DC %lld", dc);
    const char *name = score_in_full(is_written ? score.groups[0]
                                     : is_save  ? deed.save.score
                                                : json_text_at(activity, "check.ability"));
    if (*name)
        text_append(text, " ", "%s", name);
    if (strstr(arguments, "long"))
        text_append(text, " ", "%s", is_save ? "saving throw" : "check");
    return g_string_free(text, text->len == 0);
}

/* An activity that casts a spell goes by the spell's name, and any other by its item's. */
static char *linked_name(const json_t *item, const char *link)
{
    const char *id = strstr(link, ".Activity.");
    const json_t *activity =
        id ? json_object_get(json_at(system_of(item), "activities"), strrchr(id, '.') + 1) : NULL;
    if (!is_type(activity, "cast"))
        return json_words(json_at(item, "name"));
    return g_strdup(*json_text_at(activity, "name") ? json_text_at(activity, "name") : "a spell");
}

static char *item_words(const Enriching *describing, const char *arguments)
{
    g_autofree char *item_alone =
        pattern_rewrite("\\s*\\bactivity=.*|\\.Activity\\..*|\"", arguments, "");
    g_autofree char *wanted = pattern_rewrite("^\\S*\\.(?=\\w{16}\\b)", item_alone, "");
    EACH_ELEMENT (item, describing->data.actor->items)
        if (g_str_equal(json_text_at(item, "_id"), wanted + (*wanted == '.')) ||
            g_str_equal(json_text_at(system_of(item), "identifier"), wanted))
            return linked_name(item, arguments);
    return strchr(arguments, '.') ? NULL : g_steal_pointer(&wanted);
}

static char *activity_field(const Enriching *describing, const json_t *activity, const char *path)
{
    const json_t *item = describing->data.item;
    g_auto(Found) found = {0};
    if (!pattern_find(&found, "^(\\w+)\\.(.+)", path))
        return NULL;
    const json_t *value =
        json_at(g_str_has_prefix(path, "damage") ? json_at(activity, "damage")
                                                 : activity_part(item, activity, found.groups[1]),
                found.groups[2]);
    value = json_is_string(value) || json_is_number(value) ? value : json_at(activity, path);
    if (!value)
        return NULL;
    g_autofree char *words = json_words(value);
    if (strchr(words, '@'))
        return formula_dice(&describing->data, words);
    /* A plus may be a sum's, or only that of "20+ feet". */
    char *sum = strchr(words, '+') ? formula_dice(&describing->data, words) : NULL;
    return sum ? sum : g_steal_pointer(&words);
}

static char *part_dice(const Enriching *describing, const json_t *activity, int place)
{
    const Deed deed = deed_of(describing, activity);
    const Consequence *rolled = deed.hit.parts ? &deed.hit : &deed.save.failure;
    return place < rolled->parts ? g_strdup(rolled->damage[place].dice) : NULL;
}

/* What Foundry works out from an activity's fields, such as "each creature" and "60-foot cone". */
static char *activity_label(const Enriching *describing, const json_t *activity, const char *path)
{
    const json_t *item = describing->data.item;
    const json_t *target = activity_part(item, activity, "target");
    const char *shape = json_text_at(target, "template.type");
    shape = g_str_equal(shape, "radius") ? "emanation" : shape;
    if (g_str_has_prefix(path, "save.dc"))
        return g_strdup(digits_text(deed_of(describing, activity).save.dc).text);
    g_auto(Found) found = {0};
    if (pattern_find(&found, "^(?:healing|damage\\.parts\\.(\\d))\\.formula$", path))
        return part_dice(describing, activity, (int)found_number(&found, 1));
    if (g_str_equal(path, "target.template.type"))
        return g_strdup(shape);
    if (pattern_matches("label.*template|template\\.label", path))
        return g_strdup_printf("%lld-foot %s", json_whole_at(target, "template.size", 0), shape);
    if (pattern_matches("label.*(affects|target)|affects\\.label", path)) {
        const char *type = json_text_at(target, "affects.type");
        const Whole count = json_whole_at(target, "affects.count", *shape ? 0 : 1);
        return g_strdup_printf("%s %s",
                               count == 0   ? "each"
                               : count == 1 ? "one"
                                            : digits_text(count).text,
                               *type ? type : "creature");
    }
    if (pattern_find(&found, "^labels\\.(?:\\w+\\.)?(duration|range)|^(duration|range)\\.label",
                     path)) {
        const json_t *part = activity_part(item, activity, found.groups[*found.groups[1] ? 1 : 2]);
        const Whole value = json_whole_at(part, "value", 0);
        const char *units = json_text_at(part, "units");
        return value ? g_strdup_printf("%lld %s%s", value, units,
                                       value > 1 && strlen(units) > 2 ? "s" : "")
                     : NULL;
    }
    return activity_field(describing, activity, path);
}

static char *lookup_words(const Enriching *describing, const char *arguments)
{
    g_auto(Found) found = {0};
    if (!pattern_find(&found, "@([\\w.-]+)", arguments))
        return NULL;
    const char *path = found.groups[1];
    const RollData *data = &describing->data;
    const json_t *activity =
        pattern_matches("activity=|@(?:labels|target|save|range|duration)\\.", arguments)
            ? activity_meant(describing, arguments, "")
            : NULL;
    g_autofree char *words = activity ? activity_label(describing, activity, path) : NULL;
    if (!words && pattern_matches("^(item\\.)?name\\b", path))
        words = json_words(json_at(*path == 'n' ? data->actor->document : data->item, "name"));
    if (!words && g_str_equal(path, "resources.legact.label"))
        words = g_strdup_printf("Legendary Action Uses: %lld.",
                                json_whole_at(data->actor->system, "resources.legact.max", 0));
    if (!words)
        words = formula_dice(data, found.groups[0]);
    if (!words && *json_text_at(data->actor->system, path))
        words = json_words(json_at(data->actor->system, path));
    if (words && strstr(arguments, "capitalize"))
        *words = g_ascii_toupper(*words);
    return words && strstr(arguments, "lowercase") ? g_utf8_strdown(words, -1)
                                                   : g_steal_pointer(&words);
}

static char *enriched(Enricher *enricher, const char *command, const char *arguments,
                      const char *label)
{
    const Enriching *describing = (const Enriching *)enricher;
    char *words = NULL;
    if (g_str_equal(command, "lookup"))
        words = lookup_words(describing, arguments);
    else if (*label)
        return NULL;
    else if (g_str_equal(command, "attack"))
        words = attack_words(describing, arguments);
    else if (g_str_equal(command, "damage") && strstr(arguments, "twoHanded"))
        words = two_handed_words(describing, arguments);
    else if (g_str_equal(command, "damage") || g_str_has_prefix(command, "heal"))
        words = damage_words(describing, arguments,
                             *command == 'h' || pattern_matches("\\bhealing\\b", arguments));
    else if (pattern_matches("^(save|check|skill)$", command))
        words = test_words(describing, arguments, command);
    else if (g_str_equal(command, "item"))
        words = item_words(describing, arguments);
    else if (pattern_matches("^(r|roll|)$", command))
        words = formula_dice(&describing->data, arguments);
    if (!words && !*label && pattern_matches("^(lookup|attack|damage|heal|save$|item)", command))
        feature_doubt(describing->feature, "its text's %s %s couldn't be looked up", command,
                      arguments);
    return words;
}

char *item_text(Feature *feature, const Actor *actor, const json_t *item)
{
    g_autoptr(GPtrArray) activities = activities_of(item);
    Enriching describing = {{enriched}, feature, {actor, item, 0}, activities};
    static const char *const RULES[][2] = {
        {"@UUID\\[(\\.\\w{16})\\](?!\\{)", "[[/item \\1]]"},
        /* Advice on using Foundry itself */
        {"(?s)<section[^>]*>(?:\\s|<[^>]*>)*Foundry Note.*?</section>", ""},
    };
    const char *full = json_text_at(system_of(item), "description.value");
    g_autofree char *source =
        pattern_rewrite_each(RULES, G_N_ELEMENTS(RULES),
                             *full ? full : json_text_at(system_of(item), "description.chat"));
    g_autofree char *html = markup_enrich(source, &describing.enricher);
    /* Older packs keep the stat block's words in a secret section, and then a line for the chat. */
    g_autofree char *own = pattern_rewrite(
        "(?s)\\A\\s*(<section[^>]*secret[^>]*>(?!(?:\\s|<[^>]*>)*?</section>).*</section>).*", html,
        "\\1");
    g_autofree char *clean = markup_clean(own);
    g_autofree char *spaced = pattern_rewrite("(?<=Attack:)(?=\\+)", clean, " ");
    return pattern_rewrite("(?<=,),|(?<=hit points) (?:hit points?|healing)\\b", spaced, "");
}
