package org.greedy.dsl.ui.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.Palette;

/** A few wrapped lines, each in its own colour, which take no room while there are none. */
final class Remark {
    private final StyledText text;

    /** One of the lines. */
    record Line(String words, Optional<Outcome.State> tone, int style) {
        static Line plain(String words) {
            return new Line(words, Optional.empty(), SWT.NORMAL);
        }

        static Line of(String words, Outcome.State tone) {
            return new Line(words, Optional.of(tone), SWT.NORMAL);
        }
    }

    Remark(Composite parent, String name) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP);
        text.setData(TableView.NAME, name);
        text.setCaret(null);
        text.setMargins(8, 2, 8, 4);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .exclude(true)
                .applyTo(text);
        text.setVisible(false);
    }

    void say(Line... lines) {
        List<Line> said = Stream.of(lines).filter(line -> !line.words.isEmpty()).toList();
        String words = said.stream().map(Line::words).collect(Collectors.joining("\n"));
        if (words.equals(text.getText())) {
            return;
        }
        text.setText(words);
        Palette palette = Palette.behind(text.getParent());
        int start = 0;
        for (Line line : said) {
            Color colour = line.tone.map(palette::of).map(Palette::colour).orElse(null);
            text.setStyleRange(new StyleRange(start, line.words.length(), colour, null, line.style));
            start += line.words.length() + 1;
        }
        ((GridData) text.getLayoutData()).exclude = said.isEmpty();
        text.setVisible(!said.isEmpty());
        text.getParent().layout();
    }
}
