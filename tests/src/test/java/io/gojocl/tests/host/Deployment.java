package io.gojocl.tests.host;

import static org.jocl.CL.*;

import io.gojocl.samples.VectorAdd;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jocl.cl_context;
import org.jocl.cl_event;

/** An application in a class loader of its own. It runs a kernel and takes a callback. */
public final class Deployment implements Callable<Void> {
    @Override
    public Void call() throws Exception {
        try (VectorAdd adder = new VectorAdd()) {
            if (adder.add(new float[] {1}, new float[] {2})[0] != 3) {
                throw new AssertionError("wrong sum");
            }
        }
        if (!Boolean.getBoolean("withoutCallback")) {
            takeCallback();
        }
        return null;
    }

    private void takeCallback() throws Exception {
        cl_context context = clCreateContextFromType(null, CL_DEVICE_TYPE_DEFAULT, null, null, null);
        cl_event event = clCreateUserEvent(context, null);
        CompletableFuture<cl_event> completed = new CompletableFuture<>();
        clSetEventCallback(event, CL_COMPLETE, (done, status, data) -> completed.complete(done), this);
        clSetUserEventStatus(event, CL_COMPLETE);
        if (!event.equals(completed.get(30, TimeUnit.SECONDS))) {
            throw new AssertionError("the callback got another event, or one of another class loader");
        }
        clReleaseEvent(event);
        clReleaseContext(context);
    }
}
