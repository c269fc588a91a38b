// A pinned array stops the garbage collector, so a driver may be given one only while nothing that it could wait for
// needs Java. Such things, like callbacks and incomplete user events, are hazards. Pins and hazards exclude each other
// across the process.
#ifndef GOJOCL_GATE_H
#define GOJOCL_GATE_H

// Whether gate_try_pin would succeed now.
int gate_is_open(void);

// False, and no gate_unpin is due, while there is a hazard.
int gate_try_pin(void);
void gate_unpin(void);

// Waits for the pins under way, which end without Java's help.
void gate_add_hazard(void);
void gate_remove_hazard(void);

#endif
