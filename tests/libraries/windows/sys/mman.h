// Stands in for the POSIX header, so that the mock driver builds for Windows. Its table has no guard page there.
#define sysconf(name) 4096
#define mmap(address, size, ...) calloc(1, size)
#define mprotect(...) (void)0
