package org.jocl;

/** The event of a command, which the binding also needs when memory must last until the command ends. */
final class Events {
    private Events() {
    }

    static long slot(Frame frame, cl_event event) {
        return event == null && frame.held == null && !frame.waits ? 0 : frame.allocate(8);
    }

    static void enqueued(Frame frame, cl_command_queue queue, long slot, cl_event event) {
        if (slot == 0) {
            return;
        }
        long handle = frame.getLong(slot);
        if (frame.waits || frame.held != null && !holdUntilComplete(handle, frame.held)) {
            CLNative.clWaitForEvents(1, slot);
        } else if (frame.held != null) {
            // JOCL waits for such a command in the background, which submits it, and programs rely on that.
            CLNative.clFlush(Handles.address(queue));
        }
        if (event == null) {
            CLNative.clReleaseEvent(handle);
        } else {
            Debug.created(Handles.set(event, handle));
        }
    }

    /** False when the driver has no event callbacks. */
    private static boolean holdUntilComplete(long event, Object memory) {
        // Oclgrind never calls back for an event that has ended.
        int[] state = {CL.CL_QUEUED};
        CLNative.clGetEventInfo(event, CL.CL_EVENT_COMMAND_EXECUTION_STATUS, 4, state, 0, 0);
        if (state[0] <= CL.CL_COMPLETE) {
            return true;
        }
        long id = Callback.add(new Hold(memory), true);
        boolean accepted;
        try {
            accepted = CLNative.clSetEventCallback(event, CL.CL_COMPLETE, id) == CL.CL_SUCCESS;
        } catch (UnsupportedOperationException openCl10) {
            accepted = false;
        }
        if (!accepted) {
            Callback.remove(id);
        }
        return accepted;
    }

    private static final class Hold extends Callback {
        private Object memory;

        Hold(Object memory) {
            this.memory = memory;
        }

        @Override
        void invoke(long[] words) {
            memory = null;
        }
    }
}
