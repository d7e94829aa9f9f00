/* Flagcap, as the application runs it. */
#pragma once

#include "app/app.h"

Game flagcap_game(void);
