package org.greedy.runtime.internal.periods;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.budget.Ticks;
import org.greedy.runtime.internal.clauses.Seeds;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.tables.Cell;
import org.greedy.runtime.internal.tables.Table;
import org.greedy.runtime.internal.values.Texts;
import org.greedy.runtime.internal.values.Tuple;

/**
 * The periods of the first rows of a table whose lines and steps point up or left (Landman, "A simple FSM-based proof
 * of the additive periodicity of the Sprague-Grundy function of Wythoff's game").
 *
 * <p>Past the last seed, all later cells of those rows follow from a state: the last few columns, and the values that
 * each row has used up. If the state at one column is that at an earlier one, raised by some saltus, the rows repeat
 * for ever. The cells come from the table, and only suggest which two states to compare. The columns are doubled until
 * the states agree, so with r rows and a proof at column c it reads about 2 r c cells.
 */
public final class RowPeriods {
    private static final int MOST_COLUMNS = 1 << 28;
    private static final int MOST_ROWS = 1 << 16;
    private static final int MOST_CLASSES = 1 << 12;
    private static final int FAR = 1 << 16;
    private static final int FAR_RATIO = 256;

    /** The first rows, from the start of a period that they share to its end. */
    private record Strip(Period period, int[][] cells) {
        Int at(int x, Int y) {
            int start = (int) period.preperiod().toLong();
            return period.term(y, column -> cells[x][column - start]);
        }
    }

    /**
     * A clause that forbids values by the cell. On each class of columns under the modulus it lists equally many, and
     * each is linear in the column.
     */
    public record Drifting(int modulus, BiFunction<Int, Int, ListValue> values) {}

    private final Table table;
    private final Drifts drifts;
    private final List<Offset> offsets;
    private final Map<Cell, Int> seeds;
    private final Set<Int> forbidden;

    /** The strides of the lines that run along a row. */
    private final int[] strides;

    /** Columns that are equal modulo this meet the same earlier cells of their row. */
    private final int classes;

    private final Int firstUnseeded;
    private TreeMap<Integer, Strip> strips = new TreeMap<>();
    private final Map<Integer, Long> triedByRows = new HashMap<>();
    private final Memory.Account account = new Memory.Account(() -> strips = new TreeMap<>());
    private boolean isProving;

    /** For a table's rows, or those of its opposite, to which the clauses then refer. Empty if the theorem does not apply. */
    public static Optional<RowPeriods> of(
            Table table,
            boolean ofColumns,
            List<Offset> offsets,
            Seeds seeds,
            Set<Int> forbidden,
            List<Drifting> clauses) {
        if (seeds.isIdempotent()
                || clauses.stream().anyMatch(clause -> clause.modulus() == 0)
                || offsets.stream().anyMatch(offset -> offset.dx() < 0 || offset.dy() < 0)) {
            return Optional.empty();
        } else if (!ofColumns) {
            return Optional.of(new RowPeriods(table, offsets, seeds.listed(), forbidden, clauses));
        }
        Map<Cell, Int> seeded = new HashMap<>();
        seeds.listed().forEach((cell, value) -> seeded.put(cell.transposed(), value));
        List<Offset> turned = offsets.stream().map(Offset::transposed).toList();
        return Optional.of(new RowPeriods(table.opposite(), turned, seeded, forbidden, clauses));
    }

    private RowPeriods(
            Table table, List<Offset> offsets, Map<Cell, Int> seeds, Set<Int> forbidden, List<Drifting> clauses) {
        this.table = table;
        drifts = new Drifts(clauses);
        this.offsets = offsets;
        this.seeds = seeds;
        this.forbidden = forbidden;
        strides = offsets.stream()
                .filter(offset -> offset.isLine() && offset.dx() == 0)
                .mapToInt(Offset::dy)
                .toArray();
        classes = IntStream.of(strides).reduce(1, RowPeriods::cappedLcm);
        firstUnseeded = seeds.keySet().stream()
                .map(seed -> seed.y().plus(1))
                .filter(Int::isFinite)
                .reduce(Int.ZERO, Int::max);
    }

    private static int cappedLcm(int a, int b) {
        return Math.min(
                MOST_CLASSES + 1, a / (int) Naturals.gcd(Int.of(a), Int.of(b)).toLong() * b);
    }

    /** The least period of a row. */
    public Period of(Int row) {
        Strip strip = stripFor(row, MOST_COLUMNS)
                .orElseThrow(() -> new LimitReached("the size limit was reached: no period of row " + Texts.brief(row)
                        + " of " + table + " can be proved within 2^16 rows and 2^28 columns"));
        int x = (int) row.toLong();
        int start = (int) strip.period.preperiod().toLong();
        int length = strip.cells[x].length;
        int[] steps = new int[length];
        Arrays.setAll(steps, i -> (int) strip.at(x, Int.of(start + i + 1L)).toLong() - strip.cells[x][i]);
        int[] repeats = Tails.repeats(steps, length);
        int period = IntStream.range(1, repeats.length)
                .filter(p -> length % p == 0 && repeats[p] == length - p)
                .findFirst()
                .orElse(length);
        Int saltus = strip.period.saltus().times(period).div(length);
        table.fill(x + 1, start + period);
        int preperiod = start;
        while (preperiod > 0
                && table.exact(x, preperiod - 1).plus(saltus).equals(table.exact(x, preperiod - 1 + period))) {
            Meter.current().tick();
            preperiod--;
        }
        return new Period(Int.of(preperiod), Int.of(period), saltus);
    }

    static boolean isFar(Int row, Int column) {
        return column.compareTo(row.times(FAR_RATIO).max(Int.of(FAR))) > 0;
    }

    /** A cell by a proved period, unless the proof would take a good part of the work of reaching it. */
    public Optional<Int> cell(Int x, Int y) {
        return stripFor(x, y.div(4).min(Int.of(MOST_COLUMNS)).toLong())
                .filter(strip -> y.compareTo(strip.period.preperiod()) >= 0)
                .map(strip -> strip.at((int) x.toLong(), y));
    }

    private Optional<Strip> stripFor(Int row, long mostColumns) {
        if (isProving || !Naturals.isBelow(row, MOST_ROWS)) {
            return Optional.empty();
        }
        int rows = (int) row.toLong() + 1;
        Optional<Strip> strip = Optional.ofNullable(strips.ceilingEntry(rows)).map(Map.Entry::getValue);
        account.touch();
        if (strip.isPresent() || isOutOfReach(row)) {
            return strip;
        }
        long columns = Math.max(
                2 * (firstUnseeded.toLong() + depth(rows) + rows + 32), 2 * triedByRows.getOrDefault(rows, 0L));
        isProving = true;
        try {
            for (; strip.isEmpty() && columns <= mostColumns; columns *= 2) {
                strip = prove(rows, (int) columns);
                triedByRows.put(rows, strip.isEmpty() ? columns : 0);
            }
        } finally {
            isProving = false;
        }
        strip.ifPresent(found -> {
            account.reserve((long) Integer.BYTES * rows * found.cells[0].length);
            strips.put(rows, found);
        });
        return strip;
    }

    /** A value that is used up ahead of time stays in the state until the row has grown past it. */
    private boolean isOutOfReach(Int row) {
        Ticks.ifLong(forbidden.size() + seeds.size() + (long) offsets.size());
        Stream<Int> early = Stream.concat(
                        forbidden.stream(),
                        seeds.entrySet().stream()
                                .filter(seed -> seed.getKey().x().compareTo(row) <= 0)
                                .map(Map.Entry::getValue))
                .filter(Int::isFinite);
        return classes > MOST_CLASSES
                || !Naturals.isBelow(firstUnseeded, MOST_COLUMNS)
                || strides.length > 0 && early.anyMatch(value -> value.compareTo(Int.of(MOST_COLUMNS)) >= 0);
    }

    /** How many columns back a cell looks, other than along a line of its own row. At least one. */
    private long depth(int rows) {
        return offsets.stream()
                .mapToLong(offset ->
                        (long) offset.dy() * (!offset.isLine() ? 1 : offset.dx() == 0 ? 0 : (rows - 1) / offset.dx()))
                .reduce(1, Math::max);
    }

    private Optional<Strip> prove(int rows, int end) {
        Memory.require((double) Integer.BYTES * (rows + 2) * end);
        int[][] cells = new int[rows][end];
        table.fill(rows, end);
        table.read(0, cells);
        seeds.forEach((seed, value) -> {
            // A table need not store a seed that is larger than any mex.
            if (Naturals.isBelow(seed.x(), rows) && seed.isFinite()) {
                cells[(int) seed.x().toLong()][(int) seed.y().toLong()] =
                        value.isFinite() ? (int) value.min(Int.of(MOST_COLUMNS)).toLong() : -1;
            }
        });
        int depth = (int) depth(rows);
        int longest = end - depth - (int) firstUnseeded.toLong();
        long length = drifts.multipleOf(likeliestPeriod(cells, longest));
        if (length > longest) {
            return Optional.empty();
        }
        int start = end - (int) length;
        int saltus = cells[0][end - 1] - cells[0][start - 1];
        if (!IntStream.range(0, rows).allMatch(x -> repeats(x, cells[x], start, depth, saltus))) {
            return Optional.empty();
        }
        int[][] period =
                Stream.of(cells).map(row -> Arrays.copyOfRange(row, start, end)).toArray(int[][]::new);
        return Optional.of(new Strip(Period.of(start, end - start, saltus), period));
    }

    private boolean repeats(int x, int[] row, int start, int depth, int saltus) {
        int[] always = drifts.barredFrom(x, MOST_COLUMNS);
        int[] barred = IntStream.concat(IntStream.of(barredFrom(x)), IntStream.of(always))
                .toArray();
        return hasSameState(row, barred, start, depth, saltus)
                && drifts.keepPace(
                        x,
                        row,
                        start,
                        saltus,
                        always,
                        () -> IntStream.range(0, classes)
                                .map(ahead ->
                                        usedUp(row, barred, start, ahead, 0).nextClearBit(0))
                                .min()
                                .orElseThrow());
    }

    /** The values that a row never takes: the forbidden ones, and those of its seeds past omega. */
    private int[] barredFrom(int x) {
        Stream<Int> pastOmega = seeds.entrySet().stream()
                .filter(seed ->
                        seed.getKey().x().equals(Int.of(x)) && !seed.getKey().isFinite())
                .map(Map.Entry::getValue);
        return Stream.concat(forbidden.stream(), pastOmega)
                .filter(value -> Naturals.isBelow(value, MOST_COLUMNS))
                .mapToInt(Naturals::length)
                .toArray();
    }

    /** Whether a row's state at its end is that at an earlier column, raised by the saltus. */
    private boolean hasSameState(int[] row, int[] barred, int start, int depth, int saltus) {
        int end = row.length;
        if (saltus < 0
                || IntStream.rangeClosed(1, depth).anyMatch(back -> row[end - back] != row[start - back] + saltus)) {
            return false;
        }
        // A row without a line of its own uses nothing up, and so cannot rise.
        return strides.length == 0
                ? saltus == 0
                : IntStream.range(0, classes)
                        .allMatch(ahead ->
                                usedUp(row, barred, start, ahead, saltus).equals(usedUp(row, barred, end, ahead, 0)));
    }

    /** The shift under which the differences between columns agree for longest. */
    private static int likeliestPeriod(int[][] cells, int longest) {
        int[] digests = new int[cells[0].length];
        for (int[] row : cells) {
            Meter.current().tick(row.length / 4);
            for (int y = 1; y < row.length; y++) {
                digests[y] = digests[y] * Tuple.HASH_FACTOR + row[y] - row[y - 1];
            }
        }
        int[] repeats = Tails.repeats(digests, digests.length);
        return IntStream.rangeClosed(1, Math.min(longest, repeats.length - 1))
                .reduce(1, (best, p) -> repeats[p] > repeats[best] ? p : best);
    }

    /**
     * The values that are barred, or that the cells before a column exclude from a column further ahead. They are
     * raised by some amount, and the gap below is filled.
     */
    private BitSet usedUp(int[] row, int[] barred, int column, int ahead, int raise) {
        BitSet used = new BitSet();
        used.set(0, raise);
        IntStream.of(barred).forEach(value -> used.set(value + raise));
        for (int stride : strides) {
            Meter.current().tick(column / stride / 4);
            for (int y = (column + ahead) % stride; y < column; y += stride) {
                if (row[y] >= 0) {
                    used.set(row[y] + raise);
                }
            }
        }
        return used;
    }
}
