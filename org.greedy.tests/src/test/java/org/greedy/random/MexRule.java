package org.greedy.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The clauses of a greedy table, followed to the letter for one cell at a time. */
final class MexRule implements Cayley.Rule {
    /** No mex within the plain code's reach is as large, so larger values exclude nothing. */
    private static final int VALUE_BITS = 20;

    /** A line or a step. */
    record Part(int dx, int dy, boolean isLine) {
        /** Whether a seed so far from a cell counts for it. */
        boolean joins(BigInteger rows, BigInteger columns) {
            BigInteger k = dx != 0 ? rows.divide(BigInteger.valueOf(dx)) : columns.divide(BigInteger.valueOf(dy));
            return (isLine ? k.signum() != 0 : k.abs().equals(BigInteger.ONE))
                    && k.multiply(BigInteger.valueOf(dx)).equals(rows)
                    && k.multiply(BigInteger.valueOf(dy)).equals(columns);
        }

        @Override
        public String toString() {
            String text = (isLine ? "line(" : "step(") + dx + ", " + dy + ")";
            return Map.of(
                            "line(0, 1)",
                            "row",
                            "line(1, 0)",
                            "column",
                            "line(1, 1)",
                            "diagonal",
                            "line(-1, 1)",
                            "antidiagonal")
                    .getOrDefault(text, text);
        }
    }

    /** A set in the neighbourhood, or a {@code forbid}. */
    @FunctionalInterface
    interface Exclusion {
        List<BigInteger> values(Cayley table, int x, int y);
    }

    final List<Part> parts = new ArrayList<>();
    final Map<List<BigInteger>, BigInteger> seeds = new HashMap<>();
    final List<Exclusion> exclusions = new ArrayList<>();
    boolean isIdempotent;
    boolean isCommutative;

    /** The rule that a table follows: with the transposed clauses, if any, and with its seeds checked. */
    MexRule completed() {
        MexRule whole = new MexRule();
        whole.isIdempotent = isIdempotent;
        whole.parts.addAll(parts);
        whole.seeds.putAll(seeds);
        whole.exclusions.addAll(exclusions);
        if (isCommutative) {
            parts.forEach(part -> whole.parts.add(new Part(part.dy, part.dx, part.isLine)));
            seeds.forEach((cell, value) -> whole.addSeed(List.of(cell.get(1), cell.get(0)), value));
            exclusions.forEach(each -> whole.exclusions.add((table, x, y) -> each.values(table.opposite(), y, x)));
        }
        if (isIdempotent) {
            // Only these seeds of the diagonal can clash with another.
            seeds.forEach((cell, value) -> {
                whole.addSeed(List.of(value, value), value);
                whole.addSeed(List.of(cell.get(0), cell.get(0)), cell.get(0));
            });
        }
        whole.seeds.forEach(
                (cell, value) -> whole.forEachSeedNextTo(cell, other -> requireNoClash(!other.equals(value))));
        return whole;
    }

    private void addSeed(List<BigInteger> cell, BigInteger value) {
        requireNoClash(seeds.computeIfAbsent(cell, any -> value).equals(value));
    }

    private static void requireNoClash(boolean isFine) {
        if (!isFine) {
            throw new Run.Undefined("seed-clash");
        }
    }

    private void forEachSeedNextTo(List<BigInteger> cell, Consumer<BigInteger> visitor) {
        seeds.forEach((other, value) -> {
            if (areJoined(cell, other)) {
                visitor.accept(value);
            }
        });
    }

    private boolean areJoined(List<BigInteger> cell, List<BigInteger> other) {
        return parts.stream()
                .anyMatch(part -> part.joins(
                        other.get(0).subtract(cell.get(0)), other.get(1).subtract(cell.get(1))));
    }

    @Override
    public BigInteger cell(Cayley table, int x, int y) {
        List<BigInteger> cell = List.of(BigInteger.valueOf(x), BigInteger.valueOf(y));
        if (seeds.containsKey(cell) || isIdempotent && x == y) {
            return seeds.getOrDefault(cell, cell.get(0));
        }
        BitSet excluded = new BitSet();
        Consumer<BigInteger> exclude = value -> {
            if (value.signum() >= 0 && value.bitLength() < VALUE_BITS) {
                excluded.set(value.intValueExact());
            }
        };
        forEachSeedNextTo(cell, exclude);
        for (Part part : parts) {
            for (int k = 1; (part.isLine || k == 1) && x >= k * part.dx && y >= k * part.dy; k++) {
                exclude.accept(table.at(x - k * part.dx, y - k * part.dy));
            }
            // Each step ahead changes x - y, so the diagonal is met within that many or never.
            for (int k = 1; isIdempotent && k <= (part.isLine ? Math.abs(x - y) : 1); k++) {
                if (x + k * part.dx == y + k * part.dy) {
                    exclude.accept(BigInteger.valueOf(x + k * part.dx));
                }
            }
        }
        exclusions.forEach(each -> each.values(table, x, y).forEach(exclude));
        return BigInteger.valueOf(excluded.nextClearBit(0));
    }
}
