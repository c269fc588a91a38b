package org.jocl;

/**
 * The arguments of clEnqueueNativeKernel. The driver's argument block is ours: the callback's id, then a place for each
 * memory object. So the caller's cb_args and args_mem_loc, which would describe a Java object, are not used.
 */
final class NativeKernels {
    private NativeKernels() {
    }

    static long function(EnqueueNativeKernelFunction function) {
        return function == null ? 0 : Callback.nativeKernel();
    }

    static long arguments(Frame frame, EnqueueNativeKernelFunction function, Object args, int count, cl_mem[] objects) {
        Check.count("clEnqueueNativeKernel", "mem_list", objects, "num_mem_objects", count);
        long block = frame.allocate(size(count, objects));
        frame.putLong(block, Callback.register(frame, new Callback() {
            @Override
            void invoke(long[] words) {
                function.function(args);
            }
        }, true));
        // JOCL waits, and programs rely on it. The frame can therefore drop the callback when it closes.
        frame.waits = true;
        return block;
    }

    static long size(int count, cl_mem[] objects) {
        return objects == null ? 8 : 8 + 8L * count;
    }

    static long locations(Frame frame, long block, int count, cl_mem[] objects) {
        long list = objects == null ? 0 : frame.allocate(8L * count);
        for (int i = 0; list != 0 && i < count; i++) {
            frame.putLong(list + 8L * i, block + 8 + 8L * i);
        }
        return list;
    }
}
