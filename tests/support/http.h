/* A bare HTTP client on loopback, which can stall and half-finish as no real one would. */
#pragma once

#include "base/number.h"
#include "base/text.h"

typedef struct {
    int socket;
    GString *received;
} Http;

/* Sends the request and returns at once. It is a POST if there is a body. `token` may be NULL. */
Http *http_ask(const char *site, const char *token, const char *path, const char *body);
/* Sends just these bytes. */
Http *http_send(const char *site, const char *bytes);
/* Reads until the text has come or, for NULL, the host hangs up. Gives up only on a hang. */
bool http_await(Http *http, const char *text);
/* These read to the end. */
int http_status(Http *http);
const char *http_body(Http *http);
void http_free(Http *http);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Http, http_free)
