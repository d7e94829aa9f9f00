/* The other gunner of a pair: their sights and locks in one's own view, and the two scores. */
#pragma once

#include "session/sitter.h"
#include "sim/state.h"
#include "ui/canvas.h"

/* Neither is a colour of one's own sights, or of hostile fire. */
extern const Vec4 GUNNER_COLOURS[MAX_GUNNERS];

/* `sitters` may be NULL. */
const char *gunner_name(const Sitter *sitters, int gunner);
/* Their sign, as their partner sees it where they aim. */
void gunner_draw_sight(Canvas *canvas, Vec2 centre, float radius, int gunner);
/* Whether it answers the other gunner's trigger, and so is not to move this one's sights or gamepad. */
bool event_is_partners(const Event *event, int gunner);
