/* A simulation in a child process, which gives way to everything else on the machine. */
#pragma once

#include "base/job.h"
#include "seat/matchups.h"
#include "ui/terminal/draw/panel.h"

typedef struct {
    Job job;
    Forecast *forecast; /* the latest answer, or NULL */
    char *failure;      /* or why there is none */
} Forecaster;

/* Of an encounter or, with NULL, of the table as it stands. The old answer stays until the new. */
void forecaster_start(Forecaster *forecaster, Seat *seat, const char *encounter, Whole fights,
                      bool until_settled);
/* Takes in the answer, if it has come. Returns whether it is still to come. */
bool forecaster_is_busy(Forecaster *forecaster);
void forecaster_clear(Forecaster *forecaster);

Role difficulty_role(Difficulty difficulty);
/* Its one word, or what stands in its place. */
void row_verdict(Row *row, const Forecaster *forecaster);
/* The whole answer, in words and bars. */
void forecaster_draw(Panel *panel, const Forecaster *forecaster);
