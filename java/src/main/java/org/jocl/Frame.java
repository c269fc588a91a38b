package org.jocl;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Native scratch memory for the arguments of one call, and whatever else must last until that call returns. */
final class Frame {
    private static final int CAPACITY = 2048;
    private static final int MOST_GROWTH = 8192;
    private static final int LARGEST_BLOCK = Integer.MAX_VALUE - 16;

    /** For calls whose optional arguments are all null, so that they skip the thread-local lookup. */
    private static final Frame UNUSED = new Frame();

    // A thread refers to its frame only weakly: a pooled thread would otherwise keep our class loader alive.
    private static final ThreadLocal<WeakReference<Frame>> CURRENT = new ThreadLocal<>();
    private static final Map<Thread, Frame> OWNERS = new WeakHashMap<>();

    /** What the command may use after the call has returned, or null. */
    List<Object> held;
    /** Whether the call waits for its own command. */
    boolean waits;
    /** A callback that the driver has not accepted yet, or 0. */
    long pendingCallback;

    private final List<Object> kept = new ArrayList<>();
    private Chunk first;
    private Chunk last;
    private int used;
    private boolean inUse;
    private boolean needsCleaning;
    /** For a call made by a callback that this frame's call runs. */
    private Frame inner;

    private static final class Chunk {
        final ByteBuffer bytes;
        final long address;
        final Chunk previous;

        Chunk(ByteBuffer bytes, Chunk previous) {
            this.bytes = bytes.order(ByteOrder.nativeOrder());
            this.address = Memory.address(bytes);
            this.previous = previous;
        }
    }

    static Frame openIf(boolean needed) {
        return needed ? open() : UNUSED;
    }

    static Frame open() {
        WeakReference<Frame> reference = CURRENT.get();
        Frame frame = reference == null ? null : reference.get();
        if (frame == null || frame.inUse) {
            frame = findFree(frame);
        }
        frame.inUse = true;
        return frame;
    }

    private static Frame findFree(Frame outer) {
        if (outer == null) {
            Frame frame = create();
            synchronized (OWNERS) {
                OWNERS.put(Thread.currentThread(), frame);
            }
            CURRENT.set(new WeakReference<>(frame));
            return frame;
        }
        if (outer.inner == null) {
            outer.inner = create();
        }
        return outer.inner.inUse ? findFree(outer.inner) : outer.inner;
    }

    private static Frame create() {
        Frame frame = new Frame();
        frame.first = new Chunk(ByteBuffer.allocateDirect(CAPACITY), null);
        frame.last = frame.first;
        return frame;
    }

    /** The address of zeroed memory that lasts until {@link #close}. */
    long allocate(long size) {
        long rounded = Math.max(size + 7 & -8, 8);
        if (size > LARGEST_BLOCK || rounded > last.bytes.capacity() - used) {
            return grow(size);
        }
        int start = used;
        used += (int) rounded;
        for (int i = start; i < used; i += 8) {
            last.bytes.putLong(i, 0);
        }
        return last.address + start;
    }

    private long grow(long size) {
        if (size > LARGEST_BLOCK) {
            throw new IllegalArgumentException("an argument list of " + size + " bytes is past the limit of 2 GiB");
        }
        int rounded = (int) Math.max(size + 7 & -8, 8);
        long doubled = Math.min(2L * last.bytes.capacity(), (long) MOST_GROWTH * first.bytes.capacity());
        long capacity = Math.max(rounded, doubled);
        last = new Chunk(Memory.wrap(Memory.allocate(capacity), capacity), last);
        needsCleaning = true;
        used = rounded;
        return last.address;
    }

    /** The memory at an address from {@link #allocate}, positioned there. Valid until the frame is used again. */
    ByteBuffer at(long address) {
        Chunk chunk = chunkOf(address);
        chunk.bytes.position((int) (address - chunk.address));
        return chunk.bytes;
    }

    int getInt(long address) {
        Chunk chunk = chunkOf(address);
        return chunk.bytes.getInt((int) (address - chunk.address));
    }

    long getLong(long address) {
        Chunk chunk = chunkOf(address);
        return chunk.bytes.getLong((int) (address - chunk.address));
    }

    void putLong(long address, long value) {
        Chunk chunk = chunkOf(address);
        chunk.bytes.putLong((int) (address - chunk.address), value);
    }

    private Chunk chunkOf(long address) {
        Chunk chunk = last;
        while (address < chunk.address || address - chunk.address >= chunk.bytes.capacity()) {
            chunk = chunk.previous;
        }
        return chunk;
    }

    /** Keeps an object from the garbage collector until the call returns. A HostMemory is then told to tidy up. */
    void keep(Object object) {
        kept.add(object);
        needsCleaning = true;
    }

    /** Keeps an object from the garbage collector until the command ends. */
    void hold(Object object) {
        if (held == null) {
            held = new ArrayList<>(2);
        }
        held.add(object);
        needsCleaning = true;
    }

    void close() {
        if (inUse) {
            if (needsCleaning || pendingCallback != 0) {
                clean();
            }
            used = 0;
            inUse = false;
        }
    }

    private void clean() {
        for (; last != first; last = last.previous) {
            Memory.free(last.address);
        }
        if (pendingCallback != 0) {
            Callback.remove(pendingCallback);
        }
        for (int i = 0; i < kept.size(); i++) {
            if (kept.get(i) instanceof HostMemory) {
                ((HostMemory) kept.get(i)).freeUnlessOwned();
            }
        }
        kept.clear();
        held = null;
        waits = false;
        pendingCallback = 0;
        needsCleaning = false;
    }
}
