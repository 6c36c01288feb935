package org.greedy.runtime.internal.claims;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Why a claim has its value. The words are put together only if somebody asks. */
@FunctionalInterface
public interface Reason {
    String describe();

    /** The cells that show it. Finding them may compute, so it needs a run. */
    default List<Reading> readings() {
        return List.of();
    }

    /** The two sets that differ, if that is the reason. */
    default Optional<Contrast> contrast() {
        return Optional.empty();
    }

    /** A reason that can point at its cells. */
    record Seen(Reason words, Supplier<List<Reading>> cells) implements Reason {
        @Override
        public String describe() {
            return words.describe();
        }

        @Override
        public List<Reading> readings() {
            return cells.get();
        }

        @Override
        public Optional<Contrast> contrast() {
            return words.contrast();
        }
    }

    /** A reason about the two sides of a comparison that can point at its cells. */
    record SidesSeen(Sided words, List<Reading> readings) implements Sided {
        @Override
        public String describe(String left, String right) {
            return words.describe(left, right);
        }
    }

    /** A reason about the two sides of a comparison, which reads better with their source text. */
    @FunctionalInterface
    interface Sided extends Reason {
        String describe(String left, String right);

        default Reason naming(String left, String right) {
            return () -> describe(left, right);
        }

        @Override
        default String describe() {
            return describe("the left side", "the right side");
        }
    }

    /** The reasons of several claims that count equally. */
    record Joined(Reason first, Reason second, int count) implements Reason {
        private static final int MOST = 4;

        /** Joins two reasons, either of which may be null. */
        static Reason of(Reason first, Reason second) {
            if (first == null || second == null) {
                return first == null ? second : first;
            }
            int count = countOf(first) + countOf(second);
            return count > MOST ? first : new Joined(first, second, count);
        }

        private static int countOf(Reason reason) {
            return reason instanceof Joined joined ? joined.count : 1;
        }

        @Override
        public String describe() {
            return first.describe() + "; " + second.describe();
        }
    }
}
