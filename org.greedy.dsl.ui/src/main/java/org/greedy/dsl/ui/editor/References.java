package org.greedy.dsl.ui.editor;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorPart;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Occurrence;
import org.greedy.dsl.ide.analysis.Symbol;
import org.greedy.dsl.ide.assist.Usages;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.Resources;

/** A search for the uses of a name, and what it has found. The Search view keeps each match's place through edits. */
final class References extends AbstractTextSearchResult
        implements ISearchQuery, IEditorMatchAdapter, IFileMatchAdapter {
    /** A row of the list. */
    record Use(Span span, boolean isDeclaration, Optional<Path> file, Optional<IFile> resource) {}

    private final Symbol symbol;

    /** Present until the first search, so that the history of searches holds no analyses. */
    private final AtomicReference<Analysis> first;

    References(Analysis analysis, Symbol symbol) {
        this.symbol = symbol;
        first = new AtomicReference<>(analysis);
    }

    @Override
    public IStatus run(IProgressMonitor monitor) {
        removeAll();
        try {
            Map<Path, String> texts = GreedyPlugin.files().workspace().texts();
            Analysis analysis = first.getAndSet(null);
            addMatches(new Usages(analysis, symbol, texts, Resources.realFolders(), monitor::isCanceled)
                    .occurrences().stream().map(References::matchOf).toArray(Match[]::new));
            return Status.OK_STATUS;
        } catch (CancellationException cancelled) {
            return Status.CANCEL_STATUS;
        }
    }

    private static Match matchOf(Occurrence name) {
        Span span = name.span();
        Optional<Path> path =
                Optional.of(span.source()).filter(source -> !source.isPrelude()).map(Analysis::identityOf);
        return new Match(
                new Use(span, name.isDeclaration(), path, path.flatMap(Editors::resourceAt)),
                span.offset(),
                span.length());
    }

    @Override
    public String getLabel() {
        int count = getMatchCount();
        return "'" + symbol.name() + "' in " + count + (count == 1 ? " place" : " places");
    }

    @Override
    public String getTooltip() {
        return getLabel();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return GreedyPlugin.icon(Icons.of(symbol.role()));
    }

    /** After an edit, nothing says which name was meant. */
    @Override
    public boolean canRerun() {
        return false;
    }

    @Override
    public boolean canRunInBackground() {
        return true;
    }

    @Override
    public ISearchResult getSearchResult() {
        return this;
    }

    @Override
    public ISearchQuery getQuery() {
        return this;
    }

    @Override
    public IEditorMatchAdapter getEditorMatchAdapter() {
        return this;
    }

    @Override
    public IFileMatchAdapter getFileMatchAdapter() {
        return this;
    }

    @Override
    public boolean isShownInEditor(Match match, IEditorPart editor) {
        return isIn(editor).test((Use) match.getElement());
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IEditorPart editor) {
        return matchesOf(isIn(editor));
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IFile resource) {
        return matchesOf(use -> use.resource.equals(Optional.of(resource)));
    }

    @Override
    public IFile getFile(Object use) {
        return ((Use) use).resource.orElse(null);
    }

    private static Predicate<Use> isIn(IEditorPart editor) {
        Optional<Path> shown =
                GreedyPlugin.files().of(editor).map(open -> open.model().file());
        return use -> shown.isPresent() && shown.equals(use.file);
    }

    private Match[] matchesOf(Predicate<Use> isWanted) {
        return Stream.of(getElements())
                .filter(use -> isWanted.test((Use) use))
                .flatMap(use -> Stream.of(getMatches(use)))
                .toArray(Match[]::new);
    }
}
