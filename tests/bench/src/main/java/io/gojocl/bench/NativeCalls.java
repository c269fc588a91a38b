package io.gojocl.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Calls} in C, and the least that any JNI call costs. */
public class NativeCalls extends Launch {
    private static final int LOOP = 10_000;

    static {
        System.loadLibrary("baseline");
    }

    @Benchmark
    public int bare() {
        return identity(step++);
    }

    @Benchmark
    @OperationsPerInvocation(LOOP)
    public int argument() {
        return check(setArguments(LOOP, kernel.getNativePointer()));
    }

    @Benchmark
    @OperationsPerInvocation(LOOP)
    public int launch() {
        return check(launch(LOOP, queue.getNativePointer(), kernel.getNativePointer()));
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public int sequence() {
        return check(setAndLaunch(BATCH, queue.getNativePointer(), kernel.getNativePointer(), a.getNativePointer(),
                b.getNativePointer(), sum.getNativePointer()));
    }

    private static native int identity(int value);

    private static native int setArguments(int count, long kernel);

    private static native int launch(int count, long queue, long kernel);

    private static native int setAndLaunch(int count, long queue, long kernel, long a, long b, long sum);
}
