package org.greedy.runtime.internal.budget;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.greedy.runtime.LimitReached;

/**
 * The books of all stores, whose tables and remembered results share half the heap. Room is reserved before it is
 * allocated, and made by dropping whatever was used least recently: in the store that is full, or else in any.
 */
public final class Memory {
    private static final long CAPACITY = Runtime.getRuntime().maxMemory() / 2;
    private static final Set<Entry> ENTRIES = new HashSet<>();
    private static final ReferenceQueue<Account> ABANDONED = new ReferenceQueue<>();
    private static final Pool HEAP = new Pool(CAPACITY);
    private static long clock;

    private Memory() {}

    /** The most that one holder may have in the current run. */
    public static long capacity() {
        Context context = Context.current();
        return Math.min(context.storage().pool.capacity, context.meter().bytes());
    }

    /** Refuses what could never fit. The size is a double so that an estimate cannot overflow. */
    public static void require(double bytes) {
        require(bytes, capacity());
    }

    private static void require(double bytes, long room) {
        if (bytes > room) {
            throw new LimitReached("the memory limit was reached: this needs "
                    + (bytes > 1e15 ? "far more than the" : "at least " + inWords(bytes) + ", and there is a")
                    + " budget of " + inWords(room));
        }
    }

    private static String inWords(double bytes) {
        return bytes < 1e9
                ? String.format(Locale.ROOT, "%.0f MB", bytes / 1e6)
                : String.format(Locale.ROOT, "%,.1f GB", bytes / 1e9);
    }

    static synchronized void dropAll() {
        makeRoom(HEAP, null, 0, Long.MAX_VALUE);
    }

    /** Drops all but some bytes of what a pool has not used since it was last tidied. */
    static synchronized void tidy(Pool pool, long kept) {
        // Twice as much, so that the accounts are seldom sorted.
        if (pool.reserved > 2 * Math.max(kept, pool.reservedWhenTidy)) {
            makeRoom(pool, null, kept, pool.lastTidied);
            pool.reservedWhenTidy = pool.reserved;
        }
        pool.reservedWhenTidy = Math.min(pool.reservedWhenTidy, pool.reserved);
        pool.lastTidied = ++clock;
    }

    private static synchronized void grant(Account account, long bytes) {
        if (account.entry == null) {
            account.entry = new Entry(account);
            ENTRIES.add(account.entry);
        }
        require((double) account.entry.bytes + bytes);
        for (var gone = ABANDONED.poll(); gone != null; gone = ABANDONED.poll()) {
            ENTRIES.remove(gone);
            giveBack((Entry) gone, Long.MAX_VALUE);
        }
        // A holder counts for the store of the run in which it last grew.
        Entry entry = account.entry;
        entry.pool.reserved -= entry.bytes;
        entry.pool = Context.current().storage().pool;
        entry.pool.reserved += entry.bytes;
        requireRoom(entry.pool, account, bytes);
        requireRoom(HEAP, account, bytes);
        book(entry, bytes);
        account.lastUse = ++clock;
    }

    private static void requireRoom(Pool pool, Account asking, long bytes) {
        if (pool.reserved + bytes > pool.capacity) {
            // More than is needed, so that the accounts are not sorted again at once.
            makeRoom(pool, asking, pool.capacity - bytes - pool.capacity / 8, Long.MAX_VALUE);
            require((double) pool.reserved + bytes, pool.capacity);
        }
    }

    private static void makeRoom(Pool pool, Account asking, long target, long usedBefore) {
        record Candidate(Account account, long lastUse) {}
        List<Candidate> candidates = new ArrayList<>();
        for (Entry entry : ENTRIES) {
            Account account = entry.get();
            if (account == null) {
                giveBack(entry, entry.bytes);
            } else if (account != asking
                    && account.pins == 0
                    && account.lastUse < usedBefore
                    && entry.bytes > 0
                    && (pool == HEAP || pool == entry.pool)) {
                candidates.add(new Candidate(account, account.lastUse));
            }
        }
        candidates.sort(Comparator.comparingLong(Candidate::lastUse));
        for (int i = 0; i < candidates.size() && pool.reserved > target; i++) {
            Account account = candidates.get(i).account();
            account.drop.run();
            account.spare = 0;
            giveBack(account.entry, account.entry.bytes);
        }
    }

    private static synchronized void giveBack(Entry entry, long bytes) {
        book(entry, -Math.min(bytes, entry.bytes));
    }

    private static void book(Entry entry, long bytes) {
        entry.bytes += bytes;
        entry.pool.reserved += bytes;
        HEAP.reserved += bytes;
    }

    /** The memory of one store, or of all stores together. */
    static final class Pool {
        private final long capacity;
        private long reserved;
        private long reservedWhenTidy;
        private long lastTidied;

        Pool(long bytes) {
            capacity = Math.min(CAPACITY, bytes);
        }
    }

    /** Weak, so that a table which nobody refers to gives its room back. */
    private static final class Entry extends WeakReference<Account> {
        private Pool pool = HEAP;
        private long bytes;

        Entry(Account account) {
            super(account, ABANDONED);
        }
    }

    /** The share of a pool that one table or memo holds. */
    public static final class Account {
        private static final int BATCH = 1 << 14;

        private final Runnable drop;
        private Entry entry;
        private long lastUse;
        private int pins;

        /** Granted ahead, so that small reservations need no lock. */
        private long spare = BATCH / 16;

        /** The holder may be told to drop everything at any time and from any thread, unless it is pinned. */
        public Account(Runnable drop) {
            this.drop = drop;
        }

        public void reserve(long bytes) {
            if (bytes > spare) {
                grant(this, bytes + BATCH);
                spare += BATCH;
            } else {
                spare -= bytes;
            }
        }

        public void release(long bytes) {
            if (entry != null) {
                giveBack(entry, bytes);
            }
        }

        public void touch() {
            // A loop that stores nothing can keep what it reads in registers.
            if (lastUse != clock) {
                lastUse = clock;
            }
        }

        /** Runs work during which nothing of this holder's is dropped. */
        public <T> T pinned(Supplier<T> work) {
            pins++;
            try {
                return work.get();
            } finally {
                pins--;
            }
        }
    }
}
