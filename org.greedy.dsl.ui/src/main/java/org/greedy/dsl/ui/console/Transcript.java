package org.greedy.dsl.ui.console;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.greedy.dsl.ide.console.ConsoleSession;
import org.greedy.dsl.ide.console.Reply;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/**
 * What has been asked and answered. Long lines are folded here, since the widget would wrap the rows of a table too, and
 * takes long over a line of thousands of characters.
 */
final class Transcript {
    static final String PROMPT = "> ";
    static final int MARGIN = 6;

    private static final int MOST_LINES = 10_000;
    private static final int MOST_ECHOED = 200;
    private static final int NARROWEST = 68;
    private static final int WIDEST = 1_000;

    private record Line(String text, List<Ink> inks) {}

    private final StyledText widget;
    private final List<List<Ink>> inks = new ArrayList<>();

    Transcript(Composite parent) {
        widget = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
        widget.setFont(JFaceResources.getTextFont());
        widget.setMargins(MARGIN, 2, MARGIN, 2);
        widget.setAlwaysShowScrollBars(false);
        widget.addListener(SWT.Resize, event -> showEnd());
        Ink.paint(widget, line -> line < inks.size() ? inks.get(line) : List.of());
    }

    StyledText widget() {
        return widget;
    }

    void clear() {
        inks.clear();
        widget.setText("");
    }

    void echo(String input) {
        List<Line> lines = new ArrayList<>();
        for (String line : fold(input, WIDEST).limit(MOST_ECHOED + 1).toList()) {
            String shown = lines.size() == MOST_ECHOED ? "…" : line;
            List<Ink> colours = new ArrayList<>(List.of(Ink.muted(0, PROMPT.length())));
            colours.addAll(Ink.ofCode(PROMPT.length(), shown));
            lines.add(new Line((lines.isEmpty() ? PROMPT : "  ") + shown, colours));
        }
        append(lines.stream());
    }

    void add(Reply reply) {
        if (reply instanceof Reply.Answered answer) {
            append(linesOf(answer));
        } else if (reply instanceof Reply.Problem problem) {
            append(linesOf(problem.diagnostic()));
        } else if (reply instanceof Reply.Note note) {
            append(fold(note.text(), columns()).map(line -> new Line(line, List.of(Ink.muted(0, line.length())))));
        }
    }

    private Stream<Line> linesOf(Reply.Answered answer) {
        if (answer.state() != Outcome.State.SHOWN) {
            return coloured(answer.state().sign() + answer.text(), answer.state());
        }
        boolean hasRows = answer.text().contains("\n");
        return Stream.concat(
                fold(answer.text(), hasRows ? WIDEST : columns()).map(line -> new Line(line, List.of())),
                coloured(answer.caveat(), Outcome.State.HOLDS_BELOW));
    }

    /** The message, and below it the line with the place marked. */
    private Stream<Line> linesOf(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        Source source = span.source();
        Outcome.State state = diagnostic.isError() ? Outcome.State.ERROR : Outcome.State.UNDECIDED;
        String place = source.name().equals(ConsoleSession.INPUT) ? "" : span.briefPlace() + ": ";
        int width = columns() - PROMPT.length();
        int from = Math.max(
                source.startOf(span.line()), Math.min(span.offset() - width / 2, source.endOf(span.line()) - width));
        int to = Math.min(source.endOf(span.line()), from + width);
        Ink mark = Ink.squiggle(
                PROMPT.length() + span.offset() - from, Math.max(0, Math.min(span.end(), to) - span.offset()), state);
        return Stream.concat(
                coloured(place + diagnostic.severity() + ": " + diagnostic.message(), state),
                Stream.of(new Line("  " + source.text().substring(from, to), List.of(mark))));
    }

    private Stream<Line> coloured(String text, Outcome.State state) {
        return fold(text, columns()).map(line -> new Line(line, List.of(Ink.of(0, line.length(), state))));
    }

    /** Breaks after a space where there is one. */
    private static Stream<String> fold(String text, int columns) {
        Pattern part = Pattern.compile("(?s).{1,%1$d}\\z|.{1,%1$d} |.{%1$d}".formatted(columns));
        return text.lines()
                .flatMap(line -> line.length() <= columns
                        ? Stream.of(line)
                        : part.matcher(line).results().map(MatchResult::group));
    }

    private int columns() {
        GC gc = new GC(widget);
        int columns = (widget.getClientArea().width - 4 * MARGIN) / Math.max(1, gc.textExtent("0").x) - 1;
        gc.dispose();
        return Math.min(WIDEST, Math.max(NARROWEST, columns));
    }

    private void append(Stream<Line> more) {
        List<Line> lines = more.toList();
        String lead = inks.isEmpty() ? "" : "\n";
        lines.forEach(line -> inks.add(line.inks()));
        widget.append(lines.stream().map(Line::text).collect(Collectors.joining("\n", lead, "")));
        int excess = inks.size() - MOST_LINES;
        if (excess > 0) {
            inks.subList(0, excess).clear();
            widget.replaceTextRange(0, widget.getOffsetAtLine(excess), "");
        }
        showEnd();
    }

    private void showEnd() {
        widget.setHorizontalPixel(0);
        widget.setTopPixel(widget.getLineCount() * widget.getLineHeight());
    }
}
