#include "view/battle_parts.h"

enum { BEAM_PIECES = 12 };
static const float FLASH_SECONDS = 0.11f;
static const float SPOTLIT_M = 22; /* within this, the spotlight makes a machine pale enough */
static const Vec3 ARMOUR_TINT = {{0.86f, 0.82f, 0.8f}};  /* darker by day, to stand out against the sand */
static const Vec3 NIGHT_TINT = {{1.7f, 1.35f, 1.1f}};    /* and paler and warmer than the wrecks at night */
static const Vec3 STRUCK_COLOUR = {{0.9f, 0.2f, 0.07f}}; /* anything paler would be lost against the sand */
/* One that is behind others turns to pale steel, which is unlike them, the sand and a wreck. */
static const Vec3 BEHIND_TINT = {{1.9f, 1.85f, 1.85f}}, BEHIND_GLOW = {{0.1f, 0.1f, 0.125f}};

void flares_load(const Texture *flares[FLARE_COUNT], Loading loading) {
    static const char *const NAMES[FLARE_COUNT] = {
        [FLARE_GLOW] = "glow.png",    [FLARE_STAR] = "flash.png",         [FLARE_STREAK] = "spark.png",
        [FLARE_BUBBLE] = "shell.png", [FLARE_RING] = "threat.png",        [FLARE_BEAM] = "beam.png",
        [FLARE_SHAFT] = "shaft.png",  [FLARE_BACKLIGHT] = "backlight.png"};
    for (int i = 0; i < FLARE_COUNT; i++) load_texture(loading, NAMES[i], &flares[i]);
}

float flash_left(float since_seconds) { return saturate(1 - since_seconds / FLASH_SECONDS); }

void draw_part(const Drawing *drawing, int slot, Visual visual) {
    visual.id = drawing->first_id + (uint32_t)slot;
    float distance_m = v3_distance(mat4_position(visual.transform), drawing->scene->camera.position);
    visual.tint = v3_lerp(ARMOUR_TINT, NIGHT_TINT,
                          drawing->moment->spot_casts * smoothstep(SPOTLIT_M, 2 * SPOTLIT_M, distance_m));
    /* What is shot at is looked at closely. */
    visual.lod_bias -= drawing->moment->input.detail == QUALITY_LOW ? 0.3f : 0.8f;
    visual.crisp = true;
    visual.tint = v3_lerp(visual.tint, BEHIND_TINT, drawing->behind);
    visual.flash = v3_step(visual.flash, BEHIND_GLOW, drawing->behind);
    /* Even with flashes turned off, a hit must show. */
    visual.flash = v3_step(visual.flash, STRUCK_COLOUR,
                           drawing->struck * drawing->struck * lerp(0.3f, 1, drawing->effects->flashes));
    drawing->figure[slot] = visual;
    scene_add(drawing->scene, &visual);
}

float at_least(const Drawing *drawing, Vec3 place, float size_m, float share) {
    const Camera *camera = &drawing->scene->camera;
    return max_f(size_m, share * 2 * tanf(camera->fov / 2) * v3_distance(place, camera->position));
}

/* Brought towards the eye and shrunk to match, so that its source does not cut it in half. */
static Sprite in_front(const Drawing *drawing, Flare flare, Vec3 place, float size, Vec4 colour) {
    Vec3 eye = drawing->scene->camera.position;
    float nearer = 1 - size / 2 / max_f(v3_distance(place, eye), size);
    return (Sprite){v3_lerp(eye, place, nearer), size * nearer, .colour = colour,
                    .texture = drawing->flares[flare]};
}

void draw_flare(const Drawing *drawing, Flare flare, Vec3 place, float size, Vec4 colour, float angle) {
    Sprite sprite = in_front(drawing, flare, place, size, colour);
    sprite.angle = angle;
    if (size > 0) scene_add_sprite(drawing->scene, &sprite);
}

void draw_glow(const Drawing *drawing, Vec3 place, float size, Vec4 colour) {
    Sprite sprite = in_front(drawing, FLARE_GLOW, place, size, colour);
    sprite.additive = true;
    if (size > 0) scene_add_sprite(drawing->scene, &sprite);
}

/* A quad cannot taper, so the beam is cut into pieces that shorten and narrow as they near `to`. */
void draw_beam(const Drawing *drawing, Vec3 from, Vec3 to, float share, Vec4 colour) {
    Vec3 start = from;
    for (int i = 1; i <= BEAM_PIECES; i++) {
        Vec3 end = i < BEAM_PIECES ? v3_lerp(start, to, 0.26f) : to, middle = v3_lerp(start, end, 0.5f);
        float width = at_least(drawing, middle, 0.001f, share);
        scene_add_sprite(drawing->scene,
                         &(Sprite){middle, width, v3_distance(start, end) / width, colour, FACING_STREAK,
                                   v3_sub(end, start), .texture = drawing->flares[FLARE_BEAM]});
        start = end;
    }
}

Mat4 standing_on_sand(const Moment *moment, Vec3 foot, float yaw, float span_m) {
    Vec3 up = heightfield_normal(&moment->level->region->sand, v3_xz(foot), span_m);
    Vec3 level_forward = direction_from_angles(yaw, 0);
    return mat4_facing(foot, v3_step(level_forward, up, -v3_dot(level_forward, up)), up, 1);
}
