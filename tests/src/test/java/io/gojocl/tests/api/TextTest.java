package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_kernel;
import org.jocl.cl_program;
import org.junit.jupiter.api.Test;

class TextTest {
    private static final Session S = new Session();
    private static final String SOURCE =
            "/* größe 漢字 \uD83D\uDE00 */ kernel void k(global int *out) {\n out[0] = 7;\n}";

    private static cl_program withLength(String source, long length) {
        return clCreateProgramWithSource(S.context, 1, new String[] {source}, new long[] {length}, null);
    }

    private static String sourceOf(cl_program program) {
        byte[] bytes = new byte[1024];
        clGetProgramInfo(program, CL_PROGRAM_SOURCE, bytes.length, Pointer.to(bytes), null);
        return Session.text(bytes);
    }

    @Test
    void aLengthInCharactersOrInBytesMeansTheWholeText() {
        for (String source : new String[] {SOURCE, "\uFEFF" + SOURCE, SOURCE + "\0"}) {
            int bytes = source.getBytes(StandardCharsets.UTF_8).length;
            for (long length : new long[] {0, source.length(), bytes, bytes + 1}) {
                assertEquals(SOURCE, sourceOf(withLength(source, length)));
            }
        }
        assertArrayEquals(new int[] {7}, S.run(clCreateKernel(S.build(withLength(SOURCE, SOURCE.length())), "k", null),
                1, 1));
    }

    @Test
    void filesWithByteOrderMarksAndCrlfBuild() {
        cl_kernel kernel = S.kernel("\uFEFF#define SEVEN \\\r\n 7\r\n\r\n", "\uFEFFkernel void k(global int *out) {\r\n"
                + "out[0] = SEVEN; // größe\r\n}\r\n");
        assertArrayEquals(new int[] {7}, S.run(kernel, 1, 1));
    }

    @Test
    void textThatWouldBeCutOrOverrunIsRefused() {
        RefusalTest.assertRefused(() -> withLength("abc", 100), "lengths[0] is 100 bytes, but strings[0] has 3");
        RefusalTest.assertRefused(() -> S.source("k\0e\0r\0"), "NUL character at index 1", "charset");
    }

    @Test
    void buildLogsAreUtf8() {
        String message = assertThrows(CLException.class, () -> S.kernel("#error größe 漢字")).getMessage();
        assertTrue(message.startsWith("CL_BUILD_PROGRAM_FAILURE") && message.contains("größe 漢字"), message);
    }

    @Test
    void compilesAndLinksTwice() {
        for (int answer = 1; answer <= 2; answer++) {
            cl_program[] headers = {S.source("\uFEFF#define ANSWER " + answer + "\n")};
            cl_program[] parts = {S.source("#include \"größe.h\"\nint f(void) { return ANSWER; }"),
                S.source("int f(void); kernel void k(global int *out) { out[0] = f(); }")};
            clCompileProgram(parts[0], 0, null, null, 1, headers, new String[] {"größe.h"}, null, null);
            clCompileProgram(parts[1], 1, S.devices, "", 0, null, null, null, null);
            cl_program linked = clLinkProgram(S.context, 1, S.devices, null, 2, parts, null, null, null);
            assertArrayEquals(new int[] {answer}, S.run(clCreateKernel(linked, "k", null), 1, 1));
        }
    }

    @Test
    void aFailedCompileHasItsLog() {
        String message = assertThrows(CLException.class, () -> clCompileProgram(S.source("int f() { return nothing; }"),
                0, null, null, 0, null, null, null, null)).getMessage();
        assertTrue(message.contains("nothing"), message);
    }
}
