/* Command-line flags, from a table that also gives --help its text. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2, EXIT_UNVERIFIED = 3 };
enum { FLAG_LIST_MAX = 256, LARGEST_PICTURE = 8192 };

/* What a flag takes, and the type that it is stored as. */
typedef enum {
    FLAG_SWITCH, /* nothing; bool */
    FLAG_TEXT,   /* const char * */
    FLAG_LIST,   /* text, any number of times; FlagList */
    FLAG_NUMBER, /* double, within the row's limits */
    FLAG_WHOLE,  /* int, likewise */
    FLAG_SEED,   /* FlagSeed */
    FLAG_SIZE,   /* WxH; FlagSize */
} FlagKind;

typedef struct {
    const char *items[FLAG_LIST_MAX];
    int count;
} FlagList;

typedef struct {
    uint64_t value;
    bool given;
} FlagSeed;

typedef struct {
    int width, height;
} FlagSize;

typedef struct {
    const char *name; /* with its dashes; NULL for the argument, or FLAG_LIST of them, that is not a flag */
    const char *argument; /* as --help shows it */
    FlagKind kind;
    size_t offset; /* in the caller's struct */
    const char *help;
    double min, max;
} FlagInfo;

/* Takes `--name value` and `--name=value`. Members of `out` whose flags are absent keep their values. */
bool flags_parse(const FlagInfo *table, int count, int argc, char **argv, void *out, Error *error);
void flags_print_help(const FlagInfo *table, int count, FILE *out);
/* Prints the error with a pointer to --help, and returns EXIT_USAGE. */
int flags_usage_error(const Error *error);
