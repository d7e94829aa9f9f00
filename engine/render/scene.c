#include "render/scene.h"

#include <string.h>

void scene_begin(Scene *scene, float seconds) {
    memset(scene, 0, offsetof(Scene, lights));
    scene->seconds = seconds;
    scene->camera = (Camera){.forward = v3(0, 0, -1), .fov = DEGREES(60), .near_m = 0.1f, .far_m = 1000};
}

void scene_add(Scene *scene, const Visual *visual) {
    if (scene->visual_count < SCENE_MAX_VISUALS && visual->fade < 1)
        scene->visuals[scene->visual_count++] = *visual;
}

void scene_add_light(Scene *scene, Light light) {
    light.direction = v3_unit(light.direction);
    if (scene->light_count < SCENE_MAX_LIGHTS) scene->lights[scene->light_count++] = light;
}

void scene_add_patch(Scene *scene, SunPatch patch) {
    if (scene->patch_count < SCENE_MAX_PATCHES) scene->patches[scene->patch_count++] = patch;
}

void scene_add_shock(Scene *scene, Shock shock) {
    if (scene->shock_count < SCENE_MAX_SHOCKS && shock.radius_m > 0)
        scene->shocks[scene->shock_count++] = shock;
}

void scene_add_sprite(Scene *scene, const Sprite *sprite) {
    if (scene->sprite_count < SCENE_MAX_SPRITES && sprite->colour.w > 0)
        scene->sprites[scene->sprite_count++] = *sprite;
}

static Light light_with_defaults(LightKind kind, Vec3 position, Vec3 direction) {
    return (Light){
        kind, position, direction, .colour = v3(1, 1, 1), .attenuation = 0.1f, .ambient = 0.1f, .angle = PI};
}

Light light_directional(Vec3 direction) {
    return light_with_defaults(LIGHT_DIRECTIONAL, v3(0, 0, 0), direction);
}
Light light_point(Vec3 position) { return light_with_defaults(LIGHT_POINT, position, v3(0, 0, 0)); }
Light light_spot(Vec3 position, Vec3 direction) {
    return light_with_defaults(LIGHT_SPOT, position, direction);
}

Light *scene_light_by(Scene *scene, const Lighting *lighting, const Texture *sky) {
    scene->atmosphere = (Atmosphere){.sky = sky,
                                     .ambient_above = lighting->ambient_colour,
                                     .ambient_below = lighting->bounce_colour,
                                     .rim = lighting->rim_colour,
                                     .haze_colour = lighting->haze_colour,
                                     .haze_start_m = lighting->haze_start_m,
                                     .haze_end_m = lighting->haze_end_m,
                                     .shade_desaturation = lighting->shade_desaturation,
                                     .air = lighting->air,
                                     .grade = lighting->grade};
    Light sun = light_directional(lighting->light_direction);
    sun.colour = lighting->sun_colour;
    sun.casts_shadows = true;
    scene_add_light(scene, sun);
    return &scene->lights[scene->light_count - 1];
}

Vec2 camera_unrolled(const Camera *camera, Vec2 step) {
    if (camera->roll == 0) return step;
    float c = cosine(camera->roll), s = sine(camera->roll);
    return v2(c * step.x + s * step.y, c * step.y - s * step.x);
}

Mat4 camera_view(const Camera *camera) {
    Mat4 level = mat4_view(camera->position, camera->forward);
    Vec3 up = v3(-sine(camera->roll), cosine(camera->roll), 0);
    return camera->roll == 0 ? level : mat4_mul(mat4_facing(v3(0, 0, 0), v3(0, 0, 1), up, 1), level);
}

Vec3 camera_up(const Camera *camera) { return v4_xyz(glms_mat4_transpose(camera_view(camera)).col[1]); }

Mat4 camera_view_projection(const Camera *camera, float aspect) {
    return mat4_mul(mat4_perspective(camera->fov, aspect, camera->near_m, camera->far_m),
                    camera_view(camera));
}

Vec3 camera_ray(const Camera *camera, float aspect, Vec2 point) {
    /* Rays become commands, so this keeps to the arithmetic that every compiler agrees on. */
    float half_height = sine(camera->fov / 2) / cosine(camera->fov / 2);
    Mat4 axes = mat4_facing(v3(0, 0, 0), camera->forward, v3(0, 1, 0), 1);
    Vec2 step = camera_unrolled(
        camera, v2((2 * point.x - 1) * half_height * aspect, (1 - 2 * point.y) * half_height));
    Vec3 ray = v3_step(v4_xyz(axes.col[2]), v4_xyz(axes.col[0]), -step.x);
    return v3_unit(v3_step(ray, v4_xyz(axes.col[1]), step.y));
}

bool camera_project(const Camera *camera, float aspect, Vec3 point, Vec2 *out) {
    Vec4 clip = mat4_apply(camera_view_projection(camera, aspect), v4_from(point, 1));
    if (clip.w < camera->near_m) return false;
    *out = v2(0.5f + 0.5f * clip.x / clip.w, 0.5f - 0.5f * clip.y / clip.w);
    return true;
}
