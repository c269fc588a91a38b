package io.gojocl.tests.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.concurrent.FutureTask;
import java.util.function.IntUnaryOperator;
import org.jocl.cl_platform_id;

/** Runs a kernel on each platform, then uses everything for which the JVM needs a signal, and ends by SIGTERM. */
final class SignalUser {
    private static final int[][] ONE_NULL = {null, {1}};

    private SignalUser() {
    }

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("The shutdown hook ran")));
        for (cl_platform_id platform : Session.platforms()) {
            Session session = new Session(platform);
            // Only PoCL promises to survive a division by zero.
            boolean divides = Session.nameOf(platform).startsWith("Portable");
            session.run(session.build(divides ? Session.kernel("a[i] / b[i]") : Session.ADD), 1, 0);
        }
        // This thread has been in Go, and the other has not.
        fault();
        FutureTask<Void> other = new FutureTask<>(SignalUser::fault);
        new Thread(other).start();
        other.get();
        System.out.println("All faults were exceptions");

        assertEquals(3, new ProcessBuilder("sh", "-c", "kill -QUIT $PPID; sleep 0.5; exit 3").start().waitFor());
        new ProcessBuilder("sh", "-c", "kill -TERM $PPID").start();
        Thread.sleep(60_000);
    }

    private static Void fault() throws IOException {
        faultInHotCode(ArithmeticException.class, n -> 1 / n);
        faultInHotCode(NullPointerException.class, n -> ONE_NULL[n].length);
        for (int i = 0; i < 20; i++) {
            assertThrows(StackOverflowError.class, () -> recurse(0));
        }
        Pipe pipe = Pipe.open();
        pipe.source().close();
        assertThrows(IOException.class, () -> pipe.sink().write(ByteBuffer.allocate(1)));
        return null;
    }

    /** The operation gives 1 for 1, and throws for 0: first in the interpreter, and then once it is compiled. */
    private static void faultInHotCode(Class<? extends Throwable> expected, IntUnaryOperator operation) {
        for (int round = 0; round < 4; round++) {
            assertThrows(expected, () -> operation.applyAsInt(0));
            int sum = 0;
            for (int i = 0; i < 300_000; i++) {
                sum += operation.applyAsInt(1);
            }
            assertEquals(300_000, sum);
        }
    }

    private static int recurse(int depth) {
        return recurse(depth + 1) + 1;
    }
}
