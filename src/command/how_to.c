#include "command/how_to.h"

#include "base/name.h"

#include <string.h>

const HowTo HOW_TOS[] = {
    {"save,saving throw,dc,resist",
     "A saving throw: S on the screen, or save party Dex vs 15 or deal 8d6 fire otherwise half. An "
     "ability takes one as save: 1d20 + Will vs 14. The table itself needs no saving: every move "
     "is saved as it is made.",
     false},
    {"crit,natural 20,nat 20,fumble",
     "Criticals: with rule criticals true, an attack's natural 20 hits and rolls its damage dice "
     "twice, and a natural 1 misses.",
     true},
    {"area,aoe,blast,fireball,cone,everyone",
     "An area: on a map, an ability with area: burst 2, around 1, cone 3 or line 6 aims itself. "
     "With no map, targets: any reaches all whom you tick, and targets: enemies every enemy.",
     true},
    {"reaction,riposte,opportunity,interrupt,legendary",
     "A reaction: an ability with asks: true and a when, such as missed or enemy turn ends, is "
     "offered at that moment, and y takes it.",
     true},
    {"trigger,phase,ritual,regenerate,aura,boss",
     "Something that happens by itself: give an ability a when, such as bloodied, turn starts or "
     "Ritual ends.",
     false},
    {"summon,pet,minion,reinforcement,ally",
     "A summons: an ability that does: summon 2 Wolf. A late arrival: round: 3 in an encounter's "
     "entry. And add Wolf party brings an ally at once.",
     false},
    {"grid,battlemap,move,walk,distance,terrain",
     "The map: m shows it, and there the arrows and Enter move. An attack walks up by itself.",
     true},
    {"death save,dying,stable", "Death saves: load d20, and afflict party Mortal.", false},
    {"hp,hit points,damage,wound",
     "Damage and healing: d and h on the screen, or hit gob2 7 and heal Sable 2d4.", false},
    {"advantage,disadvantage,buff,debuff,bless,status",
     "Advantage and other modifiers: conditions carry them. c gives one, and define "
     "conditions.Blessed.gives {attacks: 1d4} says what it does.",
     false},
    {"concentration,sustain,upkeep,maintain",
     "Keeping an ability up: one with a channel cost stays on, and holds that much of a stat until "
     "it is dropped. After load d20, one who is Concentrating must save when hurt to keep it.",
     true},
    {"mistake,oops,wrong,fix,typo",
     "A mistake: u undoes the latest move. The GM's U amends or retracts an earlier one.", true},
    {"stealth,invisible,ambush,surprise,sneak",
     "An ambush: add Slinger hidden keeps a foe from the players until reveal Slinger.", false},
    {"inventory,gold,money,treasure,potion",
     "Items: the GM's give Wren 3 Tonic hands them out, pass moves them, and loot takes what the "
     "fallen carried.",
     true},
    {"physical dice,real dice,manual roll",
     "Real dice: press = in the picker, or end a use with rolled 15,4.", true},
    {"new character,chargen,class,spell list",
     "A new character: N on the screen asks for a name, its games and a few picks. For a player to "
     "make it on a phone, press H and then +.",
     false},
    {"xp,experience,level up,advance",
     "Growing: traits grow by being used. For a Manifestation, the GM's award Wren levelup lets "
     "its player choose Bond or Tier.",
     true},
    {0},
};

bool how_to_is_found(const HowTo *job, const char *sought, Station station)
{
    enum { LEAST_SOUGHT = 2 };
    g_autofree char *key = name_key(sought);
    g_auto(GStrv) words = g_strsplit(job->words, ",", -1);
    if (strlen(key) < LEAST_SOUGHT || !(station == STATION_GM || job->for_players))
        return false;
    for (char **word = words; *word; word++) {
        g_autofree char *known = name_key(*word);
        if (g_str_has_prefix(known, key) || g_str_has_prefix(key, known))
            return true;
    }
    return false;
}
