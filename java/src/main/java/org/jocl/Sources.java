package org.jocl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The strings and lengths of clCreateProgramWithSource. */
final class Sources {
    private static final String FUNCTION = "clCreateProgramWithSource";
    private static final String BOM = "\uFEFF";
    private static final int BOM_BYTES = 3;

    private Sources() {
    }

    static long texts(Frame frame, int count, String[] strings, long[] lengths) {
        Check.count(FUNCTION, "strings", strings, "count", count);
        Check.count(FUNCTION, "lengths", lengths, "count", count);
        if (strings == null && count != 0) {
            throw Check.refusal(FUNCTION, "strings is null, but count is " + count);
        } else if (strings == null) {
            return 0;
        }
        long address = frame.allocate(8L * count);
        for (int i = 0; i < count; i++) {
            long text = strings[i] == null ? 0 : Text.copied(frame, encode(i, strings[i], lengths));
            frame.putLong(address + 8L * i, text);
        }
        return address;
    }

    /** The lengths of the texts as they were copied. */
    static long lengths(Frame frame, int count, long texts, long[] lengths) {
        if (texts == 0 || lengths == null) {
            return 0;
        }
        long address = frame.allocate(8L * count);
        for (int i = 0; i < count; i++) {
            long text = frame.getLong(texts + 8L * i);
            frame.putLong(address + 8L * i, text == 0 ? 0 : Memory.textLength(text));
        }
        return address;
    }

    /** A length equal to String.length() means the whole string; any other counts UTF-8 bytes, as in C. */
    private static byte[] encode(int index, String source, long[] lengths) {
        String name = "strings[" + index + "]";
        long length = lengths == null ? 0 : Check.size(FUNCTION, "lengths[" + index + "]", lengths[index]);
        String wanted = source;
        if (length != 0 && length != source.length()) {
            byte[] bytes = source.getBytes(UTF_8);
            // One more than the text is its terminator.
            if (length > bytes.length + 1L) {
                throw Check.refusal(FUNCTION, "lengths[" + index + "] is " + length + " bytes, but " + name + " has "
                        + bytes.length + "; pass null for lengths to use whole strings");
            }
            wanted = new String(bytes, 0, (int) Math.min(length, bytes.length), UTF_8);
        }
        byte[] bytes = Text.encode(FUNCTION, name, wanted);
        return wanted.startsWith(BOM) ? Arrays.copyOfRange(bytes, BOM_BYTES, bytes.length) : bytes;
    }
}
