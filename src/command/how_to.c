#include "command/how_to.h"

#include "base/name.h"

#include <string.h>

const HowTo HOW_TOS[] = {
    {"save,saving throw,dc,resist",
     "A saving throw: give an ability a save, as in set Witch abilities.Hex {save: 1d20 + Will vs "
     "14, does: deal 2d6, otherwise: half}. The table itself needs no saving: every move is saved "
     "as it is made.",
     false},
    {"crit,natural 20,nat 20,fumble",
     "Criticals: with rule criticals true, an attack's natural 20 hits and rolls its damage dice "
     "twice, and a natural 1 misses.",
     true},
    {"area,aoe,blast,fireball,cone,everyone",
     "An area: an ability with targets: any reaches all whom you tick in the picker, and one with "
     "targets: enemies reaches every enemy.",
     true},
    {"reaction,riposte,opportunity,interrupt,legendary",
     "A reaction: use the ability when its moment comes. The log marks it as out of turn.", true},
    {"summon,pet,minion,reinforcement,ally",
     "A summons or a late arrival: add 2 Wolf brings foes into a fight under way, and add Wolf "
     "party an ally.",
     false},
    {"hp,hit points,damage,wound",
     "Damage and healing: d and h on the screen, or hit gob2 7 and heal Sable 2d4.", false},
    {"advantage,disadvantage,buff,debuff,bless,status",
     "Advantage and other modifiers: conditions carry them. c gives one, and define "
     "conditions.Blessed.gives {attacks: 1d4} says what it does.",
     false},
    {"concentration,sustain,upkeep,maintain",
     "Keeping an ability up: one with a channel cost stays on, and holds that much of a stat until "
     "it is dropped.",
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
