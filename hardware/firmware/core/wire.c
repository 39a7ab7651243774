#include "wire.h"

enum { CRC_BYTES = 4, CONFIGURE_BYTES = 20, RESEND_BYTES = 6 };

static uint32_t crc32(const uint8_t *bytes, size_t length)
{
    uint32_t crc = 0xFFFFFFFFu;
    for (size_t i = 0; i < length; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1) ^ (0xEDB88320u & -(crc & 1));
    }
    return ~crc;
}

static uint8_t *put(uint8_t *at, uint64_t value, int bytes)
{
    for (; bytes > 0; bytes--, value >>= 8)
        *at++ = (uint8_t)value;
    return at;
}

static uint32_t get(const uint8_t *at, int bytes)
{
    uint32_t value = 0;
    while (bytes-- > 0)
        value = value << 8 | at[bytes];
    return value;
}

/* Each run between zeros is led by its length plus one. Frames are too short for COBS's 254-byte case. */
static size_t stuff(const uint8_t *plain, size_t length, uint8_t *frame)
{
    size_t lead = 1, end = 2;
    for (size_t i = 0; i < length; i++, end++) {
        frame[end] = plain[i];
        if (plain[i] == 0) {
            frame[lead] = (uint8_t)(end - lead);
            lead = end;
        }
    }
    frame[lead] = (uint8_t)(end - lead);
    frame[0] = frame[end] = 0;
    return end + 1;
}

/* Turns the leads back into zeros, in place: the plain bytes then start at frame[1]. */
static bool unstuff(uint8_t *frame, size_t length)
{
    size_t lead = 0;
    while (lead < length) {
        size_t next = lead + frame[lead];
        frame[lead] = 0;
        lead = next;
    }
    return lead == length;
}

size_t wire_encode(const wire_report *report, uint8_t frame[WIRE_MAX_FRAME])
{
    uint8_t plain[WIRE_MAX_FRAME], *at = plain;
    at = put(at, WIRE_VERSION, 1);
    at = put(at, report->kind, 1);
    at = put(at, report->session, 2);
    at = put(at, report->sequence, 2);
    at = put(at, report->uptime_ms, 8);
    at = put(at, (uint64_t)report->position, 8);
    at = put(at, report->triggers, 4);
    at = put(at, report->entry_blocked, 1);
    at = put(at, report->exit_blocked, 1);
    at = put(at, report->reset_cause, 1);
    at = put(at, crc32(plain, (size_t)(at - plain)), CRC_BYTES);
    return stuff(plain, (size_t)(at - plain), frame);
}

static bool decode(const uint8_t *plain, size_t length, wire_command *command)
{
    if (plain[0] != WIRE_VERSION || crc32(plain, length) != get(plain + length, CRC_BYTES))
        return false;
    command->kind = plain[1];
    command->session = (uint16_t)get(plain + 2, 2);
    if (command->kind == COMMAND_RESEND && length == RESEND_BYTES) {
        command->sequence = (uint16_t)get(plain + 4, 2);
        return true;
    }
    if (command->kind == COMMAND_CONFIGURE && length == CONFIGURE_BYTES) {
        command->plan = (trigger_plan){
            .pitch = (int32_t)get(plain + 4, 4),
            .lead_in = (int32_t)get(plain + 8, 4),
            .run_out = (int32_t)get(plain + 12, 4),
            .debounce_us = (uint16_t)get(plain + 16, 2),
            .strobe_us = (uint16_t)get(plain + 18, 2),
        };
        return true;
    }
    return false;
}

bool wire_parse(wire_parser *parser, uint8_t byte, wire_command *command)
{
    if (byte != 0) {
        if (parser->length < WIRE_MAX_FRAME)
            parser->stuffed[parser->length] = byte;
        if (parser->length <= WIRE_MAX_FRAME)
            parser->length++;
        return false;
    }
    size_t length = parser->length;
    parser->length = 0;
    if (length < 1 + RESEND_BYTES + CRC_BYTES || length > WIRE_MAX_FRAME || !unstuff(parser->stuffed, length))
        return false;
    return decode(parser->stuffed + 1, length - 1 - CRC_BYTES, command);
}
