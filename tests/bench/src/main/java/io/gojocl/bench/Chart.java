package io.gojocl.bench;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;

/** Groups of horizontal bars, as SVG. */
final class Chart {
    private static final int WIDTH = 720;
    private static final int LEFT = 210;
    private static final int LONGEST_BAR = 450;
    private static final int ROW = 22;

    private final StringBuilder shapes = new StringBuilder();
    private int y;

    void group(String title, Map<String, Double> bars) {
        y += ROW + 8;
        add("<text x='12' y='%d' font-weight='bold'>%s</text>", y, title.replace("&", "&amp;").replace("<", "&lt;"));
        double scale = LONGEST_BAR / Collections.max(bars.values());
        bars.forEach((name, value) -> {
            y += ROW;
            add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LEFT - 8, y, name);
            add("<rect x='%d' y='%d' width='%.1f' height='16' fill='%s'/>", LEFT, y - 13, value * scale,
                    name.contains("gojocl") ? "#007d9c" : "#aab2bb");
            add("<text x='%.1f' y='%d'>%s</text>", LEFT + value * scale + 6, y, Report.rounded(value));
        });
    }

    private void add(String format, Object... values) {
        shapes.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    @Override
    public String toString() {
        return "<svg xmlns='http://www.w3.org/2000/svg' width='" + WIDTH + "' height='" + (y + ROW)
                + "' font-family='sans-serif' font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n"
                + shapes + "</svg>\n";
    }
}
