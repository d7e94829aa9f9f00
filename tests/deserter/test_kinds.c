/* What every kind of machine must have, so that a new one is told what it lacks. */
#include "desert.h"

#include "view/machine_looks.h"

#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)

static void check_file(MachineKind kind, const char *name) {
    DataPath data = desert_data(NULL);
    CHECK(file_exists(data_find(&data, test_arena(), name)), "the %s needs data/%s", MACHINE_NAMES[kind],
          name);
}

TEST(every_kind_has_its_models_icon_voice_and_card) {
    for (MachineKind kind = MACHINE_NONE + 1; kind < MACHINE_KIND_COUNT; kind++) {
        const MachineLook *look = &MACHINE_LOOKS[kind];
        CHECK(look->models[0] && look->draw && look->explosion > 0 && look->voice.pitch > 0 &&
                  look->dossier.answer,
              "the %s's row in view/machine_looks.c is not whole", MACHINE_NAMES[kind]);
        for (int i = 0; i < MACHINE_MODELS && look->models[i]; i++)
            check_file(kind, FORMAT("models/%s.glb", look->models[i]));
        check_file(kind, FORMAT("textures/icon_%s.png", MACHINE_NAMES[kind]));
    }
}

TEST(every_kind_is_in_the_campaign_and_the_manual) {
    const Campaign *campaign = shipped_campaign();
    bool used[MACHINE_KIND_COUNT] = {0};
    for (int level = 0; level < campaign->story_count; level++) {
        const Story *story = &campaign->stories[level][VEHICLE_GROUND];
        for (int i = 0; i < story->encounter_count; i++) used[story->encounters[i].machine] = true;
    }
    Error error;
    const char *manual = file_read_text(test_arena(), source_path("docs/deserter.md"), &error);
    assert_ok(manual, error);
    for (MachineKind kind = MACHINE_NONE + 1; kind < MACHINE_KIND_COUNT; kind++) {
        const char *name = MACHINE_NAMES[kind];
        CHECK(used[kind] || machine_chases(kind), "no level of data/campaign.txt brings on a %s", name);
        CHECK(strcasestr(manual, FORMAT("\n| %s", name)), "docs/deserter.md has no row for the %s", name);
    }
}

TEST(every_kind_comes_on_and_attacks_as_its_traits_say) {
    for (MachineKind kind = MACHINE_NONE + 1; kind < MACHINE_KIND_COUNT; kind++) {
        Play *play = play_begin(shipped_rules(), empty_region(), (LevelDesc){1});
        play->level.story.encounters[0] = (Encounter){.machine = kind, .count = 1, .from = FROM_AROUND};
        play->level.story.encounter_count = 1;
        int counts[EVENT_KIND_COUNT] = {0};
        bool came = false;
        for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
            play_ticks(play, (Command){0}, 1);
            came |= play->state.machines[0].kind == kind && play->state.machines[0].phase == PHASE_ACTIVE;
            for (int i = 0; i < play->events.count; i++) counts[play->events.items[i].kind]++;
        }
        Fires fires = MACHINE_TRAITS[kind].fires;
        CHECK(came, "no %s came on", MACHINE_NAMES[kind]);
        CHECK((counts[EVENT_SHELL_FIRED] > 0) == (fires == FIRES_SHELLS) &&
                  (counts[EVENT_BEAM_FIRED] > 0) == (fires == FIRES_BEAM),
              "the %s fired %d shells and %d beams; see its reach_m in data/rules.dat", MACHINE_NAMES[kind],
              counts[EVENT_SHELL_FIRED], counts[EVENT_BEAM_FIRED]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_its_models_icon_voice_and_card),
        cmocka_unit_test(every_kind_is_in_the_campaign_and_the_manual),
        cmocka_unit_test(every_kind_comes_on_and_attacks_as_its_traits_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
