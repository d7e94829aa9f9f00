/* The bar under a replay: the timeline with its marks, and a row of controls that can also be clicked. */
#include "app/internal.h"
#include "base/ticks.h"
#include "ui/trim.h"

#include <stdio.h>

static const float MARGIN = 16, TIME_WIDTH = 156, TIMELINE_HEIGHT = 36, WIDEST_CONTROLS = 1240;
static const Vec4 DARK = {{0, 0, 0, 0.75f}}, WARNING = {{1, 0.38f, 0.30f, 1}};
/* Each control's share of the row. Those with none are left to the help panel. */
static const float SHARES[CONTROL_COUNT] = {
    [CONTROL_HOLD] = 1.15f,       [CONTROL_SEEK] = 1.05f,     [CONTROL_STEP] = 1,
    [CONTROL_SPEED] = 1.45f,      [CONTROL_CAMERA] = 1.45f,   [CONTROL_CHOICE] = 1.55f,
    [CONTROL_CHOICE + 1] = 1.35f, [CONTROL_TAKE_OVER] = 1.25f};

static Rect timeline_rect(Vec2 size) {
    return (Rect){MARGIN + TIME_WIDTH, size.y - PLAYBACK_BAR_HEIGHT, size.x - 2 * MARGIN - TIME_WIDTH - 6,
                  TIMELINE_HEIGHT};
}

static const ReplayChoice *choice_of(const Playback *playback, PlaybackControl control) {
    bool is_choice = control >= CONTROL_CHOICE && control < CONTROL_CHOICE + REPLAY_MAX_CHOICES;
    return is_choice ? &playback->game->choices[control - CONTROL_CHOICE] : NULL;
}

static float share_of(const Playback *playback, PlaybackControl control) {
    const ReplayChoice *choice = choice_of(playback, control);
    return choice && !choice->step ? 0 : SHARES[control];
}

static Rect control_rect(const Playback *playback, Vec2 size, PlaybackControl control) {
    float before = 0, all = 0, width = min_f(size.x - 2 * MARGIN, WIDEST_CONTROLS);
    for (PlaybackControl other = 0; other < CONTROL_COUNT; other++) {
        if (other == control) before = all;
        all += share_of(playback, other);
    }
    float height = PLAYBACK_BAR_HEIGHT - TIMELINE_HEIGHT;
    return (Rect){(size.x - width) / 2 + width * before / all, size.y - height,
                  width * share_of(playback, control) / all, height};
}

/* ---- The mouse ---- */

static void click_control(App *app, Vec2 size, Vec2 cursor) {
    for (PlaybackControl control = 0; control < CONTROL_COUNT; control++) {
        Rect rect = control_rect(app->playback, size, control);
        if (!rect_holds(rect, cursor)) continue;
        bool backwards = playback_action(app, control, -1) >= 0 && cursor.x < rect_middle(rect).x;
        playback_use(app, control, backwards ? -1 : 1);
        return;
    }
}

bool playback_bar_input(App *app, const InputEvent *event) {
    Playback *playback = app->playback;
    Vec2 size = app_canvas_size(app), cursor = glms_vec2_mul(app->controls.cursor, size);
    Rect timeline = timeline_rect(size);
    bool clicked = event->kind == INPUT_PRESS && event->key == KEY_MOUSE_LEFT && cursor.y >= timeline.y &&
                   settings_on(&app->settings, SETTING_HUD);
    playback->scrubbing =
        clicked ? rect_holds(rect_inset(timeline, -6), cursor) && cursor.y < timeline.y + timeline.height
                : playback->scrubbing && app->controls.held[KEY_MOUSE_LEFT];
    if (playback->scrubbing && (clicked || event->kind == INPUT_CURSOR))
        playback_seek(app, (int)lrintf(saturate((cursor.x - timeline.x) / timeline.width) *
                                       (float)playback_length(playback)));
    else if (clicked && cursor.y < timeline.y + timeline.height)
        playback_use(app, CONTROL_HOLD, 1);
    else if (clicked)
        click_control(app, size, cursor);
    else
        return false;
    return true;
}

/* ---- Drawing ---- */

/* What went well stands above the line, and what went badly hangs below it. */
static void draw_mark(Canvas *canvas, Vec2 at, MarkKind kind) {
    bool good = kind == MARK_KILL || kind == MARK_TRIUMPH;
    float side = good ? -1 : 1;
    Vec4 colour = good ? canvas->theme->text : WARNING;
    if (kind == MARK_KILL || kind == MARK_SETBACK) {
        canvas_line(canvas, v2(at.x, at.y + side * 3), v2(at.x, at.y + side * 9), 1.5f,
                    colour_faded(colour, 0.8f));
        return;
    }
    const Vec2 corners[] = {v2(at.x, at.y + side * 2), v2(at.x + side * 6, at.y + side * 14),
                            v2(at.x - side * 6, at.y + side * 14)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), good ? canvas->theme->highlight : WARNING);
}

static void draw_transport(const Playback *playback, Canvas *canvas, Vec2 at) {
    Vec4 colour = canvas->theme->accent;
    if (playback->held || playback_has_ended(playback)) {
        canvas_rect(canvas, (Rect){at.x, at.y - 7, 4, 14}, colour);
        canvas_rect(canvas, (Rect){at.x + 8, at.y - 7, 4, 14}, colour);
    } else {
        canvas_polygon(canvas, (Vec2[]){v2(at.x, at.y - 8), v2(at.x + 13, at.y), v2(at.x, at.y + 8)}, 3,
                       colour);
    }
    int now = playback->tick / TICKS_PER_SECOND, all = playback_length(playback) / TICKS_PER_SECOND;
    canvas_text(canvas, v2(at.x + 22, at.y), (TextStyle){16, canvas->theme->text}, "%d:%02d / %d:%02d",
                now / 60, now % 60, all / 60, all % 60);
}

static void draw_timeline(const Playback *playback, Canvas *canvas) {
    Rect rect = timeline_rect(v2(canvas->width, canvas->height));
    float y = rect_middle(rect).y + 1, per_tick = rect.width / (float)max_i(playback_length(playback), 1);
    float played = (float)playback->tick * per_tick;
    draw_transport(playback, canvas, v2(MARGIN, y));
    canvas_rect(canvas, (Rect){rect.x, y - 2, rect.width, 4}, colour_faded(canvas->theme->faint_text, 0.35f));
    canvas_rect(canvas, (Rect){rect.x, y - 2, played, 4}, canvas->theme->accent);
    for (int i = 0; i < playback->mark_count; i++)
        draw_mark(canvas, v2(rect.x + (float)playback->marks[i].tick * per_tick, y), playback->marks[i].kind);
    canvas_disc(canvas, v2(rect.x + played, y), 8, DARK);
    canvas_disc(canvas, v2(rect.x + played, y), 6, canvas->theme->accent);
}

static const char *control_label(const App *app, PlaybackControl control, char *out, size_t size) {
    static const char *const SPEEDS[] = {"¼", "½", "1", "2", "4", "8"};
    const Playback *playback = app->playback;
    const ReplayChoice *choice = choice_of(playback, control);
    switch (control) {
    case CONTROL_HOLD: return playback_has_ended(playback) ? "Again" : playback->held ? "Play" : "Pause";
    case CONTROL_SEEK: return "Seek";
    case CONTROL_STEP: return "Step";
    case CONTROL_CAMERA: return playback->flying ? "Follow" : "Free camera";
    case CONTROL_TAKE_OVER: return "Take over";
    case CONTROL_SPEED: snprintf(out, size, "Speed %s×", SPEEDS[playback->doublings + 2]); return out;
    default: snprintf(out, size, "%s: %s", choice->label, choice->value(app->self)); return out;
    }
}

static Key key_of(const App *app, PlaybackControl control, int direction) {
    int action = playback_action(app, control, direction);
    return action < 0 ? KEY_NONE : controls_key(&app->controls, action);
}

static void draw_control(const App *app, Canvas *canvas, PlaybackControl control) {
    const float key_height = 18, gap = 4;
    Vec2 size = v2(canvas->width, canvas->height);
    Rect rect = control_rect(app->playback, size, control);
    bool pointed = !app->controls.on_gamepad && rect_holds(rect, glms_vec2_mul(app->controls.cursor, size));
    TextStyle style = {14, pointed ? canvas->theme->accent : canvas->theme->text};
    Key back = key_of(app, control, -1), on = key_of(app, control, 1);
    char buffer[96];
    const char *label = control_label(app, control, buffer, sizeof buffer);
    float keys = prompt_width(canvas, key_height, on) + gap +
                 (back ? prompt_width(canvas, key_height, back) + gap : 0);
    float words = min_f(canvas_text_width(canvas, style, label), rect.width - keys - 2 * gap);
    Vec2 at = v2(rect_middle(rect).x - (keys + words) / 2, rect_middle(rect).y - 1);
    canvas->opacity = control == CONTROL_TAKE_OVER && playback_refuses_take_over(app) ? 0.4f : 1;
    at.x += prompt_draw(canvas, at, key_height, ALIGN_LEFT, back ? back : on) + gap;
    trim_fitted(canvas, at, words + 1, style, label);
    if (back) prompt_draw(canvas, v2(at.x + words + gap, at.y), key_height, ALIGN_LEFT, on);
    canvas->opacity = 1;
}

void playback_bar_draw(const App *app, Canvas *canvas) {
    const Playback *playback = app->playback;
    float top = canvas->height - PLAYBACK_BAR_HEIGHT;
    canvas_rect(canvas, (Rect){0, top, canvas->width, PLAYBACK_BAR_HEIGHT}, canvas->theme->panel);
    canvas_rect(canvas, (Rect){0, top, canvas->width, 1}, colour_faded(canvas->theme->accent, 0.5f));
    draw_timeline(playback, canvas);
    for (PlaybackControl control = 0; control < CONTROL_COUNT; control++)
        if (share_of(playback, control) > 0) draw_control(app, canvas, control);
    if (!playback_has_ended(playback)) return;

    Rect card = {canvas->width / 2 - 220, canvas->height * 0.56f, 440, 92};
    const ReplayInfo *info = replay_info(playback->replay);
    trim_panel(canvas, card);
    trim_heading(canvas, v2(canvas->width / 2, card.y + 32), card.width - 40,
                 (TextStyle){26, canvas->theme->accent, ALIGN_CENTRE}, replay_result_words(info));
    trim_fitted(canvas, v2(canvas->width / 2, card.y + 64), card.width - 40,
                (TextStyle){17, canvas->theme->text, ALIGN_CENTRE},
                info->cut_short ? info->title : info->outcome);
}

void playback_count_draw(const App *app, Canvas *canvas) {
    Vec2 middle = v2(canvas->width / 2, canvas->height * 0.3f);
    int beats = (app->count_steps + TAKE_OVER_BEAT_STEPS - 1) / TAKE_OVER_BEAT_STEPS;
    float left = (float)((app->count_steps - 1) % TAKE_OVER_BEAT_STEPS + 1) / TAKE_OVER_BEAT_STEPS;
    canvas_disc(canvas, middle, 44, canvas->theme->panel);
    canvas_arc(canvas, middle, 44, 4, 0, left * DEGREES(360), canvas->theme->accent);
    canvas_text(canvas, middle, (TextStyle){48, canvas->theme->text, ALIGN_CENTRE}, "%d", beats);
    trim_plate(canvas, (Rect){middle.x - 130, middle.y + 54, 260, 34}, 8, canvas->theme->panel);
    trim_fitted(canvas, v2(middle.x, middle.y + 71), 240, (TextStyle){20, canvas->theme->text, ALIGN_CENTRE},
                "You have the controls");
}
