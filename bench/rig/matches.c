/* The rig's matches of Flagcap. */
#include "rig/rig.h"

#include "base/text.h"
#include "load/load.h"

#include <stdio.h>

static void describe(const void *self, Offer *offer) {
    const Rig *rig = self;
    *offer = (Offer){TEAM_COUNT, rig->team_size, .pick_count = rig->rules.hero_count, .option_count = 1,
                     .options = {{"Team size"}}};
    snprintf(offer->options[0].value, LABEL_SIZE, "%d", rig->team_size);
    for (int i = 0; i < offer->pick_count; i++)
        text_copy(offer->picks[i].name, WORD_SIZE, rig->rules.heroes[i].name);
}

static void step_option(void *self, int option, int step, int least_seats) {
    (void)option;
    Rig *rig = self;
    rig->team_size = clamp_i(rig->team_size + step, least_seats, MAX_TEAM_SIZE);
}

static bool set_up(void *self, Round *round, uint64_t seed, const int *picks, Error *error) {
    (void)error;
    const Rig *rig = self;
    RoundDesc desc = {&rig->level,  &rig->rules,  rig->team_size, seed,
                      SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL};
    for (int i = 0; i < MAX_ACTORS; i++) desc.loadouts[i].hero = picks[i] < 0 ? ANY_HERO : picks[i];
    round_start(round, &desc);
    return true;
}

Organiser rig_organiser(Rig *rig) { return (Organiser){rig, describe, step_option, set_up}; }

static void load(Rig *rig, const char *map) {
    DataPath data = {0};
    data_path_add_shipped(&data, &rig->arena, "flagcap");
    Lighting lighting;
    Error error;
    if (!load_rules(&data, &rig->rules, NULL, &error) || !lighting_load(&data, &lighting, &error) ||
        !load_level(&data, map, lighting.light_direction, &rig->level, &error))
        fatal("%s", error.message);
}

Rig *rig_create(const char *map, int team_size, uint64_t seed, const char *record_path) {
    Rig *rig = rig_open(seed);
    rig->team_size = team_size;
    load(rig, map);
    rig_serve(rig, rig_organiser(rig), seed, record_path);
    return rig;
}
