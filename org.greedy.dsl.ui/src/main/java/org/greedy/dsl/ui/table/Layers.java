package org.greedy.dsl.ui.table;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.dsl.ide.explorer.Explanation;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;

/** The marks of a scene, as sets of spots that a painter can ask quickly. */
record Layers(
        Scene scene,
        BitSet seeds,
        BitSet neighbourhood,
        BitSet excluding,
        BitSet transversal,
        BitSet subquasigroup,
        BitSet here,
        BitSet legal,
        BitSet winning,
        List<BitSet> differences) {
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
                bitsOf(scene.overlay().transversal().stream().flatMap(found -> found.cells().stream())),
                bitsOf(scene.overlay().subquasigroup().stream().flatMap(found -> squareOn(found.elements()))),
                bitsOf(scene.turn().stream().flatMap(turn -> turn.marks().here().stream())),
                scene.turn().map(turn -> turn.offer().spots()).orElseGet(BitSet::new),
                bitsOf(scene.turn().stream().flatMap(turn -> turn.offer().winning().stream())),
                scene.differences().stream()
                        .flatMap(found -> found.sides().stream())
                        .map(side -> bitsOf(side.spots().stream()))
                        .toList());
    }

    private static Stream<Spot> squareOn(List<Integer> elements) {
        List<Integer> inView =
                elements.stream().filter(element -> element < Spot.SIDE).toList();
        return inView.stream().flatMap(row -> inView.stream().map(column -> new Spot(row, column)));
    }

    private static BitSet bitsOf(Stream<Spot> spots) {
        BitSet bits = new BitSet();
        spots.forEach(spot -> bits.set(Spot.bitOf(spot.row(), spot.column())));
        return bits;
    }
}
