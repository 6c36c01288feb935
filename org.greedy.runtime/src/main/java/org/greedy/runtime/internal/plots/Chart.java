package org.greedy.runtime.internal.plots;

import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.internal.budget.Meter;

/** Sets of positions as a scatter, and lists as graphs, with a legend if there are several. */
final class Chart extends Figure {
    private static final double GRAPH_WIDTH = 360;
    private static final double GRAPH_HEIGHT = 216;
    private static final double TICK_GAP = 30;
    private static final double KEY_WIDTH = 18;
    private static final double LARGEST_RADIUS = 3;

    /** A sequence with more terms than this is drawn without the line through them. */
    private static final int MOST_JOINED = 200;

    /** Of the points in a square of this side, in points, one is drawn. */
    private static final double GRAIN = 0.25;

    /** A narrower or flatter box has no room for its captions. */
    private static final double LEAST_WIDTH = 180;

    private static final double LEAST_HEIGHT = 72;

    /** How many times one axis may exceed the other, before true slopes would leave only a line to see. */
    private static final double MOST_SKEW_OF_POSITIONS = 20;

    private static final double MOST_SKEW_OF_TERMS = 4;
    private static final double RING_RADIUS = 7;
    private static final double LEGEND_BESIDE = 126;

    /** The sizes of the box that are tried for a given room. */
    private static final double LARGEST = 2;

    private static final double SMALLEST = 0.5;
    private static final double SHRINKING = 0.95;

    private final List<Series> series;

    /** The points that have a ring around them. */
    private final Optional<Series> ringed;

    /** Of x and of y. */
    private final List<DoubleSummaryStatistics> extents;

    /** Against the usual size of the box. */
    private final double size;

    private final boolean hasLegendBeside;

    Chart(List<Series> series, Optional<Series> ringed) {
        this.series = series;
        this.ringed = ringed;
        extents = Stream.of(0, 1)
                .map(coordinate -> Stream.concat(series.stream(), ringed.stream())
                        .flatMapToDouble(each -> each.extent(coordinate))
                        .summaryStatistics())
                .toList();
        size = 1;
        hasLegendBeside = false;
    }

    private Chart(Chart other, double size, boolean hasLegendBeside) {
        series = other.series;
        ringed = other.ringed;
        extents = other.extents;
        this.size = size;
        this.hasLegendBeside = hasLegendBeside;
    }

    /** The largest box that fits, with the legend below or beside it. If none does, the smallest and flattest. */
    @Override
    Figure within(double width, double height, Captions captions) {
        for (double trial = LARGEST; trial > SMALLEST; trial *= SHRINKING) {
            for (boolean isBeside : List.of(false, true)) {
                Chart chart = new Chart(this, trial, isBeside);
                Frame frame = chart.frame(captions);
                if (frame.width() <= width && frame.height() <= height) {
                    return chart;
                }
            }
        }
        Chart flattest = new Chart(this, SMALLEST, true);
        return flattest.frame(captions).width() <= width ? flattest : new Chart(this, SMALLEST, false);
    }

    Chart with(Chart other) {
        return new Chart(Stream.concat(series.stream(), other.series.stream()).toList(), ringed);
    }

    Chart ringing(Series points) {
        return new Chart(series, Optional.of(points));
    }

    private Series.Kind kind() {
        return Collections.min(series.stream().map(Series::kind).toList());
    }

    @Override
    public boolean hasTrueSlopes() {
        double skew = Math.abs(Math.log(axis(0, true).span() / axis(1, true).span()));
        return switch (kind()) {
            case POSITIONS -> skew <= Math.log(MOST_SKEW_OF_POSITIONS);
            case TERMS -> skew <= Math.log(MOST_SKEW_OF_TERMS);
            case NIM_VALUES -> false;
        };
    }

    @Override
    double scale() {
        return 300 / 72.0;
    }

    @Override
    Frame frame(Captions captions) {
        Series.Kind kind = kind();
        boolean isGraph = kind != Series.Kind.POSITIONS;
        boolean isWhole = series.stream().allMatch(Series::isWhole);
        Axis across = axis(0, isWhole || isGraph);
        Axis upright = axis(1, isWhole);
        double width = size * (isGraph ? GRAPH_WIDTH : SIDE);
        double height = size * (isGraph ? GRAPH_HEIGHT : SIDE);
        if (hasTrueSlopes()) {
            double unit = Math.min(width / across.span(), size * SIDE / upright.span());
            across = across.atLeast(Math.min(1, size) * LEAST_WIDTH / unit);
            upright = upright.atLeast(LEAST_HEIGHT / unit);
            width = Math.rint(unit * across.span());
            height = Math.rint(unit * upright.span());
        }
        int legendLines = legend(width).stream().mapToInt(List::size).sum();
        boolean isBelow = legendLines > 0 && !hasLegendBeside;
        return new Frame(
                captions.or(series.size() == 1 ? series.get(0).label() : "", kind.across, kind.upright),
                Frame.Side.across(across, width, TICK_GAP),
                Frame.Side.upright(upright, height, isGraph ? 20 : TICK_GAP),
                false,
                legendLines > 0 && hasLegendBeside ? KEY_WIDTH + LEGEND_BESIDE : 0,
                isBelow ? Frame.LINE * legendLines + Frame.TICK : 0);
    }

    private Axis axis(int coordinate, boolean isWhole) {
        DoubleSummaryStatistics values = extents.get(coordinate);
        return values.getCount() == 0
                ? Axis.around(0, 1, isWhole)
                : Axis.around(values.getMin(), values.getMax(), isWhole);
    }

    /** The lines of each label. A single series has its label for a title. */
    private List<List<String>> legend(double width) {
        return Stream.concat(series.stream().filter(any -> series.size() > 1), ringed.stream())
                .map(each -> Frame.lines(each.label(), hasLegendBeside ? LEGEND_BESIDE : width - KEY_WIDTH, Frame.FONT))
                .toList();
    }

    @Override
    void draw(Frame frame, Canvas canvas) {
        frame.drawBehind(canvas);
        // A set that is many times fuller goes behind. Among the others the first goes on top, since its marker is the
        // smallest.
        int least = series.stream().mapToInt(Series::size).min().orElseThrow();
        IntStream.range(0, series.size())
                .boxed()
                .sorted(Comparator.<Integer, Integer>comparing(
                                index -> series.get(index).size() / (4 * least + 64))
                        .thenComparing(index -> index)
                        .reversed())
                .forEach(index -> draw(index, frame, canvas));
        frame.drawAround(canvas);
        ringed.ifPresent(points -> canvas.mark(Marker.RING, RING_RADIUS, centres(points, frame), Colours.INK));
        drawLegend(frame, canvas);
    }

    private void drawLegend(Frame frame, Canvas canvas) {
        List<List<String>> legend = legend(frame.box().getWidth());
        double y = hasLegendBeside
                ? frame.box().getY() + Frame.LINE / 2
                : frame.bottom()
                        - Frame.LINE * (legend.stream().mapToInt(List::size).sum() - 0.5);
        double left = hasLegendBeside
                ? frame.box().getMaxX() + KEY_WIDTH / 3
                : frame.box().getX();
        for (int index = 0; index < legend.size(); index++) {
            if (!legend.get(index).isEmpty()) {
                double[] centre = {left + KEY_WIDTH / 3, y};
                if (ringed.isPresent() && index == legend.size() - 1) {
                    canvas.mark(Marker.RING, RING_RADIUS - 2, centre, Colours.INK);
                } else {
                    canvas.mark(Marker.ofSeries(index), LARGEST_RADIUS, centre, Colours.ofSeries(index));
                }
            }
            for (String line : legend.get(index)) {
                Frame.write(canvas, line, left + KEY_WIDTH, y, Canvas.Anchor.START);
                y += Frame.LINE;
            }
        }
    }

    private void draw(int index, Frame frame, Canvas canvas) {
        Series drawn = series.get(index);
        double[] centres = centres(drawn, frame);
        if (drawn.isSequence() && drawn.size() <= MOST_JOINED && centres.length > 2) {
            Path2D line = new Path2D.Double();
            line.moveTo(centres[0], centres[1]);
            for (int i = 2; i < centres.length; i += 2) {
                line.lineTo(centres[i], centres[i + 1]);
            }
            canvas.stroke(line, Colours.ofSeries(index), 0.5);
        }
        canvas.mark(Marker.ofSeries(index), radius(drawn, frame), centres, Colours.ofSeries(index));
    }

    /** Neighbours on the lattice stay apart, but a thin set on a fine one must still be seen. */
    private static double radius(Series drawn, Frame frame) {
        double pitch = drawn.isWhole() || drawn.isSequence() ? frame.x(1) - frame.x(0) : 0;
        double visible = Math.min(1.6, 30 / Math.sqrt(Math.max(1, drawn.size())));
        return Math.min(LARGEST_RADIUS, Math.max(Math.max(0.38 * pitch, GRAIN * 0.7), visible));
    }

    private static double[] centres(Series drawn, Frame frame) {
        int columns = (int) (frame.width() / GRAIN) + 1;
        BitSet taken = new BitSet();
        DoubleStream.Builder centres = DoubleStream.builder();
        Meter meter = Meter.current();
        for (int i = 0; i < drawn.size(); i++) {
            meter.tick();
            double x = frame.x(drawn.points()[2 * i]);
            double y = frame.y(drawn.points()[2 * i + 1]);
            int grain = (int) (y / GRAIN) * columns + (int) (x / GRAIN);
            if (!taken.get(grain)) {
                taken.set(grain);
                centres.add(x).add(y);
            }
        }
        return centres.build().toArray();
    }
}
