#include "ui/terminal/flash.h"

enum { FLASH_MICROSECONDS = 900000 };

static int by_id(gconstpointer one, gconstpointer other)
{
    const Whole first = ((const Vitals *)one)->id;
    const Whole second = ((const Vitals *)other)->id;
    return (first > second) - (first < second);
}

static const Vitals *vitals_of(GArray *all, Whole id)
{
    guint at = 0;
    return g_array_binary_search(all, &(Vitals){.id = id}, by_id, &at)
               ? &g_array_index(all, Vitals, at)
               : NULL;
}

void flash_catch_up(Ui *ui)
{
    g_autoptr(GArray) before = ui->healths;
    const bool flashing = ui->flash_ends > g_get_monotonic_time();
    ui->healths = g_array_new(FALSE, FALSE, sizeof(Vitals));
    EACH (const Entry, who, ui->view->entries) {
        const Vitals *was = vitals_of(before, who->id);
        const bool hurt = was && (who->health.value < was->health || who->wounds > was->wounds);
        const Vitals now = {who->id, who->health.value, who->wounds,
                            hurt || (was && was->struck && flashing)};
        g_array_append_val(ui->healths, now);
        ui->flash_ends = hurt ? g_get_monotonic_time() + FLASH_MICROSECONDS : ui->flash_ends;
    }
    g_array_sort(ui->healths, by_id);
}

bool flash_is_on(const Ui *ui, Whole id)
{
    const Vitals *vitals = ui->flash_ends ? vitals_of(ui->healths, id) : NULL;
    return vitals && vitals->struck;
}
