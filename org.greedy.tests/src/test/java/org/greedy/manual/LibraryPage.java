package org.greedy.manual;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.greedy.runtime.internal.formats.Markup;

/** Makes docs/library.md of the prelude: a section for each line comment, and a row for each doc comment. */
final class LibraryPage {
    private static final String PREFACE = """
            # The library

            <!-- Generated from the prelude's comments. contributing.md says how to renew it. -->

            Every file sees these names, unless it declares or imports the same one. A parameter without a
            [kind](language.md#declarations) is an integer. `several` is a collection or several numbers, and `item` is the kind of
            the argument, or of its items. A function from an algebra or a game to a truth value is also a property, as in
            `A is latin, ring(NimSum)`. `mex(S)`, the least natural number that S lacks, is part of the language.
            """;
    private static final Pattern PART = Pattern.compile(
            "(?m)^// (?<section>.*)\n\n(?=/\\*\\*)|^/\\*\\*(?<comment>(?s:.*?))\\*/\n(?<keyword>\\w+) (?<rest>.*)");

    private LibraryPage() {}

    static String of(String prelude) {
        StringBuilder page = new StringBuilder(PREFACE);
        for (Matcher part = PART.matcher(prelude); part.find(); ) {
            if (part.group("section") != null) {
                page.append("\n## " + part.group("section") + "\n\n| Name | Meaning |\n| --- | --- |\n");
            } else {
                String meaning = Markup.markdown(part.group("comment").replaceAll("\n *\\*", ""));
                page.append("| `" + signature(part.group("keyword"), part.group("rest")) + "` | " + meaning + " |\n");
            }
        }
        return page.toString();
    }

    private static String signature(String keyword, String rest) {
        String head = rest.split(" (=|\\{|extends)( |$)")[0];
        return switch (keyword) {
            case "law" -> rest;
            case "def" -> head;
            default -> head + ": " + keyword;
        };
    }
}
