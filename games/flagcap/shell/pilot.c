#include "shell/pilot.h"

static Vec2 move_by_mouse(Pilot *pilot, const Controls *controls, const Level *level, const Actor *actor) {
    /* After a dash the old goal may lie behind, and walking back to it would undo the dash. */
    if (controls_held(controls, ACTION_STOP) || !actor_alive(actor) || actor->dash_ticks > 0)
        walker_stop(&pilot->walker);
    if (!actor_alive(actor)) return v2(0, 0);
    pilot->ordered = controls_pressed(controls, ACTION_WALK);
    if (controls_held(controls, ACTION_WALK)) walker_go(&pilot->walker, pilot->pointed);
    return walker_steer(&pilot->walker, level, v3_plan(actor->position), NULL);
}

/* Keys and the stick overrule a click. */
static Vec2 wanted_move(Pilot *pilot, const Controls *controls, const Level *level, const Actor *actor) {
    Vec2 move = v2_unit(v2(controls_axis(controls, ACTION_LEFT, ACTION_RIGHT),
                           controls_axis(controls, ACTION_UP, ACTION_DOWN)));
    if (v2_length(move) == 0) move = controls_stick(controls, STICK_LEFT);
    if (v2_length(move) == 0) return move_by_mouse(pilot, controls, level, actor);
    walker_stop(&pilot->walker);
    return move;
}

static PingKind wanted_ping(const Controls *controls) {
    return controls_pressed(controls, ACTION_PING_ATTACK)   ? PING_ATTACK
           : controls_pressed(controls, ACTION_PING_DEFEND) ? PING_DEFEND
           : controls_pressed(controls, ACTION_PING_FOLLOW) ? PING_FOLLOW
                                                            : PING_NONE;
}

Command pilot_command(Pilot *pilot, const Controls *controls, const Level *level, const Actor *actor,
                      Vec3 eye, Vec3 sight) {
    Vec3 ground;
    if (level_pick(level, eye, sight, &ground)) pilot->pointed = v3_plan(ground);
    pilot->ordered = false;
    Vec2 move = wanted_move(pilot, controls, level, actor);

    int buttons = controls_held(controls, ACTION_CANCEL) ? BUTTON_CANCEL : 0;
    for (int spell = 0; spell < SPELL_COUNT; spell++)
        if (controls_held(controls, ACTION_SPELL + spell)) buttons |= BUTTON_SPELL(spell);

    /* A fireball flies at chest height. Aiming it there sends it through the cursor, and into a mage
     * whose body is pointed at. */
    Vec2 aim = pilot->pointed;
    if (actor->casting == SPELL_FIREBALL && sight.y < 0)
        aim = v2_step(aim, v3_plan(sight), CHEST_M / sight.y);
    Command command = command_make(move, aim, buttons);
    command.ping = wanted_ping(controls);
    return command;
}
