package org.greedy.runtime.code;

import java.util.function.Function;
import java.util.function.Predicate;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.internal.algebras.Integers;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.claims.Logic;
import org.greedy.runtime.internal.collections.Comprehension;
import org.greedy.runtime.internal.collections.IntRange;

/** A variable that runs through a list or a set: the {@code for} of a comprehension, or the head of a quantifier. */
public final class Each<T extends Value> {
    private final CollectionValue domain;
    private final Function<Value, T> conversion;
    private final Predicate<Value> filter;
    private final boolean standsAlone;

    private Each(CollectionValue domain, Function<Value, T> conversion, Predicate<Value> filter, boolean standsAlone) {
        this.domain = domain;
        this.conversion = conversion;
        this.filter = filter;
        this.standsAlone = standsAlone;
    }

    public static Each<Value> itemIn(CollectionValue domain) {
        return new Each<>(domain, item -> item, Comprehension.ALL, false);
    }

    public static Each<Int> integerIn(CollectionValue domain) {
        return new Each<>(domain, Value::asInt, Comprehension.ALL, false);
    }

    public Each<T> where(Function<T, Truth> condition) {
        Function<Value, Truth> ofItem = onItems(condition);
        Predicate<Value> passes = item -> ofItem.apply(item).test();
        return new Each<>(domain, conversion, filter == Comprehension.ALL ? passes : filter.and(passes), standsAlone);
    }

    /**
     * Lets a quantifier over integers try its cases on several cores. Its functions may use nothing from outside but
     * integers and declarations.
     */
    public Each<T> parallel() {
        return new Each<>(domain, conversion, filter, true);
    }

    /** The items of a range need no conversion, and a function that is called directly is compiled into its loop. */
    @SuppressWarnings("unchecked")
    private <R> Function<Value, R> onItems(Function<T, R> function) {
        return domain instanceof IntRange ? (Function<Value, R>) function : function.compose(conversion);
    }

    /** One member for each case. */
    public Family map(Function<T, Value> member) {
        return new Comprehension.Mapped(domain, filter, onItems(member));
    }

    /** The members for cases that are integers, many cases at a time. Their order and their repeats may be lost. */
    public Family mapInBatches(Function<Batch, Batch> members) {
        return Integers.over(domain, filter, members);
    }

    /** The cases themselves. */
    public Family cases() {
        return new Comprehension.Mapped(domain, filter, Comprehension.ITSELF);
    }

    /** The members of an inner loop, for each case. */
    public Family flatMap(Function<T, Family> inner) {
        Function<Value, Family> ofItem = onItems(inner);
        return new Comprehension.Nested(
                domain, item -> Comprehension.of(filter.test(item) ? ofItem.apply(item) : Family.of()));
    }

    /** The pattern, such as {@code x} or {@code (a, b)}, names the parts of a counterexample. */
    public Truth forall(String pattern, Function<T, Truth> claim) {
        Function<Value, Truth> ofItem = onItems(claim);
        return Logic.forall(pattern, domain, item -> filter.test(item) ? ofItem.apply(item) : Claim.HOLDS, standsAlone);
    }

    public Truth exists(String pattern, Function<T, Truth> claim) {
        Claim found = Claim.of(forall(pattern, item -> claim.apply(item).not()).not());
        return found.verdict() == Verdict.FAILS ? found.because(() -> "there is no such " + pattern) : found;
    }
}
