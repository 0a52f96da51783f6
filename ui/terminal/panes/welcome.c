#include "ui/terminal/panes/welcome.h"

void welcome_fill(Ui *ui, Panel *panel)
{
    static const char *const STEPS[][2] = {
        {"L", "the starter set: a party, foes and maps"},
        {"N", "a new character, from a few picks"},
        {"O", "a file of sheets or stat blocks"},
        {"?", "every key and command"},
    };
    if (!ui_is_gm(ui)) {
        panel_title(panel, "Gone", ROLE_DIM, NULL);
        panel_paragraph(panel, " ", ROLE_PLAIN, "Your character is no longer at the table.");
        return;
    }
    panel_title(panel, "Welcome", ROLE_DIM, NULL);
    panel_row(panel);
    panel_paragraph(panel, "  ", ROLE_STRONG, "Nobody is at this table yet. To begin:");
    panel_row(panel);
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        Row *row = panel_row(panel);
        row_print(row, ROLE_ACCENT, "  %-4s", STEPS[i][0]);
        row_text(row, ROLE_PLAIN, STEPS[i][1]);
    }
    panel_row(panel);
    panel_paragraph(panel, "  ", ROLE_DIM,
                    "Every move is saved as it happens, and u takes it back.");
}
