package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.Jvm;
import java.util.Arrays;
import org.jocl.Pointer;
import org.jocl.cl_mem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Needs about 10 GiB of memory. */
@Tag("all")
class LargeArrayTest {
    @Test
    void transfersAndOffsetsGoPastTwoGibibytes() {
        Jvm.main(Child.class).flags("-Xmx4g").limitSeconds(300).run().succeeded().printed("3 GiB ok");
    }

    static final class Child {
        public static void main(String[] args) {
            Session s = new Session();
            long size = 3L << 30;
            float[] array = new float[(int) (size / 4)];
            int last = array.length - 1;
            array[last] = 1;
            cl_mem buffer = clCreateBuffer(s.context, CL_MEM_COPY_HOST_PTR, size, Pointer.to(array), null);
            array[last] = 2;
            clEnqueueReadBuffer(s.queue, buffer, true, size - 4, 4, Pointer.to(array).withByteOffset(size - 8), 0, null,
                    null);
            assertEquals(1, array[last - 1]);
            for (int i = 0; i < array.length; i += 1021) {
                array[i] = i;
            }
            clEnqueueWriteBuffer(s.queue, buffer, true, 0, size, Pointer.to(array), 0, null, null);
            Arrays.fill(array, -1);
            clEnqueueReadBuffer(s.queue, buffer, true, 0, size, Pointer.to(array), 0, null, null);
            for (int i = 0; i < array.length; i += 1021) {
                assertEquals(i, array[i]);
            }
            assertEquals(2, array[last]);
            RefusalTest.assertRefused(() -> clEnqueueMapBuffer(s.queue, buffer, true, CL_MAP_READ, 0, size, 0, null,
                    null,
                    null), "map it in parts");
            System.out.println("3 GiB ok");
        }
    }
}
