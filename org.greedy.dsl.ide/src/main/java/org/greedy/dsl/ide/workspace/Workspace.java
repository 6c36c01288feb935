package org.greedy.dsl.ide.workspace;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.greedy.dsl.ide.results.Effort;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.FullAnswers;
import org.greedy.dsl.ide.results.LiveLimits;
import org.greedy.dsl.parsing.Specifications;

/**
 * The files that are open in an editor. One thread analyses them and another evaluates, the last edited first. No
 * method waits for either, so a UI thread may call them all.
 */
public final class Workspace implements AutoCloseable {
    /** Hears on a background thread. */
    public interface Listener {
        void found(Findings findings);

        /** A fault of Greedy's own. */
        void failed(Throwable fault);
    }

    private final Listener listener;
    private final Worker analyser;
    private final Worker evaluator;
    private final Map<Path, String> texts = new HashMap<>();
    private final Deque<Document> documents = new ArrayDeque<>();

    private final FullAnswers answers = new FullAnswers();
    private LiveLimits limits = LiveLimits.DEFAULT;

    public Workspace(Listener listener) {
        this.listener = listener;
        analyser = new Worker(listener::failed);
        evaluator = new Worker(listener::failed);
    }

    /** Opens a file, or changes its text. Given the {@link Document#file} of an open one, it does not ask the disk. */
    public Document edit(Path path, String text) {
        return revise(identityOf(path), text);
    }

    private synchronized Document revise(Path file, String text) {
        Document document = documentOf(file).orElseGet(() -> new Document(file, listener, answers, limits));
        documents.remove(document);
        documents.addFirst(document);
        texts.put(file, text);
        changed(file);
        return document;
    }

    /** Its importers go back to what is on the disk. */
    public synchronized void close(Document document) {
        document.close();
        if (documents.remove(document)) {
            texts.remove(document.file());
            changed(document.file());
        }
    }

    /** Says that a file was written, made or deleted. */
    public void changedOnDisk(Path path) {
        written(identityOf(path));
    }

    private synchronized void written(Path file) {
        if (!texts.containsKey(file) && documents.stream().anyMatch(document -> document.mayDependOn(file))) {
            changed(file);
        }
    }

    public Optional<Document> find(Path path) {
        return documentOf(identityOf(path));
    }

    /** The disk may be slow, so it is never asked under the lock, which a keystroke needs. */
    private Path identityOf(Path path) {
        return documentOf(path).isPresent() ? path : Specifications.identityOf(path);
    }

    private synchronized Optional<Document> documentOf(Path file) {
        return documents.stream()
                .filter(document -> document.file().equals(file))
                .findFirst();
    }

    public FullAnswers answers() {
        return answers;
    }

    public synchronized LiveLimits limits() {
        return limits;
    }

    /** It takes effect at once: what met an earlier limit is run again. */
    public synchronized void limit(LiveLimits wanted) {
        limits = wanted;
        documents.forEach(document -> document.limit(wanted));
        documents.forEach(document -> changed(document.file()));
    }

    /** The open files go back to their live answers. It deletes a file, so it alone is not for a UI thread. */
    public void forgetFullRuns() {
        answers.forget();
        synchronized (this) {
            documents.forEach(Document::forgetFullRuns);
            documents.forEach(document -> changed(document.file()));
        }
    }

    /** What the open editors hold. */
    public synchronized Map<Path, String> texts() {
        return Map.copyOf(texts);
    }

    private void changed(Path file) {
        Map<Path, String> now = texts();
        List<Document> open = List.copyOf(documents);
        open.stream().filter(document -> document.mayDependOn(file)).forEach(document -> document.revise(now));
        analyser.restart(overtaken -> {
            for (Document document : open) {
                if (!overtaken.getAsBoolean() && !document.isAnalysed()) {
                    shielded(document::current);
                }
            }
            evaluator.restart(any -> evaluate(open, overtaken));
        });
    }

    private void evaluate(List<Document> open, BooleanSupplier cancelled) {
        for (Effort effort : Effort.unasked()) {
            open.forEach(document -> shielded(() -> document.evaluate(effort, cancelled)));
        }
    }

    /** A fault with one file must not silence the others. */
    private void shielded(Runnable work) {
        try {
            work.run();
        } catch (CancellationException overtaken) {
            throw overtaken;
        } catch (RuntimeException | Error fault) {
            listener.failed(fault);
        }
    }

    @Override
    public synchronized void close() {
        documents.forEach(Document::close);
        analyser.close();
        evaluator.close();
    }
}
