package org.greedy.dsl.ui.help;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.PaintObjectEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.greedy.dsl.ui.help.pages.Address;
import org.greedy.dsl.ui.help.pages.Link;
import org.greedy.dsl.ui.help.pages.Page;
import org.greedy.dsl.ui.help.pages.Search;

/** Shows a page, keeps its place when the width or the theme changes, and reports the links that are chosen. */
final class PageText {
    private static final int MARGIN = 14;
    private static final int WIDEST = 820;
    private static final int NARROWEST = 120;
    private static final int SCROLL_STEP = 40;
    private static final int PAUSE_IN_RESIZING = 80;

    /** A page with its pictures, by their paths. */
    record Loaded(Address address, Page page, Map<String, ImageData> pictures) {}

    private final StyledText text;
    private final ResourceManager fonts;
    private final Consumer<Link> follower;
    private final Runnable resetting = this::setAgain;
    private final Map<String, Image> images = new HashMap<>();
    private Loaded shown;
    private Typesetter set;
    private Styles styles;
    private int setWidth;

    PageText(Composite parent, Consumer<Link> follower) {
        this.follower = follower;
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        fonts = new LocalResourceManager(JFaceResources.getResources(), text);
        text.setFont(JFaceResources.getDialogFont());
        text.setLineSpacing(2);
        text.setCaret(null);
        text.addPaintObjectListener(PageText::drawPicture);
        text.addListener(SWT.Paint, this::drawRules);
        text.addListener(SWT.Resize, event -> event.display.timerExec(PAUSE_IN_RESIZING, resetting));
        text.addListener(SWT.Dispose, event -> images.values().forEach(Image::dispose));
        text.addListener(SWT.MouseMove, this::point);
        text.addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && event.count == 1 && text.getSelectionCount() == 0) {
                linkAt(event).ifPresent(follower);
            }
        });
        text.addVerifyKeyListener(event -> event.doit = !takes(event.keyCode, event.stateMask));
        text.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
                event.doit = !selectLink(event.detail == SWT.TRAVERSE_TAB_NEXT);
            }
        });
    }

    StyledText widget() {
        return text;
    }

    void show(Loaded loaded) {
        List<Image> old = List.copyOf(images.values());
        images.clear();
        loaded.pictures().forEach((path, data) -> images.put(path, new Image(text.getDisplay(), data)));
        shown = loaded;
        setAt(loaded.address().anchor());
        old.forEach(Image::dispose);
    }

    /** The address of the block at the top of the view. */
    Optional<Address> place() {
        int top = text.getLineIndex(text.getTopMargin());
        return Optional.ofNullable(shown)
                .map(loaded -> loaded.address()
                        .at(set.anchors().entrySet().stream()
                                .takeWhile(anchor -> anchor.getValue() <= top)
                                .map(Map.Entry::getKey)
                                .reduce("", (earlier, later) -> later)));
    }

    Stream<Link> links() {
        return linkRanges().map(range -> (Link) range.data);
    }

    private void setAgain() {
        if (!text.isDisposed() && shown != null && isStale()) {
            setAt(place().orElseThrow().anchor());
        }
    }

    private boolean isStale() {
        return setWidth != text.getClientArea().width || !text.getBackground().equals(styles.background());
    }

    private void setAt(String anchor) {
        setWidth = text.getClientArea().width;
        styles = new Styles(fonts, text.getBackground());
        int margin = Math.max(MARGIN, (setWidth - WIDEST) / 2);
        int width = Math.max(NARROWEST, setWidth - 2 * margin - 4);
        Typesetter fresh = new Typesetter(shown.page(), picture -> images.get(picture.path()), styles, width);
        text.setRedraw(false);
        text.setText("");
        text.setMargins(margin, MARGIN / 2, margin, MARGIN / 2);
        fresh.fill(text);
        set = fresh;
        new Search(shown.address()).matchesIn(text.getText()).forEach(this::mark);
        int line = set.anchors().getOrDefault(anchor, 0);
        text.setCaretOffset(text.getOffsetAtLine(line));
        text.setTopIndex(line);
        scrollBy(text.getLinePixel(line) - text.getTopMargin());
        text.setRedraw(true);
    }

    private void mark(MatchResult match) {
        for (StyleRange range : text.getStyleRanges(match.start(), match.end() - match.start())) {
            range.background = styles.mark();
            text.setStyleRange(range);
        }
    }

    private static void drawPicture(PaintObjectEvent event) {
        if (event.style.data instanceof Image image) {
            GlyphMetrics room = event.style.metrics;
            Rectangle size = image.getBounds();
            int top = event.y + event.ascent - room.ascent;
            event.gc.setInterpolation(SWT.HIGH);
            event.gc.drawImage(image, 0, 0, size.width, size.height, event.x, top, room.width, room.ascent);
        }
    }

    private void drawRules(Event event) {
        if (shown == null) {
            return;
        }
        if (isStale()) {
            event.display.timerExec(PAUSE_IN_RESIZING, resetting);
        }
        event.gc.setForeground(styles.rule());
        int right = text.getClientArea().width - text.getRightMargin();
        for (int line = text.getLineIndex(event.y); line <= text.getLineIndex(event.y + event.height); line++) {
            int y = text.getLinePixel(line) + Typesetter.ROW_PADDING / 2 - 1;
            if (set.trimOf(line) == Typesetter.Trim.RULE && y >= text.getTopMargin()) {
                event.gc.drawLine(text.getLeftMargin(), y, right, y);
            }
        }
    }

    private void point(Event event) {
        Optional<Link> link = linkAt(event);
        text.setCursor(link.isPresent() ? event.display.getSystemCursor(SWT.CURSOR_HAND) : null);
        text.setToolTipText(
                link.orElse(null) instanceof Link.Web web ? web.url().replace("&", "&&") : null);
    }

    private Optional<Link> linkAt(Event event) {
        return linkAt(text.getOffsetAtPoint(new Point(event.x, event.y)));
    }

    private Optional<Link> linkAt(int offset) {
        return offset < 0 || offset >= text.getCharCount()
                ? Optional.empty()
                : Optional.ofNullable(text.getStyleRangeAtOffset(offset))
                        .map(range -> range.data instanceof Link link ? link : null);
    }

    private Stream<StyleRange> linkRanges() {
        return Stream.of(text.getStyleRanges()).filter(range -> range.data instanceof Link);
    }

    /** Tab goes through the links, and leaves the page after the last. */
    private boolean selectLink(boolean isForward) {
        Point selection = text.getSelection();
        Optional<StyleRange> next = linkRanges()
                .filter(range -> isForward ? range.start >= selection.y : range.start < selection.x)
                .reduce((earlier, later) -> isForward ? earlier : later);
        next.ifPresent(range -> text.setSelection(range.start, range.start + range.length));
        return next.isPresent();
    }

    /** Without a caret the keys scroll, and Enter follows the selected link. */
    private boolean takes(int key, int modifiers) {
        if (modifiers != 0) {
            return false;
        }
        int page = text.getClientArea().height - SCROLL_STEP;
        switch (key) {
            case SWT.ARROW_DOWN -> scrollBy(SCROLL_STEP);
            case SWT.ARROW_UP -> scrollBy(-SCROLL_STEP);
            case SWT.PAGE_DOWN, SWT.SPACE -> scrollBy(page);
            case SWT.PAGE_UP -> scrollBy(-page);
            case SWT.HOME -> text.setTopIndex(0);
            case SWT.END -> text.setTopIndex(text.getLineCount() - 1);
            case SWT.CR, SWT.KEYPAD_CR ->
                linkAt(text.getSelectionCount() > 0 ? text.getSelection().x : -1)
                        .ifPresent(follower);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void scrollBy(int pixels) {
        text.setTopPixel(Math.max(0, text.getTopPixel() + pixels));
    }
}
