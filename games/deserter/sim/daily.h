/* The daily run: one level of Arcade that depends on nothing but the date. */
#pragma once

#include "base/text.h"
#include "sim/level.h"

/* A day is a number such as 20261231. This is the one in UTC, so many seconds after 1970 began. */
int daily_day_at(int64_t seconds);
/* Reads 2026-12-31. 0 if that is no such day. */
int daily_read_day(const char *text);
Words daily_write_day(int day);

LevelDesc daily_level(int day, const Campaign *campaign);
