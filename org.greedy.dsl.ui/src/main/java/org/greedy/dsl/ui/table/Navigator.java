package org.greedy.dsl.ui.table;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ide.explorer.Address;
import org.greedy.dsl.ide.explorer.Differences;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.play.Coordinates;

/** Brings cells into view: one that the user names, the differences of two sets, and where a game stands. */
final class Navigator {
    private static final double MIDDLE = 0.5;
    /** Every move leads up or to the left. */
    private static final double NEAR_THE_END = 0.9;

    private final Grid grid;
    private final Controls controls;
    /** What was last brought into view, so that the user may scroll away from it. */
    private List<Object> brought = List.of();

    private List<Spot> hinted = List.of();

    Navigator(Grid grid, Controls controls) {
        this.grid = grid;
        this.controls = controls;
        controls.onGoTo(this::goTo);
    }

    private void goTo(String text) {
        try {
            Address address = Address.read(text, grid.scene().shape());
            controls.complain("");
            controls.turnTo(address);
            grid.goTo(address.spot());
            grid.canvas().setFocus();
        } catch (Coordinates.Mistake mistake) {
            controls.complain(mistake.getMessage());
        }
    }

    void nextDifference() {
        grid.scene()
                .differences()
                .flatMap(found -> found.after(grid.selectedCell()))
                .ifPresent(grid::goTo);
    }

    void show(Scene scene) {
        Optional<Address> standing = scene.turn().flatMap(turn -> turn.marks().address());
        Optional<Address> target = standing.or(() -> scene.differences().flatMap(Differences::first));
        // Another layer of the grid has to find the same differences again, which is no news.
        if (target.isEmpty() && scene.state() == Scene.State.WORKING) {
            return;
        }
        List<Object> news = List.of(scene.shape(), target, standing.isPresent());
        if (!news.equals(brought)) {
            brought = news;
            target.ifPresent(address -> {
                controls.turnTo(address);
                standing.map(Address::spot).ifPresent(grid::follow);
                grid.place(address.spot(), standing.isPresent() ? NEAR_THE_END : MIDDLE);
            });
        }
        List<Spot> winning = scene.turn().map(turn -> turn.offer().winning()).orElse(List.of());
        if (!winning.equals(hinted) && !winning.isEmpty() && winning.stream().noneMatch(grid.visible()::contains)) {
            grid.place(winning.get(0), MIDDLE);
        }
        hinted = winning;
    }
}
