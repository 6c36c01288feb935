package org.greedy.runtime.internal.games;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.greedy.runtime.Int;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.collections.Box;
import org.greedy.runtime.internal.games.moves.ConditionalRay;
import org.greedy.runtime.internal.games.moves.GivenUp;
import org.greedy.runtime.internal.games.moves.OptionValues;
import org.greedy.runtime.internal.games.moves.UnboxedClause;
import org.greedy.runtime.internal.kernels.Sink;
import org.greedy.runtime.internal.numbers.Naturals;

/**
 * The last test of a sieve for a game with moves that depend on the position. It keeps the P-positions so far as bits,
 * in pages that are made when first needed, and runs the compiled clauses until one leads to such a position. A
 * clause on one ray is asked only about the P-positions there.
 */
final class LostPositions implements Predicate<Value> {
    private static final int PAGE_BITS = 12;
    private static final int FOLDED_WORDS = 1 << 11;
    private static final long[] BLANK = new long[(1 << PAGE_BITS) / Long.SIZE];

    private final HeapGame game;
    private final List<UnboxedClause> clauses;
    private final long[] strides;
    private final long[][] pages;

    /** All the bits laid over each other. They fit the fastest cache, and where P-positions are few they say no. */
    private final long[] folded = new long[FOLDED_WORDS];

    private final Sink.OfIntegers distances = (distance, cells) -> visit(this.index - distance);
    private final ConditionalRay[] rays;
    private long pagesMade;
    private long index;
    private long moves;

    private boolean mayStop;
    private boolean isWon;

    private LostPositions(HeapGame game, List<UnboxedClause> clauses, int[] sides) {
        this.game = game;
        this.clauses = clauses.stream().filter(clause -> !clause.isRay()).toList();
        strides = ArraySearch.stridesOf(sides);
        rays = ConditionalRay.of(clauses, strides, this::isLost);
        pages = new long[(int) (strides[0] * sides[0] >> PAGE_BITS) + 1][];
        Arrays.fill(pages, BLANK);
    }

    /** Empty if the window is too small to be worth it, or too large. */
    static Optional<Predicate<Value>> of(HeapGame game, List<UnboxedClause> clauses, Window window) {
        int[] sides = IntStream.range(0, game.heaps())
                .map(i -> Naturals.length(window.bound(i, game.heaps()).max(Int.ZERO)))
                .toArray();
        double volume = Box.volumeOf(sides);
        return OptionValues.suits(volume) || OptionValues.suits(volume / (1 << PAGE_BITS))
                ? Optional.of(new LostPositions(game, clauses, sides))
                : Optional.empty();
    }

    @Override
    public boolean test(Value position) {
        int[] heaps = heapsOf(position);
        index = indexOf(heaps);
        moves = 0;
        isWon = false;
        boolean isPlain;
        try {
            for (int i = 0; index > 0 && i < clauses.size(); i++) {
                run(clauses.get(i), heaps);
            }
            mayStop = true;
            for (int i = 0; index > 0 && !isWon && i < rays.length; i++) {
                rays[i].seek(heaps, index, distances);
            }
            // In misère play it matters whether there is a fixed move.
            isPlain = moves == 0 && !game.isNormalPlay();
        } catch (GivenUp here) {
            isPlain = true;
        }
        Meter.current().tick(1 + moves / 16);
        if (isPlain) {
            game.graph.forEachOption(position, option -> visit(indexOf(heapsOf(option.get(0)))));
        }
        boolean isLost = !isWon && (moves > 0 || game.isNormalPlay());
        if (isLost) {
            add(index);
        }
        return isLost;
    }

    private void run(UnboxedClause clause, int[] heaps) {
        mayStop = clause.isSure();
        if (!isWon || !mayStop) {
            clause.forEachMove(heaps, strides, distances);
        }
    }

    private int[] heapsOf(Value position) {
        List<Value> sizes =
                position instanceof Int ? List.of(position) : position.asList().items();
        int[] heaps = new int[sizes.size()];
        for (int i = 0; i < heaps.length; i++) {
            heaps[i] = (int) sizes.get(i).asInt().toLong();
        }
        return heaps;
    }

    private long indexOf(int[] heaps) {
        long sum = 0;
        for (int i = 0; i < heaps.length; i++) {
            sum += heaps[i] * strides[i];
        }
        return sum;
    }

    /** Returns whether more options have to be seen. */
    private boolean visit(long option) {
        moves++;
        if (isLost(option)) {
            isWon = true;
            return !mayStop;
        }
        return true;
    }

    private boolean isLost(long place) {
        return (folded[(int) (place >> 6) & FOLDED_WORDS - 1] >>> place & 1) != 0
                && (pages[(int) (place >> PAGE_BITS)][wordOf(place)] >>> place & 1) != 0;
    }

    private static int wordOf(long place) {
        return (int) (place >> 6) & BLANK.length - 1;
    }

    private void add(long place) {
        int page = (int) (place >> PAGE_BITS);
        if (pages[page] == BLANK) {
            Memory.require(8.0 * pages.length + 8.0 * BLANK.length * ++pagesMade);
            pages[page] = BLANK.clone();
        }
        pages[page][wordOf(place)] |= 1L << place;
        folded[(int) (place >> 6) & FOLDED_WORDS - 1] |= 1L << place;
    }
}
