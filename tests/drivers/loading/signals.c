// Gives driver.c the signal handling of a careless driver.
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>
#include <unistd.h>

static char *shared_page;

// Like a driver that moves shared memory on first touch, and takes any other fault for a crash.
static void on_fault(int number, siginfo_t *info, __attribute__((unused)) void *context) {
    if (number != SIGSEGV || info->si_addr != shared_page) _exit(77);
    mprotect(shared_page, 1, PROT_READ | PROT_WRITE);
}

static void on_signal(__attribute__((unused)) int number) { _exit(78); }

void take_signals(void) {
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL}, others[] = {SIGQUIT, SIGTERM, SIGINT, SIGHUP, SIGUSR2};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        sigaction(faults[i], &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO}, NULL);
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) signal(others[i], on_signal);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGCHLD, SIG_IGN);
}

int touch_shared_page(void) {
    shared_page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *(volatile char *)shared_page = 42;
    return *(volatile char *)shared_page;
}
