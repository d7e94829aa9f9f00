/* The settings that every program has. Choices are in the order of the enums that they stand for. */
#include "app/settings.h"

#define QUALITIES "low", "medium", "high"

const char *const SKILL_NAMES[] = {"easy", "normal", "hard", "expert", NULL};

const SettingInfo ENGINE_SETTINGS[SETTING_GAME_FIRST] = {
    [SETTING_PRESET] = {"preset", "graphics", "Preset",
                        "Supplies defaults. Auto picks low without a GPU, and high with one.", SETTING_CHOICE,
                        "auto", .choices = SETTING_WORDS("auto", QUALITIES)},
    [SETTING_RENDER_SCALE] = {"render_scale", "graphics", "Render scale",
                              "The 3D picture's resolution. Auto follows the frame time.", SETTING_NUMBER,
                              "auto", .choices = SETTING_WORDS("auto"), .min = 0.25f, .max = 2,
                              .step = 0.25f},
    [SETTING_SHADOWS] = {"shadows", "graphics", "Shadows", "Shadow maps; PCF softens their edges.",
                         SETTING_CHOICE, "pcf", .choices = SETTING_WORDS("off", "hard", "pcf")},
    [SETTING_SHADOW_QUALITY] = {"shadow_quality", "graphics", "Shadow quality",
                                "How fine, far and soft shadows are.", SETTING_CHOICE,
                                .by_preset = {QUALITIES}, .choices = SETTING_WORDS(QUALITIES)},
    [SETTING_DETAIL] = {"detail", "graphics", "Detail",
                        "How fine distant models, the ground and motion blur are.", SETTING_CHOICE,
                        .by_preset = {QUALITIES}, .choices = SETTING_WORDS(QUALITIES)},
    [SETTING_NORMAL_MAPS] = {"normal_maps", "graphics", "Normal maps",
                             "Small bumps and grooves catch the light.", SETTING_SWITCH, "on"},
    [SETTING_REFLECTIONS] = {"reflections", "graphics", "Reflections",
                             "Surfaces mirror the sky by a fixed share, or by a painted map.", SETTING_CHOICE,
                             .by_preset = {"fixed", "map", "map"},
                             .choices = SETTING_WORDS("off", "fixed", "map")},
    [SETTING_MOTION_BLUR] = {"motion_blur", "graphics", "Motion blur", "Its strength; 0 is off.",
                             SETTING_NUMBER, "1", .min = 0, .max = 4, .step = 0.5f,
                             .alias = "fMotionblurFactor"},
    [SETTING_TRANSPARENCY] = {"transparency", "graphics", "Transparency", "Dust, fire and glass are blended.",
                              SETTING_SWITCH, "on"},
    [SETTING_BLOOM] = {"bloom", "graphics", "Bloom", "Bright things glow.", SETTING_SWITCH,
                       .by_preset = {"off", "on", "on"}},
    [SETTING_ANTIALIASING] = {"antialiasing", "graphics", "Anti-aliasing",
                              "Samples a pixel, which smooth edges.", SETTING_CHOICE,
                              .by_preset = {"off", "2x", "4x"},
                              .choices = SETTING_WORDS("off", "2x", "4x", "8x")},
    [SETTING_TEXTURE_FILTER] = {"texture_filter", "graphics", "Texture filter", "How texels are read.",
                                SETTING_CHOICE, "bilinear", .choices = SETTING_WORDS("nearest", "bilinear")},
    [SETTING_MIPMAPS] = {"mipmaps", "graphics", "Mipmaps", "How distant textures are shrunk.", SETTING_CHOICE,
                         "linear", .choices = SETTING_WORDS("off", "nearest", "linear")},
    [SETTING_ANISOTROPY] = {"anisotropy", "graphics", "Anisotropy",
                            "Keeps textures sharp at a slant. Needs a GPU.", SETTING_CHOICE,
                            .by_preset = {"off", "4x", "16x"},
                            .choices = SETTING_WORDS("off", "2x", "4x", "8x", "16x")},
    [SETTING_CULLING] = {"culling", "graphics", "Frustum culling", "Skips what is out of view.",
                         SETTING_SWITCH, "on"},
    [SETTING_WIREFRAME] = {"wireframe", "graphics", "Wireframe", "Draws only triangles' edges.",
                           SETTING_SWITCH, "off"},
    [SETTING_FULLSCREEN] = {"fullscreen", "display", "Full screen",
                            "Fills the display that the window is on.", SETTING_SWITCH, "off"},
    [SETTING_VSYNC] = {"vsync", "display", "Vsync", "Waits for the display, which prevents tearing.",
                       SETTING_SWITCH, "on"},
    [SETTING_HUD] = {"hud", "display", "HUD", "Shows the HUD during play.", SETTING_SWITCH, "on"},
    [SETTING_HUD_SCALE] = {"hud_scale", "display", "HUD size", "The size of the HUD and menus.",
                           SETTING_NUMBER, "1", .min = 0.5f, .max = 1.25f, .step = 0.125f},
    [SETTING_SHAKE] = {"shake", "display", "Camera shake", "Its strength; 0 is off.", SETTING_NUMBER, "1",
                       .min = 0, .max = 2, .step = 0.25f},
    [SETTING_MASTER_VOLUME] = {"master_volume", "sound", "Volume", "Of everything; 0 is silent.",
                               SETTING_NUMBER, "1", .min = 0, .max = 1, .step = 0.1f},
    [SETTING_MUSIC_VOLUME] = {"music_volume", "sound", "Music", "Its volume; 0 is off.", SETTING_NUMBER, "1",
                              .min = 0, .max = 1, .step = 0.1f},
    [SETTING_EFFECTS_VOLUME] = {"effects_volume", "sound", "Sound effects", "Their volume; 0 is off.",
                                SETTING_NUMBER, "1", .min = 0, .max = 1, .step = 0.1f},
    [SETTING_AUTOPILOT_SKILL] = {"autopilot_skill", "game", "Autopilot", "How well --autopilot plays.",
                                 SETTING_CHOICE, "normal", .choices = SKILL_NAMES},
};

Quality settings_preset(const Settings *settings) {
    int choice = settings_choice(settings, SETTING_PRESET);
    return choice == 0 ? settings->automatic_preset : (Quality)(choice - 1);
}

RenderOptions settings_render_options(const Settings *settings) {
    bool automatic_scale = settings_choice(settings, SETTING_RENDER_SCALE) == 0;
    return (RenderOptions){
        .scale = automatic_scale ? 1 : settings_number(settings, SETTING_RENDER_SCALE),
        .shadows = (ShadowMode)settings_choice(settings, SETTING_SHADOWS),
        .reflections = (ReflectionMode)settings_choice(settings, SETTING_REFLECTIONS),
        .motion_blur = settings_number(settings, SETTING_MOTION_BLUR),
        .normal_maps = settings_on(settings, SETTING_NORMAL_MAPS),
        .transparency = settings_on(settings, SETTING_TRANSPARENCY),
        .culling = settings_on(settings, SETTING_CULLING),
        .wireframe = settings_on(settings, SETTING_WIREFRAME),
        .bloom = settings_on(settings, SETTING_BLOOM),
        .bilinear = settings_choice(settings, SETTING_TEXTURE_FILTER) == 1,
        .mipmaps = (GpuMipmaps)settings_choice(settings, SETTING_MIPMAPS),
        .anisotropy = 1 << settings_choice(settings, SETTING_ANISOTROPY),
        .samples = 1 << settings_choice(settings, SETTING_ANTIALIASING),
        .shadow_quality = (Quality)settings_choice(settings, SETTING_SHADOW_QUALITY),
        .detail = (Quality)settings_choice(settings, SETTING_DETAIL),
    };
}
