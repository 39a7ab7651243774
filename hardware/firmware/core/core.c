#include "core.h"

enum { DEBOUNCE_BEFORE_PLAN_US = 3000 };

static void report(core_state *core, uint8_t kind, int64_t position)
{
    core->history[core->made % CORE_HISTORY] = (wire_report){
        .kind = kind,
        .session = core->session,
        .sequence = core->made,
        .uptime_ms = core->uptime_ms,
        .position = position,
        .triggers = core->triggers,
        .entry_blocked = core->entry.blocked,
        .exit_blocked = core->exit.blocked,
        .reset_cause = core->reset_cause,
    };
    core->made++;
    if (core->kept < CORE_HISTORY)
        core->kept++;
}

/* True when a new state has held long enough. Its position is where it began, so the wait costs no accuracy. */
static bool debounce(const core_state *core, core_gate *gate, bool blocked, uint32_t elapsed_us)
{
    if (blocked == gate->blocked) {
        gate->changing = false;
        return false;
    }
    if (gate->changing)
        gate->changing_us += elapsed_us;
    else
        *gate = (core_gate){.blocked = gate->blocked, .changing = true, .changed_at = core->position};
    if (gate->changing_us < core->plan.debounce_us)
        return false;
    gate->blocked = blocked;
    gate->changing = false;
    return true;
}

void core_start(core_state *core, uint8_t reset_cause, uint16_t encoder, bool entry_blocked, bool exit_blocked)
{
    *core = (core_state){0};
    core->reset_cause = reset_cause;
    core->encoder = encoder;
    core->entry.blocked = entry_blocked;
    core->exit.blocked = exit_blocked;
    core->plan.debounce_us = DEBOUNCE_BEFORE_PLAN_US;
    report(core, REPORT_HELLO, 0);
}

bool core_step(core_state *core, uint32_t elapsed_us, uint16_t encoder, bool entry_blocked, bool exit_blocked)
{
    core->spare_us += elapsed_us;
    core->uptime_ms += core->spare_us / 1000;
    core->spare_us %= 1000;
    core->position += (int16_t)(uint16_t)(encoder - core->encoder);
    core->encoder = encoder;

    if (debounce(core, &core->entry, entry_blocked, elapsed_us)) {
        report(core, REPORT_ENTRY_EDGE, core->entry.changed_at);
        if (core->session != 0)
            trigger_on_entry_edge(&core->run, &core->plan, core->entry.blocked, core->entry.changed_at);
    }
    if (debounce(core, &core->exit, exit_blocked, elapsed_us))
        report(core, REPORT_EXIT_EDGE, core->exit.changed_at);

    /* The rest keeps pulses apart, and an overdriven lamp from burning, whatever the encoder does. */
    core->busy_us -= core->busy_us < elapsed_us ? core->busy_us : elapsed_us;
    if (core->busy_us == 0 && trigger_take(&core->run, &core->plan, core->entry.blocked, core->position)) {
        core->triggers++;
        core->busy_us = 2u * core->plan.strobe_us;
        report(core, REPORT_TRIGGER, core->position);
    }

    core->since_heartbeat_us += elapsed_us;
    if (core->since_heartbeat_us >= CORE_HEARTBEAT_US) {
        core->since_heartbeat_us = 0;
        report(core, REPORT_HEARTBEAT, core->position);
    }
    return core->busy_us > core->plan.strobe_us;
}

static void configure(core_state *core, uint16_t session, const trigger_plan *plan)
{
    if (session == 0 || plan->pitch <= 0 || plan->strobe_us == 0)
        return;
    core->session = session;
    core->plan = *plan;
    core->made = core->sent = core->kept = 0;
    if (core->entry.blocked)
        trigger_on_entry_edge(&core->run, plan, true, core->position);
    report(core, REPORT_HELLO, core->position);
}

void core_receive(core_state *core, uint8_t byte)
{
    wire_command command;
    if (!wire_parse(&core->parser, byte, &command))
        return;
    if (command.kind == COMMAND_CONFIGURE && command.session != core->session)
        configure(core, command.session, &command.plan);
    else if (command.kind == COMMAND_RESEND && command.session == core->session)
        core->sent = command.sequence;
}

size_t core_transmit(core_state *core, uint8_t frame[WIRE_MAX_FRAME])
{
    if ((uint16_t)(core->made - core->sent) > core->kept)
        core->sent = (uint16_t)(core->made - core->kept);
    if (core->sent == core->made)
        return 0;
    return wire_encode(&core->history[core->sent++ % CORE_HISTORY], frame);
}
