#include "command/command.h"

#include <string.h>

extern const CommandGroup ROSTER_COMMANDS, TURN_COMMANDS, TIME_COMMANDS, STAT_COMMANDS,
    CALL_COMMANDS, GROUND_COMMANDS, ITEM_COMMANDS, ABILITY_COMMANDS, CONDITION_COMMANDS,
    COLLABORATION_COMMANDS, EFFORT_COMMANDS, LIFE_COMMANDS, PROFESSION_COMMANDS, MANIFEST_COMMANDS,
    DICE_COMMANDS, SHEET_COMMANDS, SEAT_COMMANDS;

const CommandGroup *const COMMAND_GROUPS[] = {
    &ROSTER_COMMANDS,        &TURN_COMMANDS,     &TIME_COMMANDS,
    &STAT_COMMANDS,          &CALL_COMMANDS,     &GROUND_COMMANDS,
    &ITEM_COMMANDS,          &ABILITY_COMMANDS,  &CONDITION_COMMANDS,
    &COLLABORATION_COMMANDS, &EFFORT_COMMANDS,   &LIFE_COMMANDS,
    &PROFESSION_COMMANDS,    &MANIFEST_COMMANDS, &DICE_COMMANDS,
    &SHEET_COMMANDS,         &SEAT_COMMANDS,     NULL,
};

bool command_is_open_to(const Command *command, Station station)
{
    if (station == STATION_GM)
        return true;
    return command->flags & FOR_PLAYERS &&
           (station != STATION_WATCHER || command->kind == COMMAND_QUERY);
}

GPtrArray *commands_for(Station station)
{
    GPtrArray *commands = g_ptr_array_new();
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++)
        for (const Command *command = (*group)->commands; command->name; command++)
            if (command_is_open_to(command, station))
                g_ptr_array_add(commands, GSIZE_TO_POINTER(command));
    return commands;
}

bool line_is_blank(const char *line)
{
    line += strspn(line, " \t\r\n");
    return !*line || *line == '#';
}
