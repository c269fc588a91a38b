// A pinned array stops the garbage collector, so a driver may be given one only while nothing that it could wait for
// needs Java. Such things, callbacks for one, are hazards. Pins and hazards exclude each other across the process.
#ifndef GOJOCL_GATE_H
#define GOJOCL_GATE_H

// False, and no gate_unpin is due, while there is a hazard.
int gate_try_pin(void);
void gate_unpin(void);

// Waits for the pins under way, which end without Java's help.
void gate_add_hazard(void);
void gate_remove_hazard(void);

#endif
