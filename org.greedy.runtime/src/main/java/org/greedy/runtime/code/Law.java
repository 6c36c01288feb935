package org.greedy.runtime.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Truth;
import org.greedy.runtime.internal.algebras.Table;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.claims.Equality;
import org.greedy.runtime.internal.claims.Reason;

/** Equations that are to hold for all elements of an algebra. Checking n elements and k variables costs n^k. */
public final class Law {
    /** The two sides of each equation in turn. */
    private final List<Term> sides;

    private Law(List<Term> sides) {
        this.sides = sides;
    }

    public static Law of(Term left, Term right) {
        return new Law(List.of(left, right));
    }

    public Law and(Term left, Term right) {
        return new Law(Stream.concat(sides.stream(), Stream.of(left, right)).toList());
    }

    /** Runs through the variables in order of appearance, the last fastest, up to the first counterexample. */
    public Truth holdsIn(Algebra algebra) {
        Table table = Table.of(algebra);
        List<String> variables = new ArrayList<>();
        Term[] terms = sides.stream().map(side -> side.in(table, variables)).toArray(Term[]::new);
        int n = variables.isEmpty() ? 1 : table.visibleOrder();
        if (variables.size() > 1) {
            table.expect(n, n);
        }
        Context context = Context.current();
        Meter meter = context.meter();
        long[] values = new long[variables.size()];
        Claim least = Claim.covered(table.isFinite() || variables.isEmpty());
        try (Meter.Stage stage = meter.begin("checking a law", (long) Math.pow(n, values.length))) {
            do {
                meter.tick();
                for (int i = 0; i < terms.length; i += 2) {
                    try {
                        if (!agree(terms[i], terms[i + 1], values)) {
                            return counterexample(terms[i], terms[i + 1], variables, values);
                        }
                    } catch (LimitReached limit) {
                        // A later case may still refute the law.
                        context.markLimited();
                        least = least.grade() == Claim.Grade.LIMITED ? least : Claim.limited(limit);
                        meter.tick(Long.SIZE);
                    }
                }
                stage.advance(1);
            } while (advance(values, n));
        }
        return least;
    }

    private static boolean agree(Term left, Term right, long[] values) {
        long a = left.small(values);
        long b = right.small(values);
        return (a | b) >= 0 ? a == b : left.exact(values).equals(right.exact(values));
    }

    private static boolean advance(long[] values, int n) {
        for (int i = values.length - 1; i >= 0; i--) {
            if (++values[i] < n) {
                return true;
            }
            values[i] = 0;
        }
        return false;
    }

    private static Claim counterexample(Term left, Term right, List<String> variables, long[] values) {
        String reason = Equality.difference(
                left.text(values, false), left.exact(values), right.text(values, false), right.exact(values));
        Claim claim = Claim.fails(new Reason.Seen(
                () -> reason,
                () -> Stream.concat(left.readings(values), right.readings(values))
                        .toList()));
        for (int i = values.length - 1; i >= 0; i--) {
            claim = claim.at(variables.get(i), Int.of(values[i]));
        }
        return claim;
    }
}
