/* Glyphs from FreeType. Each is drawn at exactly the size at which it shows, and kept in one texture. */
#pragma once

#include "gpu/gpu.h"

typedef struct Font Font;

typedef struct {
    Vec2 offset, size; /* of its picture, in pixels, from the pen on the baseline */
    Vec2 uv_low, uv_high;
    float advance;
} Glyph;

/* Finds the bold face of a family through fontconfig, which falls back on any other. NULL on failure. */
Font *font_open(const char *family, Error *error);
void font_close(Font *font);

const GpuTexture *font_texture(const Font *font);
/* Call between frames: makes room if the texture has filled up. */
void font_begin_frame(Font *font);
/* A character at a size, in pixels to the em, in the family or in a plain face. One that these lack comes
 * from any installed font that has it. */
Glyph font_glyph(Font *font, uint32_t character, int pixels, bool plain);
/* The height of capitals, as a share of the em. */
float font_cap_height(const Font *font, bool plain);
