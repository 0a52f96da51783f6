#include "host/web/response.h"

#include "host/guard.h"

#include <string.h>

Response response_of(unsigned status, GBytes *body)
{
    return (Response){status, "application/json", body};
}

Response response_json(json_t *json)
{
    char *text = json_compact(json);
    json_decref(json);
    return response_of(MHD_HTTP_OK, g_bytes_new_take(text, strlen(text)));
}

Response response_refusal(unsigned status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    Response response = response_json(json_pack("{sb ss}", "ok", false, "error", valid));
    response.status = status;
    return response;
}

enum MHD_Result response_queue(Response response, struct MHD_Response *made,
                               struct MHD_Connection *connection)
{
    static const char *const HEADERS[][2] = {
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cache-Control", "no-store"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(HEADERS); i++)
        MHD_add_response_header(made, HEADERS[i][0], HEADERS[i][1]);
    MHD_add_response_header(made, "Content-Type", response.type);
    if (response.status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(made, "WWW-Authenticate", "Bearer");
    if (response.status == MHD_HTTP_TOO_MANY_REQUESTS)
        MHD_add_response_header(made, "Retry-After", digits_text(GUESS_SECONDS).text);
    const enum MHD_Result queued = MHD_queue_response(connection, response.status, made);
    MHD_destroy_response(made);
    return queued;
}

enum MHD_Result response_send(Response response, struct MHD_Connection *connection)
{
    g_autoptr(GBytes) body = response.body;
    gsize size = 0;
    const void *bytes = g_bytes_get_data(body, &size);
    return response_queue(
        response,
        MHD_create_response_from_buffer(size, GSIZE_TO_POINTER(bytes), MHD_RESPMEM_MUST_COPY),
        connection);
}
