/* What is drawn over the picture: the HUD, the minimap, and the pages before and after play. */
#pragma once

#include "view/internal.h"
#include "view/room.h"

/* One frame of the overlay, while it is being drawn. */
typedef struct {
    const View *view;
    const Moment *moment;
    const Match *match;
    const FrameTime *time;
    Canvas *canvas;
    int me, us;        /* the viewer, or NOBODY if it is for all who share the screen, and its team */
    float foot;        /* the lowest that the HUD may reach */
    float left, right; /* and how far to the sides */
    int first_hole, hole_count;
} Hud;

static inline Rect hud_rect(const Hud *hud) {
    return (Rect){hud->left, 0, hud->right - hud->left, hud->foot};
}

/* Whether it has only a part of the screen, and so must say less. */
static inline bool hud_is_compact(const Hud *hud) { return hud->moment->company.count > 0; }
/* What goes with a figure shrinks by this much, since figures are smaller in a quarter of the screen. */
static inline float hud_figure_scale(const Hud *hud) { return hud->moment->company.count > 2 ? 0.68f : 1; }

/* A share of full health. */
#define LOW_HEALTH 0.3f

/* hud.c: everything that shows during play. */
void hud_draw(const Hud *whole, Room *room);
/* Where a point of the world is on the canvas. False if it is out of the picture. */
bool hud_project(const Hud *hud, Vec3 point, Vec2 *out);
/* The same, but false only if it is behind the camera. */
bool hud_locate(const Hud *hud, Vec3 point, Vec2 *out);
/* How long a metre is on the canvas there. */
float hud_metre(const Hud *hud, Vec3 point);

/* layout.c. A panel's own file gives its home, as a rectangle that holds all of it, and draws it there. */
/* Moves the panels on by a frame. `out` is the picture, with what they and the foes take of it. */
void layout_arrange(const Hud *hud, HudLayout *layout, Room *out);
static inline const Panel *hud_panel(const Hud *hud, PanelId id) { return &hud->view->now.layout.panels[id]; }
/* A Hud that puts a panel where it now is. False if it is not shown. */
typedef struct {
    Hud hud;
    Canvas canvas;
} Within;
bool layout_enter(const Hud *hud, PanelId id, Within *out);
void layout_draw(const Hud *hud, PanelId id, void (*draw)(const Hud *hud));
/* What has no words to cut, such as the map or a glow, is drawn on a canvas with a hole over each body. */
void layout_open_holes(Hud *hud);
Canvas layout_holed(const Hud *hud);
/* What a figure takes of the canvas. False if it is behind the camera. */
bool hud_find_body(const Hud *hud, Vec3 place, Vec2 size_m, Rect *out);

/* score.c: the captures, the clock and the flags. */
Rect score_rect(const Hud *hud);
void score_draw(const Hud *hud);
void score_draw_clock(const Hud *hud, Vec2 centre, float size);

/* hero_bar.c, and hero_strip.c in its place. */
Rect hero_bar_rect(const Hud *hud);
void hero_bar_draw(const Hud *whole);
Rect hero_bar_face_rect(const Hud *hud);
void hero_bar_draw_face(const Hud *whole);
void hero_bar_draw_spell(const Hud *hud, Slot slot, Vec2 centre);
void hero_bar_draw_health(const Hud *hud, Rect bar);
Rect hero_strip_rect(const Hud *hud);
Rect hero_strip_piece_rect(const Hud *hud, int piece);
void hero_strip_draw(const Hud *hud);
/* What is said of the hero in focus, over the strip. */
Rect hero_strip_about_rect(const Hud *hud);
void hero_strip_draw_about(const Hud *hud);

/* split_hud.c: the compact HUD's score and abilities, and its corner with the viewer and their team. */
Rect split_score_rect(const Hud *hud);
void split_draw_score(const Hud *hud);
Rect split_spells_rect(const Hud *hud);
void split_draw_spells(const Hud *whole);
void split_draw_corner(const Hud *hud);
Rect split_corner_rect(const Hud *hud);
/* The number of whoever has an actor, if they are at this screen. */
void split_draw_number(const Hud *hud, int actor, Vec2 centre, float size);
/* Says so if a bot is playing for the viewer. */
Rect split_stand_in_rect(const Hud *hud);
void split_draw_stand_in(const Hud *hud);
void split_draw_spare(const Hud *hud);
/* split_briefing.c */
void split_briefing_draw(const Hud *hud);

/* recap.c: the viewer's death. */
Rect recap_rect(const Hud *hud);
void recap_draw(const Hud *hud);

/* scoreboard.c: from against the top (an `anchor` of 0) to against `foot` (1). `advice` may be NULL. */
void scoreboard_draw(const Hud *hud, float foot, float anchor, const char *advice);
/* Its main columns, as large as fits in the middle of some room. */
void scoreboard_draw_brief(const Hud *hud, Rect room);
/* Both as they are in play. */
Rect scoreboard_rect(const Hud *hud);
Rect scoreboard_brief_rect(const Hud *hud);
void scoreboard_draw_in_play(const Hud *hud);
float scoreboard_height(const Moment *moment, Vec2 canvas_size, bool advised);

/* team.c: the teammates and the pings in their corner, and what is called out, over heads. */
Rect team_rect(const Hud *hud);
/* A teammate's row, counted from the foot. The last is the pings'. */
Rect team_row_rect(const Hud *hud, int row);
void team_draw(const Hud *hud);
/* The pings alone, in a row from the middle of the first. */
void team_draw_pings(const Hud *hud, Vec2 at);
void team_draw_calls(const Hud *hud, Room *room);

/* coach.c: the tutorial's card. */
void coach_draw(const Hud *hud);
/* The moment to press a key, over the pupil's head. */
void coach_draw_cue(const Hud *hud, Room *room);
/* What that or the practice yard's covers, which is nothing in a real match. */
Rect coach_rect(const Hud *hud);
/* Their words grow by this much in a tall picture, whose canvas is shrunk. */
float coach_scale(const Hud *hud);
void coach_tick(Canvas *canvas, Vec2 centre, float size, Vec4 colour);
/* For the tutorial's end: the heroes that it did not teach, above a point. */
void coach_draw_heroes(const Hud *hud, Vec2 foot);

/* yard.c: the practice yard's card, and the words that stand in it. */
void yard_draw(const Hud *hud);
Rect yard_rect(const Hud *hud);
void yard_draw_signs(const Hud *hud, Room *room);
void yard_draw_tallies(const Hud *hud, Room *room);

/* chart.c: the largest place for a chart in the middle of some room, and a chart in its frame. */
Rect chart_fit(const Texture *chart, Rect room);
void chart_draw(const Hud *hud, const Texture *chart, Rect area, float light);

/* briefing.c */
void briefing_draw(const Hud *hud);
/* Its last line, which says how to go on. */
void briefing_draw_beginning(const Hud *hud, Vec2 at);

/* notices.c: the headline with what stands and is praised, and the kill feed. */
void notices_draw(const Hud *hud);
/* The most that the two cover. */
Rect notices_rect(const Hud *hud);
Rect notices_feed_rect(const Hud *hud);
/* As much of them as is in use. */
Rect notices_news_rect(const Hud *hud);
Rect notices_kill_rect(const Hud *hud, int line);
/* The top of what is left under the headline. */
float notices_foot(const Hud *hud);
/* Damage, floating up. */
void notices_draw_numbers(const Hud *hud, Room *room);

/* plates.c and emblems.c. Each is arranged, in the view's own array, before the HUD is drawn. */
void plates_arrange(const Hud *hud, Room *room, Plate *plates);
void plates_draw(const Hud *hud, const Room *room);
void emblems_arrange(const Hud *hud, Room *room, Emblem *emblems);
void emblems_draw(const Hud *hud);

/* names.c: people's names, over their heads. */
void names_draw(const Hud *hud, Room *room);

/* pointers.c */
void pointers_draw(const Hud *hud, Room *room);

/* bot_debug.c */
void bot_debug_draw(const Hud *hud);

/* minimap.c */
Rect minimap_rect(const Hud *hud);
void minimap_draw(const Hud *whole);

/* pages.c */
void pages_title(const Hud *hud);
void pages_result(const Hud *hud);
/* The top and the bottom of what a result leaves free for the winners, as shares of the picture's height. */
Vec2 pages_result_gap(const Moment *moment, float aspect);

/* widgets.c. Of a Hud, all but widget_health() need only the view and the canvas. */
/* A square picture around a point. */
void widget_icon(const Hud *hud, PictureId picture, Vec2 centre, float size, Vec4 colour);
void widget_picture(const Hud *hud, const Texture *picture, Vec2 centre, float size, Vec4 colour);
/* A picture on a dark disc with a rim. */
void widget_badge(const Hud *hud, const Texture *picture, Vec2 centre, float radius, Vec4 colour);
/* A dark panel with a gilded edge. */
void widget_panel(const Hud *hud, Rect rect, float corner);
/* An icon that spills out of its panel, and so is kept off the bodies near that. */
void widget_glow(const Hud *hud, PictureId picture, Vec2 centre, float size, Vec4 colour);
/* A dark strip that fades out at both ends, to set words on. */
void widget_ribbon(const Hud *hud, Vec2 centre, Vec2 size, Vec4 edge);
/* An ability's icon, or a skull for NO_ABILITY. */
const Texture *spell_picture(const View *view, AbilityId ability);
/* The gilded ring over an icon of this size, and a spell's icon within one. */
void widget_frame(const Hud *hud, Vec2 centre, float size);
void widget_spell(const Hud *hud, AbilityId ability, Vec2 centre, float size);
/* The card of a hero of the match's rules, and its face on a disc of a team's colour. */
const HeroCard *hero_card(const View *view, int hero);
void widget_portrait(const Hud *hud, int hero, int team, Vec2 centre, float size, float light);
/* The same, by its place in the roster. */
void widget_roster_portrait(const Hud *hud, int place, int team, Vec2 centre, float size, float light);
/* A key, as it stands under a spell. */
void widget_key(const Hud *hud, Vec2 centre, Key key);
/* Keys in a row from the left, and then words. Returns the width. */
float widget_keys(const Hud *hud, Vec2 at, TextStyle style, const Key *keys, int count, const char *text);
/* A star for each step of skill, of which some are lit. */
void widget_stars(const Hud *hud, Vec2 centre, int lit);
/* A bar that is full to `share`, with what was just lost in white up to `lagging_share`. */
void widget_bar(const Hud *hud, Rect rect, float share, float lagging_share, Vec4 colour);
/* An actor's health, and its shield after that. */
void widget_health(const Hud *hud, Rect rect, int index, Vec4 colour);
/* A triangle that points at an angle. */
void widget_pointer(const Hud *hud, Vec2 centre, float angle, float size, Vec4 colour);
/* Large centred words with a dark edge. Returns their width. */
float widget_heading(const Hud *hud, Vec2 centre, float size, Vec4 colour, const char *text);

/* Shadowed text. */
static inline TextStyle lettering(float size, Vec4 colour, Align align) {
    return (TextStyle){size, colour, align, .shadow = true};
}
/* A colour that may be dark, for words on a dark ground. */
static inline Vec4 legible(Vec4 colour) {
    return v4_from(v3_lerp(v4_xyz(colour), v3(1, 1, 1), 0.3f), colour.w);
}
/* The colour of an actor's name. */
static inline Vec4 actor_colour(const Hud *hud, int actor) {
    return actor == hud->me ? PLAYER_COLOUR : TEAM_COLOURS[actor_team(actor)];
}
