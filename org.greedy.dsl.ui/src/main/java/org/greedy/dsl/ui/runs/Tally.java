package org.greedy.dsl.ui.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.runs.Entry;
import org.greedy.dsl.ide.runs.Report;
import org.greedy.dsl.ui.Palette;

/** How far a run has come, and a count for each verdict. A click on a count narrows the list to it, or widens it again. */
final class Tally {
    private final StyledText line;
    private Optional<Outcome.State> chosen = Optional.empty();

    Tally(Composite parent, Runnable filtered) {
        line = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP);
        line.setMargins(6, 3, 6, 3);
        line.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(line);
        line.addListener(SWT.MouseMove, event -> {
            Optional<Outcome.State> state = stateAt(event);
            line.setCursor(line.getDisplay().getSystemCursor(state.isPresent() ? SWT.CURSOR_HAND : SWT.CURSOR_ARROW));
            line.setToolTipText(state.isEmpty() ? null : state.equals(chosen) ? "List all again" : "List only these");
        });
        line.addListener(
                SWT.MouseUp,
                event -> stateAt(event).ifPresent(state -> {
                    chosen = chosen.equals(Optional.of(state)) ? Optional.empty() : Optional.of(state);
                    filtered.run();
                }));
    }

    private Optional<Outcome.State> stateAt(Event event) {
        int offset = line.getOffsetAtPoint(new Point(event.x, event.y));
        return Stream.of(line.getStyleRanges())
                .filter(range -> range.start <= offset && offset <= range.start + range.length)
                .map(range -> (Outcome.State) range.data)
                .findFirst();
    }

    boolean admits(Entry entry) {
        return chosen.map(entry.state()::equals).orElse(true);
    }

    void admitAll() {
        chosen = Optional.empty();
    }

    void show(String summary, List<Report.Count> counts) {
        Palette palette = Palette.behind(line);
        StringBuilder text = new StringBuilder(summary);
        List<StyleRange> ranges = new ArrayList<>();
        for (Report.Count count : counts) {
            // The line breaks only between counts.
            String words = (count.state().sign() + count).replace(' ', '\u00A0');
            text.append("    ");
            StyleRange range =
                    new StyleRange(text.length(), words.length(), Palette.colour(palette.of(count.state())), null);
            range.underline = chosen.equals(Optional.of(count.state()));
            range.fontStyle = range.underline ? SWT.BOLD : SWT.NORMAL;
            range.data = count.state();
            ranges.add(range);
            text.append(words);
        }
        line.setText(text.toString());
        line.setStyleRanges(ranges.toArray(StyleRange[]::new));
        line.requestLayout();
    }
}
