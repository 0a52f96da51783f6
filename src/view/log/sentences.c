#include "view/log/sentences.h"

#define ALL FOR_ALL_IN_SIGHT
#define OWN FROM_THE_SHEET
#define GM FOR_THE_GM
#define PRIVATE FOR_ITS_PLAYER
#define ROUTINE .tone = TONE_ROUTINE
#define ALERT .tone = TONE_ALERT
#define SAYS(key, who_hears, ...)                                                                  \
    {                                                                                              \
        .name = key, .audience = who_hears, .pattern = __VA_ARGS__                                 \
    }

static const Sentence SENTENCES[EVENT_KINDS] = {
    [EVENT_FIGHT_BEGINS] = SAYS("fight_begins", ALL, "A fight begins: round 1", .tone = TONE_ROUND),
    [EVENT_ROUND] = SAYS("round", ALL, "Round {amount}", .tone = TONE_ROUND),
    [EVENT_TURN] = SAYS("turn", ALL, "{who}'s turn", .tone = TONE_TURN),
    [EVENT_HIDDEN_TURN] = SAYS("hidden_turn", GM,
                               "{who}'s moment comes, but it is hidden until you reveal it", ALERT),
    [EVENT_NOBODY_CAN_ACT] = SAYS("nobody_can_act", ALL, "Nobody can act"),
    [EVENT_FIGHT_ENDS] = SAYS("fight_ends", ALL, "The fight ends", ALERT),
    [EVENT_SCENE_ENDS] = SAYS("scene_ends", ALL, "The scene ends", ALERT),
    [EVENT_DEPART] = SAYS("depart", ALL, "{names} leave{one:s} the table"),
    [EVENT_GO_TO_BENCH] = SAYS("go_to_bench", GM, "{names} go{one:es} to the bench"),
    [EVENT_INITIATIVE_TYPED] =
        SAYS("initiative_typed", OWN, "{who} has initiative {amount} (typed)"),
    [EVENT_INITIATIVE] = SAYS("initiative", OWN, "{who} has initiative {amount}"),
    [EVENT_MOVED_AFTER] = SAYS("moved_after", ALL, "{who} now goes after {other}"),
    [EVENT_MOVED_BEFORE] = SAYS("moved_before", ALL, "{who} now goes before {other}"),
    [EVENT_MOVED_FIRST] = SAYS("moved_first", ALL, "{who} now goes first"),
    [EVENT_DELAYS] = SAYS("delays", ALL, "{who} delays, and goes last"),
    [EVENT_DELAYS_AFTER] = SAYS("delays_after", ALL, "{who} delays until after {other}"),
    [EVENT_DOWN_TURN] = SAYS("down_turn", GM, "{who} is still down, and misses a turn", ALERT),
    [EVENT_YIELDS] = SAYS("yields", ALL, "{who} yields", ALERT),
    [EVENT_RETRACTED] = SAYS("retracted", GM, "Retracted: {text}", ROUTINE),
    [EVENT_AMENDED] = SAYS("amended", GM, "Amended: {text} is now {thing}", ROUTINE),
    [EVENT_REDO_LOST] = SAYS("redo_lost", GM, "{who}'s move leaves nothing to redo", ALERT),
    [EVENT_CLOCK_STARTS] = SAYS(
        "clock_starts", ALL, "The live clock starts: it moves time now, and rounds don't", ALERT),
    [EVENT_CLOCK_STOPS] = SAYS("clock_stops", ALL, "The live clock stops: each round is a tick"),
    [EVENT_CATCHES_UP] =
        SAYS("catches_up", ALL, "{who} catches up with {other}[, and {word}]", ALERT),
    [EVENT_FINISH_SET] = SAYS("finish_set", ALL, "The finish line is at {amount} yards"),
    [EVENT_FINISH_GONE] = SAYS("finish_gone", ALL, "The chase has no finish line"),
    [EVENT_FINISHES] = SAYS("finishes", ALL, "{who} reaches the finish[ {word}]", ALERT),
    [EVENT_TICKS_PASS] = SAYS("ticks_pass", ALL, "{amount:time} pass{one:es}", ROUTINE),
    [EVENT_TIME_PASSES] = SAYS("time_passes", ALL, "{amount:time} pass{one:es}"),
    [EVENT_REST_PASSES] = SAYS("rest_passes", ALL, "{amount:time} of rest pass{one:es}"),
    [EVENT_STOPPED_BY_FALL] =
        SAYS("stopped_by_fall", GM, "Stopped after {amount:time}: someone went down", ALERT),
    [EVENT_STOPPED_BY_OVERLOAD] =
        SAYS("stopped_by_overload", GM, "Stopped after {amount:time}: {who} is overloaded", ALERT),
    [EVENT_STOPPED_BY_OVERDRAFT] =
        SAYS("stopped_by_overdraft", GM,
             "Stopped after {amount:time}: {who}'s {thing} would be overdrawn", ALERT),
    [EVENT_SUMMARY] = SAYS("summary", OWN, "{who}: {parts}"),

    [EVENT_JOIN] = SAYS("join", ALL, "{names} join{one:s}{unseen:, hidden}"),
    [EVENT_LEAVES] = SAYS("leaves", ALL, "{who} leaves the table"),
    [EVENT_RENAMED] = SAYS("renamed", ALL, "{who} is now {text}"),
    [EVENT_HIDES] = SAYS("hides", ALL, "{who} is hidden"),
    [EVENT_APPEARS] = SAYS("appears", ALL, "{who} appears", ALERT),
    [EVENT_BENCHED] = SAYS("benched", ALL, "{who} leaves the scene"),
    [EVENT_ENTERS] = SAYS("enters", ALL, "{who} enters the scene"),
    [EVENT_TEAM] = SAYS("team", ALL, "{who} is now on the team {thing}"),
    [EVENT_TO_ARRIVE] = SAYS("to_arrive", GM, "{names} will arrive in round {target}"),
    [EVENT_ARRIVE] = SAYS("arrive", ALL, "{names} arrive{one:s}{unseen:, hidden}", ALERT),
    [EVENT_SUMMONS] = SAYS("summons", ALL, "{who} summons {names}", ALERT),
    [EVENT_SUMMONS_LEAVES] = SAYS("summons_leaves", ALL, "{who} vanishes"),
    [EVENT_DIES] = SAYS("dies", ALL, "{who} is dead", ALERT),
    [EVENT_DOWN] = SAYS("down", ALL, "{who} is down", ALERT),
    [EVENT_BACK_UP] = SAYS("back_up", ALL, "{who} is back up", ALERT),

    [EVENT_WOUNDED] =
        SAYS("wounded", OWN, "{who} takes {amount}[ {thing}] ({before} → {after}[; {parts}])",
             .plainly = "{who} takes {amount}[ {thing}] ({word})"),
    [EVENT_HEALED] = SAYS("healed", OWN, "{who} regains {amount} ({before} → {after})",
                          .plainly = "{who} regains {amount} ({word})"),
    [EVENT_STAT_LOST] = SAYS("stat_lost", OWN, "{who} takes {amount} {stat} ({before} → {after})"),
    [EVENT_STAT_REGAINED] =
        SAYS("stat_regained", OWN, "{who} regains {amount} {stat} ({before} → {after})"),
    [EVENT_REFILLED] = SAYS("refilled", ALL, "{who} is refilled"),
    [EVENT_PAST_HEALING] = SAYS("past_healing", ALL, "{who} is dead, and regains nothing"),
    [EVENT_PUTS_ON] = SAYS("puts_on", OWN, "{who} puts on {thing}[: {parts}]"),
    [EVENT_TAKES_OFF] = SAYS("takes_off", OWN, "{who} takes off {thing}[: {parts}]"),

    [EVENT_GIVEN] = SAYS("given", OWN, "{who} is given {amount} {thing} ({total} in all)"),
    [EVENT_GIVEN_LIKE] = SAYS("given_like", GM, "It is like {other}'s {thing}[: {text}]"),
    [EVENT_GIVEN_PLAIN] = SAYS(
        "given_plain", GM, "It is a plain one, unlike {other}'s {thing}, which pass hands over"),
    [EVENT_PARTS_WITH] =
        SAYS("parts_with", OWN, "{who} parts with {amount} {thing} ({total} left)"),
    [EVENT_PASSES] =
        SAYS("passes", OWN, "{who} passes {amount} {thing} to {other}", .addressed = true),
    [EVENT_LOOTS] = SAYS("loots", OWN, "{who} loots {parts}", .plainly = "{who} loots the fallen"),

    [EVENT_AFFLICTED] = SAYS("afflicted", ALL, "{who} has {thing}[ {parts}][: {tail}]"),
    [EVENT_INFLICTED] = SAYS("inflicted", ALL, "{who} has {thing} for {amount:time}"),
    [EVENT_LASTS_LONGER] =
        SAYS("lasts_longer", ALL, "{who} already has {thing}, which lasts longer"),
    [EVENT_GM_ENDS_IT] =
        SAYS("gm_ends_it", GM,
             "\"{text}\" names nobody's turn, so {who}'s {thing} lasts until it is cured", ALERT),
    [EVENT_CURED] = SAYS("cured", ALL, "{who} is cured of {thing}"),
    [EVENT_CONDITION_ENDS] = SAYS("condition_ends", ALL, "{thing} ends on {who}"),
    [EVENT_OVERPOWERS] = SAYS("overpowers", OWN, "{who} overpowers {thing}: {tail}"),
    [EVENT_OVERPOWER_CURED] = SAYS("overpower_cured", OWN, "{who} is cured of {thing}"),
    [EVENT_OVERPOWER_ENDS] = SAYS("overpower_ends", OWN, "{thing} ends on {who}"),
    [EVENT_CONTEST_BEGINS] =
        SAYS("contest_begins", ALL, "{who} and {other} are locked in a Contest"),
    [EVENT_CONTEST_ROLLS] =
        SAYS("contest_rolls", ALL, "Contest: {who} {total}, {other} {target}", ROUTINE),
    [EVENT_CONTEST_WON] = SAYS("contest_won", ALL, "{who} wins the Contest with {other}", ALERT),
    [EVENT_DRAINED] =
        SAYS("drained", OWN,
             "{thing} drains {amount} {stat} from {who} ({before} → {after}[; {parts}])", ROUTINE),
    [EVENT_RESISTS] = SAYS("resists", OWN, "{who} resists {thing} ({total} vs {target})", ROUTINE),

    [EVENT_ATTACKS] = SAYS("attacks", ALL, "{who}'s {thing} at {other}: [{parts}: ]{tail}"),
    [EVENT_SAVES] = SAYS("saves", ALL, "{who} against {thing}: [{parts}: ]{tail}"),
    [EVENT_STRUGGLES] = SAYS("struggles", ALL, "{who} against {thing}: [{parts}: ]{tail}"),
    [EVENT_BLOW] = SAYS("blow", OWN, "{thing}[: {word} {parts}]"),
    [EVENT_MENDED] = SAYS("mended", OWN, "{who} regains {amount} ({before} → {after})",
                          .plainly = "{who} regains up to {total} ({word})"),
    [EVENT_SAPPED] = SAYS("sapped", OWN, "{who} loses {amount} {stat} ({before} → {after})",
                          .plainly = "{who} loses {amount} {stat}"),
    [EVENT_RESTORED] = SAYS("restored", OWN, "{who} is given {amount} {stat} ({before} → {after})",
                            .plainly = "{who} is given {amount} {stat}"),
    [EVENT_TEMP] = SAYS("temp", OWN, "{who} has {amount} temporary health"),
    [EVENT_TEMP_KEPT] =
        SAYS("temp_kept", OWN, "{who} keeps {before} temporary health, which beats {amount}"),
    [EVENT_IMMUNE] = SAYS("immune", OWN, "{who} is immune to {thing}"),
    [EVENT_FIZZLES] = SAYS("fizzles", OWN, "{who} can't follow through: {text}", ALERT),
    [EVENT_LINGERS] = SAYS("lingers", ALL, "{thing} works on {who}[: {parts}]", ROUTINE),
    [EVENT_LACKS_NAME] = SAYS("lacks_name", GM, "{who} has no {thing}, so it counts as 0", ALERT),
    [EVENT_TYPED] = SAYS("typed", OWN, "Typed dice: {text}", ROUTINE),
    [EVENT_FACES_LEFT] =
        SAYS("faces_left", OWN, "Typed dice that were not needed: {text}", ROUTINE),

    [EVENT_TRIGGERED] = SAYS("triggered", ALL, "{who}'s {thing} plays {cause}"),
    [EVENT_PLAYS_ON] = SAYS("plays_on", ALL, "{who}'s {thing} goes on playing", ROUTINE),
    [EVENT_MAY_REACT] =
        SAYS("may_react", PRIVATE, "{who} may react with {thing}[ at {text}]", ALERT),
    [EVENT_SAYS] = SAYS("says", GM, "{thing}: {text}", .tone = TONE_SAID),
    [EVENT_BROKEN] = SAYS("broken", OWN, "{who}'s {thing} is broken", ALERT),
    [EVENT_SAVE_CALLED] = SAYS("save_called", ALL, "The GM calls for a roll: {thing}"),
    [EVENT_TESTS] = SAYS("tests", ALL, "{who} checks[ {thing}][: {parts}][ {tail}]"),

    [EVENT_MAP_LAID] = SAYS("map_laid", ALL, "A map is laid out[: {thing}]"),
    [EVENT_MAP_PUT_AWAY] = SAYS("map_put_away", ALL, "The map is put away"),
    [EVENT_MAP_KEPT] = SAYS("map_kept", GM, "The map is kept as {thing}"),
    [EVENT_PAINTED] = SAYS("painted", ALL, "{text} is now {thing}"),
    [EVENT_START_PAINTED] = SAYS("start_painted", GM, "{text} is now a start for the {thing}"),
    [EVENT_PLACED] = SAYS("placed", ALL, "{who} is put on {text}"),
    [EVENT_GIVES_WAY] = SAYS("gives_way", ALL, "{who} has no room there, and is now on {text}"),
    [EVENT_GOES] = SAYS("goes", ALL, "{who} goes to {text}"),
    [EVENT_WALKS_UP] = SAYS("walks_up", ALL, "{who} moves up to {text}"),
    [EVENT_STAYS] = SAYS("stays", ALL, "{who} stays on {text}"),
    [EVENT_OUT_OF_STEPS] = SAYS("out_of_steps", ALL, "{who} runs out of steps"),
    [EVENT_RUNS] = SAYS("runs", OWN, "{who} runs at {total}, for {amount} steps"),
    [EVENT_FALLS_SHORT] = SAYS("falls_short", ALL, "{who} is still out of range"),
    [EVENT_PUSHED] = SAYS("pushed", ALL, "{who} is pushed {amount} to {text}"),
    [EVENT_PULLED] = SAYS("pulled", ALL, "{who} is pulled {amount} to {text}"),
    [EVENT_SLAMS] = SAYS("slams", ALL, "{who} slams to a stop"),
    [EVENT_HOLDS_GROUND] = SAYS("holds_ground", ALL, "{who} has no room to be moved"),
    [EVENT_HAZARD] = SAYS("hazard", ALL, "{thing} takes its toll"),
    [EVENT_LAYS] = SAYS("lays", ALL, "{thing} covers {amount} space{many:s}[ {parts}]"),
    [EVENT_LAYS_NOTHING] = SAYS("lays_nothing", ALL, "{thing}: lay {text}[ on {other}]"),
    [EVENT_LACKS_TERRAIN] =
        SAYS("lacks_terrain", GM, "There is no terrain called {thing} to lay", ALERT),
    [EVENT_LAYER_ENDS] = SAYS("layer_ends", ALL, "{thing} fades from the map"),
    [EVENT_USES] = SAYS("uses", ALL, "{who} uses {thing}[: {parts}]"),
    [EVENT_CHANNELS] = SAYS("channels", ALL, "{who} channels {thing}[: {parts}]"),
    [EVENT_DROPS] = SAYS("drops", ALL, "{who} drops {thing}"),
    [EVENT_CHANNEL_ENDS] = SAYS("channel_ends", OWN, "{who}'s {thing} ends", ALERT),
    [EVENT_CHANNEL_BREAKS] =
        SAYS("channel_breaks", OWN, "{who}'s {thing} ends: it no longer fits", ALERT),
    [EVENT_OVERLOADED] =
        SAYS("overloaded", OWN, "{who} is overloaded: channel {amount}, {stat} {total}", ALERT),
    [EVENT_RELIEVED] = SAYS("relieved", OWN, "{who} is no longer overloaded"),
    [EVENT_OFFERS] = SAYS("offers", OWN, "{who} offers {thing} at rank {rank} ({text})"),
    [EVENT_WITHDRAWS] = SAYS("withdraws", OWN, "{who} withdraws the offer of {thing}"),
    [EVENT_TOGETHER] = SAYS("together", OWN,
                            "Together: {thing} at rank {rank} ({gross} less a loss of {loss} is "
                            "{output})[, with {parts}]"),
    [EVENT_GROUP_RANK] = SAYS("group_rank", OWN, "{who}'s {thing} now works at rank {rank}"),
    [EVENT_GROUP_FAILS] =
        SAYS("group_fails", OWN, "{who}'s {thing} ends: the group has fallen to rank 0", ALERT),
    [EVENT_LINKED] = SAYS("linked", ALL, "{names} are Soul Linked"),
    [EVENT_UNLINKED] = SAYS("unlinked", OWN, "{who} leaves the Soul Link"),

    [EVENT_SELECTS] = SAYS("selects", OWN, "{who}'s {thing} at {amount}: {parts}"),
    [EVENT_CHECKS] = SAYS("checks", OWN, "{who} checks {parts} = {total}[ {tail}]",
                          .plainly = "{who} makes a check[: {word}]"),
    [EVENT_SETS_PACE] = SAYS("sets_pace", OWN, "{who} sets a pace of {amount:mph} mph[, {parts}]",
                             .plainly = "{who} is in the chase"),
    [EVENT_LEAVES_CHASE] = SAYS("leaves_chase", OWN, "{who} leaves the chase after {amount:yards}",
                                .plainly = "{who} leaves the chase"),
    [EVENT_OVERDRAFT_ON] = SAYS("overdraft_on", OWN, "{who}'s {thing} has overdraft on: {parts}"),
    [EVENT_OVERDRAFT_OFF] =
        SAYS("overdraft_off", OWN, "{who}'s {thing} has overdraft off: {parts}"),
    [EVENT_TRAINS] = SAYS("trains", OWN, "{who} trains the {word} of {thing}"),
    [EVENT_TRAINS_IN_VAIN] = SAYS("trains_in_vain", OWN,
                                  "{who} trains the {word} of {thing}, but above 16 only bursts "
                                  "raise it, so Endurance still grows"),
    [EVENT_ROUTINE_KEPT] = SAYS("routine_kept", OWN, "{who} sleeps and eats as usual"),
    [EVENT_ROUTINE_BROKEN] =
        SAYS("routine_broken", OWN, "{who} is off the routine: only rest and eat count now"),
    [EVENT_EATS] = SAYS("eats", OWN, "{who} eats a good meal"),
    [EVENT_PAYS] =
        SAYS("pays", OWN, "{who}'s {thing} pays: {word} pool {before:.} → {after:.}", ROUTINE),
    [EVENT_OVERDRAWS] = SAYS(
        "overdraws", OWN, "{who}'s {thing} overdraws: {word} pool {before:.} → {after:.}", ROUTINE),
    [EVENT_GIVES_OUT] =
        SAYS("gives_out", OWN,
             "{who}'s {thing} can't hold {before}, and falls to intensity {after}", ALERT),
    [EVENT_GROWS] = SAYS("grows", OWN, "{who}'s {thing} grows: {word} {before} → {after}", ALERT),
    [EVENT_WORN_DOWN] =
        SAYS("worn_down", OWN, "{who}'s {thing} is worn down: {word} {before} → {after}", ALERT),
    [EVENT_DISABLED] = SAYS("disabled", OWN, "{who}'s {thing} is disabled", ALERT),
    [EVENT_SPAWNS] = SAYS("spawns", OWN, "{who} spawns[ as {parts}], with {amount:points} to spend",
                          .plainly = "{who} spawns"),
    [EVENT_EXPECTED] = SAYS("expected", PRIVATE, "{who} is a newcomer, with a character to make"),
    [EVENT_ACCEPTED] = SAYS("accepted", ALL, "{who} joins the party", ALERT),
    [EVENT_MADE] = SAYS("made", OWN, "{who} is made from {names}", .plainly = "{who} is made"),
    [EVENT_NO_ATTACK] = SAYS("no_attack", GM, "{who} has no attack", ALERT),
    [EVENT_NO_DEFENCE] =
        SAYS("no_defence", GM, "{who} has no {thing}, which attacks are made against", ALERT),
    [EVENT_RESPAWNS] =
        SAYS("respawns", OWN, "{who} respawns[ as {parts}], with {amount:points} to spend",
             .plainly = "{who} respawns"),
    [EVENT_AWAITS_ENTRY] =
        SAYS("awaits_entry", PRIVATE, "{who} waits on the bench for the GM's enter", ALERT),
    [EVENT_REHABILITATES] = SAYS("rehabilitates", OWN,
                                 "{who} goes to rehabilitation, and a stand-in spawns[ as "
                                 "{parts}], with {amount:points} to spend",
                                 .plainly = "{who} goes to rehabilitation, and a stand-in spawns"),
    [EVENT_RELEASED] = SAYS("released", OWN, "{who} is released from rehabilitation[ as {parts}]"),
    [EVENT_NPC_JOINS] = SAYS("npc_joins", ALL, "{who} joins[ as {parts}]"),
    [EVENT_BUYS] =
        SAYS("buys", OWN,
             "{who} buys {thing} {word} {before} → {after} for {amount:.} ({total:.} left)"),
    [EVENT_QUEST] = SAYS("quest", OWN,
                         "{who} earns a quest level as {thing}, which counts from the next spawn"),
    [EVENT_EMERITUS] = SAYS("emeritus", OWN, "{who} has {amount} Emeritus of {total} as {thing}"),
    [EVENT_STUDIES] = SAYS("studies", OWN, "{who} studies: {thing} is now {after}"),
    [EVENT_ATTENDS] = SAYS(
        "attends", OWN, "{who} attends a meeting (Blind Faith {amount}): {thing} is now {after}"),
    [EVENT_IMPLANTED] =
        SAYS("implanted", PRIVATE,
             "{who} is implanted with {thing} {after} for {amount:.} ({total:.} left)"),
    [EVENT_UNIMPLANTED] =
        SAYS("unimplanted", PRIVATE, "{who}'s implants are undone ({total:points})"),

    [EVENT_POWER] =
        SAYS("power", OWN, "{who}'s {thing}[ at {other}]: Power {power}, Sync {sync} from {text}",
             .plainly = "{who}'s {thing}[ at {other}]: Power {power}, Sync {sync}"),
    [EVENT_ONLY_A_ROLL] =
        SAYS("only_a_roll", OWN, "That was only a roll: name an ability for it to take effect"),
    [EVENT_ANNOUNCED] = SAYS("announced", ALL, "{thing}: [{word} ]{text} {amount}[ on {other}]"),
    [EVENT_LACKS_STAT] = SAYS("lacks_stat", GM, "{who} has no {stat} to change"),
    [EVENT_AWARDED] =
        SAYS("awarded", OWN, "{who} earns a level-up, and may choose Bond or Tier", ALERT),
    [EVENT_LEVELS_UP] = SAYS("levels_up", OWN, "{who}'s {thing} is now Bond {amount}, {word}"),

    [EVENT_ROLLS] =
        SAYS("rolls", ALL, "{who}{aside:, in secret,} rolls {text} = {total}[ {tail}][ ({thing})]",
             .of_no_one = "GM{secret:, in secret,} rolls {text} = {total}[ {tail}][ ({thing})]"),
    [EVENT_AMOUNT_ROLLED] = SAYS("amount_rolled", GM, "Rolled {text} = {total}"),
    [EVENT_QUEUED] = SAYS("queued", GM, "Faces in the queue: {amount}", ROUTINE),
    [EVENT_UNQUEUED] = SAYS("unqueued", GM, "No faces are in the queue", ROUTINE),
    [EVENT_NOTE] = SAYS("note", ALL, "{who}{aside:, in secret}: {text}",
                        .of_no_one = "{secret:Secret: }{text}", .tone = TONE_NOTE),
    [EVENT_WHISPERS] = SAYS("whispers", PRIVATE, "{who} whispers to {other}: {text}",
                            .of_no_one = "The GM whispers to {other}: {text}", .addressed = true,
                            .tone = TONE_WHISPER),
    [EVENT_WHISPERS_TO_GM] =
        SAYS("whispers_to_gm", PRIVATE, "{who} whispers to the GM: {text}", .tone = TONE_WHISPER),
    [EVENT_SESSION] = SAYS("session", ALL, "Session {amount}[: {text}]", .tone = TONE_ROUND),
    [EVENT_LOADED] = SAYS("loaded", GM, "Loaded {thing}[: {parts}]"),
    [EVENT_IMPORTED] = SAYS("imported", GM, "{text}"),
    [EVENT_REPLACED] =
        SAYS("replaced", GM, "This replaces the earlier {names}; undo brings that back", ALERT),
    [EVENT_HEALTHLESS] =
        SAYS("healthless", GM, "Nothing can take down {names:or}, for want of a stat called {stat}",
             ALERT),
    [EVENT_LEFT_TO_GM] = SAYS("left_to_gm", GM, "Only announced, and the GM's to play: {names}"),
    [EVENT_SLIP] = SAYS("slip", GM, "{text}", ALERT),
    [EVENT_MOMENT_RESTORED] = SAYS("moment_restored", GM, "Play goes on from the exported moment"),
    [EVENT_MOMENT_PASSED] =
        SAYS("moment_passed", GM,
             "This table keeps its own round and clock; a new one would take the file's", ALERT),
    [EVENT_SHEET_LOSES] = SAYS("sheet_loses", GM,
                               "{who}'s sheet no longer has {names}; undo brings that back", ALERT),
    [EVENT_SHEET_FINDS] =
        SAYS("sheet_finds", GM, "The sheet of {thing} updates {who}, as it is now called", ALERT),
    [EVENT_EDITED] = SAYS("edited", GM, "[{who}'s ]{thing} is now {text}"),
    [EVENT_SET_UP] = SAYS("set_up", GM, "[{who}'s ]{thing} is set up"),
    [EVENT_TAKEN_AWAY] = SAYS("taken_away", GM, "[{who}'s ]{thing} is taken away"),
    [EVENT_CAPPED] = SAYS("capped", GM, "{stat} stops at its maximum of {total}"),
    [EVENT_RULE_CHANGED] = SAYS("rule_changed", ALL, "The rule {thing} is now {text}"),
    /* The store gives these only to those who may read them. */
    [EVENT_OLD_LINE] = {"old_line", FROM_THE_SHEET, "{text}", .plainly = "{thing}"},

    [PART_NAME] = SAYS("name", ALL, ""),
    [PART_COUNT] = SAYS("count", GM, "{amount} {thing}", .lead = ", "),
    [PART_ITEMS] = SAYS("things", OWN, "{amount} {thing}", .lead = ", "),
    [PART_LEFT] = SAYS("left", OWN, "{amount} left", .lead = ", "),
    [PART_STAT_CHANGE] = SAYS("stat_change", OWN, "{stat} {before} → {after}", .lead = ", "),
    [PART_POOL_CHANGE] = SAYS("pool_change", OWN, "{thing} {before:.} → {after:.}", .lead = ", "),
    [PART_BURST_CHANGE] =
        SAYS("burst_change", OWN, "{thing} burst {before:.} → {after:.}", .lead = ", "),
    [PART_MAXIMUM] = SAYS("maximum", OWN, "{stat} {amount}/{total}", .lead = ", "),
    [PART_FOR] = SAYS("for", ALL, "for {amount:roughly}"),
    [PART_UNTIL] = SAYS("until", ALL, "until {other}"),
    [PART_THROUGH] = SAYS("through", ALL, "through {other}"),
    [PART_DRAINS] = SAYS("drains", OWN, "drains {dice} {stat}", .trails = true),
    [PART_WHEN_LOSING] = SAYS("when_losing", OWN, "when {dice} loses", .trails = true),
    [PART_EVERY] = SAYS("every", OWN, "every {amount:time}", .trails = true),
    [PART_UNLESS] = SAYS("unless", OWN, "unless {dice} vs {target}", .trails = true),
    [PART_FAILED_SAVE] = SAYS("failed_save", OWN, "save {total} vs {target}"),
    [PART_RANK] = SAYS("rank", OWN, "rank {rank}", .lead = ", "),
    [PART_WORKS_AT] =
        SAYS("works_at", OWN, "rank {works_at} for a Rank Cost of {cost}", .lead = ", "),
    [PART_COSTS] = SAYS("costs", OWN, "costs {amount} {stat} ({before} → {after})", .lead = ", "),
    [PART_RESERVES] =
        SAYS("reserves", OWN, "reserves {amount} {stat} ({after} free)", .lead = ", "),
    [PART_ADDEND] = SAYS("addend", OWN, "{thing} {amount}", .lead = " + "),
    [PART_SPEED] = SAYS("speed", OWN, "({amount:mph} mph)", .trails = true),
    [PART_SUCCESS] = SAYS("success", ALL, "vs {target}: success", .trails = true),
    [PART_FAILURE] = SAYS("failure", ALL, "vs {target}: failure", .trails = true),
    [PART_CALLING] = SAYS("calling", OWN, "{thing} {amount}", .lead = ", "),
    [PART_ZONE] = SAYS("zone", OWN, "{word}"),
    [PART_UNUSABLE] = SAYS("unusable", OWN, "disabled[: {word}]"),
    [PART_STALLED] = SAYS("stalled", OWN, "no recovery: {word}"),
    [PART_FULL] = SAYS("full", OWN, "full", .lead = " · "),
    [PART_FILLS_IN] = SAYS("fills_in", OWN, "full in {amount:roughly}", .lead = " · "),
    [PART_TICK_COST] = SAYS("tick_cost", OWN, "−{amount:.}"),
    [PART_FOR_A_CHECK] = SAYS("for_a_check", OWN, "for a check", .lead = " · "),
    [PART_LOSES_IN] = SAYS("loses_in", OWN, "loses a point in {amount:roughly}", .lead = " · "),
    [PART_DISABLED_IN] = SAYS("disabled_in", OWN, "disabled in {amount:roughly}", .lead = " · "),
    [PART_LASTS] = SAYS("lasts", OWN, "lasts {amount:roughly}", .lead = " · "),
    [PART_OVERDRAWN] = SAYS("overdrawn", OWN, "overdrawn", .lead = " · "),
    [PART_GIVING_OUT] = SAYS("giving_out", OWN, "gives out now", .lead = " · "),
    [PART_POWER_DICE] = SAYS("power_dice", OWN, ""),
    [PART_ARMOR] = SAYS("armor", OWN, ""),
    [PART_BOUGHT] = SAYS("bought", OWN, "{thing} {amount}", .lead = ", "),
    [PART_AT] = SAYS("at", ALL, "on {other}", .lead = ", "),
    [PART_LEVEL] = SAYS("level", ALL, "{amount}"),
    [PART_WORKING] = SAYS("working", OWN, "{text}"),
    [PART_AGAINST] = SAYS("against", OWN, "vs {text}"),
    [PART_MODIFIER] = SAYS("modifier", OWN, "{amount:+} {thing}[ ({text})]"),
    [PART_EDGE] = SAYS("edge", OWN, "({word} from {thing}, not {total})"),
    [PART_SUM] = SAYS("sum", OWN, "= {total}"),
    [PART_VERDICT] = SAYS("verdict", ALL, "{outcome}", .trails = true),
    [PART_HALVED] = SAYS("halved", OWN, "half", .lead = ", "),
    [PART_SHIELD] = SAYS("shield", OWN, "{amount:+} {thing}[ ({text})]", .lead = ", "),
    [PART_RESISTANCE] = SAYS("resistance", OWN, "{word}[ by {thing}]", .lead = ", "),
    [PART_ABSORBED] = SAYS("absorbed", OWN, "{amount} off temporary health", .lead = ", "),
    [PART_AHEAD] = SAYS("ahead", OWN, "{amount} yards ahead"),
    [PART_REACHED] = SAYS("reached", ALL, ""),
    [PART_DONE] = SAYS("done", ALL, ""),
    [PART_RANK_COST] = SAYS("rank_cost", ALL, ""),
};

const Sentence *sentence_of(EventKind kind)
{
    return &SENTENCES[kind];
}

EventKind event_kind_named(const char *name)
{
    EventKind kind = 0;
    while (kind < EVENT_KINDS && g_strcmp0(SENTENCES[kind].name, name) != 0)
        kind++;
    return kind;
}
