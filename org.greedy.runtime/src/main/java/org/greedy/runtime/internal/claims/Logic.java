package org.greedy.runtime.internal.claims;

import java.util.function.Function;
import java.util.function.Supplier;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.budget.Scouts;
import org.greedy.runtime.internal.collections.InfiniteSet;
import org.greedy.runtime.internal.collections.LazyList;
import org.greedy.runtime.internal.numbers.Naturals;

/** Conjunction and the universal quantifier. The other connectives are their mirror images. */
public final class Logic {
    private Logic() {}

    public static Claim and(Supplier<? extends Truth> left, Supplier<? extends Truth> right) {
        Context context = Context.current();
        Claim first = context.judge(left);
        if (first.grade() == Claim.Grade.FAILS) {
            return first;
        }
        Claim second;
        try {
            second = context.judge(right);
        } catch (EvaluationError error) {
            // The left side may be the guard that was meant to keep the right from being evaluated.
            if (first.isLessThan(Claim.HOLDS_BELOW)) {
                return first;
            }
            throw error;
        }
        Claim least = second.isLessThan(first) ? second : first;
        if (least.isLessThan(Claim.HOLDS_BELOW) || first == Claim.HOLDS && second == Claim.HOLDS) {
            return least;
        }
        return first.witness() == null
                ? new Claim(least.grade(), second.witness(), Reason.Joined.of(first.reason(), second.reason()))
                : new Claim(least.grade(), first.witness(), Reason.Joined.of(first.reason(), second.reasonInFull()));
    }

    /** The least value of a claim over a domain, with the first case that takes it. */
    public static Claim forall(String pattern, CollectionValue domain, Function<Value, Truth> claim) {
        return forall(pattern, domain, claim, false);
    }

    /** A claim that stands alone uses nothing from outside but declarations and numbers, so other cores can help. */
    public static Claim forall(
            String pattern, CollectionValue domain, Function<Value, Truth> claim, boolean standsAlone) {
        Context context = Context.current();
        Meter meter = context.meter();
        boolean whole = !(domain instanceof InfiniteSet);
        CollectionValue cases = domain instanceof InfiniteSet set ? set.visible(context.window()) : domain;
        Claim least = Claim.covered(whole);
        long total = cases instanceof LazyList ? 0 : Math.max(0, Naturals.orMinusOne(cases.size()));
        try (Meter.Stage stage = meter.begin("checking cases", total);
                Scouts scouts = new Scouts(context, standsAlone ? total : 0, i -> claim.apply(cases.get(i)))) {
            long index = 0;
            for (Value value : cases) {
                meter.tick();
                Claim found = scouts.report(index++);
                Claim outcome = found != null ? found : context.judge(() -> claim.apply(value));
                if (outcome.isLessThan(least)) {
                    least = outcome.isLessThan(Claim.HOLDS_BELOW) ? bind(pattern, value, outcome) : Claim.HOLDS_BELOW;
                }
                if (least.grade() == Claim.Grade.FAILS) {
                    break;
                }
                if (meter.isSpent()) {
                    return outcome.grade() == Claim.Grade.LIMITED && least.grade() == Claim.Grade.LIMITED
                            ? bind(pattern, value, outcome)
                            : unfinished(least);
                }
                stage.advance(1);
            }
        }
        return least;
    }

    /** The cases that were left out may hide anything, so at best the limit was reached. */
    private static Claim unfinished(Claim least) {
        return least.isLessThan(Claim.HOLDS_BELOW)
                ? least
                : Claim.limited(new LimitReached("the time or fuel ran out"));
    }

    /** Names the parts of a value by a pattern such as {@code x} or {@code (a, (b, c))}. */
    private static Claim bind(String pattern, Value value, Claim inner) {
        if (!pattern.startsWith("(")) {
            return inner.at(pattern, value);
        }
        if (!(value instanceof ListValue vector)) {
            return inner;
        }
        Claim claim = inner;
        int part = vector.items().size();
        int depth = 0;
        int end = pattern.length() - 1;
        for (int i = end - 1; i >= 0 && part > 0; i--) {
            char symbol = pattern.charAt(i);
            if (i == 0 || depth == 0 && symbol == ',') {
                claim = bind(pattern.substring(i + 1, end).strip(), vector.get(--part), claim);
                end = i;
            }
            depth += symbol == ')' ? 1 : symbol == '(' ? -1 : 0;
        }
        return claim;
    }
}
