// Reads and writes on behalf of the generated functions. A null pointer promises nothing.

static _Alignas(16) struct {
    void *dispatch, *unused;
} objects[256];

// Differs from one output to the next, so that a test can tell where each one went.
static unsigned char stamp;

static void read_bytes(const void *data, size_t size) {
    for (size_t i = 0; data != NULL && i < size; i++) {
        (void)((const volatile char *)data)[i];
    }
}

static void write_bytes(void *data, size_t size) {
    if (data != NULL) {
        memset(data, 1 + ++stamp % 127, size);
    }
}

static void read_text(const char *text) {
    read_bytes(text, text == NULL ? 0 : strlen(text) + 1);
}

static void read_texts(const char **texts, size_t count) {
    for (size_t i = 0; texts != NULL && i < count; i++) {
        read_text(texts[i]);
    }
}

static void read_properties(const void *list) {
    for (const volatile int64_t *pair = list; pair != NULL && pair[0] != 0; pair += 2) {
        (void)pair[1];
    }
}

static void write_handles(void *list, size_t count) {
    for (size_t i = 0; list != NULL && i < count; i++) {
        ((void **)list)[i] = &objects[128 + ++stamp % 128];
    }
}

static void write_count(void *count, size_t size) {
    const uint64_t one = 1;
    if (count != NULL) {
        memcpy(count, &one, size);
    }
}

static void write_status(cl_int *status) {
    if (status != NULL) {
        *status = CL_SUCCESS;
    }
}

static void use_host_memory(cl_mem_flags flags, const void *data, size_t size) {
    if (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR) && !(flags & CL_MEM_EXT_HOST_PTR_QCOM)) {
        read_bytes(data, size);
    }
}
