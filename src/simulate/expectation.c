#include "simulate/expectation.h"

/* One amount of harm that came up, and what all the lesser ones add up to. */
typedef struct {
    double harm;
    double chance_of_less, mean_of_less;
} HarmStep;

static int by_size(gconstpointer one, gconstpointer other)
{
    const Whole first = *(const Whole *)one;
    const Whole second = *(const Whole *)other;
    return (first > second) - (first < second);
}

void expectation_set_harms(Expectation *expectation, GArray *harms)
{
    g_array_sort(harms, by_size);
    const Whole *all = (const Whole *)harms->data;
    if (harms->len == 0 || all[harms->len - 1] <= 0)
        return;
    expectation->spread = g_array_new(FALSE, FALSE, sizeof(HarmStep));
    for (guint i = 0; i < harms->len; i++) {
        const HarmStep step = {(double)all[i], (double)i / harms->len, expectation->harm};
        if (i == 0 || all[i] != all[i - 1])
            g_array_append_val(expectation->spread, step);
        expectation->harm += step.harm / harms->len;
    }
}

void expectation_clear(Expectation *expectation)
{
    g_clear_pointer(&expectation->spread, g_array_unref);
}

Losses expectation_losses(const Expectation *expectation, double left)
{
    const GArray *spread = expectation->spread;
    const HarmStep *steps = spread ? (const HarmStep *)spread->data : NULL;
    if (!spread || steps[spread->len - 1].harm < left)
        return (Losses){expectation->harm, 0};
    guint low = 0;
    for (guint high = spread->len - 1; low < high;) {
        const guint middle = (low + high) / 2;
        if (steps[middle].harm < left)
            low = middle + 1;
        else
            high = middle;
    }
    const double drops = 1 - steps[low].chance_of_less;
    return (Losses){steps[low].mean_of_less + drops * left, drops};
}

bool lasting_matters(const Lasting *lasting)
{
    return lasting->chance > 0 &&
           (lasting->drain != 0 || lasting->offence != 0 || lasting->defence != 0 ||
            lasting->suffers != 0 || lasting->adds != 0);
}

bool expectation_is_empty(const Expectation *expectation, bool on_map)
{
    return expectation->harm <= 0 && expectation->healing <= 0 && expectation->self_harm >= 0 &&
           !lasting_matters(&expectation->on_target) && !lasting_matters(&expectation->on_user) &&
           !(on_map && expectation->shoves[0] > 0);
}

static bool lastings_match(const Lasting *one, const Lasting *other)
{
    return one->chance == other->chance && one->turns == other->turns &&
           one->drain == other->drain && one->offence == other->offence &&
           one->defence == other->defence && one->suffers == other->suffers &&
           one->adds == other->adds;
}

bool expectations_match(const Expectation *one, const Expectation *other, bool on_map)
{
    for (int i = 0; on_map && i < FARTHEST_SHOVE; i++)
        if (one->shoves[i] != other->shoves[i])
            return false;
    return one->harm == other->harm && one->healing == other->healing &&
           one->self_harm == other->self_harm &&
           lastings_match(&one->on_target, &other->on_target) &&
           lastings_match(&one->on_user, &other->on_user);
}
