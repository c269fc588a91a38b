package io.gojocl.bench;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** JMH's executor for a JVM that runs many benchmarks. They share a thread, as a simple program's calls do. */
public final class OneThread extends ScheduledThreadPoolExecutor {
    static final String[] FLAGS = {"-Djmh.executor=CUSTOM", "-Djmh.executor.class=" + OneThread.class.getName()};
    private static final Executor THREAD = Executors.newSingleThreadExecutor();

    public OneThread(int threads, String name) {
        super(0);
    }

    @Override
    public void execute(Runnable task) {
        THREAD.execute(task);
    }
}
