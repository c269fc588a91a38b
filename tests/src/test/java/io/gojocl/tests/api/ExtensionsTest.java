package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.jocl.CLIntel.*;
import static org.jocl.CLKhr.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.jocl.CLQcom;
import org.jocl.Pointer;
import org.jocl.cl_command_buffer_khr;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_mem_properties;
import org.jocl.cl_name_version;
import org.jocl.cl_program;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What JOCL lacks, on real drivers. */
class ExtensionsTest {
    private static final String ADD = "kernel void k(global int *out, int n) { out[get_global_id(0)] += n; }";

    @Test
    void buffersWithPropertiesAndClonedKernels() {
        Session s = new Session();
        cl_mem buffer = clCreateBufferWithProperties(s.context, new cl_mem_properties(), CL_MEM_COPY_HOST_PTR, 4,
                Pointer.to(new int[] {5}), null);
        assertArrayEquals(new int[] {5}, s.read(buffer, 1));
        cl_kernel kernel = s.kernel(ADD);
        clSetKernelArg(kernel, 1, 4, Pointer.to(new int[] {3}));
        cl_kernel clone = clCloneKernel(kernel, null);
        clSetKernelArg(kernel, 1, 4, Pointer.to(new int[] {4}));
        assertArrayEquals(new int[] {3, 4}, new int[] {s.run(clone, 1, 1)[0], s.run(kernel, 1, 1)[0]});
    }

    @Test
    void extensionsWithVersionsMatchThePlainList() {
        Session s = new Session();
        byte[] plain = new byte[8192];
        clGetDeviceInfo(s.device, CL_DEVICE_EXTENSIONS, plain.length, Pointer.to(plain), null);
        ByteBuffer structs = ByteBuffer.allocate(1 << 16);
        long[] size = {0};
        clGetDeviceInfo(s.device, CL_DEVICE_EXTENSIONS_WITH_VERSION, structs.capacity(), Pointer.to(structs), size);
        List<String> names = new ArrayList<>();
        for (int at = 0; at < size[0]; at += cl_name_version.SIZEOF) {
            cl_name_version extension = cl_name_version.from(structs, at);
            assertTrue(extension.version > 0 && Session.text(plain).contains(extension.name), extension.toString());
            names.add(extension.name);
        }
        assertTrue(names.contains("cl_khr_byte_addressable_store"), names.toString());
    }

    @Test
    void sharedMemoryIsFilledAndCopiedToArrays() {
        Session s = new Session();
        Pointer shared = clSVMAlloc(s.context, CL_MEM_READ_WRITE, 16, 0);
        clEnqueueSVMMemcpy(s.queue, true, shared, Pointer.to(new int[] {1, 2, 3, 4}), 16, 0, null, null);
        clEnqueueSVMMemFill(s.queue, shared.withByteOffset(4), Pointer.to(new int[] {9}), 4, 8, 0, null, null);
        int[] copy = new int[4];
        clEnqueueSVMMemcpy(s.queue, true, Pointer.to(copy), shared, 16, 0, null, null);
        assertArrayEquals(new int[] {1, 9, 9, 4}, copy);
    }

    @Tag("all")
    @Test
    void rusticlAcceptsJoclsValueForAllDevices() {
        Jvm.main(Modern.class, "allDevices").env(Driver.RUSTICL.environment()).run().succeeded()
                .printed("allDevices ok");
    }

    @Tag("all")
    @Test
    void aNonBlockingReadStartsWithoutAFlush() {
        Jvm.main(Modern.class, "unflushed").env(Driver.RUSTICL.environment()).run().succeeded().printed("unflushed ok");
    }

    @Test
    void aMissingExtensionIsNamedWithItsPlatform() {
        Session s = new Session();
        String message = assertThrows(UnsupportedOperationException.class,
                () -> CLQcom.clSetPerfHintQCOM(s.context, CLQcom.CL_PERF_HINT_HIGH_QCOM)).getMessage();
        assertTrue(message.contains("cl_qcom_perf_hint") && message.contains("Portable Computing Language"), message);
    }

    @Tag("all")
    @Test
    void spirvUnifiedMemoryAndCommandBuffersRun() {
        Jvm.main(Modern.class, "spirv", "usm", "commands").env(Driver.POCL7.environment()).run().succeeded()
                .printed("spirv ok", "usm ok", "commands ok");
        Jvm.main(Modern.class, "spirv", "usm").env(Driver.INTEL.environment()).run().succeeded().printed("spirv ok",
                "usm ok");
    }

    static final class Modern {
        private static final Session S = new Session();

        public static void main(String[] args) throws Exception {
            for (String feature : args) {
                Modern.class.getDeclaredMethod(feature).invoke(null);
                System.out.println(feature + " ok");
            }
        }

        static void allDevices() {
            int[] count = {0};
            clGetDeviceIDs(S.platform, CL_DEVICE_TYPE_ALL, 0, null, count);
            assertEquals(1, count[0]);
        }

        static void unflushed() throws InterruptedException {
            cl_event done = new cl_event();
            CountDownLatch ended = new CountDownLatch(1);
            clEnqueueReadBuffer(S.queue, S.buffer(4), false, 0, 4, Pointer.to(ByteBuffer.allocateDirect(4)), 0, null,
                    done);
            clSetEventCallback(done, CL_COMPLETE, (event, status, data) -> ended.countDown(), null);
            ended.await();
        }

        /** A module whose kernel k stores 42 in its one argument. */
        static void spirv() {
            int[][] instructions = {
                {17, 4}, {17, 6}, // OpCapability Addresses, Kernel
                {14, 2, 2}, // OpMemoryModel Physical64 OpenCL
                {15, 6, 6, 'k'}, // OpEntryPoint Kernel %6 "k"
                {19, 1}, {21, 2, 32, 0}, {32, 3, 5, 2}, {33, 4, 1, 3}, // void, int, global int *, void (global int *)
                {43, 2, 5, 42}, // OpConstant
                {54, 1, 6, 0, 4}, {55, 3, 7}, {248, 8}, // OpFunction, OpFunctionParameter, OpLabel
                {62, 7, 5}, {253}, {56}, // OpStore, OpReturn, OpFunctionEnd
            };
            ByteBuffer module = ByteBuffer.allocate(512).order(ByteOrder.nativeOrder());
            module.putInt(0x07230203).putInt(0x00010000).putInt(0).putInt(9).putInt(0);
            for (int[] words : instructions) {
                for (int i = 0; i < words.length; i++) {
                    module.putInt(i == 0 ? words.length << 16 | words[0] : words[i]);
                }
            }
            cl_program program = clCreateProgramWithIL(S.context, Pointer.to(module), module.position(), null);
            clBuildProgram(program, 0, null, null, null, null);
            assertArrayEquals(new int[] {42}, S.run(clCreateKernel(program, "k", null), 1, 1));
        }

        static void usm() {
            Pointer onDevice = clDeviceMemAllocINTEL(S.context, S.device, null, 16, 0, null);
            Pointer shared = clSharedMemAllocINTEL(S.context, S.device, null, 16, 0, null);
            assertNull(onDevice.getByteBuffer(0, 4));
            cl_kernel kernel = S.kernel(ADD);
            clEnqueueMemcpyINTEL(S.queue, true, onDevice, Pointer.to(new int[] {1, 2, 3, 4}), 16, 0, null, null);
            clSetKernelArgMemPointerINTEL(kernel, 0, onDevice.withByteOffset(8));
            clSetKernelArg(kernel, 1, 4, Pointer.to(new int[] {10}));
            clEnqueueNDRangeKernel(S.queue, kernel, 1, null, new long[] {2}, null, 0, null, null);
            clEnqueueMemcpyINTEL(S.queue, false, shared, onDevice, 16, 0, null, null);
            clFinish(S.queue);
            int[] result = new int[4];
            shared.getByteBuffer(0, 16).order(ByteOrder.nativeOrder()).asIntBuffer().get(result);
            assertArrayEquals(new int[] {1, 2, 13, 14}, result);
            assertEquals(0, clMemBlockingFreeINTEL(S.context, onDevice) | clMemFreeINTEL(S.context, shared));
        }

        static void commands() {
            cl_command_queue[] queues = {clCreateCommandQueue(S.context, S.device, 0, null)};
            cl_mem sums = S.holding(0, 100);
            cl_mem copy = S.buffer(8);
            cl_kernel kernel = S.kernel(ADD);
            clSetKernelArg(kernel, 0, 8, Pointer.to(sums));
            clSetKernelArg(kernel, 1, 4, Pointer.to(new int[] {5}));
            cl_command_buffer_khr commands = clCreateCommandBufferKHR(1, queues, null, null);
            int[] added = {0};
            clCommandNDRangeKernelKHR(commands, null, null, kernel, 1, null, new long[] {2}, null, 0, null, added,
                    null);
            clCommandCopyBufferKHR(commands, null, null, sums, copy, 0, 0, 8, 1, added, null, null);
            clFinalizeCommandBufferKHR(commands);
            for (int replay = 0; replay < 3; replay++) {
                clEnqueueCommandBufferKHR(0, null, commands, 0, null, null);
                clFinish(queues[0]);
            }
            assertArrayEquals(new int[] {15, 115}, S.read(copy, 2));
            clReleaseCommandBufferKHR(commands);
        }
    }
}
