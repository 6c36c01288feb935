package org.greedy.dsl.parsing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** What stands between one text and its tree: a reason not to parse it at all, or else the parser's errors. */
public final class SyntaxErrors {
    private static final Pattern STATEMENT_START =
            Pattern.compile("[\\r\\n](" + String.join("|", SyntaxFault.STATEMENTS) + ")\\b");

    private Optional<Diagnostic> refusal;

    SyntaxErrors(Optional<Diagnostic> refusal) {
        this.refusal = refusal;
    }

    void refuseAsTooDeep(Span span) {
        String message = "this is nested too deeply: the limits are 1,000 brackets, and 5,000 operators in a row";
        refusal = refusal.or(() -> Optional.of(Diagnostic.error(span, Codes.TOO_DEEP, message)));
    }

    boolean isRefused() {
        return refusal.isPresent();
    }

    /** The first error of each statement. The parser's later ones mostly come from its own recovery. */
    public static List<Diagnostic> of(GreedyResource file) {
        Optional<Diagnostic> refusal = file.syntax().refusal;
        if (refusal.isPresent()) {
            return List.of(refusal.get());
        }
        List<Diagnostic> kept = new ArrayList<>();
        int next = -1;
        for (INode node : file.getParseResult().getSyntaxErrors()) {
            Diagnostic error = toDiagnostic(file.source(), node);
            if (error.span().offset() > next) {
                kept.add(error);
                Matcher start = STATEMENT_START.matcher(file.source().text());
                next = start.find(error.span().offset()) ? start.end() : Integer.MAX_VALUE;
            }
        }
        return kept;
    }

    private static Diagnostic toDiagnostic(Source source, INode node) {
        SyntaxErrorMessage message = node.getSyntaxErrorMessage();
        String[] place = message.getIssueData();
        if (place == null && !node.getText().isEmpty()) {
            message = SyntaxFault.unreadable(node.getText());
        }
        Span span = place == null
                ? new Span(source, node.getOffset(), node.getLength())
                : new Span(source, Integer.parseInt(place[0]), Integer.parseInt(place[1]));
        // Nobody wrote the show that an expression is parsed in.
        String text = source.isExpression() ? message.getMessage().replace(" after 'show'", "") : message.getMessage();
        return Diagnostic.error(span, message.getIssueCode(), text);
    }
}
