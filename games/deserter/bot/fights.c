#include "bot/fights.h"

static PartKind kind_of(const Target *target, const State *state) {
    return boss_info(&state->boss)->parts[target->index].kind;
}

bool fights_waste_missiles(const Target *target, const State *state) {
    if (target->kind != TARGET_PART || !state->boss.chase) return false;
    switch (kind_of(target, state)) {
    case PART_HULL: return state->boss.move != RIVAL_RECOVER || state->boss.move_seconds > 1;
    case PART_THROAT:
    case PART_JAWS: return true; /* they would come too late */
    default: return false;
    }
}

bool fights_watch(const Target *target, const State *state) {
    static const bool WATCHED[] = {
        [PART_KNEE] = true, [PART_THROAT] = true, [PART_JAWS] = true, [PART_EYE] = true, [PART_HULL] = true};
    return state->boss.chase && WATCHED[kind_of(target, state)];
}

/* The Warden's beam is led into a pylon that still stands. */
int fights_dodge_side(const Danger *danger, const State *state) {
    const Boss *boss = &state->boss;
    const BossInfo *info = boss_info(boss);
    for (int i = 0; i < info->part_count && boss->chase && danger->is_beam; i++)
        if (info->parts[i].kind == PART_PYLON && boss->parts[i].armour > 0)
            return info->parts[i].offset.x < 0 ? 1 : -1;
    return danger->side;
}
