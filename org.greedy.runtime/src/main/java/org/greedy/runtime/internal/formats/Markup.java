package org.greedy.runtime.internal.formats;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.values.Texts;

/** A user's words, written so that they stay words in a language of markup. */
public final class Markup {
    private static final Map<Integer, String> SIGNS = pairs("""
            \\ \\textbackslash{}  { \\{  } \\}  $ \\$  & \\&  # \\#  % \\%  _ \\_  ^ \\textasciicircum{}
            ~ \\textasciitilde{}  < \\textless{}  > \\textgreater{}  | \\textbar{}  " \\texttt{\\char34}
            ' \\texttt{\\char13}  ` \\texttt{\\char18}  - -{}  – --{}  — ---{}  ‘ `{}  ’ '{}  “ ``{}  ” ''{}  … \\ldots{}
            ß \\ss{}  ø \\o{}  Ø \\O{}  ł \\l{}  Ł \\L{}  æ \\ae{}  ≤ $\\leq$  ≥ $\\geq$  ≠ $\\neq$  × $\\times$
            · $\\cdot$  − $-$  → $\\to$  ∞ $\\infty$  ⊕ $\\oplus$  ⊗ $\\otimes$  λ $\\lambda$  Λ $\\Lambda$""");
    private static final Map<Integer, String> ACCENTS = pairs(
            "\u0300 `  \u0301 '  \u0302 ^  \u0303 ~  \u0304 =  \u0306 u  \u0307 .  \u0308 \"  \u030A r  \u030B H  \u030C v  \u0327 c");

    /** The Greek letters that TeX knows by their Unicode names. */
    private static final String GREEK = "αβγδεζηθικμνξπρστυφχψωΓΔΘΞΠΣΥΦΨΩ";

    private Markup() {}

    private static Map<Integer, String> pairs(String words) {
        String[] items = words.split("\\s+");
        return IntStream.range(0, items.length / 2)
                .boxed()
                .collect(Collectors.toUnmodifiableMap(i -> items[2 * i].codePointAt(0), i -> items[2 * i + 1]));
    }

    /** Without what would end a comment, or what XML has no way to write. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]", " ");
    }

    public static String markdown(String text) {
        return oneLine(text).strip().replaceAll("[\\\\`*_\\[\\]<>&|#~$@]|^[-+]|(?<=^\\d{1,9})[.)]", "\\\\$0");
    }

    /** The text as LaTeX that compiles under every engine and font encoding, with no package. */
    public static String latex(String text) {
        return Normalizer.normalize(oneLine(text), Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(Markup::latex)
                .collect(Collectors.joining());
    }

    private static String latex(int character) {
        String plain = Character.toString(character);
        if (character < 128 || SIGNS.containsKey(character)) {
            return SIGNS.getOrDefault(character, plain);
        }
        if (GREEK.contains(plain)) {
            String name = Character.getName(character).replaceFirst(".* ", "");
            int capitals = Character.isUpperCase(character) ? 1 : 0;
            return "$\\" + name.substring(0, capitals)
                    + name.substring(capitals).toLowerCase(Locale.ROOT) + "$";
        }
        String parts = Normalizer.normalize(plain, Normalizer.Form.NFD);
        if (parts.matches("[a-zA-Z].") && ACCENTS.containsKey(parts.codePointAt(1))) {
            return "\\" + ACCENTS.get(parts.codePointAt(1)) + "{" + parts.charAt(0) + "}";
        }
        // pdfLaTeX stops at a character that it has no font for.
        return "\\ifdefined\\Umathchar %s\\else[U+%04X]\\fi{}".formatted(plain, character);
    }

    static String latexOrdinal(Int ordinal) {
        return "$" + Texts.inPrint(ordinal.toString(), "\\omega") + "$";
    }
}
