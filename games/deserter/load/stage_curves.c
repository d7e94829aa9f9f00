/* From a stage's waypoints to its roads. Seen from above, a road is a Hermite curve, so that all the roads at
 * a junction can share a heading. Its height never overshoots a waypoint's, so that a deck stays level. */
#include "load/stage_reader.h"

enum { MEASURES = 24 }; /* of each span */
static const float USUAL_SPEED_MPS = 16, LEAST_SPAN_M = 3, STEEPEST = DEGREES(70);

typedef struct {
    Waypoint point;
    Waypoint *written; /* NULL if it is another road's */
    Vec2 heading;
    float slope;
} Knot;

typedef struct {
    StageReader *reader;
    int leaders[MAX_ROADS]; /* the first road that leads to each, or -1 */
    Knot ends[MAX_ROADS];
    bool built[MAX_ROADS];
    int point_count;
} Builder;

static const KeyValue *line_of(const StageReader *reader, int road, const char *key) {
    for (int i = 0; i < reader->file.count; i++)
        if (reader->contexts[i].section == SECTION_ROAD && reader->contexts[i].road == road &&
            reader->file.lines[i].kind == LINE_PAIR && text_same(reader->file.lines[i].key, key))
            return &reader->file.lines[i];
    return NULL;
}

static bool check_way(const StageReader *reader, int index, unsigned behind, int gates) {
    const Road *road = &reader->course->roads[index];
    const KeyValue *heading = reader->road_headings[index];
    if (behind >> index & 1) return FAIL_AT(reader->error, heading, "a way comes back to this road");
    gates += road->gate.quota > 0;
    if (road->next == 0)
        return (gates >= 1 && gates <= MAX_GATES) ||
               FAIL_AT(reader->error, heading, "a way to this wormhole has %d gates, and must have 1 to %d",
                       gates, MAX_GATES);
    return check_way(reader, road->next - 1, behind | 1U << index, gates) &&
           (road->fork == 0 || check_way(reader, road->fork - 1, behind | 1U << index, gates));
}

static bool check_ending(const Builder *builder, int index) {
    const StageReader *reader = builder->reader;
    const Road *road = &reader->course->roads[index];
    const char *fault =
        (road->next > 0) == (line_of(reader, index, "wormhole") != NULL) ? "needs either a next or a wormhole"
        : road->next == 0 && (road->fork > 0 || road->gate.quota > 0)
            ? "ends in a wormhole, so it can have no gate or fork"
        : road->fork > 0 && road->gate.quota > 0 ? "has both a gate and a fork; give one a road of its own"
        : road->fork > 0 && road->fork == road->next ? "forks to the road that it leads to anyway"
        : road->gate.quota == 0 && line_of(reader, index, "opens") ? "opens things, but has no gate"
        : index > 0 && builder->leaders[index] < 0                 ? "is one that no road leads to"
        : road->fork > 0 &&
                (builder->leaders[road->fork - 1] != index || builder->leaders[road->next - 1] != index)
            ? "forks, so it must be the first in the file that leads to each of its branches"
            : NULL;
    return !fault || FAIL_AT(reader->error, reader->road_headings[index], "road %s %s", road->name, fault);
}

static Vec2 chord(const Knot *from) {
    return v2_sub(v3_xz(from[1].point.position), v3_xz(from->point.position));
}
static float rise(const Knot *from) {
    return (from[1].point.position.y - from->point.position.y) / v2_length(chord(from));
}

/* An end that is another road's keeps the heading and the slope that it has there. */
static void aim_knots(Knot *knots, int count, bool level_end) {
    for (int i = 0; i < count; i++) {
        if (!knots[i].written) continue;
        const Knot *before = &knots[max_i(i - 1, 0)], *after = &knots[min_i(i, count - 2)];
        knots[i].heading = v2_unit(v2_add(v2_unit(chord(before)), v2_unit(chord(after))));
        float a = rise(before), b = rise(after);
        knots[i].slope = a * b > 0 && !(level_end && i == count - 1) ? 2 * a * b / (a + b) : 0;
    }
}

static Vec3 span_at(const Knot *from, float t) {
    const Knot *to = from + 1;
    float length_m = v2_length(chord(from)), leaving = t * (1 - t) * (1 - t) * length_m,
          arriving = t * t * (t - 1) * length_m;
    Vec3 point = v3_lerp(from->point.position, to->point.position, t * t * (3 - 2 * t));
    point = v3_step(v3_step(point, v3_from_xz(from->heading, from->slope), leaving),
                    v3_from_xz(to->heading, to->slope), arriving);
    if (from->point.jump_m > 0)
        point.y =
            lerp(from->point.position.y, to->point.position.y, t) + 4 * t * (1 - t) * from->point.jump_m;
    return point;
}

/* `measure` counts MEASURES to a span. */
static Vec3 curve_at(const Knot *knots, int count, float measure) {
    int span = min_i((int)(measure / MEASURES), count - 2);
    return span_at(&knots[span], measure / MEASURES - span);
}

static void fill_in(Knot *knots, int count) {
    if (knots[0].point.speed_mps == 0) knots[0].point.speed_mps = USUAL_SPEED_MPS;
    for (int i = 1, given = 0; i < count; i++) {
        Waypoint *point = &knots[i].point;
        if (point->bed_m.x < 0) point->bed_m = knots[i - 1].point.bed_m;
        if (point->room_m.x < 0) point->room_m = knots[i - 1].point.room_m;
        const Waypoint *last = &knots[given].point;
        if (point->speed_mps == 0) {
            point->speed_mps = last->speed_mps;
            continue;
        }
        while (++given < i)
            knots[given].point.speed_mps =
                lerp(last->speed_mps, point->speed_mps,
                     (knots[given].point.along_m - last->along_m) / (point->along_m - last->along_m));
    }
}

static void lay_points(Builder *builder, Road *road, const Knot *knots, int count, const float *lengths_m) {
    StageReader *reader = builder->reader;
    RoadPoint *points = &reader->course->points[road->first];
    int spans = road->count - 3, measure = 0;
    for (int i = 0; i <= spans; i++) {
        float along_m = road->length_m * i / spans;
        while (measure + 1 < (count - 1) * MEASURES && lengths_m[measure + 1] <= along_m) measure++;
        float place = measure + (along_m - lengths_m[measure]) /
                                    max_f(lengths_m[measure + 1] - lengths_m[measure], 1e-6f);
        const Waypoint *from = &knots[measure / MEASURES].point, *to = &knots[measure / MEASURES + 1].point;
        float t = saturate((along_m - from->along_m) / (to->along_m - from->along_m));
        Vec2 bed_m = from->jump_m > 0 ? v2(0, 0) : from->bed_m;
        points[i + 1] = (RoadPoint){curve_at(knots, count, place), lerp(from->speed_mps, to->speed_mps, t),
                                    lerp(from->bank, to->bank, smoothstep(0, 1, t)), bed_m.x, from->room_m};
        reader->bed_edges_m[road->first + i + 1] = bed_m.y;
    }
    points[spans + 1].position = knots[count - 1].point.position;
    const float step_m = road->length_m / spans;
    points[0] = points[1];
    points[0].position =
        v3_step(points[2].position, v3_unit(v3_from_xz(knots[0].heading, knots[0].slope)), -2 * step_m);
    points[spans + 2] = points[spans + 1];
    points[spans + 2].position =
        v3_step(points[spans].position, v3_unit(v3_from_xz(knots[count - 1].heading, knots[count - 1].slope)),
                2 * step_m);
}

static bool check_spans(const StageReader *reader, int index, const Knot *knots, int count) {
    if (count < 2) return FAIL_AT(reader->error, reader->road_headings[index], "this road needs more points");
    for (const Knot *from = knots; from < knots + count - 1; from++) {
        const KeyValue *line = from[1].written ? from[1].point.line
                               : from->written ? from->point.line
                                               : reader->road_headings[index];
        if (v2_length(chord(from)) < LEAST_SPAN_M)
            return FAIL_AT(reader->error, line,
                           "seen from above, points must be %g m apart; a road starts where the one before "
                           "it ends, and needs no point there",
                           LEAST_SPAN_M);
        if (reader->region && arctangent(fabsf(rise(from)), 1) > STEEPEST)
            return FAIL_AT(reader->error, line, "the road is steeper than 70 degrees here");
        if (from > knots && v2_dot(v2_unit(chord(from - 1)), v2_unit(chord(from))) < -0.9f)
            return FAIL_AT(reader->error, line, "the road turns back on itself here");
    }
    return true;
}

static bool build(Builder *builder, int index) {
    StageReader *reader = builder->reader;
    Road *road = &reader->course->roads[index];
    int leader = builder->leaders[index], joined = road->next > 0 ? builder->leaders[road->next - 1] : index,
        count = 0;
    Knot *knots = ARENA_NEW(reader->arena, Knot, MOST_WAYPOINTS + 2);
    if (leader >= 0) knots[count++] = builder->ends[leader];
    for (Waypoint *point = reader->waypoints; point < reader->waypoints + reader->waypoint_count; point++)
        if (point->road == index) knots[count++] = (Knot){*point, point};
    if (joined != index) knots[count++] = builder->ends[joined];
    if (!check_spans(reader, index, knots, count)) return false;
    aim_knots(knots, count, road->gate.quota > 0);

    float *lengths_m = ARENA_NEW(reader->arena, float, (count - 1) * MEASURES + 1);
    for (int i = 1; i <= (count - 1) * MEASURES; i++)
        lengths_m[i] = lengths_m[i - 1] +
                       v3_distance(curve_at(knots, count, i - 1.0f), curve_at(knots, count, (float)i));
    for (int i = 0; i < count; i++) {
        knots[i].point.along_m = road->length_m = lengths_m[i * (size_t)MEASURES];
        if (knots[i].written) knots[i].written->along_m = road->length_m;
    }
    fill_in(knots, count);
    road->first = builder->point_count;
    road->count = (int)ceilf(road->length_m / ROAD_SPACING_M) + 3;
    if ((builder->point_count += road->count) > MAX_ROAD_POINTS)
        return FAIL_AT(reader->error, reader->road_headings[index],
                       "the roads are over 9 km long between them");
    lay_points(builder, road, knots, count, lengths_m);
    builder->ends[index] = knots[count - 1];
    builder->ends[index].written = NULL;
    return builder->built[index] = true;
}

static bool is_ready(const Builder *builder, int index) {
    const Road *road = &builder->reader->course->roads[index];
    int leader = builder->leaders[index], joined = road->next > 0 ? builder->leaders[road->next - 1] : index;
    return !builder->built[index] && (leader < 0 || builder->built[leader]) &&
           (joined == index || builder->built[joined]);
}

bool stage_build_roads(StageReader *reader) {
    const Course *course = reader->course;
    Builder builder = {reader};
    for (int i = 0; i < MAX_ROADS; i++) builder.leaders[i] = -1;
    for (int i = course->road_count - 1; i >= 0; i--) {
        if (course->roads[i].next > 0) builder.leaders[course->roads[i].next - 1] = i;
        if (course->roads[i].fork > 0) builder.leaders[course->roads[i].fork - 1] = i;
    }
    for (int i = 0; i < course->road_count; i++)
        if (!check_ending(&builder, i)) return false;
    if (!check_way(reader, 0, 0, 0)) return false;
    for (int built = 0; built < course->road_count; built++) {
        int index = 0;
        while (index < course->road_count && !is_ready(&builder, index)) index++;
        if (index == course->road_count) {
            for (index = 0; builder.built[index];) index++;
            return FAIL_AT(reader->error, reader->road_headings[index],
                           "this road's ends depend on each other; write the roads in the order of the ride");
        }
        if (!build(&builder, index)) return false;
    }
    return true;
}
