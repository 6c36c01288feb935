package org.greedy.runtime.internal.budget;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.greedy.runtime.LimitReached;

/**
 * Turns a full heap or stack into a {@link LimitReached}. A budget's run does that at its end. A plain call has no run,
 * so each method through which a caller can start long work does it too.
 */
public final class Exhaustion {
    private static final LimitReached FULL_HEAP = new LimitReached("the memory limit was reached");
    private static final LimitReached FULL_STACK = new LimitReached("the limit on nesting was reached");
    private static final int SPARE_BYTES = 1 << 19;

    /** Let go when the heap is full, since dropping what is remembered takes some memory itself. */
    private static volatile byte[] spare;

    private static final AtomicInteger FULL_HEAPS = new AtomicInteger();

    private Exhaustion() {}

    /** How often the heap has been full, which may have stopped any thread's run, whatever that needed itself. */
    public static int fullHeaps() {
        return FULL_HEAPS.get();
    }

    /** Prepares for a full heap, on which not even this class could be loaded. */
    static void keepSpare() {
        if (spare == null) {
            spare = new byte[SPARE_BYTES];
        }
    }

    /** Does work that a plain call may have started. Code in inner loops catches for itself, to spare the lambda. */
    public static <T> T guard(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError | StackOverflowError error) {
            throw ofPlainCall(error);
        }
    }

    /** The limit to throw in its place. Inside a run or another call it is thrown on, since there is more room there. */
    public static LimitReached ofPlainCall(VirtualMachineError error) {
        if (!Context.current().isOutermost()) {
            throw error;
        }
        return limitFor(error);
    }

    static LimitReached limitFor(VirtualMachineError error) {
        if (error instanceof StackOverflowError) {
            return FULL_STACK;
        }
        spare = null;
        FULL_HEAPS.incrementAndGet();
        try {
            Memory.dropAll();
            keepSpare();
        } catch (OutOfMemoryError stillFull) {
            // The heap is full of what the caller holds, so it is for the caller to make room.
        }
        return FULL_HEAP;
    }
}
