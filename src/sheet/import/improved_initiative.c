/* Improved Initiative's stat blocks, of creatures and of player characters. */
#include "sheet/import/loose_json.h"
#include "sheet/import/readers.h"

bool read_improved_initiative(GPtrArray *blocks, const json_t *entry)
{
    if (!json_at(entry, "Name") || !json_is_object(json_at(entry, "HP")))
        return false;
    StatBlock *block = statblocks_add(blocks);
    statblock_take_all(
        block, entry,
        "^(Abilities|InitiativeModifier|Player|ImageURL|Id|Path|Version|LastUpdateMs)$");
    statblock_take_all(block, json_at(entry, "Abilities"), "^$");
    /* Its own number is added to that of Dexterity. */
    const Whole initiative = score_modifier(json_whole_at(entry, "Abilities.Dex", PLAIN_SCORE)) +
                             json_whole_at(entry, "InitiativeModifier", 0);
    statblock_set(block, "initiative", digits_text(initiative).text);
    if (g_str_equal(json_text_at(entry, "Player"), "player"))
        statblock_set(block, "player", "yes");
    return true;
}
