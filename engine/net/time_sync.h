/* How far ahead of the server a client must run, so that each command arrives just before its tick. The
 * server says when, by its own clock, one of the client's packets came; what the client's clock read when
 * that left gives the offset between the two, with the way there included. */
#pragma once

#include "net/allowance.h"
#include "net/packets.h"

enum { OFFSETS_KEPT = 32 };

/* A zeroed one knows nothing yet. */
typedef struct {
    double ping_seconds;
    double offsets[OFFSETS_KEPT]; /* in seconds */
    int offset_count;
    double offset;        /* that nearly all of those are below */
    float loss;           /* of snapshots, lately */
    int stamp_ms, serial; /* of the last snapshot */
    double frames_ping;   /* the least since the last frame, if that has had an echo; else 0 */
    int late_commands;
    double cushion_ticks, cushion_time; /* more lead, for as long as commands come late */
    Allowance raises;
} TimeSync;

int time_sync_stamp(double now);
/* Takes the echo of any packet, and the rest of one that brings a newer snapshot. */
void time_sync_note_echo(TimeSync *sync, const SnapshotHead *head, double now);
void time_sync_note_snapshot(TimeSync *sync, const SnapshotHead *head, double now, int most_cushion_ticks);
/* After a frame's packets. Only the last of them has not lain waiting, so only that one tells the ping. */
void time_sync_end_frame(TimeSync *sync);
/* Forgets the last round's clock. */
void time_sync_restart(TimeSync *sync);

/* What a player's clock should read, in ticks, if they send commands this many ticks apart. */
double time_sync_players_clock(const TimeSync *sync, double now, double ticks_apart);
/* A spectator has no commands to be early with, so keeps just ahead of the snapshots. */
double time_sync_spectators_clock(const TimeSync *sync, double now);
/* Moves a clock on by some seconds, a little faster or slower to near `wanted`, or else at one jump. */
double time_sync_steer(double clock, double seconds, double wanted);
