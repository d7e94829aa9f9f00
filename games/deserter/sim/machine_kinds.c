#include "sim/machine_kinds.h"

#include <stddef.h>

#define NAME(kind, name, ...) #name,
const char *const MACHINE_NAMES[] = {"none", MACHINE_KINDS(NAME) NULL};

#define TRAITS(kind, name, ...) [kind] = {__VA_ARGS__},
const MachineTraits MACHINE_TRAITS[MACHINE_KIND_COUNT] = {MACHINE_KINDS(TRAITS)};
