package org.greedy.runtime.internal.formats;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.greedy.runtime.EvaluationError;

/**
 * One cell of a table file.
 *
 * @param text a whole number is in its plain form, however it was written
 * @param row such as "line 3"
 * @param place from 1
 */
record Entry(String text, String row, int place) {
    private static final Pattern QUOTED = Pattern.compile("=?\"(.*)\"|'(.*?)'?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,30}([.,]\\d{0,30})?([eE][+-]?\\d{1,2})?");

    private static final int LONGEST_QUOTE = 30;

    static Entry of(String written, String row, int place) {
        String text = written.strip();
        if (areDigits(text, 0) && (text.length() == 1 || text.charAt(0) != '0')) {
            // The usual cell, of which a file may have millions.
            return new Entry(text, row, place);
        }
        var quoted = QUOTED.matcher(text);
        if (quoted.matches()) {
            text = quoted.group(quoted.group(1) == null ? 2 : 1).strip();
        }
        String digits = Normalizer.normalize(text, Normalizer.Form.NFKC);
        if (NUMBER.matcher(digits).matches()) {
            BigDecimal number = new BigDecimal(digits.replace(',', '.')).stripTrailingZeros();
            text = number.scale() <= 0 ? number.toPlainString() : text;
        }
        return new Entry(text, row, place);
    }

    static List<String> textsOf(List<Entry> entries) {
        return entries.stream().map(Entry::text).toList();
    }

    boolean isNumber() {
        return areDigits(text, text.startsWith("-") ? 1 : 0);
    }

    private static boolean areDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end > start && end == text.length();
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** The place and what it holds. */
    String describe() {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return row + ", cell " + place
                + (isEmpty()
                        ? " is empty"
                        : " holds " + (isNumber() ? shown : "'" + shown.replaceAll("\\p{Cc}", "?") + "'"));
    }

    EvaluationError fault(String cause) {
        return TableReader.fault(describe() + cause);
    }
}
