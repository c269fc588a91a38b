package io.gojocl.tests.loading;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_queue_properties;
import org.junit.jupiter.api.Test;

/** Old drivers behind the system's loader, which exports every function and jumps to whatever is in the slot. */
class MissingFunctionTest {
    private static void runBehindTheLoader(String... flags) {
        Jvm.main(UsesNewFunctions.class).env("OCL_ICD_VENDORS", Driver.vendorsFolder(Mock.driver("Old", flags)))
                .run().succeeded().printed("clSVMAlloc (OpenCL 2.0)", "platform \"Old\"", "libmock.so");
    }

    @Test
    void nullSlotsAreNeverCalled() {
        String without = Mock.text("WITHOUT", "clRetainDevice clReleaseDevice clCreateCommandQueueWithProperties");
        runBehindTheLoader(without, Mock.text("VERSION", "1.1"));
        runBehindTheLoader(without, Mock.text("VERSION", "3.0"));
    }

    @Test
    void nothingIsReadPastAShortTable() {
        runBehindTheLoader(Mock.text("VERSION", "1.1"), "-DSLOTS=93");
    }

    static final class UsesNewFunctions {
        public static void main(String[] args) {
            Session session = new Session(Session.platforms()[0]);
            assertEquals(CL_SUCCESS, clRetainDevice(session.device));
            assertEquals(CL_SUCCESS, clReleaseDevice(session.device));

            long[] flags = new long[1];
            cl_command_queue profiling = queue(session, CL_QUEUE_PROFILING_ENABLE);
            clGetCommandQueueInfo(profiling, CL_QUEUE_PROPERTIES, 8, Pointer.to(flags), null);
            assertEquals(CL_QUEUE_PROFILING_ENABLE, flags[0]);
            assertEquals(CL_INVALID_QUEUE_PROPERTIES,
                    assertThrows(CLException.class, () -> queue(session, CL_QUEUE_ON_DEVICE)).getStatus());

            System.out.println(assertThrows(UnsupportedOperationException.class,
                    () -> clSVMAlloc(session.context, CL_MEM_READ_WRITE, 64, 0)).getMessage());
        }

        private static cl_command_queue queue(Session session, long flags) {
            cl_queue_properties properties = new cl_queue_properties();
            properties.addProperty(CL_QUEUE_PROPERTIES, flags);
            return clCreateCommandQueueWithProperties(session.context, session.device, properties, null);
        }
    }
}
