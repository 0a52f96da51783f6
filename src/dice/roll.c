#include "dice/roll.h"

#include "base/limits.h"
#include "base/text.h"
#include "dice/power.h"

Roller *roller_new(Whole seed)
{
    Roller *roller = g_new(Roller, 1);
    *roller = (Roller){.faces = g_array_new(FALSE, FALSE, sizeof(Whole)),
                       .sides = g_array_new(FALSE, FALSE, sizeof(Whole)),
                       .seed = seed,
                       .dropped = g_array_new(FALSE, FALSE, sizeof(Whole)),
                       .echoes = g_array_new(FALSE, FALSE, sizeof(guint))};
    return roller;
}

void roller_free(Roller *roller)
{
    if (!roller)
        return;
    if (roller->random)
        g_rand_free(roller->random);
    g_array_unref(roller->faces);
    g_array_unref(roller->sides);
    g_array_unref(roller->echoes);
    g_clear_pointer(&roller->wanted_texts, g_string_chunk_free);
    g_array_unref(roller->dropped);
    g_clear_pointer(&roller->claims, g_array_unref);
    g_clear_pointer(&roller->recalled, g_hash_table_unref);
    g_free(roller);
}

Figure face_text(Whole face)
{
    return face == FACE_NEXT_ATTACK     ? (Figure){"/"}
           : face == FACE_LEFT_TO_TABLE ? (Figure){"?"}
                                        : digits_text(face);
}

void roller_start_move(Roller *roller)
{
    if (roller->faces->len > 0) {
        g_array_set_size(roller->faces, 0);
        g_array_set_size(roller->sides, 0);
    }
    roller->typed = (Typed){0};
    roller->queued = NULL;
}

/* Steele, Lea and Flood's SplitMix64. */
static const guint64 STREAM_STEP = 0x9e3779b97f4a7c15U;

guint64 dice_mix(guint64 key)
{
    key += STREAM_STEP;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9U;
    key = (key ^ key >> 27) * 0x94d049bb133111ebU;
    return key ^ key >> 31;
}

void roller_follow(Roller *roller, guint64 key)
{
    roller->follows = true;
    roller->stream = dice_mix(key);
}

/* Seeding waits for the first die, as most runs roll none. */
static Whole draw(Roller *roller, Whole choices)
{
    if (roller->follows) {
        /* It scales, so that a high roll of one size of die is a high roll of another. */
        roller->stream += STREAM_STEP;
        return (Whole)((dice_mix(roller->stream) >> 32) * (guint64)choices >> 32);
    }
    if (!roller->random) {
        const guint32 halves[] = {(guint32)roller->seed, (guint32)((guint64)roller->seed >> 32)};
        roller->random =
            roller->seed == UNSET ? g_rand_new() : g_rand_new_with_seed_array(halves, 2);
    }
    return g_rand_int_range(roller->random, 0, (gint32)choices);
}

/* Whose die it is may have left the table by the time that it is asked for. */
static void note_wanted(Roller *roller)
{
    DiePurpose purpose = roller->purpose;
    const char **const texts[] = {&purpose.whose, &purpose.source, &purpose.detail};
    if (!roller->wanted_texts)
        roller->wanted_texts = g_string_chunk_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = *texts[i] ? g_string_chunk_insert_const(roller->wanted_texts, *texts[i]) : NULL;
    g_array_append_val(roller->wanted, purpose);
}

void roller_recall(Roller *roller, const GArray *faces, const GArray *sides)
{
    roller->recalled = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    for (guint i = MIN(faces->len, sides->len); i-- > 0;) {
        gpointer size = GSIZE_TO_POINTER(g_array_index(sides, Whole, i));
        if (!g_hash_table_contains(roller->recalled, size))
            g_hash_table_insert(roller->recalled, size, g_array_new(FALSE, FALSE, sizeof(Whole)));
        g_array_append_vals(g_hash_table_lookup(roller->recalled, size),
                            &g_array_index(faces, Whole, i), 1);
    }
}

void roller_end_recall(Roller *roller, GArray *faces, GArray *sides)
{
    g_array_append_vals(g_array_set_size(faces, 0), roller->faces->data, roller->faces->len);
    g_array_append_vals(g_array_set_size(sides, 0), roller->sides->data, roller->sides->len);
    g_autoptr(GList) sizes = g_hash_table_get_keys(roller->recalled);
    for (const GList *size = sizes; size; size = size->next) {
        const GArray *left = g_hash_table_lookup(roller->recalled, size->data);
        for (guint i = left->len; i-- > 0;) {
            g_array_append_vals(faces, &g_array_index(left, Whole, i), 1);
            g_array_append_vals(sides, &(Whole){(Whole)GPOINTER_TO_SIZE(size->data)}, 1);
        }
    }
    g_clear_pointer(&roller->recalled, g_hash_table_unref);
    roller->ignores_typed = false;
}

static bool take_recalled(Roller *roller, Range faces, Range shunned, Whole *face)
{
    GArray *left = roller->recalled
                       ? g_hash_table_lookup(roller->recalled, GSIZE_TO_POINTER(range_size(faces)))
                       : NULL;
    if (!left || left->len == 0)
        return false;
    *face = g_array_index(left, Whole, left->len - 1);
    g_array_set_size(left, left->len - 1);
    return range_holds(faces, *face) && !range_holds(shunned, *face);
}

static bool take_echo(Roller *roller, Range faces, Range shunned, Whole *face)
{
    for (guint i = 0; i < roller->echoes->len; i++) {
        const guint place = g_array_index(roller->echoes, guint, i);
        *face = g_array_index(roller->faces, Whole, place);
        if (g_array_index(roller->sides, Whole, place) == range_size(faces) &&
            range_holds(faces, *face) && !range_holds(shunned, *face))
            return g_array_remove_index(roller->echoes, i) != NULL;
    }
    return false;
}

static bool fits(Typed *typed, Range faces, Whole face)
{
    if (!range_holds(faces, face) && !typed->misfit_sides) {
        typed->misfit = face;
        typed->misfit_sides = range_size(faces);
    }
    return range_holds(faces, face);
}

/* Each die of a handful takes its fair share of what is left of the sum. */
static Whole share_of_sum(Typed *typed, Range faces)
{
    const Whole room = range_size(faces) - 1;
    const Whole share = typed->sum_room ? divide_up(typed->sum_left * room, typed->sum_room) : 0;
    typed->sum_left -= share;
    typed->sum_room -= room;
    return faces.least + share;
}

static bool take_claimed(Typed *typed, Range faces, Range shunned, Whole *face)
{
    if (typed->in_handful) {
        *face = share_of_sum(typed, faces);
        return true;
    }
    EACH_IN (Claim, claim, typed->claims) {
        if (claim->used || claim->whose != typed->claimant || claim->whose == CLAIM_OF_SUM ||
            typed->paused)
            continue;
        claim->used = true;
        *face = claim->face;
        if (!range_holds(shunned, *face))
            return fits(typed, faces, *face);
    }
    return false;
}

static bool take_typed(Typed *typed, Range faces, Range shunned, Whole *face)
{
    while (typed->faces && !typed->paused && typed->used < typed->faces->len) {
        *face = g_array_index(typed->faces, Whole, typed->used);
        typed->used += *face != FACE_NEXT_ATTACK;
        if (*face == FACE_NEXT_ATTACK || *face == FACE_LEFT_TO_TABLE)
            return false;
        if (range_holds(shunned, *face))
            continue;
        return fits(typed, faces, *face);
    }
    return false;
}

/* One that its die can't show is used up all the same, so that it holds nothing up. */
static bool take_queued(GArray *queued, Range faces, Range shunned, Whole *face)
{
    if (!queued || queued->len == 0)
        return false;
    *face = g_array_index(queued, Whole, 0);
    g_array_remove_index(queued, 0);
    return range_holds(faces, *face) && !range_holds(shunned, *face);
}

/* One draw among the other faces gives the same odds as rolling until one of them shows. */
static Whole face_outside(Roller *roller, Range faces, Range shunned)
{
    g_assert(roller);
    shunned = range_overlap(shunned, faces);
    Whole face = 0;
    if (take_echo(roller, faces, shunned, &face))
        return face;
    roller->purpose.sides = range_size(faces);
    if (roller->wanted && !roller->typed.paused)
        note_wanted(roller);
    Whole typed = 0;
    const bool recalled = take_recalled(roller, faces, shunned, &face);
    if (take_claimed(&roller->typed, faces, shunned, &typed) ||
        take_typed(&roller->typed, faces, shunned, &typed) ||
        take_queued(roller->queued, faces, shunned, &typed)) {
        face = typed;
    } else if (!recalled) {
        face = faces.least + draw(roller, range_size(faces) - range_size(shunned));
        if (face >= shunned.least)
            face += range_size(shunned);
    }
    g_array_append_val(roller->faces, face);
    g_array_append_vals(roller->sides, &(Whole){range_size(faces)}, 1);
    return face;
}

void roller_start_attack(Roller *roller)
{
    Typed *typed = &roller->typed;
    for (guint i = typed->used; typed->attacked && typed->faces && i < typed->faces->len; i++) {
        if (g_array_index(typed->faces, Whole, i) == FACE_NEXT_ATTACK) {
            for (Whole place = typed->used; place < i; place++)
                g_array_append_val(roller->dropped, place);
            typed->used = i + 1;
            break;
        }
    }
    typed->attacked = true;
}

void roller_take_typed(Roller *roller, const GArray *faces, const GArray *claims)
{
    g_clear_pointer(&roller->claims, g_array_unref);
    roller->claims =
        claims && !roller->ignores_typed ? g_array_copy(GSIZE_TO_POINTER(claims)) : NULL;
    g_array_set_size(roller->dropped, 0);
    roller->typed =
        (Typed){faces, roller->ignores_typed ? faces->len : 0, .claims = roller->claims};
}

void roller_roll_for(Roller *roller, Whole claimant)
{
    if (!roller || !roller->typed.claims)
        return;
    roller->typed.claimant = claimant;
    roller->typed.in_handful = false;
    EACH_IN (Claim, claim, roller->typed.claims)
        claim->called = claim->called || claim->whose == claimant;
}

/* Returns whether they are all plain dice. */
static bool add_up_faces(const Term *term, Range *range)
{
    if (!term || term->kind == TERM_NUMBER)
        return true;
    if (term->left) {
        const bool plain = add_up_faces(term->left, range);
        const Whole before = range->most;
        /* With dice on both sides of anything but a plus, it matters how the sum is split. */
        return plain && add_up_faces(term->right, range) &&
               (term->kind == TERM_ADD || term->left->bounds.least == term->left->bounds.most ||
                range->most == before);
    }
    range->least += term->count * term->faces.least;
    range->most += term->count * term->faces.most;
    return term->kind == TERM_DICE && term->modifiers->len == 0;
}

void roller_share_out_sum(Roller *roller, const Expression *amount)
{
    Typed *typed = &roller->typed;
    EACH_IN (Claim, claim, typed->claimant == CLAIM_OF_SUM ? typed->claims : NULL) {
        if (claim->whose != CLAIM_OF_SUM || claim->used || amount->dice == 0)
            continue;
        Range range = {0, 0};
        const bool plain = add_up_faces(amount->term, &range);
        claim->used = true;
        typed->in_handful = plain && range_holds(range, claim->face);
        typed->sum_left = claim->face - range.least;
        typed->sum_room = range.most - range.least;
        if (!typed->in_handful)
            typed->sum_range = plain ? range : (Range){1, 0};
    }
}

RealDice roller_set_aside(Roller *roller)
{
    if (!roller)
        return (RealDice){0};
    const RealDice real = {roller->typed, g_steal_pointer(&roller->wanted)};
    roller->typed = (Typed){0};
    return real;
}

void roller_take_up(Roller *roller, RealDice real)
{
    if (!roller)
        return;
    roller->typed = real.typed;
    roller->wanted = real.wanted;
}

void roller_echo(Roller *roller, guint first, guint end)
{
    g_array_set_size(roller->echoes, 0);
    for (guint place = first; place < end; place++)
        g_array_append_val(roller->echoes, place);
}

Whole roller_face(Roller *roller, Range faces)
{
    return face_outside(roller, faces, (Range){1, 0});
}

typedef struct {
    Whole face, value;
    guint place;
    bool dropped, exploded, succeeded;
} Die;

static void add_die(GArray *dice, Whole face)
{
    const Die die = {.face = face, .value = face, .place = dice->len};
    g_array_append_val(dice, die);
}

static int by_value(gconstpointer one, gconstpointer other)
{
    const Die *first = one;
    const Die *second = other;
    return (first->value > second->value) - (first->value < second->value);
}

static void select_dice(GArray *dice, const Modifier *modifier)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Die));
    for (guint i = 0; i < dice->len; i++)
        if (!g_array_index(dice, Die, i).dropped)
            g_array_append_val(kept, g_array_index(dice, Die, i));
    g_array_sort(kept, by_value);
    const Range staying = modifier_kept(modifier, kept->len);
    for (guint i = 0; i < kept->len; i++)
        g_array_index(dice, Die, g_array_index(kept, Die, i).place).dropped =
            !range_holds(staying, i);
}

static void explode(GArray *dice, guint index, const Term *term, Range trigger, Roller *roller)
{
    for (int times = 0; times < LIMIT_EXPLOSIONS; times++) {
        Die *die = &g_array_index(dice, Die, index);
        if (!range_holds(trigger, die->value))
            return;
        die->exploded = true;
        index = dice->len;
        add_die(dice, roller_face(roller, term->faces));
    }
}

static void modify_die(GArray *dice, guint index, const Term *term, const Modifier *modifier,
                       Roller *roller)
{
    Die *die = &g_array_index(dice, Die, index);
    const Range range = modifier->range;
    if (modifier->kind == MODIFIER_CLAMP) {
        die->value = CLAMP(die->value, range.least, range.most);
    } else if (modifier->kind == MODIFIER_COUNT) {
        die->succeeded = range_holds(range, die->value);
    } else if (modifier->kind == MODIFIER_EXPLODE) {
        explode(dice, index, term, range, roller);
    } else if (range_holds(range, die->value)) {
        die->dropped = true;
        add_die(dice, modifier->kind == MODIFIER_REROLL ? face_outside(roller, term->faces, range)
                                                        : roller_face(roller, term->faces));
    }
}

static Working dice_working(const GArray *dice)
{
    Working working = working_new();
    GString *text = working.text;
    for (guint i = 0; i < dice->len; i++) {
        const Die *die = &g_array_index(dice, Die, i);
        const char *struck = die->dropped ? "~" : "";
        text_append(text, " ", "%s%lld", struck, die->face);
        if (die->value != die->face)
            g_string_append_printf(text, "→%lld", die->value);
        g_string_append_printf(text, "%s%s%s", die->exploded ? "!" : "", die->succeeded ? "*" : "",
                               struck);
        working_mark(&working, die->dropped ? MARK_STRUCK : MARK_NONE);
    }
    return working;
}

static Whole roll_plain_dice(const Term *term, Roller *roller)
{
    Whole total = 0;
    for (Whole i = 0; i < term->count; i++)
        total += roller_face(roller, term->faces);
    return total;
}

static Whole roll_dice(const Term *term, Roller *roller, GArray *shown)
{
    if (roller)
        roller->purpose.added_up = term->modifiers->len == 0;
    if (!shown && term->modifiers->len == 0)
        return roll_plain_dice(term, roller);
    g_autoptr(GArray) dice = g_array_new(FALSE, FALSE, sizeof(Die));
    for (Whole i = 0; i < term->count; i++)
        add_die(dice, roller_face(roller, term->faces));
    bool counting = false;
    for (guint step = 0; step < term->modifiers->len; step++) {
        const Modifier *modifier = term_modifier(term, step);
        counting = modifier->kind == MODIFIER_COUNT;
        if (modifier_selects(modifier))
            select_dice(dice, modifier);
        else
            for (guint i = 0, before = dice->len; i < before; i++)
                if (!g_array_index(dice, Die, i).dropped)
                    modify_die(dice, i, term, modifier, roller);
    }
    Whole total = 0;
    for (guint i = 0; i < dice->len; i++) {
        const Die *die = &g_array_index(dice, Die, i);
        total += die->dropped ? 0 : counting ? die->succeeded : die->value;
    }
    if (shown)
        g_array_append_vals(shown, (Working[]){dice_working(dice)}, 1);
    return total;
}

static Whole roll_power(const Term *term, Roller *roller, GArray *shown)
{
    const PowerDice dice = power_dice_of(term);
    g_autofree Whole *faces = g_new(Whole, dice.count);
    g_assert(roller);
    roller->purpose.added_up = false;
    for (Whole i = 0; i < dice.count; i++)
        faces[i] = roller_face(roller, term->faces);
    if (shown)
        g_array_append_vals(shown, (Working[]){power_working(&dice, faces)}, 1);
    return power_part(power_read(&dice, faces), term->kind, term->worth);
}

typedef struct {
    Roller *roller;
    GArray *shown; /* may be NULL */
    const Term *d20;
    Whole natural;
} Evaluation;

static Whole evaluate(const Term *term, Evaluation *evaluation)
{
    if (term->kind == TERM_NUMBER)
        return term->count;
    if (term == evaluation->d20)
        return evaluation->natural = roll_dice(term, evaluation->roller, evaluation->shown);
    if (!term->left)
        return term->kind == TERM_DICE ? roll_dice(term, evaluation->roller, evaluation->shown)
                                       : roll_power(term, evaluation->roller, evaluation->shown);
    const Whole left = evaluate(term->left, evaluation);
    if (!term->right)
        return term->kind == TERM_NEGATE ? -left : left;
    return term_operate(term->kind, left, evaluate(term->right, evaluation));
}

Whole expression_total(const Expression *expression, Roller *roller)
{
    return evaluate(expression->term, &(Evaluation){.roller = roller});
}

Roll roll_unwritten(const Expression *expression, Roller *roller)
{
    Evaluation evaluation = {.roller = roller, .d20 = expression_lone_d20(expression)};
    const Whole total = evaluate(expression->term, &evaluation);
    return (Roll){.total = total, .natural = evaluation.natural};
}

typedef struct {
    TermWriter writer;
    Working *working;
    GArray *shown; /* of Working: one for each term of dice */
    guint next;
} FaceWriter;

static void write_faces(TermWriter *writer)
{
    FaceWriter *faces = (FaceWriter *)writer;
    g_auto(Working) shown = g_array_index(faces->shown, Working, faces->next++);
    g_string_append(writer->text, " {");
    working_append(faces->working, &shown);
    g_string_append_c(writer->text, '}');
}

Roll *roll_new(const Expression *expression, Roller *roller)
{
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(Working));
    const guint first = roller ? roller->faces->len : 0;
    Roll *roll = g_new(Roll, 1);
    Evaluation evaluation = {roller, shown, expression_lone_d20(expression), 0};
    roll->total = evaluate(expression->term, &evaluation);
    roll->natural = evaluation.natural;
    roll->faces = g_array_new(FALSE, FALSE, sizeof(Whole));
    if (roller && roller->faces->len > first)
        g_array_append_vals(roll->faces, &g_array_index(roller->faces, Whole, first),
                            roller->faces->len - first);
    roll->working = working_new();
    FaceWriter faces = {{roll->working.text, write_faces}, &roll->working, shown, 0};
    term_write(expression->term, &faces.writer);
    return roll;
}

void roll_free(Roll *roll)
{
    if (!roll)
        return;
    g_array_unref(roll->faces);
    working_clear(&roll->working);
    g_free(roll);
}

char *roll_text(const Roll *roll, const Expression *expression)
{
    GString *text = g_string_new("");
    g_string_append_printf(text, "%s = %lld", roll->working.text->str, roll->total);
    if (expression->target != UNSET)
        g_string_append_printf(text, " vs %lld: %s", expression->target,
                               roll->total >= expression->target ? "success" : "failure");
    if (expression->label)
        g_string_append_printf(text, " (%s)", expression->label);
    return g_string_free(text, FALSE);
}
