package org.greedy.dsl.source;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A text and the name that messages call it by. Lines and columns count from 1, columns in Unicode characters. */
public final class Source {
    public static final String PRELUDE = "<prelude>";
    public static final String EXPRESSION = "<expression>";

    /** The file name of a console's text, which lies on no disk. */
    public static final String CONSOLE = "(console)";

    /** An expression is parsed as a show, whose keyword the user never sees. */
    private static final String SHOW = "show ";

    private final String name;
    private final String text;
    private final int[] lineStarts;

    /** The offsets that count for no column, so that finding one does not take as long as its line. */
    private final int[] lowSurrogates;

    public Source(String name, String text) {
        this(name, text, 0);
    }

    private Source(String name, String text, int start) {
        this.name = name;
        this.text = text;
        IntStream.Builder starts = IntStream.builder().add(start);
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) == '\n' || text.charAt(i) == '\r' && !text.startsWith("\n", i + 1)) {
                starts.add(i + 1);
            }
        }
        lineStarts = starts.build().toArray();
        lowSurrogates = IntStream.range(1, text.length())
                .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
                .toArray();
    }

    public static Source ofExpression(String expression) {
        return new Source(EXPRESSION, SHOW + expression, SHOW.length());
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public boolean isExpression() {
        return lineStarts[0] > 0;
    }

    public boolean isPrelude() {
        return name.equals(PRELUDE);
    }

    public boolean isConsole() {
        return name.endsWith(CONSOLE);
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return Math.max(1, found >= 0 ? found + 1 : -found - 1);
    }

    public int columnOf(int offset) {
        int start = lineStarts[lineOf(offset) - 1];
        int end = Math.max(start, Math.min(offset, text.length()));
        return 1 + charactersBefore(end) - charactersBefore(start);
    }

    private int charactersBefore(int offset) {
        int found = Arrays.binarySearch(lowSurrogates, offset);
        return offset - (found >= 0 ? found : -found - 1);
    }

    public int lineCount() {
        return lineStarts.length;
    }

    public int startOf(int line) {
        return lineStarts[line - 1];
    }

    /** Where the text of a line ends, before its line break. */
    public int endOf(int line) {
        if (line == lineStarts.length) {
            return text.length();
        }
        return lineStarts[line] - (text.startsWith("\r\n", lineStarts[line] - 2) ? 2 : 1);
    }

    /** A line without its end. */
    public String line(int number) {
        return text.substring(startOf(number), endOf(number));
    }
}
