#include "view/art.h"

#include "asset/model_mods.h"

const Theme FLAGCAP_THEME = {"Berenika",
                             .text = {{1, 0.96f, 0.87f, 1}},
                             .faint_text = {{0.78f, 0.75f, 0.7f, 1}},
                             .accent = {{0.93f, 0.72f, 0.3f, 1}},
                             .panel = {{0.05f, 0.045f, 0.09f, 0.88f}},
                             .highlight = {{0.5f, 0.75f, 1, 1}},
                             .trim = TRIM_GILDED};

const Vec4 TEAM_COLOURS[TEAM_COUNT] = {{{0.3f, 0.64f, 1, 1}}, {{1, 0.5f, 0.13f, 1}}};
const Vec4 WHITE = {{1, 1, 1, 1}}, INK = {{0.04f, 0.03f, 0.07f, 1}}, GOLD = {{1, 0.82f, 0.36f, 1}};
const Vec4 PLAYER_COLOUR = {{0.5f, 0.95f, 0.36f, 1}}, DANGER = {{1, 0.22f, 0.16f, 1}};

const char *const ACTOR_NAMES[MAX_ACTORS] = {"Luna", "Cinder", "Selene", "Brand", "Orrin",
                                             "Pyra", "Vesper", "Ashur",  "Nyx",   "Sol"};

/* In the order of their ids. */
static const char *const MODEL_FILES[] = {"flag_blue", "flag_orange"};
static const char *const PICTURE_FILES[] = {
    "icon_frame.png",  "panel.png",         "icon_flag.png",   "icon_skull.png", "icon_hidden.png",
    "rune_circle.png", "mark_ring.png",     "mark_disc.png",   "mark_arrow.png", "mark_dash.png",
    "mark_star.png",   "mark_crescent.png", "glow.png",        "chip.png",       "mark_bead.png",
    "spark.png",       "mark_tooth.png",    "mark_stroke.png", "mark_cord.png",  "mark_hoop.png",
    "mark_ray.png"};
static const char *const EFFECT_FILES[] = {NULL,   "gather", "muzzle", "shatter", "hit",
                                           "dust", "death",  "rise",   "capture", "carry"};
_Static_assert(COUNT_OF(MODEL_FILES) == MODEL_COUNT && COUNT_OF(PICTURE_FILES) == PICTURE_COUNT &&
                   COUNT_OF(EFFECT_FILES) == FX_COUNT,
               "every id has a file");

static bool check_bones(void *context, Error *error) {
    (void)error;
    const Art *art = context;
    for (int hero = 0; hero < MAX_HEROES && art->heroes[hero][0]; hero++) {
        for (int team = 0; team < TEAM_COUNT; team++) {
            model_expect_bone(&art->heroes[hero][team]->data, art->staffs[hero][team] ? "staff" : "focus");
            model_expect_bone(&art->heroes[hero][team]->data, "flag");
        }
    }
    return true;
}

static void load_liveries(Loading loading, const char *name, const Model *out[TEAM_COUNT]) {
    for (int team = 0; team < TEAM_COUNT && name[0]; team++)
        load_model(loading, arena_format(&loading.loader->arena, "%s_%s", name, team ? "orange" : "blue"),
                   &out[team]);
}

static void load_ability(Loading loading, const AbilityCard *card, AbilityArt *out) {
    for (Beat beat = 0; beat < BEAT_COUNT; beat++)
        if (card->beats[beat].effect[0]) load_effect(loading, card->beats[beat].effect, &out->beats[beat]);
    if (card->effect[0]) load_effect(loading, card->effect, &out->effect);
    if (card->area_effect[0]) load_effect(loading, card->area_effect, &out->area_effect);
    if (card->model[0]) load_model(loading, card->model, &out->model);
    if (card->mark[0])
        load_texture(loading, arena_format(&loading.loader->arena, "%s.png", card->mark), &out->mark);
}

void art_load(Loading loading, Roster roster, Art *out) {
    for (int hero = 0; hero < roster.rules->hero_count; hero++) {
        load_liveries(loading, roster.rules->heroes[hero].model, out->heroes[hero]);
        load_liveries(loading, roster.catalogue->heroes[hero].staff, out->staffs[hero]);
    }
    for (AbilityId id = 1; id < roster.rules->ability_count; id++) {
        const AbilityCard *card = &roster.catalogue->abilities[id];
        load_texture(loading, arena_format(&loading.loader->arena, "icon_%s.png", card->icon),
                     &out->icons[id]);
        load_ability(loading, card, &out->abilities[id]);
    }
    for (int i = 0; i < MODEL_COUNT; i++) load_model(loading, MODEL_FILES[i], &out->models[i]);
    for (int i = 0; i < PICTURE_COUNT; i++) load_texture(loading, PICTURE_FILES[i], &out->pictures[i]);
    for (int i = FX_NONE + 1; i < FX_COUNT; i++) load_effect(loading, EFFECT_FILES[i], &out->effects[i]);
    loader_add(loading.loader, "the heroes", check_bones, out);
}
