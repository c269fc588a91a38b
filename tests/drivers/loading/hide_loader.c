// Under LD_AUDIT, makes the dynamic linker pass over every libOpenCL.so* outside the folder VISIBLE_LOADERS.
#define _GNU_SOURCE
#include <link.h>
#include <stdlib.h>
#include <string.h>

unsigned la_version(unsigned version) { return version; }

char *la_objsearch(const char *name, __attribute__((unused)) uintptr_t *cookie, unsigned stage) {
    const char *visible = getenv("VISIBLE_LOADERS");
    int hidden = stage != LA_SER_ORIG && strstr(name, "/libOpenCL.so") && !(visible && strstr(name, visible));
    return hidden ? "/nonexistent/libOpenCL.so" : (char *)name;
}
