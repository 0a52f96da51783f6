#include "ui/terminal/decoder.h"

#include "base/limits.h"

#include <string.h>

#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"

/* A lone Escape looks like the start of a sequence, so it waits only briefly. Anything longer is
 * surely one, and waits out a slow network: its tail must never be taken for keys. */
enum { ESCAPE_PATIENCE = 30000, SEQUENCE_PATIENCE = 3000000, LONGEST_SEQUENCE = 32 };

struct Decoder {
    TickitTerm *term;
    GArray *events;
    GString *held;  /* an unfinished sequence */
    GString *paste; /* NULL outside a paste */
    Whole last_input;
    bool escaped; /* the last thing that came was an Escape that waited in vain */
};

static void post_key(Decoder *decoder, const char *key)
{
    static const char *const ALIASES[][2] = {
        {" ", "Space"},           {"DEL", "Backspace"}, {"C-h", "Backspace"}, {"C-j", "Enter"},
        {"M-DEL", "M-Backspace"}, {"Find", "Home"},     {"Select", "End"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ALIASES); i++)
        if (strcmp(key, ALIASES[i][0]) == 0)
            key = ALIASES[i][1];
    g_array_append_vals(decoder->events, &(Input){INPUT_KEY, .text = g_utf8_make_valid(key, -1)},
                        1);
}

static int on_key(TickitTerm *term G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED, void *info,
                  void *decoder)
{
    post_key(decoder, ((const TickitKeyEventInfo *)info)->str);
    return 1;
}

static int on_mouse(TickitTerm *term G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED,
                    void *info, void *data)
{
    const Decoder *decoder = data;
    const TickitMouseEventInfo *mouse = info;
    Input event = {INPUT_CLICK, NULL, mouse->col, mouse->line, 0};
    if (mouse->type == TICKIT_MOUSEEV_WHEEL && mouse->button <= TICKIT_MOUSEWHEEL_DOWN) {
        event.kind = INPUT_WHEEL;
        event.turn = mouse->button == TICKIT_MOUSEWHEEL_UP ? -1 : 1;
    } else if (mouse->type != TICKIT_MOUSEEV_PRESS || mouse->button != 1) {
        return 1;
    }
    g_array_append_val(decoder->events, event);
    return 1;
}

/* libtickit aborts on a terminal that lacks strings which it only needs for drawing. */
static const char *terminfo_string(const char *name, const char *value, void *data G_GNUC_UNUSED)
{
    if (strcmp(name, "key_mouse") == 0)
        return NULL;
    return value || g_str_has_prefix(name, "key_") ? value : "";
}

Decoder *decoder_new(GArray *events)
{
    static const struct TickitTerminfoHook HOOK = {.getstr = terminfo_string};
    TickitTerm *term = tickit_term_build(&(struct TickitTermBuilder){
        .termtype = g_getenv("TERM"), .open = TICKIT_NO_OPEN, .ti_hook = &HOOK});
    if (!term)
        return NULL;
    Decoder *decoder = g_new(Decoder, 1);
    *decoder = (Decoder){term, events, .held = g_string_new("")};
    tickit_term_set_utf8(term, true);
    tickit_term_bind_event(term, TICKIT_TERM_ON_KEY, 0, on_key, decoder);
    tickit_term_bind_event(term, TICKIT_TERM_ON_MOUSE, 0, on_mouse, decoder);
    return decoder;
}

void decoder_free(Decoder *decoder)
{
    if (decoder->paste)
        g_string_free(decoder->paste, TRUE);
    g_string_free(decoder->held, TRUE);
    g_free(decoder);
}

TickitTerm *decoder_term(const Decoder *decoder)
{
    return decoder->term;
}

static void end_paste(Decoder *decoder)
{
    const Input event = {
        INPUT_PASTE, .text = g_utf8_make_valid(decoder->paste->str, (gssize)decoder->paste->len)};
    g_array_append_val(decoder->events, event);
    g_string_free(g_steal_pointer(&decoder->paste), TRUE);
    g_string_truncate(decoder->held, 0);
}

static void take_pasted(Decoder *decoder, char byte)
{
    GString *held = g_string_append_c(decoder->held, byte);
    while (memcmp(held->str, PASTE_END, held->len) != 0) {
        if (decoder->paste->len <= LIMIT_LINE)
            g_string_append_c(decoder->paste, held->str[0]);
        g_string_erase(held, 0, 1);
    }
    if (held->len == strlen(PASTE_END))
        end_paste(decoder);
}

static bool is_whole(const GString *held)
{
    const char last = held->str[held->len - 1];
    if (held->str[0] != '\033' || held->len == LONGEST_SEQUENCE)
        return true;
    if (held->len <= 2)
        return last != '\033' && last != '[' && last != 'O';
    if (g_str_has_prefix(held->str, "\033[M")) /* the old mouse report has three raw bytes */
        return held->len == 6;
    if (g_str_has_prefix(held->str, "\033[[")) /* the Linux console's function keys */
        return held->len == 4;
    return last >= '@' || last == '$' || last < ' ';
}

/* Another program may have left the keypad in application mode. */
static char keypad_character(const GString *held)
{
    if (held->len != 3 || held->str[1] != 'O')
        return 0;
    const char key = held->str[2];
    return (char)(key == 'M' || (key >= 'j' && key <= 'y') ? key - '@' : 0);
}

static void pass_on(Decoder *decoder)
{
    GString *held = decoder->held;
    const char plain = keypad_character(held);
    if (plain)
        g_string_printf(held, "%c", plain);
    if (g_str_equal(held->str, PASTE_START))
        decoder->paste = g_string_new("");
    /* A byte at a time never overruns libtickit's small buffer. */
    for (size_t i = 0; !decoder->paste && i < held->len; i++)
        tickit_term_input_push_bytes(decoder->term, &held->str[i], 1);
    g_string_truncate(held, 0);
}

/* Drops what is unfinished, unless it is a key by itself. */
static void let_go(Decoder *decoder)
{
    decoder->escaped = decoder->held->len == 1;
    if (decoder->escaped)
        post_key(decoder, "Escape");
    else if (g_str_equal(decoder->held->str, "\033O"))
        post_key(decoder, "M-O");
    g_string_truncate(decoder->held, 0);
}

void decoder_take(Decoder *decoder, const char *bytes, size_t count)
{
    const Whole now = g_get_monotonic_time();
    const bool is_tail = count > 0 && (bytes[0] == '[' || (bytes[0] == 'O' && count == 2));
    if (decoder->escaped && is_tail && now < decoder->last_input + SEQUENCE_PATIENCE)
        g_string_assign(decoder->held, "\033");
    for (size_t i = 0; i < count; i++) {
        if (decoder->paste) {
            take_pasted(decoder, bytes[i]);
            continue;
        }
        if (bytes[i] == '\033')
            let_go(decoder);
        if (is_whole(g_string_append_c(decoder->held, bytes[i])))
            pass_on(decoder);
    }
    decoder->escaped = false;
    decoder->last_input = now;
}

Whole decoder_deadline(Decoder *decoder)
{
    if (decoder->paste || decoder->held->len > 0)
        return decoder->last_input +
               (!decoder->paste && decoder->held->len == 1 ? ESCAPE_PATIENCE : SEQUENCE_PATIENCE);
    const int wait = tickit_term_input_check_timeout_msec(decoder->term);
    return wait < 0 ? FOREVER : g_get_monotonic_time() + wait * 1000LL;
}

void decoder_give_up(Decoder *decoder)
{
    if (decoder->paste)
        end_paste(decoder);
    else if (decoder->held->len > 0)
        let_go(decoder);
}
