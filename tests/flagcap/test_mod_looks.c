/* Abilities that are not today's own, a mod's or an old replay's, find their looks. */
#include "casting.h"

#include "round/round.h"
#include "session/playback.h"
#include "view/beats.h"

static View *view_of(const Rules *rules, Roster roster, const Level *level) {
    Loader loader = {0};
    View *view =
        view_create((Loading){&loader, studio.library}, &studio.data, rules, roster, &studio.lighting);
    finish(&loader);
    load_level_into(view, level);
    view_begin_match(view, 1);
    return view;
}

TEST(a_replay_of_the_first_rules_shows_each_variant_as_itself) {
    static const char *const NAMES[] = {"lance",   "scatter", "nova",      "undertow", "ram",
                                        "bulwark", "comet",   "maelstrom", "fireball"};
    Error error;
    Playback *playback =
        playback_attach(session_create(&FLAGCAP_SIM, 0),
                        source_path("tests/replay/samples/flagcap-1-1-variants.replay"), &error);
    assert_ok(playback, error);
    const Round *round = playback->session->round;
    View *view = view_of(&round->rules, (Roster){shipped_rules(), shipped_catalogue()}, &round->level);
    studio.all_seen = true;
    bool cast[COUNT_OF(NAMES)] = {0}, drawn[COUNT_OF(NAMES)] = {0};
    while (!session_has_ended(playback->session)) {
        for (int due = session_step(playback->session, 1); due > 0; due--) session_tick(playback->session);
        show(view, &round->before, &round->match, &round->events, round->match.actors[ME].position, false);
        for (int i = 0; i < COUNT_OF(NAMES); i++) {
            for (const Event *event = round->events.list; event < round->events.list + round->events.count;
                 event++)
                cast[i] |= event->kind == EVENT_CAST &&
                           event_ability(&round->rules, event) == rules_find_ability(&round->rules, NAMES[i]);
            drawn[i] = drawn[i] || (strcmp(NAMES[i], "maelstrom") == 0 ? count_marks("mark_spiral.png") > 0
                                                                       : is_playing(NAMES[i]));
            CHECK(cast[i] || !drawn[i], "%s is drawn before it is cast", NAMES[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(NAMES); i++) CHECK(drawn[i], "%s is never drawn", NAMES[i]);
    view_destroy(view);
    session_destroy(playback->session);
}

TEST(a_mods_hero_borrows_its_looks_or_names_them) {
    scratch_text("mod/heroes/witch.dat",
                 "[hero witch]\nmodel = mage\ncast_clips = cast_fireball cast_wave cast_dash cast_meteor\n"
                 "abilities = hex dart dash meteor\n"
                 "[ability hex]\nbehaviour = projectile\nspeed_m_per_s = 5\nrange_m = 9\n"
                 "[ability dart]\nlike = hex\neffect = none\nmodel = boulder\n");
    const DataPath data = game_data(scratch_path("mod"));
    Stage *stage = field();
    Catalogue *catalogue = ARENA_NEW(test_arena(), Catalogue, 1);
    Error error;
    assert_ok(load_rules(&data, stage->rules, catalogue, &error), error);
    View *shipped = studio.view;
    studio.view = view_of(stage->rules, (Roster){stage->rules, catalogue}, stage->level);
    for (int dart = 1; dart >= 0; dart--) {
        const Scene *scene = watch(
            stage, begin(stage, ME, rules_find_ability(stage->rules, dart ? "dart" : "hex"), 0, 12) + 20);
        assert_int_equal(is_playing("fireball"), !dart);
        assert_true(find(scene, "boulder") &&
                    find(scene, "staff_blue")->id == find(scene, "mage_blue")->id + 1);
    }
    view_destroy(studio.view);
    studio.view = shipped;
}

TEST(a_card_that_names_a_missing_file_is_refused_with_its_line) {
    static const char *const CASES[][2] = {{"[fireball]\nhit_effect = bang\n", "effects/bang.effect"},
                                           {"[fireball]\ncast_sound = bang\n", "sounds/bang.ogg"},
                                           {"[fireball]\nmodel = bang\n", "models/bang.glb"},
                                           {"[meteor]\nmark = bang\n", "textures/bang.png"},
                                           {"[hero mage]\nstaff = bang\n", "models/bang_blue.glb"},
                                           {"[wave]\ncast_from = nose\n", "takes hand, overhead"}};
    const DataPath data = game_data(scratch_path("bad"));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_text("bad/rules.dat", CASES[i][0]);
        Error error;
        assert_false(load_rules(&data, ARENA_NEW(test_arena(), Rules, 1),
                                ARENA_NEW(test_arena(), Catalogue, 1), &error));
        assert_contains(error.message, "rules.dat:2: ");
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_replay_of_the_first_rules_shows_each_variant_as_itself, reset_studio),
        cmocka_unit_test_setup(a_mods_hero_borrows_its_looks_or_names_them, reset_studio),
        cmocka_unit_test_setup(a_card_that_names_a_missing_file_is_refused_with_its_line, reset_studio),
    };
    return cmocka_run_group_tests(tests, open_small, close_studio);
}
