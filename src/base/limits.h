/* How much Tabletick takes on. docs/limits.md explains these to users. */
#pragma once

enum {
    LIMIT_SHEET_BYTES = 16 * 1024 * 1024,
    LIMIT_SHEET_DEPTH = 32,
    LIMIT_SHEET_VALUES = 3000000,
    LIMIT_SHEET_ENTRIES = 200000, /* stats, abilities and the like, over a file's characters */
    LIMIT_TABLE_ENTRIES = 50000,  /* the same over a table's characters and what is prepared */
    LIMIT_TABLE_TEXT = 4 * 1024 * 1024,
    LIMIT_LIST = 1000,
    LIMIT_CHARACTERS = 2000,
    LIMIT_BESTIARY = 20000,
    LIMIT_FOLDER = 100000, /* files, in one of notes */
    LIMIT_NAME = 80,
    LIMIT_LINE = 4096,
    LIMIT_STAT = 1000000000,
    LIMIT_RANK = 20,
    LIMIT_TRAIT = 500,
    LIMIT_TICKS = 3650 * 8640 + 3 * 8640, /* ten years, leap days included */
    LIMIT_WAIT_STEPS = 1000000,
    LIMIT_DICE = 10000,
    LIMIT_MOVE_DICE = 1000000,
    LIMIT_SIDES = 1000000,
    LIMIT_BRACKETS = 64,
    LIMIT_EXPLOSIONS = 100,
    LIMIT_REACH = 100,  /* moves back, for a correction */
    LIMIT_CLAUSES = 50, /* in one effect */
    LIMIT_USES = 50,    /* that one act sets off, over its whole chain */
    LIMIT_MOVE_CLAUSES = 20000,
    LIMIT_TRIGGERS = 1000, /* that one act, tick or change of turn plays */
    LIMIT_MAP = 100,       /* spaces along a side */
    LIMIT_TERRAINS = 60,
    LIMIT_ODDS_TRIALS = 500000,
    LIMIT_WEIGHED = 60,     /* targets whose odds a picker shows */
    LIMIT_COMBATANTS = 200, /* in a simulation, over all its encounters */
    LIMIT_FIGHTS = 10000000,
    LIMIT_SIMULATED = 100000000, /* fights times characters */
    LIMIT_PAIRINGS = 100000,     /* of an act and a target, for the tactics to weigh */
    LIMIT_ROUNDS = 100,          /* before a simulated fight is a draw */
    LIMIT_QUEUED = 100000,       /* faces */
    LIMIT_TICKETS = 1000,        /* ids of requests that are remembered */
};
