#include "view/suggestions.h"

#include "base/text.h"
#include "game/acts/influences.h"
#include "game/acts/targets.h"
#include "game/tatha/channels.h"
#include "game/tatha/groups.h"
#include "game/tatha/together.h"
#include "game/teams.h"
#include "game/time/turns.h"
#include "game/triggers/reactions.h"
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

/* An encounter's map is suggested until the fight starts, or any map is out. */
static bool suggest_map(Offer *offer, const Table *table)
{
    const NamedMap *map = table_map(table) || table_in_fight(table)
                              ? NULL
                              : FIND(NamedMap, table->world->maps, table->time->encounter);
    if (!map)
        return false;
    offer->name = g_strdup_printf("Lay out the map %s", map->name);
    offer_set(offer, table, &(Act){ACT_MAP, .name = map->name}, ASKS_NOTHING);
    return true;
}

/* A fight can't be won while the party's last enemies are hidden. */
static bool suggest_reveal(Offer *offer, const Table *table)
{
    const Character *hidden = NULL;
    EACH (const Character, who, table->characters) {
        if (is_of_team_party(who) || !character_holds_the_field(table, who))
            continue;
        if (!who->hidden)
            return false;
        hidden = hidden ? hidden : who;
    }
    if (!hidden || !table_in_fight(table))
        return false;
    offer->name = g_strdup_printf("No foe is in sight. Reveal the hidden %s", hidden->name);
    offer_set(offer, table, &(Act){ACT_REVEAL, .who = hidden->id}, ASKS_NOTHING);
    return true;
}

static void add_offer_of(GPtrArray *offers, const char *label, const Table *table, const Act *act,
                         Asks asks)
{
    offer_set(APPEND(Offer, offers, &OFFER_VIEW_SCHEMA, label), table, act, asks);
}

static void offer_reactions_of(GPtrArray *offers, const Table *table, const Character *who,
                               Viewer viewer)
{
    EACH (const Reaction, reaction, who->reactions) {
        const Ability *ability = reaction_ability(who, reaction);
        if (!ability || !reaction_to(table, who, reaction->name) ||
            !ability_can_use(table, who, ability, ability->rank, NULL))
            continue;
        const Manifestation *source = ability_source(who, ability);
        const bool aimed = reaction->at && ability_is_aimed(ability);
        g_autofree char *label =
            g_strdup_printf("%s may use %s%s%s", who->id == viewer ? "You" : who->name,
                            ability->name, aimed ? " on " : "", aimed ? reaction->at : "");
        Offer *offer = APPEND(Offer, offers, &OFFER_VIEW_SCHEMA, label);
        offer_set(offer, table,
                  &(Act){source ? ACT_POWER : ACT_USE, who->id, .name = ability->name,
                         .source = source ? source->name : NULL},
                  ASKS_NOTHING);
        offer->price =
            ability_unit(ability) > 0 ? ability_price_text(ability, ability->rank) : NULL;
    }
}

/* The foes' come first, as nobody but the GM can take them. */
static void offer_reactions(View *view, Sight sight)
{
    for (int foes = 1; foes >= 0; foes--)
        EACH (const Character, who, sight.table->characters)
            if ((who->side == SIDE_FOE) == foes)
                offer_reactions_of(view->reactions, sight.table, who, sight.viewer);
}

static bool suggest_reaction(View *view)
{
    if (view->reactions->len == 0)
        return false;
    const Offer *first = view->reactions->pdata[0];
    GString *label = g_string_new(first->name);
    if (view->reactions->len > 1)
        g_string_append_printf(label, ", or %u more", view->reactions->len - 1);
    view->suggestion.name = g_string_free(label, FALSE);
    view->suggestion.command = g_strdup(first->command);
    return true;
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
                   ? "Make your character, and the GM will bring you in."
                   : "You are waiting for the GM to accept you. Until then you can change your "
                     "picks.";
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
    const Character *acting = table_character(table, table->time->turn);
    const bool own_turn = acting && character_answers_to(acting, sight.viewer);
    if (own_turn || (sight.viewer == VIEWER_GM && table->characters->len > 0))
        offer_set(&view->end_turn, table, &(Act){.kind = ACT_NEXT}, ASKS_NOTHING);
    if (own_turn && !acting->down)
        offer_delays(view, table, acting);
    offer_reactions(view, sight);
    if (sight.viewer > 0)
        view->standing = g_strdup(standing_of(table, own));
    if (own && own->initiative == UNSET && !own->benched)
        offer_set(&view->initiative, table, &(Act){ACT_INITIATIVE, own->id, .number = UNSET},
                  ASKS_WORDS);
    EACH (const NamedMap, map, table->world->maps)
        add_offer_of(view->maps, map->name, table, &(Act){ACT_MAP, .name = map->name},
                     ASKS_NOTHING);
    if (suggest_reaction(view) || sight.viewer != VIEWER_GM ||
        suggest_map(&view->suggestion, table) || suggest_reveal(&view->suggestion, table))
        return;
    if (after_a_break && table->time->session > 0) {
        view->suggestion.name =
            g_strdup_printf("A new evening? Start game session %lld", table->time->session + 1);
        offer_set(&view->suggestion, table, &(Act){.kind = ACT_SESSION}, ASKS_WORDS);
    } else if (!suggest_collaboration(&view->suggestion, table)) {
        suggest_newcomer(&view->suggestion, table);
    }
}
