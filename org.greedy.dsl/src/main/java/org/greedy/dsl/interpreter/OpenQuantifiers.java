package org.greedy.dsl.interpreter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.LimitReached;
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
            if (!isCase && Context.current().isScout()) {
                requireCase(quantifier);
            } else if (noted[0] != round) {
                noted[0] = round;
                note(quantifier, isCase);
            }
            return value;
        });
    }

    /** While a warning is still possible a scout gives its case up, so that the warning never depends on timing. */
    private synchronized void requireCase(Span quantifier) {
        if (!entered.getOrDefault(quantifier, false)) {
            throw new LimitReached("this case is left to the quantifier's own thread");
        }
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
