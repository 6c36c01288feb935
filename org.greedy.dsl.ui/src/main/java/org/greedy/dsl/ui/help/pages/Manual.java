package org.greedy.dsl.ui.help.pages;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.ui.help.pages.Prose.Look;

/** The README, and the pages that its last table lists. Reading them takes time, so it is not for a UI thread. */
public final class Manual {
    /** Where the build packs the README, docs and the examples. */
    public static final String FOLDER = "/manual/";

    public static final String EXAMPLES = "examples/";
    private static final Address README = Address.of("README.md");
    private static final Address WORKBENCH = Address.of("docs/workbench.md");
    private static final List<String> REFERENCE = List.of("docs/language.md", "docs/games.md", "docs/library.md");
    private static final int SECTIONS_WORTH_A_LIST = 5;

    private final List<Page> pages = new ArrayList<>();
    private final List<Block.Row> entries;

    public Manual() throws IOException {
        Page readme = read(README);
        pages.add(readme);
        List<Block.Row> rows = readme.blocks().stream()
                .flatMap(block -> block instanceof Block.Table table ? Stream.of(table) : Stream.empty())
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .rows();
        entries = rows.subList(1, rows.size());
        for (Block.Row entry : entries) {
            for (Prose.Run run : entry.cells().get(0).runs()) {
                if (run.link().orElse(null) instanceof Link.Inner inner) {
                    pages.add(read(inner.address()));
                }
            }
        }
    }

    public static Optional<URL> resource(String path) {
        return Optional.ofNullable(Manual.class.getResource(FOLDER + path));
    }

    public static InputStream open(String path) throws IOException {
        return resource(path)
                .orElseThrow(() -> new FileNotFoundException("it has no file " + path))
                .openStream();
    }

    private static Page read(Address address) throws IOException {
        try (InputStream in = open(address.path())) {
            return PageReader.read(Address.of(address.path()), new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    /** In the order of the contents. */
    public List<Page> pages() {
        return List.copyOf(pages);
    }

    /** Ready to be shown. */
    public Page pageAt(Address address) throws IOException {
        if (address.isSearch()) {
            return new Search(address).in(pages);
        }
        return address.path().equals(Address.CONTENTS.path())
                ? contents()
                : withSignposts(Listings.coloured(read(address)));
    }

    private Page contents() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading("contents", 1, Prose.of("Contents")));
        List<Block.Row> rows = new ArrayList<>(List.of(
                new Block.Row("header", List.of(Prose.of("Page"), Prose.of("Covers"))),
                new Block.Row(
                        "readme",
                        List.of(linkTo(pages.get(0)), Prose.of("What it is, how fast it is, and its main limits")))));
        rows.addAll(entries);
        blocks.add(new Block.Table("table", rows));
        return new Page(Address.CONTENTS, blocks);
    }

    /** A long page lists its sections below its heading, and each page names the next. */
    private Page withSignposts(Page page) {
        List<Block> blocks = new ArrayList<>(page.blocks());
        List<Prose> sections = page.all(Block.Heading.class)
                .filter(heading -> heading.level() == 2)
                .map(heading -> Prose.of(
                        heading.prose().text(),
                        Look.PLAIN,
                        new Link.Inner(page.address().at(heading.anchor()))))
                .toList();
        int place = pages.stream().map(Page::address).toList().indexOf(page.address());
        if (place >= 0 && sections.size() >= SECTIONS_WORTH_A_LIST) {
            blocks.add(1, new Block.Paragraph("@sections", 0, "", Prose.join(sections, " · ")));
        }
        if (place >= 0 && place + 1 < pages.size()) {
            blocks.add(new Block.Paragraph(
                    "@next", 0, "", Prose.of("Next: ", Look.MUTED).and(linkTo(pages.get(place + 1)))));
        }
        return new Page(page.address(), blocks);
    }

    private static Prose linkTo(Page page) {
        return Prose.of(page.title(), Look.PLAIN, new Link.Inner(page.address()));
    }

    /** Where the reference defines a keyword or a name of the library. Any other word leads to the language's page. */
    public Address aboutWord(String word) {
        Predicate<Block> defines = block -> block instanceof Block.Row row
                && codeIn(row.cells().get(0)).anyMatch(code -> code.split("[ (:]")[0].equals(word));
        Predicate<Block> uses = block -> block instanceof Block.Row row
                && codeIn(row.cells().get(1))
                        .filter(code -> code.contains(" ") || code.equals(word))
                        .anyMatch(code -> List.of(code.split("\\W+")).contains(word));
        Predicate<Block> mentions = block -> codeIn(block.prose())
                .filter(code -> code.contains(" " + word + " "))
                .anyMatch(code -> has(code, Token.Kind.NAME));
        return (has(word, Token.Kind.KEYWORD) ? Stream.of(defines, uses, mentions) : Stream.of(defines))
                .flatMap(test -> REFERENCE.stream().flatMap(path -> find(path::equals, test)))
                .findFirst()
                .map(found -> new Address(found.path(), found.anchor(), word))
                .orElse(Address.of(REFERENCE.get(0)));
    }

    /** The section whose heading names a view, as "The table view" does, or else the workbench's page. */
    public Address aboutView(String name) {
        Set<String> titles = Stream.of("the %s view", "the %s")
                .map(form -> form.formatted(name.toLowerCase(Locale.ROOT)))
                .collect(Collectors.toSet());
        return find(
                        path -> true,
                        block -> block instanceof Block.Heading
                                && titles.contains(block.prose().text().toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(WORKBENCH);
    }

    private Stream<Address> find(Predicate<String> paths, Predicate<Block> test) {
        return pages.stream()
                .filter(page -> paths.test(page.address().path()))
                .flatMap(page ->
                        page.passages().filter(test).map(block -> page.address().at(block.anchor())));
    }

    private static Stream<String> codeIn(Prose prose) {
        return prose.runs().stream().filter(run -> run.look() == Look.CODE).map(Prose.Run::text);
    }

    private static boolean has(String code, Token.Kind kind) {
        return Token.allOf(code).stream().anyMatch(token -> token.kind() == kind);
    }
}
