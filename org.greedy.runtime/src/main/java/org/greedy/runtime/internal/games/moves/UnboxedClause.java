package org.greedy.runtime.internal.games.moves;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.collections.IntRange;
import org.greedy.runtime.internal.collections.Sets;
import org.greedy.runtime.internal.kernels.Kernel;
import org.greedy.runtime.internal.kernels.Longs;
import org.greedy.runtime.internal.kernels.Shape;
import org.greedy.runtime.internal.kernels.Sink;
import org.greedy.runtime.internal.origins.Place;

/**
 * Runs the kernels of a {@link HeapClause}. Each method throws {@link GivenUp} if a kernel does. The name of a kernel's
 * argument says what it is for, and generated classes hold these names.
 *
 * <ul>
 *   <li>{@code $moves} takes the heaps, then their strides in an array of positions. For each move that can be made it
 *       yields how far back in that array it leads.
 *   <li>{@code $sureMoves} does the same, and no error can follow once it has yielded.
 *   <li>{@code $ray} takes the heaps and 0, if the sure moves lie on one ray. It yields the coordinates of the first
 *       move, those of the step, and the number of moves unless they have no end.
 *   <li>{@code $onRay} takes the heaps and a number of steps, and yields if the move so far along that ray is legal.
 *   <li>{@code $splits} takes the heap, and yields the parts as they are written.
 *   <li>{@code $cuts} takes a list of the heap, and yields a list for each run of splits in two, as {@link Cut} reads it.
 *   <li>{@code $legal} takes the heap, the total of two parts and the first of them, and yields if that is a split.
 * </ul>
 */
public final class UnboxedClause {
    private static final int MOST_PERMUTED = 6;

    private final Map<String, Kernel> kernels = new HashMap<>();
    private final Set<Kernel> started = new HashSet<>();
    private final Longs argument = new Longs(Memory::require);
    private final List<int[]> orders = new ArrayList<>();
    private final Kernel all;
    private final Kernel legal;
    private final Kernel ray;
    private final Kernel onRay;
    private final boolean splits;
    private final boolean isSure;
    private final Place place;
    private boolean hasYielded;
    private final Sink noteYield = (shape, cells, from, length) -> hasYielded = true;

    private UnboxedClause(HeapClause clause, int heaps) {
        for (Kernel.Source source : clause.kernels()) {
            kernels.put(source.text().split(" ", 3)[1], new Kernel(source, Memory::require));
        }
        splits = clause.splits();
        place = clause.place();
        isSure = kernels.containsKey("$sureMoves");
        all = kernels.get(splits ? "$splits" : isSure ? "$sureMoves" : "$moves");
        legal = kernels.get("$legal");
        ray = kernels.get("$ray");
        onRay = kernels.get("$onRay");
        Sets.anyPermutation(new IntRange(Int.ZERO, Int.of(heaps)), order -> {
            orders.add(Heaps.point(order));
            return !clause.symmetric();
        });
    }

    /** Empty if the clause has no kernel. */
    public static Optional<UnboxedClause> of(VariantClause clause, int heaps) {
        return clause instanceof HeapClause written
                        && !written.kernels().isEmpty()
                        && (!written.symmetric() || heaps <= MOST_PERMUTED)
                ? Optional.of(new UnboxedClause(written, heaps)).filter(unboxed -> unboxed.all != null)
                : Optional.empty();
    }

    public Place place() {
        return place;
    }

    public boolean splits() {
        return splits;
    }

    /** Whether a caller may stop at any move without missing an error. */
    public boolean isSure() {
        return isSure;
    }

    /** Whether it splits a heap in two, and can be asked about any one such split. */
    public boolean isCut() {
        return legal != null;
    }

    /** Whether its moves lie on one ray for each order of the heaps, and it can be asked about any one of them. */
    public boolean isRay() {
        return ray != null;
    }

    /** The orders in which it sees the heaps: all of them if it is symmetric. */
    List<int[]> orders() {
        return orders;
    }

    public void forEachMove(int[] heaps, long[] strides, Sink distances) {
        for (int[] order : orders) {
            forEachMove(heaps, order, strides, distances);
        }
    }

    void forEachMove(int[] heaps, int[] order, long[] strides, Sink distances) {
        begin(heaps, order);
        for (int heap : order) {
            argument.push(strides[heap]);
        }
        run(all, Shape.INTEGER_LIST, distances);
    }

    void describeRay(int[] heaps, int[] order, Sink numbers) {
        begin(heaps, order);
        argument.push(0);
        run(ray, Shape.INTEGER_LIST, numbers);
    }

    boolean isOnRay(int[] heaps, int[] order, long steps) {
        begin(heaps, order);
        argument.push(steps);
        return yields(onRay);
    }

    private void begin(int[] heaps, int[] order) {
        argument.cut(0);
        for (int heap : order) {
            argument.push(heaps[heap]);
        }
    }

    void forEachSplit(int heap, Sink parts) {
        argument.cut(0);
        argument.push(heap);
        run(all, Shape.INTEGER, parts);
    }

    void forEachCut(int heap, Sink runs) {
        argument.cut(0);
        argument.push(heap);
        run(kernels.get("$cuts"), Shape.INTEGER_LIST, runs);
    }

    boolean isLegal(int heap, long total, long part) {
        argument.cut(0);
        argument.push(heap);
        argument.push(total);
        argument.push(part);
        return yields(legal);
    }

    private boolean yields(Kernel kernel) {
        hasYielded = false;
        run(kernel, Shape.INTEGER_LIST, noteYield);
        return hasYielded;
    }

    /** A kernel's first run may only compile it. */
    private void run(Kernel kernel, Shape shape, Sink sink) {
        require(kernel.run(shape, argument, sink) || started.add(kernel) && kernel.run(shape, argument, sink));
    }

    void require(boolean isFit) {
        if (!isFit) {
            throw new GivenUp(place);
        }
    }
}
