#include "view/drafts/offers.h"

#include "view/drafts/act_line.h"

GArray *pushes_of(const Trait *trait, Whole intensity)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Push)),
                               &(Push){trait->name, effort_plain(intensity)}, 1);
}

void offer_intensity(Offer *offer, const Table *table, const Character *who, const Trait *trait,
                     int step)
{
    const Whole wanted = trait->selected.intensity + step;
    g_autoptr(GArray) pushes = pushes_of(trait, MAX(wanted, 0));
    offer_set(offer, table, &(Act){ACT_INTENSITY, who->id, .pushes = pushes}, ASKS_NOTHING);
    if (wanted < 0)
        offer->why_not = g_strdup_printf("%s is already at 0", trait->name);
    else if (wanted > trait->max_intensity)
        offer->why_not =
            g_strdup_printf("%s is already at its max of %lld", trait->name, trait->max_intensity);
}

void offer_about(Offer *offer, const char *command, const char *name, Asks asks)
{
    g_autofree char *word = name_quote(name);
    offer->command = g_strdup_printf("%s %s%s", command, word, asks == ASKS_WORDS ? " " : "");
    offer->asks = asks;
}
