package org.greedy.runtime.internal.claims;

import java.util.Optional;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;

/**
 * Why two sets are not equal, or the left not a subset of the right. It keeps them, so that a view can show all that
 * they differ in.
 *
 * @param first the difference that the words name
 */
public record Contrast(Reason.Sided words, Side left, Side right, Value first, boolean isInclusion)
        implements Reason.Sided {
    /** A set, and what the text calls it. */
    public record Side(String name, SetValue set) {}

    public static Contrast of(Reason.Sided words, SetValue left, SetValue right, Value first, boolean isInclusion) {
        return new Contrast(
                words, new Side("the left side", left), new Side("the right side", right), first, isInclusion);
    }

    /** Whether every difference can be listed, with no window. */
    public boolean isWhole() {
        return left.set.isFinite() && (isInclusion || right.set.isFinite());
    }

    @Override
    public String describe(String leftName, String rightName) {
        return words.describe(leftName, rightName);
    }

    @Override
    public Reason naming(String leftName, String rightName) {
        return new Contrast(
                (a, b) -> words.describe(leftName, rightName),
                new Side(leftName, left.set),
                new Side(rightName, right.set),
                first,
                isInclusion);
    }

    @Override
    public Optional<Contrast> contrast() {
        return Optional.of(this);
    }
}
