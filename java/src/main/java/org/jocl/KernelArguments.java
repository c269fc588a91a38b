package org.jocl;

import java.nio.ByteBuffer;

/** Debug mode's check that a kernel argument is the kind of object that the kernel declares. */
final class KernelArguments {
    private static final String FUNCTION = "clSetKernelArg";

    private KernelArguments() {
    }

    static void check(cl_kernel kernel, int index, Pointer value) {
        if (value == null || value.capacity == Pointer.UNKNOWN) {
            return;
        }
        NativePointerObject handle = value.pointers != null && value.pointers.length == 1 ? value.pointers[0] : null;
        String given = handle == null ? null : kindOf(handle);
        String type = typeName(kernel, index);
        String declared = type == null ? null : declaredKind(kernel, index, type);
        if (given == null && value.array != null && !(value.array instanceof long[])) {
            given = "a value"; // a long[] may hold a raw handle
        }
        boolean neverValid = given != null && given.startsWith("a cl_");
        if (neverValid || given != null && declared != null && !given.equals(declared)) {
            String wanted = declared == null ? "a value, a cl_mem or a cl_sampler" : declared + " (" + type + ")";
            throw Tracker.misuse(FUNCTION, "argument " + index + " takes " + wanted + ", but is given " + given + ", "
                    + (handle == null ? Bytes.describe(value) : handle), handle);
        }
    }

    private static String kindOf(NativePointerObject handle) {
        if (handle.nativePointer == 0 || handle instanceof Pointer || handle instanceof cl_accelerator_intel) {
            return null;
        } else if (handle instanceof cl_sampler) {
            return "a sampler";
        } else if (handle instanceof cl_command_queue) {
            return "a queue";
        } else if (!(handle instanceof cl_mem)) {
            return "a " + handle.getClass().getSimpleName();
        }
        int[] type = {CL.CL_MEM_OBJECT_BUFFER};
        CLNative.clGetMemObjectInfo(handle.nativePointer, CL.CL_MEM_TYPE, 4, type, 0, 0);
        if (type[0] == CL.CL_MEM_OBJECT_PIPE) {
            return null;
        }
        return type[0] == CL.CL_MEM_OBJECT_BUFFER ? "a buffer" : "an image";
    }

    private static String declaredKind(cl_kernel kernel, int index, String type) {
        if (type.startsWith("image") && type.endsWith("_t")) {
            return "an image";
        } else if (type.equals("sampler_t") || type.equals("queue_t")) {
            return "a " + type.substring(0, type.length() - 2);
        }
        int[] space = {0};
        CLNative.clGetKernelArgInfo(kernel.nativePointer, index, CL.CL_KERNEL_ARG_ADDRESS_QUALIFIER, 4, space, 0, 0);
        if (space[0] == CL.CL_KERNEL_ARG_ADDRESS_LOCAL) {
            return "local memory";
        } else if (space[0] == CL.CL_KERNEL_ARG_ADDRESS_PRIVATE) {
            return "a value";
        }
        return type.endsWith("*") ? "a buffer" : null;
    }

    /** Null when the driver keeps no signature; -cl-kernel-arg-info makes it keep one. */
    private static String typeName(cl_kernel kernel, int index) {
        byte[] name = new byte[256];
        try {
            int status = CLNative.clGetKernelArgInfo(Handles.address(kernel), index, CL.CL_KERNEL_ARG_TYPE_NAME,
                    name.length, name, 0, 0);
            return status == CL.CL_SUCCESS ? Text.get(ByteBuffer.wrap(name), 0, name.length) : null;
        } catch (UnsupportedOperationException beforeOpenCl12) {
            return null;
        }
    }
}
