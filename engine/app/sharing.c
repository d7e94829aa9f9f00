#include "app/sharing.h"

#include "menus/joining_page.h"

enum { STRAY_STEPS = 40 };

void sharing_begin_round(App *app, RoundKind kind) {
    Party *party = &app->party, *joined = &app->pages.joining.party;
    if (kind == ROUND_SHARED) {
        *party = *joined;
    } else if (kind != ROUND_AGAIN && kind != ROUND_NEXT && sharing_is_on(app)) {
        *joined = *party;
        *party = (Party){0};
    }
    for (int i = 0; i < party->count; i++)
        bindings_apply(&app->bindings, &app->settings, &party->people[i].seat.controls);
    if (sharing_is_on(app) && !app->game->ranks_together) ranking_bar(&app->ranking, "a shared screen");
}

bool sharing_input(App *app, const InputEvent *event) {
    if (event->kind == INPUT_PAD_UNPLUGGED) joining_page_drop(&app->pages, event->device);
    /* The joining page gives out the devices afresh. */
    const Page *page = pages_top(&app->pages);
    if (page && page->tells_devices_apart && event->kind != INPUT_PAD_UNPLUGGED) return false;
    const int person = party_follow_devices(&app->party, event);
    if (person == NO_PERSON) return false;
    controls_input(&app->seat.controls, event);
    const bool seated = app->party.people[person].seat.devices != 0;
    if (seated)
        notice_show(app->services.notice, "%s is back", party_name(person));
    else if (app->screen != SCREEN_PLAYING && app->screen != SCREEN_PAUSED)
        notice_show(app->services.notice, "%s's gamepad is unplugged", party_name(person));
    if (!loader_is_busy(&app->loader)) audience_follow_party(&app->audience);
    return true;
}

bool sharing_is_stray(const App *app, const InputEvent *event) {
    return sharing_is_on(app) && app->screen == SCREEN_PAUSED && event->device != app->pauser &&
           app->loop.steps - app->screen_start_step < STRAY_STEPS;
}

void sharing_report(const App *app, Report *out) {
    Report *list = sharing_is_on(app) ? report_list(out, "people") : NULL;
    for (int i = 0; i < app->party.count; i++) {
        const Seat *seat = &app->party.people[i].seat;
        Report *person = report_object(list, NULL);
        report_text(person, "name", party_name(i));
        report_text(person, "device",
                    !seat->devices              ? "none"
                    : seat->controls.on_gamepad ? "gamepad"
                                                : "keyboard");
        report_int(person, "team", app->party.people[i].side);
        report_int(person, "seat", party_player(&app->party, i));
        report_bool(person, "bot", app->party.people[i].by_bot);
    }
}
