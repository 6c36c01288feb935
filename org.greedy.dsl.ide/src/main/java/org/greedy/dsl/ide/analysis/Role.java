package org.greedy.dsl.ide.analysis;

/** What a name stands for. */
public enum Role {
    ALGEBRA,
    GAME,
    LAW,
    FUNCTION,
    CONSTANT,
    PARAMETER,
    VARIABLE;

    public boolean isLocal() {
        return this == PARAMETER || this == VARIABLE;
    }
}
