#include "view/studio.h"

const Theme STUDIO_THEME = {
    .font_family = "Play",
    .highlight = {{0.5f, 0.75f, 1, 1}},
    .text = {{0.95f, 0.95f, 0.95f, 1}},
    .faint_text = {{0.68f, 0.69f, 0.71f, 1}},
    .accent = {{0.95f, 0.7f, 0.3f, 1}},
    .panel = {{0.08f, 0.08f, 0.09f, 0.82f}},
};

enum { SKY_SIDE = 128, FLOOR_SIDE = 512, FLOOR_SQUARES = 16, SOFT_BOXES = 5 };

static const Vec3 SUN_DIRECTION = {{0.42f, -0.74f, -0.525f}};
static const float SUN = 0.5f, FILL = 0.3f, AMBIENT_ABOVE = 0.44f, AMBIENT_BELOW = 0.38f;
/* How grey the floor's edge shows in each room. The sky matches it below the horizon, so no edge is seen. */
static const float BACKDROPS[2] = {0.36f, 0.1f};
/* In radii of the subject. */
static const float FLOOR_RADIUS = 3, FLOOR_GAP = 0.004f, SHADOW_RADIUS = 1.7f;

static void set_grey(uint8_t *pixel, float grey) { colour_to_bytes(v4(grey, grey, grey, 1), pixel); }

/* Brighter overhead, with soft boxes and a ring of light for reflections to show. */
static float sky_grey(Vec3 ray) {
    float around = cosine(direction_yaw(ray) * SOFT_BOXES);
    float boxes =
        smoothstep(-0.2f, 0.1f, around) * smoothstep(0.2f, 0.25f, ray.y) * smoothstep(0.65f, 0.6f, ray.y);
    float lamps = max_f(boxes, smoothstep(0.78f, 0.8f, ray.y) * smoothstep(0.88f, 0.86f, ray.y));
    return 1 + 0.4f * smoothstep(-0.02f, 0.3f, ray.y) + 1.2f * lamps;
}

/* Through a point of a cube's face, from -1 to 1, in OpenGL's order of faces. */
static Vec3 cube_ray(int face, float u, float v) {
    const Vec3 rays[6] = {v3(1, -v, -u), v3(-1, -v, u), v3(u, 1, v),
                          v3(u, -1, -v), v3(u, -v, 1),  v3(-u, -v, -1)};
    return v3_unit(rays[face]);
}

static float from_middle(int texel, int side) { return (texel + 0.5f) / side * 2 - 1; }

static const Texture *make_sky(Library *library, Arena *scratch, float backdrop) {
    Image faces[6];
    for (int face = 0; face < 6; face++) {
        faces[face] = image_create(scratch, SKY_SIDE, SKY_SIDE);
        for (int y = 0; y < SKY_SIDE; y++)
            for (int x = 0; x < SKY_SIDE; x++)
                set_grey(image_pixel(&faces[face], x, y),
                         backdrop *
                             sky_grey(cube_ray(face, from_middle(x, SKY_SIDE), from_middle(y, SKY_SIDE))));
    }
    return library_add_sky(library, faces);
}

/* A pool of light with a faint grid, which fades into the backdrop. */
static const Texture *paint_floor(Library *library, Arena *scratch, float backdrop) {
    float light = AMBIENT_ABOVE - SUN * v3_unit(SUN_DIRECTION).y;
    Image image = image_create(scratch, FLOOR_SIDE, FLOOR_SIDE);
    for (int y = 0; y < FLOOR_SIDE; y++)
        for (int x = 0; x < FLOOR_SIDE; x++) {
            float pool = smoothstep(0.95f, 0.15f,
                                    v2_length(v2(from_middle(x, FLOOR_SIDE), from_middle(y, FLOOR_SIDE))));
            bool on_line = x % (FLOOR_SIDE / FLOOR_SQUARES) == 0 || y % (FLOOR_SIDE / FLOOR_SQUARES) == 0;
            set_grey(image_pixel(&image, x, y),
                     (backdrop * (1 + 0.45f * pool) + 0.04f * on_line * pool) / light);
        }
    return library_add_texture(library, &image);
}

/* It has no underside, so from below it hides nothing. */
static const Model *make_floor(Library *library, const Texture *picture) {
    enum { SIDES = 24 };
    Arena *arena = library_arena(library);
    ModelMesh mesh = {ARENA_NEW(arena, Vertex, SIDES + 1), ARENA_NEW(arena, uint32_t, 3 * SIDES),
                      .vertex_count = SIDES + 1, .index_count = 3 * SIDES};
    for (int i = 0; i <= SIDES; i++) {
        Vec3 at = i < SIDES ? direction_from_angles(-TAU * i / SIDES, 0) : v3(0, 0, 0);
        mesh.vertices[i] = (Vertex){at, v3(0, 1, 0), .uv = v2(0.5f + at.x / 2, 0.5f + at.z / 2)};
    }
    uint32_t *index = mesh.indices;
    for (uint32_t i = 0; i < SIDES; i++) {
        *index++ = SIDES;
        *index++ = i;
        *index++ = (i + 1) % SIDES;
    }
    Material material = {surface_default(), {[MAP_COLOUR] = {picture, WRAP_CLAMP, WRAP_CLAMP}}};
    return library_add_meshes(library, &mesh, 1, &material);
}

Studio studio_create(void) {
    static const DataPath NO_DATA;
    Studio studio = {library_create(&NO_DATA)};
    Arena scratch = {0};
    for (int i = 0; i < COUNT_OF(BACKDROPS); i++) {
        studio.rooms[i].sky = make_sky(studio.library, &scratch, BACKDROPS[i]);
        studio.rooms[i].floor =
            make_floor(studio.library, paint_floor(studio.library, &scratch, BACKDROPS[i]));
    }
    arena_release(&scratch);
    return studio;
}

void studio_destroy(Studio *studio) { library_destroy(studio->library); }

static Light grey_light(Vec3 direction, float strength) {
    return (Light){LIGHT_DIRECTIONAL, .direction = direction, .colour = v3(strength, strength, strength)};
}

void studio_draw(const Studio *studio, const Staging *staging, bool dark, const Orbit *orbit, Scene *scene) {
    scene->camera = orbit_camera(orbit);
    scene->atmosphere = (Atmosphere){.sky = studio->rooms[dark].sky,
                                     .ambient_above = v3(AMBIENT_ABOVE, AMBIENT_ABOVE, AMBIENT_ABOVE),
                                     .ambient_below = v3(AMBIENT_BELOW, AMBIENT_BELOW, AMBIENT_BELOW)};
    Light sun = grey_light(SUN_DIRECTION, SUN);
    sun.casts_shadows = !dark;
    scene_add_light(scene, sun);
    /* The fill comes from beside the camera, and never from above, which would change the floor's grey. */
    scene_add_light(
        scene, grey_light(direction_from_angles(orbit->yaw - DEGREES(20), max_f(orbit->pitch, 0)), FILL));

    Sphere around = extent_sphere(staging->extent);
    around.radius = around.radius > 0 ? around.radius : orbit->around.radius;
    scene->shadow_focus.near = (Sphere){around.centre, SHADOW_RADIUS * around.radius};
    Vec3 under = v3(around.centre.x, staging->floor_m - FLOOR_GAP * around.radius, around.centre.z);
    scene_add(scene, &(Visual){studio->rooms[dark].floor, mat4_place(under, 0, FLOOR_RADIUS * around.radius),
                               .ground = true, .no_shadow = true});
}
