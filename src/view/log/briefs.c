#include "view/log/briefs.h"

#include "base/name.h"
#include "view/log/sentences.h"

#include <string.h>

/* A pattern that is left out is the log's own. */
typedef struct {
    const char *pattern;
    const char *yours;  /* for the player of {who} */
    const char *to_you; /* for the player of {other} */
    News news;          /* for either of them */
} Brief;

static const Brief BRIEFS[EVENT_KINDS] = {
    [EVENT_TURN] = {.yours = "Your turn"},
    [EVENT_INITIATIVE] = {.yours = "You have initiative {amount}", .news = NEWS_RESULT},
    [EVENT_DELAYS] = {.yours = "You delay, and go last"},
    [EVENT_DELAYS_AFTER] = {.yours = "You delay until after {other}"},
    [EVENT_SUMMARY] = {.pattern = "{who} has changed meanwhile"},
    [EVENT_BENCHED] = {.yours = "You leave the scene", .news = NEWS_CONDITION},
    [EVENT_ENTERS] = {.yours = "You enter the scene", .news = NEWS_CONDITION},
    [EVENT_DIES] = {.yours = "You are dead", .news = NEWS_FALL},
    [EVENT_DOWN] = {.yours = "You are down", .news = NEWS_FALL},
    [EVENT_BACK_UP] = {.yours = "You are back up", .news = NEWS_BOON},

    [EVENT_WOUNDED] = {.pattern = "{who} takes {amount}[ {thing}] ({before} → {after})",
                       "You take {amount}[ {thing}] ({before} → {after})",
                       .news = NEWS_HARM},
    [EVENT_HEALED] = {.yours = "You regain {amount} ({before} → {after})", .news = NEWS_BOON},
    [EVENT_MENDED] = {.yours = "You regain {amount} ({before} → {after})", .news = NEWS_BOON},
    [EVENT_STAT_LOST] = {.pattern = "{who} loses {amount} {stat} ({before} → {after})",
                         "You lose {amount} {stat} ({before} → {after})",
                         .news = NEWS_HARM},
    [EVENT_SAPPED] = {.yours = "You lose {amount} {stat} ({before} → {after})", .news = NEWS_HARM},
    [EVENT_DRAINED] = {.pattern = "{thing} drains {amount} {stat} from {who} ({before} → {after})",
                       .news = NEWS_HARM},
    [EVENT_STAT_REGAINED] = {.yours = "You regain {amount} {stat} ({before} → {after})",
                             .news = NEWS_BOON},
    [EVENT_RESTORED] = {.yours = "You are given {amount} {stat} ({before} → {after})",
                        .news = NEWS_BOON},
    [EVENT_REFILLED] = {.yours = "You are refilled", .news = NEWS_BOON},
    [EVENT_TEMP] = {.yours = "You have {amount} temporary health", .news = NEWS_BOON},

    [EVENT_GIVEN] = {.yours = "You are given {amount} {thing} ({total} in all)", .news = NEWS_BOON},
    [EVENT_PARTS_WITH] = {.yours = "You part with {amount} {thing} ({total} left)",
                          .news = NEWS_RESULT},
    [EVENT_PASSES] = {.yours = "You pass {amount} {thing} to {other}",
                      .to_you = "{who} passes you {amount} {thing}",
                      .news = NEWS_BOON},
    [EVENT_LOOTS] = {.yours = "You loot {parts}", .news = NEWS_BOON},

    [EVENT_AFFLICTED] = {.pattern = "{who} has {thing}[ {parts}]",
                         "You have {thing}[ {parts}]",
                         .news = NEWS_CONDITION},
    [EVENT_INFLICTED] = {.yours = "You have {thing} for {amount:time}", .news = NEWS_CONDITION},
    [EVENT_CURED] = {.yours = "You are cured of {thing}", .news = NEWS_BOON},
    [EVENT_CONDITION_ENDS] = {.yours = "{thing} ends on you", .news = NEWS_CONDITION},
    [EVENT_OVERPOWERS] = {.pattern = "{who} overpowers {thing}", "You overpower {thing}"},
    [EVENT_CONTEST_BEGINS] = {.news = NEWS_CONDITION},
    [EVENT_LINGERS] = {.pattern = "{thing} works on {who}"},
    [EVENT_ATTACKS] = {.pattern = "{who}'s {thing} at {other}: {tail}", .news = NEWS_RESULT},
    [EVENT_SAVES] = {.pattern = "{who} against {thing}: {tail}", .news = NEWS_RESULT},
    [EVENT_STRUGGLES] = {.pattern = "{who} struggles against {thing}: {tail}",
                         "You struggle against {thing}: {tail}",
                         .news = NEWS_RESULT},
    [EVENT_TESTS] = {.pattern = "{who}'s[ {thing}] check comes to {total}[ {tail}]",
                     "Your[ {thing}] check comes to {total}[ {tail}]",
                     .news = NEWS_RESULT},
    [EVENT_MAY_REACT] = {.yours = "You may react with {thing}[ at {text}]", .news = NEWS_WAITING},
    [EVENT_BROKEN] = {.yours = "Your {thing} is broken", .news = NEWS_CONDITION},
    [EVENT_SUMMONS] = {.yours = "You summon {names}", .news = NEWS_RESULT},
    [EVENT_TEAM] = {.yours = "You are now on the team {thing}", .news = NEWS_CONDITION},
    [EVENT_CONTEST_WON] = {.yours = "You win the Contest with {other}", .news = NEWS_RESULT},
    [EVENT_GOES] = {.yours = "You go to {text}"},
    [EVENT_WALKS_UP] = {.yours = "You move up to {text}"},
    [EVENT_STAYS] = {.yours = "You stay on {text}"},
    [EVENT_OUT_OF_STEPS] = {.yours = "You run out of steps", .news = NEWS_RESULT},
    [EVENT_RUNS] = {.yours = "You run at {total}, for {amount} steps"},
    [EVENT_FALLS_SHORT] = {.yours = "You are still out of range", .news = NEWS_RESULT},
    [EVENT_PLACED] = {.yours = "You are put on {text}"},
    [EVENT_GIVES_WAY] = {.yours = "You have no room there, and are now on {text}"},
    [EVENT_PUSHED] = {.yours = "You are pushed {amount} to {text}", .news = NEWS_CONDITION},
    [EVENT_PULLED] = {.yours = "You are pulled {amount} to {text}", .news = NEWS_CONDITION},
    [EVENT_SLAMS] = {.yours = "You slam to a stop"},
    [EVENT_BLOW] = {.pattern = "{thing} is rolled"},

    [EVENT_DROPS] = {.yours = "You drop {thing}"},
    [EVENT_CHANNEL_ENDS] = {.yours = "Your {thing} ends", .news = NEWS_CONDITION},
    [EVENT_CHANNEL_BREAKS] = {.yours = "Your {thing} ends: it no longer fits",
                              .news = NEWS_CONDITION},
    [EVENT_OVERLOADED] = {.pattern =
                              "{who} is overloaded: channels hold {amount} {stat}, of only {total}",
                          "You are overloaded: channels hold {amount} {stat}, of only {total}"},
    [EVENT_RELIEVED] = {.yours = "You are no longer overloaded"},
    [EVENT_OFFERS] = {.pattern = "{who} offers {thing} at rank {rank}",
                      "You offer {thing} at rank {rank}"},
    [EVENT_TOGETHER] = {.pattern = "Together: {thing} at rank {rank}"},
    [EVENT_GROUP_FAILS] = {.news = NEWS_CONDITION},

    [EVENT_SELECTS] = {.pattern = "{who} sets {thing} to intensity {amount}",
                       "You set {thing} to intensity {amount}"},
    [EVENT_CHECKS] = {.pattern = "{who}'s check comes to {total}[ {tail}]",
                      "Your check comes to {total}[ {tail}]",
                      .news = NEWS_RESULT},
    [EVENT_OVERDRAFT_ON] = {.pattern = "{who}'s {thing} has overdraft on"},
    [EVENT_OVERDRAFT_OFF] = {.pattern = "{who}'s {thing} has overdraft off"},
    [EVENT_GIVES_OUT] = {.yours = "Your {thing} gives out, and falls to intensity {after}",
                         .news = NEWS_CONDITION},
    [EVENT_GROWS] = {.yours = "Your {thing} grows: {word} {before} → {after}", .news = NEWS_BOON},
    [EVENT_WORN_DOWN] = {.yours = "Your {thing} is worn down: {word} {before} → {after}",
                         .news = NEWS_HARM},
    [EVENT_DISABLED] = {.yours = "Your {thing} is disabled", .news = NEWS_HARM},
    [EVENT_CATCHES_UP] = {.news = NEWS_RESULT},
    [EVENT_FINISHES] = {.news = NEWS_RESULT},
    [EVENT_ACCEPTED] = {.yours = "You join the party", .news = NEWS_BOON},
    [EVENT_QUEST] = {.news = NEWS_BOON},

    [EVENT_POWER] = {.pattern = "{who}'s {thing}[ at {other}] rolls Power {power}, Sync {sync}",
                     "Your {thing}[ at {other}] rolls Power {power}, Sync {sync}",
                     .news = NEWS_RESULT},
    [EVENT_ANNOUNCED] = {.pattern = "{thing} calls for [{word} ]{text} {amount}[ on {other}]"},
    [EVENT_AWARDED] = {.yours = "You earn a level-up, and may choose Bond or Tier",
                       .news = NEWS_BOON},

    [EVENT_ROLLS] = {.pattern = "{who}{aside:, in secret,} rolls {total}[ {tail}][ for {thing}]",
                     "You{aside:, in secret,} roll {total}[ {tail}][ for {thing}]",
                     .news = NEWS_RESULT},
    [EVENT_AMOUNT_ROLLED] = {.pattern = "The dice show {total}"},
    [EVENT_WHISPERS] = {.yours = "You whisper to {other}: {text}",
                        .to_you = "{who} whispers to you: {text}",
                        .news = NEWS_WHISPER},
    [EVENT_WHISPERS_TO_GM] = {.yours = "You whisper to the GM: {text}"},
};

bool ends_on_the_fallen(const Event *event)
{
    return event->kind == EVENT_CONDITION_ENDS && event->word;
}

const char *brief_for_several(const Event *event)
{
    static const char *const PATTERNS[EVENT_KINDS] = {
        [EVENT_AFFLICTED] = "\t have {thing}[ {parts}]",
        [EVENT_CURED] = "\t are cured of {thing}",
        [EVENT_CONDITION_ENDS] = "{thing} ends on \t",
        [EVENT_REFILLED] = "\t are refilled",
        [EVENT_TEAM] = "\t are now on the team {thing}",
        [EVENT_HIDES] = "\t are hidden",
        [EVENT_APPEARS] = "\t appear",
        [EVENT_SUMMONS_LEAVES] = "\t vanish",
        [EVENT_LACKS_NAME] = "\t have no {thing}, so it counts as 0",
    };
    return ends_on_the_fallen(event) ? NULL : PATTERNS[event->kind];
}

bool viewer_is(Viewer viewer, Mention who)
{
    return who.id && who.id == viewer && !who.foe;
}

/* An edit's path, less the list that it starts with: "Flame Lance › instant › Energy". */
static char *edit_text(Telling telling)
{
    const Event *event = telling_event(telling);
    g_auto(GStrv) steps = g_strsplit(event->thing ? event->thing : "", ".", -1);
    g_autofree char *place = g_strjoinv(" › ", steps + (g_strv_length(steps) > 1));
    g_autofree char *owner = telling_text(telling, "[{who}'s ]");
    const bool plain = event->text && !strpbrk(event->text, "{[(+*/\n");
    if (event->kind == EVENT_EDITED && plain)
        return g_strconcat(owner, place, " is now ", event->text, NULL);
    return g_strconcat(owner, place,
                       event->kind == EVENT_EDITED   ? " is changed"
                       : event->kind == EVENT_SET_UP ? " is set up"
                                                     : " is taken away",
                       NULL);
}

static const char *pattern_for(Telling telling)
{
    const Event *event = telling_event(telling);
    const Brief *brief = &BRIEFS[event->kind];
    if (brief->yours && viewer_is(telling.viewer, event->who))
        return brief->yours;
    if (brief->to_you && viewer_is(telling.viewer, event->other))
        return brief->to_you;
    if (event->kind == EVENT_TESTS && !telling_part(telling, PART_WORKING))
        return NULL;
    /* What is heard plainly has no working to leave out. */
    const bool plainly = telling_hearing(telling) == HEARS_PLAINLY && event->kind != EVENT_POWER;
    return plainly ? NULL : brief->pattern;
}

char *brief_text(Telling telling)
{
    const Event *event = telling_event(telling);
    if (event->kind == EVENT_EDITED || event->kind == EVENT_SET_UP ||
        event->kind == EVENT_TAKEN_AWAY)
        return edit_text(telling);
    const char *pattern = pattern_for(telling);
    if (!pattern)
        return telling_sentence(telling);
    g_autofree char *text = telling_text(telling, pattern);
    const bool by_the_gm = !event->who.id && g_str_has_prefix(pattern, "{who}");
    return g_strconcat(by_the_gm ? "The GM" : "", by_the_gm && event->secret ? ", in secret," : "",
                       text, timing_text(event->timing), NULL);
}

static News news_for_the_gm(const Event *event)
{
    if (event->kind == EVENT_SAYS)
        return NEWS_SAID;
    if (!event->who.id || event->who.foe)
        return NEWS_NONE;
    switch (event->kind) {
    case EVENT_WHISPERS:
    case EVENT_WHISPERS_TO_GM:
        return NEWS_WHISPER;
    case EVENT_DOWN:
    case EVENT_DIES:
        return NEWS_FALL;
    case EVENT_OFFERS:
    case EVENT_REDO_LOST:
        return NEWS_WAITING;
    default:
        return NEWS_NONE;
    }
}

News brief_news(Telling telling, const char *health)
{
    const Event *event = telling_event(telling);
    const Brief *brief = &BRIEFS[event->kind];
    if (telling.viewer == VIEWER_GM)
        return news_for_the_gm(event);
    /* A gauge shows a steady drain of any other stat. */
    if (event->kind == EVENT_DRAINED && !(event->stat && name_equal(event->stat, health)))
        return NEWS_NONE;
    const bool concerned = viewer_is(telling.viewer, event->other) ||
                           (viewer_is(telling.viewer, event->who) && !brief->to_you);
    return concerned ? brief->news : NEWS_NONE;
}
