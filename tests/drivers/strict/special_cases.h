// The memory that a prototype does not describe, worked out from the specification and not from gojocl's rules.
// Every image has PIXEL bytes to a pixel, unless its format says RGBA and float.

enum { PIXEL = 4, LARGEST_ALLOCATION = 1 << 20 };

static void touch_rows(uintptr_t data, const size_t *origin, const size_t *region, size_t element, size_t row_pitch,
                       size_t slice_pitch, int write) {
    if (data == 0 || region == NULL || origin == NULL || region[0] == 0 || region[1] == 0 || region[2] == 0) {
        return;
    }
    row_pitch = row_pitch ? row_pitch : region[0] * element;
    slice_pitch = slice_pitch ? slice_pitch : region[1] * row_pitch;
    const int fill = 1 + ++stamp % 127;
    for (size_t z = 0; z < region[2]; z++) {
        for (size_t y = 0; y < region[1]; y++) {
            char *row = (char *)data + (origin[2] + z) * slice_pitch + (origin[1] + y) * row_pitch + origin[0];
            read_bytes(row, region[0] * element);
            if (write) {
                memset(row, fill, region[0] * element);
            }
        }
    }
}

static void use_image(uintptr_t flags, uintptr_t format, size_t width, size_t height, size_t depth, size_t row_pitch,
                      size_t slice_pitch, uintptr_t data) {
    const cl_image_format *f = (const void *)format;
    if (f != NULL && f->image_channel_order == CL_RGBA) {
        row_pitch = row_pitch ? row_pitch : width * (f->image_channel_data_type == CL_FLOAT ? 16 : PIXEL);
        slice_pitch = slice_pitch ? slice_pitch : row_pitch * height;
        use_host_memory(flags, (const void *)data, slice_pitch * depth);
    }
}

static void use_described_image(const uintptr_t *w) {
    const cl_image_desc *d = (const void *)w[2];
    if (d != NULL) {
        const cl_mem_object_type t = d->image_type;
        const int layered = t == CL_MEM_OBJECT_IMAGE1D_ARRAY || t == CL_MEM_OBJECT_IMAGE2D_ARRAY;
        const int flat = t >= CL_MEM_OBJECT_IMAGE1D && t <= CL_MEM_OBJECT_IMAGE1D_BUFFER;
        const size_t depth = layered ? d->image_array_size : t == CL_MEM_OBJECT_IMAGE3D ? d->image_depth : 1;
        use_image(w[0], w[1], d->image_width, flat ? 1 : d->image_height, depth, d->image_row_pitch,
                  d->image_slice_pitch, w[3]);
    }
}

static void read_blocks(uintptr_t blocks, uintptr_t lengths, size_t count, int texts) {
    for (size_t i = 0; blocks != 0 && i < count; i++) {
        const size_t length = lengths ? ((const size_t *)lengths)[i] : 0;
        read_bytes(((const char **)blocks)[i], length);
        if (texts && length == 0) {
            read_text(((const char **)blocks)[i]);
        }
    }
}

static void read_mutable_config(const cl_mutable_dispatch_config_khr *config) {
    for (cl_uint i = 0; i < config->num_args; i++) {
        read_bytes(config->arg_list[i].arg_value, config->arg_list[i].arg_size);
    }
    for (cl_uint i = 0; i < config->num_exec_infos; i++) {
        read_bytes(config->exec_info_list[i].param_value, config->exec_info_list[i].param_value_size);
    }
    read_bytes(config->arg_svm_list, config->num_svm_args * sizeof *config->arg_svm_list);
    read_bytes(config->global_work_size, 8 * (config->work_dim ? config->work_dim : 3));
}

static void touch_special(int slot, const uintptr_t *w) {
    static const size_t zero[3];
    switch (slot) {
    case SLOT_clEnqueueReadBufferRect:
    case SLOT_clEnqueueWriteBufferRect:
        touch_rows(w[10], (const size_t *)w[4], (const size_t *)w[5], 1, w[8], w[9],
                slot == SLOT_clEnqueueReadBufferRect);
        break;
    case SLOT_clEnqueueReadImage:
    case SLOT_clEnqueueWriteImage:
        touch_rows(w[7], zero, (const size_t *)w[4], PIXEL, w[5], w[6], slot == SLOT_clEnqueueReadImage);
        break;
    case SLOT_clCreateImage:
        use_described_image(w + 1);
        break;
    case SLOT_clCreateImageWithProperties:
        use_described_image(w + 2);
        break;
    case SLOT_clCreateImage2D:
        use_image(w[1], w[2], w[3], w[4], 1, w[5], 0, w[6]);
        break;
    case SLOT_clCreateImage3D:
        use_image(w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8]);
        break;
    case SLOT_clEnqueueFillImage:
        read_bytes((const void *)w[2], 16);
        break;
    case SLOT_clCommandFillImageKHR:
        read_bytes((const void *)w[4], 16);
        break;
    case SLOT_clCreateSubBuffer:
        read_bytes((const void *)w[3], sizeof(cl_buffer_region));
        break;
    case SLOT_clCreateProgramWithSource:
        read_blocks(w[2], w[3], w[1], 1);
        break;
    case SLOT_clCreateProgramWithBinary:
        read_blocks(w[4], w[3], w[1], 0);
        break;
    case SLOT_clCreateFromDX9MediaSurfaceKHR:
        read_bytes((const void *)w[3], 16);
        break;
    case SLOT_clGetDeviceIDsFromDX9MediaAdapterKHR:
        read_bytes((const void *)w[3], 8 * w[1]);
        break;
    case SLOT_clGetSupportedVA_APIMediaSurfaceFormatsINTEL:
        write_bytes((void *)w[5], 48 * w[4]);
        break;
    case SLOT_clUpdateMutableCommandsKHR:
        for (size_t i = 0; w[3] != 0 && i < w[1]; i++) {
            read_mutable_config(((const cl_mutable_dispatch_config_khr **)w[3])[i]);
        }
        break;
    case SLOT_clEnqueueNativeKernel:
        read_bytes((const void *)w[2], w[3]);
        for (size_t i = 0; w[6] != 0 && i < w[4]; i++) {
            write_bytes(((void **)w[6])[i], 8);
        }
        break;
    default:
        break;
    }
}
