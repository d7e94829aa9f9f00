/* From plots to pixels. */
#include "view/ground.h"

#include "asset/file_wait.h"
#include "base/random.h"

#include <string.h>

enum { CHUNK_PLOTS = CHUNK_CELLS * PLOTS_A_CELL };
static const Vec3 LEDGE_PAINT = {{196, 184, 150}}, MOSAIC_STONE = {{142, 140, 138}};
static const float MOSAIC_M = 7.4f, RELIEF = 1.1f;

/* Averages the pixels that each new one covers or, for a picture of numbers, takes the first. */
static Image resized(Arena *arena, const Image *image, int side, bool averaged) {
    if (averaged && image->width == 2 * side && image->height == 2 * side) return image_halved(arena, image);
    Image out = image_create(arena, side, side);
    int across = averaged ? max_i(image->width / side, 1) : 1,
        down = averaged ? max_i(image->height / side, 1) : 1;
    for (int i = 0; i < side * side; i++) {
        int left = i % side * image->width / side, top = i / side * image->height / side;
        for (int channel = 0; channel < 4; channel++) {
            int sum = 0;
            for (int tap = 0; tap < across * down; tap++)
                sum += image_pixel(image, left + tap % across, top + tap / across)[channel];
            out.pixels[i * 4 + channel] = (uint8_t)(sum / max_i(across * down, 1));
        }
    }
    return out;
}

typedef struct {
    Arena *arena;
    const char *path;
    Image *out;
} PaintFile;

static bool read_paint(void *context, Error *error) {
    const PaintFile *file = context;
    return image_load(file->arena, file->path, file->out, error);
}

void ground_paints_load(Loader *loader, Arena *arena, const DataPath *data, const Look *look,
                        GroundPaints *out) {
    *out = (GroundPaints){0};
    const struct {
        const char *name;
        Image *image;
    } files[] = {
        {look->grass, &out->grass},    {look->dirt, &out->dirt},
        {look->paving, &out->paving},  {arena_format(arena, "%s_stones", look->paving), &out->flagstones},
        {look->litter, &out->litter},  {"mosaic", &out->mosaic},
        {"water", &out->water},        {look->depths.texture, &out->depths},
        {look->decking, &out->decking}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (!files[i].name) continue;
        const char *name = arena_format(arena, "textures/ground_%s.png", files[i].name);
        const PaintFile file = {arena, data_find(data, arena, name), files[i].image};
        file_await(loader, file.path);
        loader_add(loader, path_name(name), read_paint, arena_copy(&loader->arena, &file, sizeof file));
    }
}

GroundPaints ground_paints_resized(Arena *arena, const GroundPaints *paints, int side) {
    GroundPaints out = *paints;
    Image *pictures[] = {&out.grass, &out.dirt, &out.paving, &out.flagstones, &out.decking, &out.litter};
    for (int i = 0; i < COUNT_OF(pictures); i++)
        if (pictures[i]->pixels)
            *pictures[i] = resized(arena, pictures[i], side, pictures[i] != &out.flagstones);
    return out;
}

static inline Plot plot_lerp(const Plot *a, const Plot *b, float t) {
    return (Plot){.decking = lerp(a->decking, b->decking, t),
                  .dirt = lerp(a->dirt, b->dirt, t),
                  .litter = lerp(a->litter, b->litter, t),
                  .tint = {{lerp(a->tint.x, b->tint.x, t), lerp(a->tint.y, b->tint.y, t),
                            lerp(a->tint.z, b->tint.z, t)}}};
}

/* A stone may straddle the picture's edge, so its middle is the repeat that is nearest to the pixel. */
static int stone_middle(int plot, int stored) {
    int offset = (stored * CHUNK_PLOTS / 256 - plot) & (CHUNK_PLOTS - 1);
    return plot + (offset > CHUNK_PLOTS / 2 ? offset - CHUNK_PLOTS : offset);
}

/* A whole stone is there or not, by the plot at its middle and its own luck. */
static bool stone_is_laid(const GroundLayout *layout, const uint8_t *stone, int column, int row) {
    column = stone_middle(column, stone[0]);
    row = stone_middle(row, stone[1]);
    float luck = (float)(random_scramble((uint64_t)column * 4099 + (uint64_t)row) & 255) / 255;
    return ground_plot(layout, column, row)->paving > 0.2f + 0.45f * luck;
}

/* What lies at each of a run of pixels, in columns, so that the mixing can be done for several at once. */
enum { RUN_PIXELS = 64 };
typedef struct {
    float dirt[RUN_PIXELS], litter[RUN_PIXELS], tint[3][RUN_PIXELS];
    uint32_t grass[RUN_PIXELS], earth[RUN_PIXELS], leaves[RUN_PIXELS],
        mixed[RUN_PIXELS]; /* red is the low byte */
} PixelRun;

static inline float byte_of(uint32_t pixel, int channel) { return (float)(int)(pixel >> 8 * channel & 255); }
/* saturate() without comparisons, for which GCC would branch on each pixel. */
static inline float ramp(float x) { return (fabsf(x) - fabsf(x - 1) + 1) / 2; }

static void mix_run(PixelRun *run) {
    for (int i = 0; i < RUN_PIXELS; i++) {
        const uint32_t grass = run->grass[i], earth = run->earth[i], leaves = run->leaves[i];
        /* Light blades of grass stand out of thin dirt, and light pebbles out of thin grass. */
        const float bare = ramp((run->dirt[i] - 0.42f) * 4 +
                                (byte_of(earth, 1) - byte_of(grass, 1) + 6) * 0.03f),
                    littered = ramp((byte_of(leaves, 3) / 255 + run->litter[i] - 1) * 12);
        uint32_t mixed = 255U << 24;
        for (int channel = 0; channel < 3; channel++) {
            const float ground = lerp(byte_of(grass, channel), byte_of(earth, channel), bare),
                        paint = lerp(ground, byte_of(leaves, channel), littered);
            mixed |= (uint32_t)clamp_i((int)(paint * run->tint[channel][i]), 0, 255) << 8 * channel;
        }
        run->mixed[i] = mixed;
    }
}

static void paint_row(const GroundPaints *paints, const GroundLayout *layout, int first_column, int first_row,
                      int y, Image *out) {
    float plots_a_pixel = (float)CHUNK_PLOTS / out->width, down = (y + 0.5f) * plots_a_pixel + 0.5f;
    Plot line[CHUNK_PLOTS + 2];
    for (int i = 0; i < COUNT_OF(line); i++)
        line[i] =
            plot_lerp(ground_plot(layout, first_column + i - 1, first_row + (int)down - 1),
                      ground_plot(layout, first_column + i - 1, first_row + (int)down), down - (int)down);

    const uint8_t *stones = image_pixel(&paints->flagstones, 0, y);
    bool paved = false;
    ASSERT(out->width % RUN_PIXELS == 0);
    for (int first = 0; first < out->width; first += RUN_PIXELS) {
        PixelRun run;
        memcpy(run.grass, image_pixel(&paints->grass, first, y), sizeof run.grass);
        memcpy(run.earth, image_pixel(&paints->dirt, first, y), sizeof run.earth);
        memcpy(run.leaves, image_pixel(&paints->litter, first, y), sizeof run.leaves);
        for (int i = 0, x = first; i < RUN_PIXELS; i++, x++) {
            const float across = (x + 0.5f) * plots_a_pixel + 0.5f;
            const Plot plot = plot_lerp(&line[(int)across], &line[(int)across + 1], across - (int)across);
            const uint8_t *stone = &stones[4 * x];
            if (x == 0 || stone[0] != stone[-4] || stone[1] != stone[-3])
                paved = stone_is_laid(layout, stone, first_column + (int)across, first_row + (int)down);
            run.dirt[i] = plot.dirt;
            run.litter[i] = min_f(plot.litter, 0.9f);
            run.tint[0][i] = plot.tint.x;
            run.tint[1][i] = plot.tint.y;
            run.tint[2][i] = plot.tint.z;
            if (!paved && plot.decking <= 0.5f) continue;
            memcpy(&run.grass[i], image_pixel(plot.decking > 0.5f ? &paints->decking : &paints->paving, x, y),
                   4);
            run.earth[i] = run.grass[i];
        }
        mix_run(&run);
        memcpy(image_pixel(out, first, y), run.mixed, sizeof run.mixed);
    }
}

void ground_paint(const GroundPaints *paints, const GroundLayout *layout, int chunk_column, int chunk_row,
                  Image *out) {
    for (int y = 0; y < out->height; y++)
        paint_row(paints, layout, chunk_column * CHUNK_PLOTS, chunk_row * CHUNK_PLOTS, y, out);
}

void ground_paint_ledge(int column, int row, Side way_down, Image *out) {
    int side = out->width / CHUNK_CELLS;
    Vec2 down = side_direction(way_down);
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        Vec2 offset = v2_scale(v2((x + 0.5f) / side - 0.5f, (y + 0.5f) / side - 0.5f), CELL_M);
        float across_m = fabsf(v2_cross(offset, down)), along_m = v2_dot(offset, down) + 0.8f * across_m;
        float from_stroke_m = min_f(fabsf(along_m - 0.35f), fabsf(along_m + 0.25f));
        float cover = smoothstep(0.12f, 0.08f, from_stroke_m) * smoothstep(0.54f, 0.48f, across_m);
        uint8_t *pixel = image_pixel(out, column * side + x, row * side + y);
        /* A dark edge keeps them readable on snow. */
        float edge = smoothstep(0.22f, 0.16f, from_stroke_m) * smoothstep(0.62f, 0.56f, across_m);
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] =
                (uint8_t)lerp(pixel[channel] * (1 - 0.36f * edge), LEDGE_PAINT.raw[channel], 0.7f * cover);
    }
}

void ground_paint_mosaic(const GroundPaints *paints, Vec2 middle, Vec3 colour, Image *out) {
    if (max_f(fabsf(middle.x - CHUNK_M / 2), fabsf(middle.y - CHUNK_M / 2)) > (CHUNK_M + MOSAIC_M) / 2)
        return;
    const Image *mosaic = &paints->mosaic;
    for (int i = 0; i < out->width * out->height; i++) {
        int x = i % out->width, y = i / out->width;
        Vec2 point = v2_scale(v2(x + 0.5f, y + 0.5f), CHUNK_M / out->width);
        Vec2 share = v2_step(v2(0.5f, 0.5f), v2_sub(point, middle), 1 / MOSAIC_M);
        if (min_f(share.x, share.y) < 0 || max_f(share.x, share.y) > 0.999f) continue;
        const uint8_t *tile =
            image_pixel(mosaic, (int)(share.x * mosaic->width), (int)(share.y * mosaic->height));
        Vec3 paint = v3_lerp(MOSAIC_STONE, v3_scale(colour, 180), 0.45f * tile[1] / 255);
        uint8_t *pixel = image_pixel(out, x, y);
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] =
                (uint8_t)lerp(pixel[channel], paint.raw[channel] * tile[0] / 255, 0.85f * tile[3] / 255);
    }
}

void ground_paint_relief(const Image *painted, Image *out) {
    int last = painted->width - 1;
    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            int east =
                image_pixel(painted, min_i(x + 1, last), y)[1] - image_pixel(painted, max_i(x - 1, 0), y)[1];
            int south =
                image_pixel(painted, x, min_i(y + 1, last))[1] - image_pixel(painted, x, max_i(y - 1, 0))[1];
            uint8_t *pixel = image_pixel(out, x, y);
            pixel[0] = (uint8_t)clamp_f(128 - RELIEF * east, 64, 192);
            pixel[1] = (uint8_t)clamp_f(128 + RELIEF * south, 64, 192);
            pixel[2] = pixel[3] = 255;
        }
    }
}
