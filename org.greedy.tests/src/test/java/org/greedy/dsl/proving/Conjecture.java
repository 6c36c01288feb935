package org.greedy.dsl.proving;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A claim that a body holds for all natural values of some variables.
 *
 * @param consequences follow from it, and evaluation can decide them where a window would not
 */
record Conjecture(String declarations, List<String> variables, String body, List<String> consequences) {
    Conjecture(String declarations, List<String> variables, String body) {
        this(declarations, variables, body, List.of());
    }

    String claim() {
        return "forall " + String.join(", ", variables) + " in 0..: " + body;
    }

    /** The same claim with no case in the usual window, so that the reading cannot leave it to evaluation. */
    String pastTheWindow() {
        return "forall far in 100.., " + String.join(", ", variables) + " in 0..: " + body;
    }

    /** A term with values for its variables. */
    static String at(List<String> variables, List<?> values, String term) {
        return IntStream.range(0, variables.size())
                        .mapToObj(i -> "let " + variables.get(i) + " = " + values.get(i) + ": ")
                        .collect(Collectors.joining())
                + term;
    }
}
