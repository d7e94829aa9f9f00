#include "replay/words.h"

#include <string.h>

typedef enum { COLUMN_CONSTANT, COLUMN_STEPS, COLUMN_BENDS } ColumnCoding;
enum { LONGEST_VARINT = 5 };

uint8_t *varint_put(uint8_t *out, uint32_t value) {
    for (; value >= 0x80; value >>= 7) *out++ = (uint8_t)(value | 0x80);
    *out++ = (uint8_t)value;
    return out;
}

uint32_t varint_get(ByteReader *in) {
    uint32_t value = 0;
    for (int i = 0; i < LONGEST_VARINT && in->at < in->end; i++) {
        uint32_t byte = *in->at++;
        value |= (byte & 0x7f) << 7 * i;
        if (byte < 0x80) return value;
    }
    in->bad = true;
    return 0;
}

uint8_t *planes_put(uint8_t *out, const uint32_t *words, int count) {
    for (int shift = 0; shift < 32; shift += 8)
        for (int i = 0; i < count; i++) *out++ = (uint8_t)(words[i] >> shift);
    return out;
}

void planes_get(ByteReader *in, uint32_t *words, int count) {
    memset(words, 0, (size_t)count * sizeof *words);
    in->bad |= (in->end - in->at) / 4 < count;
    for (int shift = 0; shift < 32 && !in->bad; shift += 8)
        for (int i = 0; i < count; i++) words[i] |= (uint32_t)*in->at++ << shift;
}

/* Small numbers of either sign become small unsigned ones: 0, -1, 1, -2 are 0, 1, 2, 3. */
static uint32_t zigzag(uint32_t value) { return value << 1 ^ (0 - (value >> 31)); }
static uint32_t unzigzag(uint32_t value) { return value >> 1 ^ (0 - (value & 1)); }

static int bit_length(uint32_t value) { return value ? 32 - __builtin_clz(value) : 0; }

static ColumnCoding best_coding(const uint32_t *column, int row_count, size_t width) {
    int step_bits = 0, bend_bits = 0;
    uint32_t last_step = 0;
    for (int row = 1; row < row_count; row++, column += width) {
        uint32_t step = column[width] - *column;
        step_bits += bit_length(zigzag(step));
        bend_bits += bit_length(zigzag(step - last_step));
        last_step = step;
    }
    return step_bits == 0 ? COLUMN_CONSTANT : step_bits <= bend_bits ? COLUMN_STEPS : COLUMN_BENDS;
}

uint8_t *columns_put(uint8_t *out, const uint32_t *rows, int row_count, int width) {
    for (int i = 0; i < width && row_count > 0; i++) {
        const uint32_t *column = rows + i;
        ColumnCoding coding = best_coding(column, row_count, (size_t)width);
        out = varint_put(varint_put(out, coding), zigzag(*column));
        uint32_t expected_step = 0;
        for (int row = 1; row < row_count && coding != COLUMN_CONSTANT; row++, column += width) {
            uint32_t step = column[width] - *column;
            out = varint_put(out, zigzag(step - expected_step));
            if (coding == COLUMN_BENDS) expected_step = step;
        }
    }
    return out;
}

void columns_get(ByteReader *in, uint32_t *rows, int row_count, int width) {
    for (int i = 0; i < width && row_count > 0 && !in->bad; i++) {
        uint32_t *column = rows + i, coding = varint_get(in), expected_step = 0;
        in->bad |= coding > COLUMN_BENDS;
        *column = unzigzag(varint_get(in));
        for (int row = 1; row < row_count; row++, column += width) {
            uint32_t step = coding == COLUMN_CONSTANT ? 0 : expected_step + unzigzag(varint_get(in));
            column[width] = *column + step;
            if (coding == COLUMN_BENDS) expected_step = step;
        }
    }
}

size_t columns_largest_size(int row_count, int width) {
    return (size_t)width * (1 + (size_t)row_count * LONGEST_VARINT);
}
