/* What abilities leave in the world for a while: strikes that are to land, walls, and zones of shade or
 * light. Decoys are figures. */
#include "view/internal.h"

/* A hoop or a tooth, on top of a wall or on a light that hangs in the air. */
static const float OWNER_SIGN_M = 1.3f;
/* A strike from the sky comes in from the upper left, during the end of its time. */
static const float FALL_SECONDS = 0.5f;
static const Vec3 FALL_FROM = {{-9, 11, 0}};
/* A lob rises by this much, and this share of its length. */
static const float LOB_RISE_M = 0.8f, LOB_RISE_SHARE = 0.22f;
/* A wall's model is this long. It rises in this time, and trembles for this long before it ends. */
static const float LENGTH_M = 2, RISE_SECONDS = 0.16f, TREMBLE_SECONDS = 0.7f;
/* Its edges are ragged, so it is drawn larger, to cast all the shade that the rules give it. */
static const Vec3 FULLNESS = {{1.15f, 1.2f, 1.15f}};
enum { MOST_LENGTHS = 16 };
static const float OPEN_SECONDS = 0.2f;
/* Conjured shade is deeper than any other, and conjured light brighter than the day. */
static const float SHADE_AMBIENT = 0.8f, LIGHT_GAIN = 0.85f;

/* One of them in this frame. */
typedef struct {
    const Shot *shot;
    const Conjured *it;
    Escort *escort;
    Emblem *emblem;
    AbilityId id;
    const Ability *ability;
    const AbilityCard *card;
    const AbilityArt *art;
    Vec3 position;
    float age_seconds, seconds_left;
} Showing;

static void wear_emblem(const Showing *showing, Vec3 middle, Vec2 first_axis, Vec2 second_axis) {
    *showing->emblem =
        (Emblem){showing->id, showing->it->owner, middle, {first_axis, second_axis}, showing->emblem->spot};
}

/* Its edge tells what it is, and whose. */
static void draw_rim(const Showing *showing, float radius_m) {
    const Shot *shot = showing->shot;
    Pen pen = pen_of(shot->moment, showing->it->owner, 1);
    pen.sparse = showing->ability->behaviour == BEHAVIOUR_ZONE;
    pen_arc(shot, pen, v3_xz(showing->position), radius_m, -shot->view->now.seconds / 2, TAU);
    wear_emblem(showing, showing->position, v2(0, radius_m), v2(radius_m, 0));
}

static void draw_mark(const Showing *showing, Vec4 colour) {
    const AbilityCard *card = showing->card;
    if (showing->art->mark)
        mark_texture(showing->shot, showing->art->mark, showing->position,
                     card->mark_size * showing->ability->radius_m,
                     card->mark_spin * showing->shot->view->now.seconds, colour);
}

/* ---- Strikes ---- */

/* The circle fills as the strike nears. */
static void draw_danger(const Showing *showing, float done) {
    const float radius_m = showing->ability->radius_m;
    const Vec3 hue = showing->card->colour;
    if (showing->card->mark_covers) {
        draw_mark(showing, v4_from(hue, 1));
        mark_ground(showing->shot, PICTURE_RING, showing->position, 2.2f * radius_m * done, 0,
                    v4_from(hue, 0.6f));
    } else {
        mark_ground(showing->shot, PICTURE_DISC, showing->position, 2 * radius_m * done, 0,
                    v4_from(v3_mul(hue, v3(0.2f, 0.08f, 0.28f)), 0.9f));
        draw_mark(showing, v4_from(v3_mul(hue, v3(1.05f, 0.85f, 1)), 1));
    }
    draw_rim(showing, radius_m + 0.25f);
}

/* They break off the rock, and spiral away behind it as it falls. */
static void draw_splinters(const Showing *showing, Vec3 rock, float fallen) {
    for (int i = 1; i <= showing->card->splinters; i++) {
        float turn = 2.4f * i + 4 * fallen;
        Vec3 place = v3_step(v3_step(rock, FALL_FROM, 0.04f * i * fallen), v3_from_xz(xz_from_yaw(turn), 0),
                             1 + 0.6f * fallen);
        scene_add_sprite(showing->shot->scene,
                         &(Sprite){place, 0.6f - 0.07f * i, .colour = v4(0.26f, 0.16f, 0.38f, 1),
                                   .angle = 3 * turn,
                                   .texture = showing->shot->view->art.pictures[PICTURE_ROCK]});
    }
}

static void draw_rock(const Showing *showing, bool shown, Vec3 rock, Vec3 trail) {
    View *view = showing->shot->view;
    const Conjured *it = showing->it;
    effect_keep(
        view, &showing->escort->effect, shown,
        (EffectDesc){showing->art->effect, rock, trail, .cold = burns_blue(view, showing->id, it->owner)});
    if (!shown || !showing->art->model) return;
    const Vec2 axis = v2_unit(v2(it->direction.y, -it->direction.x));
    scene_add(showing->shot->scene,
              &(Visual){showing->art->model,
                        mat4_compose(rock, quat_about(v3(axis.x, 0.2f, axis.y), 9 * showing->age_seconds),
                                     v3(1.15f, 1.15f, 1.15f)),
                        .id = blur_id(BLUR_MISSILE, it->id), .tint = v3(1.25f, 1.2f, 1.1f)});
}

/* Of a foe's, the team sees as much of the way as it has in sight. */
static void draw_lob(const Showing *showing, float done) {
    const Shot *shot = showing->shot;
    const Vec3 from = showing->it->origin, to = raised(showing->position, 0.4f);
    const float rise_m = LOB_RISE_M + LOB_RISE_SHARE * v3_distance(from, to);
    const Vec3 rock = raised(v3_lerp(from, to, done), 4 * rise_m * done * (1 - done));
    const Vec3 below = raised(level_ground(shot->view->level, v3_xz(rock)), CHEST_M);
    const bool shown = spell_shown(shot->moment, showing->it->owner, 0) ||
                       match_sees_point(shot->match, shot->view->level, our_team(shot->moment), below,
                                        shot->view->rules->sight.range_m);
    draw_rock(showing, shown, rock, v3_sub(from, to));
}

static void draw_strike(const Showing *showing) {
    const Ability *strike = showing->ability;
    const bool shown = spell_shown(showing->shot->moment, showing->it->owner, showing->it->seen_ticks);
    const float seconds =
        strike->lobbed ? showing->age_seconds + showing->seconds_left : strike->pull_seconds;
    const float done = saturate(1 - showing->seconds_left / max_f(seconds, TICK_SECONDS));
    effect_keep(showing->shot->view, &showing->escort->area_effect, shown && strike->pull_m_per_s > 0,
                (EffectDesc){showing->art->area_effect, showing->position,
                             .scale = effect_scale(showing->shot->view, showing->id)});
    if (shown) draw_danger(showing, done);
    if (strike->lobbed) {
        draw_lob(showing, done);
        return;
    }
    const float to_fall = showing->seconds_left / FALL_SECONDS;
    const Vec3 rock = v3_step(raised(showing->position, 1), FALL_FROM, to_fall);
    draw_rock(showing, shown && to_fall < 1, rock, FALL_FROM);
    if (shown && to_fall < 1) draw_splinters(showing, rock, 1 - to_fall);
}

/* ---- Walls ---- */

int wall_lengths(const Ability *wall) {
    return clamp_i((int)roundf(wall->length_m / LENGTH_M), 1, MOST_LENGTHS);
}

Vec3 wall_length_foot(const Level *level, const Ability *wall, Vec3 middle, Vec2 direction, int length) {
    const float along_m = wall->length_m * ((length + 0.5f) / wall_lengths(wall) - 0.5f);
    const Vec2 foot = v2_step(v3_xz(middle), v2(-direction.y, direction.x), along_m);
    return v3_from_xz(foot, min_f(level_height(level, foot), middle.y));
}

/* Its top is level, so a length that stands on lower ground is the taller. */
static void draw_lengths(const Shot *shot, AbilityId id, int owner, Vec3 middle, Vec2 direction, float sunk,
                         float tremble_m) {
    const View *view = shot->view;
    const Ability *wall = &view->rules->abilities[id];
    const Model *model = ability_art(view, id)->model;
    const int count = wall_lengths(wall);
    for (int i = 0; i < count && model; i++) {
        const Vec3 foot = wall_length_foot(view->level, wall, middle, direction, i);
        const float height_m = WALL_HEIGHT_M + middle.y - foot.y, lag = FULLNESS.y * (i % 2 ? 1 : 1.25f);
        const Vec3 shaken =
            v3_step(foot, v3_from_xz(direction, 0), tremble_m * sinf(55 * view->now.seconds + 2.1f * i));
        const Mat4 stance =
            mat4_place(raised(shaken, -height_m * lag * sunk), xz_yaw(direction) + PI * (i % 2), 1);
        const Vec3 scale =
            v3_mul(FULLNESS, v3(wall->length_m / count / LENGTH_M, height_m / WALL_HEIGHT_M, 1));
        scene_add(
            shot->scene,
            &(Visual){model, mat4_mul(stance, mat4_compose(v3(0, 0, 0), quat_identity(), scale)),
                      .tint = v3_lerp(v3(1.2f, 1.2f, 1.2f), v4_xyz(TEAM_COLOURS[actor_team(owner)]), 0.3f)});
    }
}

void wall_draw_sinking(const Shot *shot, const Event *fade, float sunk) {
    draw_lengths(shot, event_ability(shot->view->rules, fade), fade->actor, fade->position, fade->direction,
                 sunk, 0.05f);
}

static void draw_wall(const Showing *showing) {
    const Shot *shot = showing->shot;
    const Conjured *it = showing->it;
    const float to_rise = 1 - saturate(showing->age_seconds / RISE_SECONDS);
    draw_lengths(shot, showing->id, it->owner, it->position, it->direction, to_rise * to_rise,
                 0.06f * saturate(1 - showing->seconds_left / TREMBLE_SECONDS));
    const Vec2 along = v2(-it->direction.y, it->direction.x);
    pen_token(shot, pen_of(shot->moment, it->owner, 1), raised(it->position, WALL_HEIGHT_M), OWNER_SIGN_M,
              PI);
    wear_emblem(showing, raised(it->position, WALL_HEIGHT_M / 2), v2_scale(along, 0.8f * it->reach_m),
                v2_scale(it->direction, WALL_THICKNESS_M));
    const int count = 2 * wall_lengths(showing->ability);
    for (int i = 0; i < 2 * count; i++) {
        const Vec2 out = v2_scale(it->direction, i < count ? 1 : -1);
        const Vec2 point =
            v2_step(v3_xz(it->position), along, it->reach_m * ((2 * (i % count) + 1.0f) / count - 1));
        pen_edge(shot, pen_of(shot->moment, it->owner, 1), v2_step(point, out, WALL_THICKNESS_M),
                 xz_yaw(out));
    }
}

/* ---- Zones ---- */

static void draw_zone(const Showing *showing) {
    const Shot *shot = showing->shot;
    const Conjured *it = showing->it;
    const float open = saturate(min_f(showing->age_seconds, showing->seconds_left) / OPEN_SECONDS);
    const float radius_m = it->reach_m * open * (2 - open), scale = effect_scale(shot->view, showing->id);
    if (it->cover != COVER_NONE)
        scene_add_patch(shot->scene, (SunPatch){v3_xz(showing->position), radius_m, it->cover == COVER_LIGHT,
                                                it->cover == COVER_LIGHT
                                                    ? 1 + LIGHT_GAIN * LOOKS[shot->view->level->look].glare
                                                    : SHADE_AMBIENT});
    draw_mark(showing, v4_from(showing->card->colour, open));
    draw_rim(showing, radius_m);

    /* A light is thrown from the hand, unless that would show where an unseen one is. */
    Vec3 source = raised(showing->position, scale * showing->card->height_m);
    const float to_fly = 1 - saturate(showing->age_seconds / ticks_to_seconds(THROWN_LIGHT_TICKS));
    if (showing->card->height_m > 0 && moment_shows(shot->moment, shot->match, it->owner))
        source = v3_lerp(source, it->origin, to_fly * to_fly);
    effect_keep(shot->view, &showing->escort->effect, true,
                (EffectDesc){showing->art->effect, source, .scale = scale});
    if (showing->card->height_m > 0)
        pen_token(shot, pen_of(shot->moment, it->owner, 1), source, OWNER_SIGN_M, PI);
}

/* It shows as soon as any of its edge does, and is then remembered. */
static bool is_known(const Shot *shot, const Conjured *it, Escort *escort) {
    const Witness witness = {shot->before, shot->match, shot->view->level, shot->view->rules,
                             our_team(shot->moment)};
    return escort->known = escort->known || spell_shown(shot->moment, it->owner, it->seen_ticks) ||
                           witness_sees_rim(&witness, it);
}

static void draw_slot(const Shot *shot, int slot) {
    View *view = shot->view;
    const Conjured *was = &shot->before->conjured[slot], *it = &shot->match->conjured[slot];
    Escort *escort = &view->now.conjured[slot];
    escort_assign(view, escort, it->id, it->owner);
    view->now.emblems[slot].ability = NO_ABILITY;
    if (!it->id) return;
    const AbilityId id = rules_resolve(view->rules, it->ability, SLOT_R);
    const Showing showing = {shot,
                             it,
                             escort,
                             &view->now.emblems[slot],
                             id,
                             &view->rules->abilities[id],
                             ability_card(view, id),
                             ability_art(view, id),
                             v3_lerp(was->position, it->position, was->id == it->id ? shot->between : 1),
                             max_f(it->age_ticks - 1 + shot->between, 0) * TICK_SECONDS,
                             (it->ticks + 1 - shot->between) * TICK_SECONDS};
    const Behaviour behaviour = showing.ability->behaviour;
    if (behaviour == BEHAVIOUR_STRIKE) draw_strike(&showing);
    if (behaviour == BEHAVIOUR_WALL && is_known(shot, it, escort)) draw_wall(&showing);
    if (behaviour == BEHAVIOUR_ZONE && is_known(shot, it, escort)) draw_zone(&showing);
}

/* Light undoes all shade, so it comes last. */
void conjured_draw(const Shot *shot) {
    for (int light = 0; light < 2; light++)
        for (int i = 0; i < MAX_CONJURED; i++)
            if ((shot->match->conjured[i].cover == COVER_LIGHT) == light) draw_slot(shot, i);
}
