package org.jocl;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Program binaries, and the logs of a failed build. */
final class Programs {
    private Programs() {
    }

    static long binaries(Frame frame, int count, byte[][] binaries, long[] lengths) {
        String function = "clCreateProgramWithBinary";
        Check.count(function, "binaries", binaries, "num_devices", count);
        if (lengths == null) {
            return 0;
        } else if (binaries == null) {
            throw Check.refusal(function, "binaries is null");
        }
        long list = frame.allocate(8L * count);
        for (int i = 0; i < count; i++) {
            Pointer binary = Pointer.to(Lists.element(function, "binaries", binaries, i));
            frame.putLong(list + 8L * i, Bytes.copied(frame, function, "binaries[" + i + "]", binary, lengths[i]));
        }
        return list;
    }

    /**
     * CL_PROGRAM_BINARIES makes the driver write through each pointer of the list, as many bytes as it likes. A null
     * one means to skip that device, which PoCL does not know, so it is given memory that is then dropped.
     */
    static Pointer binaryTargets(cl_program program, int name, long size, Pointer list) {
        String function = "clGetProgramInfo";
        if (name != CL.CL_PROGRAM_BINARIES || list == null || list.array instanceof long[]
                || list.pointers == null && list.buffer == null) {
            return list;
        }
        if (list.pointers == null || list.byteOffset % 8 != 0) {
            throw Check.refusal(function, "param_value is " + Bytes.describe(list) + ", but CL_PROGRAM_BINARIES needs"
                    + " a pointer for each device: Pointer.to(Pointer.to(binary), ...)");
        }
        long[] sizes = words(program, CL.CL_PROGRAM_BINARY_SIZES);
        NativePointerObject[] targets = Arrays.copyOf(list.pointers, list.pointers.length, NativePointerObject[].class);
        for (int i = 0; i < sizes.length && 8L * i < Bytes.offered(list, size); i++) {
            int at = (int) (list.byteOffset / 8) + i;
            if (targets[at] == null || targets[at].equals(new Pointer())) {
                targets[at] = Pointer.to(new byte[Math.toIntExact(sizes[i])]);
            } else if (targets[at] instanceof Pointer) {
                Bytes.checkRoom(function, "param_value[" + i + "]", (Pointer) targets[at], "the binary", sizes[i]);
            } else {
                throw Check.refusal(function, "param_value[" + i + "] is " + targets[at] + ", not a Pointer to memory");
            }
        }
        return Pointer.to(targets).withByteOffset(list.byteOffset);
    }

    static int checkBuild(int status, cl_program program) {
        boolean hasLogs = status == CL.CL_BUILD_PROGRAM_FAILURE || status == CL.CL_COMPILE_PROGRAM_FAILURE
                || status == CL.CL_LINK_PROGRAM_FAILURE;
        if (hasLogs && Status.isThrowing()) {
            throw new CLException(Names.errorCode(status) + "\n" + logs(program), status);
        }
        return Status.check(status);
    }

    /** A failed link may still make a program, to hold the logs. The caller of a call that throws never sees it. */
    static void checkLink(int status, cl_program program) {
        try {
            checkBuild(status, program);
        } catch (CLException e) {
            CLNative.clReleaseProgram(Handles.address(program));
            throw e;
        }
    }

    private static String logs(cl_program program) {
        StringBuilder logs = new StringBuilder();
        long[] devices = words(program, CL.CL_PROGRAM_DEVICES);
        Frame frame = Frame.open();
        try {
            for (int i = 0; i < devices.length; i++) {
                long size = frame.allocate(8);
                long handle = program.nativePointer;
                CLNative.clGetProgramBuildInfo(handle, devices[i], CL.CL_PROGRAM_BUILD_LOG, 0, null, 0, size);
                byte[] log = new byte[(int) frame.getLong(size)];
                CLNative.clGetProgramBuildInfo(handle, devices[i], CL.CL_PROGRAM_BUILD_LOG, log.length, log, 0, 0);
                logs.append("Build log for device ").append(i).append(":\n");
                logs.append(Text.get(ByteBuffer.wrap(log), 0, log.length)).append('\n');
            }
        } finally {
            frame.close();
        }
        return logs.toString();
    }

    /** A query whose result is a word for each device. Empty if it fails. */
    private static long[] words(cl_program program, int name) {
        long handle = Handles.address(program);
        int[] devices = {0};
        CLNative.clGetProgramInfo(handle, CL.CL_PROGRAM_NUM_DEVICES, 4, devices, 0, 0);
        long[] words = new long[devices[0]];
        return CLNative.clGetProgramInfo(handle, name, 8L * words.length, words, 0, 0) == 0 ? words : new long[0];
    }
}
