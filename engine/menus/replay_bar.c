#include "menus/replay_bar.h"

#include "base/ticks.h"
#include "menus/replays_page.h"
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
    return (Rect){MARGIN + TIME_WIDTH, size.y - REPLAY_BAR_HEIGHT, size.x - 2 * MARGIN - TIME_WIDTH - 6,
                  TIMELINE_HEIGHT};
}

static const SpectatorChoice *choice_of(const ReplayControls *replay, ReplayControl control) {
    bool is_choice = control >= CONTROL_CHOICE && control < CONTROL_CHOICE + SPECTATOR_MAX_CHOICES;
    return is_choice ? &replay->type->choices[control - CONTROL_CHOICE] : NULL;
}

static float share_of(const ReplayControls *replay, ReplayControl control) {
    const SpectatorChoice *choice = choice_of(replay, control);
    return choice && (!choice->step || !choice->value(replay->viewer->presenter)) ? 0 : SHARES[control];
}

static Rect control_rect(const ReplayControls *replay, Vec2 size, ReplayControl control) {
    float before = 0, all = 0, width = min_f(size.x - 2 * MARGIN, WIDEST_CONTROLS);
    for (ReplayControl other = 0; other < CONTROL_COUNT; other++) {
        if (other == control) before = all;
        all += share_of(replay, other);
    }
    float height = REPLAY_BAR_HEIGHT - TIMELINE_HEIGHT;
    return (Rect){(size.x - width) / 2 + width * before / all, size.y - height,
                  width * share_of(replay, control) / all, height};
}

/* ---- The mouse ---- */

static Request click_control(ReplayControls *replay, Vec2 size, Vec2 cursor) {
    for (ReplayControl control = 0; control < CONTROL_COUNT; control++) {
        Rect rect = control_rect(replay, size, control);
        if (!rect_holds(rect, cursor)) continue;
        bool backwards = replay_action(replay, control, -1) >= 0 && cursor.x < rect_middle(rect).x;
        return replay_use(replay, control, backwards ? -1 : 1);
    }
    return (Request){0};
}

bool replay_bar_input(ReplayControls *replay, Vec2 size, const InputEvent *event, Request *request) {
    Playback *playback = replay->playback;
    Vec2 cursor = glms_vec2_mul(replay->viewer->seat->controls.cursor, size);
    Rect timeline = timeline_rect(size);
    bool clicked = event->kind == INPUT_PRESS && event->key == KEY_MOUSE_LEFT && cursor.y >= timeline.y;
    playback->scrubbing =
        clicked ? rect_holds(rect_inset(timeline, -6), cursor) && cursor.y < timeline.y + timeline.height
                : playback->scrubbing && replay->viewer->seat->controls.held[KEY_MOUSE_LEFT];
    if (playback->scrubbing && (clicked || event->kind == INPUT_CURSOR))
        playback_seek(replay->playback, (int)lrintf(saturate((cursor.x - timeline.x) / timeline.width) *
                                                    (float)playback_length(playback)));
    else if (clicked && cursor.y < timeline.y + timeline.height)
        replay_use(replay, CONTROL_HOLD, 1);
    else if (clicked)
        *request = click_control(replay, size, cursor);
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
    int now = playback->session->ticks / TICKS_PER_SECOND, all = playback_length(playback) / TICKS_PER_SECOND;
    canvas_text(canvas, v2(at.x + 22, at.y), (TextStyle){16, canvas->theme->text}, "%d:%02d / %d:%02d",
                now / 60, now % 60, all / 60, all % 60);
}

static void draw_timeline(const Playback *playback, Canvas *canvas) {
    Rect rect = timeline_rect(v2(canvas->width, canvas->height));
    float y = rect_middle(rect).y + 1, per_tick = rect.width / (float)max_i(playback_length(playback), 1);
    float played = (float)playback->session->ticks * per_tick;
    draw_transport(playback, canvas, v2(MARGIN, y));
    canvas_rect(canvas, (Rect){rect.x, y - 2, rect.width, 4}, colour_faded(canvas->theme->faint_text, 0.35f));
    canvas_rect(canvas, (Rect){rect.x, y - 2, played, 4}, canvas->theme->accent);
    for (int i = 0; i < playback->mark_count; i++)
        draw_mark(canvas, v2(rect.x + (float)playback->marks[i].tick * per_tick, y), playback->marks[i].kind);
    canvas_disc(canvas, v2(rect.x + played, y), 8, DARK);
    canvas_disc(canvas, v2(rect.x + played, y), 6, canvas->theme->accent);
}

static const char *control_label(const ReplayControls *replay, ReplayControl control, char *out,
                                 size_t size) {
    static const char *const SPEEDS[] = {"¼", "½", "1", "2", "4", "8"};
    const Playback *playback = replay->playback;
    const SpectatorChoice *choice = choice_of(replay, control);
    switch (control) {
    case CONTROL_HOLD: return playback_has_ended(playback) ? "Again" : playback->held ? "Play" : "Pause";
    case CONTROL_SEEK: return "Seek";
    case CONTROL_STEP: return "Step";
    case CONTROL_CAMERA: return replay->flying ? "Follow" : "Free camera";
    case CONTROL_TAKE_OVER: return "Take over";
    case CONTROL_SPEED: snprintf(out, size, "Speed %s×", SPEEDS[playback->doublings + 2]); return out;
    default:
        snprintf(out, size, "%s: %s", choice->label, choice->value(replay->viewer->presenter));
        return out;
    }
}

static Key key_of(const ReplayControls *replay, ReplayControl control, int direction) {
    int action = replay_action(replay, control, direction);
    return action < 0 ? KEY_NONE : controls_key(&replay->viewer->seat->controls, action);
}

static void draw_control(const ReplayControls *replay, Canvas *canvas, ReplayControl control) {
    const float key_height = 18, gap = 4;
    Vec2 size = v2(canvas->width, canvas->height);
    Rect rect = control_rect(replay, size, control);
    bool pointed = !replay->viewer->seat->controls.on_gamepad &&
                   rect_holds(rect, glms_vec2_mul(replay->viewer->seat->controls.cursor, size));
    TextStyle style = {14, pointed ? canvas->theme->accent : canvas->theme->text};
    Key back = key_of(replay, control, -1), on = key_of(replay, control, 1);
    char buffer[96];
    const char *label = control_label(replay, control, buffer, sizeof buffer);
    float keys = prompt_width(canvas, key_height, on) + gap +
                 (back ? prompt_width(canvas, key_height, back) + gap : 0);
    float words = min_f(canvas_text_width(canvas, style, label), rect.width - keys - 2 * gap);
    Vec2 at = v2(rect_middle(rect).x - (keys + words) / 2, rect_middle(rect).y - 1);
    canvas->opacity = control == CONTROL_TAKE_OVER && playback_refuses_take_over(replay->playback) ? 0.4f : 1;
    at.x += prompt_draw(canvas, at, key_height, ALIGN_LEFT, back ? back : on) + gap;
    trim_fitted(canvas, at, words + 1, style, label);
    if (back) prompt_draw(canvas, v2(at.x + words + gap, at.y), key_height, ALIGN_LEFT, on);
    canvas->opacity = 1;
}

void replay_bar_draw(const ReplayControls *replay, Canvas *canvas) {
    const Playback *playback = replay->playback;
    float top = canvas->height - REPLAY_BAR_HEIGHT;
    canvas_rect(canvas, (Rect){0, top, canvas->width, REPLAY_BAR_HEIGHT}, canvas->theme->panel);
    canvas_rect(canvas, (Rect){0, top, canvas->width, 1}, colour_faded(canvas->theme->accent, 0.5f));
    draw_timeline(playback, canvas);
    for (ReplayControl control = 0; control < CONTROL_COUNT; control++)
        if (share_of(replay, control) > 0) draw_control(replay, canvas, control);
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

void countdown_draw(Canvas *canvas, int steps_left, int beat_steps, const char *caption) {
    Vec2 middle = v2(canvas->width / 2, canvas->height * 0.3f);
    int beats = (steps_left + beat_steps - 1) / beat_steps;
    float left = (float)((steps_left - 1) % beat_steps + 1) / beat_steps;
    canvas_disc(canvas, middle, 44, canvas->theme->panel);
    canvas_arc(canvas, middle, 44, 4, 0, left * DEGREES(360), canvas->theme->accent);
    canvas_text(canvas, middle, (TextStyle){48, canvas->theme->text, ALIGN_CENTRE}, "%d", beats);
    trim_plate(canvas, (Rect){middle.x - 130, middle.y + 54, 260, 34}, 8, canvas->theme->panel);
    trim_fitted(canvas, v2(middle.x, middle.y + 71), 240, (TextStyle){20, canvas->theme->text, ALIGN_CENTRE},
                caption);
}
