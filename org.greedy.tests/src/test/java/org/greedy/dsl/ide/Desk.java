package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.workspace.Document;
import org.greedy.dsl.ide.workspace.Workspace;

/** A workspace for tests, which fails them on closing if it has met a fault. */
public final class Desk implements Workspace.Listener, AutoCloseable {
    private final Workspace workspace = new Workspace(this);
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private final Path folder;

    public Desk(Path folder) {
        this.folder = folder;
    }

    public Workspace workspace() {
        return workspace;
    }

    public Document edit(String name, String text) {
        return workspace.edit(folder.resolve(name), text);
    }

    /** The findings of a text, once every question has its live answer. */
    public Findings settle(String text) {
        return settle(edit("notes.greedy", text));
    }

    public Findings settle(Document document) {
        eventually(() -> assertThat(document.current().isSettled()).isTrue());
        return document.current();
    }

    public static List<String> textsOf(Findings findings) {
        return findings.outcomes().stream().map(Outcome::text).toList();
    }

    /** Each as its line, its text and its code. */
    public static List<String> problemsOf(Findings findings) {
        return findings.problems().stream()
                .map(problem -> problem.span().line() + " " + problem.span().text() + " " + problem.code())
                .toList();
    }

    @Override
    public void found(Findings findings) {
        // Tests ask for what they need.
    }

    @Override
    public void failed(Throwable fault) {
        faults.add(fault);
    }

    @Override
    public void close() {
        workspace.close();
        if (!faults.isEmpty()) {
            throw new AssertionError(faults.get(0));
        }
    }
}
