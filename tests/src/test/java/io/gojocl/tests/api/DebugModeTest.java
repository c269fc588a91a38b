package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Result;
import java.io.File;
import org.jocl.Pointer;
import org.jocl.cl_device_id;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DebugModeTest {
    private static final String HERE = "\n    at " + Mistakes.class.getName();
    private static Result mistakes;

    @BeforeAll
    static void makeMistakes() {
        mistakes = Jvm.main(Mistakes.class).property("gojocl.debug", true).run().succeeded();
    }

    private static void assertReport(String mistake, String... parts) {
        String report = mistakes.out.split("== " + mistake + "\n")[1].split("== ")[0];
        for (String part : parts) {
            assertTrue(report.contains(part), report);
        }
    }

    @Test
    void useAfterReleaseShowsWhereTheObjectWasMadeAndReleased() {
        assertReport("use after release", "clEnqueueReadBuffer: cl_mem[0x", "is used after its release",
                "was created\n    at org.jocl.CL.clCreateBuffer", "and released\n    at org.jocl.CL.clReleaseMemObject",
                HERE);
        assertReport("released argument", "clSetKernelArg", "is used after its release");
        assertReport("released event", "clWaitForEvents: cl_event[0x", "org.jocl.CL.clEnqueueMarkerWithWaitList");
    }

    @Test
    void doubleReleaseCountsRetains() {
        assertReport("double release", "clReleaseMemObject", "is released twice");
    }

    @Test
    void theWrongKindOfKernelArgument() {
        assertReport("context as argument", "argument 0 takes a buffer (int*), but is given a cl_context",
                "was created");
        assertReport("buffer as sampler", "argument 1 takes a sampler (sampler_t), but is given a buffer");
        assertReport("array as buffer", "argument 0 takes a buffer (int*), but is given a value, int[2]");
    }

    @Test
    void leaksAreListedWithTheirSizesAndPlaces() {
        mistakes.printed("3 x cl_mem, 3000 bytes, created\n    at org.jocl.CL.clCreateBuffer",
                "1 x shared memory, 64 bytes");
        assertFalse(mistakes.err.contains("cl_event"), mistakes.err);
    }

    @Test
    void aHandleOfAnotherPlatform() {
        String both = Driver.POCL.library() + File.pathSeparator + C.library("tests/drivers/loading/driver.c");
        Jvm.main(TwoPlatforms.class).property("gojocl.debug", true).property("gojocl.library", both).run().succeeded()
                .printed("clCreateCommandQueue: cl_device_id[0x", "belongs to another platform than cl_context[0x");
    }

    @Test
    void correctProgramsBehaveTheSame() {
        Jvm scenarios = Jvm.main(Scenarios.class).env(Driver.POCL.environment());
        assertEquals(scenarios.run().succeeded().out, scenarios.property("gojocl.debug", true).run().succeeded().out);
    }

    private static void attempt(String mistake, Runnable action) {
        System.out.println("== " + mistake);
        try {
            action.run();
            System.out.println("accepted");
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }

    static final class Mistakes {
        public static void main(String[] args) {
            Session s = new Session();
            cl_kernel kernel = s.kernel("kernel void k(global int *a, sampler_t b) { }");
            cl_mem gone = s.buffer(4);
            clRetainMemObject(gone);
            clReleaseMemObject(gone);
            clReleaseMemObject(gone);
            cl_mem[] leaked = new cl_mem[3];
            for (int i = 0; i < leaked.length; i++) {
                leaked[i] = s.buffer(1000); // likely at the address that was just freed
            }
            cl_event[] events = {new cl_event()};
            clEnqueueMarkerWithWaitList(s.queue, 0, null, events[0]);
            clReleaseEvent(events[0]);
            clSVMAlloc(s.context, 0, 64, 0);
            attempt("use after release", () -> s.read(gone, 1));
            attempt("released argument", () -> clSetKernelArg(kernel, 0, 8, Pointer.to(gone)));
            attempt("released event", () -> clWaitForEvents(1, events));
            attempt("double release", () -> clReleaseMemObject(gone));
            attempt("context as argument", () -> clSetKernelArg(kernel, 0, 8, Pointer.to(s.context)));
            attempt("buffer as sampler", () -> clSetKernelArg(kernel, 1, 8, Pointer.to(leaked[0])));
            attempt("array as buffer", () -> clSetKernelArg(kernel, 0, 8, Pointer.to(new int[] {1, 2})));
        }
    }

    static final class TwoPlatforms {
        public static void main(String[] args) {
            Session s = new Session();
            cl_platform_id[] platforms = new cl_platform_id[2];
            cl_device_id[] other = new cl_device_id[1];
            clGetPlatformIDs(2, platforms, null);
            clGetDeviceIDs(platforms[1], CL_DEVICE_TYPE_ALL, 1, other, null);
            attempt("another platform", () -> clCreateCommandQueue(s.context, other[0], 0, null));
        }
    }
}
