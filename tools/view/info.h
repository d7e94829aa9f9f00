/* --info: a file's figures as JSON. */
#pragma once

#include "view/subject.h"

/* Prints them on standard output. */
bool info_print(const Subject *subject, Error *error);
