/* What the pictures should show, from first principles. */
#include "stage/stage.h"

/* As docs/effects gives them. */
static const float DIMMEST_LIGHT = 0.02f, SPOT_CORE = 0.75f, LONGEST_STREAK = 1.0f / 12;

typedef struct {
    Vec3 right, up, forward;
    Vec2 middle;
    float focal_pixels;
} Lens;

static Lens lens(void) {
    const Camera *camera = &stage.scene.camera;
    Vec3 right = v3_unit(v3_cross(camera->forward, v3(0, 1, 0)));
    Vec2 middle = v2(stage.screen.desc.width / 2.0f, stage.screen.desc.height / 2.0f);
    return (Lens){right, v3_cross(right, camera->forward), camera->forward, middle,
                  middle.y / tanf(camera->fov / 2)};
}

Vec2 pixel_of(Vec3 point) {
    Lens view = lens();
    Vec3 offset = v3_sub(point, stage.scene.camera.position);
    return v2_step(view.middle, v2(v3_dot(offset, view.right), -v3_dot(offset, view.up)),
                   view.focal_pixels / v3_dot(offset, view.forward));
}

Vec3 ray_through(int x, int y) {
    Lens view = lens();
    Vec3 ray = v3_step(v3_scale(view.forward, view.focal_pixels), view.right, x + 0.5f - view.middle.x);
    return v3_unit(v3_step(ray, view.up, view.middle.y - y - 0.5f));
}

Vec3 plane_under(int x, int y, Vec3 normal) {
    Vec3 eye = stage.scene.camera.position, ray = ray_through(x, y);
    return v3_step(eye, ray, -v3_dot(eye, normal) / v3_dot(ray, normal));
}

Vec3 colour_at(Image picture, Vec3 point) {
    Vec2 at = pixel_of(point);
    return pixel(picture, (int)floorf(at.x), (int)floorf(at.y));
}

static float strength_at(const Light *light, Vec3 point) {
    if (light->kind == LIGHT_DIRECTIONAL) return 1;
    Vec3 offset = v3_sub(point, light->position);
    float strength = max_f(1 / (1 + light->attenuation * v3_dot(offset, offset)) -
                               DIMMEST_LIGHT / glms_vec3_max(light->colour),
                           0);
    if (light->kind == LIGHT_POINT) return strength;
    float edge = cosf(light->angle / 2), core = cosf(SPOT_CORE * light->angle / 2);
    return strength * saturate((v3_dot(v3_unit(offset), light->direction) - edge) / (core - edge));
}

Vec3 phong(const Surface *surface, Vec3 point, Vec3 normal, float unshadowed) {
    const Scene *scene = &stage.scene;
    Vec3 to_eye = v3_unit(v3_sub(scene->camera.position, point));
    Vec3 ambient =
        v3_lerp(scene->atmosphere.ambient_below, scene->atmosphere.ambient_above, (normal.y + 1) / 2);
    Vec3 diffuse = BLACK, specular = BLACK;
    for (const Light *light = scene->lights; light < scene->lights + scene->light_count; light++) {
        Vec3 arriving = v3_scale(light->colour, strength_at(light, point));
        ambient = v3_step(ambient, arriving, light->ambient);
        if (light->casts_shadows) arriving = v3_scale(arriving, unshadowed);
        Vec3 to_light = light->kind == LIGHT_DIRECTIONAL ? v3_scale(light->direction, -1)
                                                         : v3_unit(v3_sub(light->position, point));
        float facing = max_f(v3_dot(normal, to_light), 0);
        Vec3 bounced = v3_sub(v3_scale(normal, 2 * facing), to_light);
        diffuse = v3_step(diffuse, arriving, facing);
        specular =
            v3_step(specular, arriving,
                    powf(max_f(v3_dot(bounced, to_eye), 0), surface->shininess) * saturate(8 * facing));
    }
    Vec3 colour = v3_mul(surface->diffuse, v3_add(v3_mul(ambient, surface->ambient), diffuse));
    return v3_add(v3_add(colour, v3_mul(surface->specular, specular)), surface->emissive);
}

Vec2 streak_at(Image velocity_view, Vec3 point) {
    Vec3 colour = colour_at(velocity_view, point);
    Vec2 root = v2(2 * colour.x - 1, 1 - 2 * colour.y); /* the view shows the square root of its length */
    return v2_scale(root, v2_length(root) * velocity_view.height * LONGEST_STREAK);
}
