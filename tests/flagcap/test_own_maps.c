/* The player's own maps: any name, any number, and never in the way of a start. */
#include "player.h"

#include "shell/stars.h"
#include "support/desktop.h"

TEST(a_map_of_any_name_earns_its_own_stars) {
    const char *long_name = arena_format(test_arena(), "%0200d", 7);
    const char *const maps[] = {"Yard2", "my yard", "my_yard", "Карта", "a\"b'c", "maps/yard.map", long_name};
    Progress *progress = progress_open();
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Match match = {.actor_count = TEAM_COUNT};
        match.actors[other_team(PLAYER)].skill = NAMED_SKILLS[i % NAMED_SKILL_COUNT];
        assert_true(stars_keep_win(progress, maps[i], &match, STANDING_RANKED));
    }
    save(progress);
    progress = progress_open();
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_int_equal(stars_earned(progress, maps[i]), i % NAMED_SKILL_COUNT + 1);
    assert_int_equal(stars_earned(progress, "YARD2"), 1);
    assert_int_equal(stars_earned(progress, "КАРТА"), stars_earned(progress, "Карта"));
    assert_int_equal(stars_earned(progress, "yard"), 0);
}

/* Four normal mages beat five easy thieves here within a minute, while the player stands by. */
static const char FIELD[] = "[grid]\n"
                            ".. .. .. .. ..\n"
                            ".. .. .. .. ..\n"
                            ".. .. .. .. ..\n"
                            ".. .. .. .. ..\n"
                            ".. .. .F .. ..\n"
                            ".. .. .X .. ..\n";

TEST(a_match_that_is_won_earns_a_star_whatever_the_map_is_called) {
    for (const char *const *map = LIST("Yard2", "my yard", "Карта"); *map; map++) {
        scratch_text(arena_format(test_arena(), "named/maps/%s.map", *map), FIELD);
        const char *report =
            SCRIPTED("", "90", "--play", "--data=named", "--set=team_size=5", "--set=enemy_skill=easy",
                     "--set=ally_heroes=mage", "--set=enemy_heroes=thief",
                     arena_format(test_arena(), "--set=map=%s", *map));
        assert_string_equal(json_text(report, "result"), "won");
        assert_string_equal(json_text(report, "flagcap.verdict"), "A new best");
        assert_int_equal(json_number(report, "flagcap.stars"), 1);
    }
}

static void check_win(Progress *progress, int stars, Standing standing, bool is_new, int earned, int slowed) {
    Match match = {.actor_count = TEAM_COUNT};
    match.actors[other_team(PLAYER)].skill = NAMED_SKILLS[stars - 1];
    assert_int_equal(stars_keep_win(progress, "yard", &match, standing), is_new);
    assert_int_equal(stars_earned(progress, "yard"), earned);
    assert_int_equal(stars_slowed(progress, "yard"), slowed);
}

TEST(a_slowed_star_is_marked_until_it_is_won_at_full_speed) {
    Progress *progress = progress_open();
    check_win(progress, 4, STANDING_UNRANKED, false, 0, 0);
    check_win(progress, 1, STANDING_RANKED, true, 1, 0);
    check_win(progress, 1, STANDING_SLOWED, false, 1, 0);
    check_win(progress, 3, STANDING_SLOWED, true, 3, 2);
    check_win(progress, 3, STANDING_RANKED, true, 3, 0);
}

TEST(a_slowed_quick_match_earns_a_star_that_is_marked) {
    scratch_text("named/maps/field.map", FIELD);
    const char *report = SCRIPTED("", "180", "--play", "--data=named", "--set=team_size=5",
                                  "--set=enemy_skill=easy", "--set=ally_heroes=mage",
                                  "--set=enemy_heroes=thief", "--set=map=field", "--set=game_speed=0.5");
    assert_string_equal(json_text(report, "flagcap.verdict"), "A new best (slowed)");
    assert_true(json_number(report, "flagcap.stars") == 1 &&
                json_number(report, "flagcap.slowed_stars") == 1);
}

TEST(a_map_chosen_in_the_menu_is_there_next_time_and_may_then_be_renamed) {
    const char *map = scratch_text("quoted/maps/a\"b'c.map", YARD), *config = scratch_text("quoted.txt", "");
    const char *script = scratch_text(
        "choose.txt", "0 point Maps and teams\n0 tap Return\n0.5 tap Tab\n1 point Yard\n1 tap Return\n");
    Desktop desktop = desktop_start_empty(160, 90);
    Outcome chosen = program_run("flagcap",
                                 LIST("--size=160x90", "--skip=1000", "--seconds=2", "--set=preset=low",
                                      "--data=quoted", "--config", config, "--script", script),
                                 LIST(desktop.display));
    process_stop(&desktop.server);
    assert_status(chosen, 0);
    assert_string_equal(json_text(SCRIPTED("", "1", "--data=quoted", "--config", config), "settings.map"),
                        "a\"b'c");
    assert_int_equal(rename(map, scratch_path("quoted/maps/other.map")), 0);
    assert_string_equal(json_text(SCRIPTED("", "1", "--data=quoted", "--config", config), "settings.map"),
                        "courtyard");
}

TEST(a_saved_map_that_is_gone_or_broken_gives_way_but_one_that_is_set_is_an_error) {
    scratch_text("broken.map", "[grid]\n.W ??\n");
    for (const char *const *map = LIST("gone", "broken.map"); *map; map++) {
        const char *line = arena_format(test_arena(), "map = %s\n", *map),
                   *config = scratch_text("chosen.txt", line);
        const char *report = SCRIPTED("1 point Quick match\n1 tap Return\n", "2", "--config", config);
        assert_string_equal(json_text(report, "screen"), "briefing");
        assert_string_equal(json_text(report, "settings.map"), "courtyard");
        assert_int_equal(json_count(report, "warnings"), 1);
        assert_contains(json_text(report, "warnings.0"), *map);
        assert_string_equal(file_read_text(test_arena(), config, &(Error){0}), line);
        assert_contains(assert_status(RUN("flagcap", "--no-render", "--seconds=1",
                                          arena_format(test_arena(), "--set=map=%s", *map)),
                                      1)
                            .err,
                        *map);
    }
}

TEST(a_map_that_goes_while_the_game_runs_gives_way) {
    const char *map = scratch_text("going.map", YARD);
    /* The title has it, the tutorial then has another, and leaving that asks for it again. */
    const char *script = scratch_text("script.txt", "0 point Learn to play\n0 tap Return\n");
    Desktop desktop = desktop_start(
        "flagcap", LIST("--set=map=going.map", "--set=preset=low", "--script", script, "--report=-"), 160,
        90);
    remove(map);
    WAIT_UNTIL((desktop_do(&desktop, "key Escape"), strstr(process_errors(&desktop.program), "going.map")));
    assert_string_equal(json_text(assert_status(desktop_finish(&desktop), 0).out, "settings.map"),
                        "courtyard");
}

TEST(every_map_is_listed_however_many_there_are) {
    for (int i = 10; i < 70; i++) scratch_text(arena_format(test_arena(), "many/maps/yard%d.map", i), YARD);
    const char *report = SCRIPTED("1 point Maps and teams\n1 tap Return\n1.5 tap Q\n2 tap Down\n2 tap "
                                  "Right\n2 tap Right\n3 tap Return\n",
                                  "4", "--data=many");
    assert_string_equal(json_text(report, "settings.map"), "yard69");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_map_of_any_name_earns_its_own_stars, forget_progress),
        AFRESH(a_slowed_star_is_marked_until_it_is_won_at_full_speed),
        AFRESH(a_slowed_quick_match_earns_a_star_that_is_marked),
        cmocka_unit_test_setup(a_match_that_is_won_earns_a_star_whatever_the_map_is_called, forget_progress),
        cmocka_unit_test_setup(a_map_chosen_in_the_menu_is_there_next_time_and_may_then_be_renamed,
                               forget_progress),
        cmocka_unit_test_setup(a_saved_map_that_is_gone_or_broken_gives_way_but_one_that_is_set_is_an_error,
                               forget_progress),
        cmocka_unit_test_setup(a_map_that_goes_while_the_game_runs_gives_way, forget_progress),
        cmocka_unit_test_setup(every_map_is_listed_however_many_there_are, forget_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
