package org.greedy.proof.checker;

import java.util.Arrays;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Numbers triples of integers from 0, in the order in which they are met, and keeps a value for each. A look-up takes
 * constant time on average, by linear probing. It ticks the meter, which thereby sees every loop over an automaton.
 */
final class Triples {
    /** The value of a new triple. */
    static final int UNSET = Integer.MIN_VALUE;

    private final Meter meter = Meter.current();
    private int[] entries = new int[4 * 16];
    private int[] slots = new int[2 * 16];
    private int size;

    int size() {
        return size;
    }

    int part(int number, int which) {
        return entries[4 * number + which];
    }

    int value(int number) {
        return entries[4 * number + 3];
    }

    void setValue(int number, int value) {
        entries[4 * number + 3] = value;
    }

    int number(int a, int b, int c) {
        meter.tick();
        if (4 * size == entries.length) {
            grow();
        }
        int slot = slotOf(a, b, c);
        if (slots[slot] == 0) {
            entries[4 * size] = a;
            entries[4 * size + 1] = b;
            entries[4 * size + 2] = c;
            setValue(size, UNSET);
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    void clear() {
        Arrays.fill(slots, 0);
        size = 0;
    }

    /** A slot holds its triple's number plus one, or else 0. */
    private int slotOf(int a, int b, int c) {
        long odd = 0x9E3779B97F4A7C15L;
        int slot = (int) (((a * odd + b) * odd + c) * odd >>> Long.numberOfLeadingZeros(slots.length - 1));
        for (int n = slots[slot] - 1; n >= 0; n = slots[slot] - 1) {
            if (part(n, 0) == a && part(n, 1) == b && part(n, 2) == c) {
                break;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        // A triple takes 24 bytes, the room doubles, and an operation fills two such tables.
        Limits.requireBytes(24.0 * size * 2 * 2);
        entries = Arrays.copyOf(entries, 2 * entries.length);
        slots = new int[2 * slots.length];
        for (int n = 0; n < size; n++) {
            slots[slotOf(part(n, 0), part(n, 1), part(n, 2))] = n + 1;
        }
    }
}
