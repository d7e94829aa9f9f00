/* The briefing: the level's three figures and its name, and the enemies that are new, which stand in front of
 * the vehicle with a card each. */
#include "view/hud.h"
#include "view/machine_looks.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_CARDS = 3 };
static const float CARD_WIDTH = 300, CARD_HEIGHT = 122, CARD_GAP = 12, CARD_FOOT = 76, HEADING_WIDTH = 580;
static const float SHOWN_FROM_M = 4.2f, SHOWN_APART = DEGREES(22), SKIMMER_HOVER_M = 5,
                   ABOVE_THE_CARDS = DEGREES(-12);

static const Dossier BOSSES[BOSS_KIND_COUNT] = {
    [BOSS_DUEL] = {"Vesper", "She rolls away from your fire.", "Hit her as she recovers."},
    [BOSS_SCORPION] = {"The Scorpion", "Claws, then tail, then core.", "Hit each just after it attacks."},
    [BOSS_WYRM] = {"The Wyrm", "It leaps from the sand, vents firing.", "Hit the vents while they are open."},
    [BOSS_WARDEN] = {"The Warden", "Turrets, then pylons, then the eye.",
                     "Hit a pylon while its laser is on."},
};

/* On the sand and in sight, and no further off than it must be to show whole. False if there is no such
 * place. */
static bool find_stand(const Moment *moment, MachineKind kind, float turn, Vec3 *out) {
    const Region *region = moment->level->region;
    const MachineRules *rules = rules_for_machine(moment->rules, kind);
    Vec3 eye = moment->turret.position,
         way = direction_from_angles(direction_yaw(moment->turret.forward) + turn, 0);
    bool found = false;
    for (int attempt = 0; attempt < 8; attempt++) {
        Vec3 stand = region_ground(
            region, v3_xz(v3_step(eye, way, 12 + rules->height_m + rules->radius_m + 2.5f * attempt)));
        if (!region_in_sight(region, eye, v3_add(stand, v3(0, 1, 0)))) continue;
        *out = stand;
        found = true;
        if (direction_pitch(v3_sub(stand, eye)) > ABOVE_THE_CARDS) break;
    }
    return found;
}

static bool hovers(MachineKind kind) {
    return machine_flies(kind) || machine_takes_to_the_air(kind, VEHICLE_GROUND);
}

static int count_cards(const Moment *moment) {
    int count = moment->level->boss != BOSS_NONE;
    for (MachineKind kind = MACHINE_CRAWLER; kind < MACHINE_KIND_COUNT; kind++)
        count += moment->input.introduces[kind];
    return min_i(count, MOST_CARDS);
}

void briefing_stage(Moment *moment) {
    const Region *region = moment->level->region;
    int cards = count_cards(moment), shown = 0;
    float seconds = moment->input.time.screen_seconds;
    if (cards == (moment->level->boss != BOSS_NONE)) return;
    /* The aircraft waits low down, or they would be specks. */
    Vec3 low = v3_add(region_ground(region, v3_xz(moment->turret.position)), v3(0, SHOWN_FROM_M, 0));
    if (moment->level->desc.vehicle == VEHICLE_AIR && region_in_sight(region, moment->turret.position, low)) {
        moment->turret.position = low;
        moment->aim = moment->turret.forward =
            direction_from_angles(direction_yaw(moment->turret.forward), 0);
    }
    for (MachineKind kind = MACHINE_CRAWLER; kind < MACHINE_KIND_COUNT && shown < cards; kind++) {
        if (!moment->input.introduces[kind]) continue;
        Machine *machine = &moment->state.machines[shown];
        Vec3 stand;
        if (!find_stand(moment, kind, SHOWN_APART * (shown++ - (cards - 1) / 2.0f), &stand)) continue;
        if (hovers(kind)) stand.y += SKIMMER_HOVER_M + 0.3f * sinf(2 * seconds);
        float facing = direction_yaw(v3_sub(moment->turret.position, stand));
        *machine =
            (Machine){kind,
                      shown,
                      PHASE_ACTIVE,
                      .position = stand,
                      .yaw = facing + (kind == MACHINE_CRAWLER ? 0 : 0.6f) + 0.35f * sinf(0.7f * seconds),
                      .risen = 1,
                      .armour = rules_for_machine(moment->rules, kind)->armour,
                      .legs_seconds = fmodf(0.4f * seconds, moment->rules->walk_seconds),
                      .has_drone = kind == MACHINE_CRAWLER,
                      .drone_angle = angle_wrap(seconds),
                      .chase.guard_yaw = MACHINE_TRAITS[kind].gait == GAIT_MARCHES ? facing : 0};
    }
}

static void draw_figure(Canvas *canvas, float y, const char *label, int decimals, float value,
                        const char *unit) {
    canvas_text(canvas, v2(24, y + 4), style_caption(HUD_OCHRE, ALIGN_LEFT), "%s", label);
    canvas_text(canvas, v2(196, y), (TextStyle){34, HUD_CREAM, ALIGN_RIGHT}, "%.*f", decimals, value);
    canvas_text(canvas, v2(204, y + 6), (TextStyle){16, HUD_FAINT}, "%s", unit);
}

static void draw_figures(const Moment *moment, Canvas *canvas) {
    const Level *level = moment->level;
    style_plate(canvas, (Rect){-2, 16, 330, 148}, 0, -44, HUD_OCHRE);
    draw_figure(canvas, 46, "QUOTA", 0, (float)state_quota(&moment->state, level), "enemies");
    draw_figure(canvas, 89, "SPEED", 1, level->speed_mps, "m/s");
    draw_figure(canvas, 132, "TIME", 1, level->time_limit_seconds, "seconds");
}

/* What there is to beat, and the seed to pass on. */
static void draw_marks_to_beat(const Emblems *emblems, const Moment *moment, float right, Canvas *canvas) {
    const Level *level = moment->level;
    const Standing *standing = &moment->input.standing;
    const float y = 186, left = right - HEADING_WIDTH + 46;
    if (level_is_stage(level) && standing->best == 0) return;
    style_slanted(canvas, (Rect){left, y - 17, canvas->width - left + 2, 34}, 10, 0, HUD_INK);
    float x = left + 38;
    for (Medal medal = MEDAL_SILVER; medal <= MEDAL_GOLD && !level_is_stage(level); medal++) {
        emblem_draw(canvas, emblems->medals[medal], v2(x, y), 36, v4(1, 1, 1, 1));
        x += 52 +
             canvas_text(canvas, v2(x + 22, y), (TextStyle){17, HUD_CREAM}, "%s",
                         words_of_number(medal == MEDAL_GOLD ? level->story.gold : level->story.silver).text);
    }
    if (standing->best > 0)
        canvas_text(canvas, v2(right - 24, y), (TextStyle){17, HUD_TEAL, ALIGN_RIGHT}, "Your best  %s",
                    words_of_number(standing->best).text);
    if (!level->desc.random_path || moment->input.day > 0) return;
    char text[80];
    snprintf(text, sizeof text, "Generated route: seed %" PRIu64 ", level %d", level->desc.seed,
             level->desc.number);
    TextStyle style = {16, HUD_CREAM, ALIGN_RIGHT};
    float width = canvas_text_width(canvas, style, text) + 50;
    style_slanted(canvas, (Rect){right - width, y + 20, canvas->width - right + width + 2, 28}, 8, 0,
                  HUD_INK);
    canvas_text(canvas, v2(right - 24, y + 34), style, "%s", text);
}

static void draw_heading(const Emblems *emblems, const Moment *moment, Canvas *canvas) {
    const Level *level = moment->level;
    float right = canvas->width + 80 * (1 - smoothstep(0, 0.3f, moment->input.time.screen_seconds));
    float left = right - HEADING_WIDTH, text_left = left + 64, room = HEADING_WIDTH - 88;
    style_plate(canvas, (Rect){left, 16, HEADING_WIDTH + 2, 148}, 44, 0, HUD_OCHRE);
    const char *place = level_is_stage(level) ? ""
                        : level->endless      ? "Endless"
                                              : region_title(level->story.region);
    trim_fitted(canvas, v2(text_left, 38), room, style_caption(HUD_OCHRE, ALIGN_LEFT),
                card_caption(moment, place).text);
    trim_heading(canvas, v2(text_left - 2, 76), room, (TextStyle){44, HUD_CREAM}, level->story.name);
    canvas_paragraph(canvas, v2(text_left, 118), room, (TextStyle){17, HUD_FAINT},
                     level->endless ? "They have followed you through the gate, and each time there are more."
                                    : level->story.briefing);
    draw_marks_to_beat(emblems, moment, right, canvas);
}

static void draw_card(const Dossier *dossier, const Texture *emblem, bool boss, Rect rect, Canvas *canvas) {
    Vec4 colour = boss ? HUD_PINK : HUD_OCHRE;
    trim_plate(canvas, rect, 14, v4_from(v4_xyz(HUD_INK), 0.9f));
    trim_outline(canvas, rect, 14, 1.5f, colour);
    emblem_draw(canvas, emblem, v2(rect.x + 42, rect.y + 35), 48, colour);
    canvas_text(canvas, v2(rect.x + 78, rect.y + 20), style_caption(colour, ALIGN_LEFT),
                boss ? "BOSS" : "NEW ENEMY");
    trim_heading(canvas, v2(rect.x + 78, rect.y + 44), rect.width - 90, (TextStyle){24, HUD_CREAM},
                 dossier->title);
    trim_fitted(canvas, v2(rect.x + 18, rect.y + 77), rect.width - 30, (TextStyle){16, HUD_FAINT},
                dossier->habit);
    style_mark(canvas, v2(rect.x + 22, rect.y + 101), 6, 3, PI / 2, HUD_TEAL);
    trim_fitted(canvas, v2(rect.x + 34, rect.y + 101), rect.width - 46, (TextStyle){17, HUD_TEAL},
                dossier->answer);
}

static void draw_cards(const Emblems *emblems, const Moment *moment, Canvas *canvas) {
    int cards = count_cards(moment), shown = 0;
    Rect rect = {(canvas->width - (CARD_WIDTH + CARD_GAP) * cards + CARD_GAP) / 2,
                 canvas->height - CARD_FOOT - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT};
    for (MachineKind kind = MACHINE_CRAWLER; kind < MACHINE_KIND_COUNT && shown < cards; kind++) {
        if (!moment->input.introduces[kind]) continue;
        const Machine *machine = &moment->state.machines[shown++];
        Vec2 foot;
        if (machine->kind == kind &&
            hud_project(&moment->turret, canvas, v3_add(machine->position, v3(0, hovers(kind) ? -1 : 0, 0)),
                        &foot) &&
            foot.y < rect.y - 8) {
            style_edged_line(canvas, v2(clamp_f(foot.x, rect.x + 20, rect.x + rect.width - 20), rect.y), foot,
                             1.5f, HUD_OCHRE);
            style_mark(canvas, foot, 5, 4, 0, HUD_OCHRE);
        }
        draw_card(&MACHINE_LOOKS[kind].dossier, emblems->machines[kind], false, rect, canvas);
        rect.x += CARD_WIDTH + CARD_GAP;
    }
    BossKind boss = moment->level->boss;
    if (shown < cards) draw_card(&BOSSES[boss], emblems->bosses[boss], true, rect, canvas);
}

static void draw_prompt(const Moment *moment, Canvas *canvas) {
    const ViewInput *input = &moment->input;
    char goal[96];
    const State *state = &moment->state;
    int quota = state_quota(state, moment->level);
    if (!level_is_stage(moment->level))
        snprintf(goal, sizeof goal, "Destroy %d before the clock runs out", quota);
    else if (state->kills < quota)
        snprintf(goal, sizeof goal, "Destroy %d to open the next gate", quota);
    else
        snprintf(goal, sizeof goal, "The wormhole is open");
    Rect plate = {canvas->width / 2 - 280, canvas->height - 60, 560, 44};
    float y = plate.y + plate.height / 2;
    style_plate(canvas, plate, 14, -14, HUD_TEAL);
    canvas_text(canvas, v2(plate.x + 32, y), (TextStyle){18, HUD_CREAM}, "%s", goal);
    TextStyle style = {18, colour_faded(HUD_TEAL, 0.85f + 0.15f * sinf(input->time.screen_seconds * 5)),
                       ALIGN_RIGHT, 0.12f};
    prompt_with_text(canvas, v2(plate.x + plate.width - 32, y), style, input->start_key,
                     input->start_key != KEY_NONE ? "START" : "GET READY");
}

void briefing_draw(const Emblems *emblems, const Moment *moment, Canvas *canvas) {
    draw_figures(moment, canvas);
    draw_heading(emblems, moment, canvas);
    draw_cards(emblems, moment, canvas);
    draw_prompt(moment, canvas);
}
