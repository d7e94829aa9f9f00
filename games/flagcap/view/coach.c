/* The tutorial's card, and the marks that lead to what it asks for. */
#include "view/hud.h"

#include "sim/walker.h"

static const Vec2 CARD = {{660, 122}};
static const float USUAL_HEIGHT = 720, SKIP_ROW = 30, CUE_REACH = 260, TRAIL_SPACING_M = 1.5f;
enum { TRAIL_MARKS = 14, TRAIL_STEPS_A_MARK = 13 };

static void draw_keys(const Hud *hud, Vec2 at) {
    const LessonCard *card = &hud->moment->lesson;
    const Prompts *prompts = &hud->moment->prompts;
    TextStyle style = lettering(20, card->now ? GOLD : hud->canvas->theme->text, ALIGN_LEFT);
    if (card->taught == TAUGHT_MOVING) {
        at.x += 22 + widget_keys(hud, at, style, prompts->moving, prompts->moving_count, card->verb);
        if (prompts->moving[0] == KEY_MOUSE_RIGHT)
            canvas_text(hud->canvas, at, lettering(16, hud->canvas->theme->faint_text, ALIGN_LEFT),
                        "right-click on the ground");
        return;
    }
    bool ping = card->taught == TAUGHT_PING;
    at.x +=
        22 + widget_keys(hud, at, style, ping ? &prompts->pings[PING_FOLLOW] : &prompts->spells[card->taught],
                         1, card->now ? "Now!" : card->verb);
    if (card->cancels) {
        widget_keys(hud, at, style, &prompts->cancel, 1, "Cancel, at once");
        return;
    }
    style = lettering(16, hud->canvas->theme->faint_text, ALIGN_LEFT);
    if (ping)
        widget_keys(hud, at, style, prompts->pings + PING_ATTACK, 2, "Attack, defend");
    else if (prompts->aiming)
        widget_keys(hud, at, style, &prompts->aiming, 1, "Aim");
    else
        canvas_text(hud->canvas, at, style, "towards the cursor");
}

void coach_tick(Canvas *canvas, Vec2 centre, float size, Vec4 colour) {
    const Vec2 elbow = v2_step(centre, v2(-4, 12), size);
    canvas_line(canvas, v2_step(centre, v2(-16, 0), size), v2_step(elbow, v2(2, 2), size), 7 * size, colour);
    canvas_line(canvas, elbow, v2_step(centre, v2(17, -13), size), 7 * size, colour);
}

static void draw_emblem(const Hud *hud, Vec2 centre) {
    const LessonCard *card = &hud->moment->lesson;
    if (card->passed == 0 && card->taught < TAUGHT_MOVING) {
        widget_spell(hud, ability_in(hud->view, &hud->match->actors[hud->me], (Slot)card->taught), centre,
                     64);
        return;
    }
    canvas_disc(hud->canvas, centre, 32,
                card->passed > 0 ? v4(0.16f, 0.42f, 0.14f, 1) : v4(0.14f, 0.13f, 0.24f, 1));
    if (card->passed > 0) {
        coach_tick(hud->canvas, centre, lerp(1.6f, 1, smoothstep(0, 0.15f, card->passed)), WHITE);
    } else {
        widget_picture(hud,
                       card->taught == TAUGHT_PING ? hud->view->insignia.pings[PING_ATTACK]
                                                   : hud->view->insignia.pings[PING_FOLLOW],
                       centre, 38, GOLD);
    }
    widget_icon(hud, PICTURE_FRAME, centre, 80, WHITE);
}

float coach_scale(const Hud *hud) {
    return clamp_f(hud->canvas->height / USUAL_HEIGHT, 1, (hud->canvas->width - 12) / CARD.x);
}

Rect coach_rect(const Hud *hud) {
    if (hud->moment->practice.log) return yard_rect(hud);
    const float scale = hud->moment->lesson.title ? coach_scale(hud) : 0;
    return (Rect){(hud->canvas->width - CARD.x * scale) / 2, 6 * max_f(scale, 1), CARD.x * scale,
                  (CARD.y + (hud->moment->lesson.may_skip ? SKIP_ROW : 0)) * scale};
}

static void draw_card(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const LessonCard *card = &hud->moment->lesson;
    Rect rect = {(canvas->width - CARD.x) / 2, 6, CARD.x, CARD.y};
    float left = rect.x + 116, right = rect.x + rect.width - 26, come = smoothstep(0, 0.25f, card->seconds);
    widget_panel(hud, rect, 22);
    for (int i = 1; i <= card->count; i++)
        canvas_disc(canvas, v2(right - 11 * (card->count - i), rect.y + 29), i == card->number ? 4.5f : 2.8f,
                    i < card->number    ? PLAYER_COLOUR
                    : i == card->number ? GOLD
                                        : colour_faded(WHITE, 0.3f));
    draw_emblem(hud, v2(rect.x + 62, rect.y + rect.height / 2));
    const float opacity = canvas->opacity;
    canvas->opacity *= come;
    left += 30 * (1 - come);
    float width =
        canvas_text(canvas, v2(left, rect.y + 29),
                    lettering(24, card->passed > 0 ? PLAYER_COLOUR : GOLD, ALIGN_LEFT), "%s", card->title);
    if (card->wanted > 1)
        canvas_text(canvas, v2(left + width + 16, rect.y + 30),
                    lettering(18, canvas->theme->text, ALIGN_LEFT), "%d of %d", card->done, card->wanted);
    trim_fitted(canvas, v2(left, rect.y + 58), right - left + 6,
                lettering(17, card->remarked ? canvas->theme->highlight : canvas->theme->text, ALIGN_LEFT),
                card->text);
    if (card->passed > 0)
        canvas_text(canvas, v2(left, rect.y + 91), lettering(20, PLAYER_COLOUR, ALIGN_LEFT), "Well done!");
    else if (!hud->moment->spectator)
        draw_keys(hud, v2(left, rect.y + 91));
    canvas->opacity = opacity;
    if (card->may_skip)
        prompt_with_text(canvas, v2(right, rect.y + rect.height + 16),
                         lettering(15, canvas->theme->text, ALIGN_RIGHT), hud->moment->prompts.confirm,
                         "Skip this lesson");
}

void coach_draw(const Hud *hud) {
    Canvas canvas = canvas_scaled(hud->canvas, coach_scale(hud));
    Hud fitted = *hud;
    fitted.canvas = &canvas;
    draw_card(&fitted);
}

void coach_draw_cue(const Hud *hud, Room *room) {
    const LessonCard *card = &hud->moment->lesson;
    const float scale = coach_scale(hud);
    Vec2 head;
    if (!card->now || card->passed > 0 || hud->moment->spectator ||
        !hud_project(hud, raised(hud->view->now.figures[hud->me].feet, 5), &head))
        return;
    const TextStyle style = lettering(26 * scale, GOLD, ALIGN_CENTRE);
    const Key key = hud->moment->prompts.spells[card->taught];
    const float height = 1.45f * style.size;
    Rect rect = rect_around(head, v2(prompt_width(hud->canvas, height, key) +
                                         canvas_text_width(hud->canvas, style, "Now!") + style.size,
                                     height));
    if (room_take(room, &rect, CUE_REACH))
        prompt_with_text(hud->canvas, rect_middle(rect), style, key, "Now!");
}

void coach_draw_heroes(const Hud *hud, Vec2 foot) {
    Canvas *canvas = hud->canvas;
    const int count = hud->view->rules->hero_count - 1;
    if (count == 0) return;
    const float width = min_f((canvas->width - 40) / count, 330);
    widget_heading(hud, v2(foot.x, foot.y - 162), 20, GOLD,
                   "Now meet the other heroes, in the practice yard");
    for (int i = 0; i < count; i++) {
        const float x = foot.x + ((float)i - (count - 1) / 2.0f) * width;
        const HeroCard *card = hero_card(hud->view, i + 1);
        widget_portrait(hud, i + 1, hud->us, v2(x, foot.y - 112), 60, 1);
        trim_fitted(canvas, v2(x, foot.y - 68), width - 16, lettering(18, GOLD, ALIGN_CENTRE), card->title);
        canvas_paragraph(canvas, v2(x, foot.y - 46), width - 24,
                         lettering(14, canvas->theme->text, ALIGN_CENTRE), card->about);
    }
}

/* Arrowheads along the way that a click on the goal would take. */
static void draw_trail(const Shot *shot, Vec2 place, Vec2 goal) {
    const Level *level = shot->view->level;
    Walker walker = {0};
    walker_go(&walker, goal);
    for (int i = 1; i <= TRAIL_MARKS * TRAIL_STEPS_A_MARK && v2_distance(place, goal) > 2; i++) {
        Vec2 way = walker_steer(&walker, level, place, NULL);
        place = level_slide(level, place, v2_scale(way, TRAIL_SPACING_M / TRAIL_STEPS_A_MARK));
        int mark = i / TRAIL_STEPS_A_MARK;
        if (i % TRAIL_STEPS_A_MARK == 0 && mark > 1)
            mark_ground(shot, PICTURE_ARROW, level_ground(level, place), 1.05f, xz_yaw(way),
                        colour_faded(GOLD, 0.8f + 0.2f * sinf(mark * 0.9f - shot->view->now.seconds * 6)));
    }
}

void coach_mark(const Shot *shot) {
    const LessonCard *card = &shot->moment->lesson;
    if (!card->ringed || card->passed > 0) return;
    Vec3 goal = level_ground(shot->view->level, card->goal);
    float pulse = fmodf(shot->view->now.seconds, 1);
    mark_ground(shot, PICTURE_DISC, goal, 2.5f, 0, colour_faded(GOLD, 0.35f));
    mark_ground(shot, PICTURE_RING, goal, 2.8f, 0, GOLD);
    mark_ground(shot, PICTURE_RING, goal, lerp(6, 2.8f, pulse), 0, colour_faded(GOLD, 0.7f * pulse));
    draw_trail(shot, v3_xz(shot->view->now.figures[shot->moment->viewer].feet), card->goal);
}
