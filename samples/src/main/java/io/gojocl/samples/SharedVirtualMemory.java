package io.gojocl.samples;

import static org.jocl.CL.*;

import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jocl.Pointer;

/** The host links a list with real pointers in shared virtual memory, and a kernel follows them. */
public final class SharedVirtualMemory {
    private static final String SOURCE = String.join("\n",
            "typedef struct Node { global struct Node *next; long value; long sumToEnd; } Node;",
            "kernel void sum_to_end(global Node *nodes) {",
            "    global Node *start = &nodes[get_global_id(0)];",
            "    long sum = 0;",
            "    for (global Node *node = start; node != 0; node = node->next) {",
            "        sum += node->value;",
            "    }",
            "    start->sumToEnd = sum;",
            "}");
    private static final int NODES = 100;
    // The layout of a Node.
    private static final int NEXT = 0;
    private static final int VALUE = 8;
    private static final int SUM_TO_END = 16;
    private static final int NODE_BYTES = 24;
    private static final int LIST_BYTES = NODES * NODE_BYTES;

    private SharedVirtualMemory() {
    }

    public static void main(String[] args) {
        setExceptionsEnabled(true);
        Device device = Device.best();
        if (device.svmCapabilities() == 0) {
            throw new IllegalStateException(device + " has no SVM. Choose another device with GOJOCL_DEVICE");
        }
        try (Context context = Context.create(device)) {
            Queue queue = context.createQueue();
            Pointer nodes = clSVMAlloc(context.handle(), CL_MEM_READ_WRITE, LIST_BYTES, 0);

            // Each node points to the one before it.
            ByteBuffer list = map(queue, nodes, CL_MAP_WRITE);
            for (int i = 0; i < NODES; i++) {
                list.putLong(i * NODE_BYTES + NEXT, i == 0 ? 0 : nodes.getNativePointer() + (i - 1) * NODE_BYTES);
                list.putLong(i * NODE_BYTES + VALUE, i);
            }
            clEnqueueSVMUnmap(queue.handle(), nodes, 0, null, null);

            queue.launch(context.build(SOURCE).createKernel("sum_to_end"), Range.of(NODES), nodes);

            list = map(queue, nodes, CL_MAP_READ);
            for (int i = 0; i < NODES; i++) {
                long sum = list.getLong(i * NODE_BYTES + SUM_TO_END);
                if (sum != i * (i + 1) / 2) {
                    throw new IllegalStateException("The sum from node " + i + " is " + sum);
                }
            }
            clEnqueueSVMUnmap(queue.handle(), nodes, 0, null, null);
            queue.finish();
            clSVMFree(context.handle(), nodes);
            System.out.println("The sums along " + NODES + " linked nodes are correct");
        }
    }

    /** Coarse-grained memory, the kind that every SVM device has, is the host's only while it is mapped. */
    private static ByteBuffer map(Queue queue, Pointer nodes, long access) {
        clEnqueueSVMMap(queue.handle(), CL_TRUE, access, nodes, LIST_BYTES, 0, null, null);
        return nodes.getByteBuffer(0, LIST_BYTES).order(ByteOrder.nativeOrder());
    }
}
