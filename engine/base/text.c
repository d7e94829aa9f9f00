#include "base/text.h"

#include "base/maths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPLACEMENT = 0xFFFD, LONGEST_WORD = 64 };

static const struct {
    const char *open, *close;
} QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};

static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static int lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static char *utf8_put(char *out, uint32_t code) {
    int extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    static const uint8_t LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    *out++ = (char)(LEAD[extra] | code >> (6 * extra));
    while (extra-- > 0) *out++ = (char)(0x80 | (code >> (6 * extra) & 0x3F));
    return out;
}

uint32_t utf8_next(const char **cursor) {
    const uint8_t *bytes = (const uint8_t *)*cursor;
    if (bytes[0] == 0) return 0;
    ++*cursor;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4) return REPLACEMENT;
    int extra = bytes[0] < 0xE0 ? 1 : bytes[0] < 0xF0 ? 2 : 3;
    uint32_t code = bytes[0] & (0x3F >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return REPLACEMENT;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    if (code < LEAST[extra] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return REPLACEMENT;
    *cursor += extra;
    return code;
}

void text_make_printable(char *text) {
    for (const char *cursor = text; *cursor;) {
        char *start = text + (cursor - text);
        uint32_t code = utf8_next(&cursor);
        if (code < ' ' || (code >= 0x7F && code < 0xA0) || code == REPLACEMENT)
            memset(start, '?', (size_t)(cursor - start));
    }
}

/* `high` is which byte of each pair is the more significant. Returns the length written. */
static size_t utf16_to_utf8(char *out, const uint8_t *bytes, size_t size, int high) {
    char *end = out;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t code = (uint32_t)bytes[i + high] << 8 | bytes[i + 1 - high];
        if (code >= 0xD800 && code < 0xDC00 && i + 3 < size && (bytes[i + 2 + high] & 0xFC) == 0xDC) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (bytes[i + high] & 3U) << 8 | bytes[i + 1 - high]);
        }
        end = utf8_put(end, code >= 0xD800 && code < 0xE000 ? REPLACEMENT : code);
    }
    return (size_t)(end - out);
}

/* Also drops byte order marks and the DOS end-of-file mark, and makes no-break spaces plain. */
static void normalise_in_place(char *text) {
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (*in == '\xEF' && starts_with(in, "\xEF\xBB\xBF")) {
            in += 2;
        } else if (*in == '\xC2' && in[1] == '\xA0') {
            *out++ = ' ';
            in++;
        } else if (*in == '\r') {
            if (in[1] != '\n') *out++ = '\n';
        } else if (*in != '\x1A') {
            *out++ = *in;
        }
    }
    *out = '\0';
}

char *text_decode(Arena *arena, const void *bytes, size_t size) {
    const uint8_t *in = bytes;
    bool little = size >= 2 && ((in[0] == 0xFF && in[1] == 0xFE) || (in[0] != 0 && in[1] == 0));
    bool big = size >= 2 && ((in[0] == 0xFE && in[1] == 0xFF) || (in[0] == 0 && in[1] != 0));
    char *text = little || big ? arena_alloc(arena, size / 2 * 3 + 1, 1) : arena_copy(arena, bytes, size);
    size_t length = little || big ? utf16_to_utf8(text, in, size, little ? 1 : 0) : size;
    if (strlen(text) != length) return NULL;
    normalise_in_place(text);
    return text;
}

char *text_next_line(char **cursor) {
    char *line = *cursor;
    if (!*line) return NULL;
    *cursor += strcspn(line, "\n");
    if (**cursor) *(*cursor)++ = '\0';
    return line;
}

/* The length of the quotation that starts here, quotes included, or 0 if none does. */
static size_t quotation_length(const char *text) {
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        if (!starts_with(text, QUOTES[i].open)) continue;
        const char *close = strstr(text + strlen(QUOTES[i].open), QUOTES[i].close);
        if (close) return (size_t)(close - text) + strlen(QUOTES[i].close);
    }
    return 0;
}

char *text_next_word(char **cursor) {
    while (is_space(**cursor)) ++*cursor;
    char *word = *cursor;
    if (!*word) return NULL;
    *cursor += quotation_length(word);
    while (**cursor && !is_space(**cursor)) ++*cursor;
    if (**cursor) *(*cursor)++ = '\0';
    return text_unquote(word);
}

size_t text_comment_start(const char *line) {
    size_t i = 0;
    bool quotes_close = true; /* once one has not, stop looking, or a line of them takes quadratic time */
    while (line[i] && line[i] != '#' && line[i] != ';') {
        bool starts_word = i == 0 || is_space(line[i - 1]) || line[i - 1] == '=';
        size_t quoted = starts_word && quotes_close ? quotation_length(line + i) : 0;
        for (int q = 0; starts_word && quoted == 0 && q < COUNT_OF(QUOTES); q++)
            if (starts_with(line + i, QUOTES[q].open)) quotes_close = false;
        i += quoted > 0 ? quoted : 1;
    }
    return i;
}

char *text_strip_comment(char *line) {
    line[text_comment_start(line)] = '\0';
    return text_trim(line);
}

char *text_trim(char *text) {
    while (is_space(*text)) text++;
    size_t length = strlen(text);
    while (length > 0 && is_space(text[length - 1])) text[--length] = '\0';
    return text;
}

char *text_unquote(char *text) {
    size_t length = strlen(text);
    if (length == 0 || quotation_length(text) != length) return text;
    size_t quote = (uint8_t)text[0] < 0x80 ? 1 : 3;
    text[length - quote] = '\0';
    return text + quote;
}

bool text_same(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); a++) b++;
    return lower(*a) == lower(*b);
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), ending_length = strlen(ending);
    return length >= ending_length && text_same(text + length - ending_length, ending);
}

int text_find(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++)
        if (text_same(words[i], word)) return i;
    return -1;
}

int text_distance(const char *a, const char *b) {
    int a_length = (int)strnlen(a, LONGEST_WORD), b_length = (int)strnlen(b, LONGEST_WORD);
    int row[LONGEST_WORD + 1] = {0};
    for (int j = 0; j <= b_length; j++) row[j] = j;
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b_length; j++) {
            int replaced = diagonal + (lower(a[i - 1]) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = min_i(replaced, min_i(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

const char *text_nearest(const char *const *words, const char *word) {
    const char *best = words[0];
    int least = text_distance(best, word);
    for (int i = 1; words[i]; i++) {
        int distance = text_distance(words[i], word);
        if (distance < least) {
            least = distance;
            best = words[i];
        }
    }
    return best;
}

char *text_list(char *out, size_t size, const char *const *words) {
    size_t used = 0;
    out[0] = '\0';
    for (int i = 0; words[i] && used < size; i++)
        used += (size_t)snprintf(out + used, size - used, "%s%s",
                                 i == 0         ? ""
                                 : words[i + 1] ? ", "
                                                : " or ",
                                 words[i]);
    return out;
}

bool text_copy(char *out, size_t size, const char *text) {
    size_t length = strnlen(text, size - 1);
    while (length > 0 && ((uint8_t)text[length] & 0xC0) == 0x80) length--;
    bool whole = text[length] == '\0';
    memmove(out, text, length);
    out[length] = '\0';
    return whole;
}

bool text_to_switch(const char *text, bool *out) {
    static const char *const WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};
    int index = text_find(WORDS, text);
    if (index >= 0) *out = index % 2 == 1;
    return index >= 0;
}

static bool span_to_number(const char *text, size_t length, double *out) {
    char digits[LONGEST_WORD];
    size_t used = 0;
    if (length > 1 && lower(text[length - 1]) == 'f') length--;
    if (length >= 3 && starts_with(text, "−")) { /* the typographer's minus */
        digits[used++] = '-';
        text += 3;
        length -= 3;
    }
    if (length == 0 || length + used >= sizeof digits) return false;
    for (size_t i = 0; i < length; i++) {
        if (!is_digit(text[i]) && !strchr("+-.,eE", text[i])) return false;
        digits[used++] = (char)(text[i] == ',' ? '.' : text[i]);
    }
    digits[used] = '\0';
    char *end;
    double number = strtod(digits, &end); /* no program of ours leaves the "C" numeric locale */
    if (*end || !isfinite(number)) return false;
    *out = number;
    return true;
}

bool text_to_number(const char *text, double *out) { return span_to_number(text, strlen(text), out); }

bool text_to_u64(const char *text, uint64_t *out) {
    if (!is_digit(*text)) return false;
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (*end || errno) return false;
    *out = number;
    return true;
}

int text_to_numbers(const char *text, float *out, int capacity) {
    /* Where spaces part the numbers, a comma between digits is a decimal comma. */
    bool decimal_commas = capacity == 1 || strpbrk(text, " \t");
    const char *gaps = " \t,()[]{}";
    int count = 0;
    for (text += strspn(text, gaps); *text; text += strspn(text, gaps)) {
        size_t length = strcspn(text, gaps);
        if (decimal_commas && text[length] == ',' && is_digit(text[length + 1]) && !memchr(text, '.', length))
            length += 1 + strcspn(text + length + 1, gaps);
        double number;
        if (count == capacity || !span_to_number(text, length, &number) || fabs(number) > FLT_MAX) return -1;
        out[count++] = (float)number;
        text += length;
    }
    return count;
}
