/* When to take a frame. The rule counts travel and never time, so it holds at any speed, forwards or back. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t pitch;   /* counts from one frame to the next */
    int32_t lead_in; /* from a head at the entry gate to its first frame */
    int32_t run_out; /* from a tail at the entry gate to the earliest frame that may be the last */
    uint16_t debounce_us;
    uint16_t strobe_us;
} trigger_plan;

typedef struct {
    bool running;
    int64_t due;
    int64_t last;
} trigger_run;

void trigger_on_entry_edge(trigger_run *run, const trigger_plan *plan, bool blocked, int64_t position);

/* True once for each frame that has come due. */
bool trigger_take(trigger_run *run, const trigger_plan *plan, bool entry_blocked, int64_t position);
