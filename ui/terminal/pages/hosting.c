#include "ui/terminal/pages/hosting.h"

#include "base/platform/platform.h"
#include "ui/terminal/draw/qr.h"
#include "ui/terminal/pages/page.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Page page;
    Whole port; /* of ssh; the page's is the next */
} HostingPage;

static bool is_hosting(const Ui *ui)
{
    return ui->view->hosting.address || ui->host.process;
}

static bool is_idle(const Ui *ui)
{
    return !is_hosting(ui);
}

static void draw_state(Ui *ui, Panel *panel, const HostingPage *page)
{
    const Hosting *hosting = &ui->view->hosting;
    if (!hosting->address) {
        panel_paragraph(panel, " ", ROLE_STRONG,
                        is_hosting(ui) ? "Starting…" : "Not hosting. o opens it to the room.");
        panel_paragraph(panel, " ", ROLE_DIM,
                        ui_format(ui, "Port %lld for ssh, and the next for phones.", page->port));
        return;
    }
    panel_paragraph(panel, " ", ROLE_GOOD,
                    ui_format(ui, "Hosting on %s", ui->address ? ui->address : hosting->address));
    if (g_str_equal(hosting->address, HOST_LOOPBACK))
        panel_paragraph(panel, " ", ROLE_WARNING, "This machine only. o opens it to the room.");
}

static const Guest *chosen_guest(const Ui *ui)
{
    const guint cursor = page_front(ui)->scroll.cursor;
    return cursor < ui->view->guests->len ? ui->view->guests->pdata[cursor] : NULL;
}

static void draw_guest(Panel *panel, const Guest *guest)
{
    Row *row = panel_choice_row(panel, ROLE_STRONG, 16, guest->name);
    if (guest->connected)
        row_text(row, ROLE_GOOD, "● connected");
    else
        row_text(row, ROLE_DIM, guest->code ? "○ invited" : "not invited");
}

static void draw_login(const Ui *ui, Panel *panel, const Guest *guest)
{
    panel_plain_row(panel);
    panel_paragraph(panel, " ", ROLE_DIM, "Or from a terminal:");
    panel_paragraph(panel, " ", ROLE_PLAIN, guest->login);
    panel_paragraph(panel, " code ", ROLE_STRONG, guest->code);
    if (ui->view->hosting.fingerprint)
        panel_paragraph(panel, " key  ", ROLE_DIM, ui->view->hosting.fingerprint);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    panel_title(panel, "Players", ROLE_DIM, NULL);
    draw_state(ui, panel, (HostingPage *)page);
    panel_row(panel);
    EACH (const Guest, guest, ui->view->guests)
        draw_guest(panel, guest);
    if (chosen_guest(ui) && chosen_guest(ui)->code)
        draw_login(ui, panel, chosen_guest(ui));
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    const Guest *guest = chosen_guest(ui);
    if (!guest)
        return;
    const Hosting *hosting = &ui->view->hosting;
    const char *link = ui_keep(ui, guest_link(hosting, guest->token, ui->address));
    panel_title(panel, guest->name, ROLE_STRONG, link ? "point a phone here" : NULL);
    page->advice = link;
    if (!guest->token)
        panel_paragraph(panel, " ", ROLE_PLAIN,
                        ui_format(ui, "Enter invites %s, and shows a QR code.", guest->name));
    else if (!link)
        panel_paragraph(panel, " ", ROLE_PLAIN,
                        hosting->address
                            ? "The host was started without --web-port, so phones can't join."
                            : "o starts hosting, and shows the QR code.");
    else if (!qr_draw(panel, link))
        panel_paragraph(panel, " ", ROLE_WARNING,
                        "The QR code needs UTF-8 and a larger window. The link is below.");
    if (guest->id < 0 && !link)
        panel_paragraph(panel, " ", ROLE_DIM, "A watcher only sees the table, as on a television.");
}

static void switch_host(Ui *ui, const char *key)
{
    const bool stopping = key_among(key, "s") && is_hosting(ui);
    const Whole port = ((const HostingPage *)page_front(ui))->port;
    if (ui->view->hosting.address && !ui->host.process) {
        ui_say(ui, ROLE_WARNING, "Another program is hosting this table; stop it there");
        return;
    }
    job_stop(&ui->host);
    text_set(&ui->address, NULL);
    if (stopping || !job_fork(&ui->host))
        return;
    char *program = platform_sibling_program("tabletick-host");
    execl(program, program, seat_path(ui->seat),
          key_among(key, "o") ? HOST_EVERYWHERE : HOST_LOOPBACK, digits_text(port).text,
          digits_text(port ? port + 1 : 0).text, (char *)NULL);
    perror(program);
    _exit(1);
}

void hosting_collect(Ui *ui)
{
    g_autoptr(GBytes) output = job_collect(&ui->host);
    if (!output)
        return;
    gsize size = 0;
    const char *bytes = g_bytes_get_data(output, &size);
    g_autofree char *said = g_strchomp(g_strndup(size ? bytes : "", size));
    const char *last = strrchr(said, '\n');
    ui_say(ui, ROLE_DANGER, "Hosting has stopped. %s", last ? last + 1 : said);
}

static void set_port(Ui *ui, const char *answer)
{
    Whole port = 0;
    if (whole_parse(answer, &port) && port >= 0 && port < G_MAXUINT16)
        ((HostingPage *)page_front(ui))->port = port;
    else
        ui_say(ui, ROLE_DANGER, "A port is a whole number from 0 to 65534");
}

static void set_address(Ui *ui, const char *answer)
{
    text_set(&ui->address, *answer ? answer : NULL);
}

/* It suggests the machine's next address, and takes any other, such as a Windows host's. */
static void ask_address(Ui *ui, const char *key G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) addresses = platform_addresses();
    const char *now = ui->address ? ui->address : ui->view->hosting.address;
    guint place = addresses->len - 1;
    if (now)
        g_ptr_array_find_with_equal_func(addresses, now, g_str_equal, &place);
    prompt_ask(ui, (Question){.then = set_address}, "Address in the links: ", "",
               addresses->pdata[(place + 1) % addresses->len]);
    ui->prompt.help = texts_phrase(addresses, "or");
}

static void ask_port(Ui *ui, const char *key G_GNUC_UNUSED)
{
    prompt_ask(ui, (Question){.then = set_port}, "Port: ", "",
               digits_text(((const HostingPage *)page_front(ui))->port).text);
}

static void change_invitation(Ui *ui, const char *key)
{
    const Guest *guest = chosen_guest(ui);
    const bool inviting = key_among(key, "Enter i");
    /* The page shows all that an invitation says, and a notice would cover its QR code. */
    if (guest && offer_take(ui, inviting ? &guest->invite : &guest->revoke) && inviting)
        g_clear_pointer(&ui->reply, reply_free);
}

/* The least holds the QR code of any IPv4 link, with its margin. A host's name, or the longer token
 * of an upgraded table, makes a larger code. */
static int aside_width(const Ui *ui)
{
    enum { LIST_WIDTH = 38, LEAST = 42, MOST = 49 };
    return CLAMP(ui->canvas.width - LIST_WIDTH, LEAST, MOST);
}

void hosting_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Enter i", "enter", "invite", NULL, FOR_GM, .run = change_invitation},
        {"x Delete", "x", "revoke", NULL, FOR_GM, .run = change_invitation},
        {"o", "o", "open to the room", NULL, FOR_GM, .run = switch_host},
        {"+", "+", "newcomer", "Make a seat for a player who will build a first character", FOR_GM,
         .prompt = "newcomer "},
        {"a", "a", "address", NULL, FOR_GM, ask_address, .useful = is_hosting},
        {"s", "s", "start here", NULL, FOR_GM, switch_host, .useful = is_idle},
        {"s", "s", "stop", NULL, FOR_GM, switch_host, .useful = is_hosting},
        {"p", "p", "port", NULL, FOR_GM, ask_port, .useful = is_idle},
        {0},
    };
    static PageKind kind = {.actions = ACTIONS, .fill = fill, .fill_aside = fill_aside};
    kind.aside_width = aside_width(ui);
    HostingPage *page = g_new0(HostingPage, 1);
    page->port = ui->view->hosting.port;
    if (!page->port)
        whole_parse(HOST_PORT, &page->port);
    page_open(ui, &page->page, &kind);
}
