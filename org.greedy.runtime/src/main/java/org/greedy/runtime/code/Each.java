package org.greedy.runtime.code;

import java.util.function.Function;
import java.util.function.Predicate;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.claims.Logic;
import org.greedy.runtime.internal.collections.Comprehension;

/** A variable that runs through a list or a set: the {@code for} of a comprehension, or the head of a quantifier. */
public final class Each<T extends Value> {
    private final CollectionValue domain;
    private final Function<Value, T> conversion;
    private final Predicate<Value> filter;

    private Each(CollectionValue domain, Function<Value, T> conversion, Predicate<Value> filter) {
        this.domain = domain;
        this.conversion = conversion;
        this.filter = filter;
    }

    public static Each<Value> itemIn(CollectionValue domain) {
        return new Each<>(domain, item -> item, item -> true);
    }

    public static Each<Int> integerIn(CollectionValue domain) {
        return new Each<>(domain, Value::asInt, item -> true);
    }

    public Each<T> where(Function<T, Truth> condition) {
        return new Each<>(
                domain,
                conversion,
                item -> filter.test(item)
                        && condition.apply(conversion.apply(item)).test());
    }

    /** One member for each case. */
    public Family map(Function<T, Value> member) {
        return new Comprehension.Mapped(domain, filter, item -> member.apply(conversion.apply(item)));
    }

    /** The cases themselves. */
    public Family cases() {
        return new Comprehension.Mapped(domain, filter, Comprehension.ITSELF);
    }

    /** The members of an inner loop, for each case. */
    public Family flatMap(Function<T, Family> inner) {
        return new Comprehension.Nested(
                domain,
                item -> Comprehension.of(filter.test(item) ? inner.apply(conversion.apply(item)) : Family.of()));
    }

    /** The pattern, such as {@code x} or {@code (a, b)}, names the parts of a counterexample. */
    public Truth forall(String pattern, Function<T, Truth> claim) {
        return Logic.forall(
                pattern, domain, item -> filter.test(item) ? claim.apply(conversion.apply(item)) : Claim.HOLDS);
    }

    public Truth exists(String pattern, Function<T, Truth> claim) {
        Claim found = Claim.of(forall(pattern, item -> claim.apply(item).not()).not());
        return found.verdict() == Verdict.FAILS ? found.because(() -> "there is no such " + pattern) : found;
    }
}
