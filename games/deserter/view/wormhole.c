/* The flight through the wormhole. The camera stays put while the tunnel rushes past and twists, so
 * all of the smearing is per-object motion blur. */
#include "view/parts.h"

enum { SECTIONS_AHEAD = 4, RINGS = 5 };
static const float SECTION_M = 60, START_MPS = 130, ACCELERATION_MPS2 = 110, TWIST_A_SECOND = 1.6f;
static const float CRUISE_MPS = 35;
static const Vec3 GLOOM = {{0.07f, 0.03f, 0.16f}}, DAYLIGHT = {{1, 0.93f, 0.78f}};

void wormhole_load(Wormhole *wormhole, Loading loading) {
    load_model(loading, "wormhole", &wormhole->tunnel);
    load_texture(loading, "glow.png", &wormhole->glow);
    load_texture(loading, "ring.png", &wormhole->ring);
}

Flight flight_after(float seconds, bool endless) {
    if (endless) return (Flight){seconds, CRUISE_MPS * seconds, seconds * TWIST_A_SECOND * 0.1f};
    return (Flight){seconds, (START_MPS + ACCELERATION_MPS2 * seconds / 2) * seconds,
                    seconds * TWIST_A_SECOND, saturate(seconds / WORMHOLE_SECONDS)};
}

void flight_go_on(Flight *flight, float seconds, float progress) {
    float rush = max_f(progress, 0.4f * expf(-flight->seconds));
    flight->seconds += seconds;
    flight->flown_m += seconds * lerp(2 * CRUISE_MPS, START_MPS + ACCELERATION_MPS2 * WORMHOLE_SECONDS, rush);
    flight->twist += seconds * TWIST_A_SECOND * lerp(0.15f, 1, rush);
    flight->progress = progress;
}

void wormhole_draw(const Wormhole *wormhole, Flight flight, float fov, Scene *scene) {
    float seconds = flight.seconds, flown_m = flight.flown_m, progress = flight.progress,
          arrival = smoothstep(0.72f, 1, progress);
    float depth_m = SECTION_M * (SECTIONS_AHEAD - 1);
    scene->camera = (Camera){v3(1.2f * sinf(seconds * 2.1f), 0.9f * cosf(seconds * 1.6f), 0),
                             v3_unit(v3(0.05f * sinf(seconds * 1.3f), 0.04f * sinf(seconds * 2.3f), 1)),
                             fov * lerp(1.15f, 1.55f, progress), 0.3f, 400};
    scene->atmosphere = (Atmosphere){.ambient_above = v3(0.5f, 0.55f, 0.8f),
                                     .ambient_below = v3(0.55f, 0.4f, 0.7f),
                                     .haze_colour = v3_lerp(GLOOM, DAYLIGHT, arrival),
                                     .haze_start_m = lerp(30, 0, arrival),
                                     .haze_end_m = lerp(depth_m, 25, arrival)};
    scene->quick_upscale = true;
    Light exit = light_directional(v3(0, 0, -1));
    exit.colour = v3_scale(DAYLIGHT, 0.9f);
    scene_add_light(scene, exit);

    int first = (int)(flown_m / SECTION_M);
    for (int section = first; section < first + SECTIONS_AHEAD; section++) {
        Mat4 place = mat4_compose(v3(0, 0, section * SECTION_M - flown_m),
                                  quat_about(v3(0, 0, 1), flight.twist), v3(1, 1, 1));
        /* A section that has just come into being is lost in the haze, so its lack of blur does not show. */
        scene_add(scene, &(Visual){wormhole->tunnel, place, .id = ID_WORMHOLE + (uint32_t)section % 64});
    }
    for (int i = 0; i < RINGS; i++) {
        float along = 1 - fmodf(flown_m / depth_m + (float)i / RINGS, 1);
        scene_add_sprite(scene, &(Sprite){v3(0, 0, lerp(25, depth_m, along)), 13,
                                          .colour = v4(0.3f, 0.9f, 1, 0.7f * sinf(PI * along)),
                                          .texture = wormhole->ring, .additive = true});
    }
    scene_add_sprite(scene, &(Sprite){v3(0, 0, 100), lerp(30, 90, progress), .colour = v4_from(DAYLIGHT, 1),
                                      .texture = wormhole->glow, .additive = true, .on_top = true});
}
