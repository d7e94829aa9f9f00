/* Music, decoded as it plays. A track and its layer are summed into one stream, so they cannot drift. */
#include "audio/internal.h"

#include "os/download.h"

/* At 32 kHz a second is queued, which outlasts a slow frame. */
enum { CHUNKS = 16, CHUNK_FRAMES = 2048, CHUNK_SAMPLES = 2 * CHUNK_FRAMES };
/* Filling the whole queue at once would hold up a frame. So a frame replaces what has been played, and adds
 * no more than this. */
enum { MOST_CHUNKS_A_FRAME = 4 };
static const float FADE_SECONDS = 0.8f, LAYER_IN_SECONDS = 1, LAYER_OUT_SECONDS = 3;

struct Music {
    Music *next;
    const char *path, *layer_path; /* the layer's is NULL if there is none */
    bool awaited, broken;          /* its files have not come; or came late, and could not be opened */
    bool expected;                 /* it may be heard soon */
    Ogg track, layer;
    ALuint source, buffers[CHUNKS];
    int queued, next_buffer;
    float gain, held_gain, layer_gain;
};

static const char *music_path(Audio *audio, const char *name) {
    return data_find(audio->data, &audio->arena, arena_format(&audio->arena, "sounds/%s.ogg", name));
}

static void attach(Music *music) {
    music->source = device_new_source();
    output_play_directly(music->source);
    alGenBuffers(CHUNKS, music->buffers);
}

static bool open_files(Audio *audio, Music *music, Error *error) {
    if (!ogg_open(&audio->arena, music->path, &music->track, error)) return false;
    if (!music->layer_path) return true;
    if (!ogg_open(&audio->arena, music->layer_path, &music->layer, error)) return false;
    const Ogg *a = &music->track, *b = &music->layer;
    return (a->frames == b->frames && a->rate == b->rate && a->channels == b->channels) ||
           FAIL(error, "%s: must have the length, rate and channels of %s", music->layer_path, music->path);
}

static bool has_come(const Music *music, DownloadUrgency urgency) {
    const bool has_track = download_file(music->path, urgency);
    return (!music->layer_path || download_file(music->layer_path, urgency)) && has_track;
}

/* Music is not downloaded until it should be heard, or is expected to be. */
static bool is_open(Audio *audio, Music *music) {
    if (music->awaited && (music->held_gain > 0 || music->expected) && has_come(music, DOWNLOAD_WANTED)) {
        Error error;
        music->awaited = false;
        music->broken = !open_files(audio, music, &error);
        if (music->broken) warning("%s", error.message);
    }
    return !music->awaited && !music->broken;
}

Music *audio_load_music(Audio *audio, const char *name, const char *layer, Error *error) {
    Music *music = ARENA_NEW(&audio->arena, Music, 1);
    music->next = audio->musics;
    audio->musics = music;
    if (audio->device) attach(music);

    music->path = music_path(audio, name);
    music->layer_path = layer ? music_path(audio, layer) : NULL;
    music->awaited = !has_come(music, DOWNLOAD_NOT_YET);
    return music->awaited || open_files(audio, music, error) ? music : NULL;
}

/* Each goes on from where it had been decoded to, and fades in. */
void music_attach(Audio *audio) {
    for (Music *music = audio->musics; music; music = music->next) {
        attach(music);
        music->queued = 0;
        music->gain = music->held_gain = 0;
    }
}

void music_detach(Audio *audio) {
    for (Music *music = audio->musics; music; music = music->next) {
        alDeleteSources(1, &music->source);
        alDeleteBuffers(CHUNKS, music->buffers);
    }
}

void music_close(Audio *audio) {
    for (Music *music = audio->musics; music; music = music->next) {
        ogg_close(&music->track);
        ogg_close(&music->layer);
    }
}

void audio_hold_music(Music *music, float gain) { music->held_gain = gain; }

void audio_expect_music(Music *music) { music->expected = true; }

static void add_layer(Music *music, float intensity, int16_t *samples) {
    int16_t layer[CHUNK_SAMPLES];
    ogg_read_looping(&music->layer, layer, CHUNK_FRAMES);
    int channels = music->layer.channels;
    float fade_seconds = intensity > music->layer_gain ? LAYER_IN_SECONDS : LAYER_OUT_SECONDS;
    float step = 1 / (fade_seconds * music->layer.rate * channels);
    for (int i = 0; i < CHUNK_FRAMES * channels; i++) {
        music->layer_gain = approach(music->layer_gain, intensity, step);
        samples[i] = (int16_t)clamp_f(samples[i] + layer[i] * music->layer_gain, INT16_MIN, INT16_MAX);
    }
}

static void queue_chunk(Music *music, float intensity) {
    int16_t samples[CHUNK_SAMPLES];
    Ogg *track = &music->track;
    ogg_read_looping(track, samples, CHUNK_FRAMES);
    if (music->layer.decoder) add_layer(music, intensity, samples);
    ALuint buffer = music->buffers[music->next_buffer];
    alBufferData(buffer, sample_format(track), samples, CHUNK_FRAMES * track->channels * (int)sizeof *samples,
                 track->rate);
    alSourceQueueBuffers(music->source, 1, &buffer);
    music->next_buffer = (music->next_buffer + 1) % CHUNKS;
    music->queued++;
}

static void stream(Music *music, float intensity) {
    /* Asked first: a source that ran dry after its spent chunks were counted would play them again. */
    bool playing = source_state(music->source) == AL_PLAYING;
    ALint spent = 0;
    ALuint buffers[CHUNKS];
    alGetSourcei(music->source, AL_BUFFERS_PROCESSED, &spent);
    if (spent > 0) alSourceUnqueueBuffers(music->source, spent, buffers);
    music->queued -= spent;
    for (int i = 0; i < spent + MOST_CHUNKS_A_FRAME && music->queued < CHUNKS; i++)
        queue_chunk(music, intensity);
    if (!playing) alSourcePlay(music->source);
}

void audio_keep_music(Audio *audio) {
    for (Music *music = audio->musics; music && audio->device && !audio->mix.suspended; music = music->next)
        if (music->gain > 0) stream(music, audio->intensity);
}

static void stop(Music *music) {
    alSourceStop(music->source);
    alSourcei(music->source, AL_BUFFER, 0);
    music->queued = 0;
    music->layer_gain = 0;
    ogg_rewind(&music->track);
    if (music->layer.decoder) ogg_rewind(&music->layer);
}

void music_advance(Audio *audio, float seconds) {
    for (Music *music = audio->musics; music; music = music->next) {
        if (audio->mix.suspended) {
            alSourcePause(music->source);
            music->held_gain = 0;
            continue;
        }
        if (!is_open(audio, music)) music->held_gain = 0;
        music->gain = approach(music->gain, music->held_gain, seconds / FADE_SECONDS);
        music->held_gain = 0;
        alSourcef(music->source, AL_GAIN, music->gain * volume_gain(&audio->mix, audio->mix.music));
        if (music->gain > 0)
            stream(music, audio->intensity);
        else if (music->queued > 0)
            stop(music);
    }
}
