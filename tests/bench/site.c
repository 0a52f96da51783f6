/* A table that is served to web pages, on loopback. */
#include "tests/bench/bench.h"

Site *site_open(const char *path)
{
    Site *site = g_new(Site, 1);
    site->host = start_until(ARGUMENTS("tabletick", "host", path, "--port", "0", "--web-port", "0"),
                             160, 24, "Ctrl-C");
    site->gm = seat_open(&(SeatOptions){.path = path, .seed = 1}, NULL);
    require(site->gm != NULL, path);
    seat_refresh(site->gm);
    site->address = g_strdup(seat_view(site->gm)->hosting.site);
    return site;
}

char *site_invite(const Site *site, int hero)
{
    g_autofree char *invite = g_strdup_printf("invite \"Hero %d\"", hero);
    g_autoptr(Reply) reply = seat_run(site->gm, invite, 0);
    require(!reply->error, reply->error);
    return g_strdup(json_string_value(json_object_get(reply->result, "token")));
}

void site_close(Site *site)
{
    terminal_free(site->host);
    seat_close(site->gm);
    g_free(site->address);
    g_free(site);
}
