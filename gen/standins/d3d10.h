#include <foreign_types.h>
