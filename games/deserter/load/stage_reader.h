/* What the parts of a stage's reader share. A stage file is read in sweeps, since each stands on the one
 * before: its names, the land, the roads, and then all that is placed by them. */
#pragma once

#include "base/text.h"
#include "load/load.h"

enum { MOST_WAYPOINTS = 256, MOST_NUMBERS = 98 };

typedef enum { SECTION_STAGE, SECTION_LAND, SECTION_ROAD, SECTION_THING } StageSection;

/* A `point`, and what the lines after it say of it. */
typedef struct {
    const KeyValue *line;
    int road;
    Vec3 position;   /* of the eye */
    float speed_mps; /* 0 if it gives none */
    float bank, jump_m;
    Vec2 bed_m; /* how wide, and its edge */
    Vec2 room_m;
    float along_m;
} Waypoint;

/* Where a line stands in the file. */
typedef struct {
    StageSection section;
    int road;     /* the last that was headed, or -1 */
    int waypoint; /* the last, if it is that road's; or -1 */
    int kind;     /* of thing, under its heading */
} Context;

typedef struct {
    Arena *arena;
    const DataPath *data;
    const Rules *rules;
    KeyValueFile file;
    Context *contexts; /* one for each line */
    Stage *stage;
    Course *course;
    Region *region; /* NULL for an outline */
    uint64_t seed;
    int strewn; /* asked for so far; each costs a search, whether or not it finds room */

    const char *road_names[MAX_ROADS + 1], *thing_names[MAX_THING_KINDS + 1]; /* each ends with NULL */
    const KeyValue *road_headings[MAX_ROADS], *thing_headings[MAX_THING_KINDS];
    Waypoint waypoints[MOST_WAYPOINTS];
    int waypoint_count;
    float bed_edges_m[MAX_ROAD_POINTS];
    float shore_m; /* nothing is strewn below it */
    Error *error;
} StageReader;

/* ---- stage_words.c ---- */

/* What is left of a line's value, which is taken word by word. */
typedef struct {
    StageReader *reader;
    const KeyValue *line;
    const char *usage; /* what the line should have been */
    char *rest;
} Reading;

Reading reading_of(StageReader *reader, const KeyValue *line, const char *usage);
static inline const Context *reading_context(const Reading *reading) {
    return &reading->reader->contexts[reading->line - reading->reader->file.lines];
}
/* The distance along its road of the point that it is placed from. */
float reading_origin_m(const Reading *reading);
/* Is false, like FAIL, and says what the line takes. */
bool reading_fail(const Reading *reading);
bool reading_is_done(const Reading *reading);
/* The next word, in small letters. NULL on failure. */
const char *take_word(Reading *reading);
/* The next word's place in a list that ends with NULL. */
bool take_name(Reading *reading, const char *what, const char *const *names, int *out);
/* Takes the last word off, if it is in the list. Gives its place, or -1. */
int take_last_name(Reading *reading, const char *const *names);
/* The next word, as a number within limits. */
bool take_number(Reading *reading, float least, float most, float *out);
/* All the rest. Those that are left out keep their values. Gives how many there were, or -1 on failure. */
int take_numbers(Reading *reading, float *out, int least, int most);
/* As the region's kind, from 1. It is 0 in an outline, and for `none`. */
bool take_model(Reading *reading, int *out);
/* Fails, saying what `name` must be, unless it is within limits. */
bool check_range(const Reading *reading, const char *name, float value, float least, float most);
bool check_whole(const Reading *reading, const char *name, float value, int least, int most);

/* ---- Each of these reads a line that has its section, and one of its keys. ---- */

extern const char *const SHAPE_KEYS[],
    *const SPAN_KEYS[], *const CLIFF_KEYS[], *const ROAD_KEYS[], *const PROP_KEYS[], *const THING_KEYS[];

bool stage_read_shape(StageReader *reader, const KeyValue *line);  /* stage_land.c */
bool stage_read_cliffs(StageReader *reader, const KeyValue *line); /* stage_cliffs.c */
bool stage_read_road(StageReader *reader, const KeyValue *line);   /* stage_roads.c */
bool stage_read_span(StageReader *reader, const KeyValue *line);   /* stage_props.c */
bool stage_read_prop(StageReader *reader, const KeyValue *line);   /* stage_props.c */
bool stage_read_thing(StageReader *reader, const KeyValue *line);  /* stage_things.c */
bool stage_read_cue(StageReader *reader, const KeyValue *line);    /* stage_cues.c */

/* stage_curves.c: turns the waypoints into the course's points. */
bool stage_build_roads(StageReader *reader);
/* stage_land.c: cuts and fills the land to carry the roads. */
void stage_lay_beds(StageReader *reader);
/* stage_props.c: AT ASIDE [UP YAW SCALE] */
bool take_site(Reading *reading, Footing footing, Site *site);
bool stage_add_prop(const Reading *reading, int model, Stance stance);
/* stage_things.c */
bool stage_finish_things(StageReader *reader);
