#include "view/chart.h"

#include "view/desert.h"

#include <stdio.h>

/* Of a road that has been missed, only so much is given away. */
static const float STUB_M = 130, MARGIN = 0.1f;
enum { MOST_SEGMENTS = 48, RIDGES = 3, RIDGE_STEPS = 12 };

/* A look's colours are mild, since they are laid over a whole picture. */
static Vec3 vivid(Vec3 colour, float gain) {
    float grey = (colour.x + colour.y + colour.z) / 3;
    return glms_vec3_clamp(v3_lerp(v3(grey, grey, grey), colour, gain), 0, 1);
}

Palette chart_palette(const DataPath *data, const char *look) {
    RegionLook read;
    if (!region_look_load(data, look, NULL, &read, &(Error){0})) return (Palette){v3(0.5f, 0.4f, 0.3f)};
    const Lighting *light = &read.light;
    Vec3 sun = v3_scale(light->sun_colour, 1 / max_f(glms_vec3_max(light->sun_colour), 0.6f));
    Vec3 land = glms_vec3_mul(glms_vec3_mul(read.crest_tint, light->bounce_colour), sun);
    land = v3_scale(land, glms_vec3_max(light->haze_colour) * 0.8f / max_f(glms_vec3_max(land), 0.01f));
    return (Palette){vivid(light->haze_colour, 1.6f), vivid(v3_scale(light->ambient_colour, 0.85f), 2.4f),
                     sun, glms_vec3_max(read.map_colour) > 0 ? read.map_colour : vivid(land, 1.25f)};
}

Count chart_branches(const StageCard *card) {
    Count count = {0};
    for (const Road *road = card->course->roads; road < card->course->roads + card->course->road_count;
         road++) {
        if (road->fork == 0) continue;
        count.all += 2;
        count.found += card->roads[road->next - 1] + card->roads[road->fork - 1];
    }
    return count;
}

Count chart_set_pieces(const StageCard *card) {
    Count count = {0};
    for (int kind = 0; kind < card->course->kind_count; kind++) {
        count.all += card->course->kinds[kind].title[0] != '\0';
        count.found += card->course->kinds[kind].title[0] && card->set_pieces[kind];
    }
    return count;
}

/* ---- The picture behind ---- */

static void draw_landscape(const StageCard *card, Rect rect, float light, Canvas *canvas) {
    const Palette *palette = &card->palette;
    Vec3 haze = v3_scale(palette->haze, light), dark = v4_xyz(HUD_INK);
    float horizon = rect.y + rect.height * 0.42f, foot = rect.y + rect.height;
    canvas_gradient_down(canvas, (Rect){rect.x, rect.y, rect.width, horizon - rect.y},
                         v4_from(v3_scale(palette->sky, light), 1), v4_from(haze, 1));
    canvas_rect(canvas, (Rect){rect.x, horizon, rect.width, foot - horizon}, v4_from(haze, 1));
    uint64_t seed = 0;
    for (const char *c = card->story->name; *c; c++) seed = seed * 31 + (uint8_t)*c;
    Random random = random_stream(seed, 0);
    Vec2 sun = v2(rect.x + rect.width * random_between(&random, 0.2f, 0.8f), rect.y + rect.height * 0.24f);
    for (int i = 1; i <= 3; i++)
        canvas_disc(canvas, sun, min_f(rect.height, rect.width) * 0.06f * i,
                    v4_from(palette->sun, light * (i == 1 ? 0.9f : 0.12f)));
    for (int ridge = 0; ridge < RIDGES; ridge++) {
        Vec4 colour = v4_from(v3_lerp(v3_lerp(haze, v3_scale(palette->land, light), 0.5f + 0.25f * ridge),
                                      dark, 0.12f + 0.2f * ridge),
                              1);
        float level = horizon + rect.height * 0.13f * ridge, step = rect.width / RIDGE_STEPS, last = level;
        for (int i = 0; i < RIDGE_STEPS; i++) {
            float next = lerp(last, level + rect.height * random_between(&random, -0.12f, 0.05f), 0.7f),
                  left = rect.x + step * i, right = min_f(left + step + 1, rect.x + rect.width);
            canvas_polygon(canvas, (Vec2[]){v2(left, last), v2(right, next), v2(right, foot), v2(left, foot)},
                           4, colour);
            last = next;
        }
    }
}

/* ---- The roads ---- */

/* From the ground to the canvas, turned so that the longer side lies across. */
typedef struct {
    Vec2 middle, centre;
    float scale;
    bool turned;
} Projection;

static Projection projection_of(const Course *course, Rect rect) {
    Vec2 low = v2(FLT_MAX, FLT_MAX), high = v2(-FLT_MAX, -FLT_MAX);
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++)
        for (int i = road->first; i < road->first + road->count; i++) {
            low = glms_vec2_minv(low, v3_xz(course->points[i].position));
            high = glms_vec2_maxv(high, v3_xz(course->points[i].position));
        }
    Vec2 size = glms_vec2_adds(v2_sub(high, low), 1);
    bool turned = size.y > size.x;
    float scale = min_f(rect.width / max_f(size.x, size.y), rect.height / min_f(size.x, size.y));
    return (Projection){glms_vec2_lerp(low, high, 0.5f), rect_middle(rect), scale * (1 - MARGIN), turned};
}

static Vec2 project(const Projection *to, Vec3 point) {
    Vec2 offset = v2_sub(v3_xz(point), to->middle);
    return v2_step(to->centre, to->turned ? v2(-offset.y, offset.x) : offset, to->scale);
}

static Vec2 on_road(const Projection *to, const Course *course, int road, float along_m) {
    return project(to, road_at(course, road, along_m).position);
}

static bool is_missed(const StageCard *card, int index) {
    for (int i = 0; i < card->course->road_count && !card->roads[index]; i++)
        if (card->roads[i] &&
            (card->course->roads[i].next == index + 1 || card->course->roads[i].fork == index + 1))
            return true;
    return false;
}

static void trace(const StageCard *card, const Projection *to, float width, Vec4 colour, Canvas *canvas) {
    const Course *course = card->course;
    for (int index = 0; index < course->road_count; index++) {
        bool found = card->roads[index];
        if (!found && !is_missed(card, index)) continue;
        float length_m = min_f(course->roads[index].length_m, found ? FLT_MAX : STUB_M);
        int count = clamp_i((int)(length_m * to->scale / (found ? 5 : 3)), 3, MOST_SEGMENTS);
        for (int i = found ? 0 : 1; i < count; i += found ? 1 : 2) {
            Vec2 from = on_road(to, course, index, length_m * i / count),
                 next = on_road(to, course, index, length_m * (i + 1) / count);
            canvas_line(canvas, from, v2_step(next, v2_unit(v2_sub(next, from)), 0.5f), width, colour);
        }
    }
}

static void draw_junctions(const Emblems *emblems, const StageCard *card, const Projection *to, float size,
                           Canvas *canvas) {
    const Course *course = card->course;
    const Vec4 ink = v4_from(v4_xyz(HUD_INK), 1);
    style_mark(canvas, on_road(to, course, 0, 0), size * 1.1f, 8, PI / 8, ink);
    style_mark(canvas, on_road(to, course, 0, 0), size * 0.75f, 8, PI / 8, HUD_CREAM);
    for (int index = 0; index < course->road_count; index++) {
        const Road *road = &course->roads[index];
        Vec2 end = on_road(to, course, index, road->length_m);
        if (is_missed(card, index)) {
            Vec2 at = on_road(to, course, index, min_f(road->length_m / 2, STUB_M));
            canvas_disc(canvas, at, size * 1.6f, ink);
            canvas_text(canvas, at, (TextStyle){size * 2.8f, HUD_OCHRE, ALIGN_CENTRE}, "?");
        } else if (card->roads[index] && road->next == 0) {
            canvas_disc(canvas, end, size * 1.9f, ink);
            canvas_arc(canvas, end, size * 1.3f, size * 0.5f, 0, TAU, HUD_TEAL);
            canvas_disc(canvas, end, size * 0.5f, HUD_CREAM);
        } else if (card->bosses[index] && emblems) {
            canvas_disc(canvas, end, size * 2.6f, ink);
            emblem_draw(canvas, emblems->bosses[road->gate.boss], end, size * 4, HUD_PINK);
        } else if (card->roads[index] && road->gate.quota > 0) {
            Vec2 way = v2_unit(v2_sub(end, on_road(to, course, index, road->length_m - 10)));
            Vec2 across = v2(-way.y * size * 1.4f, way.x * size * 1.4f);
            style_edged_line(canvas, v2_sub(end, across), v2_add(end, across), size * 0.7f, HUD_OCHRE);
        }
    }
}

static void draw_plan(const Emblems *emblems, const StageCard *card, const Projection *to, float size,
                      Canvas *canvas) {
    trace(card, to, size * 0.55f + 3, v4_from(v4_xyz(HUD_INK), 1), canvas);
    trace(card, to, size * 0.55f, HUD_CREAM, canvas);
    draw_junctions(emblems, card, to, size, canvas);
}

static void draw_pips(Count count, Vec2 centre, float room, Canvas *canvas) {
    float pitch = min_f(12, room / max_i(count.all, 1));
    for (int i = 0; i < count.all; i++)
        style_mark(canvas, v2(centre.x + pitch * (i - (count.all - 1) / 2.0f), centre.y), pitch * 0.42f, 4, 0,
                   i < count.found ? HUD_TEAL : colour_faded(HUD_CREAM, 0.25f));
}

void chart_card(const Emblems *emblems, const StageCard *card, bool focused, Rect rect, Canvas *canvas) {
    const float foot = 42;
    if (focused) rect = rect_inset(rect, -4);
    trim_card(canvas, rect, focused);
    if (!card->reached) {
        emblem_draw(canvas, emblems->lock, rect_middle(rect), min_f(rect.width / 2, 34), HUD_EMPTY);
        return;
    }
    Rect picture = rect_inset(rect, 7);
    picture.height -= foot - 4;
    if (picture.height > 20 && picture.width > 20) {
        draw_landscape(card, picture, focused ? 1 : 0.85f, canvas);
        const Projection to = projection_of(card->course, rect_inset(picture, 4));
        draw_plan(NULL, card, &to, clamp_f(picture.width / 40, 3, 6), canvas);
    }
    Vec2 at = v2(rect.x + rect.width / 2, rect.y + rect.height - foot + 14);
    trim_fitted(canvas, at, rect.width - 12, (TextStyle){18, HUD_CREAM, ALIGN_CENTRE}, card->story->name);
    draw_pips(chart_set_pieces(card), v2(at.x, at.y + 17), rect.width - 24, canvas);
}

void chart_place(int place, Rect card, Canvas *canvas) {
    if (place == 0) return;
    style_slanted(canvas, (Rect){card.x - 5, card.y - 5, 36, 26}, 0, -8, HUD_OCHRE);
    canvas_text(canvas, v2(card.x + 10, card.y + 8),
                (TextStyle){18, v4_from(v4_xyz(HUD_INK), 1), ALIGN_CENTRE}, "%d", place);
}

void chart_link(Rect from, Rect to, bool taken, float seconds, Canvas *canvas) {
    enum { STEPS = 14 };
    Vec2 start = v2(from.x + from.width, rect_middle(from).y), end = v2(to.x, rect_middle(to).y),
         last = start;
    for (int i = 1; i <= STEPS; i++) {
        float share = (float)i / STEPS;
        Vec2 at = v2(lerp(start.x, end.x, share), lerp(start.y, end.y, smoothstep(0, 1, share)));
        float pulse = powf(0.5f + 0.5f * sinf(share * TAU - seconds * 3), 3);
        if (taken) canvas_line(canvas, last, at, 3.5f, glms_vec4_lerp(HUD_TEAL, HUD_CREAM, pulse));
        if (!taken && i % 2) canvas_line(canvas, last, at, 2, colour_faded(HUD_OCHRE, 0.7f));
        last = at;
    }
}

static void draw_number(int number, bool found, Vec2 at, Canvas *canvas) {
    const Vec4 ink = v4_from(v4_xyz(HUD_INK), 1);
    style_mark(canvas, at, 14, 4, 0, ink);
    style_mark(canvas, at, 12, 4, 0, found ? HUD_TEAL : colour_faded(HUD_CREAM, 0.3f));
    canvas_text(canvas, at, (TextStyle){14, found ? ink : HUD_CREAM, ALIGN_CENTRE}, "%d", number);
}

/* Where a thing stands, or else where a road's cue sets it off. False if that is by no road that is known. */
static bool find_place(const StageCard *card, int index, Site *out) {
    const Course *course = card->course;
    const ThingKind *kind = &course->kinds[index];
    while (kind->site.footing == FOOTING_MOUNTED) kind = &course->kinds[kind->parent];
    *out = kind->site;
    for (const Cue *cue = course->cues; cue < course->cues + course->cue_count; cue++)
        if (kind->site.footing == FOOTING_NONE && cue->kind == CUE_START && cue->which == index &&
            cue->thing == 0)
            *out = (Site){.road = cue->road, .along_m = cue->when};
    out->along_m = clamp_f(out->along_m, 0, course->roads[out->road].length_m);
    return card->roads[out->road];
}

void chart_roads(const Emblems *emblems, const StageCard *card, Rect rect, float seconds, Canvas *canvas) {
    const Course *course = card->course;
    draw_landscape(card, rect, 0.7f, canvas);
    trim_outline(canvas, rect, 0, 1, colour_faded(HUD_OCHRE, 0.5f));
    const Projection to = projection_of(course, rect_inset(rect, 22));
    draw_plan(emblems, card, &to, 7, canvas);
    /* Sparks run along the roads, to show which way they go. */
    for (int road = 0; road < course->road_count; road++)
        for (int i = 0; card->roads[road] && 160 * (i + fmodf(seconds / 2, 1)) < course->roads[road].length_m;
             i++)
            canvas_disc(canvas, on_road(&to, course, road, 160 * (i + fmodf(seconds / 2, 1))), 2.6f,
                        HUD_OCHRE);
    Vec2 taken[MAX_THING_KINDS];
    for (int kind = 0, number = 0, count = 0; kind < course->kind_count; kind++) {
        Site site;
        if (!course->kinds[kind].title[0]) continue;
        number++;
        if (!find_place(card, kind, &site)) continue;
        Vec2 root = on_road(&to, course, site.road, site.along_m), at = root;
        /* Beside the road, and turned about it until it is clear of the others. */
        Vec2 way = v2_sub(on_road(&to, course, site.road, site.along_m + 10), root);
        bool clear = false;
        for (int turn = 0; turn < 12 && !clear; turn++) {
            at = canvas_polar(root, atan2f(way.x, -way.y) + (site.aside_m < 0 ? -PI : PI) / 2 + 2.4f * turn,
                              26 + 2.0f * turn);
            clear = rect_holds(rect_inset(rect, 14), at);
            for (int i = 0; i < count; i++) clear &= v2_distance(taken[i], at) > 26;
        }
        taken[count++] = at;
        canvas_line(canvas, root, at, 1.5f, HUD_FAINT);
        draw_number(number, card->set_pieces[kind], at, canvas);
    }
}

void chart_list(const StageCard *card, const char *unfound, Rect rect, Canvas *canvas) {
    const Course *course = card->course;
    Count pieces = chart_set_pieces(card), branches = chart_branches(card);
    float y = rect.y + 10, right = rect.x + rect.width;
    const char *const labels[] = {"BRANCHES", "SET PIECES"};
    for (int i = branches.all == 0; i < 2; i++, y += 26) {
        Count count = i ? pieces : branches;
        canvas_text(canvas, v2(rect.x, y), style_caption(HUD_OCHRE, ALIGN_LEFT), "%s", labels[i]);
        canvas_text(canvas, v2(right, y),
                    (TextStyle){18, count.found == count.all ? HUD_TEAL : HUD_CREAM, ALIGN_RIGHT}, "%d of %d",
                    count.found, count.all);
    }
    float row = clamp_f((rect.y + rect.height - y) / max_i(pieces.all, 1), 18, 30);
    for (int kind = 0, number = 0; kind < course->kind_count && y + row <= rect.y + rect.height + 1; kind++) {
        if (!course->kinds[kind].title[0]) continue;
        bool found = card->set_pieces[kind];
        canvas_text(canvas, v2(rect.x + 16, y + 4),
                    (TextStyle){15, found ? HUD_TEAL : HUD_FAINT, ALIGN_RIGHT}, "%d", ++number);
        trim_fitted(canvas, v2(rect.x + 28, y + 4), rect.width - 28,
                    (TextStyle){17, found ? HUD_CREAM : colour_faded(HUD_CREAM, 0.4f)},
                    found ? course->kinds[kind].title : unfound);
        y += row;
    }
}
