#include "stage/picture.h"

Vec3 pixel(Image picture, int x, int y) {
    CHECK(x >= 0 && x < picture.width && y >= 0 && y < picture.height, "%d, %d is outside the picture", x, y);
    const uint8_t *bytes = image_pixel(&picture, x, y);
    return v3(bytes[0] / 255.0f, bytes[1] / 255.0f, bytes[2] / 255.0f);
}

float levels_apart(Vec3 a, Vec3 b) {
    float most = 0;
    for (int i = 0; i < 3; i++) most = max_f(most, fabsf(saturate(a.raw[i]) - saturate(b.raw[i])));
    return most * 255;
}

void check_colour(Vec3 colour, Vec3 expected, float levels, const char *file, int line) {
    if (levels_apart(colour, expected) <= levels) return;
    print_error("the colour is %.3f %.3f %.3f, not %.3f %.3f %.3f\n", colour.x, colour.y, colour.z,
                expected.x, expected.y, expected.z);
    _fail(file, line);
}

int pixels_differing(Image a, Image b, int levels) {
    assert_true(a.width == b.width && a.height == b.height);
    int count = 0;
    for (int i = 0; i < a.width * a.height * 4; i += 4)
        count += abs(a.pixels[i] - b.pixels[i]) > levels || abs(a.pixels[i + 1] - b.pixels[i + 1]) > levels ||
                 abs(a.pixels[i + 2] - b.pixels[i + 2]) > levels;
    return count;
}

int pixels_between(Image picture, float low, float high) {
    int count = 0;
    for (int i = 0; i < picture.width * picture.height * 4; i += 4)
        count += picture.pixels[i] > low * 255 && picture.pixels[i] < high * 255;
    return count;
}

Patch patch_of(Image picture, Vec3 colour) {
    Patch patch = {0};
    Vec2 low = v2(FLT_MAX, FLT_MAX), high = v2(0, 0);
    EACH_PIXEL(picture, 1) {
        if (levels_apart(pixel(picture, x, y), colour) > 2) continue;
        patch.area++;
        patch.centre = v2_add(patch.centre, v2(x + 0.5f, y + 0.5f));
        low = v2(min_f(low.x, x), min_f(low.y, y));
        high = v2(max_f(high.x, x + 1), max_f(high.y, y + 1));
    }
    if (patch.area == 0) return patch;
    return (Patch){patch.area, v2_scale(patch.centre, 1.0f / patch.area), v2_sub(high, low)};
}
