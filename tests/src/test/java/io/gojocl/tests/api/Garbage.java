package io.gojocl.tests.api;

import static org.junit.jupiter.api.Assertions.assertNull;

import java.lang.ref.WeakReference;

/** Asks the garbage collector what is still held. */
final class Garbage {
    static volatile Object sink;

    private Garbage() {
    }

    static void collect() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(10);
        }
    }

    static void assertCollected(WeakReference<?> reference) throws InterruptedException {
        for (int i = 0; i < 100 && reference.get() != null; i++) {
            collect();
        }
        assertNull(reference.get(), "still held");
    }

    static void make(long bytes) {
        for (long made = 0; made < bytes; made += 1 << 16) {
            sink = new byte[1 << 16];
        }
    }
}
