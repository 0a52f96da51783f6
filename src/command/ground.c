/* Commands for maps, and for moving on them. */

#include "command/command.h"
#include "command/names.h"
#include "command/pushes.h"
#include "command/usage.h"
#include "command/who.h"
#include "game/ground/survey.h"

static bool lay_blank(Call *call)
{
    const char *size = arg_more(call) ? arg_rest(call, "the size") : "20x12";
    g_auto(GStrv) sides =
        g_regex_split_simple("\\s*(?:x|×|by|\\*)\\s*", size ? size : "", G_REGEX_CASELESS, 0);
    Whole width = 0;
    Whole height = 0;
    if (g_strv_length(sides) != 2 || !whole_parse(sides[0], &width) ||
        !whole_parse(sides[1], &height) || MIN(width, height) < 1 || MAX(width, height) > LIMIT_MAP)
        return reject(call,
                      "A size is a width and a height, such as 20x12, up to the limit of %dx%d",
                      LIMIT_MAP, LIMIT_MAP);
    return play(call, ACT_BLANK_MAP, .space = space_at((int)width - 1, (int)height - 1));
}

static bool map(Call *call)
{
    const GPtrArray *maps = call->scene.table->world->maps;
    const GPtrArray *names = call_keep_list(call, list_names(maps));
    const Word word = arg_peek_name(call, names, false);
    const bool is_name = strchr(word.text, ' ') != NULL;
    if (!is_name && arg_keyword(call, "off"))
        return play(call, ACT_MAP_OFF);
    if (!is_name && arg_keyword(call, "blank"))
        return lay_blank(call);
    if (!is_name && arg_keyword(call, "keep")) {
        const char *name = arg_new_name(call, "");
        return name && play(call, ACT_KEEP_MAP, .name = name);
    }
    if (maps->len == 0 && !call->completing && arg_more(call))
        return reject(call, "There is no map yet: map blank 20x12 lays one out to draw on");
    const char *name = arg_record_name(call, maps, "map", NULL);
    return name && play(call, ACT_MAP, .name = name);
}

static bool paint_outline(Call *call, Act act)
{
    const Space first = act.space;
    const Space last = act.corner;
    const Space top_right = space_at(space_column(last), space_row(first));
    const Space bottom_left = space_at(space_column(first), space_row(last));
    const Space sides[][2] = {
        {first, top_right}, {first, bottom_left}, {top_right, last}, {bottom_left, last}};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        act.space = sides[i][0];
        act.corner = sides[i][1];
        if (!call_play(call, &act))
            return false;
    }
    return true;
}

static bool paint(Call *call)
{
    GPtrArray *names = call_keep_list(call, list_names(plain_terrains()));
    EACH (const Terrain, terrain, call->scene.table->world->terrain)
        texts_add(names, "%s", terrain->name);
    texts_add(names, "party");
    texts_add(names, "foes");
    const int index = arg_name(call, names, "terrain");
    const char *spaces = index < 0 ? NULL : arg_word(call, "the space");
    Act act = {ACT_PAINT, .name = spaces ? names->pdata[index] : NULL};
    if (spaces && !spaces_parse(spaces, &act.space, &act.corner))
        return reject(call, "\"%s\" is no space, such as C7, and no rectangle, such as C7-F9",
                      call_keep(call, text_excerpt(spaces)));
    const bool outline = spaces && arg_keyword(call, "outline");
    act.on = spaces && arg_keyword(call, "shown");
    return spaces && (outline ? paint_outline(call, act) : call_play(call, &act));
}

static bool place(Call *call, const Character *who)
{
    Act act = {ACT_PLACE, .who = who->id};
    if (!arg_keyword(call, "on"))
        arg_keyword(call, "at");
    return arg_space(call, &act.space) && call_play(call, &act);
}

/* A character's name wins over a space's, after `to`. */
static bool read_goal(Call *call, Act *act)
{
    act->closing =
        arg_keyword(call, "towards") || (!call->completing && arg_keyword(call, "toward"));
    const bool may_be_other = act->closing || arg_keyword(call, "to");
    const Word word = word_at(call, call->at, "");
    if (!may_be_other ||
        (space_parse(word.text) && !word.quoted && !list_find(call_visible(call), word.text) &&
         map_holds(table_map(call->scene.table), space_parse(word.text))))
        return arg_space(call, &act->space);
    const Character *other = arg_character(call);
    act->other = other ? other->id : 0;
    return other != NULL;
}

static bool go(Call *call, const Character *who)
{
    GArray *pushes = call_new_array(call, sizeof(Push));
    Act act = {ACT_GO, who->id, .pushes = pushes};
    if (!read_goal(call, &act))
        return false;
    while (arg_more(call)) {
        const Trait *trait = arg_trait(call, who);
        if (!trait || !arg_push(call, trait, pushes))
            return false;
    }
    return call_play(call, &act);
}

static const Command COMMANDS[] = {
    {"map", "NAME | blank 20x12 | keep NAME | off",
     "Lay a map out and place everyone on it, keep the one that is out under a name, or put it "
     "away.",
     "map blank 20x12", .flags = ONLY_NAME | MAY_GROW, .run = map},
    {"go", "WHO SPACE | to OTHER | towards OTHER [SKILL@N [ATTRIBUTE@N]]",
     "Move on the map, by the safest way that its steps allow. Intensities buy more steps.",
     "go Hale C4", .flags = FOR_PLAYERS, .each = go},
    {"place", "WHO SPACE", "Put a character on any free space, at no cost.", "place Wren B2",
     .flags = ONE_SUBJECT, .each = place},
    {"paint", "TERRAIN SPACE[-SPACE] [outline] [shown]",
     "Change spaces of the map: to floor, wall, door, any terrain, or a start for party or foes.",
     "paint wall A1-A5", .run = paint},
    {0},
};

const CommandGroup GROUND_COMMANDS = {"The map", COMMANDS};
