#include "net/lobby.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_PING_MS = 99999, MOST_MARKS = 2, MOST_SEATS_A_SIDE = MAX_PLAYERS / MAX_SIDES };

static const char *const STAGE_NAMES[] = {"waiting", "loading", "playing", NULL};

static const Field MEMBER[] = {
    FIELD_RANGE(Member, id, 0, 1e9),
    FIELD(Member, name),
    FIELD_RANGE(Member, side, 0, MAX_SIDES - 1),
    FIELD_RANGE(Member, player, NO_PLAYER, MAX_PLAYERS - 1),
    FIELD_RANGE(Member, pick, 0, MAX_PICKS - 1),
    FIELD(Member, ready),
    FIELD(Member, away),
    FIELD_RANGE(Member, ping_ms, 0, LONGEST_PING_MS),
};
static const FieldTable MEMBER_FIELDS = FIELD_TABLE(Member, MEMBER);
static const Field OPTION[] = {FIELD(Option, label), FIELD(Option, value)};
static const FieldTable OPTION_FIELDS = FIELD_TABLE(Option, OPTION);
static const Field LABEL[] = {FIELD(Label, name), FIELD(Label, label)};
static const FieldTable LABEL_FIELDS = FIELD_TABLE(Label, LABEL);
static const Field OFFER[] = {
    FIELD_RANGE(Offer, side_count, 1, MAX_SIDES), FIELD_RANGE(Offer, seats_a_side, 1, MOST_SEATS_A_SIDE),
    FIELD_NESTED(Offer, sides, LABEL_FIELDS),     FIELD_RANGE(Offer, pick_count, 1, MAX_PICKS),
    FIELD_NESTED(Offer, picks, LABEL_FIELDS),     FIELD_RANGE(Offer, option_count, 0, MAX_OPTIONS),
    FIELD_NESTED(Offer, options, OPTION_FIELDS),  FIELD(Offer, sequel),
};
static const FieldTable OFFER_FIELDS = FIELD_TABLE(Offer, OFFER);
static const Field LOBBY[] = {
    FIELD_NAMED(Lobby, stage, STAGE_NAMES),
    FIELD_RANGE(Lobby, host, 0, 1e9),
    FIELD(Lobby, open),
    FIELD_NESTED(Lobby, offer, OFFER_FIELDS),
    FIELD_NESTED(Lobby, members, MEMBER_FIELDS),
};
const FieldTable LOBBY_FIELDS = FIELD_TABLE(Lobby, LOBBY);

const Member *lobby_member(const Lobby *lobby, int id) {
    for (const Member *member = lobby->members; member < lobby->members + MAX_MEMBERS && id > 0; member++)
        if (member->id == id) return member;
    return NULL;
}

const Member *lobby_player(const Lobby *lobby, int player) {
    for (const Member *member = lobby->members; member < lobby->members + MAX_MEMBERS && player >= 0;
         member++)
        if (member->id && member->player == player) return member;
    return NULL;
}

Occupant lobby_occupant(const Lobby *lobby, int player) {
    const Member *member = lobby_player(lobby, player);
    return member ? (Occupant){member->name, member->away, member->pick} : (Occupant){0};
}

int lobby_people(const Lobby *lobby) {
    int count = 0;
    for (int i = 0; i < MAX_MEMBERS; i++) count += lobby->members[i].id != 0;
    return count;
}

int lobby_free_seat(const Lobby *lobby, int side) {
    for (int player = side; player < lobby_seats(lobby); player += lobby->offer.side_count)
        if (!lobby_player(lobby, player)) return player;
    return NO_PLAYER;
}

bool lobby_may_move(const Lobby *lobby, const Member *asker, const Member *member, int side) {
    return asker->id == member->id ? lobby->stage == LOBBY_WAITING || side == member->side
                                   : asker->id == lobby->host;
}

static bool is_space(utf8proc_category_t category) {
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CC;
}

/* Persian and several Indian scripts spell with the two joiners, so those stay, as marks do. */
static bool is_mark(uint32_t character, utf8proc_category_t category) {
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME || character == 0x200C ||
           character == 0x200D;
}

void lobby_tidy_text(char *text, int longest) {
    char *out = text, *end = text;
    int kept = 0, marks = MOST_MARKS;
    for (const char *at = text, *start = at; *at && kept < longest; start = at) {
        const uint32_t character = utf8_next(&at);
        const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);
        const utf8proc_category_t category = (utf8proc_category_t)property->category;
        if (is_space(category)) {
            if (out > end || out == text) continue;
            *out++ = ' ';
            marks = MOST_MARKS;
        } else {
            const bool mark = is_mark(character, category);
            if (character == 0xFFFD || (mark ? marks >= MOST_MARKS : property->ignorable)) continue;
            marks = mark ? marks + 1 : 0;
            memmove(out, start, (size_t)(at - start));
            end = out += at - start;
        }
        kept++;
    }
    *end = '\0';
}
