#include "asset/image.h"

#include "asset/png.h"
#include "base/maths.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#define IMAGE_FILE_LIMIT (512 * MIB)

Image image_create(Arena *arena, int width, int height) {
    return (Image){width, height, arena_alloc(arena, (size_t)width * (size_t)height, 4)};
}

static inline uint32_t pixel_at(const uint8_t *bytes) {
    uint32_t pixel;
    memcpy(&pixel, bytes, sizeof pixel);
    return pixel;
}

/* Of the first and third bytes at once, whose sums have room in the bytes between. */
static inline uint32_t even_means(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    const uint32_t even = 0x00FF00FF;
    return ((a & even) + (b & even) + (c & even) + (d & even) + 0x00020002) / 4 & even;
}

static void halve_rows(uint8_t *restrict out, const uint8_t *upper, const uint8_t *lower, size_t width,
                       size_t step) {
    for (size_t x = 0; x < width; x++) {
        const uint32_t a = pixel_at(upper + 8 * x), b = pixel_at(upper + 8 * x + step),
                       c = pixel_at(lower + 8 * x), d = pixel_at(lower + 8 * x + step),
                       mean = even_means(a, b, c, d) | even_means(a >> 8, b >> 8, c >> 8, d >> 8) << 8;
        memcpy(out + 4 * x, &mean, sizeof mean);
    }
}

Image image_halved(Arena *arena, const Image *image) {
    Image out = image_create(arena, max_i(image->width / 2, 1), max_i(image->height / 2, 1));
    for (int y = 0; y < out.height; y++) {
        const uint8_t *upper = image_pixel(image, 0, 2 * y),
                      *lower = image_pixel(image, 0, min_i(2 * y + 1, image->height - 1));
        if (image->width > 1)
            halve_rows(image_pixel(&out, 0, y), upper, lower, (size_t)out.width, 4);
        else
            halve_rows(image_pixel(&out, 0, y), upper, lower, 1, 0);
    }
    return out;
}

/* The two old pixels that a new one lies between, and the second's share, in 256ths. */
typedef struct {
    int first, second, share;
} Between;

static Between between(int at, int new_size, int old_size) {
    const int place = max_i((int)((2 * at + 1) * (int64_t)old_size * 128 / new_size) - 128, 0);
    return (Between){place / 256, min_i(place / 256 + 1, old_size - 1), place % 256};
}

Image image_resized(Arena *arena, const Image *image, int width, int height) {
    Image out = image_create(arena, width, height);
    Between *columns = ARENA_NEW(arena, Between, width);
    uint16_t *row = ARENA_NEW(arena, uint16_t, 4 * image->width);
    for (int x = 0; x < width; x++) columns[x] = between(x, width, image->width);
    for (int y = 0; y < height; y++) {
        const Between down = between(y, height, image->height);
        const uint8_t *upper = image_pixel(image, 0, down.first), *lower = image_pixel(image, 0, down.second);
        for (int i = 0, count = 4 * image->width; i < count; i++)
            row[i] = (uint16_t)(upper[i] * (256 - down.share) + lower[i] * down.share);
        uint8_t *pixel = image_pixel(&out, 0, y);
        for (const Between *across = columns; across < columns + width; across++) {
            const Between at = *across;
            for (int c = 0; c < 4; c++)
                *pixel++ = (uint8_t)((row[4 * at.first + c] * (256 - at.share) +
                                      row[4 * at.second + c] * at.share + 32768) >>
                                     16);
        }
    }
    return out;
}

/* stb_image pads a BMP or TGA that ends early with zeros. Feeding it through callbacks shows when
 * it asked for more than there was. */
typedef struct {
    const uint8_t *bytes;
    size_t size, at;
    bool starved;
    const char *buffer; /* its own, which it fills first; any other read goes straight to the pixels */
} Feed;

static int feed_read(void *user, char *out, int wanted) {
    Feed *feed = user;
    size_t count = feed->size - feed->at < (size_t)wanted ? feed->size - feed->at : (size_t)wanted;
    if (!feed->buffer) feed->buffer = out;
    feed->starved |= count < (size_t)wanted && (count == 0 || out != feed->buffer);
    memcpy(out, feed->bytes + feed->at, count);
    feed->at += count;
    return (int)count;
}

static void feed_skip(void *user, int count) {
    Feed *feed = user;
    size_t left = feed->size - feed->at;
    if (count > 0) feed->at += (size_t)count < left ? (size_t)count : left;
}

static int feed_ended(void *user) { return ((Feed *)user)->at == ((Feed *)user)->size; }

bool image_decode(Arena *arena, const char *name, const uint8_t *bytes, size_t size, Image *out,
                  Error *error) {
    int width, height, channels;
    if (size == 0) return FAIL(error, "%s: is empty", name);
    if (size > IMAGE_FILE_LIMIT || !stbi_info_from_memory(bytes, (int)size, &width, &height, &channels))
        return FAIL(error, "%s: is not a PNG, JPEG, TGA or BMP image, or is damaged", name);
    long long rows = llabs(height); /* a BMP that runs from the top has a negative height */
    if (width > IMAGE_MAX_SIDE || rows > IMAGE_MAX_SIDE)
        return FAIL(error, "%s: is %dx%lld, over the limit of %d pixels a side", name, width, rows,
                    IMAGE_MAX_SIDE);

    if (png_decode_plain(arena, bytes, size, out)) return true;
    Feed feed = {bytes, size, 0, false};
    uint8_t *pixels = stbi_load_from_callbacks(&(stbi_io_callbacks){feed_read, feed_skip, feed_ended}, &feed,
                                               &width, &height, &channels, 4);
    bool ok = pixels && !feed.starved && width > 0 && height > 0;
    if (ok) *out = (Image){width, height, arena_copy(arena, pixels, (size_t)width * (size_t)height * 4)};
    stbi_image_free(pixels);
    return ok || FAIL(error, "%s: is %s", name, feed.starved ? "cut short" : "damaged");
}

bool image_load(Arena *arena, const char *path, Image *out, Error *error) {
    Arena scratch = {0};
    Bytes file;
    bool ok = file_read(&scratch, path, IMAGE_FILE_LIMIT, &file, error) &&
              image_decode(arena, path, file.data, file.size, out, error);
    arena_release(&scratch);
    return ok;
}

typedef struct {
    const char *path;
    Error *error;
    bool written;
} PngFile;

static void write_png_file(void *user, void *bytes, int size) {
    PngFile *file = user;
    file->written = file_write(file->path, bytes, (size_t)size, file->error);
}

bool image_save_png(const Image *image, const char *path, Error *error) {
    PngFile file = {path, error, false};
    if (!stbi_write_png_to_func(write_png_file, &file, image->width, image->height, 4, image->pixels, 0))
        return FAIL(error, "%s: cannot be written: out of memory", path);
    return file.written;
}
