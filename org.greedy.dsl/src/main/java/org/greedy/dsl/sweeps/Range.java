package org.greedy.dsl.sweeps;

import java.io.Serializable;

/** The cases from one index up to, but not including, another. */
public record Range(int from, int to) implements Serializable {
    public int size() {
        return to - from;
    }
}
