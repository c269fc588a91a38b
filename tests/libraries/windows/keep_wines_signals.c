// Preloaded into Wine, which builds Windows exceptions and thread suspension on Unix signals. The Linux driver behind
// Wine's OpenCL.dll would take those signals over, out of any Windows program's reach, and the JVM would hang.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <string.h>

int sigaction(int signal, const struct sigaction *action, struct sigaction *old) {
    int (*next)(int, const struct sigaction *, struct sigaction *) = dlsym(RTLD_NEXT, "sigaction");
    Dl_info caller;
    int from_driver = dladdr(__builtin_return_address(0), &caller)
            && (strstr(caller.dli_fname, "libLLVM") || strstr(caller.dli_fname, "libpocl"));
    return next(signal, from_driver ? NULL : action, old);
}
