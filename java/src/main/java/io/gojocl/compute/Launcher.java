package io.gojocl.compute;

import io.gojocl.internal.NativeLibrary;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.NativePointerObject;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;
import org.jocl.cl_mem;
import org.jocl.cl_sampler;

/**
 * Launches one kernel. It checks the arguments, lists those that changed in a block of native memory, and crosses JNI
 * once. Callers hold the context's lock.
 */
final class Launcher {
    // The block's layout and the forms of its entries mirror jni/launch.c.
    private static final int EVENT = 0;
    private static final int REFUSED_INDEX = 8;
    private static final int ENTRIES = 16;
    private static final int ENTRY_BYTES = 16;
    private static final int INLINE = 0;
    private static final int LOCAL = 1;
    private static final int INDIRECT = 2;

    /** Far more than any device's CL_DEVICE_MAX_PARAMETER_SIZE: such an array was meant to be a buffer. */
    private static final int MAX_ARRAY_LENGTH = 1 << 16;

    // A key is one number that tells an argument from all others. Only the commonest kinds have one.
    private static final long NO_KEY = -1;
    private static final long INT_KEY = 1L << 61;
    private static final long FLOAT_KEY = 1L << 62;
    private static final long LOW_BITS = 0xFFFFFFFFL;

    static {
        NativeLibrary.bind(Launcher.class);
    }

    private final Kernel kernel;
    private final Parameter[] parameters;
    private final int[] acceptedKinds;
    /** The key of what the driver has for each parameter, or 0 if that is not known. */
    private final long[] sentKeys;
    /** Native copies of the arguments that are arrays. */
    private final ByteBuffer[] copies;
    private final ByteBuffer block;
    private final long blockAddress;
    private int entries;

    Launcher(Kernel kernel) {
        this.kernel = kernel;
        parameters = Parameter.of(kernel);
        acceptedKinds = Arrays.stream(parameters).mapToInt(parameter -> parameter.kinds).toArray();
        sentKeys = new long[parameters.length];
        copies = new ByteBuffer[parameters.length];
        block = allocate(ENTRIES + ENTRY_BYTES * parameters.length);
        blockAddress = address(block);
    }

    /** Returns the event if one is wanted, else null. */
    cl_event run(Queue queue, Range range, Object[] arguments, boolean wantsEvent) {
        long[] keys = sentKeys;
        if (arguments.length != keys.length) {
            throw wrongCount(arguments.length);
        }
        boolean sent = false;
        try {
            entries = 0;
            for (int i = 0; i < keys.length; i++) {
                Object argument = arguments[i];
                long key = keyOf(argument);
                if (key != keys[i]) {
                    keys[i] = key == NO_KEY || kernel.shared ? 0 : key;
                    list(i, argument);
                }
            }
            cl_event event = Calls.DEBUG ? sendThroughCl(queue, range, arguments, wantsEvent)
                    : send(queue, range, arguments, wantsEvent);
            sent = true;
            return event;
        } finally {
            if (!sent) {
                forgetArguments();
            }
        }
    }

    void forgetArguments() {
        Arrays.fill(sentKeys, 0);
    }

    private static long keyOf(Object argument) {
        if (argument instanceof Buffer) {
            return ((Buffer) argument).closed ? NO_KEY : ((Buffer) argument).serial;
        } else if (argument instanceof Integer) {
            return INT_KEY | (Integer) argument & LOW_BITS;
        }
        return argument instanceof Float ? FLOAT_KEY | Float.floatToRawIntBits((Float) argument) & LOW_BITS : NO_KEY;
    }

    private cl_event send(Queue queue, Range range, Object[] arguments, boolean wantsEvent) {
        int status = launch(queue.address, kernel.address, blockAddress, entries, wantsEvent, range.dimensions,
                range.global0, range.global1, range.global2, range.local0, range.local1, range.local2);
        if (status != CL.CL_SUCCESS) {
            throw failure(status, (int) block.getLong(REFUSED_INDEX), range, arguments);
        }
        return wantsEvent ? cl_event.of(block.getLong(EVENT)) : null;
    }

    /** The common kinds, in a method small enough for the JIT to inline. */
    private void list(int index, Object argument) {
        if (argument instanceof Buffer) {
            Buffer buffer = (Buffer) argument;
            buffer.checkUsable(kernel.context);
            listWord(index, argument, Kind.BUFFER, Long.BYTES, buffer.address);
        } else if (argument instanceof Integer) {
            listWord(index, argument, Kind.INT, Integer.BYTES, (Integer) argument);
        } else if (argument instanceof Float) {
            listWord(index, argument, Kind.FLOAT, Float.BYTES, Float.floatToRawIntBits((Float) argument));
        } else {
            listOther(index, argument);
        }
    }

    private void listOther(int index, Object argument) {
        if (argument instanceof Long) {
            listWord(index, argument, Kind.LONG, Long.BYTES, (Long) argument);
        } else if (argument instanceof Double) {
            listWord(index, argument, Kind.DOUBLE, Double.BYTES, Double.doubleToRawLongBits((Double) argument));
        } else if (argument instanceof Short) {
            listWord(index, argument, Kind.SHORT, Short.BYTES, (Short) argument);
        } else if (argument instanceof Byte) {
            listWord(index, argument, Kind.BYTE, Byte.BYTES, (Byte) argument);
        } else if (argument instanceof LocalMemory) {
            accept(index, argument, Kind.LOCAL_MEMORY);
            add(index, LOCAL, 0, ((LocalMemory) argument).bytes);
        } else if (argument instanceof cl_mem) {
            listHandle(index, argument, Kind.RAW_MEMORY);
        } else if (argument instanceof cl_sampler) {
            listHandle(index, argument, Kind.SAMPLER);
        } else if (argument instanceof cl_command_queue) {
            listHandle(index, argument, Kind.QUEUE);
        } else if (argument instanceof Pointer) {
            // Only CL can see a Pointer's offset, and whether its memory is still there.
            accept(index, argument, Kind.SHARED_MEMORY);
            check(Calls.status(() -> CL.clSetKernelArgSVMPointer(kernel.handle, index, (Pointer) argument)), index,
                    argument);
        } else {
            listArray(index, argument);
        }
    }

    /** All targets are little-endian, so a narrow value lies at the start of its long. */
    private void listWord(int index, Object argument, int kind, int size, long bits) {
        accept(index, argument, kind);
        add(index, INLINE, size, bits);
    }

    private void listHandle(int index, Object argument, int kind) {
        listWord(index, argument, kind, Long.BYTES, ((NativePointerObject) argument).getNativePointer());
    }

    private void listArray(int index, Object array) {
        int elementBytes = ArrayArguments.elementBytes(array);
        accept(index, array, elementBytes == 0 ? 0 : Kind.ARRAY);
        int length = parameters[index].paddedLength(array);
        if (length == 0 || length > MAX_ARRAY_LENGTH) {
            throw wrongArgument(index, array);
        }
        int size = length * elementBytes;
        if (copies[index] == null || copies[index].capacity() != size) {
            copies[index] = allocate(size);
        }
        ArrayArguments.copy(array, copies[index]);
        add(index, INDIRECT, size, address(copies[index]));
    }

    private void accept(int index, Object argument, int kind) {
        if ((acceptedKinds[index] & kind) == 0) {
            throw wrongArgument(index, argument);
        }
    }

    private void add(int index, int form, int size, long value) {
        int at = ENTRIES + ENTRY_BYTES * entries++;
        block.putLong(at, value);
        block.putLong(at + Long.BYTES, index | form << 16 | (long) size << 32);
    }

    /** Makes the calls that the native method would, so that debug mode sees them. */
    private cl_event sendThroughCl(Queue queue, Range range, Object[] arguments, boolean wantsEvent) {
        for (int at = ENTRIES; at < ENTRIES + ENTRY_BYTES * entries; at += ENTRY_BYTES) {
            int index = block.getChar(at + 8);
            int form = block.getChar(at + 10);
            long size = form == LOCAL ? block.getLong(at) : block.getInt(at + 12);
            Object given = arguments[index];
            Object argument = given instanceof Buffer ? ((Buffer) given).handle : given;
            Pointer value = argument instanceof NativePointerObject ? Pointer.to((NativePointerObject) argument)
                    : form == INLINE ? Pointer.to(block).withByteOffset(at)
                    : form == INDIRECT ? Pointer.to(copies[index]) : null;
            check(Calls.status(() -> CL.clSetKernelArg(kernel.handle, index, size, value)), index, given);
        }
        cl_event event = wantsEvent ? new cl_event() : null;
        int status = Calls.status(() -> CL.clEnqueueNDRangeKernel(queue.handle, kernel.handle, range.dimensions, null,
                range.global(), range.local(), 0, null, event));
        if (status != CL.CL_SUCCESS) {
            throw failure(status, -1, range, arguments);
        }
        return event;
    }

    private void check(int status, int index, Object argument) {
        if (status != CL.CL_SUCCESS) {
            throw Calls.failure(status, "pass " + HostData.describe(argument) + " as " + describe(index));
        }
    }

    private CLException failure(int status, int refusedIndex, Range range, Object[] arguments) {
        if (refusedIndex >= 0) {
            check(status, refusedIndex, arguments[refusedIndex]);
        }
        String hint = status != CL.CL_INVALID_WORK_GROUP_SIZE ? "" : "; a group must divide the range, match any"
                + " reqd_work_group_size, and have at most " + kernel.workGroupSize() + " work-items";
        return Calls.failure(status, "launch " + kernel.name() + " on " + range + hint);
    }

    private IllegalArgumentException wrongCount(int given) {
        return new IllegalArgumentException(kernel.name() + " takes " + parameters.length + " arguments, but is given "
                + given);
    }

    private IllegalArgumentException wrongArgument(int index, Object argument) {
        return new IllegalArgumentException("Cannot pass " + HostData.describe(argument) + " as " + describe(index)
                + ", which takes " + parameters[index].wanted);
    }

    private String describe(int index) {
        String declaration = parameters[index].declaration;
        return "argument " + index + (declaration == null ? "" : " (" + declaration + ")") + " of " + kernel.name();
    }

    private static ByteBuffer allocate(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
    }

    private static native int launch(long queue, long kernel, long block, int count, boolean wantsEvent, int dimensions,
            long global0, long global1, long global2, long local0, long local1, long local2);

    private static native long address(ByteBuffer buffer);
}
