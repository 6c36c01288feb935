package org.greedy.dsl.ui.help;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.TextLayout;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.ui.Palette;
import org.greedy.dsl.ui.help.pages.Prose;

/** The manual's fonts and colours, on one background. */
record Styles(ResourceManager resources, Color background) {
    private Palette palette() {
        return new Palette(Palette.isDark(Palette.toInt(background)));
    }

    Color behindCode() {
        return shifted(palette().pick(-8, -26));
    }

    Color rule() {
        return shifted(palette().pick(-34, 30));
    }

    Color mark() {
        return Palette.colour(palette().pick(0xFFE9A8, 0x66531A));
    }

    private Color shifted(int step) {
        return new Color(new RGB(
                Math.max(0, Math.min(255, background.getRed() + step)),
                Math.max(0, Math.min(255, background.getGreen() + step)),
                Math.max(0, Math.min(255, background.getBlue() + step))));
    }

    /** The level is that of the heading around it, or else 0. A link becomes the range's data. */
    StyleRange of(Prose.Run run, int start, int level) {
        StyleRange range = new StyleRange(start, run.text().length(), null, null);
        range.font = fontOf(run, level);
        // The dark theme's own grey is too faint for a page of text.
        int plain = run.look() == Prose.Look.MUTED
                ? palette().pick(0x5F6770, 0xB4BCC4)
                : palette().pick(0x1A1D21, 0xE6E9EC);
        range.foreground = palette().of(run.shade()).orElse(Palette.colour(plain));
        run.link().ifPresent(link -> {
            range.foreground = Palette.colour(palette().pick(0x0B62C4, 0x8CCBFF));
            range.data = link;
        });
        return range;
    }

    private Font fontOf(Prose.Run run, int level) {
        FontDescriptor family = run.look() == Prose.Look.CODE
                ? JFaceResources.getTextFontDescriptor()
                : JFaceResources.getDialogFontDescriptor();
        boolean isBold = level > 0 || run.look() == Prose.Look.BOLD || run.shade() == Shade.KEYWORD;
        int style = (isBold ? SWT.BOLD : SWT.NORMAL) | (run.look() == Prose.Look.ITALIC ? SWT.ITALIC : SWT.NORMAL);
        int growth =
                switch (level) {
                    case 1 -> 7;
                    case 2 -> 3;
                    default -> run.look() == Prose.Look.CODE ? -1 : 0;
                };
        return resources.create(family.increaseHeight(growth).setStyle(style));
    }

    int widthOf(Prose prose) {
        return measure(prose, layout -> layout.getBounds().width);
    }

    /** The lines into which a text falls at some width. */
    List<Prose> wrap(Prose prose, int width) {
        int[] starts = measure(prose, layout -> {
            layout.setWidth(Math.max(1, width));
            return layout.getLineOffsets();
        });
        String text = prose.text();
        return IntStream.range(1, starts.length)
                .mapToObj(line -> prose.slice(
                        starts[line - 1],
                        text.substring(0, starts[line]).stripTrailing().length()))
                .toList();
    }

    private <T> T measure(Prose prose, Function<TextLayout, T> question) {
        TextLayout layout = new TextLayout(resources.getDevice());
        try {
            layout.setFont(JFaceResources.getDialogFont());
            layout.setText(prose.text());
            int start = 0;
            for (Prose.Run run : prose.runs()) {
                layout.setStyle(of(run, start, 0), start, start + run.text().length() - 1);
                start += run.text().length();
            }
            return question.apply(layout);
        } finally {
            layout.dispose();
        }
    }
}
