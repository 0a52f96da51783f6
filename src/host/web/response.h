/* What a request is answered with, and the headers that every answer carries. */
#pragma once

#include "base/json.h"

#include <microhttpd.h>

typedef struct {
    unsigned status; /* 0 while there is none yet */
    const char *type;
    GBytes *body;
} Response;

/* These take over `body` and `json`. */
Response response_of(unsigned status, GBytes *body);
Response response_json(json_t *json);
Response response_refusal(unsigned status, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes over the response's body. */
enum MHD_Result response_send(Response response, struct MHD_Connection *connection);
/* For a body that is made as it goes. Takes over `made`. */
enum MHD_Result response_queue(Response response, struct MHD_Response *made,
                               struct MHD_Connection *connection);
