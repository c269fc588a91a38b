// A small cl_khr_icd driver whose only kernel adds two int buffers. Macros make it old, odd or broken:
//
//   NAME, VERSION, EXTENSIONS   what its platform reports; REVISION is that of each of the device's extensions
//   PLATFORMS, DEVICES, TYPE    how many it has, and the devices' type
//   UNITS                       the devices' compute units; without it they do not say whether they are available
//   MARK                        clFlush returns MARK plus the platform's index, to show who was called
//   WITHOUT                     names of functions whose slots are null
//   SLOTS, BEYOND               the table ends after SLOTS, at an unreadable page or at words with the value BEYOND
//   ICD2, PLAIN                 it is an ICD 2 driver; it is no ICD, and exports its functions
//   OWN_TABLES                  its objects point to another dispatch table than its platform
//   AT_Load, AT_BuildProgram... a statement with which that function starts
//   BINARY_PADDING              how much longer than its source a program binary is
//
// MOCK_DRIVER_VERSION in the environment is its driver version.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

#ifndef NAME
#define NAME "Mock"
#endif
#ifndef VERSION
#define VERSION "3.0"
#endif
#ifndef EXTENSIONS
#define EXTENSIONS "cl_khr_fp64"
#endif
#ifndef PLATFORMS
#define PLATFORMS 1
#endif
#ifndef DEVICES
#define DEVICES 1
#endif
#ifndef TYPE
#define TYPE CL_DEVICE_TYPE_CPU
#endif
#ifndef MARK
#define MARK 0
#endif
#ifndef WITHOUT
#define WITHOUT ""
#endif
#ifndef SLOTS
#define SLOTS (sizeof(cl_icd_dispatch) / sizeof(void *))
#endif
#ifndef BINARY_PADDING
#define BINARY_PADDING 16
#endif

// For those statements: from host.c and signals.c.
extern int host_function(void);
extern void take_signals(void);
extern int touch_shared_page(void);

typedef struct Object {
    void *dispatch, *dispatch_data;
    struct Object *platform;
    int index, from_binary;
    cl_bitfield flags;
    size_t size;
    char *bytes;
    struct Object *args[3];
} Object;

static Object platforms[2], devices[2][4];
static void *table_of_objects;

static void *create(void *parent, cl_int *status) {
    Object *object = calloc(1, sizeof *object), *from = parent;
    *object = (Object){.dispatch = table_of_objects, .dispatch_data = from->dispatch_data, .platform = from->platform};
    if (status) *status = CL_SUCCESS;
    return object;
}

static void *refuse(cl_int code, cl_int *status) {
    if (status) *status = code;
    return NULL;
}

#define QUERY size_t room, void *out, size_t *size
#define BYTES(address, count) answer(address, count, room, out, size)
#define TEXT(text) BYTES(text, strlen(text) + 1)
#define VALUE(type, value) BYTES(&(type){value}, sizeof(type))

static cl_int answer(const void *value, size_t count, QUERY) {
    if (out && room < count) return CL_INVALID_VALUE;
    if (out) memcpy(out, value, count);
    if (size) *size = count;
    return CL_SUCCESS;
}

static cl_int list(Object *objects, cl_uint count, cl_uint room, void *out, cl_uint *size) {
    for (cl_uint i = 0; out && i < count && i < room; i++) ((Object **)out)[i] = &objects[i];
    if (size) *size = count;
    return CL_SUCCESS;
}

static Object *first_device(void *object) { return devices[((Object *)object)->platform->index]; }

static cl_int GetPlatformIDs(cl_uint room, cl_platform_id *out, cl_uint *count) {
#ifdef AT_GetPlatformIDs
    AT_GetPlatformIDs;
#endif
    for (int i = 0; i < PLATFORMS; i++) platforms[i].platform = &platforms[i];
    list(platforms, PLATFORMS, room, out, count);
    return PLATFORMS ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

static cl_int GetPlatformInfo(Object *platform, cl_uint name, QUERY) {
    if (!platform) return CL_INVALID_PLATFORM;
    switch (name) {
    case CL_PLATFORM_NAME: return TEXT(platform->index ? NAME " 2" : NAME);
    case CL_PLATFORM_VERSION: return TEXT("OpenCL " VERSION " mock");
    case CL_PLATFORM_ICD_SUFFIX_KHR: return TEXT("MOCK");
#ifndef PLAIN
    case CL_PLATFORM_EXTENSIONS: return TEXT("cl_khr_icd");
#endif
    default: return CL_INVALID_VALUE;
    }
}

static cl_int GetDeviceIDs(Object *platform, cl_device_type type, cl_uint room, cl_device_id *out, cl_uint *count) {
#ifdef AT_GetDeviceIDs
    AT_GetDeviceIDs;
#endif
#ifdef ICD2
    if (!platform->dispatch_data) abort();
#endif
    if (type > CL_DEVICE_TYPE_ALL) return CL_INVALID_DEVICE_TYPE;
    if (DEVICES == 0 || !(type & (TYPE | CL_DEVICE_TYPE_DEFAULT))) return CL_DEVICE_NOT_FOUND;
    for (int i = 0; i < DEVICES; i++) {
        first_device(platform)[i] = (Object){
            .dispatch = table_of_objects, .dispatch_data = platform->dispatch_data, .platform = platform};
    }
    return list(first_device(platform), DEVICES, room, out, count);
}

static cl_int GetDeviceInfo(Object *device, cl_uint name, QUERY) {
    const char *driver_version = getenv("MOCK_DRIVER_VERSION");
    switch (name) {
    case CL_DEVICE_NAME: return TEXT(NAME " device");
    case CL_DEVICE_TYPE: return VALUE(cl_device_type, TYPE);
    case CL_DEVICE_PLATFORM: return VALUE(void *, device->platform);
    case CL_DEVICE_EXTENSIONS: return TEXT(EXTENSIONS);
    case CL_DEVICE_GLOBAL_MEM_SIZE: return VALUE(cl_ulong, 1536 << 20);
    case CL_DRIVER_VERSION: return TEXT(driver_version ? driver_version : "1");
#ifdef UNITS
    case CL_DEVICE_AVAILABLE: case CL_DEVICE_COMPILER_AVAILABLE: case CL_DEVICE_HOST_UNIFIED_MEMORY:
    case CL_DEVICE_MAX_CLOCK_FREQUENCY: return VALUE(cl_uint, 1);
    case CL_DEVICE_MAX_COMPUTE_UNITS: return VALUE(cl_uint, UNITS);
#endif
#ifdef REVISION
    case CL_DEVICE_EXTENSIONS_WITH_VERSION: return BYTES((&(cl_name_version){REVISION, EXTENSIONS}), sizeof(cl_name_version));
#endif
    default: return CL_INVALID_VALUE;
    }
}

static void *CreateContext(void *properties, cl_uint count, Object **of, void *notify, void *data, cl_int *status) {
#ifdef AT_CreateContext
    AT_CreateContext;
#endif
    return create(of[0], status);
}

static void *CreateContextFromType(Object **properties, cl_device_type type, void *notify, void *data, cl_int *status) {
    if (!properties) return refuse(CL_INVALID_PLATFORM, status);
    cl_int found = GetDeviceIDs(properties[1], type, 0, NULL, NULL);
    return found == CL_SUCCESS ? create(properties[1], status) : refuse(found, status);
}

static cl_int GetContextInfo(Object *context, cl_uint name, QUERY) {
    return name == CL_CONTEXT_DEVICES ? VALUE(void *, first_device(context)) : CL_INVALID_VALUE;
}

static void *CreateCommandQueue(Object *context, Object *device, cl_bitfield flags, cl_int *status) {
    Object *queue = create(context, status);
    queue->flags = flags;
    return queue;
}

// Its queues report a size, which tells them from those of clCreateCommandQueue.
static void *CreateCommandQueueWithProperties(Object *context, Object *device, cl_ulong *properties, cl_int *status) {
    Object *queue = CreateCommandQueue(context, device, properties && properties[0] ? properties[1] : 0, status);
    queue->size = 1;
    return queue;
}

static cl_int GetCommandQueueInfo(Object *queue, cl_uint name, QUERY) {
    switch (name) {
    case CL_QUEUE_DEVICE: return VALUE(void *, first_device(queue));
    case CL_QUEUE_PROPERTIES: return VALUE(cl_bitfield, queue->flags);
    case CL_QUEUE_SIZE: return VALUE(cl_uint, queue->size);
    default: return CL_INVALID_VALUE;
    }
}

static void *CreateBuffer(Object *context, cl_mem_flags flags, size_t size, const void *host, cl_int *status) {
#ifdef AT_CreateBuffer
    AT_CreateBuffer;
#endif
    Object *buffer = create(context, status);
    buffer->size = size;
    buffer->bytes = calloc(1, size + 1);
    if (host) memcpy(buffer->bytes, host, size);
    return buffer;
}

static void *CreateProgramWithSource(Object *context, cl_uint count, char **texts, size_t *lengths, cl_int *status) {
    return CreateBuffer(context, 0, lengths && lengths[0] ? lengths[0] : strlen(texts[0]), texts[0], status);
}

// A binary is the source, followed by padding in which any change is noticed.
static void *CreateProgramWithBinary(Object *context, cl_uint count, void *of, size_t *sizes, char **binaries,
                                     cl_int *statuses, cl_int *status) {
#ifdef AT_CreateProgramWithBinary
    AT_CreateProgramWithBinary;
#endif
    for (size_t i = 1; i <= BINARY_PADDING; i++) {
        if (sizes[0] < i || binaries[0][sizes[0] - i] != '~') abort();
    }
    Object *program = CreateBuffer(context, 0, sizes[0] - BINARY_PADDING, binaries[0], status);
    program->from_binary = 1;
    return program;
}

static cl_int BuildProgram(Object *program, cl_uint count, void *of, char *options, void *notify, void *data) {
#ifdef AT_BuildProgram
    AT_BuildProgram;
#endif
    return CL_SUCCESS;
}

static cl_int GetProgramInfo(Object *program, cl_uint name, QUERY) {
    switch (name) {
    case CL_PROGRAM_DEVICES: return VALUE(void *, first_device(program));
    case CL_PROGRAM_SOURCE: return TEXT(program->from_binary ? "" : program->bytes);
    case CL_PROGRAM_KERNEL_NAMES: return TEXT(program->bytes);
    case CL_PROGRAM_BINARY_SIZES: return VALUE(size_t, program->size + BINARY_PADDING);
    case CL_PROGRAM_BINARIES:
        memset(mempcpy(*(char **)out, program->bytes, program->size), '~', BINARY_PADDING);
        return CL_SUCCESS;
    default: return CL_INVALID_VALUE;
    }
}

static cl_int GetProgramBuildInfo(Object *program, Object *device, cl_uint name, QUERY) {
    return TEXT("the mock compiler says \"no\"");
}

static void *CreateKernel(Object *program, char *name, cl_int *status) { return create(program, status); }

static cl_int SetKernelArg(Object *kernel, cl_uint index, size_t size, Object **value) {
    kernel->args[index] = *value;
    return CL_SUCCESS;
}

static cl_int EnqueueNDRangeKernel(Object *queue, Object *kernel, cl_uint dimensions, size_t *offset, size_t *items) {
#ifdef AT_EnqueueNDRangeKernel
    AT_EnqueueNDRangeKernel;
#endif
    int *a = (int *)kernel->args[0]->bytes, *b = (int *)kernel->args[1]->bytes, *sum = (int *)kernel->args[2]->bytes;
    for (size_t i = 0; i < items[0]; i++) sum[i] = a[i] + b[i];
    return CL_SUCCESS;
}

static cl_int EnqueueReadBuffer(Object *queue, Object *buffer, cl_bool blocking, size_t offset, size_t size, void *out) {
#ifdef AT_EnqueueReadBuffer
    AT_EnqueueReadBuffer;
#endif
    memcpy(out, buffer->bytes + offset, size);
    return CL_SUCCESS;
}

static cl_int Flush(void) { return MARK; }
static cl_int FlushOfSecondPlatform(void) { return MARK + 1; }
static cl_int succeed(void) { return CL_SUCCESS; }
static void *GetExtensionFunctionAddress(const char *name);

static void *GetExtensionFunctionAddressForPlatform(Object *platform, const char *name) {
    int is_extension = strstr(name, "KHR") && !strstr(name, "clIcd") && !strstr(WITHOUT, name);
    return is_extension ? (platform->index ? FlushOfSecondPlatform : Flush) : GetExtensionFunctionAddress(name);
}

#define FUNCTIONS(X)                                                                                              \
    X(GetPlatformIDs) X(GetPlatformInfo) X(GetDeviceIDs) X(GetDeviceInfo) X(CreateContext) X(CreateContextFromType) \
    X(GetContextInfo) X(CreateCommandQueue) X(CreateCommandQueueWithProperties) X(GetCommandQueueInfo)            \
    X(CreateBuffer) X(CreateProgramWithSource) X(CreateProgramWithBinary) X(BuildProgram) X(GetProgramInfo)       \
    X(GetProgramBuildInfo) X(CreateKernel) X(SetKernelArg) X(EnqueueNDRangeKernel) X(EnqueueReadBuffer) X(Flush)  \
    X(GetExtensionFunctionAddress) X(GetExtensionFunctionAddressForPlatform)
#define TRIVIAL(X) \
    X(RetainDevice) X(ReleaseDevice) X(ReleaseContext) X(ReleaseCommandQueue) X(ReleaseProgram) X(Finish) X(CloneKernel)

#define SLOT(name) (offsetof(cl_icd_dispatch, cl##name) / sizeof(void *))
#define ROW(name, function) {"cl" #name, SLOT(name), function},
#define OWN_ROW(name) ROW(name, name)
#define TRIVIAL_ROW(name) ROW(name, succeed)
static const struct {
    const char *name;
    size_t slot;
    void *function;
} functions[] = {FUNCTIONS(OWN_ROW) TRIVIAL(TRIVIAL_ROW)};
enum { FUNCTION_COUNT = sizeof functions / sizeof *functions };

static int omitted(const char *name) {
    char word[80];
    snprintf(word, sizeof word, " %s ", name);
    return strstr(" " WITHOUT " ", word) != NULL;
}

#ifdef ICD2
static void *function_by_name(Object *platform, const char *name) {
    if (platform->index && strcmp(name, "clFlush") == 0) return FlushOfSecondPlatform;
    for (int i = 0; i < FUNCTION_COUNT; i++) {
        if (strcmp(name, functions[i].name) == 0 && !omitted(name)) return functions[i].function;
    }
    return NULL;
}

static cl_int set_dispatch_data(Object *platform, void *data) {
    // A second call would redirect whoever made the first.
    if (platform->dispatch_data) abort();
    platform->dispatch_data = data;
    return CL_SUCCESS;
}
#endif

static void *GetExtensionFunctionAddress(const char *name) {
#ifdef ICD2
    if (strcmp(name, "clIcdGetFunctionAddressForPlatformKHR") == 0) return function_by_name;
    if (strcmp(name, "clIcdSetPlatformDispatchDataKHR") == 0) return set_dispatch_data;
#endif
#ifndef PLAIN
    if (strcmp(name, "clIcdGetPlatformIDsKHR") == 0) return GetPlatformIDs;
#endif
    return strcmp(name, "clGetPlatformInfo") == 0 ? GetPlatformInfo : NULL;
}

static void **new_table(void) {
    size_t page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages + page, page, PROT_NONE);
#ifdef BEYOND
    void **table = (void **)pages;
    for (size_t i = SLOTS; i < page / sizeof *table; i++) table[i] = (void *)BEYOND;
#else
    void **table = (void **)(pages + page) - SLOTS;
#endif
    for (int i = 0; i < FUNCTION_COUNT; i++) {
        if (functions[i].slot < SLOTS && !omitted(functions[i].name)) table[functions[i].slot] = functions[i].function;
    }
#ifdef ICD2
    memset(table, 0, SLOTS * sizeof *table);
    table[SLOT(GetPlatformIDs)] = table[SLOT(UnloadCompiler)] = (void *)CL_ICD2_TAG_KHR;
#endif
#ifdef PLAIN
    return NULL;
#endif
    return table;
}

__attribute__((constructor)) static void Load(void) {
#ifdef AT_Load
    AT_Load;
#endif
    platforms[0].dispatch = platforms[1].dispatch = table_of_objects = new_table();
    platforms[1].index = 1;
#ifdef OWN_TABLES
    table_of_objects = new_table();
#endif
}

// Exported under OpenCL's names, whose prototypes these simplified functions do not match.
#define EXPORT(name) extern __typeof__(name) exported_##name __asm__("cl" #name) __attribute__((alias(#name)));
#ifdef PLAIN
FUNCTIONS(EXPORT)
#else
EXPORT(GetExtensionFunctionAddress)
#endif
