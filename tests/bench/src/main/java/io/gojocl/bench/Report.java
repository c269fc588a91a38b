package io.gojocl.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Markdown tables, printed as they grow. */
final class Report {
    private final StringBuilder text = new StringBuilder();

    void table(String title, String... columns) {
        line("\n### " + title + "\n");
        row((Object[]) columns);
        line("|---|" + "--:|".repeat(columns.length - 1));
    }

    void row(Object... cells) {
        line(Arrays.stream(cells).map(cell -> cell instanceof Double number ? rounded(number) : cell.toString())
                .collect(Collectors.joining(" | ", "| ", " |")));
    }

    void line(String line) {
        System.out.println(line);
        text.append(line).append('\n');
    }

    /** To three digits. A missing figure is left blank. */
    static String rounded(double number) {
        return Double.isNaN(number) ? "" : new BigDecimal(number, new MathContext(3)).toPlainString();
    }

    static String size(long bytes) {
        int unit = (63 - Long.numberOfLeadingZeros(bytes)) / 10;
        return (bytes >> 10 * unit) + " " + new String[] {"B", "KiB", "MiB", "GiB"}[unit];
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
