package org.greedy.runtime.internal.plots;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.internal.plots.StateDiagram.Arrow;

/**
 * Lays states out from left to right, in every second column. An arrow has a spot in each column that it passes, and
 * one of those holds its label, so nothing is drawn over a state or a label.
 */
final class Layering {
    private static final double CLEARANCE = 4;

    private final List<List<Spot>> columns = new ArrayList<>();
    private final Map<Arrow, List<Spot>> routes = new LinkedHashMap<>();
    private final Rectangle2D box;

    /** No arrow is a loop. */
    Layering(List<Spot> states, List<Arrow> arrows, Function<Arrow, Spot> label) {
        int[] columnOf = columnsOf(states.size(), arrows);
        for (int state = 0; state < states.size(); state++) {
            put(states.get(state), columnOf[state]);
        }
        for (Arrow arrow : arrows) {
            int from = columnOf[arrow.from()];
            int to = columnOf[arrow.to()];
            int step = Integer.signum(to - from);
            List<Spot> route = new ArrayList<>(List.of(states.get(arrow.from())));
            for (int column = from + step; column != to; column += step) {
                route.add(put(route.size() == 1 ? label.apply(arrow) : new Spot(0, CLEARANCE, CLEARANCE), column));
            }
            route.add(states.get(arrow.to()));
            for (int i = 1; i < route.size(); i++) {
                route.get(step > 0 ? i - 1 : i).joinTo(route.get(step > 0 ? i : i - 1));
            }
            routes.put(arrow, route);
        }
        Crossings.reduce(columns);
        box = Placement.place(columns);
    }

    /** The spots of each arrow from its tail to its head. The second has the label. */
    Map<Arrow, List<Spot>> routes() {
        return routes;
    }

    Stream<Spot> spots() {
        return columns.stream().flatMap(List::stream);
    }

    Rectangle2D box() {
        return box;
    }

    private Spot put(Spot spot, int column) {
        while (columns.size() <= column) {
            columns.add(new ArrayList<>());
        }
        columns.get(column).add(spot);
        return spot;
    }

    /** A state stands to the right of all its neighbours that a search by breadth meets before it. */
    private static int[] columnsOf(int states, List<Arrow> arrows) {
        List<Integer> order = new ArrayList<>(List.of(0));
        for (int i = 0; i < order.size(); i++) {
            for (Arrow arrow : arrows) {
                if (arrow.from() == order.get(i) && !order.contains(arrow.to())) {
                    order.add(arrow.to());
                }
            }
        }
        order.addAll(IntStream.range(0, states)
                .filter(state -> !order.contains(state))
                .boxed()
                .toList());
        int[] columnOf = new int[states];
        for (int state : order) {
            for (Arrow arrow : arrows) {
                int other = arrow.from() == state ? arrow.to() : arrow.to() == state ? arrow.from() : state;
                if (order.indexOf(other) < order.indexOf(state)) {
                    columnOf[state] = Math.max(columnOf[state], columnOf[other] + 2);
                }
            }
        }
        return columnOf;
    }
}
