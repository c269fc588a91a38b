package io.gojocl.compute;

import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds to a failed build's log the lines of source that it speaks of. */
final class BuildErrors {
    /** "file:line:column:", as compilers built on Clang write it. Drivers name the source as they please. */
    private static final Pattern PLACE = Pattern.compile("(?<![^\\s:/\\\\])([^\\s:/\\\\]*+):(\\d{1,9}):(\\d{1,9}):");
    private static final Pattern RENUMBERS = Pattern.compile("#\\s*+(line\\b|\\d)");
    private static final int SHOWN_COLUMNS = 160;

    private BuildErrors() {
    }

    static String explain(String log, String source, String options) {
        String[] lines = source.replace("\uFEFF", "").split("\r\n|\r|\n", -1);
        boolean numbersHold = !RENUMBERS.matcher(source).find();
        String[] messages = log.split("\r?\n");
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < messages.length; i++) {
            text.append(messages[i]).append('\n');
            Matcher place = PLACE.matcher(messages[i]);
            if (numbersHold && place.find() && !isIncluded(place.group(1), source)) {
                int number = Integer.parseInt(place.group(2));
                String line = number >= 1 && number <= lines.length ? lines[number - 1] : "";
                boolean quotedAlready = i + 1 < messages.length && messages[i + 1].contains(line.trim());
                if (!line.trim().isEmpty() && !quotedAlready) {
                    text.append(excerpt(number, line, Integer.parseInt(place.group(3))));
                }
            }
        }
        return text.append("Options: ").append(options == null || options.isEmpty() ? "none" : options).toString();
    }

    private static boolean isIncluded(String file, String source) {
        return file.endsWith(".h") || !file.isEmpty() && (source.contains(file + '"') || source.contains(file + '>'));
    }

    private static String excerpt(int number, String line, int column) {
        int at = charAtByte(line, column - 1);
        int start = Math.max(0, at - SHOWN_COLUMNS / 2);
        String shown = line.substring(start, Math.min(line.length(), start + SHOWN_COLUMNS));
        String margin = "  " + number;
        return margin + " | " + shown + "\n" + (margin + " ").replaceAll(".", " ") + "| "
                + line.substring(start, at).replaceAll("[^\t]", " ") + "^\n";
    }

    /** Compilers count columns in bytes. */
    private static int charAtByte(String line, int offset) {
        byte[] bytes = line.getBytes(StandardCharsets.UTF_8);
        int before = new String(bytes, 0, Math.max(0, Math.min(offset, bytes.length)), StandardCharsets.UTF_8).length();
        return Math.min(before, line.length());
    }
}
