#include "menus/link_signs.h"

#include "menus/chat.h"
#include "ui/trim.h"

#include <stdio.h>

static const Vec4 WARNING = {{1, 0.5f, 0.36f, 1}};
static const float SIGN_HEIGHT = 30, MARGIN = 14;
/* From here on it is loss that makes a link poor, more than its ping. */
static const float LOSS_WORTH_TELLING = 0.05f;

/* Returns the left end of its middle line. */
static Vec2 draw_plate(Canvas *canvas, float y, float width, Vec4 edge) {
    const Rect plate = {(canvas->width - width) / 2 - MARGIN, y - SIGN_HEIGHT / 2, width + 2 * MARGIN,
                        SIGN_HEIGHT};
    trim_plate(canvas, plate, 8, canvas->theme->panel);
    trim_outline(canvas, plate, 8, 1, edge);
    return v2(plate.x + MARGIN, y);
}

static void draw_wheel(Canvas *canvas, Vec2 at, float radius, float seconds, Vec4 colour) {
    canvas_arc(canvas, at, radius, 2 + radius / 20, seconds * 5, seconds * 5 + 4.4f, colour);
}

void link_sign_draw(const Client *client, Canvas *canvas, float y, float seconds) {
    const bool lost = client_state(client) == CLIENT_REJOINING;
    const LinkFigures figures = client_figures(client);
    if (!lost && !figures.poor) return;
    char text[64] = "Connection lost. Reconnecting…";
    if (!lost) snprintf(text, sizeof text, "Poor connection: %d ms", figures.ping_ms);
    if (!lost && figures.loss >= LOSS_WORTH_TELLING)
        snprintf(text, sizeof text, "Poor connection: %.0f%% lost", 100 * figures.loss);
    const TextStyle style = {16, WARNING};
    const float icon = 28;
    const Vec2 at = draw_plate(canvas, y, icon + canvas_text_width(canvas, style, text), WARNING);
    if (lost) draw_wheel(canvas, v2(at.x + 8, y), 7, seconds, WARNING);
    for (int bar = 0; bar < 3 && !lost; bar++)
        canvas_rect(canvas, (Rect){at.x + 6.5f * bar, y + 3 - 5 * bar, 4.5f, 5 + 5 * bar},
                    colour_faded(WARNING, bar ? 0.3f : 1));
    canvas_text(canvas, v2(at.x + icon, y), style, "%s", text);
}

void waiting_sign_draw(Canvas *canvas, float seconds) {
    const Vec2 middle = v2(canvas->width / 2, canvas->height * 0.3f);
    canvas_disc(canvas, middle, 44, canvas->theme->panel);
    draw_wheel(canvas, middle, 44, seconds, canvas->theme->accent);
    canvas_text(canvas, v2(middle.x, middle.y - 12), (TextStyle){40, canvas->theme->text, ALIGN_CENTRE}, "…");
    trim_plate(canvas, (Rect){middle.x - 150, middle.y + 54, 300, 34}, 8, canvas->theme->panel);
    trim_fitted(canvas, v2(middle.x, middle.y + 71), 280, (TextStyle){20, canvas->theme->text, ALIGN_CENTRE},
                "Waiting for the others");
}

void keys_sign_draw(Canvas *canvas, const Controls *controls, const OnlineMenus *online) {
    const int chat = online->first_chat_action;
    const bool teams = !online->look->one_side;
    const struct {
        Key key;
        const char *text;
    } hints[] = {{controls_key(controls, chat + CHAT_TO_SIDE), teams ? "Chat to your team" : "Chat"},
                 {teams ? controls_key(controls, chat + CHAT_TO_ALL) : KEY_NONE, "To all"},
                 {controls->on_gamepad ? controls_key(controls, ACTION_PAUSE) : KEY_F1,
                  controls->on_gamepad ? "Chat and controls" : "Controls"}};
    const TextStyle style = {15, canvas->theme->faint_text};
    const float cap = 21, beside = 7, apart = 18;
    float width = -apart;
    for (int i = 0; i < COUNT_OF(hints); i++)
        if (hints[i].key != KEY_NONE)
            width += prompt_width(canvas, cap, hints[i].key) + beside +
                     canvas_text_width(canvas, style, hints[i].text) + apart;
    if (width <= 0) return;
    Vec2 at = draw_plate(canvas, canvas->height * 0.72f, width, colour_faded(canvas->theme->accent, 0.4f));
    for (int i = 0; i < COUNT_OF(hints); i++) {
        if (hints[i].key == KEY_NONE) continue;
        at.x += prompt_draw(canvas, at, cap, ALIGN_LEFT, hints[i].key) + beside;
        at.x += canvas_text(canvas, at, style, "%s", hints[i].text) + apart;
    }
}

void watching_sign_draw(Canvas *canvas, float y, const char *name, Key next) {
    const TextStyle style = {16, canvas->theme->text};
    char text[NAME_SIZE + 16];
    snprintf(text, sizeof text, "Watching %s", name);
    const float width = canvas_text_width(canvas, style, text), prompt = next == KEY_NONE ? 0 : 92;
    const Vec2 at = draw_plate(canvas, y, width + prompt, colour_faded(canvas->theme->accent, 0.6f));
    canvas_text(canvas, at, style, "%s", text);
    if (next != KEY_NONE)
        prompt_with_text(canvas, v2(at.x + width + prompt, y),
                         (TextStyle){15, canvas->theme->faint_text, ALIGN_RIGHT}, next, "Next");
}
