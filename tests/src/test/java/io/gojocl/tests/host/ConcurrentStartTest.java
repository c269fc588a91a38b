package io.gojocl.tests.host;

import static org.jocl.CL.CL_DEVICE_TYPE_ALL;
import static org.jocl.CL.clGetDeviceIDs;
import static org.jocl.CL.clGetPlatformIDs;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Jvm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jocl.cl_platform_id;
import org.junit.jupiter.api.Test;

class ConcurrentStartTest {
    @Test
    void threadsThatStartTogetherAllFindTheDevice() {
        // Like PoCL 3, this driver has no device for a thread that asks while another one does.
        Path driver = C.library("tests/drivers/loading/driver.c", "-DAT_GetDeviceIDs=static _Atomic int askers;"
                + " int others = askers++; usleep(100000); askers--; if (others) return CL_DEVICE_NOT_FOUND");
        Jvm.main(FourThreads.class).property("gojocl.library", driver).run().succeeded().printed("[0, 0, 0, 0]");
    }

    static final class FourThreads {
        public static void main(String[] args) throws Exception {
            Callable<Integer> findDevice = () -> {
                cl_platform_id[] platform = new cl_platform_id[1];
                clGetPlatformIDs(1, platform, null);
                return clGetDeviceIDs(platform[0], CL_DEVICE_TYPE_ALL, 0, null, new int[1]);
            };
            ExecutorService threads = Executors.newFixedThreadPool(4);
            List<Future<Integer>> results = threads.invokeAll(Collections.nCopies(4, findDevice));
            threads.shutdown();
            List<Integer> statuses = new ArrayList<>();
            for (Future<Integer> result : results) {
                statuses.add(result.get());
            }
            System.out.println(statuses);
        }
    }
}
