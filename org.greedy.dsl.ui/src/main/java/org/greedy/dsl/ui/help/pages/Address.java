package org.greedy.dsl.ui.help.pages;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A place in the manual.
 *
 * @param path from the repository's root, as in {@code docs/games.md}
 * @param anchor empty for the top of the page
 * @param query the words to mark there
 */
public record Address(String path, String anchor, String query) {
    public static final Address WELCOME = of("welcome.md");
    public static final Address CONTENTS = of("contents");
    public static final Address TUTORIAL = of("docs/tutorial.md");
    private static final String SEARCH = "search";

    public static Address of(String path) {
        return new Address(path, "", "");
    }

    public static Address ofSearch(String query) {
        return new Address(SEARCH, "", query.strip());
    }

    public boolean isSearch() {
        return path.equals(SEARCH);
    }

    public Address at(String other) {
        return new Address(path, other, query);
    }

    public List<String> words() {
        return Stream.of(query.split("(?U)\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    Address resolve(String relative) {
        URI target = URI.create(path).resolve(relative);
        return new Address(target.getPath(), Objects.requireNonNullElse(target.getFragment(), ""), "");
    }
}
