#include "ui/terminal/draw/qr.h"

#include <qrencode.h>

enum { USUAL_MARGIN = 4, LEAST_MARGIN = 2 };

static bool is_dark(const QRcode *code, int x, int y)
{
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1;
}

bool qr_draw(Panel *panel, const char *text)
{
    static const gunichar BLOCKS[2][2] = {{U' ', U'▄'}, {U'▀', U'█'}};
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    const int room = MIN(panel->width - 1, 2 * (panel->box.height - 2));
    const int margin = code ? MIN(USUAL_MARGIN, (room - code->width) / 2) : 0;
    const bool fits = margin >= LEAST_MARGIN && !panel->canvas->ascii;
    for (int y = -margin; fits && y < code->width + margin; y += 2) {
        Row *row = panel_plain_row(panel);
        row_pad_to(row, (panel->width + 1 - code->width) / 2 - margin);
        for (int x = -margin; x < code->width + margin; x++)
            row_repeat(row, ROLE_PAPER, BLOCKS[is_dark(code, x, y)][is_dark(code, x, y + 1)], 1);
    }
    QRcode_free(code);
    return fits;
}
