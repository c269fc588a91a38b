package io.gojocl.tests.api;

import static org.jocl.CL.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_buffer_region;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_device_partition_property;
import org.jocl.cl_event;
import org.jocl.cl_image_desc;
import org.jocl.cl_image_format;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.jocl.cl_queue_properties;
import org.jocl.cl_sampler;
import org.jocl.cl_sampler_properties;

/** Prints what JOCL's API does, a line for each observation. DifferentialTest runs it on both jars. */
final class Scenarios {
    private static final String TWICE =
            "kernel void k(global int *out) { out[get_global_id(0)] = 2 * get_global_id(0); }";

    private final Session s = new Session();
    private final int[] status = {99};

    public static void main(String[] args) {
        // First, since on JOCL the JVM no longer survives a null pointer once Intel's driver is loaded.
        show("null array", () -> Pointer.to((int[]) null));
        Scenarios all = new Scenarios();
        for (Runnable group : new Runnable[] {all::objects, all::queries, all::buffers, all::pointers, all::images,
            all::programs, all::arguments, all::events, all::sharedMemory, all::subDevices}) {
            group.run();
        }
        for (boolean exceptions : new boolean[] {false, true}) {
            setExceptionsEnabled(exceptions);
            all.failures();
        }
        System.out.println("done");
    }

    private static void show(String name, Callable<?> action) {
        String outcome;
        try {
            outcome = Arrays.deepToString(new Object[] {action.call()});
        } catch (CLException e) {
            outcome = "CLException " + e.getStatus() + " " + e.getMessage().split("\n")[0];
        } catch (Exception e) {
            outcome = e.getClass().getName();
        }
        System.out.println(name + ": " + outcome.replaceAll("0x\\p{XDigit}{5,}", "ADDRESS"));
    }

    private static Object[] all(Object... values) {
        return values;
    }

    private static int[] count(int n) {
        return IntStream.range(0, n).toArray();
    }

    private static long[] at(long x, long y, long z) {
        return new long[] {x, y, z};
    }

    private static ByteBuffer direct(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
    }

    private boolean has(int query) {
        long[] value = {0};
        try {
            clGetDeviceInfo(s.device, query, 8, Pointer.to(value), null);
        } catch (CLException unknown) {
            return false;
        }
        return value[0] != 0;
    }

    private void objects() {
        cl_sampler_properties sampler = new cl_sampler_properties();
        sampler.addProperty(CL_SAMPLER_NORMALIZED_COORDS, true);
        sampler.addProperty(CL_SAMPLER_LOD_MIN, 0.5f);
        cl_queue_properties queue = new cl_queue_properties();
        queue.addProperty(CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE);
        show("text", () -> all(new cl_mem(), s.context, new Pointer(), Pointer.to(new int[2]).withByteOffset(4),
                Pointer.to(s.device), sampler, queue, new cl_buffer_region(1, 2), format(), describe(4, 2)));
        show("equality", () -> all(new cl_mem().equals(new cl_mem()), new cl_mem().equals(new cl_event()),
                Pointer.to(new int[] {1}).equals(Pointer.to(new int[] {1})), s.context.equals(null)));
        show("queue with properties", () -> clCreateCommandQueueWithProperties(s.context, s.device, queue, status));
        show("null buffer", () -> Pointer.to((ByteBuffer) null));
        show("null handle", () -> Pointer.to((cl_mem) null));
        show("read-only heap buffer", () -> Pointer.to(IntBuffer.allocate(1).asReadOnlyBuffer()));
        show("byte view", () -> all(Pointer.to(new byte[8]).getByteBuffer(2, 4), Pointer.to(new int[2]).getByteBuffer(0,
                4)));
        show("aligned", () -> all(allocateAligned(100, 256), allocateAligned(8, 64).order()));
        show("sizes", () -> all(Sizeof.size_t, Sizeof.cl_mem, Sizeof.cl_float3));
    }

    private void queries() {
        show("fills an array of handles", () -> {
            cl_device_id[] found = new cl_device_id[2];
            long[] size = {-1, -1};
            clGetContextInfo(s.context, CL_CONTEXT_DEVICES, 8, Pointer.to(found), size);
            return all(found[0].equals(s.device), found[0].hashCode() == s.device.hashCode(), size);
        });
        show("fills one handle", () -> {
            cl_context found = new cl_context();
            clGetCommandQueueInfo(s.queue, CL_QUEUE_CONTEXT, 8, Pointer.to(found), null);
            return found.equals(s.context);
        });
        show("keeps existing objects", () -> {
            cl_device_id mine = new cl_device_id();
            cl_device_id[] found = {mine, null};
            clGetDeviceIDs(s.platform, Session.ANY_DEVICE, 1, found, null);
            return all(found[0].equals(s.device), found[1]);
        });
        show("short result in a long", () -> {
            long[] value = {-1};
            clGetDeviceInfo(s.device, CL_DEVICE_ADDRESS_BITS, 8, Pointer.to(value), null);
            return value;
        });
        show("size only", () -> clGetDeviceIDs(s.platform, Session.ANY_DEVICE, 0, null, null));
        show("context from type", () -> {
            cl_context_properties properties = new cl_context_properties();
            properties.addProperty(CL_CONTEXT_PLATFORM, s.platform);
            return clReleaseContext(clCreateContextFromType(properties, Session.ANY_DEVICE, null, null, status));
        });
    }

    private void buffers() {
        cl_mem buffer = s.holding(count(64));
        show("fill and copy", () -> {
            clEnqueueFillBuffer(s.queue, buffer, Pointer.to(new int[] {7, 9}), 8, 8, 16, 0, null, null);
            clEnqueueCopyBuffer(s.queue, buffer, buffer, 0, 128, 32, 0, null, null);
            clEnqueueCopyBufferRect(s.queue, buffer, s.buffer(256), at(0, 0, 0), at(4, 1, 0), at(8, 2, 1), 16, 0, 16, 0,
                    0, null, null);
            return s.read(buffer, 64);
        });
        show("rectangles", () -> {
            int[] host = new int[40];
            Arrays.fill(host, -1);
            clEnqueueReadBufferRect(s.queue, buffer, true, at(4, 1, 0), at(4, 1, 0), at(8, 2, 2), 16, 64, 20, 80,
                    Pointer.to(host), 0, null, null);
            clEnqueueWriteBufferRect(s.queue, buffer, true, at(0, 2, 1), at(0, 1, 0), at(12, 2, 1), 16, 64, 20, 0,
                    Pointer.to(host), 0, null, null);
            return all(host, s.read(buffer, 64));
        });
        show("map", () -> {
            ByteBuffer mapped = clEnqueueMapBuffer(s.queue, buffer, true, CL_MAP_WRITE, 16, 32, 0, null, null, status);
            String described = mapped + " " + mapped.order();
            mapped.putInt(4, 0x01020304);
            clEnqueueUnmapMemObject(s.queue, buffer, mapped, 0, null, null);
            return all(described, status, s.read(buffer, 8));
        });
        show("sub-buffers", () -> all(
                s.read(clCreateSubBuffer(buffer, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION,
                        new cl_buffer_region(0, 16), null), 4),
                s.read(clCreateSubBuffer(buffer, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION,
                        Pointer.to(new long[] {0, 8}), null), 2)));
        show("migrate", () -> clEnqueueMigrateMemObjects(s.queue, 1, new cl_mem[] {buffer, null}, 0, 0, null, null));
        show("pipe", () -> {
            int[] packets = {0};
            if (has(CL_DEVICE_MAX_PIPE_ARGS)) {
                cl_mem pipe = clCreatePipe(s.context, CL_MEM_HOST_NO_ACCESS, 4, 9, null, null);
                clGetPipeInfo(pipe, CL_PIPE_MAX_PACKETS, 4, Pointer.to(packets), null);
            }
            return packets;
        });
        show("host array", () -> s.read(clCreateBuffer(s.context, CL_MEM_USE_HOST_PTR, 16, Pointer.to(count(4)), null),
                4));
        show("non-blocking", () -> {
            ByteBuffer bytes = direct(16);
            cl_event done = new cl_event();
            clEnqueueReadBuffer(s.queue, buffer, false, 0, 16, Pointer.to(bytes), 0, null, done);
            clWaitForEvents(1, new cl_event[] {done});
            return bytes.getInt(8);
        });
        show("non-blocking array", () -> clEnqueueWriteBuffer(s.queue, buffer, false, 0, 4, Pointer.to(count(1)), 0,
                null, null));
    }

    private void pointers() {
        IntBuffer heap = IntBuffer.wrap(count(16));
        heap.position(2);
        IntBuffer slice = heap.slice();
        slice.position(3).limit(4);
        IntBuffer offHeap = direct(64).asIntBuffer().put(count(16));
        offHeap.position(5).limit(6);
        int[] late = new int[2];
        Pointer[] pointers = {Pointer.to(slice), Pointer.toBuffer(slice), Pointer.to(offHeap),
                Pointer.toBuffer(offHeap),
            Pointer.to(count(8)).withByteOffset(12).withByteOffset(-4), Pointer.to(late), Pointer.to(new char[] {1, 2,
            3, 4}),
            Pointer.to(new short[] {-1, 2, 3, 4}), Pointer.to(new double[] {0.1}), Pointer.to(count(4))
            .withByteOffset(1)};
        late[1] = 42;
        for (Pointer pointer : pointers) {
            show("pointer", () -> s.read(clCreateBuffer(s.context, CL_MEM_COPY_HOST_PTR, 8, pointer, null), 2));
        }
    }

    private static cl_image_format format() {
        cl_image_format format = new cl_image_format();
        format.image_channel_order = CL_RGBA;
        format.image_channel_data_type = CL_UNSIGNED_INT8;
        return format;
    }

    private static cl_image_desc describe(int width, int height) {
        cl_image_desc desc = new cl_image_desc();
        desc.image_type = CL_MEM_OBJECT_IMAGE2D;
        desc.image_width = width;
        desc.image_height = height;
        return desc;
    }

    private int[] pixels(cl_mem image, long[] region, long rowPitch, long slicePitch) {
        int[] pixels = new int[32];
        clEnqueueReadImage(s.queue, image, true, at(0, 0, 0), region, rowPitch, slicePitch, Pointer.to(pixels), 0, null,
                null);
        return pixels;
    }

    private void images() {
        if (!has(CL_DEVICE_IMAGE_SUPPORT)) {
            return;
        }
        show("formats", () -> {
            int[] total = {0};
            clGetSupportedImageFormats(s.context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 0, null, total);
            cl_image_format[] formats = new cl_image_format[total[0]];
            clGetSupportedImageFormats(s.context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, total[0], formats, null);
            return all(total, Arrays.stream(formats).filter(f -> f.image_channel_order == CL_RGBA
                    && f.image_channel_data_type <= CL_FLOAT).toArray());
        });
        cl_mem image = clCreateImage(s.context, CL_MEM_COPY_HOST_PTR, format(), describe(4, 4), Pointer.to(count(16)),
                null);
        show("image", () -> {
            clEnqueueFillImage(s.queue, image, Pointer.to(new int[] {1, 2, 3, 4}), at(1, 1, 0), at(2, 1, 1), 0, null,
                    null);
            clEnqueueWriteImage(s.queue, image, true, at(0, 2, 0), at(2, 2, 1), 12, 0, Pointer.to(count(6)), 0, null,
                    null);
            return pixels(image, at(4, 4, 1), 24, 0);
        });
        show("image to buffer and back", () -> {
            cl_mem buffer = s.buffer(64);
            cl_mem copy = clCreateImage2D(s.context, CL_MEM_READ_WRITE, new cl_image_format[] {format()}, 4, 4, 0, null,
                    null);
            clEnqueueCopyImageToBuffer(s.queue, image, buffer, at(0, 0, 0), at(4, 4, 1), 0, 0, null, null);
            clEnqueueCopyBufferToImage(s.queue, buffer, copy, 0, at(0, 0, 0), at(4, 4, 1), 0, null, null);
            clEnqueueCopyImage(s.queue, image, copy, at(0, 0, 0), at(2, 2, 0), at(2, 2, 1), 0, null, null);
            return pixels(copy, at(4, 4, 1), 0, 0);
        });
        show("3D image", () -> pixels(clCreateImage3D(s.context, CL_MEM_COPY_HOST_PTR, new cl_image_format[] {format()},
                2, 2, 2, 0, 0, Pointer.to(count(8)), null), at(2, 2, 2), 12, 36));
        show("1D image array", () -> {
            cl_image_desc desc = describe(2, 0);
            desc.image_type = CL_MEM_OBJECT_IMAGE1D_ARRAY;
            desc.image_array_size = 3;
            return pixels(clCreateImage(s.context, CL_MEM_COPY_HOST_PTR, format(), desc, Pointer.to(count(6)), null),
                    at(2, 3, 1), 8, 16);
        });
        show("sampler", () -> {
            int[] mode = {0};
            cl_sampler sampler = clCreateSampler(s.context, true, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR, null);
            clGetSamplerInfo(sampler, CL_SAMPLER_ADDRESSING_MODE, 4, Pointer.to(mode), null);
            return all(mode, clRetainSampler(sampler), clReleaseSampler(sampler));
        });
    }

    private void programs() {
        cl_program program = s.build(s.source(TWICE));
        show("binary", () -> {
            long[] size = {0};
            clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, 8, Pointer.to(size), null);
            byte[][] binary = {new byte[(int) size[0]]};
            clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, Pointer.to(Pointer.to(binary[0])), null);
            int[] each = {99};
            cl_program again = clCreateProgramWithBinary(s.context, 1, s.devices, size, binary, each, status);
            return all(each, status, s.run(clCreateKernel(s.build(again), "k", null), 4, 4));
        });
        show("all kernels", () -> {
            cl_kernel[] kernels = new cl_kernel[1];
            byte[] name = new byte[16];
            clCreateKernelsInProgram(program, 1, kernels, null);
            clGetKernelInfo(kernels[0], CL_KERNEL_FUNCTION_NAME, 16, Pointer.to(name), null);
            return name;
        });
        show("lengths", () -> s.run(clCreateKernel(s.build(clCreateProgramWithSource(s.context, 1,
                new String[] {TWICE + " garbage", null}, new long[] {TWICE.length()}, null)), "k", null), 3, 3));
        show("build callback", () -> {
            CompletableFuture<Object> called = new CompletableFuture<>();
            cl_program other = s.source(TWICE);
            clBuildProgram(other, 1, s.devices, null, (built, data) -> called.complete(all(built.equals(other), data)),
                    "data");
            return called.get(60, TimeUnit.SECONDS);
        });
        show("compile and link", () -> {
            cl_program[] parts = {s.source("#include \"twice.h\"\n")};
            clCompileProgram(parts[0], 1, s.devices, "", 1, new cl_program[] {s.source(TWICE)},
                    new String[] {"twice.h"}, null, null);
            cl_program linked = clLinkProgram(s.context, 1, s.devices, "", 1, parts, null, null, status);
            return s.run(clCreateKernel(linked, "k", null), 3, 3);
        });
        show("build log", () -> {
            try {
                return s.build(s.source("kernel void k() { undeclared_name = 1; }"));
            } catch (CLException e) {
                return all(e.getStatus(), e.getMessage().contains("Build log for device 0:"),
                        e.getMessage().contains("undeclared_name"));
            }
        });
    }

    private void arguments() {
        cl_kernel kernel = s.kernel("kernel void k(global int *out, char a, short b, long c, float2 d, int4 e, int8 f,"
                + " local int *g, global int *h) { g[0] = a; out[0] = g[0]; out[1] = b; out[2] = c >> 32; out[3] = d.y;"
                + " out[4] = e.w; out[5] = f.s7; out[6] = h == 0; }");
        show("arguments", () -> {
            clSetKernelArg(kernel, 1, 1, Pointer.to(new byte[] {-3}));
            clSetKernelArg(kernel, 2, 2, Pointer.to(new short[] {-300}));
            clSetKernelArg(kernel, 3, 8, Pointer.to(new long[] {5L << 32}));
            clSetKernelArg(kernel, 4, 8, Pointer.to(new float[] {1, -2}));
            clSetKernelArg(kernel, 5, 16, Pointer.to(count(8)).withByteOffset(8));
            clSetKernelArg(kernel, 6, 32, Pointer.to(count(8)));
            clSetKernelArg(kernel, 7, 64, null);
            clSetKernelArg(kernel, 8, 8, Pointer.to(new cl_mem()));
            return s.run(kernel, 1, 7);
        });
        show("three dimensions", () -> {
            cl_kernel sizes = s.kernel("kernel void k(global int *out) { for (int d = 0; d < 3; d++) out[d] ="
                    + " 100 * get_global_offset(d) + 10 * get_global_size(d) + get_local_size(d); }");
            cl_mem out = s.buffer(12);
            clSetKernelArg(sizes, 0, 8, Pointer.to(out));
            clEnqueueNDRangeKernel(s.queue, sizes, 3, at(1, 2, 3), at(4, 6, 8), at(1, 2, 4), 0, null, null);
            return s.read(out, 3);
        });
    }

    private void events() {
        show("events", () -> {
            cl_event user = clCreateUserEvent(s.context, null);
            cl_event marker = new cl_event();
            CompletableFuture<Object> called = new CompletableFuture<>();
            clEnqueueMarkerWithWaitList(s.queue, 1, new cl_event[] {user, new cl_event(), null}, marker);
            clSetEventCallback(marker, CL_COMPLETE, (event, state, data) -> called.complete(all(event.equals(marker),
                    state, data)), 7);
            clSetUserEventStatus(user, CL_COMPLETE);
            clEnqueueBarrierWithWaitList(s.queue, 0, null, null);
            clFinish(s.queue);
            int[] type = {0};
            clGetEventInfo(marker, CL_EVENT_COMMAND_TYPE, 4, Pointer.to(type), null);
            return all(called.get(60, TimeUnit.SECONDS), stringFor_cl_command_type(type[0]));
        });
        show("profiling", () -> {
            cl_event done = new cl_event();
            long[] times = {-1, -1};
            clEnqueueReadBuffer(s.queue, s.buffer(4), true, 0, 4, Pointer.to(new int[1]), 0, null, done);
            clGetEventProfilingInfo(done, CL_PROFILING_COMMAND_START, 8, Pointer.to(times), null);
            clGetEventProfilingInfo(done, CL_PROFILING_COMMAND_END, 8, Pointer.to(times).withByteOffset(8), null);
            return times[0] >= 0 && times[1] >= times[0];
        });
        show("destructor", () -> {
            CompletableFuture<Object> called = new CompletableFuture<>();
            cl_mem buffer = s.buffer(4);
            clSetMemObjectDestructorCallback(buffer, (memory, data) -> called.complete(data), "gone");
            clReleaseMemObject(buffer);
            return called.get(60, TimeUnit.SECONDS);
        });
    }

    private void sharedMemory() {
        if (!has(CL_DEVICE_SVM_CAPABILITIES)) {
            return;
        }
        show("shared memory", () -> {
            Pointer shared = clSVMAlloc(s.context, CL_MEM_READ_WRITE, 64, 0);
            cl_kernel kernel = s.kernel(TWICE);
            clSetKernelArgSVMPointer(kernel, 0, shared);
            clEnqueueNDRangeKernel(s.queue, kernel, 1, null, new long[] {4}, null, 0, null, null);
            clEnqueueSVMMap(s.queue, true, CL_MAP_READ, shared, 64, 0, null, null);
            int seen = shared.getByteBuffer(8, 8).order(ByteOrder.nativeOrder()).getInt(4);
            clEnqueueSVMUnmap(s.queue, shared, 0, null, null);
            clFinish(s.queue);
            clSVMFree(s.context, shared);
            return seen;
        });
    }

    private void subDevices() {
        show("sub-devices", () -> {
            cl_device_partition_property equally = new cl_device_partition_property();
            equally.addProperty(CL_DEVICE_PARTITION_EQUALLY, 1);
            int[] total = {0};
            if (has(CL_DEVICE_PARTITION_MAX_SUB_DEVICES)) {
                clCreateSubDevices(s.device, equally, 0, null, total);
                cl_device_id[] parts = new cl_device_id[total[0]];
                clCreateSubDevices(s.device, equally, parts.length, parts, null);
                return all(equally, total, clReleaseDevice(parts[0]));
            }
            return "none";
        });
    }

    private void failures() {
        cl_mem buffer = s.buffer(16);
        cl_kernel kernel = s.kernel(TWICE);
        Pointer four = Pointer.to(new int[4]);
        show("empty buffer", () -> all(clCreateBuffer(s.context, 0, 0, null, status), status));
        show("status of a throwing call", () -> status);
        show("no errcode_ret", () -> clCreateBuffer(s.context, 0, 0, null, null));
        show("stray host_ptr", () -> all(clCreateBuffer(s.context, 0, 64, four, status), status));
        show("missing host_ptr", () -> all(clCreateBuffer(s.context, CL_MEM_COPY_HOST_PTR, 4, new Pointer(), status),
                status));
        show("null context", () -> all(clCreateBuffer(null, 0, 4, null, status), status));
        show("null handles", () -> all(clFinish(null), clReleaseMemObject(new cl_mem()), clRetainKernel(null),
                clReleaseEvent(null), clReleaseProgram(null), clReleaseSampler(null), clRetainDevice(null)));
        show("no devices", () -> all(clCreateContext(null, 0, null, null, null, status), status));
        show("no events", () -> clWaitForEvents(0, null));
        show("empty event", () -> clWaitForEvents(1, new cl_event[] {new cl_event()}));
        show("past the buffer", () -> clEnqueueReadBuffer(s.queue, buffer, true, 8, 16, four, 0, null, null));
        show("null ptr", () -> clEnqueueReadBuffer(s.queue, buffer, true, 0, 16, null, 0, null, null));
        show("count without a list", () -> clEnqueueReadBuffer(s.queue, buffer, true, 0, 16, four, 1, null, null));
        show("list without a count", () -> clEnqueueReadBuffer(s.queue, buffer, true, 0, 16, four, 0, new cl_event[0],
                null));
        show("unknown kernel", () -> all(clCreateKernel(s.build(s.source(TWICE)), "other", status), status));
        show("argument index", () -> clSetKernelArg(kernel, 5, 4, four));
        show("unset argument", () -> clEnqueueNDRangeKernel(s.queue, kernel, 1, null, at(1, 1, 1), null, 0, null,
                null));
        show("small query", () -> clGetDeviceInfo(s.device, CL_DEVICE_NAME, 1, Pointer.to(new byte[1]), null));
        show("printf callback", () -> clSetPrintfCallback(s.context, (context, length, text, data) -> { }, null));
    }
}
