package org.greedy.dsl.sweeps;

import java.util.Arrays;

/** For each case that has a record, its state and where its line starts, in eight bytes. */
final class Ledger {
    private static final int PAGE_BITS = 12;
    private static final int STATE_BITS = 4;
    private static final CaseState[] STATES = CaseState.values();

    final Tally tally = new Tally();

    private long[][] pages = {};
    private int end;

    /** No case from here on has a record. */
    int end() {
        return end;
    }

    private long entry(int index) {
        int page = index >> PAGE_BITS;
        return page < pages.length && pages[page] != null ? pages[page][index & (1 << PAGE_BITS) - 1] : 0;
    }

    boolean has(int index) {
        return entry(index) != 0;
    }

    CaseState stateOf(int index) {
        return STATES[(int) (entry(index) & (1 << STATE_BITS) - 1) - 1];
    }

    long placeOf(int index) {
        return entry(index) >> STATE_BITS;
    }

    /** After this, a full heap cannot keep a case's record from being put. */
    void makeRoomFor(int index) {
        int page = index >> PAGE_BITS;
        if (page >= pages.length) {
            pages = Arrays.copyOf(pages, 2 * page + 1);
        }
        if (pages[page] == null) {
            pages[page] = new long[1 << PAGE_BITS];
        }
    }

    void put(int index, CaseState state, long place) {
        makeRoomFor(index);
        if (has(index)) {
            tally.add(stateOf(index), -1);
        }
        pages[index >> PAGE_BITS][index & (1 << PAGE_BITS) - 1] = place << STATE_BITS | state.ordinal() + 1;
        tally.add(state, 1);
        end = Math.max(end, index + 1);
    }
}
