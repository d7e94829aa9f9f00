#include "app/command_line.h"

#include "app/benchmark.h"
#include "menus/chat.h"
#include "run/inputs.h"

#define AT(member) offsetof(GameFlags, member)

static const FlagInfo FLAGS[] = {
    {"--help", "", FLAG_SWITCH, AT(help), "Print this text"},
    {"--version", "", FLAG_SWITCH, AT(version), "Print the version"},
    {"--config", "FILE", FLAG_TEXT, AT(config), "Use this settings file"},
    {"--set", "KEY=VALUE", FLAG_LIST, AT(set), "Override a setting for this run; may be repeated"},
    {"--print-config", "", FLAG_SWITCH, AT(print_config), "Print the settings in effect as a settings file"},
    {"--data", "DIR", FLAG_TEXT, AT(data), "Look in DIR first for every data file"},
    {"--play", "", FLAG_SWITCH, AT(play), "Skip the menus; play begins at second 5"},
    {"--seed", "N", FLAG_SEED, AT(seed), "Seed all randomness"},
    {"--autopilot", "", FLAG_SWITCH, AT(autopilot), "Let a bot take the player's controls"},
    {"--headless", "", FLAG_SWITCH, AT(headless), "Draw offscreen on a virtual clock, as fast as possible"},
    {"--no-render", "", FLAG_SWITCH, AT(no_render), "Like --headless, without drawing or OpenGL"},
    {"--size", "WxH", FLAG_SIZE, AT(size), "The size of the window or picture; as last time, or 1280x720"},
    {"--fps", "N", FLAG_NUMBER, AT(fps), "Frames a second of the virtual clock; 60 by default", 1, 10000},
    {"--seconds", "S", FLAG_NUMBER, AT(seconds), "Quit after S seconds on the clock", 0, 1e9},
    {"--skip", "S", FLAG_NUMBER, AT(skip), "Leave out the drawing for the first S seconds", 0, 1e9},
    {"--script", "FILE", FLAG_TEXT, AT(script), "Take timed input from FILE"},
    {"--screenshot", "FILE", FLAG_TEXT, AT(screenshot), "Save the last frame as PNG"},
    {"--report", "FILE", FLAG_TEXT, AT(report), "Write a JSON report on quitting; - is standard output"},
    {"--record", "FILE", FLAG_TEXT, AT(record), "Write a replay of the first level or match"},
    {"--replay", "FILE", FLAG_TEXT, AT(replay), "Play a replay"},
    {"--verify", "", FLAG_SWITCH, AT(verify), "With --replay: simulate it again and compare every state"},
    {"--take-over", "S", FLAG_NUMBER, AT(take_over), "With --replay: play on from second S", 0, 1e7},
    {"--host", "", FLAG_SWITCH, AT(host), "Host an online game, and print its invitation"},
    {"--join", "INVITATION", FLAG_TEXT, AT(join), "Join an online game"},
    {"--listen", "ADDRESS:PORT", FLAG_TEXT, AT(listen), "Where a host listens; port 0 is any free one"},
    {"--benchmark", "", FLAG_SWITCH, AT(benchmark), "Play a fixed, busy scene and print frame-time figures"},
    {"--blits", "", FLAG_SWITCH, AT(blits), "Add the mean cost of a frame, in blits, to the report"},
};

static bool check_replay_flags(GameFlags *flags, Error *error) {
    bool takes_over = flags->take_over >= 0;
    if (!flags->replay && (flags->verify || takes_over))
        return FAIL(error, "%s needs --replay FILE", flags->verify ? "--verify" : "--take-over");
    if (flags->replay && flags->record && !takes_over)
        return FAIL(error, "--record with --replay needs --take-over, or there is nothing new to record");
    /* Verifying alone has nothing to show. */
    if (flags->verify && !takes_over && flags->seconds < 0 && !flags->headless && !flags->screenshot)
        flags->no_render = true;
    return true;
}

static bool check_online_flags(const App *app, Error *error) {
    const GameFlags *flags = &app->flags;
    const char *given = flags->host ? "--host" : flags->join ? "--join" : flags->listen ? "--listen" : NULL;
    if (!given) return true;
    if (!app->game->sim->net) return FAIL(error, "%s: %s cannot be played online", given, app->game->title);
    if (flags->join && (flags->host || flags->listen))
        return FAIL(error, "--join does not go with %s, which is for a host",
                    flags->host ? "--host" : "--listen");
    return (!flags->replay && !flags->benchmark) ||
           FAIL(error, "%s does not go with %s", given, flags->replay ? "--replay" : "--benchmark");
}

static bool apply_listen(App *app, Error *error) {
    const char *given = app->flags.listen;
    return !given ||
           (listen_address_parse(given, &(ListenAddress){0}, error) &&
            settings_set(&app->settings, SETTING_LISTEN, LAYER_RUN, given, error)) ||
           FAIL(error, "--listen: %s", error->message);
}

/* The chat's actions follow the game's own, and a replay's come last. Each action's keys are a setting. */
static void start_settings(App *app) {
    const Game *game = app->game;
    Bindings *bindings = &app->bindings;
    ASSERT(game->action_count + CHAT_ACTION_COUNT + REPLAY_MAX_ACTIONS <= ACTIONS_MAX);
    int count = 0;
    for (int i = 0; i < game->action_count; i++) bindings->actions[count++] = game->actions[i];
    if (game->sim->net) count += chat_list_actions(game->online_look, bindings->actions + count);
    bindings->game_action_count = count;
    bindings->action_count = count + replay_list_actions(game->presenter, bindings->actions + count);
    bindings->scheme_setting = game->scheme_setting;
    bindings_init_settings(bindings, &app->arena, game->settings, game->setting_count, &app->settings);
    app->seat.devices = ALL_DEVICES;
    controls_init(&app->seat.controls, bindings->actions, bindings->action_count);
}

bool command_line_read(App *app, int argc, char **argv, Error *error) {
    GameFlags *flags = &app->flags;
    *flags = (GameFlags){.seconds = -1, .take_over = -1};
    if (!flags_parse(FLAGS, COUNT_OF(FLAGS), argc, argv, flags, error)) return false;
    if (flags->fps == 0) flags->fps = flags->benchmark ? 30 : 60;
    start_settings(app);
    if (!check_online_flags(app, error) || !check_replay_flags(flags, error) ||
        (flags->benchmark && !benchmark_prepare(app, error)))
        return false;
    if (flags->no_render && flags->screenshot)
        return FAIL(error, "--screenshot needs drawing, which --no-render leaves out");
    if (!app_has_window(app) && flags->seconds < 0) flags->play = true;
    if (!flags->seed.given) flags->seed.value = inputs_new_seed();
    return inputs_override_settings(&app->settings, &flags->set, error) && apply_listen(app, error);
}

void command_line_print_help(const Game *game) {
    printf("Usage: %s [flags]\n%s\n\n", game->name, game->about);
    FlagInfo offered[COUNT_OF(FLAGS)];
    int count = 0;
    for (const FlagInfo *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
        const bool online =
            flag->offset == AT(host) || flag->offset == AT(join) || flag->offset == AT(listen);
        if (!online || game->sim->net) offered[count++] = *flag;
    }
    flags_print_help(offered, count, stdout);
}
