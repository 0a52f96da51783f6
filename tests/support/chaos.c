#include "tests/support/chaos.h"

#include "tests/support/sitting.h"

#define PC "{Ash|Bram|Cleo}"
#define WHO "{Ash|Ash|Bram|Bram|Cleo|gob1|gob2|Troll|Dov}"
#define TRAIT "{Ash Strength|Ash Run|Bram Grip|Bram Wind|Bram Run|Dov Strength}"
#define JOB "{Guard|Seer|Mole|Actor}"

static const char *const MOVES[] = {
    "use Ash {Ward|Soar|Flare|Swell|Dome|Bolt}",
    "use Ash {Ward|Soar|Flare|Swell}",
    "use Ash Bolt {damage=<0,3>|rank <1,3>|touch}",
    "drop Ash {Ward|Soar|Flare|Swell}",
    "drop " PC " Dome",
    "collab {Dome|Chorus} {party|Ash Bram|Bram@2 Cleo}",
    "offer " PC " Dome",
    "{link Ash Bram|link party|unlink Bram}",
    "{equip|unequip} Ash Torc",
    "hit " WHO " {<0,25>|2d6}",
    "hit " PC " <5,50> Energy",
    "heal " WHO " <1,40>",
    "heal party <1,60> Energy",
    "refill {party|Ash}",
    "afflict " WHO " {Burn|Leak} drain {<1,9>|1d4} {Health|Energy} {|every <2,5>} {|for "
    "<1,30>|until Bram|through Ash}",
    "afflict " WHO " Fear drain <1,4> Health unless 1d20 vs 11 for <1,9>",
    "afflict " WHO " Prone {|for <1,3>}",
    "cure all {Burn|Leak|Fear|Prone|Contest}",
    "overpower Ash {Ward|Soar} drain <1,8> Energy",
    "contest Ash 1d20 vs Bram 1d20+1 drain <1,9> Energy",
    "intensity " TRAIT " <0,20>",
    "intensity " TRAIT " {<0,8>|<70,100>%}",
    "check " TRAIT "@<0,18>",
    "overdraft " TRAIT " {on|off}",
    "resume {party|all|Ash}",
    "train " TRAIT " {intensity|endurance}",
    "pace {Ash|Bram} {Run@<0,16>|off}",
    "routine " PC " {on|off}",
    "eat party",
    "next",
    "next",
    "next",
    "tick",
    "tick <2,9>",
    "wait <1,400>",
    "rest {<1,9>h|<1,50>} {|Bram}",
    "end",
    "init " WHO " <1,20>",
    "move " WHO " after " WHO,
    "add {Goblin|2 Goblin|Troll|Cellar}",
    "{remove gob1|remove Troll|kill Dov|kill Bram}",
    "{hide|reveal} {Troll|gob2}",
    "{bench|enter|enter} {Cleo|Troll}",
    "spawn Dov " JOB "=<1,3>",
    "respawn {Dov|Bram} {|Guard=2}",
    "rehab Dov " JOB "=1",
    "release Dov",
    "quest Dov " JOB,
    "emeritus Dov " JOB " 1",
    "buy Dov Strength {intensity|endurance} <1,4>",
    "{study|attend} Dov " JOB,
    "implant Dov Pike <1,9>",
    "unimplant Dov",
    "power {Ash Lash|Ash Hex|Ash Balm|Cleo Bite} at " WHO,
    "set Ash abilities.Ward.{does inflict Prone|gives.takes -1d4|targets any|targets one}",
    "set Ash abilities.Bolt.{attack 1d20 vs 9|does deal (rank)d6 fire|does drain 3 Energy, temp 4 "
    "to self}",
    "use Ash {Ward|Bolt} at " WHO,
    "define conditions.Prone.{gives.attacked advantage|does deal 1 cold|does heal 1|ends 1d6 vs 5}",
    "temp " WHO " <1,6>",
    "give " WHO " <1,5> {Gold|Rope}",
    "{take Ash Gold|pass Ash Gold to Bram|pass Bram Rope to Cleo}",
    "{give foes Gold|give gob* Rope}",
    "{kill gob2|hit gob* 7}",
    "loot {Ash|Cleo}",
    "{delay|delay after Cleo|turn Ash|turn gob1}",
    "{init|move Bram first|move gob1 before Ash}",
    "yield {gob1|Troll}",
    "rename {gob2 Snag|Snag Gobbet|Troll Trollkin}",
    "{pace gob1 5 ahead 20|finish 90}",
    "{newcomer Eve|respawn Eve Guard=1|accept Eve}",
    "{newcomer Eve|remake Eve tatha Zap|remake Eve intensity Guard=2 manifest Owl 2d6 Peck}",
    "create Fay {tatha Zap|intensity Guard=1 Seer=2|tatha Zap manifest Owl 3d8 Peck}",
    "npc {Clerk|Monk new-advocate}",
    "{award Ash levelup|levelup Cleo Hound bond|levelup Ash Ember tier}",
    "{unset Ash abilities.Ward.does|undefine conditions.Prone}",
    "load \"" SAMPLE "\"",
    "queue {<1,4>,<1,4>|}",
    "{whisper Ash psst|session Onward}",
    "team " WHO " {party|foes|wild}",
    "check " WHO " d20+2 {|vs 12}",
    "save {party|Ash|foes} d20 vs 12 {|or deal 5 otherwise half|or inflict Prone 2}",
    "{map blank <6,12>x<5,9>|map off}",
    "{map keep Hall|map Hall}",
    "{go|go|place} " WHO " {A|C|D|F}<1,5>",
    "paint {wall|door|floor} {B|E}<1,5>",
    "set " PC " abilities.Spite.{when hit|when missed|when hits|does deal 1}",
    "set Ash abilities.Dome.does summon Troll",
    "roll 3d6",
    "note <0,99> bottles",
    "set Ash stats.Energy.max <20,150>",
    "rule {overload newest|overload ask|burst_table sprint|low_burst true|stacking "
    "points|burst_pool 40|level_ups 8}",
};

#define HERO "{Tam|Una|Vik}"
#define FOE "{rat1|rat2|rat3|Watchman|Miller}"
#define ANYONE "{Tam|Una|Vik|rat1|rat2|Watchman|Miller|crow1|crow2}"
#define SPACE "{B|C|D|E|G|H|I|J|K}<2,6>"

static const char *const MILL_MOVES[] = {
    "next",
    "next",
    "next",
    "{delay|turn Una|turn Miller|end}",
    "{tick|tick <2,9>|wait <2,40>|rest 8h}",
    "add {Rat|2 Rat|Watchman|Watchman hidden|Mill}",
    "{map Mill|map Mill|map Mill|map blank 11x6|map off}",
    "go " ANYONE " " SPACE,
    "go " ANYONE " {to|towards} " ANYONE,
    "go Tam " SPACE " Run@{8|16}",
    "place " ANYONE " " SPACE,
    "paint {wall|door|floor|floor|Bog|Coals|Rail|Smoke|Snare} " SPACE,
    "use Tam {Club|Club|Shove|Hook} at " ANYONE,
    "use Una {Dart|Flash|Fan|Ray|Kindle|Woo} at " ANYONE,
    "use Una {Flash|Fan|Ray|Ring|Kindle}",
    "use Una {Flash|Kindle} on " SPACE,
    "{use|use|drop} Una Whistle",
    "use {Vik Shout|Vik Hum|Tam Parry|Miller Jeer|Miller Flail}",
    "use {rat1|rat*} Nip at " ANYONE,
    "use {crow1|crow*} Peck at " FOE,
    "hit {Tam|Una|Miller|crow*|Una,crow1} <1,30>",
    "heal {party|party|foes} <5,40>",
    "save {party|all} Wits vs 12 or {deal 2d6|deal 3, inflict Frail 2|break} {|otherwise half}",
    "afflict " ANYONE " {Smitten for 2|Dazed for 1|Leak drain 2 Health for 9}",
    "team " ANYONE " {party|foes|vermin}",
    "{hide|reveal|reveal|bench|enter|remove|kill|yield} " FOE,
    "set " HERO " abilities.Knack.when {hurt|bloodied|turn ends|round starts|drops|enemy leaves}",
    "set " HERO " abilities.Knack.does {deal 2|heal 1d4|push 2|summon Crow|lay Coals 3}",
};

static void fill(GRand *random, const char *at, GString *text)
{
    for (; *at; at++) {
        if (*at == '<') {
            char *end = NULL;
            const gint32 least = (gint32)strtol(at + 1, &end, 10);
            const gint32 most = (gint32)strtol(end + 1, &end, 10);
            g_string_append_printf(text, "%d", g_rand_int_range(random, least, most + 1));
            at = end;
        } else if (*at == '{') {
            g_autofree char *inside = g_strndup(at + 1, strcspn(at + 1, "}"));
            g_auto(GStrv) choices = g_strsplit(inside, "|", -1);
            fill(random, choices[g_rand_int_range(random, 0, (gint32)g_strv_length(choices))],
                 text);
            at = strchr(at, '}');
        } else {
            g_string_append_c(text, *at);
        }
    }
}

const char *chaos_fill(GRand *random, const char *pattern)
{
    GString *text = g_string_new("");
    fill(random, pattern, text);
    return keep(g_string_free(text, FALSE));
}

const char *chaos_move(GRand *random)
{
    return chaos_any(random, MOVES);
}

const char *chaos_mill_move(GRand *random)
{
    return chaos_any(random, MILL_MOVES);
}

const char *chaos_step(GRand *random)
{
    const gint32 kind = g_rand_int_range(random, 0, 20);
    if (kind == 0) {
        DO("play 0.1");
        make_tick_due_in(0);
        seat_tick_live(seat, NULL);
        DO("pause");
        return "a live tick";
    }
    const char *line = kind == 1   ? chaos_fill(random, "{undo|undo <2,4>|redo|redo}")
                       : kind == 2 ? chaos_fill(random, "retract <1,6>")
                       : kind == 3 ? chaos_fill(random, "amend <1,6> ")
                                   : "";
    line = format("%s%s", line, kind >= 3 ? chaos_move(random) : "");
    seat_view(seat); /* a screen undoes only what it has shown */
    attempt(seat, line);
    return line;
}
