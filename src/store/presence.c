/* Who has the table open, and hearing of their moves. */
#include "base/platform/platform.h"
#include "store/file.h"

int store_doorbell(Store *store)
{
    if (store->doorbell < 0)
        store->doorbell = platform_watch_file(store->path);
    return store->doorbell;
}

void store_set_present(Store *store, Presence presence, bool present)
{
    store->presence = presence;
    store->present = present;
    platform_hold_flag(store->descriptor, presence, present);
    file_ring(store);
}

bool store_present_elsewhere(const Store *store, Presence presence)
{
    return platform_flag_held_elsewhere(store->descriptor, presence);
}
