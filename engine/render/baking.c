/* Scenery without a GPU. There a pixel costs about as much as its look-ups, and a triangle as much as a dozen
 * pixels, while our own loop over a triangle costs far less. So in each frame this sifts the triangles of
 * matt scenery and ground: it drops those that cannot be seen, lights the corners of the rest, and merges
 * them into a stream. One takes a shadow or fog look-up only if an edge of either may cross it. One that a
 * sharp light falls on is left to surfaces.c, and is lit for each pixel. */
#include "render/baked_stream.h"
#include "render/survey.h"
#include "render/triangle_culling.h"

#include <string.h>

/* How a triangle is drawn. */
typedef enum { WAY_SHADED, WAY_LIT, WAY_NEAR_MAP, WAY_FAR_MAP, WAY_SPOT_MAP, WAY_PER_PIXEL } Way;

/* What has been worked out for a vertex of the mesh in hand. */
typedef struct {
    bool placed, lit; /* the two halves of its Corner are worked out only when they are needed */
    uint8_t made_as;  /* the Way of the baked vertex that was last made of it */
} Progress;

typedef struct {
    Sides off_near, off_outer, past_outer;
    Vec3 position, normal;
    Vec4 near; /* in the shadow maps' clip spaces */
    Vec3 far;

    Vec4 light, direct;
    int made; /* that baked vertex's number */
} Corner;

struct Baking {
    BakedStream stream;
    Survey *survey;
    float drawn_to_m; /* the stream holds nothing further off than this */
    TriangleCulling culling;
    Progress progress[PLAIN_MAX_VERTICES];
    Corner corners[PLAIN_MAX_VERTICES];
    uint32_t left_over[3 * PLAIN_MAX_TRIANGLES];
};

/* One part of one item, on its way through. */
typedef struct {
    Baking *baking;
    const Frame *frame;
    const Item *item;
    const LightSet *lights;
    const ModelMesh *mesh;
    const PlainMesh *plain;
    unsigned features; /* that surfaces.c would draw it with */
    bool bakes;        /* or else what shows of it is all left over */
    float side;        /* 1 for the fronts of its triangles, and -1 for their backs */
    Mat4 matrix, normal_matrix;
    Vec3 diffuse, ambient_share, cover;
    BakedStyle style;
    int style_numbers[2][WAY_PER_PIXEL]; /* from 1; by whether the fog is uneven */
    bool by_movers;                      /* something that moves may shade it */
    Finding *findings;
} Sifting;

/* As in shaders/shadows.glsl: where the near map ends, and where the outer one starts and ends its fading. */
static const float NEAR_EDGE = 0.99f, FADE_START = 0.9f, FADE_END = 0.984f;
/* A triangle that crosses the near map's edge takes the far map, if it spans less of the near one than this.
 */
static const float SMALL_SPAN = 0.25f;
/* The stream is drawn whenever distance has grown by this much, so that near things still hide far ones. */
static const float BAND = 2.5f;

Baking *baking_create(Arena *arena) {
    Baking *baking = ARENA_NEW(arena, Baking, 1);
    baked_stream_create(&baking->stream);
    baking->survey = survey_create(arena);
    return baking;
}

void baking_destroy(Baking *baking) {
    if (!baking) return;
    gpu_geometry_destroy(&baking->stream.geometry);
    coverage_release(&baking->culling.coverage);
}

static void place_corner(const Sifting *sifting, int index) {
    Corner *corner = &sifting->baking->corners[index];
    const PlainVertex *vertex = &sifting->plain->vertices[index];
    const ShadowView *view = &sifting->frame->shadow;
    sifting->baking->progress[index].placed = true;
    const Vec3 position = v4_xyz(transformed(&sifting->matrix, vertex->position, 1)),
               normal = v3_unit(
                   v4_xyz(transformed(&sifting->normal_matrix, v3_scale(vertex->normal, sifting->side), 0)));
    corner->position = position;
    corner->normal = normal;
    /* As shaders/surface.vert.glsl does, a texel off the surface. */
    if (sifting->features & WITH_SPOT_SHADOW) {
        const float texel_m = view->near_texel_m * transformed(&view->near, position, 1).w;
        corner->near = transformed(&view->near, v3_step(position, normal, texel_m), 1);
        corner->off_near = sides_beyond(corner->near, corner->near.w);
    } else if (sifting->features & WITH_SUN_SHADOW) {
        const Vec4 near = transformed(&view->near, v3_step(position, normal, view->near_texel_m), 1);
        const Vec4 outer = view->far_size > 0
                               ? transformed(&view->far, v3_step(position, normal, view->far_texel_m), 1)
                               : near;
        corner->near = near;
        corner->far = v4_xyz(outer);
        corner->off_near = sides_beyond(near, NEAR_EDGE);
        corner->off_outer = sides_beyond(outer, FADE_START);
        corner->past_outer = sides_beyond(outer, FADE_END);
    }
}

static Vec4 with_brightness(Vec3 colour, Vec3 direct) {
    return v4_from(colour, v3_dot(direct, v3(0.299f, 0.587f, 0.114f)));
}

static void light_corner(const Sifting *sifting, int index) {
    Corner *corner = &sifting->baking->corners[index];
    const PlainVertex *vertex = &sifting->plain->vertices[index];
    const PointLight sum =
        lights_at(sifting->frame, sifting->lights, corner->position, corner->normal, sifting->cover);
    const Vec3 colour =
        v3_mul(sifting->diffuse,
               v3_scale(v3(vertex->colour[0], vertex->colour[1], vertex->colour[2]), 1.0f / UINT8_MAX));
    sifting->baking->progress[index].lit = true;
    corner->light = with_brightness(
        v3_mul(colour, v3_add(v3_mul(sum.ambient, sifting->ambient_share), sum.sure)), sum.sure);
    corner->direct = with_brightness(v3_mul(colour, sum.shadowable), sum.shadowable);
}

static Bounds box_of(Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 low = v3_min(a, v3_min(b, c)), high = v3_max(a, v3_max(b, c));
    return (Bounds){v3_scale(v3_add(low, high), 0.5f), v3_scale(v3_sub(high, low), 0.5f)};
}

static bool is_surveyed(const Sifting *sifting) {
    return sifting->item->visual->scenery && sifting->side > 0;
}

static Finding *finding_for(Sifting *sifting, int triangle) {
    if (!sifting->findings)
        sifting->findings = survey_findings(sifting->baking->survey, sifting->mesh, &sifting->matrix);
    return &sifting->findings[triangle];
}

static Shade near_shade(Sifting *sifting, int triangle, Corner *const at[3]) {
    const Vec3 corners[] = {v4_xyz(at[0]->near), v4_xyz(at[1]->near), v4_xyz(at[2]->near)};
    if (!is_surveyed(sifting)) return SHADE_SOME;
    Finding *finding = finding_for(sifting, triangle);
    if (finding->near == SHADE_UNKNOWN) {
        const DepthWindow map = survey_near_map(sifting->baking->survey, sifting->frame);
        finding->near = survey_triangle(&map, corners);
    }
    if (finding->near == SHADE_NONE && sifting->by_movers &&
        shadows_may_move_in(sifting->frame, box_of(corners[0], corners[1], corners[2])))
        return SHADE_SOME;
    return finding->near;
}

/* Reading the far map takes a while, so the rest of the mesh is surveyed along with the first triangle. */
static void survey_by_far_map(Sifting *sifting) {
    DepthWindow map;
    const bool read = survey_far_map(sifting->baking->survey, sifting->frame, sifting->item->box, &map);
    for (int triangle = 0; triangle < sifting->mesh->index_count / 3; triangle++) {
        Vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            const int index = sifting->plain->indices[3 * triangle + i];
            if (!sifting->baking->progress[index].placed) place_corner(sifting, index);
            corners[i] = glms_vec3_clamp(sifting->baking->corners[index].far, -1, 1);
        }
        sifting->findings[triangle].far = read ? survey_triangle(&map, corners) : SHADE_SOME;
    }
}

static Shade far_shade(Sifting *sifting, int triangle) {
    if (!is_surveyed(sifting)) return SHADE_SOME;
    const Finding *finding = finding_for(sifting, triangle);
    if (finding->far == SHADE_UNKNOWN) survey_by_far_map(sifting);
    return finding->far;
}

static Way way_for(Shade shade, Way look_up) {
    return shade == SHADE_NONE ? WAY_LIT : shade == SHADE_ALL ? WAY_SHADED : look_up;
}

static Way choose_way(Sifting *sifting, int triangle, Corner *const at[3]) {
    const Corner *a = at[0], *b = at[1], *c = at[2];
    if (!(sifting->features & (WITH_SUN_SHADOW | WITH_SPOT_SHADOW))) return WAY_LIT;
    if (a->direct.w == 0 && b->direct.w == 0 && c->direct.w == 0) return WAY_SHADED;
    const bool off_near = a->off_near & b->off_near & c->off_near;
    if (sifting->features & WITH_SPOT_SHADOW) return off_near ? WAY_SHADED : WAY_SPOT_MAP;
    if (a->past_outer & b->past_outer & c->past_outer) return WAY_LIT;
    if (a->off_outer | b->off_outer | c->off_outer)
        return off_near && sifting->frame->shadow.far_size > 0 && far_shade(sifting, triangle) == SHADE_NONE
                   ? WAY_LIT
                   : WAY_PER_PIXEL;
    if (!(a->off_near | b->off_near | c->off_near))
        return way_for(near_shade(sifting, triangle, at), WAY_NEAR_MAP);
    if (!off_near &&
        2 * glms_vec3_max(box_of(v4_xyz(a->near), v4_xyz(b->near), v4_xyz(c->near)).half_size) > SMALL_SPAN)
        return WAY_PER_PIXEL;
    return way_for(far_shade(sifting, triangle), WAY_FAR_MAP);
}

static int style_number(Sifting *sifting, bool fog_varies, Way way) {
    int *number = &sifting->style_numbers[fog_varies][way];
    if (*number == 0) {
        BakedStyle style = sifting->style;
        style.features |= (fog_varies ? WITH_FOG_MAP : 0) | (way == WAY_SPOT_MAP   ? WITH_SPOT_SHADOW
                                                             : way >= WAY_NEAR_MAP ? WITH_SUN_SHADOW
                                                                                   : 0);
        *number = 1 + baked_stream_style(&sifting->baking->stream, style);
    }
    return *number - 1;
}

static uint16_t make_vertex(const Sifting *sifting, int index, Way way, float fog) {
    BakedStream *stream = &sifting->baking->stream;
    Corner *corner = &sifting->baking->corners[index];
    Progress *done = &sifting->baking->progress[index];
    if (done->made_as == way && stream->vertices[corner->made].fog == fog) return (uint16_t)corner->made;
    BakedVertex *vertex = &stream->vertices[stream->vertex_count];
    *vertex = (BakedVertex){corner->light,
                            corner->direct,
                            corner->near,
                            corner->position,
                            sifting->plain->vertices[index].uv,
                            fog};
    if (way == WAY_LIT) vertex->light = glms_vec4_add(corner->light, corner->direct);
    if (way == WAY_NEAR_MAP || way == WAY_FAR_MAP)
        vertex->shadow = v4_from(shadows_place(&sifting->frame->shadow, way == WAY_FAR_MAP,
                                               way == WAY_FAR_MAP ? corner->far : v4_xyz(corner->near)),
                                 1);
    done->made_as = (uint8_t)way;
    corner->made = stream->vertex_count++;
    return (uint16_t)corner->made;
}

/* False if it must be lit for each pixel. */
static bool bake_triangle(Sifting *sifting, int triangle) {
    const uint16_t *indices = sifting->plain->indices + 3 * (size_t)triangle;
    const Progress *progress = sifting->baking->progress;
    Corner *corners = sifting->baking->corners, *const at[] = {&corners[indices[0]], &corners[indices[1]],
                                                               &corners[indices[2]]};
    const Item *item = sifting->item;
    for (int i = 0; i < 3; i++)
        if (!progress[indices[i]].placed) place_corner(sifting, indices[i]);
    float fog = item->fog;
    bool fog_varies = false;
    if (sifting->lights->count > 0 || item->fog_varies || item->patches_vary) {
        const Bounds box = box_of(at[0]->position, at[1]->position, at[2]->position);
        if (!lights_are_smooth(sifting->frame, sifting->lights, box)) return false;
        if (item->patches_vary && sun_patches_vary(sifting->frame, box, &sifting->cover)) return false;
        fog_varies = item->fog_varies && fog_of_war_varies(sifting->frame, box, &fog);
    }
    for (int i = 0; i < 3; i++)
        if (!progress[indices[i]].lit) light_corner(sifting, indices[i]);
    const Way way = choose_way(sifting, triangle, at);
    if (way == WAY_PER_PIXEL) return false;

    BakedStream *stream = &sifting->baking->stream;
    BakedTriangle *baked = &stream->triangles[stream->triangle_count++];
    for (int i = 0; i < 3; i++) baked->corners[i] = make_vertex(sifting, indices[i], way, fog);
    baked->style = (uint16_t)style_number(sifting, fog_varies, way);
    return true;
}

/* Returns how many indices are left over, with those that were already. */
static int sift(Sifting *sifting, float side, int left_over) {
    Baking *baking = sifting->baking;
    sifting->side = side;
    const int count = triangles_cull(&baking->culling, sifting->frame, sifting->mesh, sifting->plain,
                                     sifting->matrix, side, !(sifting->features & WITH_CUTOUT));
    if (count == 0) return left_over;
    if (sifting->bakes) baked_stream_make_room(&baking->stream, sifting->frame, count);
    memset(sifting->style_numbers, 0, sizeof sifting->style_numbers);
    for (int i = 0; i < sifting->mesh->vertex_count; i++)
        baking->progress[i] = (Progress){.made_as = WAY_PER_PIXEL};
    for (const uint16_t *triangle = baking->culling.showing; triangle < baking->culling.showing + count;
         triangle++) {
        if (sifting->bakes && bake_triangle(sifting, *triangle)) continue;
        for (int i = 0; i < 3; i++)
            baking->left_over[left_over++] = sifting->plain->indices[3 * *triangle + i];
    }
    return left_over;
}

static bool can_bake(const Frame *frame, const Item *item, const ModelPart *part, unsigned features) {
    static const unsigned MATT = WITH_LIGHTING | WITH_SUN_PATCHES | WITH_EMISSIVE_MAP | WITH_COLOUR_MAP |
                                 WITH_VERTEX_COLOUR | WITH_DESATURATION | WITH_FOG_MAP | WITH_SUN_SHADOW |
                                 WITH_SPOT_SHADOW | WITH_NEAR_SHADOW | WITH_FLAT_CONSTANTS | WITH_TWO_SIDES;
    const Visual *visual = item->visual;
    if (frame->options->shadow_quality != QUALITY_LOW) return false;
    const Material *material = part_material(visual->model, part);
    const MaterialMap *colour = &material->maps[MAP_COLOUR], *glow = &material->maps[MAP_EMISSIVE];
    if (colour->texture && glow->texture &&
        (colour->wrap_u != glow->wrap_u || colour->wrap_v != glow->wrap_v ||
         colour->nearest != glow->nearest))
        return false; /* a style has one sampler */
    const bool plain_glow = !glow->texture && v3_length(material->surface.emissive) > 0;
    return (visual->scenery || visual->ground) && features & WITH_LIGHTING && !(features & ~MATT) &&
           !plain_glow && v3_length(visual->flash) == 0;
}

/* An empty triangle in each style that a real one could take. */
static void rehearse_styles(Sifting *sifting) {
    BakedStream *stream = &sifting->baking->stream;
    const Way ways[] = {WAY_LIT, sifting->features & WITH_SPOT_SHADOW  ? WAY_SPOT_MAP
                                 : sifting->features & WITH_SUN_SHADOW ? WAY_NEAR_MAP
                                                                       : WAY_LIT};
    baked_stream_make_room(stream, sifting->frame, 2 * COUNT_OF(ways));
    stream->vertex_count = 1;
    for (int fog_varies = 0; fog_varies <= sifting->item->fog_varies; fog_varies++)
        for (int i = 0; i < COUNT_OF(ways); i++)
            stream->triangles[stream->triangle_count++] =
                (BakedTriangle){.style = (uint16_t)style_number(sifting, fog_varies, ways[i])};
}

void baking_begin(const Frame *frame) {
    frame->baking->drawn_to_m = 1;
    coverage_begin(&frame->baking->culling.coverage, frame->width, frame->height, frame->scene->camera.near_m,
                   frame->scene->camera.far_m);
    if (!gpu_rehearsing()) survey_begin(frame->baking->survey, frame);
}

bool baking_take(const Frame *frame, Batch *one, const ModelPart *part, const LightSet *lights,
                 unsigned features) {
    const Item *item = one->items[0];
    Baking *baking = frame->baking;
    while (baking->drawn_to_m < item->order_m) {
        baked_stream_draw(&baking->stream, frame);
        baking->drawn_to_m *= BAND;
    }
    if (!item->visual->model->plain_meshes[part->mesh].vertices) return false;
    const Model *model = item->visual->model;
    const Material *material = part_material(model, part);
    const MaterialMap *map = &material->maps[MAP_COLOUR];
    Sifting sifting = {
        baking,
        frame,
        item,
        lights,
        &model->data.meshes[part->mesh],
        &model->plain_meshes[part->mesh],
        features,
        can_bake(frame, item, part, features),
        .side = 1,
        .matrix = mat4_mul(item->visual->transform, item->nodes[part->node]),
        .diffuse = v4_xyz(part_diffuse(frame->options, item->visual, part)),
        .ambient_share = material->surface.ambient,
        .cover = features & WITH_DESATURATION ? sun_patch_on(item) : v3(1, 0, 1),
        .style = {.features = features & (WITH_COLOUR_MAP | WITH_EMISSIVE_MAP | WITH_DESATURATION)},
        .by_movers = features & WITH_SUN_SHADOW &&
                     shadows_may_move_in(frame, bounds_transform(item->box, &frame->shadow.near))};
    sifting.normal_matrix = glms_mat4_transpose(mat4_inverse(sifting.matrix));
    if (features & WITH_EMISSIVE_MAP) {
        sifting.style.emissive_map = material->maps[MAP_EMISSIVE].texture;
        sifting.style.emissive = v3_scale(material->surface.emissive, 1 - item->visual->dark);
        sifting.style.sampling = map_sampling(frame->options, item, &material->maps[MAP_EMISSIVE]);
    }
    if (features & WITH_COLOUR_MAP) {
        sifting.style.texture = map->texture;
        sifting.style.sampling = map_sampling(frame->options, item, map);
    }
    if (gpu_rehearsing()) {
        if (sifting.bakes) rehearse_styles(&sifting);
        return false;
    }
    one->indices = baking->left_over;
    one->index_count = sift(&sifting, 1, 0);
    if (material->surface.two_sided) one->index_count = sift(&sifting, -1, one->index_count);
    return true;
}

void baking_flush(const Frame *frame) { baked_stream_draw(&frame->baking->stream, frame); }

GpuRect baking_gap(const Frame *frame) { return coverage_gap(&frame->baking->culling.coverage); }
