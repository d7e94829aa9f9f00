/* Spells while they last: gathering at the staff, flying, shielding and falling. */
#include "view/internal.h"

/* The sizes for which the effect files were made. */
static const float MADE_SHELL_M = 1.1f, MADE_VORTEX_M = 3.5f;
/* The meteor comes in from the upper left, during the end of the pull. */
static const float FALL_SECONDS = 0.5f, ROCK_SIZE_M = 1.7f;
static const Vec3 FALL_FROM = {{-9, 11, 0}};

void effect_keep(View *view, EffectId *id, bool wanted, EffectName name, EffectDesc desc) {
    if (!wanted) {
        particles_stop(view->particles, *id);
        *id = (EffectId){0};
    } else if (id->value != 0) {
        particles_move(view->particles, *id, desc.position, desc.direction);
    } else {
        desc.effect = view->art.effects[name];
        *id = particles_spawn(view->particles, &desc);
    }
}

static void add_glow(const Shot *shot, Vec3 position, float size_m, Vec4 colour) {
    scene_add_sprite(shot->scene, &(Sprite){position, size_m, .colour = colour, .additive = true,
                                            .texture = shot->view->art.pictures[PICTURE_GLOW]});
}

static void add_light(const Shot *shot, Vec3 position, Vec4 colour, float strength, float attenuation) {
    Light light = light_point(position);
    light.colour = v3_scale(v4_xyz(colour), strength);
    light.attenuation = attenuation;
    scene_add_light(shot->scene, light);
}

static void draw_caster(const Shot *shot, int index) {
    View *view = shot->view;
    const Actor *actor = &shot->match->actors[index];
    Figure *figure = &view->now.figures[index];
    bool gathering = figure->shown && actor->casting != SPELL_NONE;
    Vec4 colour = gathering ? SPELL_COLOURS[actor->casting] : WHITE;
    effect_keep(view, &figure->gather, gathering, FX_GATHER,
                (EffectDesc){.position = figure->staff_tip, .tint = colour});
    if (gathering) {
        float done =
            saturate(actor->clip.seconds / max_f(spell_wind_up_seconds(view->rules, actor->casting), 0.01f));
        add_glow(shot, figure->staff_tip, 1 + 1.4f * done, colour);
        if (actor->casting == SPELL_METEOR)
            mark_ground(shot, PICTURE_RUNES, figure->feet, 2 + 2 * done, view->now.seconds * 3, colour);
    }

    EffectDesc shell = {.position = raised(figure->feet, CHEST_M),
                        .scale = view->rules->dash.shell_radius_m / MADE_SHELL_M};
    particles_move(view->particles, figure->shell, shell.position, shell.direction);
    effect_keep(view, &figure->shell, figure->shown && actor->shell_ticks > 0, FX_SHELL, shell);
    effect_keep(view, &figure->carry, figure->shown && match_carrying(shot->match, index), FX_CARRY,
                (EffectDesc){.position = figure->feet, .tint = TEAM_COLOURS[other_team(actor_team(index))]});
}

static bool spell_shown(const Shot *shot, int owner, int seen_ticks) {
    return shot->moment->all_seen || is_ours(shot->moment, owner) || seen_ticks > 0;
}

static void draw_fireball(const Shot *shot, int slot) {
    View *view = shot->view;
    const Fireball *was = &shot->before->fireballs[slot], *fireball = &shot->match->fireballs[slot];
    bool shown = fireball->id && spell_shown(shot, fireball->owner, fireball->seen_ticks);
    Vec3 position = v3_lerp(was->position, fireball->position, was->id == fireball->id ? shot->between : 1);
    EffectDesc desc = {.position = position, .direction = v3_from_plan(fireball->direction, 0)};
    EffectId *effect = &view->now.fireballs[slot].effect;
    if (view->now.fireballs[slot].id != fireball->id) effect_keep(view, effect, false, FX_FIREBALL, desc);
    view->now.fireballs[slot].id = fireball->id;
    effect_keep(view, effect, shown, FX_FIREBALL, desc);
    if (!shown) return;

    add_light(shot, position, SPELL_COLOURS[SPELL_FIREBALL], 1.3f, 2.2f);
    /* The mark beneath it tells how high it flies, and whose it is. */
    int team = actor_team(fireball->owner);
    if (shot->marked)
        mark_ground(
            shot, team == our_team(shot->moment) ? PICTURE_RING : PICTURE_ARROW,
            level_ground(view->level, v3_plan(position)), 0.8f, plan_yaw(fireball->direction),
            colour_faded(team == our_team(shot->moment) ? TEAM_COLOURS[our_team(shot->moment)] : DANGER,
                         0.8f));
}

/* The circle fills as the meteor nears. An enemy's is red, and has teeth. */
static void draw_danger(const Shot *shot, const Meteor *meteor, float done) {
    float radius_m = shot->view->rules->meteor.radius_m, turn = shot->view->now.seconds;
    bool hostile = actor_team(meteor->owner) != our_team(shot->moment);
    Vec4 colour = hostile ? DANGER : TEAM_COLOURS[our_team(shot->moment)];
    mark_ground(shot, PICTURE_DISC, meteor->position, 2 * radius_m * done, 0, v4(0.3f, 0.05f, 0.5f, 0.7f));
    mark_ground(shot, PICTURE_RUNES, meteor->position, 2.1f * radius_m, turn, v4(0.9f, 0.68f, 1, 1));
    enum { TEETH = 20 };
    for (int i = 0; i < TEETH; i++) {
        float yaw = TAU * i / TEETH - turn / 2;
        Vec3 place = v3_step(meteor->position, v3_from_plan(plan_from_yaw(yaw), 0), radius_m + 0.25f);
        mark_ground(shot, hostile ? PICTURE_ARROW : PICTURE_DASH, place, 0.75f, yaw + (hostile ? PI : PI / 2),
                    colour);
    }
}

static void draw_meteor(const Shot *shot, int slot) {
    View *view = shot->view;
    const MeteorRules *rules = &view->rules->meteor;
    const Meteor *meteor = &shot->match->meteors[slot];
    bool shown = meteor->id && spell_shown(shot, meteor->owner, meteor->seen_ticks);
    float seconds_left = (meteor->impact_ticks + 1 - shot->between) * TICK_SECONDS;
    bool falling = shown && seconds_left < FALL_SECONDS;
    Vec3 rock = v3_step(raised(meteor->position, 0.5f), FALL_FROM, seconds_left / FALL_SECONDS);
    effect_keep(view, &view->now.vortices[slot], shown, FX_VORTEX,
                (EffectDesc){.position = meteor->position, .scale = rules->radius_m / MADE_VORTEX_M});
    effect_keep(view, &view->now.meteors[slot], falling, FX_METEOR,
                (EffectDesc){.position = rock, .direction = FALL_FROM});
    if (shown)
        draw_danger(shot, meteor, saturate(1 - seconds_left / max_f(rules->pull_seconds, TICK_SECONDS)));
    if (!falling) return;

    add_glow(shot, rock, 6, SPELL_COLOURS[SPELL_METEOR]);
    /* A little nearer to the eye than its flames, so that they stream from behind it. */
    scene_add_sprite(shot->scene, &(Sprite){v3_step(rock, shot->scene->camera.forward, -1.5f), ROCK_SIZE_M,
                                            .colour = v4(0.3f, 0.16f, 0.42f, 1), .angle = seconds_left * 12,
                                            .texture = view->art.pictures[PICTURE_ROCK]});
}

void spells_draw(const Shot *shot) {
    for (int i = 0; i < shot->match->actor_count; i++) draw_caster(shot, i);
    for (int i = 0; i < MAX_FIREBALLS; i++) draw_fireball(shot, i);
    for (int i = 0; i < MAX_METEORS; i++) draw_meteor(shot, i);
}
