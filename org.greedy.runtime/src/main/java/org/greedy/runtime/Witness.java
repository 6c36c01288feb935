package org.greedy.runtime;

import java.util.Map;

/**
 * The case that decided a claim: a counterexample, or what an {@code exists} found.
 *
 * @param variables in the order written, with their values as a show would give them; one that cannot be shown is left out
 * @param text the same in one line, as in {@code A = Cyclic(3), x = 1}
 */
public record Witness(Map<String, Value> variables, String text) {}
