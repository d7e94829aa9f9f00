/* How the machines that keep station are drawn, for MACHINE_LOOKS; and what they share with the others. */
#pragma once

#include "view/battle_parts.h"

void draw_raider(const Drawing *drawing, const Machine *raider, const Seen *seen);
void draw_leaper(const Drawing *drawing, const Machine *leaper, const Seen *seen);
void draw_strider(const Drawing *drawing, const Machine *strider, const Seen *seen);
void draw_wasp(const Drawing *drawing, const Machine *wasp, const Seen *seen);
void draw_rammer(const Drawing *drawing, const Machine *rammer, const Seen *seen);

/* ---- machine_looks.c ---- */

#define EYE_RED v4(1, 0.24f, 0.06f, 0.9f)

Vec3 towards_player(const Drawing *drawing, Vec3 from);
void draw_eye(const Drawing *drawing, Mat4 head, Vec3 eye);
/* A flame that leaves a place on a model, whose front is `forward`. */
void draw_jet(const Drawing *drawing, Vec3 nozzle, Vec3 forward, float width, float length);
/* From 1 as it fires, to 0. */
float recoil(const Seen *seen);
