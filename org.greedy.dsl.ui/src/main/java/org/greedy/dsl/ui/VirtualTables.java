package org.greedy.dsl.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** What the tables whose rows are made on demand have in common. */
public final class VirtualTables {
    private VirtualTables() {}

    /**
     * GTK may ask for a row while it removes it. SWT then loses that item without disposing of it, and the next change of
     * theme crashes on it.
     */
    public static void setLength(Table table, int rows) {
        List<TableItem> made = new ArrayList<>();
        Listener watch = event -> {
            if (event.widget == table) {
                made.add((TableItem) event.item);
                // Such a row has nothing to be filled with.
                event.type = 0 <= event.index && event.index < rows ? event.type : SWT.None;
            }
        };
        table.getDisplay().addFilter(SWT.SetData, watch);
        table.setItemCount(rows);
        table.getDisplay().removeFilter(SWT.SetData, watch);
        made.stream()
                .filter(item -> !item.isDisposed() && table.indexOf(item) < 0)
                .forEach(TableItem::dispose);
    }

    /** Shows a row's cells as the table's tip, one a line. With no cells there is no tip. */
    public static void setTip(Table table, List<String> cells) {
        String tip = cells.isEmpty()
                ? null
                : cells.stream()
                        .filter(cell -> !cell.isEmpty())
                        .collect(Collectors.joining("\n"))
                        .replace("&", "&&");
        if (!Objects.equals(tip, table.getToolTipText())) {
            table.setToolTipText(tip);
        }
    }
}
