package org.greedy.dsl.interpreter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.source.Span;

/** Watches the quantifiers over open ranges, to warn of one that was evaluated and never had a case. */
final class OpenQuantifiers {
    /** For each quantifier that has been entered, whether it has had a case. */
    private final Map<Span, Boolean> entered = new LinkedHashMap<>();

    private int round;

    Node entering(Span quantifier, Node range) {
        return frame -> {
            entered.putIfAbsent(quantifier, false);
            return range.evaluate(frame);
        };
    }

    Node reaching(Span quantifier, Node claim) {
        return new Node() {
            private int noted = -1;

            @Override
            public Object evaluate(Frame frame) {
                if (noted != round) {
                    noted = round;
                    entered.put(quantifier, true);
                }
                return claim.evaluate(frame);
            }
        };
    }

    List<Span> takeEmpty() {
        List<Span> empty = entered.keySet().stream()
                .filter(quantifier -> !entered.get(quantifier))
                .toList();
        entered.clear();
        round++;
        return empty;
    }
}
