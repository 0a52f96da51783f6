#include "command/usage.h"

#include "command/names.h"
#include "command/pushes.h"
#include "command/quantities.h"
#include "command/who.h"
#include "game/acts/reading.h"

static bool read_face(Call *call, Whole *face)
{
    const Word word = word_at(call, call->at, ",/");
    if (!*word.text)
        return arg_missing(call, "a die");
    call->at = word.end;
    return (whole_parse(word.text, face) && *face >= -LIMIT_STAT) ||
           reject(call, "A die can't show %s", call_keep(call, text_excerpt(word.text)));
}

/* Whether a name and an equals sign come next. `rank` and `at` end the dice. */
static bool at_claim(Call *call)
{
    const char *start = word_at(call, call->at, "").start;
    const size_t length = strcspn(start, "=,");
    return start[length] == '=' && !g_ascii_isdigit(*start) && !strchr("?/-", *start) &&
           !arg_at_aim(call);
}

static bool read_claim(Call *call, GArray *claims)
{
    const Word word = word_at(call, call->at, "=");
    const bool of_sum = !word.quoted && name_equal(word.text, "sum");
    const Character *who = of_sum ? NULL : arg_character(call);
    Claim claim = {.whose = who ? who->id : CLAIM_OF_SUM};
    call->at = of_sum ? word.end : call->at;
    EACH_IN (const Claim, earlier, claims)
        if (of_sum && earlier->whose == CLAIM_OF_SUM)
            return reject(call, "Only the first clause's dice can be given as a sum");
    if (!(of_sum || who) || !(arg_sign(call, '=') || arg_missing(call, "an equals sign")) ||
        !read_face(call, &claim.face))
        return false;
    g_array_append_val(claims, claim);
    return true;
}

/* After a space, `damage=2` is a Variable; so there only a whole name starts a claim. */
static bool dice_go_on(Call *call, bool with_claims)
{
    const Word next = word_at(call, call->at, "=");
    return arg_sign(call, ',') || (*next.text && strchr("0123456789?/", *next.text)) ||
           (with_claims && at_claim(call) &&
            (name_equal(next.text, "sum") || list_find(call_visible(call), next.text)));
}

/* `claims` is NULL where only plain faces will do. */
static bool read_faces(Call *call, GArray *faces, GArray *claims)
{
    do {
        Whole face = 0;
        if (claims && at_claim(call)) {
            if (!read_claim(call, claims))
                return false;
            continue;
        }
        if (claims && faces->len > 0 && arg_sign(call, '/'))
            face = FACE_NEXT_ATTACK;
        else if (claims && arg_sign(call, '?'))
            face = FACE_LEFT_TO_TABLE;
        else if (!read_face(call, &face))
            return false;
        g_array_append_val(faces, face);
    } while (dice_go_on(call, claims != NULL));
    return true;
}

bool arg_real_dice(Call *call, Act *act)
{
    GArray *faces = call_new_array(call, sizeof(Whole));
    GArray *claims = call_new_array(call, sizeof(Claim));
    const bool read = read_faces(call, faces, claims);
    act->faces = faces;
    act->claims = claims->len ? claims : NULL;
    return read;
}

bool arg_faces(Call *call, GArray *faces)
{
    return read_faces(call, faces, NULL);
}

bool arg_space(Call *call, Space *space)
{
    const char *text = arg_word(call, "the space");
    *space = text ? space_parse(text) : NOWHERE;
    return text && space_check(text, &call->scene.error);
}

/* With no map out, the words for one are taken but not offered. */
static bool ground_keyword(Call *call, const char *keyword)
{
    return (!call->completing || *word_at(call, call->at, "").end ||
            table_map(call->scene.table)) &&
           arg_keyword(call, keyword);
}

bool arg_at_aim(Call *call)
{
    const char *before = call->at;
    const bool found = arg_keyword(call, "at") || arg_keyword(call, "rolled") ||
                       ground_keyword(call, "on") || ground_keyword(call, "anyway") ||
                       ground_keyword(call, "closing");
    call->at = before;
    return found;
}

bool arg_aim(Call *call, Act *act)
{
    if (!act->others && arg_keyword(call, "at")) {
        act->others = call_ids(call, arg_characters(call));
        return act->others != NULL;
    }
    if (!act->space && ground_keyword(call, "on"))
        return arg_space(call, &act->space);
    if (!act->anyway && !act->closing &&
        ((act->anyway = ground_keyword(call, "anyway")) ||
         (act->closing = ground_keyword(call, "closing"))))
        return true;
    if (act->faces || !arg_keyword(call, "rolled"))
        return arg_end(call);
    return arg_real_dice(call, act);
}

void steps_gather(GPtrArray *known, const Ability *ability)
{
    g_ptr_array_extend(known, ability->variables, NULL, NULL);
    g_ptr_array_extend(known, ability->restrictions, NULL, NULL);
}

static bool read_steps_of(Call *call, const Tally *most, GPtrArray *steps)
{
    if (list_find(steps, most->name))
        return reject(call, "%s is named twice", most->name);
    Tally *step = APPEND(Tally, steps, &STEP_SCHEMA, most->name);
    return !arg_sign(call, '=') ||
           arg_whole(call, most->name, (Range){0, most->value}, &step->value);
}

bool arg_step(Call *call, const GPtrArray *known, GPtrArray *steps)
{
    const Tally *most = ARG(Tally, call, known, "variable or restriction", NULL);
    return most && read_steps_of(call, most, steps);
}

static bool read_step_or_push(Call *call, const Character *who, const Ability *ability,
                              GPtrArray *steps, GArray *pushes)
{
    GPtrArray *known = call_keep_list(call, g_ptr_array_new());
    GPtrArray *traits = call_keep_list(call, ability_chain_traits(who, ability));
    steps_gather(known, ability);
    EACH (Trait, trait, traits)
        g_ptr_array_add(known, trait);
    const Word word = word_at(call, call->at, "@");
    if (*word.end == '@' && character_trait(who, word.text) && !list_find(traits, word.text))
        return reject(call, "%s makes no use of %s", ability->name, word.text);
    if (known->len == 0 && !call->completing)
        return arg_end(call);
    const Record *named = arg_record(
        call, known, traits->len ? "trait, variable or restriction" : "variable or restriction",
        NULL);
    if (named && g_ptr_array_find(traits, named, NULL))
        return arg_push(call, (const Trait *)named, pushes);
    return named && read_steps_of(call, (const Tally *)named, steps);
}

bool arg_usage(Call *call, const Character *who, const Ability *ability, Act *act)
{
    GPtrArray *steps = call_keep_list(call, list_new());
    GArray *pushes = call_new_array(call, sizeof(Push));
    act->steps = steps;
    act->pushes = pushes;
    bool read = true;
    while (read && arg_more(call)) {
        if (arg_at_aim(call))
            read = arg_aim(call, act);
        else if (!ability)
            return arg_end(call);
        else if (!act->rank && arg_keyword(call, "rank"))
            read = arg_whole(call, "the rank", (Range){1, LIMIT_RANK}, &act->rank);
        else
            read = read_step_or_push(call, who, ability, steps, pushes);
    }
    return read;
}
