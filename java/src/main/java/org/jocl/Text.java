package org.jocl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** C strings, in UTF-8. */
final class Text {
    private Text() {
    }

    static long copied(Frame frame, String function, String name, String text) {
        return text == null ? 0 : copied(frame, encode(function, name, text));
    }

    static long copied(Frame frame, String function, String name, String[] texts, int count) {
        if (texts == null) {
            return 0;
        }
        long address = frame.allocate(8L * count);
        for (int i = 0; i < count; i++) {
            frame.putLong(address + 8L * i, copied(frame, function, name, Lists.element(function, name, texts, i)));
        }
        return address;
    }

    /** Adds the terminator. */
    static long copied(Frame frame, byte[] bytes) {
        long address = frame.allocate(bytes.length + 1L);
        frame.at(address).put(bytes);
        return address;
    }

    /** Drops a terminator that the caller added, and refuses one that would cut the text short. */
    static byte[] encode(String function, String name, String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == 0) {
            end--;
        }
        int nul = text.indexOf(0);
        if (nul >= 0 && nul < end) {
            throw Check.refusal(function, name + " has a NUL character at index " + nul
                    + ", where the driver would stop reading; was it read with the wrong charset?");
        }
        return text.substring(0, end).getBytes(UTF_8);
    }

    static String at(long address) {
        return address == 0 ? null : at(address, Memory.textLength(address));
    }

    static String at(long address, long length) {
        return address == 0 ? null : UTF_8.decode(Memory.wrap(address, length)).toString();
    }

    /** Reads a {@code char[size]}. */
    static String get(ByteBuffer bytes, int at, int size) {
        int length = 0;
        while (length < size && bytes.get(at + length) != 0) {
            length++;
        }
        return new String(Struct.getBytes(bytes, at, length), UTF_8);
    }

    static void put(String struct, String name, String text, ByteBuffer bytes, int at, int size) {
        Struct.putBytes(struct, name, encode(struct, name, text == null ? "" : text), bytes, at, size - 1);
    }
}
