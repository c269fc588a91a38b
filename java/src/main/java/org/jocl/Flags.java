package org.jocl;

/** Spells a bit field as JOCL does: each flag's name followed by a space. */
final class Flags {
    private Flags() {
    }

    static String describe(long bits, long[] values, String[] names) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            if (Long.bitCount(values[i]) != 1) {
                if (bits == values[i]) {
                    return names[i];
                }
            } else if ((bits & values[i]) != 0) {
                text.append(names[i]).append(' ');
            }
        }
        return bits == 0 ? "(none)" : text.toString();
    }
}
