package org.greedy.dsl.ui.help;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.greedy.dsl.ui.help.pages.Block;
import org.greedy.dsl.ui.help.pages.Link;
import org.greedy.dsl.ui.help.pages.Page;
import org.greedy.dsl.ui.help.pages.Prose;
import org.greedy.dsl.ui.help.pages.Prose.Look;

/** Sets a page at one width. A table's cells are wrapped here and lined up by tabs, so that they stay text. */
final class Typesetter {
    static final int ROW_PADDING = 8;
    private static final int PARAGRAPH_GAP = 10;
    private static final int LIST_INDENT = 20;
    private static final int CODE_INDENT = 8;
    private static final int HANGING_INDENT = 24;

    /** What lies behind or around a line. */
    enum Trim {
        NONE,
        /** A rule above it. */
        RULE,
        CODE,
        /** The links above a block of code. */
        CODE_LINKS
    }

    /** A line of the widget, which may wrap. The level is that of a heading, or else 0. */
    private record Line(Prose prose, int level, int above, int indent, int wrapIndent, int[] tabs, Trim trim) {}

    private final Styles styles;
    private final int width;
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, Integer> anchors = new LinkedHashMap<>();
    private final Map<Integer, Image> pictures = new HashMap<>();

    Typesetter(Page page, Function<Block.Picture, Image> images, Styles styles, int width) {
        this.styles = styles;
        this.width = width;
        for (Block block : page.blocks()) {
            anchors.put(block.anchor(), lines.size());
            if (block instanceof Block.Heading heading) {
                int above = lines.isEmpty() ? 0 : 2 * PARAGRAPH_GAP;
                lines.add(new Line(block.prose(), heading.level(), above, 0, 0, null, Trim.NONE));
            } else if (block instanceof Block.Paragraph paragraph) {
                set(paragraph);
            } else if (block instanceof Block.Code code) {
                set(code);
            } else if (block instanceof Block.Table table) {
                set(table);
            } else if (block instanceof Block.Picture picture) {
                pictures.put(lines.size(), images.apply(picture));
                add(Prose.of("\uFFFC"), PARAGRAPH_GAP, 0, Trim.NONE);
                if (!block.prose().text().isEmpty()) {
                    add(block.prose().as(Look.MUTED), 2, 0, Trim.NONE);
                }
            }
        }
    }

    private void add(Prose prose, int above, int indent, Trim trim) {
        lines.add(new Line(prose, 0, above, indent, indent, null, trim));
    }

    private void set(Block.Paragraph paragraph) {
        int indent = LIST_INDENT * paragraph.depth();
        if (paragraph.bullet().isEmpty()) {
            int above = PARAGRAPH_GAP;
            for (Prose line : paragraph.prose().lines()) {
                add(line, above, indent, Trim.NONE);
                above = 0;
            }
        } else {
            Prose bullet = Prose.of(paragraph.bullet() + "  ");
            int start = Math.max(0, indent - styles.widthOf(bullet));
            int text = start + styles.widthOf(bullet);
            lines.add(new Line(bullet.and(paragraph.prose()), 0, PARAGRAPH_GAP / 2, start, text, null, Trim.NONE));
        }
    }

    private void set(Block.Code code) {
        String text = code.prose().text();
        // What a command prints is of no use in a terminal.
        String copied = code.language().equals("console")
                ? text.lines()
                        .filter(line -> line.startsWith("$ "))
                        .map(line -> line.substring(2))
                        .collect(Collectors.joining("\n"))
                : text;
        Prose links = Prose.of("Copy", Look.PLAIN, new Link.Copy(copied)).and(Prose.of("\u00A0\u00A0"));
        if (!code.file().isEmpty()) {
            links = Prose.of("Add to " + code.file(), Look.BOLD, new Link.Add(code.file(), text))
                    .and(Prose.of("    "))
                    .and(links);
        }
        add(links, PARAGRAPH_GAP, 0, Trim.CODE_LINKS);
        code.prose().lines().stream()
                .dropWhile(line -> line.text().isBlank())
                .forEach(line ->
                        lines.add(new Line(line, 0, 0, CODE_INDENT, CODE_INDENT + HANGING_INDENT, null, Trim.CODE)));
    }

    private void set(Block.Table table) {
        List<List<Prose>> rows =
                new ArrayList<>(table.rows().stream().map(Block.Row::cells).toList());
        List<Prose> header = rows.get(0);
        rows.set(0, header.stream().map(cell -> cell.as(Look.BOLD)).toList());
        Optional<int[]> columns = Columns.of(rows, width, styles);
        for (int row = columns.isPresent() ? 0 : 1; row < rows.size(); row++) {
            anchors.put(table.rows().get(row).anchor(), lines.size());
            if (columns.isPresent()) {
                setAcross(rows.get(row), columns.get(), row == 0);
            } else {
                setDown(rows.get(row), header);
            }
        }
    }

    private void setAcross(List<Prose> cells, int[] widths, boolean isHeader) {
        List<List<Prose>> wrapped = IntStream.range(0, widths.length)
                .mapToObj(column -> styles.wrap(cells.get(column), widths[column]))
                .toList();
        int[] tabs = IntStream.of(widths).map(each -> each + Columns.GAP).toArray();
        Arrays.parallelPrefix(tabs, Integer::sum);
        int height = wrapped.stream().mapToInt(List::size).max().orElse(0);
        for (int i = 0; i < height; i++) {
            int line = i;
            Prose prose = Prose.join(
                    wrapped.stream()
                            .map(cell -> line < cell.size() ? cell.get(line) : Prose.of(""))
                            .toList(),
                    "\t");
            int above = line > 0 ? 0 : isHeader ? PARAGRAPH_GAP : ROW_PADDING;
            lines.add(new Line(prose, 0, above, 0, 0, tabs, line == 0 && !isHeader ? Trim.RULE : Trim.NONE));
        }
    }

    /** In a narrow view a row becomes an entry, with its other cells below the first. */
    private void setDown(List<Prose> cells, List<Prose> header) {
        add(cells.get(0).as(Look.BOLD), ROW_PADDING, 0, Trim.RULE);
        for (int column = 1; column < cells.size(); column++) {
            String name = cells.size() > 2 ? header.get(column).text() + ": " : "";
            if (!cells.get(column).text().isEmpty()) {
                add(Prose.of(name, Look.MUTED).and(cells.get(column)), 0, LIST_INDENT, Trim.NONE);
            }
        }
    }

    /** The line at which each block starts, in order. */
    Map<String, Integer> anchors() {
        return anchors;
    }

    Trim trimOf(int line) {
        return lines.get(line).trim();
    }

    /** A picture's range has the picture as its data. */
    void fill(StyledText widget) {
        StringBuilder text = new StringBuilder();
        List<StyleRange> ranges = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            text.append(i == 0 ? "" : "\n");
            for (Prose.Run run : line.prose().runs()) {
                if (!run.text().isEmpty()) {
                    StyleRange range = styles.of(run, text.length(), line.level());
                    Optional.ofNullable(pictures.get(i)).ifPresent(image -> makeRoom(range, image));
                    ranges.add(range);
                    text.append(run.text());
                }
            }
        }
        widget.setText(text.toString());
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            widget.setLineIndent(i, 1, line.indent());
            widget.setLineWrapIndent(i, 1, line.wrapIndent());
            widget.setLineVerticalIndent(i, line.above());
            if (line.tabs() != null) {
                widget.setLineTabStops(i, 1, line.tabs());
            }
            if (line.trim() == Trim.CODE || line.trim() == Trim.CODE_LINKS) {
                widget.setLineBackground(i, 1, styles.behindCode());
            }
            if (line.trim() == Trim.CODE_LINKS) {
                widget.setLineAlignment(i, 1, SWT.RIGHT);
            }
        }
        // Last, since only this makes the widget measure again the lines that are out of view.
        widget.setStyleRanges(ranges.toArray(StyleRange[]::new));
    }

    private void makeRoom(StyleRange range, Image image) {
        Rectangle size = image.getBounds();
        int shown = Math.min(size.width, width);
        range.metrics = new GlyphMetrics(Math.max(1, size.height * shown / size.width), 0, shown);
        range.data = image;
    }
}
