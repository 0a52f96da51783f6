#include "tests/support/http.h"

#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

Http *http_send(const char *site, const char *bytes)
{
    const struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((guint16)g_ascii_strtoull(strrchr(site, ':') + 1, NULL, 10)),
        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    Http *http = g_new(Http, 1);
    *http = (Http){socket(AF_INET, SOCK_STREAM, 0), g_string_new("")};
    if (connect(http->socket, (const struct sockaddr *)&address, sizeof address) == 0)
        send(http->socket, bytes, strlen(bytes), MSG_NOSIGNAL);
    return http;
}

/* HTTP/1.0, so that nothing comes in chunks. */
Http *http_ask(const char *site, const char *token, const char *path, const char *body)
{
    g_autofree char *request =
        g_strdup_printf("%s %s HTTP/1.0\r\n%s: Bearer %s\r\nContent-Length: %zu\r\n\r\n%s",
                        body ? "POST" : "GET", path, token ? "Authorization" : "X-Unused",
                        token ? token : "", body ? strlen(body) : 0, body ? body : "");
    return http_send(site, request);
}

bool http_await(Http *http, const char *text)
{
    enum { HANG_MILLISECONDS = 60000 };
    char bytes[65536];
    while (!text || !strstr(http->received->str, text)) {
        if (poll(&(struct pollfd){http->socket, POLLIN, 0}, 1, HANG_MILLISECONDS) == 0)
            return false;
        const ssize_t count = read(http->socket, bytes, sizeof bytes);
        if (count <= 0)
            return !text;
        g_string_append_len(http->received, bytes, count);
    }
    return true;
}

int http_status(Http *http)
{
    http_await(http, NULL);
    const char *space = strchr(http->received->str, ' ');
    return space ? (int)g_ascii_strtoull(space, NULL, 10) : 0;
}

const char *http_body(Http *http)
{
    http_await(http, NULL);
    const char *gap = strstr(http->received->str, "\r\n\r\n");
    return gap ? gap + strlen("\r\n\r\n") : "";
}

void http_free(Http *http)
{
    close(http->socket);
    g_string_free(http->received, TRUE);
    g_free(http);
}
