package org.greedy.dsl.ui.table;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.dsl.ide.explorer.Explanation;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;

/** The marks of a scene, as sets of spots that a painter can ask quickly. */
record Layers(Scene scene, BitSet seeds, BitSet neighbourhood, BitSet excluding, BitSet transversal) {
    static Layers of(Scene scene) {
        Optional<Explanation> explanation = scene.explanation();
        return new Layers(
                scene,
                bitsOf(scene.seeds().stream()),
                bitsOf(explanation.stream()
                        .flatMap(found -> Stream.concat(found.neighbourhood().stream(), Stream.of(found.spot())))),
                bitsOf(explanation.stream()
                        .flatMap(found -> found.steps().stream())
                        .flatMap(step -> step.spot().stream())),
                bitsOf(scene.transversal().stream().flatMap(found -> found.cells().stream())));
    }

    private static BitSet bitsOf(Stream<Spot> spots) {
        BitSet bits = new BitSet();
        spots.forEach(spot -> bits.set(Spot.bitOf(spot.row(), spot.column())));
        return bits;
    }
}
