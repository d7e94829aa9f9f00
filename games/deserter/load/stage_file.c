/* Reads stages/NAME.stage, a sweep at a time. docs/stages.md explains the format. */
#include "load/shared_reading.h"
#include "load/stage_reader.h"

#include <string.h>

enum { MOST_SHAPES = 200 };
static const char *const SECTIONS[] = {"stage", "land", "road", "thing", NULL};
static const float USUAL_CELL_M = 5, LEAST_HEADROOM_M = 1, CLEARANCE_M = 1;

typedef bool ReadLine(StageReader *reader, const KeyValue *line);

/* Gives the heading's place among the names, which it joins if it is new. -1 on failure. */
static int name_heading(StageReader *reader, const KeyValue *line, const char **names,
                        const KeyValue **headings, int *count, int most) {
    const char *name = text_fold(reader->arena, line->label);
    int index = text_find(names, name);
    if (index >= 0) return index;
    if (!name[0] || strlen(name) >= STAGE_NAME_SIZE || strpbrk(name, " \t,:"))
        keyvalue_error(reader->error, line, "a %s needs a name of one word, of up to %d bytes", line->section,
                       STAGE_NAME_SIZE - 1);
    else if (*count == most)
        keyvalue_error(reader->error, line, "over %d of [%s]", most, line->section);
    else
        index = (*count)++;
    if (index >= 0) names[index] = name;
    if (index >= 0) headings[index] = line;
    return index;
}

static bool read_heading(StageReader *reader, const KeyValue *line, Context *context) {
    Course *course = reader->course;
    if (context->section == SECTION_ROAD) {
        context->road = name_heading(reader, line, reader->road_names, reader->road_headings,
                                     &course->road_count, MAX_ROADS);
        if (context->road < 0) return false;
        text_copy(course->roads[context->road].name, STAGE_NAME_SIZE, reader->road_names[context->road]);
        context->waypoint = reader->waypoint_count - 1;
        while (context->waypoint >= 0 && reader->waypoints[context->waypoint].road != context->road)
            context->waypoint--;
    } else if (context->section == SECTION_THING) {
        if (context->road < 0)
            return FAIL_AT(reader->error, line, "a thing is placed by a road, so it must come after one");
        context->kind = name_heading(reader, line, reader->thing_names, reader->thing_headings,
                                     &course->kind_count, MAX_THING_KINDS);
        if (context->kind < 0) return false;
        if (reader->thing_headings[context->kind] != line)
            return FAIL_AT(reader->error, line, "line %d has a thing of this name already",
                           reader->thing_headings[context->kind]->number);
        ThingKind *kind = &course->kinds[context->kind];
        *kind = (ThingKind){.site = {.road = context->road, .scale = 1},
                            .copies = 1,
                            .appears_seconds = -1,
                            .vanishes_seconds = -1};
        text_copy(kind->name, sizeof kind->name, reader->thing_names[context->kind]);
    }
    return true;
}

static bool check_key(const StageReader *reader, const KeyValue *line, StageSection section) {
    const char *const *lists[] = {section == SECTION_ROAD ? ROAD_KEYS : THING_KEYS, CUE_NAMES,
                                  section == SECTION_ROAD ? PROP_KEYS : CUE_NAMES};
    const char *nearest = lists[0][0];
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (text_find(lists[i], line->key) >= 0) return true;
        const char *like = text_nearest(lists[i], line->key);
        if (text_distance(like, line->key) < text_distance(nearest, line->key)) nearest = like;
    }
    if (text_find(ROAD_KEYS, line->key) >= 0 || text_find(PROP_KEYS, line->key) >= 0)
        return FAIL_AT(reader->error, line,
                       "%s belongs to a road; repeat the road's heading to go on with it", line->key);
    return FAIL_AT(reader->error, line, "unknown key '%.40s'; did you mean '%s'?", line->key, nearest);
}

static bool read_names(StageReader *reader) {
    Context context = {.road = -1, .waypoint = -1};
    reader->contexts = ARENA_NEW(reader->arena, Context, reader->file.count);
    for (int i = 0; i < reader->file.count; i++) {
        const KeyValue *line = &reader->file.lines[i];
        int section = text_find(SECTIONS, line->section);
        if (section < 0)
            return FAIL_AT(reader->error, line,
                           "expected a heading: [stage], [land], [road NAME] or [thing NAME]");
        context.section = (StageSection)section;
        if (line->kind == LINE_HEADING ? !read_heading(reader, line, &context)
                                       : section >= SECTION_ROAD && !check_key(reader, line, context.section))
            return false;
        if (line->kind == LINE_PAIR && section == SECTION_ROAD && text_same(line->key, "point")) {
            if (reader->waypoint_count == MOST_WAYPOINTS)
                return FAIL_AT(reader->error, line, "over %d points", MOST_WAYPOINTS);
            context.waypoint = reader->waypoint_count++;
            reader->waypoints[context.waypoint] = (Waypoint){line, context.road};
        }
        reader->contexts[i] = context;
    }
    return reader->course->road_count > 0 || FAIL(reader->error, "%s: it has no [road]", reader->file.path);
}

/* Reads the lines of a section that have one of these keys, or any if there is no list. */
static bool sweep(StageReader *reader, StageSection section, const char *const *keys, ReadLine *read) {
    for (int i = 0; i < reader->file.count; i++) {
        const KeyValue *line = &reader->file.lines[i];
        if (line->kind == LINE_PAIR && reader->contexts[i].section == section &&
            (!keys || text_find(keys, line->key) >= 0) && !read(reader, line))
            return false;
    }
    return true;
}

static bool read_stage_line(StageReader *reader, const KeyValue *line) {
    enum { TITLE, BRIEFING, VEHICLE, LOOK, SECONDS };
    Story *story = &reader->stage->story;
    int key, vehicle;
    if (!read_name(line, "key", (const char *[]){"title", "briefing", "vehicle", "look", "seconds", NULL},
                   line->key, &key, reader->error))
        return false;
    Reading reading = reading_of(reader, line, "SECONDS");
    switch (key) {
    case TITLE: return keyvalue_phrase(line, story->name, sizeof story->name, reader->error);
    case BRIEFING: return keyvalue_phrase(line, story->briefing, sizeof story->briefing, reader->error);
    case LOOK:
        return text_copy(story->region, sizeof story->region, text_fold(reader->arena, line->value)) ||
               FAIL_AT(reader->error, line, "a look's name can have up to %d bytes", REGION_NAME_SIZE - 1);
    case VEHICLE:
        if (!keyvalue_choice(line, VEHICLE_NAMES, &vehicle, reader->error)) return false;
        reader->course->vehicle = (Vehicle)vehicle;
        return true;
    default:
        return keyvalue_numbers(line, &reader->course->seconds, 1, reader->error) &&
               check_range(&reading, "SECONDS", reader->course->seconds, 1, 3600);
    }
}

static bool make_land(StageReader *reader) {
    Land land = {.dune_spacing_m = 80};
    float cell_m = USUAL_CELL_M;
    reader->shore_m = -FLT_MAX;
    for (int i = 0, shapes = 0; i < reader->file.count; i++) {
        const KeyValue *line = &reader->file.lines[i];
        if (line->kind != LINE_PAIR || reader->contexts[i].section != SECTION_LAND ||
            text_same(line->key, "place") || text_find(CLIFF_KEYS, line->key) >= 0 ||
            text_find(SPAN_KEYS, line->key) >= 0)
            continue;
        Reading reading = reading_of(reader, line, "METRES");
        bool ok = text_find(SHAPE_KEYS, line->key) >= 0
                      ? ++shapes <= MOST_SHAPES ||
                            FAIL_AT(reader->error, line, "over %d lines shape the land", MOST_SHAPES)
                  : text_same(line->key, "shore_m")
                      ? keyvalue_numbers(line, &reader->shore_m, 1, reader->error)
                  : text_same(line->key, "cell_m") ? keyvalue_numbers(line, &cell_m, 1, reader->error) &&
                                                         check_range(&reading, "METRES", cell_m, 3, 12)
                                                   : keyvalue_store(line, &LAND_FIELDS, &land, reader->error);
        if (!ok) return false;
    }
    reader->seed = land.seed;
    if (reader->region) dunes_generate(&reader->region->sand, &land, HEIGHTFIELD_MAX_CELLS, cell_m);
    return sweep(reader, SECTION_LAND, SHAPE_KEYS, stage_read_shape);
}

static const KeyValue *line_before(const StageReader *reader, int road, float along_m) {
    const KeyValue *line = reader->road_headings[road];
    for (const Waypoint *point = reader->waypoints; point < reader->waypoints + reader->waypoint_count;
         point++)
        if (point->road == road && point->along_m <= along_m) line = point->line;
    return line;
}

static const char *obstacle_between(const Region *region, Vec3 from, Vec3 to) {
    if (to.y - region_ground(region, v3_xz(to)).y < LEAST_HEADROOM_M) return "the land";
    const Prop *rock = region_rock_between(region, from, to, CLEARANCE_M);
    return rock ? region->kinds[rock->kind].name : NULL;
}

static bool check_road(const StageReader *reader, int index) {
    const Course *course = reader->course;
    const Road *road = &course->roads[index];
    Vec3 from = road_at(course, index, 0).position;
    float whole_m = road->length_m + (road->gate.quota > 0 ? yard_length_m(&road->gate) : 0);
    for (int step = 0; step * ROAD_SPACING_M <= whole_m; step++) {
        float along_m = step * ROAD_SPACING_M;
        bool in_yard = along_m > road->length_m;
        Vec3 to = in_yard ? yard_at(course, index, along_m - road->length_m)
                          : road_at(course, index, along_m).position;
        const char *obstacle = obstacle_between(reader->region, from, to);
        if (obstacle)
            return FAIL_AT(reader->error, line_before(reader, index, along_m),
                           "after this, the %s runs into %s at %.0f %.0f, at a height of %.0f",
                           in_yard ? "yard" : "road", obstacle, to.x, to.z, to.y);
        from = to;
    }
    return true;
}

static bool read_all(StageReader *reader) {
    Stage *stage = reader->stage;
    if (!read_names(reader) || !sweep(reader, SECTION_STAGE, NULL, read_stage_line)) return false;
    if (!stage->story.name[0] || stage->course.seconds == 0)
        return FAIL(reader->error, "%s: its [stage] needs a title and seconds", reader->file.path);
    if (!make_land(reader) || !sweep(reader, SECTION_ROAD, ROAD_KEYS, stage_read_road) ||
        !stage_build_roads(reader))
        return false;
    if (reader->region) stage_lay_beds(reader);
    if (!sweep(reader, SECTION_LAND, CLIFF_KEYS, stage_read_cliffs) ||
        !sweep(reader, SECTION_LAND, SPAN_KEYS, stage_read_span) ||
        !sweep(reader, SECTION_LAND, PROP_KEYS, stage_read_prop) ||
        !sweep(reader, SECTION_ROAD, PROP_KEYS, stage_read_prop) ||
        !sweep(reader, SECTION_THING, THING_KEYS, stage_read_thing) || !stage_finish_things(reader) ||
        !sweep(reader, SECTION_ROAD, CUE_NAMES, stage_read_cue) ||
        !sweep(reader, SECTION_THING, CUE_NAMES, stage_read_cue))
        return false;
    for (int i = 0; reader->region && i < stage->course.road_count; i++)
        if (!check_road(reader, i)) return false;
    ASSERT(course_is_sound(&stage->course));
    return true;
}

const Stage *stage_load(Arena *arena, const DataPath *data, const char *name, const Rules *rules,
                        StageDetail detail, Error *error) {
    Arena scratch = {0};
    Stage *stage = ARENA_NEW(arena, Stage, 1);
    StageReader *reader = ARENA_NEW(&scratch, StageReader, 1);
    *reader = (StageReader){&scratch, data, rules, .stage = stage, .course = &stage->course, .error = error};
    if (detail == STAGE_WHOLE) stage->region = reader->region = ARENA_NEW(arena, Region, 1);
    name = text_fold(&scratch, name);
    const char *path = data_find(data, &scratch, arena_format(&scratch, "stages/%s.stage", name));
    text_copy(stage->story.region, sizeof stage->story.region, name);
    bool ok = (text_copy(stage->name, sizeof stage->name, name) ||
               FAIL(error, "%s: a stage's name can have up to %d bytes", path, STAGE_NAME_SIZE - 1)) &&
              keyvalue_load(&scratch, path, &reader->file, error) && read_all(reader);
    if (ok && reader->region) {
        reader->region->landmark = -1;
        text_copy(reader->region->name, REGION_NAME_SIZE, name);
        text_copy(reader->region->look, REGION_NAME_SIZE, stage->story.region);
    }
    arena_release(&scratch);
    return ok ? stage : NULL;
}
