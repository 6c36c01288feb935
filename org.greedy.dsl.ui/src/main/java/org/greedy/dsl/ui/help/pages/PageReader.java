package org.greedy.dsl.ui.help.pages;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.greedy.dsl.ui.help.pages.Prose.Look;

/** Turns Markdown into a page. */
final class PageReader {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final Address address;
    private final List<Block> blocks = new ArrayList<>();
    private final Map<String, Integer> slugs = new HashMap<>();
    private int count;

    private PageReader(Address address) {
        this.address = address;
    }

    static Page read(Address address, String markdown) {
        PageReader reader = new PageReader(address);
        reader.read(PARSER.parse(markdown), 0, "");
        return new Page(address, List.copyOf(reader.blocks));
    }

    private static Stream<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    private void read(Node node, int depth, String bullet) {
        if (node instanceof Heading heading) {
            Prose title = proseOf(node);
            blocks.add(new Block.Heading(slugOf(title.text()), heading.getLevel(), title));
        } else if (node instanceof Paragraph && childrenOf(node).anyMatch(Image.class::isInstance)) {
            readPictures(node);
        } else if (node instanceof Paragraph) {
            blocks.add(new Block.Paragraph(anchor(), depth, bullet, proseOf(node)));
        } else if (node instanceof FencedCodeBlock code) {
            addCode(code.getInfo(), code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            addCode("", code.getLiteral());
        } else if (node instanceof TableBlock) {
            blocks.add(new Block.Table(
                    anchor(),
                    childrenOf(node)
                            .flatMap(PageReader::childrenOf)
                            .map(row -> new Block.Row(
                                    anchor(), childrenOf(row).map(this::proseOf).toList()))
                            .toList()));
        } else if (node instanceof ListBlock) {
            int number = node instanceof OrderedList list ? list.getMarkerStartNumber() : 0;
            for (Node item : childrenOf(node).toList()) {
                read(item, depth + 1, node instanceof OrderedList ? number++ + "." : "•");
            }
        } else {
            childrenOf(node).forEach(child -> read(child, depth, child.getPrevious() == null ? bullet : ""));
        }
    }

    private void readPictures(Node paragraph) {
        childrenOf(paragraph).forEach(child -> {
            if (child instanceof Image image) {
                blocks.add(new Block.Picture(
                        anchor(), address.resolve(image.getDestination()).path(), proseOf(image)));
            }
        });
        Prose around = new Prose(childrenOf(paragraph)
                .filter(child -> !(child instanceof Image))
                .flatMap(child -> runsOf(child, Look.PLAIN, Optional.empty()))
                .toList());
        if (!around.text().isBlank()) {
            blocks.add(new Block.Paragraph(anchor(), 0, "", around));
        }
    }

    private void addCode(String fence, String text) {
        String[] words = (fence + " ").split(" ", 2);
        blocks.add(new Block.Code(anchor(), words[0], words[1].strip(), Prose.of(text, Look.CODE)));
    }

    private String anchor() {
        return "@" + count++;
    }

    private String slugOf(String title) {
        String slug =
                title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d _-]", "").replace(' ', '-');
        int earlier = slugs.merge(slug, 1, Integer::sum) - 1;
        return earlier == 0 ? slug : slug + "-" + earlier;
    }

    private Prose proseOf(Node node) {
        return new Prose(runsOf(node, Look.PLAIN, Optional.empty()).toList());
    }

    private Stream<Prose.Run> runsOf(Node node, Look look, Optional<Link> link) {
        if (node instanceof Text text) {
            return Stream.of(new Prose.Run(text.getLiteral(), look, link));
        } else if (node instanceof HtmlInline tag) {
            return Stream.of(new Prose.Run(tag.getLiteral(), look, link));
        } else if (node instanceof Code code) {
            return Stream.of(new Prose.Run(code.getLiteral(), Look.CODE, link));
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return Stream.of(new Prose.Run(" ", look, link));
        }
        Look inner = node instanceof StrongEmphasis ? Look.BOLD : node instanceof Emphasis ? Look.ITALIC : look;
        Optional<Link> target = node instanceof org.commonmark.node.Link to ? linkTo(to.getDestination()) : link;
        return childrenOf(node).flatMap(child -> runsOf(child, inner, target));
    }

    /** Empty for a file of the repository that the plug-in does not carry. */
    private Optional<Link> linkTo(String destination) {
        if (destination.matches("https?://.*")) {
            return Optional.of(new Link.Web(destination));
        } else if (destination.startsWith("view:")) {
            return Optional.of(new Link.View(destination.substring("view:".length())));
        } else if (destination.equals("new:file")) {
            return Optional.of(new Link.NewFile());
        }
        Address target = address.resolve(destination);
        boolean isPacked = Manual.resource(target.path()).isPresent();
        if (isPacked && (target.path() + "/").startsWith(Manual.EXAMPLES)) {
            return Optional.of(new Link.Example(target.path().replaceFirst("^" + Manual.EXAMPLES + "?", "")));
        }
        return isPacked && target.path().endsWith(".md") || target.equals(Address.CONTENTS)
                ? Optional.of(new Link.Inner(target))
                : Optional.empty();
    }
}
