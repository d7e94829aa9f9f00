/* Signs round the edge that show the way to what is out of the picture. They keep clear of the rest of the
 * HUD, and of heroes. */
#include "view/hud.h"

static const Vec2 SIZE = {{68, 72}};
/* One steps aside by this much at most. Its margin keeps it out of the gaps in a fight. */
static const float ASIDE = 260, MARGIN = 20;
/* They stay within this share of the picture's half size, below the score or the tutorial's card, and above
 * the spells. */
static const Vec2 REACH = {{0.66f, 0.68f}};
static const float BELOW_TOP = 70, BELOW_CARD = 62, ABOVE_FOOT = 160;
static const float BELOW_COMPACT_SCORE = 74, ABOVE_COMPACT_FOOT = 108;

/* The practice yard's card may stand at the side, and not along the top. */
static bool is_beside(Rect card) { return card.height > card.width; }

static float highest(const Hud *hud) {
    if (hud_is_compact(hud)) return BELOW_COMPACT_SCORE;
    const Rect card = coach_rect(hud);
    return is_beside(card) ? BELOW_TOP : max_f(card.y + card.height + BELOW_CARD, BELOW_TOP);
}

static bool meets_a_corner(const Hud *hud, Vec2 at) {
    const Rect card = coach_rect(hud);
    const Rect corners[] = {is_beside(card) ? card : (Rect){0},
                            notices_rect(hud),
                            notices_feed_rect(hud),
                            hud_is_compact(hud) ? (Rect){0} : score_rect(hud),
                            team_rect(hud),
                            minimap_rect(hud)};
    for (int i = 0; i < COUNT_OF(corners); i++)
        if (rects_meet(corners[i], (Rect){at.x - SIZE.x / 2, at.y - SIZE.y / 2, SIZE.x, SIZE.y})) return true;
    return false;
}

/* As far out along a way as there is room. */
static Vec2 find_room(const Hud *hud, Vec2 way) {
    const Vec2 half = v2(hud->canvas->width / 2, hud->canvas->height / 2);
    const float reach =
        min_f(half.x * REACH.x / max_f(fabsf(way.x), 0.01f), half.y * REACH.y / max_f(fabsf(way.y), 0.01f));
    Vec2 at = half;
    for (int out = (int)reach; out > 0; out--) {
        at = v2_step(half, way, out);
        at.y =
            clamp_f(at.y, highest(hud), hud->foot - (hud_is_compact(hud) ? ABOVE_COMPACT_FOOT : ABOVE_FOOT));
        if (!meets_a_corner(hud, at)) break;
    }
    return at;
}

static void point_at(const Hud *hud, Vec3 place, const Texture *picture, Vec4 colour, const char *label,
                     Room *room) {
    Canvas *canvas = hud->canvas;
    Vec2 at;
    /* What lies under the score or the card is as good as out of the picture. */
    if (hud_project(hud, place, &at) && at.y > highest(hud) - SIZE.y + 12) return;
    const Vec2 way = v2_unit(v3_xz(v3_sub(place, hud->view->now.figures[hud->me].feet)));
    Rect rect = rect_around(find_room(hud, way), v2(SIZE.x + 2 * MARGIN, SIZE.y));
    if (!room_take(room, &rect, ASIDE)) return;
    at = rect_middle(rect);
    widget_pointer(hud, v2_step(at, way, 22), xz_yaw(way), 10, colour);
    widget_badge(hud, picture, at, 15, colour);
    widget_heading(hud, v2(at.x, at.y + (way.y > 0 ? -26 : 27)), hud_is_compact(hud) ? 15 : 13,
                   canvas->theme->text, label);
}

static void point_at_flags(const Hud *hud, Room *room) {
    static const char *const ERRANDS[TEAM_COUNT][FLAG_THROWN + 1] = {
        {[FLAG_CARRIED] = "Chase", [FLAG_DROPPED] = "Return", [FLAG_THROWN] = "Intercept"},
        {[FLAG_HOME] = "Take", [FLAG_CARRIED] = "Escort", [FLAG_DROPPED] = "Take", [FLAG_THROWN] = "Catch"}};
    const Match *match = hud->match;
    bool carrying = match_carrying(match, hud->me);
    for (int team = 0; team < TEAM_COUNT; team++) {
        const char *errand = carrying && match->flags[team].state == FLAG_HOME
                                 ? "Capture"
                                 : ERRANDS[team != hud->us][match->flags[team].state];
        Vec3 place;
        if (errand && flag_known_place(hud->view, hud->moment, team, &place))
            point_at(hud, place, hud->view->art.pictures[PICTURE_FLAG], TEAM_COLOURS[team], errand, room);
    }
}

/* The other pings are about a stand or the player, which need no more signs. */
static void point_at_ping(const Hud *hud, Room *room) {
    const Ping *ping = &hud->match->pings[hud->us];
    if (ping->kind == PING_HERE)
        point_at(hud, match_ping_place(hud->match, hud->view->level, hud->us),
                 hud->view->insignia.pings[PING_HERE], PING_COLOURS[PING_HERE], ping->foe ? "Target" : "Ping",
                 room);
}

void pointers_draw(const Hud *hud, Room *room) {
    const View *view = hud->view;
    const LessonCard *lesson = &hud->moment->lesson;
    if (lesson->title && lesson->passed == 0)
        point_at(hud, level_ground(view->level, lesson->goal), view->art.pictures[PICTURE_STAR], GOLD,
                 "This way", room);
    if (!actor_alive(&hud->match->actors[hud->me]) || hud->moment->spectator) return;
    if (!match_is_staged(hud->match)) point_at_flags(hud, room);
    point_at_ping(hud, room);
}
