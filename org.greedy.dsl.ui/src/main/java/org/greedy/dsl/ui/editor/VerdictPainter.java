package org.greedy.dsl.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.greedy.dsl.ide.display.ShortForms;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.Palette;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.result.ResultView;
import org.greedy.runtime.internal.plots.Colours;

/** Draws each result after the last line of its statement, and never over text. The document is not touched. */
public final class VerdictPainter {

    private static final int GAP = 18;
    private static final int PADDING = 5;

    /** Where the usual gap would leave room for a word at most. */
    private static final int NARROW_GAP = 6;
    /** After an edit, results that are not renewed by then turn grey. */
    private static final int GRACE_MILLIS = 300;

    /** A result as it was last drawn. The link is empty where there is none. */
    public record Drawn(Outcome outcome, String text, Rectangle bounds, Rectangle link) {}

    private record Anchor(Position position, Outcome outcome) {}

    /** What is said of an outcome in some room, and the link after it. */
    private record Label(String text, String link, boolean isBare) {}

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
        // Scrolling changes the room that a result has, and so its words.
        widget.addCaretListener(event -> redrawResults());
        widget.addListener(SWT.Resize, event -> widget.redraw());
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
            if (line >= 0 && first - 1 <= line && line <= last) {
                place(gc, anchor.outcome, line, ends);
            }
        }
    }

    /** A result that has room for a word at most goes on an empty line below, if there is one. */
    private void place(GC gc, Outcome outcome, int line, Map<Integer, Integer> ends) {
        int end = ends.getOrDefault(line, endOf(line));
        int gap = labelOf(gc, outcome, end + GAP).isBare ? NARROW_GAP : GAP;
        Label label = labelOf(gc, outcome, end + gap);
        if (label.isBare && line + 1 < widget.getLineCount() && isBlank(line + 1)) {
            int start = ends.getOrDefault(line + 1, Math.max(0, endOf(line + 1))) + GAP;
            ends.put(line + 1, draw(gc, outcome, labelOf(gc, outcome, start), start, line + 1));
        } else {
            ends.put(line, draw(gc, outcome, label, end + gap, line));
        }
    }

    private boolean isBlank(int line) {
        return widget.getLine(line).isBlank();
    }

    private int endOf(int line) {
        int offset = widget.getOffsetAtLine(line) + widget.getLine(line).length();
        return widget.getLocationAtOffset(offset).x;
    }

    private int roomFrom(int x) {
        return widget.getClientArea().width - 1 - x;
    }

    private static int widthOf(GC gc, String text, String link) {
        return gc.stringExtent(text).x + 2 * PADDING + (link.isEmpty() ? 0 : GAP / 2 + gc.stringExtent(link).x);
    }

    /** The longest form that fits beside the link, or else only the sign. */
    private Label labelOf(GC gc, Outcome outcome, int start) {
        String link = outcome.state() == Outcome.State.RUNNING
                ? "stop"
                : outcome.canRunFully() && !isStale ? "run fully" : "";
        String sign = outcome.state().sign();
        int room = roomFrom(start);
        // No character is narrower than this, so most forms need not be measured.
        int most = 2 * room / gc.stringExtent("0").x;
        for (String form : ShortForms.of(outcome)) {
            if (form.length() <= most && widthOf(gc, sign + form, link) <= room) {
                return new Label(sign + form, link, !form.contains(" ") && !form.equals(outcome.text()));
            }
        }
        String least = sign.isEmpty() ? outcome.state() == Outcome.State.ERROR ? "!" : "…" : sign.strip();
        return new Label(
                least,
                widthOf(gc, least, link) <= room ? link : "",
                !outcome.text().equals(least));
    }

    /** Returns where the result ends. */
    private int draw(GC gc, Outcome outcome, Label label, int x, int line) {
        int y = widget.getLocationAtOffset(
                        widget.getOffsetAtLine(line) + widget.getLine(line).length())
                .y;
        Palette palette = Palette.behind(widget);
        int ink = isStale ? palette.muted() : palette.of(outcome.state());
        Rectangle bounds = new Rectangle(x, y, widthOf(gc, label.text, ""), widget.getLineHeight());
        gc.setBackground(Palette.colour(Colours.mix(Palette.toInt(widget.getBackground()), ink, 0.11)));
        gc.fillRoundRectangle(bounds.x, y + 1, bounds.width, bounds.height - 1, 7, 7);
        gc.setForeground(Palette.colour(ink));
        gc.drawString(label.text, x + PADDING, y, true);
        Rectangle target = new Rectangle(
                x + bounds.width + GAP / 2, y, label.link.isEmpty() ? 0 : gc.stringExtent(label.link).x, bounds.height);
        if (!label.link.isEmpty()) {
            gc.setForeground(Palette.colour(palette.of(Outcome.State.HOLDS_BELOW)));
            gc.drawString(label.link, target.x, y, true);
            gc.drawLine(target.x, y + target.height - 2, target.x + target.width, y + target.height - 2);
        }
        drawn.add(new Drawn(outcome, label.text, bounds, target));
        return x + widthOf(gc, label.text, label.link);
    }

    private void point(Event event) {
        String tip = resultAt(event)
                .map(result -> result.outcome.inFull().replace("&", "&&"))
                .orElse(null);
        if (!Objects.equals(tip, widget.getToolTipText())) {
            widget.setToolTipText(tip);
        }
        Cursor hand = widget.getDisplay().getSystemCursor(SWT.CURSOR_HAND);
        boolean isOnLink = linkAt(event).or(() -> resultAt(event)).isPresent();
        if (isOnLink != (widget.getCursor() == hand) && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
            widget.setCursor(isOnLink ? hand : null);
        }
    }

    private void click(Event event) {
        resultAt(event)
                .filter(any -> event.button == 1 && widget.getSelectionCount() == 0)
                .ifPresent(result -> showWhole(result.outcome));
        linkAt(event).filter(any -> event.button == 1).map(Drawn::outcome).ifPresent(outcome -> {
            if (outcome.state() == Outcome.State.RUNNING) {
                StatementJob.stop(file, outcome);
            } else {
                new FullRun(file, findings, outcome).schedule();
            }
        });
    }

    /** The Result view follows the caret, which a click below a statement or beside several has not put in it. */
    private void showWhole(Outcome outcome) {
        anchors.stream().filter(anchor -> anchor.outcome == outcome).forEach(anchor -> {
            int end = anchor.position.offset + anchor.position.length;
            viewer.setSelectedRange(end, 0);
            file.moveCaret(end);
        });
        ResultView.reveal();
    }

    private Optional<Drawn> resultAt(Event event) {
        return drawn.stream()
                .filter(result -> result.bounds.contains(event.x, event.y))
                .findFirst();
    }

    private Optional<Drawn> linkAt(Event event) {
        return drawn.stream()
                .filter(result -> result.link.contains(event.x, event.y))
                .findFirst();
    }
}
