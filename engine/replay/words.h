/* Rows of 32-bit words as bytes that compress well. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reading past the end gives zeros and sets `bad`, so that a caller need only look once. */
typedef struct {
    const uint8_t *at, *end;
    bool bad;
} ByteReader;

/* The functions that write return where they stopped. */

/* Seven bits to a byte, lowest first. */
uint8_t *varint_put(uint8_t *out, uint32_t value);
uint32_t varint_get(ByteReader *in);

/* One row: every word's lowest byte, then every word's second, and so on. Takes 4 bytes a word. */
uint8_t *planes_put(uint8_t *out, const uint32_t *words, int count);
void planes_get(ByteReader *in, uint32_t *words, int count);

/* Rows that follow each other in time, a column at a time: as one value if the column never changes, or
 * else as its steps or the changes in its steps, whichever is shorter. */
uint8_t *columns_put(uint8_t *out, const uint32_t *rows, int row_count, int width);
void columns_get(ByteReader *in, uint32_t *rows, int row_count, int width);
size_t columns_largest_size(int row_count, int width);
