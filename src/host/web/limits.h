/* What the web door takes on. docs/limits.md explains these to users. */
#pragma once

enum {
    MOST_BODY_BYTES = 32 * 1024,
    MOST_HEADER_BYTES = 16 * 1024,
    MOST_TICKET_BYTES = 128,
    MOST_CONNECTIONS = 400,
    MOST_FROM_ONE_ADDRESS = 200,
    MOST_PLACES = 128,
    MOST_STREAMS = 64,             /* of one seat; the oldest gives way */
    MOST_JOBS = 2,                 /* of one seat */
    MOST_WAITING = 32,             /* requests of one seat that are not yet answered */
    MOST_KEPT_BYTES = 1024 * 1024, /* of one seat's answers */
    MOST_LOG_LINES = 2000,
    REQUESTS_AT_ONCE = 300,
    REQUESTS_A_SECOND = 50,
    FREE_TOKEN_GUESSES = 20,
    IDLE_SECONDS = 20,
    HEARTBEAT_SECONDS = 2,
    VANISHED_SECONDS = 10, /* before a phone that acknowledges nothing counts as gone */
    LOCK_SECONDS = 5,
};
