#include "view/drafts/real_dice.h"

#include "base/ids.h"
#include "base/text.h"
#include "game/play.h"

static char *purpose_text(const DiePurpose *purpose, bool own)
{
    g_autofree char *whose = own ? g_strdup("Your") : g_strconcat(purpose->whose, "'s", NULL);
    switch (purpose->use) {
    case DIE_FOR_ATTACK:
        return g_strdup_printf("%s attack on %s", whose, purpose->detail);
    case DIE_FOR_SAVE:
        return g_strconcat(whose, " save", NULL);
    case DIE_FOR_CHECK:
        return g_strconcat(whose, " check", NULL);
    case DIE_FOR_EDGE:
        return g_strdup_printf("%s second roll, for %s from %s", whose, purpose->detail,
                               purpose->source);
    case DIE_FOR_MODIFIER:
        return g_strdup_printf("What %s adds", purpose->source);
    case DIE_FOR_AGAINST:
        return g_strconcat(whose, " roll against it", NULL);
    case DIE_FOR_POWER:
        return g_strconcat(purpose->source, "'s Power roll", NULL);
    default:
        if (!*purpose->whose)
            return g_strdup(g_strcmp0(purpose->detail, "deal") == 0 ? "The damage" : "The effect");
        return g_strconcat(purpose->source,
                           g_strcmp0(purpose->detail, "deal") == 0   ? "'s damage"
                           : g_strcmp0(purpose->detail, "heal") == 0 ? "'s healing"
                                                                     : "'s effect",
                           NULL);
    }
}

static bool is_of_one_handful(const DiePurpose *one, const DiePurpose *other)
{
    return one->use == other->use && one->whose == other->whose && one->source == other->source &&
           one->detail == other->detail && one->sides == other->sides &&
           one->added_up == other->added_up;
}

static void name_die(RealDie *die, const GArray *wanted, guint place, const Character *own)
{
    const DiePurpose *all = &g_array_index(wanted, DiePurpose, 0);
    guint first = place;
    guint end = place;
    while (first > 0 && is_of_one_handful(&all[first - 1], &all[place]))
        first--;
    while (end < wanted->len && is_of_one_handful(&all[end], &all[place]))
        end++;
    g_autofree char *text =
        purpose_text(&all[place], own && g_strcmp0(own->name, all[place].whose) == 0);
    g_free(die->name);
    die->name = end - first > 1
                    ? g_strdup_printf("%s, %u of %u", text, place - first + 1, end - first)
                    : g_strdup(text);
    die->sides = all[place].sides;
    die->handful =
        place == first && end - first > 1 && all[place].added_up && all[place].use == DIE_FOR_EFFECT
            ? end - first
            : 0;
}

static Whole face_of(const RealDie *die)
{
    return die->face ? die->face : FACE_LEFT_TO_TABLE;
}

/* A player can't know which attacks will miss, so the dice of each are kept apart. */
static GArray *faces_of(const GPtrArray *given, const GArray *wanted)
{
    GArray *faces = ids_new();
    const DiePurpose *last = NULL;
    bool attacked = false;
    EACH (const RealDie, die, given) {
        const DiePurpose *purpose = wanted ? &g_array_index(wanted, DiePurpose, die_at) : NULL;
        const bool attacks = purpose && purpose->use == DIE_FOR_ATTACK;
        if (attacks && attacked && !is_of_one_handful(last, purpose))
            g_array_append_vals(faces, &(Whole){FACE_NEXT_ATTACK}, 1);
        g_array_append_vals(faces, &(Whole){face_of(die)}, 1);
        attacked = attacked || attacks;
        last = purpose;
    }
    /* A Power roll's dice go in together. */
    for (guint i = given->len; last && last->use == DIE_FOR_POWER && i < wanted->len &&
                               is_of_one_handful(last, &g_array_index(wanted, DiePurpose, i));
         i++)
        g_array_append_vals(faces, &(Whole){FACE_LEFT_TO_TABLE}, 1);
    return faces;
}

GArray *real_dice_work_out(GPtrArray *given, RealDie *next, Sight sight, Act act)
{
    g_autoptr(Table) table = table_copy(sight.table);
    g_autoptr(Roller) roller = roller_new(0);
    g_autoptr(GArray) wanted = roller->wanted = g_array_new(FALSE, FALSE, sizeof(DiePurpose));
    g_autoptr(GArray) plain = faces_of(given, NULL);
    Scene scene = {table, roller, .actor = sight.viewer, .rehearsing = sight.viewer != VIEWER_GM};
    act.faces = plain;
    if (!act.band)
        game_play(&scene, &act);
    EACH_IN (const Whole, id, act.band) {
        act.who = *id;
        if (!scene.error)
            game_play(&scene, &act);
    }
    g_clear_error(&scene.error);

    const Character *own = table_character(table, sight.viewer);
    guint kept = 0;
    for (; kept < MIN(given->len, wanted->len); kept++) {
        RealDie *die = given->pdata[kept];
        if (die->sides != g_array_index(wanted, DiePurpose, kept).sides)
            break;
        name_die(die, wanted, kept, own);
    }
    g_ptr_array_set_size(given, (gint)kept);
    record_reset(&next->record);
    record_rename(&next->record, NULL);
    if (kept < wanted->len)
        name_die(next, wanted, kept, own);
    return kept > 0 ? faces_of(given, wanted) : NULL;
}
