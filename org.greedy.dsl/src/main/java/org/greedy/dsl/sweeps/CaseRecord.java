package org.greedy.dsl.sweeps;

import java.io.Serializable;

/** One case's line for the file, without its end. */
public record CaseRecord(int index, CaseState state, String line) implements Serializable {
    static CaseRecord leftOut(int index) {
        return new CaseRecord(index, CaseState.LEFT_OUT, "");
    }
}
