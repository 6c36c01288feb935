package org.greedy.dsl.proving;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.greedy.dsl.sentences.Proposition;

/**
 * One of the claims that together make up a whole. Each may have a numeration of its own.
 *
 * @param outer the branches of the quantifiers that were spelt out to reach it
 */
record Part(List<Proposition.Branch> outer, Proposition claim) {
    static List<Part> of(Proposition whole) {
        List<Part> parts = new ArrayList<>();
        split(List.of(), whole, parts);
        return parts;
    }

    private static void split(List<Proposition.Branch> outer, Proposition claim, List<Part> parts) {
        if (claim instanceof Proposition.All all && !all.parts().isEmpty()) {
            all.parts().forEach(part -> split(outer, part, parts));
        } else if (claim instanceof Proposition.Not not
                && not.body() instanceof Proposition.Some some
                && !some.branches().isEmpty()
                && some.branches().stream().allMatch(Proposition.Branch::isCertain)) {
            some.branches()
                    .forEach(branch -> split(
                            Stream.concat(outer.stream(), Stream.of(branch)).toList(),
                            branch.body().not(),
                            parts));
        } else {
            parts.add(new Part(outer, claim));
        }
    }
}
