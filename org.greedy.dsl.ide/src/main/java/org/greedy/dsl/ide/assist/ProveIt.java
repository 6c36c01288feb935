package org.greedy.dsl.ide.assist;

import com.google.common.hash.HashCode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.workspace.Document;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Progress;

/** The quick fix that seeks a proof of a check which holds below its window, and then makes a prove of it. */
public final class ProveIt {
    public static final String TITLE = "Prove it";
    public static final String OVERTAKEN =
            "The claim was proved, but the text has changed meanwhile, so it is left as it is.";

    /** What an editor is to do in the end. */
    public sealed interface Ending {}

    /** The edits are right only while the editor holds exactly this text. */
    public record Rewrite(String text, List<Edit> edits) implements Ending {}

    /** Why the text stays as it is, for the user. */
    public record Message(String text) implements Ending {}

    private ProveIt() {}

    public static boolean isOfferedFor(Outcome outcome) {
        return outcome.state() == Outcome.State.HOLDS_BELOW;
    }

    /** It has no time limit, and edits do not cancel it. It is not for a UI thread. */
    public static Ending attempt(
            Document document, Findings findings, Outcome check, Progress progress, BooleanSupplier cancelled) {
        Analysis analysis = findings.analysis();
        HashCode fingerprint = analysis.fingerprintOf(check.statement()).orElseThrow();
        Optional<CheckAsProve> rewritten = CheckAsProve.of(analysis, check.statement());
        if (rewritten.isEmpty()) {
            return new Message("Mend the syntax error before this check first.");
        }
        Optional<Outcome> proof = document.proveInstead(
                fingerprint, rewritten.get().analysis(), rewritten.get().prove(), progress, cancelled);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        if (proof.isEmpty()) {
            return new Message("This check is running already.");
        }
        return switch (proof.get().state()) {
            case PROVED, HOLDS ->
                rewrite(document.current().analysis(), fingerprint, rankOf(analysis, check.statement()));
            case FAILS -> new Message("The claim " + proof.get().text());
            case UNDECIDED -> new Message("The claim is " + proof.get().text());
            default -> new Message("The claim is not proved; " + proof.get().text());
        };
    }

    /** The check may have moved. One with its fingerprint says the same about the same things, so the proof is its own. */
    private static Ending rewrite(Analysis now, HashCode fingerprint, int rank) {
        return twinsIn(now, fingerprint).stream()
                .skip(rank)
                .findFirst()
                .flatMap(check -> CheckAsProve.of(now, check))
                .<Ending>map(rewritten -> new Rewrite(now.source().text(), rewritten.edits()))
                .orElse(new Message(OVERTAKEN));
    }

    private static int rankOf(Analysis analysis, Span check) {
        return twinsIn(analysis, analysis.fingerprintOf(check).orElseThrow()).indexOf(check);
    }

    private static List<Span> twinsIn(Analysis analysis, HashCode fingerprint) {
        return IntStream.range(0, analysis.questions().size())
                .filter(i -> analysis.questions().get(i).equals(fingerprint))
                .mapToObj(i -> analysis.program().questions().get(i).span())
                .toList();
    }
}
