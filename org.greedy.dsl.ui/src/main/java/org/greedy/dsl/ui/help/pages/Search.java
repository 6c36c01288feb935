package org.greedy.dsl.ui.help.pages;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.ui.help.pages.Prose.Look;

/** Finds the sections that hold every word of a query, each at the start of a word, in any case and with any accents. */
public final class Search {
    private static final int MOST_HITS = 40;
    private static final int EXCERPT = 160;
    private static final int BEFORE_MATCH = 50;

    private record Hit(Page page, Block heading, Block passage, int score) {}

    private final Address address;
    private final List<Pattern> words;

    public Search(Address address) {
        this.address = address;
        words = address.words().stream()
                .map(word -> Pattern.compile((Character.isLetterOrDigit(word.charAt(0)) ? "(?<![\\p{L}\\d])" : "")
                        + Pattern.quote(folded(word))))
                .toList();
    }

    /** One character for each, so that offsets stay. */
    private static String folded(String text) {
        StringBuilder plain = new StringBuilder();
        text.chars()
                .forEach(letter -> plain.append(Character.toLowerCase(
                        Character.isLetter(letter) && letter > 127
                                ? Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFD)
                                        .charAt(0)
                                : (char) letter)));
        return plain.toString();
    }

    /** Where the words stand in a text. */
    public Stream<MatchResult> matchesIn(String text) {
        String plain = folded(text);
        return words.stream().flatMap(word -> word.matcher(plain).results());
    }

    Page in(List<Page> pages) {
        List<Hit> hits = pages.stream()
                .flatMap(page -> sectionsOf(page).stream().flatMap(section -> hitIn(page, section).stream()))
                .sorted(Comparator.comparingInt(Hit::score).reversed())
                .toList();
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading("search", 1, Prose.of("Search")));
        blocks.add(new Block.Paragraph("@tally", 0, "", Prose.of(tallyOf(hits.size()), Look.MUTED)));
        for (Hit hit : hits.subList(0, Math.min(MOST_HITS, hits.size()))) {
            String section = hit.heading().prose().text();
            String title = hit.page().title();
            Link link = new Link.Inner(
                    new Address(hit.page().address().path(), hit.passage().anchor(), address.query()));
            blocks.add(new Block.Paragraph(
                    "@" + blocks.size(),
                    0,
                    "",
                    Prose.of(section.equals(title) ? title : title + " › " + section, Look.BOLD, link)
                            .and(Prose.of("\n" + excerptOf(hit)))));
        }
        return new Page(address, blocks);
    }

    private String tallyOf(int hits) {
        if (words.isEmpty()) {
            return "Type some words above, to search every page.";
        }
        return switch (hits) {
            case 0 -> words.size() == 1 ? "No section has this word." : "No section has all these words.";
            case 1 -> "1 section";
            default -> (hits > MOST_HITS ? "The best " + MOST_HITS + " of " : "") + hits + " sections";
        };
    }

    private static List<List<Block>> sectionsOf(Page page) {
        List<List<Block>> sections = new ArrayList<>();
        page.passages().forEach(block -> {
            if (block instanceof Block.Heading || sections.isEmpty()) {
                sections.add(new ArrayList<>());
            }
            sections.get(sections.size() - 1).add(block);
        });
        return sections;
    }

    private Optional<Hit> hitIn(Page page, List<Block> section) {
        String all = section.stream().map(block -> block.prose().text()).collect(Collectors.joining("\n"));
        if (wordsIn(all) == 0 || wordsIn(page.title() + "\n" + all) < words.size()) {
            return Optional.empty();
        }
        Block best = Collections.max(section, Comparator.comparingInt(this::scoreOf));
        int often = (int) matchesIn(all).limit(5).count();
        return Optional.of(new Hit(page, section.get(0), best, scoreOf(best) + often));
    }

    /** A heading, or the first cell of a row, says what the rest is about. */
    private int scoreOf(Block block) {
        String subject = block instanceof Block.Heading
                ? block.prose().text()
                : block instanceof Block.Row row ? row.cells().get(0).text() : "";
        boolean isDefined = subject.split("[(:]")[0].equalsIgnoreCase(address.query());
        return 10 * wordsIn(block.prose().text()) + 6 * wordsIn(subject) + (isDefined ? 10 : 0);
    }

    private int wordsIn(String text) {
        String plain = folded(text);
        return (int) words.stream().filter(word -> word.matcher(plain).find()).count();
    }

    /** A heading is followed by the start of its section. */
    private String excerptOf(Hit hit) {
        Block passage = hit.page()
                .passages()
                .dropWhile(block -> block != hit.passage())
                .filter(block -> !(block instanceof Block.Heading))
                .findFirst()
                .orElse(hit.passage());
        String text = passage.prose().text().replaceAll("\\s+", " ").strip();
        int match = matchesIn(text).mapToInt(MatchResult::start).min().orElse(0);
        int from = text.lastIndexOf(' ', match - BEFORE_MATCH) + 1;
        int to = text.indexOf(' ', from + EXCERPT);
        return (from > 0 ? "… " : "") + (to < 0 ? text.substring(from) : text.substring(from, to) + " …");
    }
}
