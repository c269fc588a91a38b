#include "gate.h"

#include <stdatomic.h>
#include <unistd.h>

static atomic_long pins, hazards;

int gate_is_open(void) {
    return atomic_load(&hazards) == 0;
}

int gate_try_pin(void) {
    atomic_fetch_add(&pins, 1);
    if (gate_is_open()) {
        return 1;
    }
    gate_unpin();
    return 0;
}

void gate_unpin(void) {
    atomic_fetch_sub(&pins, 1);
}

void gate_add_hazard(void) {
    atomic_fetch_add(&hazards, 1);
    while (atomic_load(&pins) != 0) {
        usleep(50);
    }
}

void gate_remove_hazard(void) {
    atomic_fetch_sub(&hazards, 1);
}
