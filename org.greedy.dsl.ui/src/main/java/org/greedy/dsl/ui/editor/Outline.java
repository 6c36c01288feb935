package org.greedy.dsl.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jface.viewers.IElementComparer;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.files.OpenFiles;

/** The statements of a file, each check under the sign of its verdict. */
public final class Outline extends ContentOutlinePage implements OpenFiles.Listener, ITreeContentProvider {
    /** Gives the Generic Editor an outline when it holds a Greedy file. */
    public static final class Factory implements IAdapterFactory {
        @Override
        public <T> T getAdapter(Object adaptable, Class<T> type) {
            return adaptable instanceof ITextEditor editor
                            && GreedyPlugin.files().of(editor).isPresent()
                    ? type.cast(new Outline(editor))
                    : null;
        }

        @Override
        public Class<?>[] getAdapterList() {
            return new Class<?>[] {IContentOutlinePage.class};
        }
    }

    /** It holds no place, so that an edit which only moves statements leaves the tree alone. */
    private record Row(List<Integer> path, String title, String icon, List<Row> clauses) {}

    private static final int MOST_ROWS = 2_000;

    private final ITextEditor editor;
    private List<Section> sections = List.of();

    private List<Row> rows = List.of();

    private Outline(ITextEditor editor) {
        this.editor = editor;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        getTreeViewer().setContentProvider(this);
        getTreeViewer()
                .setLabelProvider(LabelProvider.createTextImageProvider(
                        row -> ((Row) row).title, row -> GreedyPlugin.image(((Row) row).icon)));
        getTreeViewer().setComparer(new IElementComparer() {
            @Override
            public boolean equals(Object one, Object other) {
                return one instanceof Row a && other instanceof Row b ? a.path.equals(b.path) : one == other;
            }

            @Override
            public int hashCode(Object element) {
                return element instanceof Row row ? row.path.hashCode() : 0;
            }
        });
        getTreeViewer().setInput(editor);
        getTreeViewer()
                .getTree()
                .addListener(SWT.Selection, event -> reveal(event.item == null ? null : (Row) event.item.getData()));
        GreedyPlugin.files().listen(getControl(), this);
        GreedyPlugin.files().of(editor).ifPresent(this::found);
    }

    @Override
    public void found(OpenFile file) {
        GreedyPlugin.files()
                .of(editor)
                .filter(file::equals)
                .flatMap(OpenFile::findings)
                .ifPresent(findings -> {
                    sections = findings.analysis().index().sections();
                    Map<Span, String> verdicts = findings.outcomes().stream()
                            .collect(Collectors.toMap(Outcome::statement, outcome -> Icons.of(outcome)));
                    List<Row> next = rowsOf(sections, List.of(), verdicts);
                    if (!next.equals(rows)) {
                        rows = next;
                        getTreeViewer().refresh();
                    }
                });
    }

    private static List<Row> rowsOf(List<Section> parts, List<Integer> parent, Map<Span, String> verdicts) {
        return IntStream.range(0, Math.min(MOST_ROWS, parts.size()))
                .mapToObj(i -> {
                    Section part = parts.get(i);
                    List<Integer> path =
                            Stream.concat(parent.stream(), Stream.of(i)).toList();
                    return new Row(
                            path,
                            part.title(),
                            verdicts.getOrDefault(part.span(), Icons.of(part)),
                            rowsOf(part.clauses(), path, verdicts));
                })
                .toList();
    }

    private void reveal(Row row) {
        if (row != null) {
            Section section = sections.get(row.path.get(0));
            Span handle = (row.path.size() == 1 ? section : section.clauses().get(row.path.get(1))).handle();
            editor.selectAndReveal(handle.offset(), handle.length());
        }
    }

    @Override
    public Object[] getElements(Object input) {
        return rows.toArray();
    }

    @Override
    public Object[] getChildren(Object row) {
        return ((Row) row).clauses.toArray();
    }

    @Override
    public boolean hasChildren(Object row) {
        return !((Row) row).clauses.isEmpty();
    }

    @Override
    public Object getParent(Object row) {
        return null;
    }
}
