package org.greedy.dsl.ui.editor;

import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;

/** The uses of a name in the Search view, each with its place and its line. */
public final class ReferencesPage extends AbstractTextSearchViewPage {
    private static final int MOST_ROWS = 2_000;

    /** How many characters of a long line are shown on each side of the name. */
    private static final int CONTEXT = 50;

    private static final Comparator<References.Use> ORDER = Comparator.comparing(
                    (References.Use use) -> use.span().source().name())
            .thenComparingInt(use -> use.span().offset());

    public ReferencesPage() {
        super(FLAG_LAYOUT_FLAT);
    }

    @Override
    protected void configureTableViewer(TableViewer viewer) {
        viewer.setContentProvider((IStructuredContentProvider) found -> Stream.of(((References) found).getElements())
                .map(References.Use.class::cast)
                .sorted(ORDER)
                .limit(MOST_ROWS)
                .toArray());
        viewer.setLabelProvider(new StyledCellLabelProvider() {
            @Override
            public void update(ViewerCell cell) {
                StyledString label = labelOf((References.Use) cell.getElement());
                cell.setText(label.getString());
                cell.setStyleRanges(label.getStyleRanges());
                cell.setImage(GreedyPlugin.image("greedy"));
            }
        });
    }

    private static StyledString labelOf(References.Use use) {
        Span span = use.span();
        Source source = span.source();
        String file = use.resource()
                .map(resource -> resource.getProjectRelativePath().toString())
                .orElse(source.name());
        int from = Math.max(source.startOf(span.line()), span.offset() - CONTEXT);
        int to = Math.min(source.endOf(span.line()), span.end() + CONTEXT);
        return new StyledString(file + ":" + span.line() + "   ", StyledString.QUALIFIER_STYLER)
                .append(from > source.startOf(span.line()) ? "…" : "")
                .append(source.text().substring(from, span.offset()).stripLeading())
                .append(
                        span.text(),
                        StyledString.createColorRegistryStyler(null, "org.eclipse.search.ui.match.highlight"))
                .append(source.text().substring(span.end(), to))
                .append(to < source.endOf(span.line()) ? "…" : "")
                .append(use.isDeclaration() ? "   declaration" : "", StyledString.QUALIFIER_STYLER);
    }

    @Override
    public String getLabel() {
        boolean isCut = getInput() != null && getInput().getMatchCount() > MOST_ROWS;
        return super.getLabel() + (isCut ? ", of which the first " + MOST_ROWS + " are listed" : "");
    }

    @Override
    protected void configureTreeViewer(TreeViewer viewer) {
        throw new IllegalStateException("the layout is flat");
    }

    @Override
    protected void elementsChanged(Object[] uses) {
        clear();
    }

    @Override
    protected void clear() {
        getViewer().refresh();
    }

    @Override
    protected void showMatch(Match match, int offset, int length, boolean takesFocus) {
        Editors.open(((References.Use) match.getElement()).span().source(), new Region(offset, length), takesFocus);
    }
}
