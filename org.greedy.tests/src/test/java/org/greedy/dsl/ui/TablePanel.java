package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ui.table.TableView;

/** The table view, as a user works it. */
final class TablePanel {
    private final TableView view = Ui.get(() -> (TableView) Ui.page().findView(TableView.ID));

    TableView view() {
        return view;
    }

    /** Until the view has nothing left to do, and shows what is expected. */
    void await(Consumer<Scene> assertions) {
        Ui.await(() -> {
            assertThat(view.grid().scene().state()).isNotEqualTo(Scene.State.WORKING);
            assertions.accept(view.grid().scene());
        });
    }

    void awaitTitle(String title) {
        await(scene -> assertThat(scene.shape().title()).isEqualTo(title));
    }

    <T extends Control> T widget(String name, Class<T> type) {
        return Ui.get(() -> Ui.find(view.grid().canvas().getParent().getParent(), type)
                .filter(widget -> name.equals(widget.getData(TableView.NAME)))
                .findFirst()
                .orElseThrow());
    }

    void fillIn(String name, String text) {
        Ui.await(() -> widget(name, Text.class).setText(text));
    }

    void enter(String name, String text) {
        Ui.await(() -> {
            widget(name, Text.class).setText(text);
            widget(name, Text.class).notifyListeners(SWT.DefaultSelection, new Event());
        });
    }

    void click(int row, int column) {
        Ui.run(() -> {
            Point centre = view.grid().centreOf(new Spot(row, column));
            Ui.click(view.grid().canvas(), centre.x, centre.y);
        });
    }

    void choose(String name, int index) {
        Ui.await(() -> {
            widget(name, Combo.class).select(index);
            widget(name, Combo.class).notifyListeners(SWT.Selection, new Event());
        });
    }

    void tick(String name, boolean isOn) {
        Ui.await(() -> {
            widget(name, Button.class).setSelection(isOn);
            widget(name, Button.class).notifyListeners(SWT.Selection, new Event());
        });
    }

    void act(String title) {
        Ui.run(() -> Stream.of(
                        view.getViewSite().getActionBars().getToolBarManager().getItems())
                .map(item -> ((ActionContributionItem) item).getAction())
                .filter(action -> action.getText().equals(title))
                .findFirst()
                .orElseThrow()
                .run());
    }

    void press(int key, int modifiers, int times) {
        Ui.run(() -> Ui.page().activate(view));
        for (int i = 0; i < times; i++) {
            Ui.run(() -> Ui.send(view.grid().canvas(), SWT.KeyDown, event -> {
                event.keyCode = key;
                event.stateMask = modifiers;
            }));
        }
    }

    void select(int row, int column) {
        press(SWT.HOME, SWT.NONE, 1);
        press(SWT.ARROW_DOWN, SWT.NONE, row);
        press(SWT.ARROW_RIGHT, SWT.NONE, column);
    }

    String properties() {
        return Ui.get(() -> widget("Properties", StyledText.class).getText().replace('\u00A0', ' '));
    }

    static List<Integer> rowOf(Scene scene, int row, int length) {
        return IntStream.range(0, length)
                .mapToObj(column -> scene.cells().at(row, column))
                .toList();
    }
}
