/* Deserter, as the application layer runs it. */
#pragma once

#include "app/app.h"

extern const Game DESERTER;
