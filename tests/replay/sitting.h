/* A game in this process, without a window, with a replay open in it. */
#pragma once

#include "app/internal.h"
#include "support/program.h"

static inline App *sitting_open(const Game *game, const char *path) {
    App *app = ARENA_NEW(test_arena(), App, 1);
    Error error;
    app->game = game;
    app->flags = (GameFlags){.no_render = true, .size = {1280, 720}};
    bindings_init_settings(app);
    data_path_add_shipped(&app->data, &app->arena, game->name);
    assert_ok(app->self = game->create(app, &error), error);
    assert_ok(playback_open(app, path, &error), error);
    return app;
}

static inline void sitting_close(App *app) {
    playback_close(app);
    if (app->game->destroy) app->game->destroy(app->self);
    arena_release(&app->arena);
}

/* Takes a replay over at many ticks, and feeds in the commands that another sitting reads from it. */
static inline void check_take_overs(const Game *game, const char *path) {
    App *source = sitting_open(game, path), *taker = sitting_open(game, path);
    const int length = playback_length(source->playback);
    const ReplaySubject from = game->replays->subject(source->self);
    const size_t size = from.commands.table->size;
    char *commands = arena_alloc(test_arena(), (size_t)length + 1, size);
    for (int tick = 1; tick <= length; tick++) {
        playback_seek(source, tick);
        memcpy(commands + (size_t)tick * size, from.commands.object, size);
    }
    Random random = random_stream(8, 0);
    for (int round = 0; round < 12; round++) {
        Error error;
        int start = round < 3 ? round * 60 : random_below(&random, length);
        assert_ok(playback_open(taker, path, &error), error);
        playback_seek(taker, start);
        playback_take_over(taker);
        assert_true(!taker->playback && taker->ticks == start);
        const ReplaySubject live = game->replays->subject(taker->self);
        for (int tick = start + 1; tick <= length; tick++) {
            memcpy(live.commands.object, commands + (size_t)tick * size, size);
            live.simulate(live.self);
        }
        CHECK(fields_hash(live.state.table, live.state.object) == replay_shown_hash(source->playback->replay),
              "taken over at tick %d", start);
    }
    sitting_close(source);
    sitting_close(taker);
}
