#include "view/suggestions.h"

#include "base/text.h"
#include "game/acts/influences.h"
#include "game/tatha/groups.h"
#include "game/time/turns.h"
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

static void add_offer_of(GPtrArray *offers, const char *label, const Table *table, const Act *act,
                         Asks asks)
{
    offer_set(APPEND(Offer, offers, &OFFER_VIEW_SCHEMA, label), table, act, asks);
}

static void offer_delays(View *view, const Table *table, const Character *own)
{
    g_autoptr(GPtrArray) order = table_order(table);
    EACH (const Character, other, order) {
        g_autofree char *label = g_strconcat("After ", other->name, NULL);
        if (table_in_fight(table) && turn_is_to_come(table, other))
            add_offer_of(view->delays, label, table, &(Act){ACT_DELAY, own->id, .other = other->id},
                         ASKS_NOTHING);
    }
}

static const char *standing_of(const Table *table, const Character *own)
{
    if (!own)
        return "Your character is no longer at the table.";
    if (own->admission != ADMISSION_NONE)
        return own->admission == ADMISSION_UNBUILT
                   ? "Build your avatar, and the GM will bring you in."
                   : "You are waiting for the GM to accept you. Until then you can build again.";
    if (own->dead)
        return "You are dead. You can come back as a new avatar.";
    if (own->down)
        return "You are down, and can't act until you are healed.";
    if (own->benched)
        return "You are out of the scene until the GM brings you in.";
    return character_is_helpless(table, own) ? "You are helpless, and can use no ability." : NULL;
}

void view_suggest(View *view, Sight sight, bool after_a_break)
{
    const Table *table = sight.table;
    const Character *own = table_character(table, sight.viewer);
    if (own ? table->time->turn == own->id
            : sight.viewer == VIEWER_GM && table->characters->len > 0)
        offer_set(&view->end_turn, table, &(Act){.kind = ACT_NEXT}, ASKS_NOTHING);
    if (own && table->time->turn == own->id)
        offer_delays(view, table, own);
    if (sight.viewer > 0)
        view->standing = g_strdup(standing_of(table, own));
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
