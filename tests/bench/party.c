/* The tables that are measured. */
#include "tests/bench/bench.h"

void command(Seat *seat, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(Reply) reply = seat_run(seat, line, 0);
    require(!reply->error, reply->error);
}

static const char HERO[] = "    abilities:\n"
                           "      Ward: {channel: {Energy: 30}}\n"
                           "      Bolt: {instant: {Energy: 20}, rank: 2}\n"
                           "    attributes:\n"
                           "      Strength: {max_intensity: 24, endurance: 400}\n"
                           "      Agility: {max_intensity: 20, endurance: 410}\n"
                           "    skills:\n"
                           "      Run: {max_intensity: 16, endurance: 420, speed: true}\n"
                           "    manifestations:\n"
                           "      Hawk: {bond: 3, tier: d8, abilities: {Dive: deal power}}\n";

Seat *party_table(const char *path, StoreMode mode, int heroes, int intensity)
{
    g_autoptr(GString) sheet = g_string_new("characters:\n");
    for (int hero = 1; hero <= heroes; hero++)
        g_string_append_printf(sheet, "  Hero %d:\n    stats: {Health: %d, Energy: 100}\n%s", hero,
                               HERO_HEALTH, HERO);
    require(g_file_set_contents("party.yaml", sheet->str, -1, NULL), "party.yaml");
    Seat *seat = seat_open(&(SeatOptions){.path = path, .mode = mode, .seed = 1}, NULL);
    require(seat != NULL, path);
    command(seat, "load party.yaml");
    command(seat, "intensity party Strength %d", intensity);
    command(seat, "intensity party Agility %d", intensity);
    command(seat, "intensity party Run %d", intensity);
    return seat;
}
