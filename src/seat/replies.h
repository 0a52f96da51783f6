/* The JSON of `do --json`, which the web door also sends. */
#pragma once

#include "dice/chart.h"
#include "seat/seat.h"

#include <stdio.h>

/* These write as they go, as odds can be huge. Neither ends the line. */
void series_write_json(const Series *series, FILE *stream);
void reply_write_json(const Reply *reply, FILE *stream);
/* Works out the odds that the reply was left with. It can take seconds, and reads no file. */
void reply_work_out_odds(Reply *reply, const Seat *seat);
