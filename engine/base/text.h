/* Text as people save and type it. Nothing here depends on the locale. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* Turns a file's bytes into text with "\n" line ends and no byte order mark. UTF-16, with or without
 * a mark, becomes UTF-8; other bytes pass through. NULL if the bytes are not text at all. */
char *text_decode(Arena *arena, const void *bytes, size_t size);

/* Cuts the next line off `*cursor`, in place. NULL after the last. */
char *text_next_line(char **cursor);
/* Cuts the next word off `*cursor`, in place. Quotes group words. NULL after the last. */
char *text_next_word(char **cursor);
/* Where a line's comment starts (a # or ; outside quotes), or its end. */
size_t text_comment_start(const char *line);
/* Cuts off a line's comment and the space around the rest, in place. */
char *text_strip_comment(char *line);
/* Removes the space around text, in place. */
char *text_trim(char *text);
/* Removes one pair of straight or curly quotes around text, in place. */
char *text_unquote(char *text);

/* Whether two words are the same but for ASCII letter case. */
bool text_same(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending); /* ignoring case */
/* The index of `word` in a NULL-terminated list, ignoring case, or -1. */
int text_find(const char *const *words, const char *word);
/* How many slips of the keyboard lie between two words. */
int text_distance(const char *a, const char *b);
/* The word of a NULL-terminated, non-empty list that is most like `word`. */
const char *text_nearest(const char *const *words, const char *word);
/* Writes a NULL-terminated list as "a, b or c". Returns `out`. */
char *text_list(char *out, size_t size, const char *const *words);
/* Copies, cutting at a character's boundary if need be. False if it had to cut. */
bool text_copy(char *out, size_t size, const char *text);

/* on, true, yes, 1; off, false, no, 0. */
bool text_to_switch(const char *text, bool *out);
/* One finite number: 1.5, 1,5, 1.5f or 15e-1. */
bool text_to_number(const char *text, double *out);
/* Digits alone, up to 2^64 - 1. */
bool text_to_u64(const char *text, uint64_t *out);
/* Numbers apart by spaces or commas, perhaps in brackets: "1 2.5 3", "(1, 2.5, 3)" or "1 2,5 3".
 * Returns how many there are, or -1 if there is anything else or more than `capacity`.
 * With a capacity of 1, "1,5" is one and a half. */
int text_to_numbers(const char *text, float *out, int capacity);

/* Reads one character and moves past it. A bad sequence gives U+FFFD; the end gives 0. */
uint32_t utf8_next(const char **cursor);
/* Replaces control characters and bad UTF-8 with '?', in place. */
void text_make_printable(char *text);
