package org.greedy.dsl.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.VirtualTables;

/** The statements of a file in a pop-up. Typing narrows them down, and Enter goes to one. */
final class QuickOutline extends PopupDialog {
    private static final String HINT = "Type to narrow the list. Enter goes to the statement.";
    private static final Point SIZE = new Point(520, 360);

    private final ITextEditor editor;
    private final List<Section> sections;
    private final Optional<Section> atCaret;
    private final Map<Span, String> verdicts;
    private List<Section> shown = List.of();
    private Text filter;
    private Table list;

    QuickOutline(ITextEditor editor, Findings findings, int caret) {
        super(editor.getSite().getShell(), INFOPOPUP_SHELLSTYLE, true, false, false, false, false, null, HINT);
        this.editor = editor;
        sections = findings.analysis().index().sections();
        atCaret = findings.analysis().index().sectionAt(caret);
        verdicts = findings.outcomes().stream()
                .collect(Collectors.toMap(Outcome::statement, outcome -> Icons.of(outcome)));
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        filter = new Text(area, SWT.BORDER | SWT.SINGLE);
        filter.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, false));
        list = new Table(area, SWT.BORDER | SWT.SINGLE | SWT.VIRTUAL | SWT.FULL_SELECTION);
        list.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
        list.addListener(SWT.SetData, event -> {
            Section section = shown.get(event.index);
            ((TableItem) event.item).setText(section.title());
            ((TableItem) event.item)
                    .setImage(GreedyPlugin.image(verdicts.getOrDefault(section.span(), Icons.of(section))));
        });
        list.addListener(SWT.MouseUp, event -> {
            if (list.getItem(new Point(event.x, event.y)) != null) {
                go();
            }
        });
        list.addListener(SWT.DefaultSelection, event -> go());
        filter.addListener(SWT.DefaultSelection, event -> go());
        filter.addListener(SWT.KeyDown, this::step);
        filter.addListener(SWT.Modify, event -> narrow());
        narrow();
        atCaret.ifPresent(section -> list.setSelection(shown.indexOf(section)));
        return area;
    }

    /** Those that start with the typed text come first. */
    private void narrow() {
        String typed = filter.getText().strip().toLowerCase(Locale.ROOT);
        shown = sections.stream()
                .filter(section -> (section.word() + " " + section.title())
                        .toLowerCase(Locale.ROOT)
                        .contains(typed))
                .sorted(Comparator.comparing(
                        section -> !section.title().toLowerCase(Locale.ROOT).startsWith(typed)))
                .toList();
        list.removeAll();
        VirtualTables.setLength(list, shown.size());
        list.setSelection(0);
    }

    private void step(Event key) {
        if ((key.keyCode == SWT.ARROW_DOWN || key.keyCode == SWT.ARROW_UP) && !shown.isEmpty()) {
            key.doit = false;
            list.setSelection(
                    Math.floorMod(list.getSelectionIndex() + (key.keyCode == SWT.ARROW_DOWN ? 1 : -1), shown.size()));
        }
    }

    private void go() {
        if (list.getSelectionIndex() >= 0) {
            Span handle = shown.get(list.getSelectionIndex()).handle();
            close();
            editor.selectAndReveal(handle.offset(), handle.length());
        }
    }

    @Override
    protected Control getFocusControl() {
        return filter;
    }

    @Override
    protected Point getDefaultSize() {
        return new Point(SIZE.x, SIZE.y);
    }

    @Override
    protected Point getDefaultLocation(Point size) {
        Control text = editor.getAdapter(Control.class);
        Rectangle bounds = text.getDisplay().map(text.getParent(), null, text.getBounds());
        return new Point(bounds.x + (bounds.width - size.x) / 2, bounds.y + Math.max(0, bounds.height - size.y) / 3);
    }
}
