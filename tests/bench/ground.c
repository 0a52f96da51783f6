/* The picker and a move among 200 characters, on a map of 100 by 100 and with none. */
#include "tests/bench/bench.h"

enum { RUNS = 31, SIDE = 100, HEROES = 100, FOES = 100 };

typedef enum { NO_MAP, ON_MAP, SETTINGS } Setting;
typedef enum { ATTACK_PICKER, BLAST_PICKER, ATTACK, BLAST, JOBS } Job;

static const char ORC[] = "bestiary:\n"
                          "  Orc:\n"
                          "    initiative: 99\n"
                          "    stats: {Health: 9000}\n"
                          "    abilities:\n"
                          "      Axe: {range: 1, attack: 1d20 vs 10, does: deal 1d6}\n"
                          "      Bomb: {range: 20, area: burst 3, does: deal 1d6}\n";

/* The two sides are spread over the map in pairs, a short walk apart. */
static Seat *battlefield(const char *path, Setting setting)
{
    Seat *seat = party_table(path, STORE_CREATE, HEROES, 0);
    require(g_file_set_contents("orc.yaml", ORC, -1, NULL), "orc.yaml");
    command(seat, "load orc.yaml");
    command(seat, "add %d Orc", FOES);
    if (setting == ON_MAP)
        command(seat, "map blank %dx%d", SIDE, SIDE);
    /* They start around the middle, where they would be in one another's way. */
    for (int i = 0; setting == ON_MAP && i < HEROES; i++) {
        command(seat, "place \"Hero %d\" %s", i + 1, space_name(space_at(i, 0)).text);
        command(seat, "place \"Orc %d\" %s", i + 1, space_name(space_at(i, SIDE - 1)).text);
    }
    for (int i = 0; setting == ON_MAP && i < HEROES; i++) {
        const int column = 10 * (i % 10);
        const int row = 10 * (i / 10) + 4;
        command(seat, "place \"Hero %d\" %s", i + 1, space_name(space_at(column + 7, row)).text);
        command(seat, "place \"Orc %d\" %s", i + 1, space_name(space_at(column + 2, row)).text);
    }
    command(seat, "next");
    return seat;
}

static Whole id_of(Seat *seat, const char *name)
{
    return FIND(Entry, seat_view(seat)->entries, name)->id;
}

/* What the picker works out before its first frame: the candidates, and then the use as aimed. */
static void open_picker(Seat *seat, const char *ability)
{
    g_autoptr(Record) record = &shape_new(id_of(seat, "Orc 45"), NULL, ability)->record;
    Shape *shape = (Shape *)record;
    seat_shape(seat, shape);
    if (!shape->aims)
        shape_toggle_target(shape, id_of(seat, "Hero 45"));
    seat_shape(seat, shape);
    require(shape->use.command && !shape->use.why_not, "a use from the picker");
    PreviewKind verdict = PREVIEW_ACCEPTED;
    g_free(seat_preview(seat, shape->use.command, 0, &verdict));
}

/* A move counts with the View that follows it, and is then undone, so that each has its walk. */
static double time_job(Seat *seat, Job job)
{
    seat_view(seat);
    const double start = milliseconds();
    if (job == ATTACK_PICKER || job == BLAST_PICKER) {
        open_picker(seat, job == ATTACK_PICKER ? "Axe" : "Bomb");
        return milliseconds() - start;
    }
    command(seat, "use \"Orc 45\" %s at \"Hero 45\"", job == ATTACK ? "Axe" : "Bomb");
    seat_view(seat);
    const double taken = milliseconds() - start;
    command(seat, "undo");
    return taken;
}

void bench_ground(void)
{
    static const char *const NAMES[JOBS] = {"The picker for an attack", "The picker for a blast",
                                            "An attack, with its walk", "A blast"};
    g_autoptr(Seat) bare = battlefield("bare.tick", NO_MAP);
    g_autoptr(Seat) mapped = battlefield("mapped.tick", ON_MAP);
    for (Job job = ATTACK_PICKER; job < JOBS; job++) {
        double times[SETTINGS][RUNS];
        for (int run = 0; run < RUNS; run++) {
            times[NO_MAP][run] = time_job(bare, job);
            times[ON_MAP][run] = time_job(mapped, job);
        }
        const double with = percentile(times[ON_MAP], RUNS, 0.5);
        const double without = percentile(times[NO_MAP], RUNS, 0.5);
        report(NAMES[job], with, "ms", NO_GOAL, 0);
        report("  with no map", without, "ms", NO_GOAL, 0);
        report("  ratio", with / without, "x", AT_MOST, 5);
    }
}
