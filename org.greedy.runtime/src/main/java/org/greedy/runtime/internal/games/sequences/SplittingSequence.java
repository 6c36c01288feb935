package org.greedy.runtime.internal.games.sequences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.games.moves.Cut;
import org.greedy.runtime.internal.games.moves.InvariantMoves;
import org.greedy.runtime.internal.games.moves.OptionValues;
import org.greedy.runtime.internal.games.moves.UnboxedClause;

/**
 * The nim values, in order, of a game that splits a heap in two under a condition, by the method of {@link SparseSpace}.
 * The condition is asked only about a split that would add a value. No theorem says when such values repeat, so no
 * period is sought. The launcher names {@code markRare} and {@code markBlock}, so that they are not inlined.
 */
public final class SplittingSequence {
    private static final int BLOCK = 256;
    private static final int LEAST_STRIDE = 64;
    private static final long[] STRIDES = {1};

    /** A far heap of which fewer than one split in so many is legal is better searched from above. */
    private static final int THIN = 32;

    /** What is known. */
    private static final class Known {
        private int[] values = {0};
        private int count = 1;
        private RareHeaps rare;
    }

    private final List<UnboxedClause> cutting;
    private final List<UnboxedClause> others;
    private final OptionValues options;
    private final List<Cut> cuts = new ArrayList<>();
    private Known known = new Known();
    private final Memory.Account account = new Memory.Account(() -> known = new Known());

    public SplittingSequence(InvariantMoves fixed, List<UnboxedClause> clauses) {
        cutting = clauses.stream().filter(UnboxedClause::isCut).toList();
        others = clauses.stream().filter(clause -> !clause.isCut()).toList();
        options = new OptionValues(fixed);
    }

    /** The value of a heap, or {@link OptionValues#UNKNOWN} if this method does not suit it. */
    public int at(int heap) {
        Known now = known;
        account.touch();
        if (heap < now.count) {
            return now.values[heap];
        }
        boolean isNear = heap < 2 * now.count + LEAST_STRIDE;
        return OptionValues.suits(heap + 1.0) && (isNear || isDense(heap)) && options.prepare(Int.of(heap))
                ? account.pinned(() -> reach(now, heap))
                : OptionValues.UNKNOWN;
    }

    /** A condition may leave some heaps without a split, so a few are tried. */
    private boolean isDense(int heap) {
        int legal = 0;
        for (int near = heap; near > heap - 4; near--) {
            findCuts(near);
            for (Cut cut : cuts) {
                for (int part = cut.first(); part <= cut.last() && legal < heap / THIN; part++) {
                    Meter.current().tick();
                    legal += cut.isLegal(part) ? 1 : 0;
                }
            }
        }
        return legal >= heap / THIN;
    }

    private void findCuts(int heap) {
        cuts.clear();
        for (UnboxedClause clause : cutting) {
            Cut.addAll(clause, heap, cuts);
        }
    }

    private int reach(Known now, int heap) {
        Meter meter = Meter.current();
        try (Meter.Stage stage = meter.begin("computing nim values", heap)) {
            stage.advance(now.count - 1);
            while (now.count <= heap) {
                findCuts(now.count);
                if (now.count == now.values.length) {
                    grow(now);
                }
                int value = next(now, meter);
                options.makeRoomFor(value);
                now.rare.note(now.count, value);
                now.values[now.count++] = value;
                stage.advance(1);
            }
        }
        return now.values[heap];
    }

    /** The mask is chosen anew whenever the values have grown by an eighth. */
    private void grow(Known now) {
        int more = Math.max(LEAST_STRIDE, now.count / 8);
        account.reserve(2L * Integer.BYTES * more);
        now.values = Arrays.copyOf(now.values, now.count + more);
        int[] taken = cuts.stream().mapToInt(cut -> now.count - cut.total()).toArray();
        now.rare = new RareHeaps(now.values, now.count, taken);
        options.readFrom(now.values, STRIDES);
    }

    private int next(Known now, Meter meter) {
        options.mark(new int[] {now.count}, now.count, others);
        for (Cut cut : cuts) {
            if (cut.leavesOneHeap()) {
                options.seen()[now.values[cut.total()]] = options.turn();
            }
            markRare(cut, now.values, now.rare);
            meter.tick(1 + now.rare.count() / 16);
        }
        int mex = 0;
        for (int read = 0; ; read += BLOCK) {
            mex = options.mex(mex);
            boolean isOpen = false;
            for (Cut cut : cuts) {
                isOpen |= read <= cut.last() - cut.first() && !now.rare.isNeededFor(cut.total(), mex);
            }
            if (!isOpen) {
                return mex;
            }
            for (Cut cut : cuts) {
                if (read <= cut.last() - cut.first()) {
                    int from = cut.first() + read;
                    markBlock(cut, now.values, from, Math.min(from + BLOCK - 1, cut.last()));
                }
            }
            meter.tick((long) cuts.size() * BLOCK / 16);
        }
    }

    /** A rare heap may be the smaller part or the larger, so two stretches of them need no question. */
    private void markRare(Cut cut, int[] values, RareHeaps rare) {
        int total = cut.total();
        int done = 0;
        if (cut.firstSure() <= cut.lastSure()) {
            done = markRare(cut, values, rare, done, cut.firstSure(), cut.lastSure());
            done = markRare(cut, values, rare, done, total - cut.lastSure(), total - cut.firstSure());
        }
        markRare(cut, values, rare, done, total, total - 1);
    }

    /** Goes on from some rare heap to the end of a stretch of legal parts, and returns how many are done. */
    private int markRare(Cut cut, int[] values, RareHeaps rare, int done, int first, int last) {
        int[] heaps = rare.heaps();
        int[] rareValues = rare.values();
        int[] seen = options.seen();
        int turn = options.turn();
        int total = cut.total();
        int start = Math.max(done, placeOf(first, rare));
        int end = Math.max(start, placeOf(last + 1, rare));
        for (int i = done; i < start; i++) {
            markIfLegal(cut, values, heaps[i]);
        }
        for (int i = start; i < end; i++) {
            seen[rareValues[i] ^ values[total - heaps[i]]] = turn;
        }
        return end;
    }

    /** How many rare heaps are smaller than a heap. */
    private static int placeOf(int heap, RareHeaps rare) {
        int place = Arrays.binarySearch(rare.heaps(), 0, rare.count(), heap);
        return place < 0 ? ~place : place;
    }

    private void markBlock(Cut cut, int[] values, int first, int last) {
        if (cut.firstSure() <= first && last <= cut.lastSure()) {
            int[] seen = options.seen();
            int turn = options.turn();
            int total = cut.total();
            for (int part = first; part <= last; part++) {
                seen[values[part] ^ values[total - part]] = turn;
            }
        } else {
            for (int part = first; part <= last; part++) {
                markIfLegal(cut, values, part);
            }
        }
    }

    private void markIfLegal(Cut cut, int[] values, int part) {
        int other = cut.total() - part;
        int value = values[part] ^ values[other];
        if (options.seen()[value] != options.turn() && cut.isLegal(Math.min(part, other))) {
            options.seen()[value] = options.turn();
        }
    }
}
