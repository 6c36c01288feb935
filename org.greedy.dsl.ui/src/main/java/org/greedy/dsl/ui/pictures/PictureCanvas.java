package org.greedy.dsl.ui.pictures;

import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.greedy.dsl.ui.Palette;

/** A picture that fits its window until it is zoomed, and then scrolls. */
final class PictureCanvas {
    private static final double ZOOM_STEP = 1.5;
    private static final int LEAST_SIDE = 16;
    private static final int LONGEST_SIDE = 16_000;

    private final ScrolledComposite scroller;
    private final Canvas canvas;
    private final Runnable changed;
    private Optional<Image> image = Optional.empty();
    private Point size = new Point(1, 1);
    private OptionalDouble zoom = OptionalDouble.empty();

    /** The listener hears when the scale may have changed. */
    PictureCanvas(Composite parent, Runnable changed) {
        this.changed = changed;
        scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller);
        canvas = new Canvas(scroller, SWT.DOUBLE_BUFFERED);
        scroller.setContent(canvas);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        canvas.addPaintListener(event -> image.ifPresent(shown -> paint(event.gc, shown)));
        canvas.addListener(SWT.Dispose, event -> image.ifPresent(Image::dispose));
        canvas.addListener(SWT.Resize, event -> changed.run());
        canvas.addListener(SWT.MouseDown, event -> canvas.setFocus());
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            if ((event.stateMask & SWT.MOD1) != 0) {
                event.doit = false;
                zoom(Integer.signum(event.count));
            }
        });
        canvas.addListener(SWT.KeyDown, event -> {
            switch (event.character) {
                case '+', '=' -> zoom(1);
                case '-' -> zoom(-1);
                case '0' -> fit();
                default -> event.doit = true;
            }
        });
    }

    void show(Optional<Picture> picture) {
        image.ifPresent(Image::dispose);
        image = picture.map(found -> new Image(canvas.getDisplay(), found.pixels()));
        size = picture.map(Picture::size).orElse(new Point(1, 1));
        update();
    }

    /** The size and the scale; empty without a picture. */
    Optional<String> caption() {
        return image.map(any -> size.x + " × " + size.y + ", at " + Math.round(100 * scale()) + "%");
    }

    private double scale() {
        Point room = scroller.getSize();
        return zoom.orElse(Math.min((double) room.x / size.x, (double) room.y / size.y));
    }

    void zoom(int steps) {
        double longest = Math.max(size.x, size.y);
        double side = longest * scale() * Math.pow(ZOOM_STEP, steps);
        zoom = OptionalDouble.of(Math.max(LEAST_SIDE, Math.min(LONGEST_SIDE, side)) / longest);
        update();
    }

    void fit() {
        zoom = OptionalDouble.empty();
        update();
    }

    /** What is in the middle stays there. */
    private void update() {
        Rectangle room = scroller.getClientArea();
        double across = (scroller.getOrigin().x + room.width / 2.0) / Math.max(1, canvas.getSize().x);
        double down = (scroller.getOrigin().y + room.height / 2.0) / Math.max(1, canvas.getSize().y);
        scroller.setMinSize((int) (size.x * zoom.orElse(0)), (int) (size.y * zoom.orElse(0)));
        scroller.setOrigin((int) (across * canvas.getSize().x - room.width / 2.0), (int)
                (down * canvas.getSize().y - room.height / 2.0));
        canvas.redraw();
        changed.run();
    }

    /** On white in either theme, since a drawing without a ground is meant for paper. */
    private void paint(GC gc, Image shown) {
        int width = Math.max(1, (int) (size.x * scale()));
        int height = Math.max(1, (int) (size.y * scale()));
        int x = (canvas.getSize().x - width) / 2;
        int y = (canvas.getSize().y - height) / 2;
        gc.setBackground(Palette.colour(0xFFFFFF));
        gc.fillRectangle(x, y, width, height);
        gc.drawImage(shown, 0, 0, shown.getBounds().width, shown.getBounds().height, x, y, width, height);
    }

    Control control() {
        return canvas;
    }
}
