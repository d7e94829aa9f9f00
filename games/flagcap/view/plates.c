/* Each hero's plate: its portrait and title, its health and its sign. It stands over its hero, or as near as
 * there is room, with a line to it wherever there could be doubt. */
#include "view/hud.h"

static const float FACE = 38, BAR_WIDTH = 54, BAR_HEIGHT = 7, TITLE = 14, POINT = 14, SIGN = 28, NUMBER = 18;
static const float BEFORE_MIDDLE = 43; /* of its hero, a plate begins */
static const float REACH = 200, GLIDE_A_SECOND = 22, DOUBT = 8, DOT = 4.5f;
enum { BAR_SECTIONS = 5 };
static const Vec4 SHIELD_COLOUR = {{1, 0.96f, 0.62f, 1}}, HIDDEN_COLOUR = {{0.8f, 0.85f, 1, 1}};

static float plate_scale(const Hud *hud) { return hud->moment->company.count > 2 ? 0.8f : 1; }

/* False if none of it is in the picture. */
static bool find_body(const Hud *hud, const Figure *figure, Rect *out) {
    return figure->shown && actor_alive(&figure->actor) &&
           hud_find_body(hud, figure->feet, v2(figure->width_m, figure->height_m), out) &&
           rects_meet(rect_inset(*out, 0.3f * hud_metre(hud, figure->feet)),
                      (Rect){0, 0, hud->canvas->width, hud->canvas->height});
}

static void place(const Hud *hud, Room *room, const Figure *figure, Plate *plate, bool fresh) {
    const float scale = plate_scale(hud), width = FACE + BAR_WIDTH + POINT;
    const float extras = (figure->carrying || figure->hidden ? SIGN : 0) +
                         (company_number(&hud->moment->company, figure->index) ? NUMBER : 0);
    const Rect wanted = {rect_middle(plate->body).x - BEFORE_MIDDLE * scale, plate->body.y - FACE * scale,
                         (width + extras) * scale, FACE * scale};
    plate->goal = room_find(room, wanted, REACH, fresh ? v2(0, 0) : plate->goal);
    const Vec2 glided = v2_lerp(plate->shift, plate->goal, 1 - expf(-GLIDE_A_SECOND * hud->time->seconds));
    plate->shift =
        !fresh && room_is_free(room, rect_moved(wanted, glided), CLAIM_WORDS) ? glided : plate->goal;
    plate->rect = rect_moved(wanted, plate->shift);
    room_claim(room, plate->rect, CLAIM_WORDS);
}

void plates_arrange(const Hud *hud, Room *room, Plate *plates) {
    const Figure *figures = hud->view->now.figures;
    bool fresh[MAX_FIGURES];
    for (int i = 0; i < MAX_FIGURES; i++) {
        const bool in_picture = find_body(hud, &figures[i], &plates[i].body);
        if (in_picture) room_claim(room, plates[i].body, CLAIM_BODY);
        fresh[i] = !plates[i].shown;
        plates[i].shown = in_picture && !figure_is_known_copy(hud->moment, &figures[i]);
    }
    /* The player chooses first. */
    for (int turn = 0; turn < MAX_FIGURES; turn++) {
        const int i = (hud->moment->viewer + turn) % MAX_FIGURES;
        if (plates[i].shown) place(hud, room, &figures[i], &plates[i], fresh[i]);
    }
}

static bool meets_another(const Plate *plates, const Plate *plate, Rect rect) {
    for (const Plate *other = plates; other < plates + MAX_FIGURES; other++)
        if (other != plate && other->shown && rects_meet(other->body, rect)) return true;
    return false;
}

/* It stops short of a hero who stands clear, and makes for the middle of one in a knot. It passes behind
 * foes. */
static void draw_line(const Hud *hud, const Room *room, const Figure *figure, const Plate *plate) {
    const Plate *plates = hud->view->now.plates;
    const Rect body = rect_inset(plate->body, 2);
    const bool knotted = meets_another(plates, plate, body);
    if (!knotted && v2_length(plate->shift) < 2 * DOUBT &&
        !meets_another(plates, plate, rect_inset(plate->rect, -DOUBT)))
        return;
    const Vec2 from = v2(plate->rect.x + plate->rect.height / 2, rect_middle(plate->rect).y),
               middle = rect_middle(body);
    const float share = max_f(fabsf(from.x - middle.x) / body.width, fabsf(from.y - middle.y) / body.height);
    const Vec2 to = v2_lerp(middle, from, knotted ? 0 : 0.5f / max_f(share, 0.5f));
    float start = 0, end;
    while (room_next_stretch(room, from, to, DOT, &start, &end)) {
        const Vec2 tip = v2_lerp(from, to, end);
        for (int coat = 0; coat < 2; coat++) {
            const Vec4 colour = coat ? legible(actor_colour(hud, figure->index)) : INK;
            canvas_line(hud->canvas, v2_lerp(from, to, start), tip, coat ? 2 : DOT, colour);
            if (rect_holds(rect_inset(plate->body, -1), tip))
                canvas_disc(hud->canvas, tip, coat ? 3 : DOT, colour);
        }
        start = end;
    }
}

static void draw_share(Canvas *canvas, Rect bar, float share, Vec4 colour) {
    bar.width *= saturate(share);
    canvas_rect(canvas, bar, colour);
}

/* A foe's is pointed, as its spells are. A shield is a second bar, to the same scale. */
static void draw_bar(const Hud *hud, const Figure *figure, Rect bar) {
    Canvas *canvas = hud->canvas;
    const Actor *actor = &figure->actor;
    const float full = loadout_health(&actor->loadout, hud->view->rules);
    const Vec2 end = v2(bar.x + bar.width + 2, rect_middle(bar).y);
    for (int coat = 0; coat < 2 && !is_ours(hud->moment, figure->index); coat++)
        widget_pointer(hud, end, PI / 2, coat ? 8 : 12, coat ? DANGER : WHITE);
    if (figure->index == hud->me) canvas_rect(canvas, rect_inset(bar, -3.5f), WHITE);
    canvas_rect(canvas, rect_inset(bar, -2), INK);
    draw_share(canvas, bar, figure->lagging_health / full, WHITE);
    draw_share(canvas, bar, actor->health / full, actor_colour(hud, figure->index));
    for (int i = 1; i < BAR_SECTIONS; i++)
        canvas_rect(canvas, (Rect){bar.x + bar.width * i / BAR_SECTIONS - 0.5f, bar.y, 1, bar.height},
                    colour_faded(INK, 0.7f));
    if (actor->shield <= 0) return;
    const Rect shield = {bar.x, bar.y + bar.height + 2, bar.width * saturate(actor->shield / full),
                         bar.height};
    canvas_rect(canvas, rect_inset(shield, -2), INK);
    canvas_rect(canvas, shield, SHIELD_COLOUR);
}

/* At a portrait's size, one team's heroes look much alike. */
static void draw_title(const Hud *hud, const char *title, Rect bar) {
    canvas_rect(hud->canvas, (Rect){bar.x - 4, bar.y - TITLE - 2, bar.width + 6, TITLE},
                colour_faded(INK, 0.6f));
    trim_fitted(hud->canvas, v2(bar.x + 2, bar.y - 1 - TITLE / 2), bar.width - 2,
                lettering(12, WHITE, ALIGN_LEFT), title);
}

static void draw_plate(const Hud *whole, const Figure *figure, const Plate *plate) {
    const float scale = plate_scale(whole);
    Canvas canvas = canvas_scaled(whole->canvas, scale);
    Hud hud = *whole;
    hud.canvas = &canvas;
    const int team = actor_team(figure->index);
    const Vec2 face = v2(plate->rect.x / scale + FACE / 2, plate->rect.y / scale + FACE / 2);
    const Rect bar = {face.x + FACE / 2, face.y + 1, BAR_WIDTH, BAR_HEIGHT};
    draw_bar(&hud, figure, bar);
    if (figure->index != hud.me)
        draw_title(&hud, hero_card(hud.view, figure->actor.loadout.hero)->title, bar);
    canvas_disc(&canvas, face, FACE / 2, INK);
    widget_portrait(&hud, figure->actor.loadout.hero, team, face, FACE - 3, 1);
    Vec2 next = v2(bar.x + bar.width + POINT, face.y);
    if (figure->carrying || figure->hidden) {
        widget_badge(&hud, hud.view->art.pictures[figure->carrying ? PICTURE_FLAG : PICTURE_HIDDEN],
                     v2(next.x + SIGN / 2, next.y), SIGN / 2 - 1,
                     figure->carrying ? TEAM_COLOURS[other_team(team)] : HIDDEN_COLOUR);
        next.x += SIGN;
    }
    split_draw_number(&hud, figure->index, v2(next.x + NUMBER / 2, next.y), NUMBER);
}

void plates_draw(const Hud *hud, const Room *room) {
    const Figure *figures = hud->view->now.figures;
    const Plate *plates = hud->view->now.plates;
    for (int i = 0; i < MAX_FIGURES; i++)
        if (plates[i].shown) draw_line(hud, room, &figures[i], &plates[i]);
    for (int i = 0; i < MAX_FIGURES; i++)
        if (plates[i].shown) draw_plate(hud, &figures[i], &plates[i]);
}
