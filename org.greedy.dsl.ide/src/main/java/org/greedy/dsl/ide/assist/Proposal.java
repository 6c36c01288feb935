package org.greedy.dsl.ide.assist;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.greedy.dsl.ide.analysis.Role;
import org.greedy.dsl.ide.analysis.Symbol;

/**
 * Something to insert.
 *
 * @param template the text, in which {@code ${name}} is a field to fill in and {@code ${cursor}} the place to end
 * @param role empty for a keyword or a template
 */
public record Proposal(String label, String template, String detail, String documentation, Optional<Role> role) {
    public static final Pattern FIELD = Pattern.compile("\\$\\{(.*?)}");
    public static final String CURSOR = "cursor";

    static Proposal word(String word) {
        return new Proposal(word, word, "", "", Optional.empty());
    }

    static Proposal local(String name) {
        return new Proposal(name, name, "", "", Optional.of(Role.VARIABLE));
    }

    /** The first few parameters may be supplied by the context, as a property's subject is. */
    static Proposal call(Symbol symbol, int supplied) {
        String arguments = symbol.parameters().stream()
                .skip(supplied)
                .map(slot -> "${" + (slot.name().equals(CURSOR) ? "_" : "") + slot.name() + "}")
                .collect(Collectors.joining(", "));
        return new Proposal(
                symbol.name(),
                symbol.name() + (arguments.isEmpty() ? "" : "(" + arguments + ")"),
                symbol.heading(),
                symbol.documentation(),
                Optional.of(symbol.role()));
    }

    /** The text with each field's name as its content. */
    public String plain() {
        return FIELD.matcher(template).replaceAll(field -> field.group(1).equals(CURSOR) ? "" : field.group(1));
    }

    /** The same, for a list of proposals. */
    public String inOneLine() {
        return plain().replaceAll("\\s+", " ").strip();
    }
}
