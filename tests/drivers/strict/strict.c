// A driver with every function that the headers declare. It records each call's arguments, and touches every byte
// that they promise. Tests read the records at the address of the "function" strict_records.
#define _GNU_SOURCE
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "../../../jni/api_gen.h"
#include "guarded_memory.h"
#include "touch.h"
#include "special_cases.h"

enum { MOST_ARGUMENTS = 20, SNAPSHOT = 32 };

// The last call of one function, with what each argument pointed to before and after. Mirrored by StrictDriver.java.
static struct Record {
    char name[64];
    int64_t calls, count, words[MOST_ARGUMENTS];
    char before[MOST_ARGUMENTS][SNAPSHOT], after[MOST_ARGUMENTS][SNAPSHOT];
} records[SLOT_COUNT];

static void snapshot(const struct Record *record, char (*into)[SNAPSHOT]) {
    for (int i = 0; i < record->count && getenv("STRICT_SNAPSHOTS") != NULL; i++) {
        struct iovec to = {into[i], SNAPSHOT}, from = {(void *)record->words[i], SNAPSHOT};
        memset(into[i], 0, SNAPSHOT);
        process_vm_readv(getpid(), &to, 1, &from, 1, 0); // fails harmlessly for a word that is no pointer
    }
}

static void begin_call(int slot, const char *name, const uintptr_t *words, int count) {
    struct Record *record = &records[slot];
    start_guarding();
    strcpy(record->name, name);
    record->calls++;
    record->count = count;
    memcpy(record->words, words, count * sizeof *words);
    snapshot(record, record->before);
}

static uintptr_t end_call(int slot, const uintptr_t *words, int returns_status);

#include "../../src/generated/c/strict_functions.h"

// Answers the query whose param_name is w[0].
static void answer(const uintptr_t *w, const void *value, size_t size) {
    if (w[2] != 0) {
        memcpy((void *)w[2], value, size < w[1] ? size : w[1]);
    }
    if (w[3] != 0) {
        *(size_t *)w[3] = size;
    }
}

// Enough truth for gojocl to load the driver and find its extensions.
static void answer_query(const uintptr_t *w) {
#define NAME(name, revision) name " "
#define NAME_VERSION(name, revision) {revision, name},
    static const char names[] = EACH_EXTENSION(NAME);
    static const cl_name_version versions[] = {EACH_EXTENSION(NAME_VERSION)};
    switch (w[0]) {
    case CL_PLATFORM_NAME:
    case CL_PLATFORM_VERSION:
    case CL_DEVICE_VERSION:
        answer(w, "OpenCL 3.0 strict", sizeof "OpenCL 3.0 strict");
        break;
    case CL_PLATFORM_EXTENSIONS:
    case CL_DEVICE_EXTENSIONS:
        answer(w, names, sizeof names);
        break;
    case CL_PLATFORM_EXTENSIONS_WITH_VERSION:
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
        answer(w, versions, sizeof versions);
        break;
    case CL_IMAGE_ELEMENT_SIZE:
        answer(w, &(size_t){PIXEL}, sizeof(size_t));
        break;
    default:
        break;
    }
}

static uintptr_t find_function(const char *wanted) {
#define FIND(name) \
    if (strcmp(wanted, #name) == 0) return (uintptr_t)strict_##name;
    if (wanted == NULL) {
        return 0;
    }
    EACH_FUNCTION(FIND)
    if (strcmp(wanted, "strict_slots") == 0) {
        return SLOT_COUNT;
    }
    if (strcmp(wanted, "strict_guarded_bytes") == 0) {
        return arena_used;
    }
    return strcmp(wanted, "strict_records") == 0 ? (uintptr_t)records : 0;
}

static uintptr_t result_of(int slot, const uintptr_t *w) {
    switch (slot) {
    case SLOT_clGetExtensionFunctionAddress:
    case SLOT_clGetExtensionFunctionAddressForPlatform:
        return find_function((const char *)w[records[slot].count - 1]);
    case SLOT_clSVMAlloc:
        return w[2] <= LARGEST_ALLOCATION ? (uintptr_t)guarded_alloc(w[2]) : 0;
    default:
        return (uintptr_t)&objects[127];
    }
}

static uintptr_t end_call(int slot, const uintptr_t *w, int returns_status) {
    touch_special(slot, w);
    if (slot == SLOT_clGetPlatformInfo || slot == SLOT_clGetDeviceInfo || slot == SLOT_clGetImageInfo) {
        answer_query(w + 1);
    } else if (slot == SLOT_clGetPlatformIDs && w[0] > 0 && w[1] != 0) {
        *(void **)w[1] = objects;
    } else if (slot == SLOT_clSetEventCallback && w[2] != 0) {
        ((void (*)(uintptr_t, cl_int, uintptr_t))w[2])(w[0], CL_COMPLETE, w[3]);
    } else if (slot == SLOT_clSetMemObjectDestructorCallback && w[1] != 0) {
        ((void (*)(uintptr_t, uintptr_t))w[1])(w[0], w[2]);
    }
    snapshot(&records[slot], records[slot].after);
    return returns_status ? CL_SUCCESS : result_of(slot, w);
}

#define EXPORT(name) __typeof__(strict_##name) exported_##name __asm__(#name) __attribute__((alias("strict_" #name)));
EACH_FUNCTION(EXPORT)
