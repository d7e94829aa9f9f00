/* Reading and comparing pictures. Colours run from 0 to 1; tolerances are in levels, of 255. */
#pragma once

#include "asset/image.h"
#include "support/testing.h"

#define BLACK v3(0, 0, 0)
#define WHITE v3(1, 1, 1)
#define RED v3(1, 0, 0)
#define GREEN v3(0, 1, 0)
#define BLUE v3(0, 0, 1)

/* Runs the statement that follows for every `step`th pixel, across and down. */
#define EACH_PIXEL(picture, step)                                                                            \
    for (int y = 0; y < (picture).height; y += (step))                                                       \
        for (int x = 0; x < (picture).width; x += (step))

/* `expected` is clamped, as the screen clamps it. */
#define assert_colour(colour, expected, levels) check_colour(colour, expected, levels, __FILE__, __LINE__)
#define assert_same_picture(a, b) assert_int_equal(pixels_differing(a, b, 0), 0)
void check_colour(Vec3 colour, Vec3 expected, float levels, const char *file, int line);

Vec3 pixel(Image picture, int x, int y);
/* The largest difference in any channel. */
float levels_apart(Vec3 a, Vec3 b);
/* How many pixels differ by more than this. */
int pixels_differing(Image a, Image b, int levels);
/* How many have a red channel strictly between two values. */
int pixels_between(Image picture, float low, float high);

/* Where one colour shows. */
typedef struct {
    int area;
    Vec2 centre, size; /* the size is that of the box around it */
} Patch;

Patch patch_of(Image picture, Vec3 colour);
