package org.greedy.random;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The table of an algebra, which computes each cell once. */
final class Cayley {
    /** Computes a cell, perhaps from others. */
    @FunctionalInterface
    interface Rule {
        BigInteger cell(Cayley table, int x, int y);
    }

    private final Run run;
    private final OptionalInt order;
    private final Rule rule;
    private final Map<Integer, Map<Integer, BigInteger>> rows = new HashMap<>();

    Cayley(Run run, OptionalInt order, Rule rule) {
        this.run = run;
        this.order = order;
        this.rule = rule;
    }

    BigInteger at(BigInteger x, BigInteger y) {
        return at(Run.index(x), Run.index(y));
    }

    BigInteger at(int x, int y) {
        run.spend(1);
        Map<Integer, BigInteger> row = rows.computeIfAbsent(x, any -> new HashMap<>());
        if (!row.containsKey(y)) {
            row.put(y, rule.cell(this, x, y));
        }
        return row.get(y);
    }

    Cayley opposite() {
        return new Cayley(run, order, (self, x, y) -> at(y, x));
    }

    /** The y with {@code x * y == z}, in a finite latin square. */
    BigInteger leftDivision(BigInteger x, BigInteger z) {
        return elements().stream().filter(y -> at(x, y).equals(z)).findFirst().orElseThrow();
    }

    /** All of them, or those in the window. */
    private List<BigInteger> elements() {
        return Lists.between(0, order.orElseGet(run::window));
    }

    Judgement forall(int variables, Function<List<BigInteger>, Boolean> claim) {
        run.spend((long) Math.pow(elements().size(), variables));
        return Judgement.forall(Lists.tuples(elements(), variables), order.isPresent(), claim.andThen(Judgement::of));
    }

    Judgement isLatin() {
        int side = elements().size();
        return forall(1, line -> {
                    int k = line.get(0).intValueExact();
                    return IntStream.range(0, side)
                                            .mapToObj(i -> at(k, i))
                                            .distinct()
                                            .count()
                                    == side
                            && IntStream.range(0, side)
                                            .mapToObj(i -> at(i, k))
                                            .distinct()
                                            .count()
                                    == side;
                })
                .withoutWitness();
    }

    /** To a table of the same order. */
    Judgement isEqualTo(Cayley other) {
        return forall(2, cell -> at(cell.get(0), cell.get(1)).equals(other.at(cell.get(0), cell.get(1))))
                .withoutWitness();
    }

    /** As a show gives it. */
    List<List<BigInteger>> shown() {
        List<BigInteger> elements = Lists.between(0, order.orElseGet(run::cut));
        return elements.stream()
                .map(x -> elements.stream().map(y -> at(x, y)).toList())
                .toList();
    }
}
