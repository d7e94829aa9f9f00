/* Hosting, joining, the lobby and a match's screens, as people work them. */
#include "online.h"

#include "app/run_report.h"
#include "base/text.h"

static const char *trouble_of(const App *app) { return app->pages.online.trouble; }

static const char *report_of(App *app) {
    Error error;
    app->flags.report = scratch_path("report.json");
    assert_ok(run_report_write(app, &error), error);
    return file_read_text(test_arena(), app->flags.report, &error);
}

static void try_to_join(App *app, const char *invitation, const char *cause) {
    tap(app, "End");
    while (app->pages.online.address.text[0]) tap(app, "Backspace");
    type(app, invitation);
    click(app, "Join");
    UNTIL(is_on(app, "Join a game"));
    assert_contains(trouble_of(app), cause);
    assert_string_equal(app->pages.online.address.text, invitation);
    assert_null(app->online.client);
}

TEST(each_failure_to_join_is_explained_and_keeps_what_was_typed) {
    App *host = GUEST("Ada"), *guest = GUEST("Bo");
    host_game(host);
    const char *invitation = arena_text(test_arena(), host->pages.online.invitation);
    open_join_page(guest);
    try_to_join(guest, "hello", "invitation");
    try_to_join(guest, FORMAT("%.*s2222-2222-2222", (int)strcspn(invitation, "#") + 1, invitation),
                "code is wrong");
    tap(host, "Escape");
    assert_true(offers(host, "Play together"));
    try_to_join(guest, invitation, "nobody is hosting there");
    close_copies();
}

TEST(the_list_is_asked_for_by_hand_keeps_to_this_machine_and_has_only_open_games) {
    App *host = GUEST("Ada"), *guest = GUEST("Bo");
    host_game(host);
    Invitation invitation;
    assert_true(invitation_parse(host->pages.online.invitation, &invitation, &(Error){0}));
    assert_int_equal(guest->pages.online.list_desc.reach, LIST_THIS_MACHINE);
    guest->pages.online.list_desc.first_port = invitation.port;
    open_join_page(guest);
    take_frames();
    assert_null(guest->pages.online.list);
    click(guest, "Look for games");
    take_steps(guest, 2);
    assert_false(offers(guest, "Ada's game"));
    click(host, "Access");
    UNTIL(offers(guest, "Ada's game"));
    click(guest, "Ada's game");
    UNTIL(is_in_lobby(guest));
    assert_null(guest->pages.online.list);
    close_copies();
}

TEST(without_a_window_it_hosts_on_loopback_and_moves_off_a_taken_port) {
    App *first = open_copy(LIST("--no-render"));
    host_game(first);
    const char *invitation = first->pages.online.invitation, *address = invitation + strlen("http://");
    assert_true(text_starts_with(address, "127.0.0.1:"));
    App *second =
        open_copy(LIST("--no-render", FORMAT("--listen=%.*s", (int)strcspn(address, "/"), address)));
    host_game(second);
    assert_true(strncmp(invitation, second->pages.online.invitation, strcspn(invitation, "#")) != 0);
    close_copies();
}

TEST(names_and_chat_are_edited_by_the_character_and_stop_at_their_limits) {
    App *host = GUEST("Ada"), *guest = GUEST("");
    host_game(host);
    join_game(guest, host);
    click(guest, "Name");
    type(guest, " Zoé\t%s ひらがな");
    tap(guest, "Backspace Home Right Right Delete");
    type(guest, "ë");
    tap(guest, "End");
    type(guest, "123456789");
    tap(guest, "Return");
    UNTIL(offers(host, "Zoë %s ひらが123456"));
    assert_string_equal(guest->saves.on_disk.values[SETTING_PERSON_NAME][LAYER_SAVED], "Zoë %s ひらが123456");

    char wide[4 * LONGEST_CHAT + 1] = "";
    for (int i = 0; i < LONGEST_CHAT; i++) memcpy(wide + 4 * i, "𝄞", 4);
    type(guest, wide);
    tap(guest, "W S Return"); /* which must neither move the focus nor choose */
    wide[CHAT_SIZE - 1] = '\0';
    UNTIL(has_heard(host, wide));
    assert_string_equal(focused(guest)->label, "Chat");
    const char *report = report_of(host);
    assert_string_equal(json_text(report, "net.chat.1.name"), "Zoë %s ひらが123456");
    assert_string_equal(json_text(report, "net.members.1.name"), "Zoë %s ひらが123456");
    close_copies();
}

TEST(the_host_sets_the_match_and_mutes_moves_and_removes_a_guest) {
    App *host = GUEST("Ada"), *guest = GUEST("Bo");
    host_game(host);
    join_game(guest, host);
    assert_string_equal(focused(host)->label, "Copy");
    tap(host, "Up Right Up Up Up Up Right"); /* round to the chat, across to Ready, and up to the team size */
    tap(guest, "Down Down Down Right Down"); /* the hero, and then past the host's choices */
    assert_string_equal(focused(guest)->label, "Ready");
    UNTIL(lobby_of(guest)->offer.seats_a_side == 4 && lobby_player(lobby_of(host), 1)->pick == 1);

    tap(guest, "Tab");
    type(guest, "to my team");
    tap(guest, "Return Tab");
    type(guest, "to all");
    tap(guest, "Return");
    UNTIL(has_heard(host, "to all") && has_heard(guest, "to my team"));
    assert_false(has_heard(host, "to my team"));
    click(guest, "Ada");
    assert_true(offers(guest, "Mute") && !offers(guest, "Remove from the game"));
    click(host, "Bo");
    click(host, "Mute");
    assert_false(has_heard(host, "to all"));

    click(host, "Bo");
    click(host, "Move to Moon");
    UNTIL(self_of(guest)->player == 2);
    click(host, "Bo");
    click(host, "Make a spectator");
    UNTIL(self_of(guest)->player == NO_PLAYER);
    click(host, "Bo");
    click(host, "Remove from the game");
    click(host, "Remove");
    UNTIL(is_on(guest, "The game is over") && is_in_lobby(host));
    assert_contains(trouble_of(guest), "removed");
    tap(guest, "Return");
    assert_true(offers(guest, "Play together"));
    close_copies();
}

TEST(a_gamepad_alone_hosts_writes_and_gets_ready) {
    App *host = GUEST("Ada"), *guest = GUEST("Bo");
    tap(host, "pad-down pad-down pad-down pad-a pad-a");
    UNTIL(is_in_lobby(host));
    join_game(guest, host);
    tap(host, "pad-up pad-a pad-y pad-down pad-a pad-y pad-right pad-a pad-a pad-x pad-start");
    UNTIL(has_heard(guest, "As"));
    tap(host, "pad-start");
    UNTIL(lobby_player(lobby_of(guest), 0)->ready);
    tap(host, "pad-b");
    assert_true(is_on(host, "End the game for everybody?"));
    tap(host, "pad-right pad-a");
    UNTIL(is_on(guest, "The game is over"));
    assert_contains(trouble_of(guest), "host has ended");
    close_copies();
}

static const Actor *actor_of(const App *app, int player) {
    return &app->session->round->match.actors[player];
}

static void play_ticks(const App *app, int ticks) {
    const int end = app->session->round->match.tick + ticks;
    UNTIL(app->session->round->match.tick >= end);
}

TEST(nothing_pauses_a_match_and_typing_neither_moves_nor_casts) {
    App *host = UNSEEN("Ada", "--set=team_size=1"), *guest = UNSEEN("Bo", "--set=game_speed=0.5");
    host_game(host);
    join_game(guest, host);
    deliver(guest, (InputEvent){INPUT_FOCUS_LOST});
    client_set_ready(guest->online.client, true);
    click(host, "Ready");
    UNTIL(guest->online.in_match && guest->session->ticks > 0);
    assert_int_equal(guest->screen, SCREEN_PLAYING);

    const Vec3 start = actor_of(guest, 1)->position;
    tap(guest, "Y");
    deliver(guest, (InputEvent){INPUT_PRESS, KEY_Q});
    deliver(guest, (InputEvent){INPUT_PRESS, KEY_DOWN});
    type(guest, "q");
    play_ticks(guest, 20);
    tap(guest, "Return"); /* with both still down */
    play_ticks(guest, 20);
    tap(guest, "Escape");
    deliver(guest, (InputEvent){INPUT_PRESS, KEY_DOWN});
    deliver(guest, (InputEvent){INPUT_FOCUS_GAINED});
    play_ticks(guest, 20);
    assert_v3_near(actor_of(guest, 1)->position, start, 0.1);
    UNTIL(has_heard(host, "q"));
    const char *report = report_of(guest);
    assert_string_equal(json_text(report, "screen"), "playing");
    assert_string_equal(json_text(report, "unranked"), "online");
    assert_true(json_number(report, "flagcap.player_casts.q") == 0 && json_number(report, "net.team") == 1);

    tap(guest, "Escape");
    deliver(guest, (InputEvent){INPUT_PRESS, KEY_Q});
    UNTIL(actor_of(guest, 1)->credits.casts[SLOT_Q] > 0 &&
          v3_distance(actor_of(guest, 1)->position, start) > 1);
    assert_v3_near(json_vec3(report_of(guest), "flagcap.position"), actor_of(guest, 1)->position, 0.01);

    /* The last player leaves while somebody watches. */
    tap(host, "Escape");
    click(host, "People");
    click(host, "Team");
    UNTIL(host->audience.viewers[0].role == VIEWER_ONLOOKER && host->screen == SCREEN_PLAYING);
    tap(guest, "Escape");
    click(guest, "Leave");
    click(guest, "Leave");
    UNTIL(host->screen == SCREEN_MENU && is_in_lobby(host) && offers(guest, "Play together"));
    assert_contains(host->services.notice->text, "called off");
    close_copies();
}

TEST(the_chats_keys_give_way_to_those_that_a_player_has_taken) {
    App *app = UNSEEN("Ada", "--set=key_fireball=T");
    const int chat = app->pages.online.first_chat_action;
    assert_string_equal(key_name(controls_key(&app->seat.controls, chat)), "I");
    assert_string_equal(key_name(controls_key(&app->seat.controls, chat + 1)), "Y");
    close_copies();
}

TEST(flags_that_cannot_work_are_refused_with_their_cause) {
    assert_contains(assert_status(RUN("deserter", "--host", "--join=x"), 2).err, "does not go with --host");
    assert_contains(assert_status(RUN("flagcap", "--host", "--join=x"), 2).err,
                    "--join does not go with --host");
    assert_contains(assert_status(RUN("flagcap", "--host", "--replay=x"), 2).err, "--replay");
    assert_contains(assert_status(RUN("flagcap", "--host", "--listen=127.0.0.1:99999"), 2).err, "--listen: ");
    assert_contains(assert_status(RUN("flagcap", "--no-render", "--join=hello"), 1).err, "--join: ");
    App *host = GUEST("Ada");
    host_game(host);
    const char *address = host->pages.online.invitation + strlen("http://");
    address = FORMAT("%.*s", (int)strcspn(address, "/"), address);
    assert_contains(assert_status(RUN("flagcap", "--no-render", "--host", "--listen", address), 1).err,
                    strchr(address, ':') + 1);
    assert_contains(
        assert_status(RUN("flagcap", "--no-render", "--join", FORMAT("%s/#2222-2222-2222", address)), 1).err,
        "code is wrong");
    close_copies();
}

TEST(a_script_types_and_a_signal_leaves_with_a_report) {
    App *host = GUEST("Ada");
    host_game(host);
    const char *script = "";
    for (int second = 1; second < 60; second++)
        script = FORMAT("%s%d type \"#1; é\"\n%d tap Return\n", script, second, second);
    const Process guest =
        program_start("flagcap",
                      LIST("--no-render", "--seconds=999", "--report=-", "--join",
                           host->pages.online.invitation, "--script", scratch_text("chat.txt", script)),
                      NULL);
    UNTIL(has_heard(host, "#1; é"));
    const char *report = assert_status(process_stop(&guest), 0).out;
    assert_true(json_number(report, "net.people") == 2 && json_number(report, "net.seat") == 1);
    UNTIL(lobby_people(lobby_of(host)) == 1);
    close_copies();
}

/* After a failure. */
static int forget_copies(void **state) {
    (void)state;
    copy_count = 0;
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_failure_to_join_is_explained_and_keeps_what_was_typed, forget_copies),
        cmocka_unit_test_teardown(the_list_is_asked_for_by_hand_keeps_to_this_machine_and_has_only_open_games,
                                  forget_copies),
        cmocka_unit_test_teardown(without_a_window_it_hosts_on_loopback_and_moves_off_a_taken_port,
                                  forget_copies),
        cmocka_unit_test_teardown(names_and_chat_are_edited_by_the_character_and_stop_at_their_limits,
                                  forget_copies),
        cmocka_unit_test_teardown(the_host_sets_the_match_and_mutes_moves_and_removes_a_guest, forget_copies),
        cmocka_unit_test_teardown(a_gamepad_alone_hosts_writes_and_gets_ready, forget_copies),
        cmocka_unit_test_teardown(nothing_pauses_a_match_and_typing_neither_moves_nor_casts, forget_copies),
        cmocka_unit_test_teardown(the_chats_keys_give_way_to_those_that_a_player_has_taken, forget_copies),
        cmocka_unit_test_teardown(flags_that_cannot_work_are_refused_with_their_cause, forget_copies),
        cmocka_unit_test_teardown(a_script_types_and_a_signal_leaves_with_a_report, forget_copies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
