#include "view/names.h"

#include "view/hud.h"

#include <stdio.h>

static const float TAG_ROOM = 130, TAG_HEIGHT = 18, TAG_FADE = 11;

const char *actor_own_name(const Moment *moment, int actor) {
    const Sitter *sitter = actor_sitter(moment, actor);
    return sitter ? sitter->name : ACTOR_NAMES[actor];
}

const char *actor_name(const Moment *moment, int actor) {
    return is_you(moment, actor) ? "You" : actor_own_name(moment, actor);
}

NameTag actor_tag(const Moment *moment, int actor) {
    const Sitter *sitter = actor_sitter(moment, actor);
    const bool away = sitter && sitter->away && !is_you(moment, actor);
    NameTag tag;
    snprintf(tag.text, sizeof tag.text, "%s%s", away ? "Bot for " : "", actor_name(moment, actor));
    return tag;
}

/* Over the plate, unless it would cover words there. */
static void draw_tag(const Hud *hud, Room *room, int actor, Rect plate) {
    const NameTag tag = actor_tag(hud->moment, actor);
    const TextStyle style = lettering(
        14, actor_sitter(hud->moment, actor)->away ? hud->canvas->theme->faint_text : WHITE, ALIGN_CENTRE);
    const float width = min_f(canvas_text_width(hud->canvas, style, tag.text), TAG_ROOM);
    Rect words = rect_around(v2(rect_middle(plate).x, plate.y - TAG_HEIGHT / 2), v2(width, TAG_HEIGHT - 2));
    if (!room_take(room, &words, TAG_HEIGHT)) return;
    const Vec2 at = rect_middle(words);
    canvas_band(hud->canvas, rect_around(at, v2(width + 2 * TAG_FADE, TAG_HEIGHT)), TAG_FADE,
                colour_faded(INK, 0.62f));
    trim_fitted(hud->canvas, at, TAG_ROOM, style, tag.text);
}

/* A decoy that has not been seen through has its owner's name, or the lack of one would give it away. */
void names_draw(const Hud *hud, Room *room) {
    for (int i = 0; i < MAX_FIGURES; i++) {
        const Plate *plate = &hud->view->now.plates[i];
        const int actor = hud->view->now.figures[i].index;
        if (plate->shown && actor_sitter(hud->moment, actor) && !is_you(hud->moment, actor))
            draw_tag(hud, room, actor, plate->rect);
    }
}
