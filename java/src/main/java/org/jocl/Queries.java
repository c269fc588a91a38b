package org.jocl;

/** A query that failed after its size was cut to the room there is. */
final class Queries {
    /** The same query, with other memory. */
    interface Query {
        int ask(long size, Pointer value, long[] sizeReturned);
    }

    private Queries() {
    }

    /** Programs ask for a size_t with an int[1]. That is allowed as long as all that does not fit is zeros. */
    static int repeat(String function, String name, Pointer target, long asked, long[] sizeReturned, Query query) {
        long[] needed = {0};
        int status = query.ask(0, null, needed);
        long room = Bytes.room(target);
        if (status != CL.CL_SUCCESS || needed[0] <= room) {
            return Status.check(CL.CL_INVALID_VALUE);
        }
        byte[] whole = new byte[target.pointers == null && needed[0] <= asked ? Math.toIntExact(needed[0]) : 0];
        boolean fits = whole.length > 0 && query.ask(whole.length, Pointer.to(whole), null) == CL.CL_SUCCESS;
        for (long i = room; fits && i < whole.length; i++) {
            fits = whole[(int) i] == 0;
        }
        Bytes.checkRoom(function, name, target, "the result", fits ? room : needed[0]);
        Frame frame = Frame.open();
        try {
            Memory.copyTo(target, Bytes.copied(frame, function, name, Pointer.to(whole), room), room);
        } finally {
            frame.close();
        }
        Outputs.set(sizeReturned, needed[0]);
        return CL.CL_SUCCESS;
    }
}
