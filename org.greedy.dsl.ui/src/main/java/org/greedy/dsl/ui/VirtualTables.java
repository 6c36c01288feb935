package org.greedy.dsl.ui;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Changes the length of a table whose rows are made on demand. */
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
}
