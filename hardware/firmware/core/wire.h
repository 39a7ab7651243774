/* Messages as bytes: COBS frames with a version and a CRC-32. docs/protocol.md has the layout. */
#pragma once

#include <stddef.h>

#include "trigger.h"

enum { WIRE_VERSION = 1, WIRE_MAX_FRAME = 64 };

enum { REPORT_HELLO = 1, REPORT_HEARTBEAT, REPORT_ENTRY_EDGE, REPORT_EXIT_EDGE, REPORT_TRIGGER };
enum { COMMAND_CONFIGURE = 0x81, COMMAND_RESEND };
enum { RESET_POWER, RESET_PIN, RESET_WATCHDOG, RESET_SOFTWARE };

typedef struct {
    uint64_t uptime_ms;
    int64_t position;
    uint32_t triggers;
    uint16_t session;
    uint16_t sequence;
    uint8_t kind;
    bool entry_blocked;
    bool exit_blocked;
    uint8_t reset_cause;
} wire_report;

typedef struct {
    uint8_t kind;
    uint16_t session;
    uint16_t sequence; /* of COMMAND_RESEND */
    trigger_plan plan; /* of COMMAND_CONFIGURE */
} wire_command;

typedef struct {
    uint8_t stuffed[WIRE_MAX_FRAME];
    size_t length; /* one more than fits marks a frame that is too long */
} wire_parser;

/* Returns the frame's length. */
size_t wire_encode(const wire_report *report, uint8_t frame[WIRE_MAX_FRAME]);

/* True when this byte ended a sound command of our version. */
bool wire_parse(wire_parser *parser, uint8_t byte, wire_command *command);
