#include "sheet/import/patterns.h"
#include "sheet/import/prose/prose.h"

#define LEVEL "(?:cantrips?|(\\d)(?:st|nd|rd|th)[- ]level) ?\\((?:at will|(\\d) slots?)\\)"

bool prose_is_spellcasting(const char *text)
{
    return pattern_matches("spell save DC|spell ?casting ability|to hit with spell attacks|" LEVEL,
                           text) &&
           !pattern_matches("^(?:Melee|Ranged)\\b", text);
}

void prose_spells(StatBlock *block, const char *text)
{
    g_auto(Found) found = {0};
    for (; pattern_find(&found, LEVEL "[*_: ]*([^\\n]*?)(?=[-•,;*_ ]*(?:\\n|$|\\d\\w\\w[- ]level))",
                        text);
         text = found.end) {
        const Whole level = found_number(&found, 1);
        if (level > 0 && block->slots[level] == 0)
            block->slots[level] = found_number(&found, 2);
        if (!block->spells[level] && *found.groups[3])
            block->spells[level] = words_plain(found.groups[3]);
    }
}
