#include "net/time_sync.h"

static const double PING_WEIGHT = 0.1, LEAST_PING_SECONDS = 0.001, LOSS_WEIGHT = 0.01, OFFSET_RANK = 0.85;
/* A link that loses this share of packets is given time for the next to make up for one. A new one may. */
static const double LOSSY = 0.01, FIRST_LOSS = 0.02;
static const double SPARE_TICKS = 0.5;
/* The cushion grows by this for each late command, but at a limited rate, so that one stall does not fill it.
 */
static const double CUSHION_TICKS_A_LATE = 0.3, CUSHION_DECAY_TICKS_PER_SECOND = 0.1;
static const Rate RAISES = {2, 5};
static const double MOST_STEERING = 0.03, JUMP_TICKS = 3;

int time_sync_stamp(double now) { return (int)((uint64_t)(now * 1000) % STAMP_PERIOD_MS); }

/* How long ago the packet that is echoed left. */
static double echo_age(const SnapshotHead *head, double now) {
    return (time_sync_stamp(now) - head->stamp_ms + STAMP_PERIOD_MS) % STAMP_PERIOD_MS / 1000.0;
}

void time_sync_note_echo(TimeSync *sync, const SnapshotHead *head, double now) {
    if (!head->echoes) return;
    const double ping = fmax(echo_age(head, now) - head->held_ms / 1000.0, LEAST_PING_SECONDS);
    sync->frames_ping = sync->frames_ping > 0 ? fmin(sync->frames_ping, ping) : ping;
}

void time_sync_end_frame(TimeSync *sync) {
    if (sync->frames_ping == 0) return;
    sync->ping_seconds +=
        (sync->frames_ping - sync->ping_seconds) * (sync->ping_seconds > 0 ? PING_WEIGHT : 1);
    sync->frames_ping = 0;
}

void time_sync_restart(TimeSync *sync) { *sync = (TimeSync){sync->ping_seconds, .loss = (float)FIRST_LOSS}; }

static void add_offset(TimeSync *sync, double offset) {
    sync->offsets[sync->offset_count++ % OFFSETS_KEPT] = offset;
    const int count = min_i(sync->offset_count, OFFSETS_KEPT);
    sync->offset = INFINITY;
    for (int i = 0; i < count; i++) {
        int no_larger = 0;
        for (int other = 0; other < count; other++) no_larger += sync->offsets[other] <= sync->offsets[i];
        if (no_larger >= OFFSET_RANK * count) sync->offset = fmin(sync->offset, sync->offsets[i]);
    }
}

void time_sync_note_snapshot(TimeSync *sync, const SnapshotHead *head, double now, int most_cushion_ticks) {
    const bool is_first = sync->offset_count == 0;
    if (head->echoes && (is_first || head->stamp_ms != sync->stamp_ms))
        add_offset(sync, (double)head->tick / TICKS_PER_SECOND - head->held_ms / 1000.0 -
                             (now - echo_age(head, now)));
    const int missed = is_first ? 0 : (head->serial - sync->serial - 1 + SERIAL_PERIOD) % SERIAL_PERIOD;
    if (head->echoes) sync->stamp_ms = head->stamp_ms;
    sync->serial = head->serial;
    for (int i = 0; i <= missed; i++) sync->loss += (float)(((i < missed) - sync->loss) * LOSS_WEIGHT);

    sync->cushion_ticks =
        fmax(sync->cushion_ticks - (now - sync->cushion_time) * CUSHION_DECAY_TICKS_PER_SECOND, 0);
    sync->cushion_time = now;
    for (int late = sync->late_commands;
         late < head->late_commands && allowance_take(&sync->raises, RAISES, now); late++)
        sync->cushion_ticks = fmin(sync->cushion_ticks + CUSHION_TICKS_A_LATE, most_cushion_ticks);
    sync->late_commands = head->late_commands;
}

double time_sync_players_clock(const TimeSync *sync, double now, double ticks_apart) {
    const double for_loss = fmin(sync->loss / LOSSY, 1) * fmin(ticks_apart, 2);
    return (now + sync->offset) * TICKS_PER_SECOND + ticks_apart + SPARE_TICKS + for_loss +
           sync->cushion_ticks;
}

double time_sync_spectators_clock(const TimeSync *sync, double now) {
    return (now + sync->offset - sync->ping_seconds) * TICKS_PER_SECOND + 1;
}

double time_sync_steer(double clock, double seconds, double wanted) {
    const double ticks = seconds * TICKS_PER_SECOND, error = wanted - (clock + ticks);
    if (fabs(error) > JUMP_TICKS) return wanted;
    return clock + ticks * (1 + fmax(fmin(error, 1), -1) * MOST_STEERING);
}
