package org.jocl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Debug mode's record of the references that the program holds. A record stays with each Java object that has met it,
 * so a stale object is caught even when the driver has reused its address.
 */
final class Tracker {
    private static final Map<Long, Record> LIVE = new LinkedHashMap<>();

    /** One object of the driver's. */
    static final class Record {
        String description;
        String type;
        long bytes;
        int references = 1;
        final Throwable created = new Throwable();
        Throwable released;
    }

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.err.print(leaks()), "gojocl leak report"));
    }

    private Tracker() {
    }

    static void created(NativePointerObject handle) {
        Record record = new Record();
        if (handle instanceof Pointer) {
            record.type = "shared memory";
            record.bytes = ((Pointer) handle).capacity;
        } else {
            record.type = handle.getClass().getSimpleName();
        }
        if (handle instanceof cl_mem) {
            long[] size = {0};
            CLNative.clGetMemObjectInfo(handle.nativePointer, CL.CL_MEM_SIZE, 8, size, 0, 0);
            record.bytes = size[0];
        }
        record.description = record.type + "[0x" + Long.toHexString(handle.nativePointer) + "]";
        synchronized (LIVE) {
            LIVE.put(handle.nativePointer, record);
            Handles.notes(handle).record = record;
        }
    }

    static void count(NativePointerObject handle, int change) {
        synchronized (LIVE) {
            Record record = recordOf(handle);
            if (record != null) {
                record.references += change;
                if (record.references == 0) {
                    record.released = new Throwable();
                    LIVE.remove(handle.nativePointer, record);
                }
            }
        }
    }

    static void use(String function, Object... arguments) {
        NativePointerObject first = null;
        for (NativePointerObject handle : flatten(arguments)) {
            Record record = recordOf(handle);
            if (record != null && record.released != null) {
                String fault = function.startsWith("clRelease") ? " is released twice" : " is used after its release";
                throw misuse(function, record.description + fault, handle);
            }
            if (platformOf(handle) == 0) {
                continue;
            } else if (first == null) {
                first = handle;
            } else if (platformOf(handle) != platformOf(first)) {
                throw misuse(function, handle + " belongs to another platform than " + first, handle, first);
            }
        }
    }

    /** An exception that shows where each of the handles was made and released. */
    static IllegalStateException misuse(String function, String fault, NativePointerObject... handles) {
        StringBuilder text = new StringBuilder(function + ": " + fault);
        for (NativePointerObject handle : handles) {
            Record record = recordOf(handle);
            if (record != null) {
                text.append("\n  ").append(record.description).append(" was created").append(site(record.created));
                text.append(record.released == null ? "" : "\n  and released" + site(record.released));
            }
        }
        return new IllegalStateException(text.toString());
    }

    private static List<NativePointerObject> flatten(Object[] arguments) {
        List<NativePointerObject> handles = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument instanceof Object[]) {
                handles.addAll(flatten((Object[]) argument));
            } else if (Handles.address((NativePointerObject) argument) != 0 && !(argument instanceof Pointer)) {
                handles.add((NativePointerObject) argument);
            }
        }
        return handles;
    }

    /** Null for what the program did not create, such as a root device. */
    private static Record recordOf(NativePointerObject handle) {
        synchronized (LIVE) {
            Handles.Notes notes = handle == null ? new Handles.Notes() : Handles.notes(handle);
            if (notes.record == null) {
                notes.record = LIVE.get(notes.address);
            }
            return notes.record;
        }
    }

    /** 0 when the driver cannot say. */
    private static long platformOf(NativePointerObject handle) {
        try {
            return Platforms.table(handle);
        } catch (IllegalArgumentException unknown) {
            return 0;
        }
    }

    /** The stack from the OpenCL call outwards. */
    private static String site(Throwable where) {
        StringBuilder text = new StringBuilder();
        Arrays.stream(where.getStackTrace())
                .filter(frame -> text.length() > 0 || frame.getMethodName().startsWith("cl"))
                .forEach(frame -> text.append("\n    at ").append(frame));
        return text.toString();
    }

    /** Objects of one type from one place are listed together. */
    private static String leaks() {
        Map<String, long[]> totals = new LinkedHashMap<>();
        Map<String, Record> examples = new HashMap<>();
        StringBuilder text = new StringBuilder();
        synchronized (LIVE) {
            for (Record record : LIVE.values()) {
                String key = record.type + site(record.created);
                long[] total = totals.computeIfAbsent(key, unseen -> new long[2]);
                total[0]++;
                total[1] += record.bytes;
                examples.putIfAbsent(key, record);
            }
            text.append(LIVE.isEmpty() ? "" : "gojocl: OpenCL objects never released: " + LIVE.size() + "\n");
        }
        totals.forEach((key, total) -> text.append("  " + total[0] + " x " + examples.get(key).type
                + (total[1] == 0 ? "" : ", " + total[1] + " bytes") + ", created" + site(examples.get(key).created)
                + "\n"));
        return text.toString();
    }
}
