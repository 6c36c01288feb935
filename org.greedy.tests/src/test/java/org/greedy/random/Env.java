package org.greedy.random;

import java.math.BigInteger;
import java.util.List;

/** What a piece's meaning may read: the integer variables, innermost first, and in a clause {@code this}. */
record Env(Run run, Cayley table, String name, BigInteger value, Env outer) {
    Env(Run run) {
        this(run, null, "", null, null);
    }

    Env with(String variable, BigInteger bound) {
        return new Env(run, table, variable, bound, this);
    }

    Env with(String variable, long bound) {
        return with(variable, BigInteger.valueOf(bound));
    }

    Env with(List<String> variables, List<BigInteger> values) {
        Env env = this;
        for (int i = 0; i < variables.size(); i++) {
            env = env.with(variables.get(i), values.get(i));
        }
        return env;
    }

    Env inCell(Cayley self, int x, int y) {
        return new Env(run, self, "x", BigInteger.valueOf(x), with("y", y));
    }

    BigInteger get(String variable) {
        return name.equals(variable) ? value : outer.get(variable);
    }
}
