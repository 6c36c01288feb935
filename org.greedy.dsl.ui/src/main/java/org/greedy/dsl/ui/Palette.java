package org.greedy.dsl.ui;

import java.util.Optional;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.ide.results.Outcome;

/** The colours for a light or a dark background. */
public record Palette(boolean isDark) {
    public static Palette behind(Control control) {
        return new Palette(isDark(toInt(control.getBackground())));
    }

    public static boolean isDark(int rgb) {
        return 299 * (rgb >> 16 & 0xFF) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF) < 140_000;
    }

    public static int toInt(Color colour) {
        return colour.getRed() << 16 | colour.getGreen() << 8 | colour.getBlue();
    }

    public static Color colour(int rgb) {
        return new Color(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    public int pick(int light, int dark) {
        return isDark ? dark : light;
    }

    /** Empty for text in the editor's own colour. */
    public Optional<Color> of(Shade shade) {
        int rgb =
                switch (shade) {
                    case KEYWORD -> pick(0x7F0055, 0xE39A5C);
                    case NUMBER -> pick(0x1750C8, 0x7FB8F0);
                    case STRING -> pick(0x1A7F37, 0x7ED6A0);
                    case COMMENT -> pick(0x6A737D, 0x9199A1);
                    case DOCUMENTATION -> pick(0x3F5FBF, 0x8FA8D8);
                    case TABLE -> pick(0x00707F, 0x4FD1D9);
                    case PROPERTY -> pick(0x6F42C1, 0xC9A6FF);
                    case FUNCTION -> pick(0x795E26, 0xE0D68A);
                    case PARAMETER -> pick(0xA8480B, 0xF0A8A0);
                    case VARIABLE, PLAIN -> -1;
                };
        return rgb < 0 ? Optional.empty() : Optional.of(colour(rgb));
    }

    /** Evidence never has the colour of proof. */
    public int of(Outcome.State state) {
        return switch (state) {
            case PROVED -> pick(0x7B35C9, 0xCBA6FF);
            case HOLDS -> pick(0x1A7F37, 0x6FD58A);
            case HOLDS_BELOW -> pick(0x0B69B8, 0x74BCF7);
            case FAILS, ERROR -> pick(0xCF222E, 0xFF8A80);
            case UNDECIDED -> pick(0x9A6700, 0xE8C15A);
            case SHOWN -> pick(0x4A5560, 0xB8C2CC);
            case BLOCKED, WAITING, RUNNING -> muted();
        };
    }

    public int highlight() {
        return pick(0xFF9F1C, 0xFF9F43);
    }

    public int transversal() {
        return pick(0x8E44C9, 0xC792FF);
    }

    /** A colour for each symbol of a mate. Hues a golden angle apart, in three depths, keep near symbols distinct. */
    public int ofSymbol(int symbol) {
        float depth = 0.14f * (symbol % 3);
        RGB rgb =
                new RGB((200 + 137.5f * symbol) % 360, isDark ? 0.55f : 0.25f + depth, isDark ? 0.38f + depth : 0.97f);
        return rgb.red << 16 | rgb.green << 8 | rgb.blue;
    }

    public int pPosition() {
        return pick(0x1558B8, 0x74BCF7);
    }

    public int muted() {
        return pick(0x7A828A, 0x939BA3);
    }
}
