#include "view/suggestions.h"

#include "base/text.h"
#include "game/tatha/groups.h"
#include "view/drafts/act_line.h"

static bool suggest_collaboration(Offer *offer, const Table *table)
{
    EACH (const Character, who, table->characters) {
        EACH (const Tally, offered, who->offers) {
            g_autoptr(GPtrArray) names = texts_new();
            const Whole rank = offers_rank(table, offered->name, names);
            if (rank == 0)
                continue;
            g_autofree char *phrase = texts_phrase(names, "and");
            offer->name =
                g_strdup_printf("%s offer %s: rank %lld together", phrase, offered->name, rank);
            offer_set(offer, table, &(Act){ACT_COLLAB, .name = offered->name}, ASKS_WORDS);
            return true;
        }
    }
    return false;
}

static bool suggest_newcomer(Offer *offer, const Table *table)
{
    EACH (const Character, who, table->characters) {
        if (who->admission != ADMISSION_PROPOSED)
            continue;
        offer->name = g_strdup_printf("%s is built, and waits to be accepted", who->name);
        offer_set(offer, table, &(Act){ACT_ACCEPT, .who = who->id}, ASKS_WORDS);
        return true;
    }
    return false;
}

void view_suggest(View *view, Sight sight, bool after_a_break)
{
    const Table *table = sight.table;
    const Character *own = table_character(table, sight.viewer);
    if (own && own->initiative == UNSET && !own->benched)
        offer_set(&view->initiative, table, &(Act){ACT_INITIATIVE, own->id, .number = UNSET},
                  ASKS_WORDS);
    if (sight.viewer != VIEWER_GM)
        return;
    if (after_a_break && table->time->session > 0) {
        view->suggestion.name =
            g_strdup_printf("A new evening? Start game session %lld", table->time->session + 1);
        offer_set(&view->suggestion, table, &(Act){.kind = ACT_SESSION}, ASKS_WORDS);
    } else if (!suggest_collaboration(&view->suggestion, table)) {
        suggest_newcomer(&view->suggestion, table);
    }
}
