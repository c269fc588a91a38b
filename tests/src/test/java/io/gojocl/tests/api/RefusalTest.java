package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_event;
import org.jocl.cl_image_format;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Arguments that would take a real driver outside Java's memory, and those that only look as if they would. */
class RefusalTest {
    private static final Session S = new Session();
    private static final cl_mem BIG = S.buffer(64L << 20);
    private static final long[] ZERO = {0, 0, 0};

    static void assertRefused(Executable call, String... words) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        for (String word : words) {
            assertTrue(message.contains(word), message);
        }
    }

    private static void read(long size, Pointer target) {
        clEnqueueReadBuffer(S.queue, BIG, true, 0, size, target, 0, null, null);
    }

    @Test
    void tooSmallAnArrayIsNamedWithBothSizes() {
        assertRefused(() -> read(64 << 20, Pointer.to(new int[4])),
                "clEnqueueReadBuffer: size is 67108864 bytes, but ptr has room for 16 (int[4])");
        assertRefused(() -> clCreateBuffer(S.context, CL_MEM_COPY_HOST_PTR, 64 << 20, Pointer.to(new float[8]), null),
                "clCreateBuffer: size is 67108864 bytes, but host_ptr has room for 32 (float[8])");
        assertRefused(() -> read(17, Pointer.to(ByteBuffer.allocateDirect(16))), "17", "a direct buffer of 16 bytes");
    }

    @Test
    void offsetsCount() {
        assertRefused(() -> read(16, Pointer.to(new int[4]).withByteOffset(4)), "16 bytes", "room for 12");
        assertRefused(() -> read(16, Pointer.to(new int[4]).withByteOffset(-16)), "offset -16");
        assertRefused(() -> read(0, new Pointer().withByteOffset(8)), "a null pointer");
    }

    @Test
    void negativeSizesAndReadOnlyTargets() {
        assertRefused(() -> read(-1, Pointer.to(new int[4])), "size is -1");
        assertRefused(() -> read(4, Pointer.to(ByteBuffer.allocateDirect(4).asReadOnlyBuffer())), "read-only");
    }

    @Test
    void countsAreCheckedAgainstTheirArrays() {
        cl_kernel kernel = S.kernel("kernel void k() { }");
        assertRefused(() -> clEnqueueNDRangeKernel(S.queue, kernel, 3, null, new long[] {1}, null, 0, null, null),
                "work_dim is 3, but global_work_size has 1");
        assertRefused(() -> clWaitForEvents(2, new cl_event[1]), "num_events is 2, but event_list has 1");
        assertRefused(() -> clCreateBuffer(S.context, 0, 4, null, new int[0]), "errcode_ret");
        long[] four = {1, 1, 1, 1};
        assertEquals(CL_INVALID_WORK_DIMENSION, assertThrows(CLException.class,
                () -> clEnqueueNDRangeKernel(S.queue, kernel, 4, null, four, null, 0, null, null)).getStatus());
    }

    @Test
    void pitchesCountEvenWhereTheyOverflow() {
        for (long pitch : new long[] {1 << 20, 1L << 62}) {
            assertRefused(() -> clEnqueueReadBufferRect(S.queue, BIG, true, ZERO, ZERO, new long[] {16, 16, 1}, 0, 0,
                    pitch, 0, Pointer.to(new byte[256]), 0, null, null), "clEnqueueReadBufferRect", "room for 256");
        }
    }

    @Test
    void imagesAreMeasuredInPixels() {
        cl_image_format[] format = {new cl_image_format()};
        format[0].image_channel_order = CL_RGBA;
        format[0].image_channel_data_type = CL_FLOAT;
        Pointer small = Pointer.to(new float[64]);
        assertRefused(() -> clCreateImage2D(S.context, CL_MEM_COPY_HOST_PTR, format, 8, 8, 0, small, null), "1024",
                "256");
        cl_mem image = clCreateImage2D(S.context, 0, format, 8, 8, 0, null, null);
        assertRefused(() -> clEnqueueReadImage(S.queue, image, true, ZERO, new long[] {8, 8, 1}, 0, 0, small, 0, null,
                null), "1024", "256");
        assertRefused(() -> clEnqueueFillImage(S.queue, image, Pointer.to(new float[1]), ZERO, new long[] {1, 1, 1}, 0,
                null, null), "fill_color", "16");
    }

    @Test
    void aMappedImageEndsWithItsLastRow() {
        cl_image_format[] format = {new cl_image_format()};
        format[0].image_channel_order = CL_RGBA;
        format[0].image_channel_data_type = CL_UNORM_INT8;
        int[] pixels = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1};
        cl_mem image = clCreateImage2D(S.context, CL_MEM_COPY_HOST_PTR, format, 4, 3, 0, Pointer.to(pixels), null);
        long[] pitch = {0};
        ByteBuffer mapped = clEnqueueMapImage(S.queue, image, true, CL_MAP_READ, new long[] {1, 1, 0},
                new long[] {3, 2, 1}, pitch, null, 0, null, null, null);
        assertEquals(pitch[0] + 12, mapped.capacity());
        assertEquals(-1, mapped.getInt(mapped.capacity() - 4));
        clEnqueueUnmapMemObject(S.queue, image, mapped, 0, null, null);
    }

    @Test
    void programBinariesNeedRoom() {
        cl_program program = S.build(S.source("kernel void k() { }"));
        assertRefused(() -> clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, Pointer.to(Pointer.to(new byte[4])),
                null),
                "the binary is", "room for 4");
        assertRefused(() -> clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, Pointer.to(new byte[1 << 20]), null),
                "a pointer for each device");
        assertRefused(() -> clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, Pointer.to(ByteBuffer.allocateDirect(8)),
                null), "a pointer for each device");
        assertEquals(CL_SUCCESS, clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, Pointer.to(new Pointer[1]), null));
        assertRefused(() -> clCreateProgramWithBinary(S.context, 1, S.devices, new long[] {9}, new byte[][] {{1}}, null,
                null), "binaries[0]", "9 bytes");
    }

    @Test
    void sharedMemoryKnowsItsSizeAndItsEnd() {
        Pointer shared = clSVMAlloc(S.context, CL_MEM_READ_WRITE, 64, 0);
        Pointer inside = shared.withByteOffset(32);
        assertRefused(() -> clEnqueueSVMMemFill(S.queue, inside, Pointer.to(new int[1]), 4, 64, 0, null, null),
                "room for 32");
        assertRefused(() -> clSVMFree(S.context, inside), "32 bytes into");
        assertRefused(() -> clSVMFree(S.context, Pointer.to(new int[1])), "no fixed address");
        clSVMFree(S.context, shared);
        assertRefused(() -> clSVMFree(S.context, shared), "freed");
        assertRefused(() -> read(4, inside), "freed");
        assertRefused(() -> shared.getByteBuffer(0, 4), "freed");
    }

    @Test
    void anEnqueuedFreeIsCheckedLikeADirectOne() {
        Pointer[] shared = {clSVMAlloc(S.context, CL_MEM_READ_WRITE, 64, 0)};
        Pointer[] inside = {shared[0].withByteOffset(8)};
        assertRefused(() -> clEnqueueSVMFree(S.queue, 1, inside, null, null, 0, null, null), "8 bytes into");
        clEnqueueSVMFree(S.queue, 1, shared, null, null, 0, null, null);
        assertRefused(() -> read(4, inside[0]), "freed");
    }

    @Test
    void noPathWritesToAReadOnlyBuffer() {
        ByteBuffer bytes = ByteBuffer.allocateDirect(4).asReadOnlyBuffer();
        Pointer ones = Pointer.to(new int[] {-1});
        assertRefused(() -> clEnqueueSVMMemFill(S.queue, Pointer.to(bytes), ones, 4, 4, 0, null, null), "read-only");
        cl_mem on = clCreateBuffer(S.context, CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY, 4, Pointer.to(bytes), null);
        clEnqueueWriteBuffer(S.queue, on, true, 0, 4, ones, 0, null, null);
        assertArrayEquals(new int[] {-1, 0}, new int[] {S.read(on, 1)[0], bytes.getInt(0)});
    }

    @Test
    void aListIsRefusedOnlyWhenItsResultDoesNotFit() {
        cl_device_id[] devices = new cl_device_id[1];
        clGetDeviceIDs(S.platform, CL_DEVICE_TYPE_ALL, 16, devices, null);
        assertEquals(S.device, devices[0]);
        assertRefused(() -> clGetSupportedImageFormats(S.context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 16,
                new cl_image_format[1], null), "the number found is 16, but image_formats has 1");
    }

    @Test
    void aReadThatNeverRanLeavesItsArrayAlone() throws InterruptedException {
        Session own = new Session();
        cl_event[] gate = {clCreateUserEvent(own.context, null)};
        cl_mem buffer = own.buffer(8);
        int[] target = {1, 2};
        Thread reader = new Thread(() -> {
            try {
                clEnqueueReadBuffer(own.queue, buffer, true, 0, 8, Pointer.to(target), 1, gate, null);
            } catch (CLException e) {
                assertEquals(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, e.getStatus());
            }
        });
        reader.setDaemon(true);
        reader.start();
        Thread.sleep(500);
        clSetUserEventStatus(gate[0], -1);
        reader.join(10_000);
        assertArrayEquals(new int[] {1, 2}, target);
    }

    @Test
    void aQueryIsRefusedOnlyWhenItsResultDoesNotFit() {
        int[] bits = {0};
        clGetDeviceInfo(S.device, CL_DEVICE_ADDRESS_BITS, 1024, Pointer.to(bits), null);
        assertEquals(64, bits[0]);
        int[] narrow = {0, -1};
        long[] wide = {0};
        clGetDeviceInfo(S.device, CL_DEVICE_MAX_WORK_GROUP_SIZE, 8, Pointer.to(narrow).withByteOffset(4), wide);
        assertEquals(8, wide[0]);
        clGetDeviceInfo(S.device, CL_DEVICE_MAX_WORK_GROUP_SIZE, 8, Pointer.to(wide), null);
        assertArrayEquals(new int[] {0, (int) wide[0]}, narrow, "a size_t fits an int when its upper half is zero");
        assertRefused(() -> clGetDeviceInfo(S.device, CL_DEVICE_NAME, 1024, Pointer.to(new byte[2]), null),
                "the result is", "param_value has room for 2");
    }

    @Test
    void aFailedCallLeavesZerosAndNoHandles() {
        long[] size = {12345};
        int[] count = {12345};
        cl_device_id[] devices = new cl_device_id[1];
        assertThrows(CLException.class, () -> clGetDeviceInfo(S.device, 0x7777, 0, null, size));
        assertThrows(CLException.class, () -> clGetDeviceIDs(S.platform, CL_DEVICE_TYPE_CUSTOM, 1, devices, count));
        assertArrayEquals(new Object[] {0L, 0, null}, new Object[] {size[0], count[0], devices[0]});
    }

    @Test
    void vectorsOfThreeArePadded() {
        cl_kernel kernel = S.kernel("kernel void k(global int *out, float3 a, long3 b, short3 c, int3 d) {"
                + " out[0] = a.z; out[1] = b.z; out[2] = c.z; out[3] = d.x; }");
        clSetKernelArg(kernel, 1, Sizeof.cl_float3, Pointer.to(new float[] {1, 2, 3}));
        clSetKernelArg(kernel, 2, Sizeof.cl_long3, Pointer.to(new long[] {4, 5, 6}));
        clSetKernelArg(kernel, 3, Sizeof.cl_short3, Pointer.to(new short[] {7, 8, -9}));
        clSetKernelArg(kernel, 4, Sizeof.cl_int3, Pointer.to(ByteBuffer.allocateDirect(12).put(0, (byte) 10)));
        assertArrayEquals(new int[] {3, 6, -9, 10}, S.run(kernel, 1, 4));
        clEnqueueFillBuffer(S.queue, BIG, Pointer.to(new int[] {1, 2, 3}), Sizeof.cl_int3, 0, 32, 0, null, null);
        assertArrayEquals(new int[] {1, 2, 3, 0, 1}, S.read(BIG, 5));
        assertRefused(() -> clSetKernelArg(kernel, 1, 16, Pointer.to(new float[2])), "arg_size is 16", "room for 8");
    }

    @Test
    void handlesAndMemoryComeFromAddresses() {
        Pointer shared = clSVMAlloc(S.context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, 8, 0);
        cl_mem same = cl_mem.of(S.holding(3, 4).getNativePointer());
        clEnqueueReadBuffer(S.queue, same, true, 4, 4, Pointer.toAddress(shared.getNativePointer(), 4), 0, null, null);
        assertEquals(4, shared.getByteBuffer(0, 4).get());
        assertRefused(() -> read(8, Pointer.toAddress(shared.getNativePointer(), 4)), "native memory of 4 bytes");
    }
}
