#include "shell/split.h"

int split_team_size(const Settings *settings, const Party *party) {
    return max_i((int)settings_number(settings, SETTING_TEAM_SIZE),
                 max_i(party_count_on(party, 0), party_count_on(party, 1)));
}

void split_seat(const Party *party, const Settings *settings, RoundDesc *desc) {
    desc->team_size = split_team_size(settings, party);
    desc->autopilot_skill = desc->ally_skill;
    desc->loadouts[PLAYER] = (Loadout){.hero = options_hero(settings, SETTING_ALLY_HEROES)};
    for (int i = 0; i < party->count; i++)
        desc->loadouts[party_player(party, i)].hero = party->people[i].pick;
}

void split_name(const Party *party, Round *round) {
    for (int i = 0; i < party->count; i++)
        round->notes.sitters[party_player(party, i)] =
            sitter_of(&(Occupant){party_name(i), party->people[i].by_bot});
}

Company split_company(const Party *party) {
    Company company = {party->count};
    for (int i = 0; i < party->count; i++) {
        const Controls *controls = &party->people[i].seat.controls;
        company.people[i] = (Companion){party_player(party, i), party->people[i].by_bot, controls->device,
                                        options_prompts(controls)};
    }
    return company;
}
