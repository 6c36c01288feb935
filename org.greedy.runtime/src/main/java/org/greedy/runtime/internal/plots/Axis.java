package org.greedy.runtime.internal.plots;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * The numbers along one side of a frame.
 *
 * @param isWhole whether only integers get a tick
 */
record Axis(double from, double to, boolean isWhole) {
    /** Doubles tell no more digits apart than these. */
    private static final double FINEST = 1e-9;

    private static final int LONGEST_PLAIN = 9;

    /** A number on the axis, and how it is written. */
    record Tick(double value, String text) {}

    /** A little more than some values span, and from zero if that is near. */
    static Axis around(double least, double greatest, boolean isWhole) {
        double span = greatest - least;
        boolean needsZero = span <= FINEST * Math.max(-least, greatest);
        double low = least > 0 && (needsZero || least <= span / 2) ? 0 : least;
        double high = greatest < 0 && needsZero ? 0 : low == greatest ? low + 1 : greatest;
        double margin = 0.025 * (high - low);
        return new Axis(low - margin, high + margin, isWhole);
    }

    double span() {
        return to - from;
    }

    /** This axis, carried on at its upper end if it is shorter. */
    Axis atLeast(double span) {
        return span() < span ? new Axis(from, from + span, isWhole) : this;
    }

    /** From 0 at the start of the axis to 1 at its end. */
    double share(double value) {
        return (value - from) / (to - from);
    }

    /** The multiples of the least round step that leaves them some room, in points. */
    List<Tick> ticks(double length, Function<String, Double> room) {
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(to - from)) - 2);
        for (power = isWhole ? power.max(BigDecimal.ONE) : power; ; power = power.scaleByPowerOfTen(1)) {
            for (int factor : new int[] {1, 2, 5}) {
                BigDecimal step = power.multiply(BigDecimal.valueOf(factor));
                List<Tick> ticks = multiples(step);
                double gap = length * step.doubleValue() / (to - from);
                if (ticks.stream().allMatch(tick -> room.apply(tick.text) <= gap)) {
                    return ticks;
                }
            }
        }
    }

    private List<Tick> multiples(BigDecimal step) {
        long first = (long) Math.ceil(from / step.doubleValue());
        long last = (long) Math.floor(to / step.doubleValue());
        List<BigDecimal> values = LongStream.rangeClosed(first, last)
                .mapToObj(k -> step.multiply(BigDecimal.valueOf(k)).stripTrailingZeros())
                .toList();
        boolean isPlain = values.stream().allMatch(value -> Math.abs(value.scale()) < LONGEST_PLAIN - 1);
        return values.stream()
                .map(value ->
                        new Tick(value.doubleValue(), textOf(value, isPlain).replace('-', '−')))
                .toList();
    }

    private static String textOf(BigDecimal value, boolean isPlain) {
        int exponent = value.precision() - value.scale() - 1;
        return isPlain || value.signum() == 0
                ? value.toPlainString()
                : value.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
}
