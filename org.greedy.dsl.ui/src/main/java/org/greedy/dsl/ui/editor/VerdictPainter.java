package org.greedy.dsl.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.Position;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Cursor;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.Palette;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.runtime.internal.plots.Colours;

/** Draws each result after the last line of its statement. The document is not touched. */
public final class VerdictPainter {

    private static final int GAP = 18;
    private static final int PADDING = 5;
    private static final int LONGEST = 300;
    /** After an edit, results that are not renewed by then turn grey. */
    private static final int GRACE_MILLIS = 300;

    /** A result as it was last drawn. The link is empty where there is none. */
    public record Drawn(Outcome outcome, Rectangle bounds, Rectangle link) {}

    private record Anchor(Position position, Outcome outcome) {}

    private final ITextViewer viewer;
    private final StyledText widget;
    private final List<Anchor> anchors = new ArrayList<>();
    private final List<Drawn> drawn = new ArrayList<>();
    private final Runnable expiry = this::expire;
    private OpenFile file;
    private Findings findings;
    private boolean isStale;

    VerdictPainter(ITextViewer viewer) {
        this.viewer = viewer;
        widget = viewer.getTextWidget();
        widget.setData(VerdictPainter.class.getName(), this);
        widget.addPaintListener(event -> paint(event.gc));
        widget.addListener(SWT.MouseMove, this::point);
        widget.addListener(SWT.MouseUp, this::click);
        widget.addModifyListener(event -> widget.getDisplay().timerExec(GRACE_MILLIS, expiry));
        // A result that is pinned to the edge does not move with the text, and gives way to the caret.
        widget.addCaretListener(event -> redrawResults());
        Optional.ofNullable(widget.getHorizontalBar())
                .ifPresent(bar -> bar.addListener(SWT.Selection, event -> redrawResults()));
    }

    /** The results that a Greedy editor shows on the screen. */
    public static List<Drawn> drawnIn(StyledText widget) {
        return List.copyOf(((VerdictPainter) widget.getData(VerdictPainter.class.getName())).drawn);
    }

    void show(OpenFile open, Findings latest) {
        clear();
        file = open;
        findings = latest;
        isStale = false;
        for (Outcome outcome : latest.outcomes()) {
            Anchor anchor = new Anchor(
                    new Position(
                            outcome.statement().offset(), outcome.statement().length()),
                    outcome);
            try {
                open.text().addPosition(anchor.position);
                anchors.add(anchor);
            } catch (BadLocationException impossible) {
                GreedyPlugin.log(impossible);
            }
        }
        widget.redraw();
    }

    void clear() {
        anchors.forEach(anchor -> file.text().removePosition(anchor.position));
        anchors.clear();
    }

    private void redrawResults() {
        drawn.forEach(
                result -> widget.redraw(0, result.bounds.y, widget.getClientArea().width, result.bounds.height, false));
    }

    private void expire() {
        if (!widget.isDisposed() && file != null && file.findings().isEmpty()) {
            isStale = true;
            widget.redraw();
        }
    }

    private void paint(GC gc) {
        drawn.clear();
        int first = widget.getLineIndex(0);
        int last = widget.getLineIndex(widget.getClientArea().height);
        Map<Integer, Integer> ends = new HashMap<>();
        gc.setFont(widget.getFont());
        for (Anchor anchor : anchors) {
            int offset = anchor.position.isDeleted()
                    ? -1
                    : ((ITextViewerExtension5) viewer)
                            .modelOffset2WidgetOffset(anchor.position.offset + anchor.position.length);
            int line = offset < 0 || offset > widget.getCharCount() ? -1 : widget.getLineAtOffset(offset);
            if (first <= line && line <= last) {
                Point end = widget.getLocationAtOffset(
                        widget.getOffsetAtLine(line) + widget.getLine(line).length());
                boolean hasCaret = widget.getLineAtOffset(widget.getCaretOffset()) == line;
                ends.put(
                        line,
                        draw(
                                gc,
                                anchor.outcome,
                                ends.getOrDefault(line, end.x + GAP),
                                end.y,
                                !hasCaret && !ends.containsKey(line)));
            }
        }
    }

    /** Returns where a further result may start. On a line that is too long, the verdict is laid over the text. */
    private int draw(GC gc, Outcome outcome, int start, int y, boolean mayCover) {
        String full = Palette.signOf(outcome.state()) + outcome.textUpTo(LONGEST);
        String link = outcome.state() == Outcome.State.RUNNING
                ? "stop"
                : outcome.canRunFully() && !isStale ? "run fully" : "";
        int linkWidth = link.isEmpty() ? 0 : gc.stringExtent(link).x + GAP / 2;
        int edge = widget.getClientArea().width - PADDING - linkWidth;
        String least = leastOf(outcome, full);
        int x = mayCover ? Math.min(start, edge - gc.stringExtent(least).x - 2 * PADDING) : start;
        String text = fitted(gc, full, least, edge - x - 2 * PADDING);
        Palette palette = Palette.behind(widget);
        int ink = isStale ? palette.muted() : palette.of(outcome.state());
        Rectangle bounds = new Rectangle(x, y, gc.stringExtent(text).x + 2 * PADDING, widget.getLineHeight());
        if (x < start) {
            gc.setBackground(widget.getBackground());
            gc.fillRectangle(x - GAP, y, widget.getClientArea().width, bounds.height);
            gc.setForeground(Palette.colour(palette.muted()));
            gc.drawString("…", x - GAP + PADDING, y, true);
        }
        gc.setBackground(Palette.colour(Colours.mix(Palette.toInt(widget.getBackground()), ink, 0.11)));
        gc.fillRoundRectangle(bounds.x, y + 1, bounds.width, bounds.height - 1, 7, 7);
        gc.setForeground(Palette.colour(ink));
        gc.drawString(text, x + PADDING, y, true);
        Rectangle target = new Rectangle(
                x + bounds.width + GAP / 2, y, link.isEmpty() ? 0 : gc.stringExtent(link).x, bounds.height);
        if (!link.isEmpty()) {
            gc.setForeground(Palette.colour(palette.of(Outcome.State.HOLDS_BELOW)));
            gc.drawString(link, target.x, y, true);
            gc.drawLine(target.x, y + target.height - 2, target.x + target.width, y + target.height - 2);
        }
        drawn.add(new Drawn(outcome, bounds, target));
        return target.x + target.width;
    }

    /** However little room there is, "holds below" is not cut to "holds". */
    private static String leastOf(Outcome outcome, String full) {
        String word =
                switch (outcome.state()) {
                    case HOLDS_BELOW -> "holds below";
                    case PROVED, HOLDS, FAILS, UNDECIDED ->
                        outcome.state().name().toLowerCase(Locale.ROOT);
                    default -> outcome.textUpTo(12).replace("…", "");
                };
        String least = Palette.signOf(outcome.state()) + word;
        return least.length() + 4 >= full.length() ? full : least + "…";
    }

    private static String fitted(GC gc, String full, String least, int room) {
        int width = gc.stringExtent(full).x;
        if (width <= room) {
            return full;
        }
        int length = (int) ((long) full.length() * room / width) - 2;
        // Half a number would read as another.
        while (length > 0
                && (Character.isDigit(full.charAt(length)) || Character.isLowSurrogate(full.charAt(length)))
                && Character.isLetterOrDigit(full.codePointAt(length - 1))) {
            length--;
        }
        return length < least.length() ? least : full.substring(0, length) + "…";
    }

    private void point(Event event) {
        String tip = drawn.stream()
                .filter(result -> result.bounds.contains(event.x, event.y))
                .map(result -> result.outcome.inFull().replace("&", "&&"))
                .findFirst()
                .orElse(null);
        if (!Objects.equals(tip, widget.getToolTipText())) {
            widget.setToolTipText(tip);
        }
        Cursor hand = widget.getDisplay().getSystemCursor(SWT.CURSOR_HAND);
        boolean isOnLink = linkAt(event).isPresent();
        if (isOnLink != (widget.getCursor() == hand) && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
            widget.setCursor(isOnLink ? hand : null);
        }
    }

    private void click(Event event) {
        linkAt(event).filter(any -> event.button == 1).map(Drawn::outcome).ifPresent(outcome -> {
            if (outcome.state() == Outcome.State.RUNNING) {
                StatementJob.stop(file, outcome);
            } else {
                new FullRun(file, findings, outcome).schedule();
            }
        });
    }

    private Optional<Drawn> linkAt(Event event) {
        return drawn.stream()
                .filter(result -> result.link.contains(event.x, event.y))
                .findFirst();
    }
}
