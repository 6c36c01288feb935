package org.greedy.runtime.internal.budget;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Semaphore;
import org.greedy.runtime.Store;

/** A store as the runtime sees it. */
public final class Storage implements Store {
    /** The store of every run that names none. */
    public static final Storage COMMON = (Storage) Store.create();

    private static final int MOST_SCOUTS = 7;

    final Memory.Pool pool;
    private final int cores;
    private final boolean isScouts;
    private final Semaphore spareCores;
    private final Map<Thread, Shelf> shelves = new WeakHashMap<>();

    public Storage(long bytes, int cores) {
        this(bytes, cores, false);
    }

    private Storage(long bytes, int cores, boolean isScouts) {
        pool = new Memory.Pool(bytes);
        this.cores = cores;
        this.isScouts = isScouts;
        spareCores = new Semaphore(Math.min(MOST_SCOUTS, cores - 1));
    }

    public int cores() {
        return cores;
    }

    public boolean takeSpareCore() {
        return spareCores.tryAcquire();
    }

    public void returnSpareCore() {
        spareCores.release();
    }

    /** A scout gets a small part of its run's memory, so that it cannot crowd out the run that counts. */
    public Storage forScout(long bytes) {
        return new Storage(bytes / (2 * MOST_SCOUTS), 1, true);
    }

    /** For a store that serves one task after another. It keeps what the last one used, and so many bytes more. */
    public void tidy(long bytes) {
        Memory.tidy(pool, bytes);
    }

    boolean isScouts() {
        return isScouts;
    }

    synchronized Shelf shelf() {
        return shelves.computeIfAbsent(Thread.currentThread(), any -> new Shelf());
    }
}
