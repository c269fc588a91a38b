// Memory that ends at a guard page. When the driver is also preloaded, gojocl's own allocations come from here.
#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <sys/mman.h>

enum { PAGE = 4096 };
static const size_t ARENA = (size_t)1 << 38;

static char *arena;
static atomic_size_t arena_used;
static uintptr_t gojocl_start, gojocl_end;

// Each block has a page that holds its size, a guard page, its data, and another guard page.
static void *guarded_alloc(size_t size) {
    const size_t pages = (size + PAGE - 1) / PAGE * PAGE;
    char *block = arena + atomic_fetch_add(&arena_used, pages + 3 * PAGE);
    if (mprotect(block, PAGE, PROT_READ | PROT_WRITE) || mprotect(block + 2 * PAGE, pages, PROT_READ | PROT_WRITE)) {
        abort();
    }
    *(size_t *)block = pages;
    return block + 2 * PAGE + pages - size;
}

static void guarded_free(void *data) {
    char *block = (char *)((uintptr_t)data / PAGE * PAGE) - 2 * PAGE;
    mmap(block, *(size_t *)block + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0);
}

static int find_gojocl(struct dl_phdr_info *library, size_t size, void *unused) {
    (void)size, (void)unused;
    const int found = strstr(library->dlpi_name, "/libgojocl-") && !strstr(library->dlpi_name, "launcher");
    for (int i = 0; found && i < library->dlpi_phnum; i++) {
        if (library->dlpi_phdr[i].p_type == PT_LOAD && library->dlpi_phdr[i].p_flags & PF_X) {
            gojocl_start = library->dlpi_addr + library->dlpi_phdr[i].p_vaddr;
            gojocl_end = gojocl_start + library->dlpi_phdr[i].p_memsz;
        }
    }
    return 0;
}

static void start_guarding(void) {
    if (arena == NULL) {
        arena = mmap(NULL, ARENA, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        dl_iterate_phdr(find_gojocl, NULL);
    }
}

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void __libc_free(void *data);

static int is_gojocl(void *caller) {
    return (uintptr_t)caller >= gojocl_start && (uintptr_t)caller < gojocl_end;
}

void *malloc(size_t size) {
    // Small blocks are the Go runtime's, which needs them aligned.
    return size > 512 && is_gojocl(__builtin_return_address(0)) ? guarded_alloc(size) : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    // After a tail call, the caller is the JVM's stub for the native method, which lies in no library.
    void *caller = __builtin_return_address(0);
    const int ours = gojocl_end != 0 && count == 1 && (is_gojocl(caller) || !dladdr(caller, &(Dl_info){0}));
    return ours ? guarded_alloc(size) : __libc_calloc(count, size);
}

void free(void *data) {
    if (arena != NULL && (char *)data >= arena && (char *)data < arena + ARENA) {
        guarded_free(data);
    } else {
        __libc_free(data);
    }
}
