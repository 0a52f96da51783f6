/* A three-way merge of records. */
#pragma once

#include "base/record.h"

/* Carries into `record` whatever was edited in its sheet between `old` and `new`. */
void record_merge(Record *record, const Record *old, const Record *new);
