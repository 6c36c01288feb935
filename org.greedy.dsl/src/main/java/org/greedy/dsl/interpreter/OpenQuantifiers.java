package org.greedy.dsl.interpreter;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.source.Span;

/** Watches the quantifiers over open ranges, to warn of one that was evaluated and never had a case. */
final class OpenQuantifiers {
    private final Map<Span, Watch> watches = new LinkedHashMap<>();

    Watch at(Span quantifier) {
        return watches.computeIfAbsent(quantifier, any -> new Watch());
    }

    List<Span> takeEmpty() {
        List<Span> empty = new ArrayList<>();
        watches.forEach((quantifier, watch) -> {
            if (watch.entered && !watch.reached) {
                empty.add(quantifier);
            }
            watch.entered = false;
            watch.reached = false;
        });
        return empty;
    }

    static final class Watch {
        private boolean entered;
        private boolean reached;

        Node entering(Node range) {
            return frame -> {
                entered = true;
                return range.evaluate(frame);
            };
        }

        Node reaching(Node claim) {
            return frame -> {
                reached = true;
                return claim.evaluate(frame);
            };
        }
    }
}
