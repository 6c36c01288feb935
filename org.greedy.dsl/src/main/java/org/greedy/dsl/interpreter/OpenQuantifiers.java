package org.greedy.dsl.interpreter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.internal.budget.Context;

/** Watches the quantifiers over open ranges, to warn of one that was evaluated and never had a case. */
final class OpenQuantifiers {
    /** For each quantifier that has been entered, whether it has had a case. */
    private final Map<Span, Boolean> entered = new LinkedHashMap<>();

    private int round;

    Node entering(Span quantifier, Node range) {
        return noting(range, quantifier, false);
    }

    Node reaching(Span quantifier, Node claim) {
        return noting(claim, quantifier, true);
    }

    private Node noting(Node node, Span quantifier, boolean isCase) {
        int[] noted = {-1};
        return new Node.Then(node, (value, frame) -> {
            // A scout may be at a case that is never reached, which is no ground for a warning.
            if (noted[0] != round && (isCase || !Context.current().isScout())) {
                noted[0] = round;
                note(quantifier, isCase);
            }
            return value;
        });
    }

    private synchronized void note(Span quantifier, boolean isCase) {
        entered.merge(quantifier, isCase, Boolean::logicalOr);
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
