package io.gojocl.compute;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;

/** Runs clGet*Info functions, and reads their answers. */
final class Answers {
    /** A clGet*Info function with all but its last three arguments given. */
    interface Query {
        int run(long size, Pointer value, long[] sizeRet);
    }

    private Answers() {
    }

    static Supplier<ByteBuffer> to(String name, Query query) {
        return () -> {
            long[] size = {0};
            Calls.run("read " + name, () -> query.run(0, null, size));
            byte[] answer = new byte[Math.toIntExact(size[0])];
            if (answer.length > 0) {
                Calls.run("read " + name, () -> query.run(answer.length, Pointer.to(answer), null));
            }
            return ByteBuffer.wrap(answer).order(ByteOrder.nativeOrder());
        };
    }

    static boolean asBool(Supplier<ByteBuffer> answer) {
        return asInt(answer) != 0;
    }

    static int asInt(Supplier<ByteBuffer> answer) {
        return answer.get().getInt();
    }

    static long asLong(Supplier<ByteBuffer> answer) {
        return answer.get().getLong();
    }

    /** A driver from before a feature refuses the query about it. */
    static long asFlags(Supplier<ByteBuffer> answer) {
        try {
            return asLong(answer);
        } catch (CLException e) {
            if (e.getStatus() != CL.CL_INVALID_VALUE) {
                throw e;
            }
            return 0;
        }
    }

    static long[] asLongs(Supplier<ByteBuffer> answer) {
        ByteBuffer bytes = answer.get();
        long[] values = new long[bytes.remaining() / Long.BYTES];
        bytes.asLongBuffer().get(values);
        return values;
    }

    static String asText(Supplier<ByteBuffer> answer) {
        String text = new String(answer.get().array(), StandardCharsets.UTF_8) + '\0';
        return text.substring(0, text.indexOf('\0')).trim();
    }

    static List<String> asWords(Supplier<ByteBuffer> answer) {
        return split(asText(answer), " ");
    }

    static List<String> asNames(Supplier<ByteBuffer> answer) {
        return split(asText(answer), ";");
    }

    private static List<String> split(String text, String separator) {
        List<String> parts = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text, separator); tokens.hasMoreTokens();) {
            parts.add(tokens.nextToken());
        }
        return Collections.unmodifiableList(parts);
    }
}
