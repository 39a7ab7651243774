/* All of the controller's logic, with no hardware in it. Call everything from one loop. */
#pragma once

#include "trigger.h"
#include "wire.h"

enum { CORE_HISTORY = 64, CORE_HEARTBEAT_US = 50000 };

typedef struct {
    bool blocked;
    bool changing;
    uint32_t changing_us;
    int64_t changed_at;
} core_gate;

typedef struct {
    uint64_t uptime_ms;
    uint32_t spare_us;
    uint32_t since_heartbeat_us;
    uint8_t reset_cause;

    uint16_t encoder;
    int64_t position;
    core_gate entry, exit;

    trigger_plan plan;
    trigger_run run;
    uint32_t triggers;
    uint32_t busy_us; /* a pulse, then as long a rest */

    uint16_t session; /* 0 until a host has sent a plan */
    wire_parser parser;
    wire_report history[CORE_HISTORY];
    uint16_t made, sent, kept; /* the first two are sequence numbers */
} core_state;

void core_start(core_state *core, uint8_t reset_cause, uint16_t encoder, bool entry_blocked, bool exit_blocked);

/* Takes the inputs as they are now; `encoder` is a 16-bit counter that moves under 32,768 between calls.
 * Returns the level of the camera's trigger and the strobe. */
bool core_step(core_state *core, uint32_t elapsed_us, uint16_t encoder, bool entry_blocked, bool exit_blocked);

void core_receive(core_state *core, uint8_t byte);

/* Gives the next frame to send and its length, or 0. */
size_t core_transmit(core_state *core, uint8_t frame[WIRE_MAX_FRAME]);
