#include "present/soundtrack.h"

#include "base/text.h"

enum { SOUND_MOVE, SOUND_CHOOSE, SOUND_WON, SOUND_LOST, SOUND_COUNT };

static const SoundInfo SOUNDS[SOUND_COUNT] = {
    [SOUND_MOVE] = {"menu_move", 0.22f, PRIORITY_NEWS, .pitch_spread = 0.03f, .interface = true,
                    .at_once = true},
    [SOUND_CHOOSE] = {"menu_choose", 0.28f, PRIORITY_NEWS, .interface = true, .at_once = true},
    [SOUND_WON] = {"won", 0.7f, PRIORITY_NEWS, .interface = true},
    [SOUND_LOST] = {"lost", 0.7f, PRIORITY_NEWS, .interface = true},
};

/* The gains of the two pieces of music, and of the world's sounds. */
static const struct {
    float menu, play, world;
} GAINS[] = {
    [SCREEN_MENU] = {0.75f, 0, 0.15f}, [SCREEN_OPENING] = {0, 0, 1},   [SCREEN_BRIEFING] = {0, 0.45f, 1},
    [SCREEN_PLAYING] = {0, 0.45f, 1},  [SCREEN_PAUSED] = {0, 0.3f, 1}, [SCREEN_RESULT] = {0.55f, 0, 0.6f},
};

/* The menu's music waits this long for an ending to ring out. */
static const float ENDING_SECONDS = 5;

typedef struct Tune {
    const char *name;
    Music *music;
    struct Tune *next;
} Tune;

struct Soundtrack {
    Arena *arena;
    Tune *tunes; /* that have been asked for */
    Audio *audio;
    Sound *sounds[SOUND_COUNT];
    Music *menu, *play;
    ScreenId screen;
    float screen_seconds;
};

Soundtrack *soundtrack_create(Arena *arena, Audio *audio, Error *error) {
    Soundtrack *soundtrack = ARENA_NEW(arena, Soundtrack, 1);
    *soundtrack = (Soundtrack){arena, .audio = audio};
    if (!audio_load(audio, SOUNDS, SOUND_COUNT, soundtrack->sounds, error)) return NULL;
    if (!(soundtrack->menu = audio_load_music(audio, "music_menu", NULL, error))) return NULL;
    soundtrack->play = audio_load_music(audio, "music_play", "music_rise", error);
    return soundtrack->play ? soundtrack : NULL;
}

void soundtrack_click(Soundtrack *soundtrack, Click click) {
    static const struct {
        int sound;
        float pitch;
    } CLICKS[] = {[CLICK_MOVE] = {SOUND_MOVE, 1},
                  [CLICK_STEP] = {SOUND_MOVE, 1.335f},
                  [CLICK_CHOOSE] = {SOUND_CHOOSE, 1},
                  [CLICK_BACK] = {SOUND_CHOOSE, 0.749f},
                  [CLICK_REFUSE] = {SOUND_MOVE, 0.5f}};
    if (soundtrack)
        audio_play(soundtrack->audio, soundtrack->sounds[CLICKS[click].sound],
                   (Playing){.pitch = CLICKS[click].pitch});
}

static void change_screen(Soundtrack *soundtrack, ScreenId screen, RoundResult result) {
    /* What waited in the pause belongs to a round that was given up. */
    if (soundtrack->screen == SCREEN_PAUSED && screen != SCREEN_PLAYING) audio_stop_world(soundtrack->audio);
    if (screen == SCREEN_RESULT)
        audio_play(soundtrack->audio, soundtrack->sounds[result == RESULT_WON ? SOUND_WON : SOUND_LOST],
                   (Playing){0});
    soundtrack->screen = screen;
    soundtrack->screen_seconds = 0;
}

/* One that cannot be opened is a warning, and the usual plays instead. */
static Music *find_tune(Soundtrack *soundtrack, const char *name) {
    if (!name || !name[0]) return soundtrack->play;
    for (const Tune *tune = soundtrack->tunes; tune; tune = tune->next)
        if (text_same(tune->name, name)) return tune->music;
    Arena *arena = soundtrack->arena;
    Error error;
    Music *music = audio_load_music(soundtrack->audio, arena_format(arena, "music_%s", name), NULL, &error);
    if (!music) warning("%s", error.message);
    Tune tune = {arena_text(arena, name), music ? music : soundtrack->play, soundtrack->tunes};
    soundtrack->tunes = arena_copy(arena, &tune, sizeof tune);
    return tune.music;
}

void soundtrack_update(Soundtrack *soundtrack, const Settings *settings, SoundCue cue, float seconds) {
    if (!soundtrack) return;
    const ScreenId screen = cue.screen;
    if (screen != soundtrack->screen) change_screen(soundtrack, screen, cue.result);
    soundtrack->screen_seconds += seconds;
    bool ending = screen == SCREEN_RESULT && soundtrack->screen_seconds < ENDING_SECONDS;
    audio_hold_music(soundtrack->menu, ending ? 0 : GAINS[screen].menu);
    if (GAINS[screen].play > 0) audio_hold_music(find_tune(soundtrack, cue.tunes.now), GAINS[screen].play);
    for (int i = 0; i < MAX_LATER_TUNES && GAINS[screen].play > 0; i++)
        if (cue.tunes.later[i]) audio_expect_music(find_tune(soundtrack, cue.tunes.later[i]));
    const Mix mix = {.master = settings_number(settings, SETTING_MASTER_VOLUME),
                     .music = settings_number(settings, SETTING_MUSIC_VOLUME),
                     .effects = settings_number(settings, SETTING_EFFECTS_VOLUME),
                     .world_gain = GAINS[screen].world,
                     .paused = screen == SCREEN_PAUSED,
                     .suspended = cue.minimised};
    audio_update(soundtrack->audio, &mix, seconds);
}
