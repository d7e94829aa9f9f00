/* What is drawn over the picture: the HUD, the minimap, and the pages before and after play. */
#pragma once

#include "view/internal.h"

/* One frame of the overlay, while it is being drawn. */
typedef struct {
    const View *view;
    const Moment *moment;
    const Match *match;
    const FrameTime *time;
    Canvas *canvas;
    int me, us; /* the viewer and its team */
    float foot; /* the lowest that the HUD may reach */
} Hud;

/* hud.c: everything that shows during play. */
void hud_draw(const Hud *hud);

/* notices.c: the headline, the kill feed, the player's plight, and pointers to flags. */
void notices_draw(const Hud *hud);

/* mind.c */
void mind_draw(const Hud *hud);

/* minimap.c */
const Texture *minimap_paint(Library *library, const Level *level);
void minimap_draw(const Hud *hud);

/* pages.c */
void pages_title(const Hud *hud);
void pages_briefing(const Hud *hud);
void pages_scoreboard(const Hud *hud);
void pages_result(const Hud *hud);

/* widgets.c */
/* A square picture around a point. */
void widget_icon(const Hud *hud, PictureId picture, Vec2 centre, float size, Vec4 colour);
/* A picture on a dark disc with a rim. */
void widget_badge(const Hud *hud, PictureId picture, Vec2 centre, float radius, Vec4 colour);
/* A dark panel with a gilded edge. */
void widget_panel(const Hud *hud, Rect rect, float corner);
/* A dark strip that fades out at both ends, to set words on. */
void widget_ribbon(const Hud *hud, Vec2 centre, Vec2 size, Vec4 edge);
/* The gilded ring over a spell's icon of this size, with its key beneath. */
void widget_spell_frame(const Hud *hud, Spell spell, Vec2 centre, float size);
/* A bar that is full to `share`, with what was just lost in white up to `lagging_share`. */
void widget_bar(const Hud *hud, Rect rect, float share, float lagging_share, Vec4 colour);
/* A triangle that points at an angle. */
void widget_pointer(const Hud *hud, Vec2 centre, float angle, float size, Vec4 colour);
/* Large centred words with a dark edge. Returns their width. */
float widget_heading(const Hud *hud, Vec2 centre, float size, Vec4 colour, const char *text);

/* Shadowed text. */
static inline TextStyle lettering(float size, Vec4 colour, Align align) {
    return (TextStyle){size, colour, align, .shadow = true};
}
/* The colour of an actor's name. */
static inline Vec4 actor_colour(const Hud *hud, int actor) {
    return actor == hud->me ? PLAYER_COLOUR : TEAM_COLOURS[actor_team(actor)];
}
