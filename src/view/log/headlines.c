#include "view/log/headlines.h"

#include "base/ids.h"
#include "base/text.h"
#include "view/log/account.h"
#include "view/log/briefs.h"
#include "view/log/sentences.h"

#include <string.h>

/* The events that one headline is to tell of, from `first` to before `end`. */
typedef struct {
    const GPtrArray *events;
    guint first, end;
    Viewer viewer;
    const char *health;
    GPtrArray *headlines;
    GHashTable *idle; /* those of them that tell of nothing that made a difference */
} Span;

static const Event *event_at(const Span *span, guint at)
{
    return span->events->pdata[at];
}

static Telling telling_at(const Span *span, guint at)
{
    return (Telling){span->events, at, span->viewer};
}

static bool is_heard(const Span *span, guint at)
{
    return telling_hearing(telling_at(span, at)) != HEARS_NOTHING;
}

static Headline *begin(const Span *span, guint at)
{
    Headline *headline = APPEND(Headline, span->headlines, &HEADLINE_SCHEMA, NULL);
    headline->ticks = event_at(span, at)->ticks;
    headline->made = event_at(span, at)->made;
    return headline;
}

static void take_in(Headline *headline, const Span *span, guint at)
{
    const Event *event = event_at(span, at);
    g_ptr_array_add(headline->working, telling_sentence(telling_at(span, at)));
    headline->news = MAX(headline->news, brief_news(telling_at(span, at), span->health));
    const bool drained = (event->kind == EVENT_DRAINED || event->kind == EVENT_SAPPED) &&
                         g_strcmp0(event->stat, span->health) == 0;
    if (event->amount > 0 && (event->kind == EVENT_WOUNDED || drained))
        ids_add(headline->hurt, event->who.id);
    if (event->kind == EVENT_MAY_REACT)
        headline->offers_reaction = true;
    if (event->kind == EVENT_DIES && !event->who.foe)
        headline->died = event->who.id;
}

/* These only show how a number came about. */
static bool is_working(const Event *event)
{
    return event->kind == EVENT_BLOW || event->kind == EVENT_TYPED ||
           event->kind == EVENT_SUMMARY || event->kind == EVENT_CHANNEL_ENDS ||
           event->kind == EVENT_GIVEN_LIKE;
}

static Headline *latest_of_the_move(const Span *span, guint at)
{
    const GPtrArray *all = span->headlines;
    Headline *latest = all->len ? all->pdata[all->len - 1] : NULL;
    return latest && latest->made == event_at(span, at)->made ? latest : NULL;
}

static void add_mention(GArray *mentions, Mention who)
{
    EACH_IN (const Mention, known, mentions)
        if (known->id == who.id)
            return;
    g_array_append_val(mentions, who);
}

static bool holds_viewer(const GArray *mentions, Viewer viewer)
{
    EACH_IN (const Mention, who, mentions)
        if (viewer_is(viewer, *who))
            return true;
    return false;
}

/* "may react with Flick at Wren" and then "with Beckon at Wren" are one choice. */
static bool adds_a_choice(Headline *latest, const Span *span, guint at)
{
    const Event *offer = event_at(span, at);
    const Event *last = at > 0 ? event_at(span, at - 1) : NULL;
    if (!last || offer->kind != EVENT_MAY_REACT || last->kind != EVENT_MAY_REACT ||
        last->who.id != offer->who.id || g_strcmp0(last->text, offer->text) != 0)
        return false;
    g_autofree char *aim = telling_text(telling_at(span, at), "[ at {text}]");
    g_autofree char *start = g_strndup(latest->name, strlen(latest->name) - strlen(aim));
    g_free(latest->name);
    latest->name = g_strconcat(start, " or ", offer->thing, aim, NULL);
    return true;
}

static void tell_alone(const Span *span, guint at)
{
    const Event *event = event_at(span, at);
    Headline *latest = latest_of_the_move(span, at);
    if (latest && (is_working(event) || adds_a_choice(latest, span, at))) {
        take_in(latest, span, at);
        return;
    }
    const bool follows_its_dice = latest && at > 0 &&
                                  event_at(span, at - 1)->kind == EVENT_AMOUNT_ROLLED &&
                                  is_heard(span, at - 1);
    Headline *headline = follows_its_dice ? latest : begin(span, at);
    g_free(headline->name);
    headline->name = brief_text(telling_at(span, at));
    headline->tone = event_tone(event);
    take_in(headline, span, at);
    if (ends_on_the_fallen(event))
        g_hash_table_add(span->idle, headline);
}

/* Falls end the sentence of the blow that caused them. Takes them out of `places`. */
static void add_falls(Headline *headline, const Span *span, GArray *places)
{
    g_autoptr(GArray) fallen = g_array_new(FALSE, FALSE, sizeof(Mention));
    for (guint i = 0; i < places->len; i++) {
        const guint at = (guint)g_array_index(places, Whole, i);
        if (event_at(span, at)->kind != EVENT_DOWN ||
            !ids_hold(headline->hurt, event_at(span, at)->who.id))
            continue;
        add_mention(fallen, event_at(span, at)->who);
        take_in(headline, span, at);
        g_array_remove_index(places, i--);
    }
    if (fallen->len == 0)
        return;
    g_autoptr(GString) text = g_string_new(headline->name);
    g_string_replace(text, " (down)", "", 0);
    Timing timing = TIMING_COLLABORATED;
    while (!g_str_has_suffix(text->str, timing_text(timing)))
        timing--;
    g_autofree char *names = mentions_text(fallen, span->viewer);
    g_autofree char *falls = g_strconcat(
        "; ", names,
        fallen->len > 1 || holds_viewer(fallen, span->viewer) ? " are down" : " is down", NULL);
    g_string_insert(text, (gssize)(text->len - strlen(timing_text(timing))), falls);
    record_rename(&headline->record, text->str);
    headline->tone = TONE_ALERT;
}

/* What is said of several to whom the same has happened, with a tab for their names; or NULL. */
static char *words_for_several(const Span *span, guint at)
{
    const char *pattern = brief_for_several(event_at(span, at));
    return pattern ? telling_text(telling_at(span, at), pattern) : NULL;
}

/* Tells of the first of these places and those like it that follow, and returns how many. */
static guint tell_alike(const Span *span, const Whole *places, guint count)
{
    const Event *first = event_at(span, (guint)places[0]);
    g_autofree char *words = words_for_several(span, (guint)places[0]);
    g_autoptr(GArray) mentions = g_array_new(FALSE, FALSE, sizeof(Mention));
    guint alike = 0;
    for (; words && alike < count; alike++) {
        const Event *event = event_at(span, (guint)places[alike]);
        g_autofree char *its_words = words_for_several(span, (guint)places[alike]);
        if (g_strcmp0(its_words, words) != 0 || event->secret != first->secret)
            break;
        add_mention(mentions, event->who);
    }
    tell_alone(span, (guint)places[0]);
    Headline *headline = span->headlines->pdata[span->headlines->len - 1];
    for (guint i = 1; i < alike; i++)
        take_in(headline, span, (guint)places[i]);
    if (words && mentions->len > 1) {
        g_autofree char *names = mentions_text(mentions, span->viewer);
        g_autoptr(GString) text = g_string_new(words);
        if (*words == '\t' && holds_viewer(mentions, span->viewer))
            *names = g_ascii_toupper(*names);
        g_string_replace(text, "\t", names, 1);
        record_rename(&headline->record, text->str);
    }
    return MAX(alike, 1);
}

/* Tells, after a headline, whatever else came up along its way. */
static void tell_rest(Headline *headline, const Span *span, GArray *places)
{
    add_falls(headline, span, places);
    for (guint i = 0; i < places->len;)
        i += tell_alike(span, &g_array_index(places, Whole, i), places->len - i);
}

/* Tells the event that starts the span and those like it, and returns where they end. */
static guint tell_run(const Span *span)
{
    const Event *first = event_at(span, span->first);
    g_autoptr(GArray) places = ids_new();
    for (guint at = span->first; at < span->end; at++) {
        if (!is_heard(span, at))
            continue;
        if (at > span->first &&
            (event_at(span, at)->kind != first->kind || !brief_for_several(first)))
            break;
        g_array_append_vals(places, &(Whole){at}, 1);
    }
    const guint told = tell_alike(span, (const Whole *)places->data, places->len);
    return (guint)g_array_index(places, Whole, told - 1) + 1;
}

/* Adds the places of what settling brought about after the span, and returns where that ends. */
static guint add_aftermath(const Span *span, guint move_end, GArray *places)
{
    guint at = span->end;
    for (; at < move_end; at++) {
        const EventKind kind = event_at(span, at)->kind;
        if (!is_heard(span, at))
            continue;
        if (kind != EVENT_DOWN && kind != EVENT_CHANNEL_ENDS && kind != EVENT_CHANNEL_BREAKS)
            break;
        g_array_append_vals(places, &(Whole){at}, 1);
    }
    return at;
}

/* Acts */

static bool opens_an_unchosen_act(const Event *event)
{
    return event_plays_by_itself(event) || event->kind == EVENT_SAVE_CALLED;
}

static bool opens_an_act(const Event *event)
{
    return opens_an_unchosen_act(event) || event->kind == EVENT_USES ||
           event->kind == EVENT_CHANNELS || event->kind == EVENT_ATTACKS ||
           event->kind == EVENT_POWER;
}

static guint past_shoves(const Span *span, guint at)
{
    while (at < span->end &&
           (event_at(span, at)->kind == EVENT_PUSHED || event_at(span, at)->kind == EVENT_PULLED ||
            event_at(span, at)->kind == EVENT_HOLDS_GROUND))
        at++;
    return at;
}

/* Where the act that opens the span ends; or 0 for a bare Power roll, which is none. */
static guint end_of_act(const Span *span)
{
    guint end = 0;
    int depth = 0;
    const EventKind last =
        opens_an_unchosen_act(event_at(span, span->first)) ? PART_DONE : PART_RANK_COST;
    for (guint at = span->first; at < span->end; at++) {
        const EventKind kind = event_at(span, at)->kind;
        depth += opens_an_unchosen_act(event_at(span, at)) - (kind == PART_DONE);
        if (kind == last && depth <= 0)
            return event_at(span, span->first)->kind == EVENT_HAZARD ? at + 1
                                                                     : past_shoves(span, at + 1);
        if (depth > 0 || last == PART_DONE)
            continue;
        if (kind == EVENT_TOGETHER || (end && (kind == PART_REACHED || kind == EVENT_POWER)))
            end = at + 1;
    }
    return end ? past_shoves(span, end) : 0;
}

/* Whose act it is, as far as its viewer can tell. */
typedef struct {
    GArray *users, *reached; /* of Mention */
    const Event *opener, *together;
    char *cause; /* of a trigger; otherwise NULL */
    guint power; /* the place of its Power roll, or `end` */
} Credits;

static void credits_clear(Credits *credits)
{
    g_array_unref(credits->users);
    g_array_unref(credits->reached);
    g_free(credits->cause);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Credits, credits_clear)

static Credits credits_of(const Span *act)
{
    Credits credits = {g_array_new(FALSE, FALSE, sizeof(Mention)),
                       g_array_new(FALSE, FALSE, sizeof(Mention)),
                       .opener = event_at(act, act->first), .power = act->end};
    if (credits.opener->kind == EVENT_TRIGGERED)
        credits.cause = telling_text(telling_at(act, act->first), "{cause}");
    for (guint at = act->first; at < act->end; at++) {
        const Event *event = event_at(act, at);
        if (event->kind == PART_REACHED && event->who.id != event->other.id &&
            event_hearing(event, event, act->viewer) == HEARS_ALL)
            add_mention(credits.reached, event->who);
        if (!is_heard(act, at))
            continue;
        if (opens_an_act(event) && event->who.id &&
            (at == act->first || !opens_an_unchosen_act(event)))
            add_mention(credits.users, event->who);
        credits.together = event->kind == EVENT_TOGETHER ? event : credits.together;
        credits.power = event->kind == EVENT_POWER ? MIN(credits.power, at) : credits.power;
    }
    return credits;
}

static char *subject_of(const Credits *credits, Viewer viewer)
{
    g_autofree char *users = mentions_text(credits->users, viewer);
    const char *name = credits->opener->thing;
    if (credits->together)
        return g_strdup_printf("%s at rank %lld, by %s,", name, credits->together->group.rank,
                               users);
    if (credits->users->len > 1)
        return g_strdup_printf("%s, by %s,", name, users);
    if (!credits->opener->who.id)
        return g_strdup(g_str_equal(name, "save") ? "Saving throw" : name);
    const bool own = viewer_is(viewer, credits->opener->who);
    return g_strconcat(own ? "Your" : users, own ? " " : "'s ", name, credits->cause ? ", " : NULL,
                       credits->cause, ",", NULL);
}

/* For an act that did nothing that its viewer could see. */
static char *use_text(const Credits *credits, const Span *act)
{
    if (opens_an_unchosen_act(credits->opener))
        return brief_text(telling_at(act, act->first));
    if (credits->power < act->end)
        return brief_text(telling_at(act, credits->power));
    g_autofree char *users = mentions_text(credits->users, act->viewer);
    g_autofree char *reached = mentions_text(credits->reached, act->viewer);
    const bool own = viewer_is(act->viewer, credits->opener->who);
    GString *text = g_string_new(users);
    if (own)
        text->str[0] = g_ascii_toupper(text->str[0]);
    g_string_append_printf(text, " %s%s %s",
                           credits->opener->kind == EVENT_CHANNELS ? "channel" : "use",
                           own || credits->users->len > 1 ? "" : "s", credits->opener->thing);
    if (credits->together)
        g_string_append_printf(text, " together, at rank %lld", credits->together->group.rank);
    if (*reached)
        g_string_append_printf(text, " on %s", reached);
    return g_string_free(text, FALSE);
}

/* The steps that brought its user into range, or NULL. */
static const Event *walk_before(const Span *act)
{
    const Event *opener = event_at(act, act->first);
    const Event *walk =
        act->first > 0 && is_heard(act, act->first - 1) ? event_at(act, act->first - 1) : NULL;
    return walk && walk->kind == EVENT_WALKS_UP && walk->who.id == opener->who.id &&
                   walk->made == opener->made
               ? walk
               : NULL;
}

static void start_with_walk(Headline *headline, const Event *walk, Viewer viewer)
{
    g_autofree char *act = headline->name;
    if (viewer_is(viewer, walk->who))
        *act = g_ascii_tolower(*act);
    headline->name = g_strconcat("From ", walk->text, ", ", act, NULL);
}

/* A trigger that does nothing else is told by its `say`. */
static void retell_as_its_words(Headline *headline, const Span *act, const char *subject,
                                GArray *rest)
{
    const guint at = (guint)g_array_index(rest, Whole, 0);
    if (event_at(act, act->first)->kind != EVENT_TRIGGERED || event_at(act, at)->kind != EVENT_SAYS)
        return;
    g_free(headline->name);
    headline->name =
        g_strdup_printf("%.*s: %s", (int)strlen(subject) - 1, subject, event_at(act, at)->text);
    headline->tone = TONE_SAID;
    take_in(headline, act, at);
    g_array_remove_index(rest, 0);
}

/* Its viewer has heard its first event. */
static void tell_act(const Span *act, GArray *rest)
{
    g_auto(Credits) credits = credits_of(act);
    g_autoptr(Account) account = account_new(act->viewer, credits.opener->who);
    const Event *walk = walk_before(act);
    Headline *headline = walk ? latest_of_the_move(act, act->first) : begin(act, act->first);
    Timing timing = TIMING_DUE;
    for (guint at = act->first; at < act->end; at++) {
        const Event *event = event_at(act, at);
        if (!is_heard(act, at))
            continue;
        timing = MAX(timing, event->timing);
        const bool interrupts = event->kind == EVENT_HAZARD && at > act->first;
        if (!interrupts && (account_hear(account, telling_at(act, at)) || opens_an_act(event) ||
                            is_working(event) || event == credits.together))
            take_in(headline, act, at);
        else
            g_array_append_vals(rest, &(Whole){at}, 1);
    }
    g_autofree char *subject = subject_of(&credits, act->viewer);
    g_autofree char *told = account_text(account, subject);
    g_autofree char *text = told ? g_strdup(told) : use_text(&credits, act);
    g_free(headline->name);
    headline->name =
        g_strconcat(text, told || credits.power == act->end ? timing_text(timing) : "", NULL);
    if (walk)
        start_with_walk(headline, walk, act->viewer);
    headline->tone = credits.cause ? TONE_ALERT : TONE_PLAIN;
    const bool made_it =
        holds_viewer(credits.users, act->viewer) && (told || credits.users->len > 1);
    if (made_it || holds_viewer(credits.reached, act->viewer))
        headline->news = MAX(headline->news, NEWS_RESULT);
    if (!told && rest->len > 0)
        retell_as_its_words(headline, act, subject, rest);
    else if (!told && account_left_out(account))
        g_hash_table_add(act->idle, headline);
}

/* Ticks */

static bool ends_a_wait(const Event *event)
{
    return event->kind == EVENT_TICKS_PASS || event->kind == EVENT_TIME_PASSES ||
           event->kind == EVENT_REST_PASSES;
}

static bool is_effort(const Event *event)
{
    return event->kind == EVENT_PAYS || event->kind == EVENT_OVERDRAWS;
}

static bool names_a_cause(const Event *event)
{
    return event->kind == EVENT_LINGERS || event->kind == EVENT_DRAINED ||
           event->kind == EVENT_RESISTS;
}

static bool opens_a_tick(const Event *event)
{
    return event->kind == EVENT_ROUND || event->kind == EVENT_CONTEST_ROLLS || is_effort(event) ||
           names_a_cause(event);
}

static guint end_of_tick(const Span *span)
{
    for (guint at = span->first + 1; at < span->end; at++) {
        const Event *event = event_at(span, at);
        if (ends_a_wait(event))
            return at + 1;
        if (event->kind == EVENT_TURN || event->kind == EVENT_ROUND || opens_an_act(event))
            return at;
    }
    return span->end;
}

/* What one condition did on a tick. */
typedef struct {
    const char *name;
    Account *account;
} Cause;

static void cause_clear(gpointer cause)
{
    account_free(((Cause *)cause)->account);
}

static Account *account_for(GArray *causes, const char *name, Viewer viewer)
{
    EACH_IN (const Cause, cause, causes)
        if (g_strcmp0(cause->name, name) == 0)
            return cause->account;
    const Cause fresh = {name, account_new(viewer, (Mention){0})};
    g_array_append_val(causes, fresh);
    return fresh.account;
}

static char *tick_text(const char *lead, const GArray *causes, const GArray *payers, Viewer viewer)
{
    enum { MOST_CAUSES = 4 };
    g_autoptr(GString) clauses = g_string_new("");
    EACH_IN (const Cause, cause, causes) {
        g_autofree char *text =
            cause_at < MOST_CAUSES ? account_text(cause->account, cause->name) : NULL;
        if (text)
            text_append(clauses, "; ", "%s", text);
    }
    if (causes->len > MOST_CAUSES)
        text_append(clauses, "; ", "other conditions work too");
    g_autofree char *names = mentions_text(payers, viewer);
    if (payers->len > 0)
        text_append(clauses, "; ", "%s pay%s for effort", names,
                    payers->len > 1 || holds_viewer(payers, viewer) ? "" : "s");
    return g_strconcat(lead, clauses->len ? ": " : "", clauses->str, NULL);
}

static void tell_tick(const Span *tick, GArray *rest)
{
    g_autoptr(GArray) causes = g_array_new(FALSE, FALSE, sizeof(Cause));
    g_array_set_clear_func(causes, cause_clear);
    g_autoptr(GArray) payers = g_array_new(FALSE, FALSE, sizeof(Mention));
    g_autofree char *lead = NULL;
    Headline *headline = begin(tick, tick->first);
    headline->tone = TONE_ROUTINE;
    Account *account = NULL;
    for (guint at = tick->first; at < tick->end; at++) {
        const Event *event = event_at(tick, at);
        if (!is_heard(tick, at))
            continue;
        const bool leads = event->kind == EVENT_ROUND || ends_a_wait(event);
        if (leads) {
            g_free(lead);
            lead = telling_sentence(telling_at(tick, at));
            headline->tone = event_tone(event);
            headline->ticks = event->ticks;
        }
        if (is_effort(event))
            add_mention(payers, event->who);
        account = names_a_cause(event) ? account_for(causes, event->thing, tick->viewer) : account;
        if ((account && account_hear(account, telling_at(tick, at))) || leads ||
            opens_a_tick(event))
            take_in(headline, tick, at);
        else
            g_array_append_vals(rest, &(Whole){at}, 1);
    }
    headline->name = tick_text(lead ? lead : "A tick passes", causes, payers, tick->viewer);
    if (headline->tone == TONE_ROUTINE && headline->hurt->len > 0)
        headline->tone = TONE_PLAIN;
}

/* Tells what starts the span, and returns where that ends. */
static guint tell_next(Span span)
{
    const Event *event = event_at(&span, span.first);
    if (!is_heard(&span, span.first))
        return span.first + 1;
    const guint move_end = span.end;
    g_autoptr(GArray) rest = ids_new();
    const guint act_end = opens_an_act(event) ? end_of_act(&span) : 0;
    if (act_end) {
        span.end = act_end;
        tell_act(&span, rest);
    } else if (opens_a_tick(event)) {
        span.end = end_of_tick(&span);
        tell_tick(&span, rest);
    } else {
        span.end = tell_run(&span);
    }
    const guint end = add_aftermath(&span, move_end, rest);
    tell_rest(span.headlines->pdata[span.headlines->len - 1], &span, rest);
    return end;
}

static guint end_of_move(const GPtrArray *events, guint first)
{
    const Whole made = ((const Event *)events->pdata[first])->made;
    guint end = first + 1;
    while (end < events->len &&
           (((const Event *)events->pdata[end])->made == made || event_is_part(events->pdata[end])))
        end++;
    return end;
}

/* Each idle headline becomes the working of a neighbour, if its move has another. */
static void fold_idle(GPtrArray *all, GHashTable *idle)
{
    for (guint i = 0; i < all->len; i++) {
        const Headline *headline = all->pdata[i];
        const bool follows = i > 0 && ((const Headline *)all->pdata[i - 1])->made == headline->made;
        Headline *host = follows ? all->pdata[i - 1] : i + 1 < all->len ? all->pdata[i + 1] : NULL;
        if (!g_hash_table_contains(idle, headline) || !host || host->made != headline->made)
            continue;
        EACH (const char, line, headline->working)
            g_ptr_array_insert(host->working, follows ? -1 : (int)line_at, g_strdup(line));
        g_ptr_array_remove_index(all, i--);
    }
}

GPtrArray *events_to_headlines(const GPtrArray *events, Viewer viewer, const char *health)
{
    g_autoptr(GHashTable) idle = g_hash_table_new(NULL, NULL);
    Span move = {events, .viewer = viewer, .health = health, .headlines = list_new(), .idle = idle};
    while (move.first < events->len) {
        move.end = move.first < move.end ? move.end : end_of_move(events, move.first);
        move.first = tell_next(move);
    }
    fold_idle(move.headlines, idle);
    EACH (const Headline, headline, move.headlines)
        if (headline->working->len == 1 && g_str_equal(headline->working->pdata[0], headline->name))
            g_ptr_array_set_size(headline->working, 0);
    return move.headlines;
}

char *headlines_text(const GPtrArray *headlines)
{
    enum { MOST_TOLD = 6 };
    GString *text = g_string_new("");
    guint untold = 0;
    EACH (const Headline, headline, headlines) {
        if (headline_at < MOST_TOLD || headline->tone == TONE_SAID || headline->tone == TONE_TURN)
            text_append(text, ". ", "%s", headline->name);
        else
            untold++;
    }
    if (untold > 0)
        text_append(text, ". ", "And %u more", untold);
    return g_string_free(text, headlines->len == 0);
}
