#include "_cgo_export.h"
#include "natives.h"

NATIVES(Control, {"run", "([Ljava/lang/String;)[Ljava/lang/String;", goControl})
