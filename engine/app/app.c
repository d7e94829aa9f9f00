/* From the command line to the loop, and from the loop's end to the report. */
#include "app/internal.h"
#include "app/settings_file.h"
#include "app/user_folders.h"
#include "base/random.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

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
    {"--size", "WxH", FLAG_SIZE, AT(size), "The size of the window or picture; 1280x720 by default"},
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
    {"--benchmark", "", FLAG_SWITCH, AT(benchmark), "Play a fixed, busy scene and print frame-time figures"},
    {"--blits", "", FLAG_SWITCH, AT(blits), "Add the mean cost of a frame, in blits, to the report"},
};

float app_aspect(const App *app) {
    if (app->display) return (float)app->display->screen.desc.width / app->display->screen.desc.height;
    return (float)app->flags.size.width / app->flags.size.height;
}

Vec2 app_canvas_size(const App *app) {
    FlagSize size = app->flags.size;
    if (app->display) size = (FlagSize){app->display->screen.desc.width, app->display->screen.desc.height};
    return canvas_size(size.width, size.height, 1);
}

void app_rumble(const App *app, float strength, float seconds) {
    if (strength == 0 || !app->controls.on_gamepad || app->screen != SCREEN_PLAYING || app->flags.autopilot)
        return;
    float setting = settings_number(&app->settings, SETTING_RUMBLE);
    if (setting > 0) gamepad_rumble(strength * setting, seconds);
}

FILE *app_console(const App *app) {
    return app->flags.report && strcmp(app->flags.report, "-") == 0 ? stderr : stdout;
}

void app_warn(App *app, const char *message) {
    warning("%s", message);
    function_keys_notice(&app->function_keys, "%s", message);
}

/* Binds the keys, applies the game's constraints, and tells the player of any that newly bite. */
static void follow_settings(App *app) {
    bindings_follow_settings(app);
    if (!app->game->constrain_settings) return;
    bool was_forced = false;
    for (int id = 0; id < app->settings.count; id++)
        was_forced |= app->settings.values[id][LAYER_FORCED][0] != '\0';
    const char *reason = app->game->constrain_settings(&app->settings);
    if (reason && !was_forced) app_warn(app, reason);
}

void app_size_textures(App *app) {
    library_halve_textures(app->library, settings_choice(&app->settings, SETTING_TEXTURE_SIZE) == 0);
}

void app_save_settings(App *app) {
    follow_settings(app);
    Error error;
    if (settings_file_save(&app->settings, &app->settings_on_disk, app->config_path, &error))
        app->settings_on_disk = app->settings;
    else
        app_warn(app, error.message);
}

void app_save_progress(App *app) {
    Error error;
    if (app->progress.changed && !progress_save(&app->progress, &error)) app_warn(app, error.message);
}

static void load_progress(App *app) {
    const char *path =
        arena_format(&app->arena, "%s/progress.txt", user_data_folder(&app->arena, app->game->name));
    Error error;
    if (!progress_load(&app->progress, path, !app_has_window(app) || app->flags.autopilot, &error))
        app_warn(app, error.message);
}

static bool check_replay_flags(GameFlags *flags, Error *error) {
    bool takes_over = flags->take_over >= 0;
    if (!flags->replay && (flags->verify || takes_over))
        return FAIL(error, "%s needs --replay FILE", flags->verify ? "--verify" : "--take-over");
    if (flags->replay && flags->record && !takes_over)
        return FAIL(error, "--record with --replay needs --take-over, or there is nothing new to record");
    if (flags->replay && flags->record && file_is_same(flags->replay, flags->record))
        return FAIL(error, "--record would overwrite %s while it is being read", flags->replay);
    /* Verifying alone has nothing to show. */
    if (flags->verify && !takes_over && flags->seconds < 0 && !flags->headless && !flags->screenshot)
        flags->no_render = true;
    return true;
}

static bool read_command_line(App *app, int argc, char **argv, Error *error) {
    GameFlags *flags = &app->flags;
    *flags = (GameFlags){.size = {1280, 720}, .seconds = -1, .take_over = -1};
    if (!flags_parse(FLAGS, COUNT_OF(FLAGS), argc, argv, flags, error)) return false;
    if (flags->fps == 0) flags->fps = flags->benchmark ? 30 : 60;
    bindings_init_settings(app);
    if (!check_replay_flags(flags, error) || (flags->benchmark && !benchmark_prepare(app, error)))
        return false;
    if (flags->no_render && flags->screenshot)
        return FAIL(error, "--screenshot needs drawing, which --no-render leaves out");
    if (!app_has_window(app) && flags->seconds < 0) flags->play = true;
    uint64_t entropy =
        (uint64_t)time(NULL) << 32 ^ (uint64_t)(clock_seconds() * 1e9) ^ (uint64_t)getpid() << 20;
    app->seed =
        flags->seed.given ? flags->seed.value : random_scramble(entropy) >> 34; /* short enough to pass on */

    for (int i = 0; i < flags->set.count; i++)
        if (!settings_override(&app->settings, flags->set.items[i], error))
            return FAIL(error, "--set: %s", error->message);
    return true;
}

static bool load_settings(App *app, Error *error) {
    const char *given = app->flags.config;
    app->config_path = given ? given
                             : arena_format(&app->arena, "%s/configuration.txt",
                                            user_config_folder(&app->arena, app->game->name));
    if (given && !file_exists(given)) {
        if (!folder_exists(path_folder(&app->arena, given)))
            return FAIL(error, "%s: cannot be opened: %s", given, strerror(ENOENT));
        warning("%s: there is no such file, so it is being written with the defaults", given);
    }
    if (!settings_file_load(&app->settings, app->config_path, error)) return false;
    app->settings_on_disk = app->settings;
    follow_settings(app);
    return true;
}

static bool find_data(App *app, Error *error) {
    const char *given = app->flags.data;
    if (given && !folder_exists(given)) return FAIL(error, "%s: there is no such folder", given);
    if (given) data_path_add(&app->data, given);
    data_path_add(&app->data,
                  arena_format(&app->arena, "%s/data", user_data_folder(&app->arena, app->game->name)));
    data_path_add_shipped(&app->data, &app->arena, app->game->name);
    app->modded = ranking_finds_mods(&app->data);
    return true;
}

static bool start_sound(App *app, Error *error) {
    if ((app->audio = audio_open(&app->data, app->seed)))
        return (app->soundtrack = soundtrack_create(&app->arena, app->audio, error)) != NULL;
    app_warn(app, "No sound device could be opened, so the game is silent");
    return true;
}

static bool start(App *app, Error *error) {
    const Game *game = app->game;
    const GameFlags *flags = &app->flags;
    if (!find_data(app, error) ||
        (flags->script && !script_load(&app->arena, flags->script, &app->script, error)))
        return false;
    for (int i = 0; i < app->script.count && flags->no_render; i++)
        if (app->script.events[i].screenshot)
            warning("%s: is not saved, since --no-render draws nothing", app->script.events[i].screenshot);
    load_progress(app);
    if (!flags->no_render) {
        DisplayDesc desc = {game->title, flags->size.width, flags->size.height, flags->headless,
                            &game->theme};
        if (!(app->display = display_open(&desc, &app->settings, error))) return false;
        app->library = library_create(&app->data);
        app_size_textures(app);
    }
    loading_begin(app);
    if (app_has_window(app) && !start_sound(app, error)) return false;
    if (!(app->self = game->create(app, error))) return false;
    if (flags->replay) return playback_start_from_flags(app, error);
    app_begin_round(app, flags->play ? ROUND_FIRST : ROUND_DEMO);
    loading_end(app);
    return !app->failed;
}

static void report_rendering(const App *app, Report *out) {
    const FrameTimes *times = &app->display->times;
    const RenderStats *stats = &app->display->stats;
    report_text(out, "renderer", gpu_renderer_name());
    report_text(out, "preset", ENGINE_SETTINGS[SETTING_PRESET].choices[1 + settings_preset(&app->settings)]);
    report_int(out, "frames", times->count);
    Report *frame_ms = report_object(out, "frame_ms");
    report_float(frame_ms, "median", frame_times_percentile(times, 0.5f));
    report_float(frame_ms, "p99", frame_times_percentile(times, 0.99f));
    report_float(frame_ms, "cpu_mean", (float)(times->total_cpu_ms / max_i(times->count, 1)));
    if (app->flags.blits) {
        report_float(out, "blit_ms", (float)(app->display->total_blit_cpu_ms / max_i(times->count, 1)));
        report_float(out, "blits",
                     (float)(times->total_cpu_ms / fmax(app->display->total_blit_cpu_ms, 1e-9)));
    }
    report_int(out, "objects_drawn", stats->objects_drawn);
    report_int(out, "objects_culled", stats->objects_culled);
    report_int(out, "draw_calls", stats->draw_calls);
    report_int(out, "triangles", stats->triangles);
    report_int(out, "particles", stats->particles);
}

static bool write_report(App *app, Error *error) {
    /* The demo behind the menu is not play. Describe the round that would start. */
    if (app->screen == SCREEN_MENU && !app->game->begin_round(app->self, ROUND_FIRST, error)) return false;
    Report *report = report_create();
    report_text(report, "game", app->game->name);
    report_text(report, "version", OCHRE_VERSION);
    report_text(report, "seed", arena_format(&app->arena, "%" PRIu64, app->seed));
    report_text(report, "screen", screens_name(app));
    report_text(report, "result", RESULT_NAMES[app->result]);
    report_int(report, "ticks", app->ticks);
    /* The states that a replay shows are rounded, and may have other fields than when it was recorded. */
    uint64_t hash = app->playback ? replay_shown_hash(app->playback->replay) : app->game->hash(app->self);
    report_text(report, "hash", arena_format(&app->arena, "%016" PRIx64, hash));
    if (app->playback) playback_report(app->playback, report_object(report, "replay"));
    Report *settings = report_object(report, "settings");
    for (int id = 0; id < app->settings.count; id++)
        report_text(settings, app->settings.info[id]->key, settings_text(&app->settings, id));
    report_warnings(report);
    report_text(report, "device", app->controls.on_gamepad ? "gamepad" : "keyboard");
    if (app_unranked(app)) report_text(report, "unranked", app_unranked(app));
    if (pages_top(app)) pages_report(app, report_object(report, "menu"));
    if (app->display) report_rendering(app, report_object(report, "render"));
    app->game->report(app->self, report_object(report, app->game->name));
    return report_finish(report, app->flags.report, error);
}

static bool play(App *app, Error *error) {
    if (!load_settings(app, error)) return false;
    if (app->flags.print_config) {
        settings_file_print(&app->settings, stdout);
        return fflush(stdout) == 0 || FAIL(error, "standard output: cannot be written: %s", strerror(errno));
    }
    if (!start(app, error)) return false;
    app->driver(app);
    settings_pages_let_go(app);
    if (app->flags.benchmark && !app->failed) benchmark_finish(app);
    recording_end(app);
    if (app->flags.record && !app->recording.file_written && !app->failed)
        warning("%s: is not written, since no level or match began", app->flags.record);
    return !app->failed && (!app->flags.report || write_report(app, error));
}

static int run(App *app, int argc, char **argv) {
    const Game *game = app->game;
    if (!read_command_line(app, argc, argv, &app->error)) return flags_usage_error(&app->error);
    if (app->flags.help) {
        printf("Usage: %s [flags]\n%s\n\n", game->name, game->about);
        flags_print_help(FLAGS, COUNT_OF(FLAGS), stdout);
    } else if (app->flags.version) {
        printf("%s %s\n", game->name, OCHRE_VERSION);
    } else if (!play(app, &app->error)) {
        error_print(&app->error);
        return app->unverified ? EXIT_UNVERIFIED : EXIT_FAILED;
    }
    return EXIT_DONE;
}

int app_main(const Game *game, int argc, char **argv) { return app_main_driven(game, argc, argv, loop_run); }

int app_main_driven(const Game *game, int argc, char **argv, void (*driver)(App *app)) {
    Arena arena = {0};
    App *app = ARENA_NEW(&arena, App, 1);
    app->game = game;
    app->driver = driver;
    app->function_keys = (FunctionKeys){game->name, game->f4_steps_all_modes};
    int status = run(app, argc, argv);
    recording_end(app);
    playback_close(app);
    arena_release(&app->recording.arena);
    arena_release(&app->shelf_arena);
    if (app->self && game->destroy) game->destroy(app->self);
    audio_close(app->audio);
    library_destroy(app->library);
    display_close(app->display);
    arena_release(&app->arena);
    arena_release(&arena);
    return status;
}
