package org.greedy.dsl.parsing;

import java.util.Map;
import java.util.Optional;

/** Characters that come from papers, word processors and other languages, and what Greedy has in their place. */
final class Characters {
    private static final Map<String, String> REPLACEMENTS = Map.ofEntries(
            Map.entry("−–—‐‑", "-"),
            Map.entry("“”„‘’'`", "\""),
            Map.entry("≤⩽", "<="),
            Map.entry("≥⩾", ">="),
            Map.entry("≠", "!="),
            Map.entry("×·⋅∗", "*"),
            Map.entry("÷", "div"),
            Map.entry("…", ".."),
            Map.entry("∈", "in"),
            Map.entry("∀", "forall"),
            Map.entry("∃", "exists"),
            Map.entry("∧&", "and"),
            Map.entry("∨|", "or"),
            Map.entry("¬!~", "not"),
            Map.entry("⇒→⟹", "=>"),
            Map.entry("⊕", "xor"),
            Map.entry("²", "^2"),
            Map.entry("³", "^3"),
            Map.entry("∅", "{}"),
            Map.entry("#", "//"));

    private Characters() {}

    static Optional<String> replacementOf(int character) {
        return character == ';'
                ? Optional.of("")
                : REPLACEMENTS.entrySet().stream()
                        .filter(entry -> entry.getKey().indexOf(character) >= 0)
                        .map(Map.Entry::getValue)
                        .findFirst();
    }

    static String explain(int character) {
        if (character == ';') {
            return "Greedy has no ';': leave it out";
        }
        int type = Character.getType(character);
        boolean isInvisible = Character.isSpaceChar(character) || type == Character.CONTROL || type == Character.FORMAT;
        String name = character < 0x7F && !isInvisible ? "" : String.format(" (U+%04X)", character);
        if (isInvisible) {
            return "there is an invisible character here" + name + "; delete it or write a plain space";
        }
        String advice = replacementOf(character)
                .map(right -> "; write '" + right + "' instead")
                .orElse("");
        return "the character '" + Character.toString(character) + "'" + name + " is not part of Greedy" + advice;
    }
}
