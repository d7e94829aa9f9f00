/* Heroes and their decoys, posed from the simulation's clip clocks. */
#include "view/internal.h"

/* The rules walk up a ramp, and the steps stand above it. */
static const float STAIR_LIFT_M = 0.14f;
static const float TURN_A_SECOND = 22, FLASH_SECONDS = 0.22f;
/* A body lies for this long, and then fades over this long. */
static const float BODY_SECONDS = 1.8f, BODY_FADE_SECONDS = 0.5f;
/* One that goes further than this in a tick has not walked there. */
static const float LEAP_M = 1.5f;
static const float FLAG_SCALE = 1.1f;
/* How wide a figure looks from any side, as a share of the diagonal of the ground that it stands on. */
static const float GIRTH = 0.9f;
/* Two figures that are further apart than this do not overlap. */
static const float AGAINST_M = 3.5f;
static const float VEILED_FADE = 0.55f, COPY_FADE = 0.35f;

/* Blue is kept deep and orange pale, so that they differ without their colours. */
static const Vec3 LIVERY_TINTS[TEAM_COUNT] = {{{0.72f, 0.82f, 1.13f}}, {{1.1f, 1.07f, 0.92f}}};
static const Vec3 BODY_TINT = {{0.55f, 0.52f, 0.5f}}, COPY_TINT = {{0.3f, 0.3f, 0.3f}};
/* Pale, so that with the line's black edge they show on any ground, and in grey. */
static const Vec3 OUTLINE_COLOURS[TEAM_COUNT] = {{{0.58f, 0.85f, 1}}, {{1, 0.93f, 0.76f}}};

/* Above low detail a rim light is added, which would bleach the robes. */
Vec3 livery_tint(const Shot *shot, int team) {
    float light = LOOKS[shot->view->level->look].mage_light;
    return v3_scale(LIVERY_TINTS[team], shot->moment->detail == QUALITY_LOW ? light : 0.85f * light);
}

bool figure_is_veiled(const Shot *shot, const Figure *figure) {
    return figure->actor.veil_ticks > 0 && !figure->carrying &&
           (shot->moment->all_seen || is_ours(shot->moment, figure->index));
}

float figure_aim_yaw(const Shot *shot, const Figure *figure) {
    return shot->moment->by_hand ? xz_yaw(v2_sub(figure->actor.aim, v3_xz(figure->feet))) : figure->yaw;
}

static Pose pose_from_clock(const Shot *shot, const Model *model, const Actor *before, const Actor *actor) {
    const ClipInfo *clips = actor_hero(actor, shot->view->rules)->clips;
    ClipClock clock = clip_clock_between(&before->clip, &actor->clip, clips, shot->between);
    const ClipInfo *now = &clips[clock.clip], *was = &clips[clock.outgoing_clip];
    Pose pose = model_stretch(model, now->name, clock.seconds, now->seconds);
    Pose outgoing = model_stretch(model, was->name, clock.outgoing_seconds, was->seconds);
    return (Pose){pose.clip, pose.seconds, outgoing.clip, outgoing.seconds,
                  clip_clock_outgoing_weight(&clock)};
}

static float body_fade(const Rules *rules, const Actor *actor) {
    if (actor_alive(actor)) return 0;
    float dead_seconds = rules->actor.respawn_seconds - ticks_to_seconds(actor->respawn_ticks);
    return saturate((dead_seconds - BODY_SECONDS) / BODY_FADE_SECONDS);
}

/* Moves a figure, whose actor is set, on by a frame. A fresh one was not there in the last. */
static void place_figure(const Shot *shot, Figure *figure, const Actor *was, bool fresh) {
    const Actor *actor = &figure->actor;
    const bool leapt =
        (!actor_alive(was) && actor_alive(actor)) || v3_distance(was->position, actor->position) > LEAP_M;
    fresh |= leapt || shot->scene->camera_cut;
    const Vec3 last_feet = figure->feet;
    figure->feet = v3_lerp(was->position, actor->position, leapt ? 1 : shot->between);
    figure->leaps += leapt && v3_distance(last_feet, figure->feet) > LEAP_M;
    if (level_cell_at(shot->view->level, v3_xz(figure->feet))->ground > GROUND_HIGH)
        figure->feet.y += STAIR_LIFT_M * saturate(4 * min_f(figure->feet.y, HIGH_GROUND_M - figure->feet.y));
    figure->yaw = angle_lerp(figure->yaw, actor->yaw, fresh ? 1 : 1 - expf(-TURN_A_SECOND * shot->seconds));
    if (fresh || fabsf(sinf(figure->yaw)) > 0.5f) figure->flag_way = sinf(figure->yaw) > 0 ? -1 : 1;
    figure->number.seconds_left = approach(figure->number.seconds_left, 0, shot->seconds);
    figure->flash = approach(figure->flash, 0, shot->seconds / FLASH_SECONDS);
    float catching_up =
        figure->flash > 0 ? 0 : 0.6f * loadout_health(&actor->loadout, shot->view->rules) * shot->seconds;
    figure->lagging_health = max_f(fresh ? 0 : figure->lagging_health - catching_up, actor->health);
}

/* `decoy` is what it is, or NULL. One that is known for a copy is a ghost of its ability's colour. */
static void dress(const Shot *shot, const Figure *figure, const Conjured *decoy, Visual *body) {
    const int team = actor_team(figure->index);
    if (figure_is_known_copy(shot->moment, figure)) {
        body->tint = COPY_TINT;
        body->flash = v3_scale(ability_card(shot->view, decoy->ability)->colour, 0.8f);
        body->fade = COPY_FADE;
        return;
    }
    const bool alive = actor_alive(&figure->actor);
    body->tint = alive ? livery_tint(shot, team) : BODY_TINT;
    body->flash = v3_scale(v3(1, 0.9f, 0.8f), 0.37f * shot->moment->flashes * figure->flash * figure->flash);
    body->fade = figure_is_veiled(shot, figure) ? VEILED_FADE : body_fade(shot->view->rules, &figure->actor);
    if (alive && !shot->view->now.on_podium) body->outline = OUTLINE_COLOURS[team];
}

static Vec3 bone_place(const Visual *body, const char *bone) {
    return mat4_position(mat4_mul(body->transform, model_attachment(body->model, &body->pose, bone)));
}

static void draw_figure(const Shot *shot, Figure *figure, const Actor *was, const Conjured *decoy) {
    const View *view = shot->view;
    const int team = actor_team(figure->index),
              hero = catalogue_find_hero(view->roster.rules, actor_hero(&figure->actor, view->rules));
    const int serial = decoy ? decoy->id : figure->leaps * MAX_ACTORS + figure->index;
    const HeroCard *card = &view->roster.catalogue->heroes[hero];
    const Model *model = view->art.heroes[hero][team];
    const Vec3 build = card->builds[team].y > 0 ? card->builds[team] : v3(1, 1, 1);
    Visual body = {
        model,
        mat4_mul(mat4_place(figure->feet, figure->yaw, 1), mat4_compose(v3(0, 0, 0), quat_identity(), build)),
        pose_from_clock(shot, model, was, &figure->actor), blur_id(decoy ? BLUR_DECOY : BLUR_HERO, serial),
        .lod_bias = view->now.on_podium ? -2 : 0};
    dress(shot, figure, decoy, &body);
    figure->hidden =
        figure_is_veiled(shot, figure) || (figure->index == shot->moment->viewer &&
                                           match_hidden_by_shade(shot->match, view->level, figure->index));
    figure->first_visual = shot->scene->visual_count;
    scene_add(shot->scene, &body);
    figure->height_m = card->height_m > 0 ? card->height_m : model->data.high.y * build.y;
    figure->width_m = GIRTH * v2_length(v3_xz(v3_mul(v3_sub(model->data.high, model->data.low), build)));
    if (figure->carrying)
        flag_draw_carried(shot, figure, bone_place(&body, "flag"),
                          card->flag_scale > 0 ? card->flag_scale : FLAG_SCALE);

    Visual staff = body;
    staff.model = view->art.staffs[hero][team];
    if (!staff.model) {
        figure->focus = bone_place(&body, "focus");
    } else {
        staff.transform = mat4_mul(body.transform, model_attachment(model, &body.pose, "staff"));
        staff.id = blur_id(decoy ? BLUR_DECOY_STAFF : BLUR_STAFF, serial);
        scene_add(shot->scene, &staff);
        figure->focus = mat4_point(staff.transform, v3(0, 0.8f * staff.model->data.high.y, 0));
    }
    figure->end_visual = shot->scene->visual_count;
}

static void show_actor(const Shot *shot, int index) {
    Figure *figure = &shot->view->now.figures[index];
    const Actor *was = &shot->before->actors[index], *actor = &shot->match->actors[index];
    const bool fresh = !figure->shown || figure->decoy;
    figure->shown = moment_shows(shot->moment, shot->match, index) &&
                    body_fade(shot->view->rules, actor) < 1 &&
                    (shot->match->phase != PHASE_OVER || actor_alive(actor));
    figure->index = index;
    figure->decoy = 0;
    figure->actor = *actor;
    figure->carrying = match_carrying(shot->match, index);
    place_figure(shot, figure, was, fresh);
    if (figure->shown) draw_figure(shot, figure, was, NULL);
}

static void show_decoy(const Shot *shot, Figure *figure, int slot) {
    const Conjured *before = &shot->before->conjured[slot], *decoy = &shot->match->conjured[slot];
    const Rules *rules = shot->view->rules;
    const bool fresh = !figure->shown;
    figure->shown = true;
    figure->index = decoy->owner;
    figure->decoy = decoy->id;
    figure->actor = decoy_as_actor(rules, shot->match, decoy);
    figure->carrying = false;
    const Actor was = before->id == decoy->id ? decoy_as_actor(rules, shot->before, before) : figure->actor;
    place_figure(shot, figure, &was, fresh);
    draw_figure(shot, figure, &was, decoy);
}

static float depth_of(const Shot *shot, const Figure *figure) {
    return v3_dot(figure->feet, shot->scene->camera.forward);
}

/* From far to near, each lies a layer above those that it stands against, so that a knot is not one shape. */
static void stack_outlines(const Shot *shot) {
    const Figure *sorted[MAX_FIGURES];
    int layers[MAX_FIGURES] = {0}, count = 0;
    for (const Figure *it = shot->view->now.figures; it < shot->view->now.figures + MAX_FIGURES; it++) {
        if (!it->shown || !actor_alive(&it->actor)) continue;
        int place = count++;
        for (; place > 0 && depth_of(shot, sorted[place - 1]) < depth_of(shot, it); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = it;
    }
    for (int i = 0; i < count; i++) {
        for (int behind = 0; behind < i; behind++)
            if (v3_distance(sorted[i]->feet, sorted[behind]->feet) < AGAINST_M)
                layers[i] = max_i(layers[i], min_i(layers[behind] + 1, OUTLINE_LAYERS - 1));
        for (int visual = sorted[i]->first_visual; visual < sorted[i]->end_visual; visual++)
            shot->scene->visuals[visual].outline_layer = layers[i];
    }
}

void figures_draw(const Shot *shot) {
    Figure *figures = shot->view->now.figures;
    bool replaced[MAX_ACTORS] = {0};
    for (int slot = 0; slot < MAX_CONJURED; slot++) {
        const Conjured *it = &shot->match->conjured[slot];
        const bool shown = decoy_is_shown(shot->view->rules, shot->moment, it);
        const bool fools = shown && !moment_shows(shot->moment, shot->match, it->owner) &&
                           shot->match->sightings[it->owner].visible && !replaced[it->owner];
        if (shown) show_decoy(shot, &figures[fools ? it->owner : MAX_ACTORS + slot], slot);
        if (fools) replaced[it->owner] = true;
        if (!shown || fools) figures[MAX_ACTORS + slot].shown = false;
    }
    for (int i = 0; i < shot->match->actor_count; i++)
        if (!replaced[i]) show_actor(shot, i);
    stack_outlines(shot);
}
