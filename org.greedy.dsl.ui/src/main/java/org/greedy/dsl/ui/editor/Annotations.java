package org.greedy.dsl.ui.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.ui.GreedyPlugin;

/** The signs in an editor's margin, and the squiggles of a file that can have no markers. */
final class Annotations {
    private static final String PLATFORM = "org.eclipse.ui.workbench.texteditor.";
    private static final Map<Outcome.State, String> MEANINGS = Map.of(
            Outcome.State.PROVED, "Proved, with no window. Point at the keyword for the lemmas.",
            Outcome.State.HOLDS, "Holds: decided for good.",
            Outcome.State.HOLDS_BELOW, "True as far as the window shows. This is no proof.",
            Outcome.State.UNDECIDED, "Undecided.");

    private final ITextViewer viewer;
    private IAnnotationModelExtension model;
    private Annotation[] shown = {};

    Annotations(ITextViewer viewer) {
        this.viewer = viewer;
    }

    void show(Findings findings, boolean withProblems) {
        Map<Annotation, Position> wanted = new HashMap<>();
        for (Outcome outcome : findings.outcomes()) {
            if (MEANINGS.containsKey(outcome.state())) {
                wanted.put(
                        new Annotation(GreedyPlugin.ID + "." + Icons.of(outcome), false, MEANINGS.get(outcome.state())),
                        new Position(outcome.statement().offset(), 0));
            }
        }
        for (Diagnostic problem : withProblems ? findings.problems() : List.<Diagnostic>of()) {
            wanted.put(
                    new Annotation(PLATFORM + problem.severity(), false, problem.message()),
                    new Position(problem.span().offset(), problem.span().length()));
        }
        if (viewer instanceof ISourceViewer source
                && source.getAnnotationModel() instanceof IAnnotationModelExtension target) {
            model = target;
            model.replaceAnnotations(shown, wanted);
            shown = wanted.keySet().toArray(Annotation[]::new);
        }
    }

    void clear() {
        if (model != null) {
            model.replaceAnnotations(shown, Map.of());
        }
        model = null;
        shown = new Annotation[0];
    }
}
