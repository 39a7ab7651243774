#include "trigger.h"

void trigger_on_entry_edge(trigger_run *run, const trigger_plan *plan, bool blocked, int64_t position)
{
    if (!blocked) {
        run->last = position + plan->run_out;
        return;
    }
    /* A board close behind another joins its run, so frames never crowd. */
    int64_t first = position + plan->lead_in;
    if (!run->running || first < run->due)
        run->due = first;
    run->running = true;
}

bool trigger_take(trigger_run *run, const trigger_plan *plan, bool entry_blocked, int64_t position)
{
    if (!run->running || position < run->due)
        return false;
    run->running = entry_blocked || run->due < run->last;
    run->due += plan->pitch;
    return true;
}
