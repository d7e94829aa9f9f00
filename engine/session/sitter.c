#include "session/sitter.h"

#include "base/text.h"

static const Field SITTER[] = {FIELD(Sitter, name), FIELD(Sitter, away)};
const FieldTable SITTER_FIELDS = FIELD_TABLE(Sitter, SITTER);

Sitter sitter_of(const Occupant *occupant) {
    Sitter sitter = {.away = occupant->away};
    if (occupant->name) text_copy(sitter.name, sizeof sitter.name, occupant->name);
    return sitter;
}
