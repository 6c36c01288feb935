package org.greedy.dsl.ide.explorer;

import java.util.List;
import java.util.Optional;

/**
 * What is laid over a latin square.
 *
 * @param caption what it is, or why there is none
 * @param isUnfinished whether a search for it ran into a limit
 */
public record Overlay(
        Optional<Transversal> transversal,
        Optional<Subquasigroup> subquasigroup,
        Optional<Cells> mate,
        String caption,
        boolean isUnfinished) {
    static final Overlay NONE = new Overlay(Optional.empty(), Optional.empty(), Optional.empty(), "", false);

    /** The transversal with some index from 0. It has no cells if there are not so many. */
    public record Transversal(int index, List<Spot> cells) {}

    /** One of so many, the smaller ones first. */
    public record Subquasigroup(int count, List<Integer> elements) {}
}
