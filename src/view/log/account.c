#include "view/log/account.h"

#include "base/name.h"
#include "base/text.h"
#include "view/log/briefs.h"

#include <string.h>

/* In a deed's words, it stands where its target's name will. No name or text holds one. */
#define TARGET "\t"
/* Likewise, these stand for what must agree with a target that is the subject. */
#define S "\v"
#define IS "\f"
#define HAS "\b"

/* All of one kind of change to one stat, over several blows or ticks. */
typedef struct {
    EventKind kind;
    const char *what; /* the stat, the condition or the words; may be NULL */
    Whole amount;
    bool at_most;       /* its viewer knows only what was asked */
    bool changed_first; /* the target's `change` is of its stat */
} Doing;

typedef struct {
    Mention who;
    Whole hits, criticals, misses;
    bool saved, failed, killed;
    bool past_harm; /* a foe who was down before a hazard played on it */
    GArray *deeds;
    Figure change; /* "11 → 4" or "bloodied", of the first stat that changed */
    const Event *first_change;
} Struck;

struct Account {
    Viewer viewer;
    Mention user;
    GArray *targets;
    bool called; /* it is of a save that the GM called for */
    bool triggered, of_hazard;
    bool left_out; /* something was, as it came to nothing */
};

Account *account_new(Viewer viewer, Mention user)
{
    const Account account = {viewer, user, .targets = g_array_new(FALSE, FALSE, sizeof(Struck))};
    return g_memdup2(&account, sizeof account);
}

void account_free(Account *account)
{
    EACH_IN (const Struck, target, account->targets)
        g_array_unref(target->deeds);
    g_array_unref(account->targets);
    g_free(account);
}

static Struck *target_of(Account *account, Mention who)
{
    EACH_IN (Struck, target, account->targets)
        if (target->who.id == who.id)
            return target;
    const Struck fresh = {who, .deeds = g_array_new(FALSE, FALSE, sizeof(Doing))};
    g_array_append_val(account->targets, fresh);
    return &g_array_index(account->targets, Struck, account->targets->len - 1);
}

static void add_deed(Struck *target, Doing deed)
{
    EACH_IN (Doing, earlier, target->deeds) {
        if (earlier->kind == deed.kind && g_strcmp0(earlier->what, deed.what) == 0) {
            earlier->amount = deed.kind == EVENT_INFLICTED ? MAX(earlier->amount, deed.amount)
                                                           : earlier->amount + deed.amount;
            return;
        }
    }
    g_array_append_val(target->deeds, deed);
}

static void note_change(Struck *target, Telling telling)
{
    const Event *event = telling_event(telling);
    const Event *first = target->first_change = target->first_change ? target->first_change : event;
    Figure *change = &target->change;
    if (g_strcmp0(first->stat, event->stat) != 0)
        return;
    if (telling_hearing(telling) == HEARS_ALL)
        g_snprintf(change->text, sizeof change->text, "%lld → %lld", first->before, event->after);
    else if (event->word)
        g_strlcpy(change->text, event->word, sizeof change->text);
}

static void hear_test(Account *account, Telling telling)
{
    const Event *event = telling_event(telling);
    const Event *verdict = telling_part(telling, PART_VERDICT);
    if (!verdict)
        return;
    Struck *target = target_of(account, event->kind == EVENT_ATTACKS ? event->other : event->who);
    target->hits += verdict->outcome == OUTCOME_HIT || verdict->outcome == OUTCOME_CRITICAL;
    target->criticals += verdict->outcome == OUTCOME_CRITICAL;
    target->misses += verdict->outcome == OUTCOME_MISS;
    target->saved = target->saved || verdict->outcome == OUTCOME_SAVED;
    target->failed = target->failed || verdict->outcome == OUTCOME_FAILED;
}

static void hear_change(Account *account, Telling telling, Doing deed)
{
    Struck *target = target_of(account, telling_event(telling)->who);
    deed.changed_first = !target->first_change;
    add_deed(target, deed);
    note_change(target, telling);
}

/* What plays by itself does so every turn, so it is told only where it makes a difference. */
static bool comes_to_nothing(Account *account, Telling telling)
{
    const Event *event = telling_event(telling);
    switch (event->kind) {
    case EVENT_MENDED:
    case EVENT_RESTORED:
        return (account->triggered || account->of_hazard) && event->before == event->after;
    case EVENT_IMMUNE:
        return account->of_hazard;
    case EVENT_WOUNDED:
        if (account->of_hazard && event->who.foe && event->before == 0)
            return target_of(account, event->who)->past_harm = true;
        return account->of_hazard && event->amount == 0;
    default:
        return false;
    }
}

bool account_left_out(const Account *account)
{
    return account->left_out;
}

bool account_hear(Account *account, Telling telling)
{
    const Event *event = telling_event(telling);
    const bool plainly = telling_hearing(telling) == HEARS_PLAINLY;
    const Event *level = telling_part(telling, PART_LEVEL);
    account->triggered = account->triggered || event->kind == EVENT_TRIGGERED;
    account->of_hazard = account->of_hazard || event->kind == EVENT_HAZARD;
    if (comes_to_nothing(account, telling))
        return account->left_out = true;
    switch (event->kind) {
    case EVENT_SAVE_CALLED:
        account->called = true;
        return true;
    case EVENT_ATTACKS:
    case EVENT_SAVES:
        hear_test(account, telling);
        return true;
    case EVENT_WOUNDED:
        hear_change(account, telling,
                    (Doing){EVENT_WOUNDED, event->thing, .amount = event->amount});
        return true;
    case EVENT_MENDED:
        hear_change(account, telling,
                    (Doing){EVENT_MENDED, .amount = plainly ? event->total : event->amount,
                            .at_most = plainly});
        return true;
    case EVENT_SAPPED:
    case EVENT_DRAINED:
    case EVENT_RESTORED:
        hear_change(account, telling, (Doing){event->kind, event->stat, .amount = event->amount});
        return true;
    case EVENT_AFFLICTED:
    case EVENT_INFLICTED:
    case EVENT_LASTS_LONGER:
        add_deed(target_of(account, event->who),
                 (Doing){EVENT_INFLICTED, event->thing, .amount = level ? level->amount : 1});
        return true;
    case EVENT_DIES:
        target_of(account, event->who)->killed = true;
        add_deed(target_of(account, event->who), (Doing){.kind = EVENT_DIES});
        return true;
    case EVENT_TEMP:
    case EVENT_CURED:
    case EVENT_IMMUNE:
    case EVENT_HOLDS_GROUND:
    case EVENT_RESISTS:
        add_deed(target_of(account, event->who),
                 (Doing){event->kind, event->thing, .amount = event->amount});
        return true;
    case EVENT_PUSHED:
    case EVENT_PULLED:
        add_deed(target_of(account, event->who),
                 (Doing){event->kind, event->text, .amount = event->amount});
        return true;
    case EVENT_ANNOUNCED:
        if (event->amount > 0 && event->other.id)
            add_deed(target_of(account, event->other),
                     (Doing){EVENT_ANNOUNCED, event->text, .amount = event->amount});
        return event->other.id || event->amount == 0;
    default:
        return false;
    }
}

/* "7 piercing", "7 piercing and 3 fire", or "". */
static char *damage_text(const Struck *target)
{
    g_autoptr(GPtrArray) kinds = texts_new();
    EACH_IN (const Doing, deed, target->deeds)
        if (deed->kind == EVENT_WOUNDED)
            texts_add(kinds, "%lld%s%s", deed->amount, deed->what ? " " : "",
                      deed->what ? deed->what : "");
    return texts_phrase(kinds, "and");
}

static bool is_of_a_condition(const Doing *deed)
{
    return deed->kind == EVENT_INFLICTED || deed->kind == EVENT_CURED;
}

/* "Dazed and Weak 2": all those that go with this deed. NULL unless it is the first of them. */
static char *conditions_text(const Struck *target, const Doing *deed)
{
    g_autoptr(GPtrArray) names = texts_new();
    EACH_IN (const Doing, other, target->deeds) {
        if (other->kind != deed->kind)
            continue;
        if (other < deed)
            return NULL;
        const bool levelled = other->kind == EVENT_INFLICTED && other->amount > 1;
        texts_add(names, "%s%s%s", other->what, levelled ? " " : "",
                  levelled ? digits_text(other->amount).text : "");
    }
    return texts_phrase(names, "and");
}

/* With the target as its subject, after its save. */
static void add_outcome_words(GPtrArray *words, const Doing *deed, const char *conditions)
{
    switch (deed->kind) {
    case EVENT_MENDED:
        texts_add(words, "regain" S " %s%lld", deed->at_most ? "up to " : "", deed->amount);
        break;
    case EVENT_SAPPED:
    case EVENT_DRAINED:
    case EVENT_RESTORED:
        texts_add(words, "%s" S " %lld %s", deed->kind == EVENT_RESTORED ? "regain" : "lose",
                  deed->amount, deed->what);
        break;
    case EVENT_TEMP:
        texts_add(words, "gain" S " %lld temporary health", deed->amount);
        break;
    case EVENT_INFLICTED:
        texts_add(words, "now " HAS " %s", conditions);
        break;
    case EVENT_CURED:
        texts_add(words, IS " cured of %s", conditions);
        break;
    case EVENT_DIES:
        texts_add(words, "die" S);
        break;
    case EVENT_IMMUNE:
        texts_add(words, IS " immune to %s", deed->what);
        break;
    case EVENT_PUSHED:
    case EVENT_PULLED:
        texts_add(words, IS " %s to %s", deed->kind == EVENT_PUSHED ? "pushed" : "pulled",
                  deed->what);
        break;
    case EVENT_HOLDS_GROUND:
        texts_add(words, HAS " no room to be moved");
        break;
    case EVENT_ANNOUNCED:
        texts_add(words, IS " due for %s %lld", deed->what, deed->amount);
        break;
    default:
        break;
    }
}

/* With the act as its subject. Mostly, only the first thing that is done to a target names it. */
static void add_deed_words(GPtrArray *words, const Doing *deed, const char *conditions,
                           bool friendly)
{
    const bool first = words->len == 0;
    const char *on_whom = first ? " on " TARGET : "";
    switch (deed->kind) {
    case EVENT_MENDED:
        texts_add(words, "heals %s%s%lld", first ? TARGET " for " : "",
                  deed->at_most ? "up to " : "", deed->amount);
        break;
    case EVENT_SAPPED:
    case EVENT_DRAINED:
        texts_add(words, "drains %lld %s%s", deed->amount, deed->what,
                  first ? " from " TARGET : "");
        break;
    case EVENT_RESTORED:
        texts_add(words, "restores %lld %s%s", deed->amount, deed->what,
                  first ? " to " TARGET : "");
        break;
    case EVENT_TEMP:
        texts_add(words, "gives %s%lld temporary health", first ? TARGET " " : "", deed->amount);
        break;
    case EVENT_INFLICTED:
        texts_add(words, "%s %s%s",
                  !friendly ? "inflicts"
                  : first   ? "puts"
                            : "adds",
                  conditions, on_whom);
        break;
    case EVENT_CURED:
        texts_add(words, "cures %s%s", first ? TARGET " of " : "", conditions);
        break;
    case EVENT_DIES:
        texts_add(words, "kills " TARGET);
        break;
    case EVENT_IMMUNE:
        texts_add(words, "can't inflict %s%s", deed->what, on_whom);
        break;
    case EVENT_RESISTS:
        texts_add(words, "is resisted%s", first ? " by " TARGET : "");
        break;
    case EVENT_PUSHED:
    case EVENT_PULLED:
        texts_add(words, "%s " TARGET " to %s", deed->kind == EVENT_PUSHED ? "pushes" : "pulls",
                  deed->what);
        break;
    case EVENT_HOLDS_GROUND:
        texts_add(words, "has no room to move " TARGET);
        break;
    case EVENT_ANNOUNCED:
        texts_add(words, "calls for %s %lld%s", deed->what, deed->amount, on_whom);
        break;
    default:
        break;
    }
}

static Figure times_text(const Struck *target)
{
    Figure times = {""};
    if (target->hits > 0 && target->misses > 0)
        g_snprintf(times.text, sizeof times.text, " with %lld of %lld", target->hits,
                   target->hits + target->misses);
    else if (target->hits + target->misses == 2)
        g_strlcpy(times.text, " twice", sizeof times.text);
    else if (target->hits + target->misses > 2)
        g_snprintf(times.text, sizeof times.text, " %lld times", target->hits + target->misses);
    return times;
}

static bool was_spared(const Struck *target)
{
    return target->saved && !target->failed && target->hits == 0;
}

/* A save that nothing else would show is told of its target: "Wren fails and now has Dazed". */
static bool is_subject(const Account *account, const Struck *target)
{
    bool wounded = false;
    EACH_IN (const Doing, deed, target->deeds)
        wounded = wounded || deed->kind == EVENT_WOUNDED;
    return was_spared(target) ||
           (target->failed && target->hits + target->misses == 0 && (account->called || !wounded));
}

static void add_save_words(GPtrArray *words, const Account *account, const Struck *target)
{
    g_autofree char *damage = damage_text(target);
    const char *passes = account->called ? "succeed" S : "save" S;
    const char *fails = account->called ? "fail" S : "fail" S " to save";
    texts_add(words, TARGET " %s", was_spared(target) ? passes : fails);
    if (*damage)
        texts_add(words, "take" S " %s", damage);
}

/* The words for its test and its damage, which come before any others. */
static void add_blow_words(GPtrArray *words, const Struck *target)
{
    g_autofree char *damage = damage_text(target);
    if (target->hits > 0)
        texts_add(words, "%shits " TARGET "%s%s%s", target->criticals ? "critically " : "",
                  times_text(target).text, *damage ? " for " : "", damage);
    else if (target->misses > 0)
        texts_add(words, "misses " TARGET "%s%s%s", times_text(target).text,
                  *damage ? ", but deals " : "", damage);

    else if (*damage)
        texts_add(words, "deals %s to " TARGET, damage);
}

/* Those who fare alike are told of together. */
typedef struct {
    GPtrArray *words;
    char *key;
    GArray *mentions;
    const Struck *first;
    guint changed; /* which of the words its change follows */
    bool is_subject;
} Lot;

static void lot_clear(gpointer data)
{
    const Lot *lot = data;
    g_ptr_array_unref(lot->words);
    g_array_unref(lot->mentions);
    g_free(lot->key);
}

static void add_to_lots(GArray *lots, const Account *account, const Struck *target)
{
    Lot fresh = {texts_new(), NULL, g_array_new(FALSE, FALSE, sizeof(Mention)),
                 target,      0,    is_subject(account, target)};
    if (fresh.is_subject)
        add_save_words(fresh.words, account, target);
    else
        add_blow_words(fresh.words, target);
    fresh.changed = MAX(fresh.words->len, 1) - 1;
    /* Foes of two teams fight too, so a blow is never a friend's. */
    const bool friendly =
        account->user.id && account->user.foe == target->who.foe && fresh.words->len == 0;
    EACH_IN (const Doing, deed, target->deeds) {
        g_autofree char *conditions =
            is_of_a_condition(deed) ? conditions_text(target, deed) : NULL;
        if (is_of_a_condition(deed) && (!conditions || target->killed))
            continue;
        if (fresh.is_subject)
            add_outcome_words(fresh.words, deed, conditions);
        else
            add_deed_words(fresh.words, deed, conditions, friendly);
        if (deed->changed_first && deed->kind != EVENT_WOUNDED)
            fresh.changed = fresh.words->len - 1;
    }
    fresh.key = texts_join(fresh.words, "\n");
    g_array_append_val(fresh.mentions, target->who);

    const bool own = viewer_is(account->viewer, target->who);
    EACH_IN (const Lot, lot, lots) {
        if (!own && !viewer_is(account->viewer, lot->first->who) &&
            g_str_equal(lot->key, fresh.key)) {
            g_array_append_val(lot->mentions, target->who);
            lot_clear(&fresh);
            return;
        }
    }
    /* What befalls its reader comes first, unless that only follows from their own act. */
    const bool leads = own && target->who.id != account->user.id;
    if (fresh.words->len > 0)
        g_array_insert_val(lots, leads ? 0 : lots->len, fresh);
    else
        lot_clear(&fresh);
}

static int by_id(gconstpointer one, gconstpointer other)
{
    const Whole first = ((const Mention *)one)->id;
    const Whole second = ((const Mention *)other)->id;
    return (first > second) - (first < second);
}

char *mentions_text(const GArray *mentions, Viewer viewer)
{
    enum { MOST_NAMED = 4 };
    g_autoptr(GArray) sorted = g_array_copy(GSIZE_TO_POINTER(mentions));
    g_array_sort(sorted, by_id);
    g_autoptr(GPtrArray) names = texts_new();
    g_autoptr(GPtrArray) numbers = texts_new(); /* of those of the first one's kind */
    g_autofree char *kind = NULL;
    guint foes = 0;
    EACH_IN (const Mention, who, sorted) {
        const char *name = who->name ? who->name : "";
        kind = kind ? kind : name_kind(name);
        const bool own = viewer_is(viewer, *who);
        g_ptr_array_insert(names, own ? 0 : -1, g_strdup(own ? "you" : name));
        if (name_number(name, kind) > 0 && !own)
            texts_add(numbers, "%s", who_at ? digits_text(name_number(name, kind)).text : name);
        foes += who->foe;
    }
    if (names->len <= MOST_NAMED)
        return texts_phrase(numbers->len == names->len ? numbers : names, "and");
    return g_strdup_printf("%u %s", names->len,
                           foes == names->len ? "foes"
                           : foes             ? "characters"
                                              : "of the party");
}

static char *lot_text(const Lot *lot, Viewer viewer)
{
    const bool alone = lot->mentions->len == 1;
    const bool singular = alone && !viewer_is(viewer, lot->first->who);
    g_autofree char *names = mentions_text(lot->mentions, viewer);
    GString *text = g_string_new("");
    EACH (const char, words, lot->words) {
        text_append(text, words_at + 1 < lot->words->len ? ", " : " and ", "%s", words);
        if (words_at == lot->changed && alone && *lot->first->change.text)
            g_string_append_printf(text, " (%s)", lot->first->change.text);
    }
    g_string_replace(text, S, singular ? "s" : "", 0);
    g_string_replace(text, IS, singular ? "is" : "are", 0);
    g_string_replace(text, HAS, singular ? "has" : "have", 0);
    g_string_replace(text, TARGET, names, 0);
    return g_string_free(text, FALSE);
}

char *account_text(const Account *account, const char *subject)
{
    enum { MOST_LOTS = 4 };
    g_autoptr(GArray) lots = g_array_new(FALSE, FALSE, sizeof(Lot));
    g_array_set_clear_func(lots, lot_clear);
    EACH_IN (const Struck, target, account->targets)
        if (!target->past_harm)
            add_to_lots(lots, account, target);
    if (lots->len == 0)
        return NULL;

    g_autoptr(GString) struck = g_string_new("");
    g_autoptr(GString) spared = g_string_new("");
    guint others = 0;
    EACH_IN (const Lot, lot, lots) {
        g_autofree char *text = lot_at < MOST_LOTS ? lot_text(lot, account->viewer) : NULL;
        if (text)
            text_append(lot->is_subject ? spared : struck, "; ", "%s", text);
        else
            others += lot->mentions->len;
    }
    GString *text = g_string_new(subject);
    if (struck->len == 0 && g_str_has_suffix(subject, ","))
        g_string_truncate(text, text->len - 1);
    if (struck->len > 0)
        text_append(text, " ", "%s", struck->str);
    if (spared->len > 0)
        text_append(text, struck->len > 0 ? "; " : ": ", "%s", spared->str);
    if (others > 0)
        text_append(text, "; ", "it reaches %u more", others);
    return g_string_free(text, FALSE);
}
