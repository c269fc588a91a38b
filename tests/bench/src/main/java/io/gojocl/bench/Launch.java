package io.gojocl.bench;

import static org.jocl.CL.*;

import org.jocl.cl_command_queue;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What each thread needs to launch a kernel with six arguments. */
@State(Scope.Thread)
public abstract class Launch {
    /** Launches between two clFinish calls, so that a real queue stays short. */
    static final int BATCH = 256;
    static final int WORK_ITEMS = 64;
    static final String SOURCE = """
            kernel void add(global float *a, global float *b, global float *sum, int step, float scale, int length) {
                int i = get_global_id(0);
                if (i < length) sum[i] = scale * a[i] + b[i] + step;
            }""";

    final cl_command_queue queue = Session.newQueue();
    final cl_program program = newProgram();
    final cl_kernel kernel = clCreateKernel(program, "add", null);
    final cl_mem a = Session.newBuffer(4 * WORK_ITEMS);
    final cl_mem b = Session.newBuffer(4 * WORK_ITEMS);
    final cl_mem sum = Session.newBuffer(4 * WORK_ITEMS);
    int step;

    Launch() {
    }

    private static cl_program newProgram() {
        cl_program program = clCreateProgramWithSource(Session.CONTEXT, 1, new String[] {SOURCE}, null, null);
        clBuildProgram(program, 0, null, null, null, null);
        return program;
    }

    static int check(int status) {
        if (status != CL_SUCCESS) {
            throw new IllegalStateException("OpenCL error " + status);
        }
        return status;
    }
}
