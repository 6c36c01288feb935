package org.greedy.runtime.internal.plots;

import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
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

    private final List<Series> series;

    Chart(List<Series> series) {
        this.series = series;
    }

    Chart with(Chart other) {
        return new Chart(Stream.concat(series.stream(), other.series.stream()).toList());
    }

    @Override
    double scale() {
        return 300 / 72.0;
    }

    @Override
    Frame frame(Captions captions) {
        Series.Kind kind = Collections.min(series.stream().map(Series::kind).toList());
        boolean isGraph = kind != Series.Kind.POSITIONS;
        boolean isWhole = series.stream().allMatch(Series::isWhole);
        double width = isGraph ? GRAPH_WIDTH : SIDE;
        int legendLines = legend(width).stream().mapToInt(List::size).sum();
        return new Frame(
                captions.or(series.size() == 1 ? series.get(0).label() : "", kind.across, kind.upright),
                Frame.Side.across(axis(0, isWhole || isGraph), width, TICK_GAP),
                Frame.Side.upright(axis(1, isWhole), isGraph ? GRAPH_HEIGHT : SIDE, isGraph ? 20 : TICK_GAP),
                false,
                0,
                legendLines == 0 ? 0 : Frame.LINE * legendLines + Frame.TICK);
    }

    private Axis axis(int coordinate, boolean isWhole) {
        DoubleSummaryStatistics values =
                series.stream().flatMapToDouble(each -> each.extent(coordinate)).summaryStatistics();
        return values.getCount() == 0
                ? Axis.around(0, 1, isWhole)
                : Axis.around(values.getMin(), values.getMax(), isWhole);
    }

    /** The lines of each label. A single series has its label for a title. */
    private List<List<String>> legend(double width) {
        return series.stream()
                .filter(any -> series.size() > 1)
                .map(each -> Frame.lines(each.label(), width - KEY_WIDTH, Frame.FONT))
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
        List<List<String>> legend = legend(frame.box().getWidth());
        double y = frame.bottom()
                - Frame.LINE * (legend.stream().mapToInt(List::size).sum() - 0.5);
        double left = frame.box().getX();
        for (int index = 0; index < legend.size(); index++) {
            if (!legend.get(index).isEmpty()) {
                double[] centre = {left + KEY_WIDTH / 3, y};
                canvas.mark(Marker.ofSeries(index), LARGEST_RADIUS, centre, Colours.ofSeries(index));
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
