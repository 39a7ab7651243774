/* From reset to main, with no C library. */
#include <stddef.h>

#include "registers.h"

extern uint8_t bss_start[], bss_end[], stack_top[];
int main(void);

/* The compiler calls this to clear a structure. `volatile` keeps it from making the loop call itself. */
void *memset(void *start, int value, size_t length)
{
    for (volatile uint8_t *at = start; length > 0; length--)
        *at++ = (uint8_t)value;
    return start;
}

/* Puts the lamp out, and waits for the watchdog. */
static void fault(void)
{
    GPIOB_BRR = FLASH_PINS;
    for (;;) {
    }
}

void reset(void)
{
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    main();
    fault();
}

/* No interrupt is ever enabled, so the table ends with the faults. */
__attribute__((section(".vectors"), used)) static const struct {
    void *stack;
    void (*handlers[6])(void);
} vectors = {stack_top, {reset, fault, fault, fault, fault, fault}};
