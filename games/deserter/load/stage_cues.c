/* The lines that are cues: KEY = WHEN: WHAT. */
#include "load/shared_reading.h"
#include "load/stage_reader.h"

#include <string.h>

static const struct {
    const char *usage;
    float least, most; /* of its first number, if it has one */
    bool placed;
} CUES[] = {
    [CUE_ENEMIES] = {"WHEN: COUNT KIND WHERE, ..."},
    [CUE_RESERVES] = {"WHEN: CROWD: GROUPS | GROUPS ..., or WHEN: 0"},
    [CUE_RADIO] = {"WHEN: SPEAKER: TEXT"},
    [CUE_START] = {"WHEN: THING ..."},
    [CUE_BLAST] = {"WHEN: RADIUS [RIGHT UP AHEAD]", 1, 200, true},
    [CUE_CRUSH] = {"WHEN: RADIUS [RIGHT UP AHEAD]", 1, 200, true},
    [CUE_BLOW] = {"WHEN: SECONDS [left|right] [RIGHT UP AHEAD]", 0.5f, 10, true},
    [CUE_HIT] = {"WHEN:"},
    [CUE_TRUCE] = {"WHEN: SECONDS", 0, 600},
    [CUE_CHARGE] = {"WHEN: SECONDS", 0, 600},
    [CUE_TIME] = {"WHEN: SECONDS", 0, 600},
    [CUE_LOOK] = {"WHEN: LOOK SECONDS", 0, 600},
    [CUE_EFFECT] = {"WHEN: NAME SCALE [RIGHT UP AHEAD]", 0.01f, 100, true},
    [CUE_SOUND] = {"WHEN: NAME [RIGHT UP AHEAD]", 0, 0, true},
    [CUE_BOLT] = {"WHEN: [RIGHT UP AHEAD]", 0, 0, true},
    [CUE_SHAKE] = {"WHEN: STRENGTH", 0, 1},
};

static bool add_cue(const Reading *reading, const Cue *cue) {
    Course *course = reading->reader->course;
    if (course->cue_count == MAX_CUES)
        return FAIL_AT(reading->reader->error, reading->line, "over %d cues", MAX_CUES);
    course->cues[course->cue_count++] = *cue;
    return true;
}

/* The same text is kept once. */
static bool keep_text(const Reading *reading, const char *text, int *place) {
    StageReader *reader = reading->reader;
    char *kept = reader->course->text;
    if (strlen(text) >= SENTENCE_SIZE)
        return FAIL_AT(reader->error, reading->line, "the text is over %d bytes long", SENTENCE_SIZE - 1);
    const char *piece = arena_format(reader->arena, "%0*zu%s", COURSE_TEXT_DIGITS, strlen(text), text),
               *found = strstr(kept, piece);
    size_t used = strlen(kept);
    *place = (int)(found ? found - kept : (ptrdiff_t)used);
    return found || text_copy(kept + used, COURSE_TEXT_SIZE - used, piece) ||
           FAIL_AT(reader->error, reading->line, "a stage's lines and names can have %d bytes in all",
                   COURSE_TEXT_SIZE - 1);
}

static bool read_when(Reading *reading, Cue *cue) {
    const Context *context = reading_context(reading);
    char *what = reading->rest;
    reading->rest = cut_at(&what, ':');
    bool of_thing = context->section == SECTION_THING;
    if (!what && cue->kind != CUE_HIT && cue->kind != CUE_BOLT) return reading_fail(reading);
    if (!take_number(reading, of_thing ? 0 : -4000, of_thing ? 60 : 4000, &cue->when)) return false;
    cue->thing = of_thing ? context->kind + 1 : 0;
    cue->road = context->road;
    cue->when += of_thing ? 0 : reading_origin_m(reading);
    if (!reading_is_done(reading)) {
        int sense, kind;
        if (!take_name(reading, "word", (const char *[]){"if", "unless", NULL}, &sense) ||
            !take_name(reading, "thing", reading->reader->thing_names, &kind))
            return false;
        if (!reading_is_done(reading)) return reading_fail(reading);
        cue->asks = sense == 0 ? kind + 1 : -kind - 1;
    }
    if (what) reading->rest = what;
    return true;
}

static bool read_enemies(Reading *reading, Cue *cue) {
    StageReader *reader = reading->reader;
    Story *story = &reader->stage->story;
    if (reads_as_group(reader->arena, reading->line->aside))
        return keyvalue_fail_aside(reading->line, reader->error);
    char *cursor = reading->rest;
    if (cue->kind == CUE_RESERVES) {
        reading->rest = cut_at(&cursor, ':');
        if (!take_number(reading, 0, 30, &cue->amount)) return false;
        if (!reading_is_done(reading) || (cue->amount > 0) != (cursor != NULL)) return reading_fail(reading);
    } else if (strchr(cursor, '|')) {
        return reading_fail(reading);
    }
    cue->which = story->encounter_count;
    /* A wait marks the first of each group of reserves. */
    while (cursor)
        if (!read_groups(reading->line, cut_at(&cursor, '|'), story, (Encounter){.after_m = 1},
                         reader->error))
            return false;
    cue->count = story->encounter_count - cue->which;
    return true;
}

/* From the line as it was written, since a sentence may hold a #. */
static bool read_radio(Reading *reading, Cue *cue) {
    StageReader *reader = reading->reader;
    char *cursor = text_unquote(text_trim(arena_text(reader->arena, reading->line->written)));
    cut_at(&cursor, ':');
    const char *speaker = cursor ? cut_at(&cursor, ':') : "";
    if (!cursor || !speaker[0]) return reading_fail(reading);
    if (strlen(speaker) >= TITLE_SIZE)
        return FAIL_AT(reader->error, reading->line, "a speaker's name can have up to %d bytes",
                       TITLE_SIZE - 1);
    KeyValue said = *reading->line;
    said.written = text_trim(cursor);
    char text[SENTENCE_SIZE];
    return keyvalue_phrase(&said, text, sizeof text, reader->error) &&
           keep_text(reading, speaker, &cue->name) && keep_text(reading, text, &cue->text);
}

static const char *take_file(Reading *reading, const char *folder, const char *ending) {
    const StageReader *reader = reading->reader;
    const char *name = take_word(reading);
    if (!name || !reader->region) return name;
    const char *file = arena_format(reader->arena, "%s/%s%s", folder, name, ending);
    if (!strchr(name, '/') && file_exists(data_find(reader->data, reader->arena, file))) return name;
    keyvalue_error(reader->error, reading->line, "there is no %.80s", file);
    return NULL;
}

static bool read_look(Reading *reading, Cue *cue) {
    StageReader *reader = reading->reader;
    const char *name = take_file(reading, "regions", ".look");
    if (!name || text_same(name, reader->stage->story.region)) return name != NULL;
    for (cue->which = 1; cue->which <= MAX_LOOKS; cue->which++) {
        LookName *look = &reader->course->looks[cue->which - 1];
        if (text_same(look->name, name) || (!look->name[0] && text_copy(look->name, sizeof look->name, name)))
            return true;
    }
    return FAIL_AT(reader->error, reading->line, "a stage can fade to %d looks, with names of up to %d bytes",
                   MAX_LOOKS, STAGE_NAME_SIZE - 1);
}

static bool read_rest(Reading *reading, Cue *cue) {
    if (CUES[cue->kind].most > 0 &&
        !take_number(reading, CUES[cue->kind].least, CUES[cue->kind].most, &cue->amount))
        return false;
    if (cue->kind == CUE_BLOW && !reading_is_done(reading)) {
        Reading ahead = *reading;
        ahead.rest = arena_text(reading->reader->arena, reading->rest);
        const char *word = take_word(&ahead);
        cue->which = !word ? 0 : text_same(word, "right") - text_same(word, "left");
        if (cue->which != 0) *reading = ahead;
    }
    if (reading_is_done(reading)) return true;
    return CUES[cue->kind].placed ? take_numbers(reading, cue->offset.raw, 3, 3) >= 0 : reading_fail(reading);
}

bool stage_read_cue(StageReader *reader, const KeyValue *line) {
    Cue cue = {(CueKind)text_find(CUE_NAMES, line->key)};
    Reading reading = reading_of(reader, line, CUES[cue.kind].usage);
    if (!read_when(&reading, &cue)) return false;
    switch (cue.kind) {
    case CUE_ENEMIES:
    case CUE_RESERVES: return read_enemies(&reading, &cue) && add_cue(&reading, &cue);
    case CUE_RADIO: return read_radio(&reading, &cue) && add_cue(&reading, &cue);
    case CUE_START:
        do
            if (!take_name(&reading, "thing", reader->thing_names, &cue.which) || !add_cue(&reading, &cue))
                return false;
        while (!reading_is_done(&reading));
        return true;
    case CUE_LOOK:
        if (!read_look(&reading, &cue)) return false;
        break;
    case CUE_EFFECT:
    case CUE_SOUND: {
        const char *name = cue.kind == CUE_SOUND ? take_file(&reading, "sounds", ".ogg")
                                                 : take_file(&reading, "effects", ".effect");
        if (!name || !keep_text(&reading, name, &cue.name)) return false;
        break;
    }
    default: break;
    }
    return read_rest(&reading, &cue) && add_cue(&reading, &cue);
}
