package io.gojocl.tests.loading;

import static org.jocl.CL.*;
import static org.jocl.CLKhr.*;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import org.jocl.Pointer;
import org.jocl.cl_command_buffer_khr;
import org.jocl.cl_command_queue;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** One extension function, called on several platforms in one JVM. */
class ExtensionResolutionTest {
    private static Jvm recordingOn(Object... libraries) {
        return Jvm.main(Records.class).property("gojocl.library", Mock.pathList(libraries));
    }

    @Test
    void aRefusalNamesTheExtensionAndThePlatform() {
        recordingOn(Mock.driver("Bare"), Mock.driver("Early", Mock.text("EXTENSIONS", "cl_khr_command_buffer"),
                "-DREVISION=CL_MAKE_VERSION(0, 9, 0)")).run().succeeded().printed(
                "needs the extension cl_khr_command_buffer, which platform \"Bare\" does not have",
                "platform \"Early\" has revision 0.9.0 of the beta extension cl_khr_command_buffer");
    }

    @Test
    void openGlSharingOnPoclIsAnExceptionAndNotAnExit() {
        Jvm.main(Shares.class).env(Driver.POCL.environment()).run()
                .printed("UnsupportedOperationException: clCreateFromGLBuffer needs the extension cl_khr_gl_sharing");
    }

    static final class Shares {
        public static void main(String[] args) {
            clCreateFromGLBuffer(new Session(Session.platforms()[0]).context, CL_MEM_READ_WRITE, 1, null);
        }
    }

    @Test
    @Tag("all")
    void onlyTheDriverWithOurSignaturesIsCalled() {
        recordingOn(Driver.INTEL.library(), Driver.POCL7.library(), Driver.RUSTICL.library())
                .env(Driver.INTEL.environment()).run().succeeded().printed("\"Intel(R) OpenCL\" has revision 1.0.0",
                        "Portable Computing Language filled in 42", "\"rusticl\" does not have");
    }

    static final class Records {
        public static void main(String[] args) {
            for (cl_platform_id platform : Session.platforms()) {
                try {
                    System.out.println(Session.nameOf(platform) + " filled in " + fill(new Session(platform), 42));
                } catch (UnsupportedOperationException e) {
                    System.out.println(e.getMessage());
                }
            }
        }

        private static int fill(Session session, int value) {
            cl_command_buffer_khr commands =
                    clCreateCommandBufferKHR(1, new cl_command_queue[] {session.queue}, null, null);
            cl_mem buffer = clCreateBuffer(session.context, CL_MEM_READ_WRITE, 4, null, null);
            clCommandFillBufferKHR(commands, null, null, buffer, Pointer.to(new int[] {value}), 4, 0, 4, 0, null, null,
                    null);
            clFinalizeCommandBufferKHR(commands);
            clEnqueueCommandBufferKHR(0, null, commands, 0, null, null);
            int[] result = new int[1];
            clEnqueueReadBuffer(session.queue, buffer, true, 0, 4, Pointer.to(result), 0, null, null);
            return result[0];
        }
    }
}
