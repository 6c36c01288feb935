package org.greedy.dsl.ide.server;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Cells;
import org.greedy.dsl.ide.explorer.Explanation;
import org.greedy.dsl.ide.explorer.Property;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Shape;
import org.greedy.dsl.ide.explorer.Spot;

/**
 * The part of a scene that a client has in view.
 *
 * @param cells the area's rows, in the codes of {@link Cells}
 * @param labels the text of each negative code among them
 * @param explanation null unless a cell is selected
 */
record TablePart(
        Shape shape,
        Area area,
        int[][] cells,
        Map<Integer, String> labels,
        List<Spot> seeds,
        List<Spot> counterexample,
        Reasons explanation,
        List<Fact> properties,
        String state,
        String note) {
    private static final int MOST_STEPS = 1000;

    /** Why a cell holds its value. So many further steps are left out. */
    record Reasons(Spot spot, String summary, List<Step> steps, int further, List<Spot> neighbourhood) {}

    /** The spot is null if what excludes the value is not on the grid. */
    record Step(int value, String reason, Spot spot) {}

    /** A property of the table. */
    record Fact(String label, String state, String detail) {}

    static TablePart of(Scene scene, Area area) {
        int[][] cells = new int[area.rows()][area.columns()];
        Map<Integer, String> labels = new TreeMap<>();
        for (int row = 0; row < area.rows(); row++) {
            for (int column = 0; column < area.columns(); column++) {
                int code = scene.cells().at(area.top() + row, area.left() + column);
                cells[row][column] = code;
                if (code < 0) {
                    labels.computeIfAbsent(code, Cells::textOf);
                }
            }
        }
        return new TablePart(
                scene.shape(),
                area,
                cells,
                labels,
                within(area, scene.seeds()),
                scene.counterexample(),
                scene.explanation().map(found -> reasonsOf(found, area)).orElse(null),
                scene.properties().stream().map(TablePart::factOf).toList(),
                Verdicts.nameOf(scene.state()),
                scene.note());
    }

    private static Reasons reasonsOf(Explanation explanation, Area area) {
        List<Step> steps = explanation.steps().stream()
                .limit(MOST_STEPS)
                .map(step -> new Step(step.value(), step.reason(), step.spot().orElse(null)))
                .toList();
        return new Reasons(
                explanation.spot(),
                explanation.summary(),
                steps,
                explanation.steps().size() - steps.size(),
                within(area, explanation.neighbourhood()));
    }

    private static Fact factOf(Property property) {
        return new Fact(
                property.state().sign() + property.label(), Verdicts.nameOf(property.state()), property.detail());
    }

    private static List<Spot> within(Area area, List<Spot> spots) {
        return spots.stream().filter(area::contains).toList();
    }
}
