#include "sim/daily.h"

#include <stdio.h>
#include <string.h>

enum { SECONDS_A_DAY = 86400, FIRST_YEAR = 1970, LAST_YEAR = 9999 };
/* The first two levels are lessons, and most players would lose the last ones. */
enum { EASIEST_LEVEL = 3, HARDEST_LEVEL = 9, FLOWN_ONE_DAY_IN = 3 };

static int days_in(int year, int month) {
    bool leaps = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 ? 28 + leaps : 30 + (month + month / 8) % 2;
}

int daily_day_at(int64_t seconds) {
    int64_t days = seconds > 0 ? seconds / SECONDS_A_DAY : 0;
    int year = FIRST_YEAR, month = 1;
    for (; days >= days_in(year, month) && year < LAST_YEAR; year += month == 1) {
        days -= days_in(year, month);
        month = month % 12 + 1;
    }
    return year * 10000 + month * 100 + (int)(days % 31) + 1;
}

int daily_read_day(const char *text) {
    static const char PATTERN[] = "0000-00-00";
    if (strlen(text) != strlen(PATTERN)) return 0;
    int day = 0;
    for (int i = 0; PATTERN[i]; i++) {
        if (PATTERN[i] == '-' ? text[i] != '-' : text[i] < '0' || text[i] > '9') return 0;
        if (PATTERN[i] != '-') day = day * 10 + text[i] - '0';
    }
    int year = day / 10000, month = day / 100 % 100;
    bool exists = year >= FIRST_YEAR && month >= 1 && month <= 12 && day % 100 >= 1 &&
                  day % 100 <= days_in(year, month);
    return exists ? day : 0;
}

Words daily_write_day(int day) {
    Words words;
    snprintf(words.text, sizeof words.text, "%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
    return words;
}

LevelDesc daily_level(int day, const Campaign *campaign) {
    uint64_t lot = random_scramble((uint64_t)day);
    int number =
        min_i(EASIEST_LEVEL + (int)(lot % (HARDEST_LEVEL - EASIEST_LEVEL + 1)), campaign->story_count);
    return (LevelDesc){.number = number,
                       .vehicle = (lot >> 32) % FLOWN_ONE_DAY_IN == 0 ? VEHICLE_AIR : VEHICLE_GROUND,
                       .random_path = true,
                       .seed = (uint64_t)day,
                       .difficulty = DIFFICULTY_NORMAL,
                       .upgrades = upgrades_standard(number)};
}
