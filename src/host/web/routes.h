/* What each route under /api does, once its guest is known. */
#pragma once

#include "base/job.h"
#include "host/web/place.h"

/* One request. A route that gives no Response is asked again: when its job has ended if it started
 * one, and otherwise in a moment. */
typedef struct {
    Place *place;
    json_t *body; /* an object, or NULL for a GET */
    Job job;
    bool may_fork;
    bool last_try; /* it has waited long enough for a lock */
} Asking;

typedef struct {
    const char *method, *url;
    Response (*answer)(Asking *asking); /* NULL for a stream */
    Feed feed;
} Route;

/* NULL if there is none. */
const Route *route_at(const char *url);
