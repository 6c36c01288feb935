package org.greedy.dsl.ui.console;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.ui.Palette;

/** How a stretch of a line looks. It takes the palette when it is drawn, so that it follows a change of theme. */
record Ink(int start, int length, BiConsumer<StyleRange, Palette> look) {
    /** The text widget crawls over a line with hundreds of colours. */
    private static final int LONGEST_CODE = 300;

    static Ink of(int start, int length, Outcome.State state) {
        return new Ink(start, length, (style, palette) -> style.foreground = Palette.colour(palette.of(state)));
    }

    static Ink muted(int start, int length) {
        return new Ink(start, length, (style, palette) -> style.foreground = Palette.colour(palette.muted()));
    }

    static Ink squiggle(int start, int length, Outcome.State state) {
        return new Ink(start, length, (style, palette) -> {
            style.foreground = Palette.colour(palette.of(state));
            style.underline = true;
            style.underlineStyle = SWT.UNDERLINE_ERROR;
            style.underlineColor = style.foreground;
        });
    }

    /** The editor's colours for a line of code that starts at some column. */
    static List<Ink> ofCode(int start, String line) {
        return Token.allOf(line.length() > LONGEST_CODE ? "" : line).stream()
                .map(token -> new Ink(start + token.offset(), token.text().length(), (style, palette) -> {
                    Shade shade = Shade.of(token, 0, Optional.empty());
                    style.foreground = palette.of(shade).orElse(null);
                    style.fontStyle = shade == Shade.KEYWORD ? SWT.BOLD : SWT.NORMAL;
                }))
                .toList();
    }

    /** Colours each line of a widget as it is drawn. The function takes the line's number. */
    static void paint(StyledText widget, IntFunction<List<Ink>> inks) {
        widget.addLineStyleListener(line -> {
            Palette palette = Palette.behind(widget);
            line.styles = inks.apply(widget.getLineAtOffset(line.lineOffset)).stream()
                    .map(ink -> {
                        StyleRange style = new StyleRange(line.lineOffset + ink.start, ink.length, null, null);
                        ink.look.accept(style, palette);
                        return style;
                    })
                    .toArray(StyleRange[]::new);
        });
    }
}
