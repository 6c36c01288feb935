package org.greedy.dsl.ui.runs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.runs.Entry;
import org.greedy.dsl.ide.runs.Report;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.Palette;
import org.greedy.dsl.ui.VirtualTables;
import org.greedy.dsl.ui.editor.Icons;

/** The entries of a run, sorted by any column. Only the rows in sight are filled, so a long list costs little. */
final class EntryTable {
    private static final int LONGEST = 300;
    private static final Predicate<Entry> IS_RUNNING = entry -> entry.state() == Outcome.State.RUNNING;

    private final Table table;
    private final TableColumnLayout widths = new TableColumnLayout();
    private List<Entry> rows = List.of();
    private Predicate<Entry> isOutdated = entry -> false;
    private Comparator<Entry> order = Entry.Order.PLACE.comparator(false);

    /** The second argument of {@code open} says whether the editor is to get the focus. */
    EntryTable(Composite parent, BiConsumer<Entry, Boolean> open) {
        Composite frame = new Composite(parent, SWT.NONE);
        frame.setLayout(widths);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);
        table = new Table(frame, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        column("Statement", SWT.LEFT, Entry.Order.STATEMENT, new ColumnWeightData(38, 80));
        column("Result", SWT.LEFT, Entry.Order.RESULT, new ColumnWeightData(40, 80));
        column("Place", SWT.LEFT, Entry.Order.PLACE, new ColumnWeightData(22, 60));
        column("Time", SWT.RIGHT, Entry.Order.TIME, new ColumnPixelData(105));
        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, rows.get(event.index)));
        // GTK selects the first row when the list gets the focus, so a selection alone is no request to go there.
        table.addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && table.getItem(new Point(event.x, event.y)) != null) {
                selected().ifPresent(entry -> open.accept(entry, false));
            }
        });
        table.addListener(SWT.KeyUp, event -> {
            if (event.keyCode == SWT.ARROW_UP || event.keyCode == SWT.ARROW_DOWN) {
                selected().ifPresent(entry -> open.accept(entry, false));
            }
        });
        table.addListener(SWT.DefaultSelection, event -> selected().ifPresent(entry -> open.accept(entry, true)));
        table.addListener(SWT.MouseMove, event -> explain(table.getItem(new Point(event.x, event.y))));
    }

    /** The columns are narrow, so pointing at a row gives its cells whole. */
    private void explain(TableItem item) {
        Optional<Entry> entry = Optional.ofNullable(item).map(row -> rows.get(table.indexOf(row)));
        VirtualTables.setTip(
                table,
                entry.map(found -> cellsOf(found, found.outcome().textUpTo(LONGEST)))
                        .orElse(List.of()));
    }

    private void column(String title, int alignment, Entry.Order key, ColumnLayoutData width) {
        TableColumn column = new TableColumn(table, alignment);
        column.setText(title);
        widths.setColumnData(column, width);
        column.addListener(SWT.Selection, event -> {
            boolean isReversed = table.getSortColumn() == column && table.getSortDirection() == SWT.UP;
            table.setSortColumn(column);
            table.setSortDirection(isReversed ? SWT.DOWN : SWT.UP);
            order = key.comparator(isReversed);
            show(rows, isOutdated);
            table.setTopIndex(0);
        });
    }

    Control control() {
        return table;
    }

    private Optional<Entry> selected() {
        return Optional.of(table.getSelectionIndex())
                .filter(index -> index >= 0)
                .map(rows::get);
    }

    /** The selection stays with its entry. The running entry stays in sight, unless the user is reading others. */
    void show(List<Entry> entries, Predicate<Entry> outdated) {
        int below = table.getTopIndex() + table.getClientArea().height / table.getItemHeight();
        boolean follows = indexOf(IS_RUNNING).stream().allMatch(row -> table.getTopIndex() <= row && row <= below);
        int selected = selected().map(Entry::number).orElse(-1);
        rows = entries.stream().sorted(order).toList();
        isOutdated = outdated;
        VirtualTables.setLength(table, rows.size());
        table.clearAll();
        indexOf(entry -> entry.number() == selected).ifPresentOrElse(table::select, table::deselectAll);
        if (follows && (selected < 0 || !table.isFocusControl())) {
            indexOf(IS_RUNNING).ifPresent(row -> table.showItem(table.getItem(row)));
        }
    }

    private OptionalInt indexOf(Predicate<Entry> wanted) {
        return IntStream.range(0, rows.size())
                .filter(i -> wanted.test(rows.get(i)))
                .findFirst();
    }

    private void fill(TableItem item, Entry entry) {
        Palette palette = Palette.behind(table);
        boolean isOld = isOutdated.test(entry);
        item.setText(cellsOf(entry, entry.outcome().textUpTo(LONGEST)).toArray(String[]::new));
        item.setImage(GreedyPlugin.image(isOld ? "check" : Icons.of(entry.outcome())));
        item.setForeground(1, Palette.colour(isOld ? palette.muted() : palette.of(entry.state())));
    }

    private List<String> cellsOf(Entry entry, String result) {
        return Stream.of(
                        entry.title(),
                        (isOutdated.test(entry) ? "before an edit: " : "") + result,
                        entry.outcome().statement().briefPlace().replace(".greedy:", ":"),
                        (entry.isKept() ? "kept, " : "")
                                + entry.time().map(Report::inWords).orElse(""))
                .map(cell -> cell.replaceAll("\\s+", " "))
                .toList();
    }

    /** A line for each row, with tabs between the cells. */
    String text() {
        return rows.stream()
                .map(entry -> String.join("\t", cellsOf(entry, entry.outcome().text())) + System.lineSeparator())
                .collect(Collectors.joining());
    }
}
