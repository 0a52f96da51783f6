#include "ui/terminal/pages/hosting.h"

#include "base/platform.h"
#include "ui/terminal/pages/page.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Page page;
    char *port;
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
                        is_hosting(ui)
                            ? "Starting…"
                            : ui_format(ui, "Not hosting. The port would be %s.", page->port));
        panel_paragraph(panel, " ", ROLE_DIM, "Players need only ssh, and a code from you.");
        return;
    }
    const bool private = g_str_equal(hosting->address, HOST_LOOPBACK);
    panel_paragraph(panel, " ", ROLE_GOOD,
                    ui_format(ui, "Hosting on %s, port %lld%s", hosting->address, hosting->port,
                              private ? ": this machine only. o opens it to the room." : ""));
    panel_paragraph(panel, " Key ", ROLE_PLAIN, hosting->fingerprint);
}

static void draw_guest(Panel *panel, const Guest *guest)
{
    Row *row = panel_choice_row(panel, ROLE_STRONG, 14, guest->name);
    row_field(row, guest->connected ? ROLE_GOOD : ROLE_DIM, 14,
              guest->connected ? "● connected"
              : guest->code    ? "○ invited"
                               : "not invited");
    if (!guest->code)
        return;
    row_text(row, ROLE_DIM, "code ");
    row_text(row, ROLE_STRONG, guest->code);
    panel_paragraph(panel, "                ", ROLE_PLAIN, guest->login);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    panel_title(panel, "Players", ROLE_DIM, NULL);
    draw_state(ui, panel, (HostingPage *)page);
    panel_row(panel);
    EACH (const Guest, guest, ui->view->guests)
        draw_guest(panel, guest);
    if (ui->view->guests->len == 0)
        panel_paragraph(panel, " ", ROLE_DIM, "There is no party to invite yet.");
}

static void switch_host(Ui *ui, const char *key)
{
    const bool stopping = key_among(key, "s") && is_hosting(ui);
    const char *port = ((const HostingPage *)page_front(ui))->port;
    if (ui->view->hosting.address && !ui->host.process) {
        ui_say(ui, ROLE_WARNING, "Another program is hosting this table; stop it there");
        return;
    }
    job_stop(&ui->host);
    if (stopping || !job_fork(&ui->host))
        return;
    char *program = platform_sibling_program("tabletick-host");
    execl(program, program, seat_path(ui->seat),
          key_among(key, "o") ? HOST_EVERYWHERE : HOST_LOOPBACK, port, (char *)NULL);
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

static void set_port(Ui *ui, const char *port)
{
    text_set(&((HostingPage *)page_front(ui))->port, port);
}

static void ask_port(Ui *ui, const char *key G_GNUC_UNUSED)
{
    prompt_ask(ui, (Question){.then = set_port}, "Port: ", "",
               ((const HostingPage *)page_front(ui))->port);
}

static void change_invitation(Ui *ui, const char *key)
{
    const guint cursor = page_front(ui)->scroll.cursor;
    const Guest *guest = cursor < ui->view->guests->len ? ui->view->guests->pdata[cursor] : NULL;
    if (guest)
        offer_take(ui, key_among(key, "Enter i") ? &guest->invite : &guest->revoke);
}

static void clear(Page *page)
{
    g_free(((HostingPage *)page)->port);
}

void hosting_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Enter i", "enter", "invite", NULL, FOR_GM, .run = change_invitation},
        {"x Delete", "x", "revoke", NULL, FOR_GM, .run = change_invitation},
        {"s", "s", "start here", NULL, FOR_GM, switch_host, .useful = is_idle},
        {"s", "s", "stop", NULL, FOR_GM, switch_host, .useful = is_hosting},
        {"o", "o", "open to the room", NULL, FOR_GM, .run = switch_host},
        {"p", "p", "port", NULL, FOR_GM, ask_port, .useful = is_idle},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS, .fill = fill, .clear = clear};
    HostingPage *page = g_new0(HostingPage, 1);
    page->port = ui->view->hosting.address ? g_strdup_printf("%lld", ui->view->hosting.port)
                                           : g_strdup(HOST_PORT);
    page_open(ui, &page->page, &KIND);
}
