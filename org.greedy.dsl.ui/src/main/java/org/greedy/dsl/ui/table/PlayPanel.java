package org.greedy.dsl.ui.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.greedy.dsl.ide.explorer.Opponent;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.explorer.Turn;
import org.greedy.dsl.ide.play.Player;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.VirtualTables;

/** The game against Greedy, under the grid: where it starts, how it stands, the legal moves and the moves so far. */
final class PlayPanel {
    /** GTK makes every row of a list at once, so a long one grows as its end comes into view. */
    private static final int ROWS_AT_ONCE = 1000;

    private final Composite panel;
    private final Text start;
    private final Button undo;
    private final Button hint;
    private final Remark remark;
    private final Table choices;
    private final Table history;
    private List<Turn.Choice> offered = List.of();
    private List<Turn.Made> made = List.of();

    PlayPanel(Composite parent, Opponent opponent, Consumer<Optional<Spot>> pointer) {
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(panel);
        Composite bar = new Composite(panel, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(5)
                .spacing(3, 0)
                .margins(6, 3)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        start = new Text(bar, SWT.BORDER);
        start.setData(TableView.NAME, "Start");
        start.setMessage("position");
        start.setToolTipText("Where the game starts: a position, or a sum such as [3, 8]. Enter starts it.");
        start.addListener(SWT.DefaultSelection, event -> opponent.start(start.getText()));
        GridDataFactory.fillDefaults().grab(true, false).hint(40, SWT.DEFAULT).applyTo(start);
        Combo first = new Combo(bar, SWT.READ_ONLY);
        first.setData(TableView.NAME, "First");
        first.setItems("You first", "Greedy first");
        first.select(0);
        first.addListener(SWT.Selection, event -> opponent.setFirst(Player.values()[first.getSelectionIndex()]));
        undo = button(bar, "Undo", "undo", "Undo: takes back your last move and Greedy's answer", opponent::undo);
        hint = button(bar, "Hint", "hint", "Hint: shows the winning moves", opponent::hint);
        button(bar, "New Game", "restart", "New game: pick another position", opponent::open);
        remark = new Remark(panel, "Turn");

        Composite lists = new Composite(panel, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 0).applyTo(lists);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(lists);
        choices = list(lists, "Choices", "Your moves", 150, index -> textOf(offered.get(index)));
        choices.setToolTipText("Double-click a move, or press Enter, to make it");
        choices.addListener(SWT.Selection, event -> pointer.accept(chosen().flatMap(Turn.Choice::spot)));
        choices.addListener(SWT.DefaultSelection, event -> chosen().ifPresent(opponent::choose));
        choices.addListener(SWT.SetData, event -> {
            if (event.index == choices.getItemCount() - 1) {
                int rows = event.index + ROWS_AT_ONCE;
                GreedyPlugin.later(() -> listUpTo(rows));
            }
        });
        history = list(lists, "History", "So far", 60, index -> textOf(made.get(index)));
    }

    private static Button button(Composite bar, String name, String icon, String tip, Runnable work) {
        Button button = new Button(bar, SWT.PUSH);
        button.setData(TableView.NAME, name);
        button.setImage(GreedyPlugin.image(icon));
        button.setToolTipText(tip);
        button.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
        button.addListener(SWT.Selection, event -> work.run());
        return button;
    }

    private static Table list(Composite parent, String name, String title, int width, IntFunction<String> rows) {
        Table table = new Table(parent, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        table.setData(TableView.NAME, name);
        table.setHeaderVisible(true);
        TableColumn column = new TableColumn(table, SWT.LEFT);
        column.setText(title);
        table.addListener(SWT.Resize, event -> column.setWidth(table.getClientArea().width));
        table.addListener(SWT.SetData, event -> ((TableItem) event.item).setText(rows.apply(event.index)));
        GridDataFactory.fillDefaults().grab(true, true).hint(width, 1).applyTo(table);
        return table;
    }

    private static String textOf(Turn.Choice choice) {
        return (choice.wins() ? "★ " : "") + choice.result() + "   " + choice.instruction();
    }

    private static String textOf(Turn.Made move) {
        return move.player().map(Player::toString).orElse("Start") + "  " + move.result();
    }

    private void listUpTo(int rows) {
        if (!choices.isDisposed()) {
            VirtualTables.setLength(choices, Math.min(offered.size(), Math.max(rows, choices.getItemCount())));
        }
    }

    private Optional<Turn.Choice> chosen() {
        return Optional.of(choices.getSelectionIndex())
                .filter(index -> index >= 0)
                .map(offered::get);
    }

    Control control() {
        return panel;
    }

    /** While the table is not up to date, the game waits. */
    void show(Turn turn, boolean isStale) {
        Outcome.State tone = turn.state() == Turn.State.WON ? Outcome.State.HOLDS : Outcome.State.FAILS;
        boolean isOver = turn.state() == Turn.State.WON || turn.state() == Turn.State.LOST;
        remark.say(
                isStale
                        ? Remark.Line.plain("The game waits until the error is mended.")
                        : isOver
                                ? new Remark.Line(turn.message(), Optional.of(tone), SWT.BOLD)
                                : Remark.Line.plain(turn.message()),
                Remark.Line.of(turn.complaint(), Outcome.State.ERROR),
                Remark.Line.of(turn.notice(), Outcome.State.UNDECIDED));
        Stream.of(start.getParent(), choices).forEach(control -> control.setEnabled(!isStale));
        undo.setEnabled(turn.canUndo());
        hint.setEnabled(turn.state() == Turn.State.YOURS);
        if (turn.offer().choices() != offered) {
            choices.removeAll();
            offered = turn.offer().choices();
            choices.getColumn(0).setText(offered.size() > 1 ? "Your " + offered.size() + " moves" : "Your moves");
            listUpTo(ROWS_AT_ONCE);
        }
        if (!turn.history().equals(made)) {
            history.removeAll();
            made = turn.history();
            VirtualTables.setLength(history, made.size());
            history.setTopIndex(made.size() - 1);
            start.setText(made.isEmpty() ? "" : made.get(0).result());
        }
    }
}
