#include "shell/stars.h"

#include "base/text.h"
#include "round/round.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A map's name is the same in any letter case, and a file is the same by any path. */
static const char *identify(Arena *arena, const char *map) {
    bool is_path = strchr(map, '/') || text_ends_with(map, ".map");
    return is_path ? path_resolve(arena, map) : text_fold(arena, map);
}

/* A record's name is short and has no spaces, so any but a plain name goes by its hash. */
static void name_record(const char *map, Standing standing, char name[RECORD_NAME_SIZE]) {
    Arena arena = {0};
    map = identify(&arena, map);
    const char *what = standing == STANDING_SLOWED ? "slowed_stars" : "stars";
    bool plain = map[strspn(map, "abcdefghijklmnopqrstuvwxyz0123456789_-")] == '\0';
    if (!plain || snprintf(name, RECORD_NAME_SIZE, "map.%s.%s", map, what) >= RECORD_NAME_SIZE)
        snprintf(name, RECORD_NAME_SIZE, "map.~%016" PRIx64 ".%s", progress_hash(map), what);
    arena_release(&arena);
}

static int recall(const Progress *progress, const char *map, Standing standing) {
    char name[RECORD_NAME_SIZE];
    name_record(map, standing, name);
    return progress_get_within(progress, name, 0, 0, NAMED_SKILL_COUNT);
}

int stars_earned(const Progress *progress, const char *map) {
    return max_i(recall(progress, map, STANDING_RANKED), recall(progress, map, STANDING_SLOWED));
}

int stars_slowed(const Progress *progress, const char *map) {
    return stars_earned(progress, map) - recall(progress, map, STANDING_RANKED);
}

/* Teammates who are better than the other team earn no star for beating it. */
bool stars_keep_win(Progress *progress, const char *map, const Match *match, Standing standing) {
    Skill enemy = match->actors[other_team(PLAYER)].skill;
    bool carried = match->actor_count > TEAM_COUNT &&
                   (int)match->actors[PLAYER + TEAM_COUNT].skill > max_i((int)enemy, SKILL_NORMAL);
    if (carried || standing == STANDING_UNRANKED) return false;
    if (standing == STANDING_SLOWED && skill_stars(enemy) <= stars_earned(progress, map)) return false;
    char name[RECORD_NAME_SIZE];
    name_record(map, standing, name);
    return progress_raise(progress, name, skill_stars(enemy), NULL, 0);
}
