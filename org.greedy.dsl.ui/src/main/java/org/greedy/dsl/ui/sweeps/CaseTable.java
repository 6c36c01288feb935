package org.greedy.dsl.ui.sweeps;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.greedy.dsl.ide.sweeps.Listing;
import org.greedy.dsl.ui.Palette;
import org.greedy.dsl.ui.VirtualTables;

/** Draws a listing, and tells which column the user has chosen to sort by. */
final class CaseTable {
    private static final int VARIABLE_WIDTH = 55;
    private static final int LEAST_RESULT_WIDTH = 95;
    private static final int SECONDS_WIDTH = 90;

    private final Table table;
    private final TableColumnLayout widths = new TableColumnLayout();
    private final Runnable sorted;
    private Listing listing = new Listing(List.of(), List.of(), "");

    CaseTable(Composite parent, Runnable sorted) {
        this.sorted = sorted;
        Composite frame = new Composite(parent, SWT.NONE);
        frame.setLayout(widths);
        GridDataFactory.fillDefaults().grab(true, true).span(2, 1).applyTo(frame);
        table = new Table(frame, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        table.addListener(
                SWT.SetData,
                event -> fill((TableItem) event.item, listing.lines().get(event.index)));
        table.addListener(SWT.MouseMove, event -> explain(table.getItem(new Point(event.x, event.y))));
    }

    /** The columns are narrow, so pointing at a row gives its cells whole. */
    private void explain(TableItem item) {
        VirtualTables.setTip(
                table,
                item == null
                        ? List.of()
                        : listing.lines().get(table.indexOf(item)).cells());
    }

    Table control() {
        return table;
    }

    /** -1 for the order of the cases. */
    int sortColumn() {
        return table.getSortColumn() == null ? -1 : table.indexOf(table.getSortColumn());
    }

    boolean isReversed() {
        return table.getSortDirection() == SWT.DOWN;
    }

    /** The selection stays with its cases. */
    void show(Listing next) {
        Set<Integer> selected = IntStream.of(table.getSelectionIndices())
                .mapToObj(row -> listing.lines().get(row).index())
                .collect(Collectors.toSet());
        if (!next.columns().equals(listing.columns())) {
            VirtualTables.setLength(table, 0);
            makeColumns(next.columns());
        }
        listing = next;
        VirtualTables.setLength(table, next.lines().size());
        table.clearAll();
        if (!selected.isEmpty()) {
            table.deselectAll();
            table.select(IntStream.range(0, next.lines().size())
                    .filter(row -> selected.contains(next.lines().get(row).index()))
                    .toArray());
        }
    }

    private void makeColumns(List<String> titles) {
        Stream.of(table.getColumns()).forEach(TableColumn::dispose);
        for (int i = 0; i < titles.size(); i++) {
            TableColumn column = new TableColumn(table, SWT.LEFT);
            column.setText(titles.get(i));
            widths.setColumnData(
                    column,
                    switch (titles.size() - i) {
                        case 1 -> new ColumnPixelData(SECONDS_WIDTH);
                        case 2, 3 -> new ColumnWeightData(4, LEAST_RESULT_WIDTH);
                        default -> new ColumnWeightData(1, VARIABLE_WIDTH);
                    });
            column.addListener(SWT.Selection, event -> sortBy(column));
        }
        table.getParent().layout();
    }

    /** A third click goes back to the order of the cases. */
    private void sortBy(TableColumn column) {
        boolean isAgain = table.getSortColumn() == column;
        boolean isThird = isAgain && isReversed();
        table.setSortColumn(isThird ? null : column);
        table.setSortDirection(isThird ? SWT.NONE : isAgain ? SWT.DOWN : SWT.UP);
        table.setTopIndex(0);
        sorted.run();
    }

    private void fill(TableItem item, Listing.Line line) {
        item.setText(line.cells().toArray(String[]::new));
        item.setForeground(
                line.cells().size() - Listing.OWN_COLUMNS.size(),
                Palette.colour(Palette.behind(table).of(line.state())));
    }
}
