//go:build unix

// Undoes what drivers do to the JVM's signal handlers. This is C because a handler cannot enter Go.
// signals_unix.go makes one call at a time.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stddef.h>

typedef void (*Handler)(int, siginfo_t *, void *);

// The signals whose handling a Java program can notice. SIGURG is the Go runtime's.
static const int kept[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP, SIGABRT, SIGPIPE, SIGXFSZ,
                           SIGQUIT, SIGUSR2, SIGTERM, SIGINT,  SIGHUP,  SIGCHLD, SIGURG};
enum { KEPT = sizeof kept / sizeof *kept };
static struct sigaction wanted[KEPT];

// HotSpot's entry for programs with handlers of their own. It returns 0 for a fault that Java code did not cause.
static int (*jvm_handles)(int, siginfo_t *, void *, int abort_if_unrecognized);
// With libjsig preloaded, the JVM sees each fault first and calls us for the rest. Asking it again would never end.
static int jvm_comes_first;

// A signal that a driver needs too: PoCL steps over a kernel's division by zero, and Intel's GPU driver moves
// shared memory when a protected page is touched. A driver passes on what is not its own to the handler that it
// replaced, so each share has its own entry point, and the chain ends at the host.
typedef struct {
    int signal;
    Handler driver, host;
} Share;
enum { SHARES = 8 };
static Share shares[SHARES];
static int share_count;

static void handle_shared(const Share *share, siginfo_t *info, void *context) {
    int recoverable = share->signal == SIGFPE ? info->si_code == FPE_INTDIV || info->si_code == FPE_INTOVF
                                              : info->si_code == SEGV_ACCERR;
    if (!recoverable) {
        share->host(share->signal, info, context);
    } else if (jvm_comes_first || !jvm_handles(share->signal, info, context, 0)) {
        share->driver(share->signal, info, context);
    }
}

#define ENTRY(n) \
    static void entry##n(int signal, siginfo_t *info, void *context) { handle_shared(&shares[n], info, context); }
ENTRY(0) ENTRY(1) ENTRY(2) ENTRY(3) ENTRY(4) ENTRY(5) ENTRY(6) ENTRY(7)
static const Handler entries[SHARES] = {entry0, entry1, entry2, entry3, entry4, entry5, entry6, entry7};

static int is_function(const struct sigaction *action) {
    return (action->sa_flags & SA_SIGINFO) && action->sa_handler != SIG_DFL && action->sa_handler != SIG_IGN;
}

// A one-shot handler, such as LLVM's, only reports a crash, which is the JVM's job.
static int worth_sharing(int signal, const struct sigaction *driver, const struct sigaction *host) {
    return (signal == SIGFPE || signal == SIGSEGV) && jvm_handles && is_function(host) && is_function(driver) &&
           !(driver->sa_flags & SA_RESETHAND);
}

static void share(int signal, Handler driver, struct sigaction *host) {
    for (int i = 0; i < share_count; i++) {
        if (shares[i].signal == signal && shares[i].driver == driver) {
            return;
        }
    }
    if (share_count < SHARES) {
        shares[share_count] = (Share){signal, driver, host->sa_sigaction};
        host->sa_sigaction = entries[share_count++];
    }
}

// Another Java thread may have asked for a signal meanwhile.
static int belongs_to_jvm(Handler handler) {
    Dl_info jvm, owner;
    return jvm_handles && dladdr((void *)jvm_handles, &jvm) && dladdr((void *)handler, &owner) &&
           jvm.dli_fbase == owner.dli_fbase;
}

static void find_jvm(void) {
    jvm_comes_first = dlsym(RTLD_DEFAULT, "JVM_begin_signal_setting") != NULL;
#ifdef __APPLE__
    jvm_handles = dlsym(RTLD_DEFAULT, "JVM_handle_bsd_signal");
#else
    void *jvm = dlopen("libjvm.so", RTLD_LAZY | RTLD_NOLOAD);
    jvm_handles = dlsym(jvm ? jvm : RTLD_DEFAULT, "JVM_handle_linux_signal");
#endif
}

void remember_signal_handlers(void) {
    if (!jvm_handles) {
        find_jvm();
    }
    for (int i = 0; i < KEPT; i++) {
        sigaction(kept[i], NULL, &wanted[i]);
    }
}

void restore_signal_handlers(void) {
    for (int i = 0; i < KEPT; i++) {
        struct sigaction now;
        if (sigaction(kept[i], NULL, &now) != 0 || (now.sa_handler == wanted[i].sa_handler && now.sa_flags == wanted[i].sa_flags)) {
            continue;
        }
        if (now.sa_handler != wanted[i].sa_handler) {
            if (belongs_to_jvm(now.sa_sigaction)) {
                wanted[i] = now;
                // Go needs this of every handler that may interrupt it.
                wanted[i].sa_flags |= SA_ONSTACK;
            } else if (worth_sharing(kept[i], &now, &wanted[i])) {
                share(kept[i], now.sa_sigaction, &wanted[i]);
            }
        }
        sigaction(kept[i], &wanted[i], NULL);
    }
}
