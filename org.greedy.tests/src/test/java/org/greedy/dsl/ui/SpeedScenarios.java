package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ScrollBar;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ui.editor.VerdictPainter;
import org.greedy.dsl.ui.files.OpenFile;
import org.junit.jupiter.api.Test;

/** The benchmark's part inside the workbench. It asserts results, and only reports times. */
class SpeedScenarios extends Scenario {
    private static final int KEYSTROKES = 41;
    private static final String BLOCK = """
            /** Wythoff's rule with a step of #. */
            algebra A#(s) {
              seed (0, 0) = s
              mex row, column, diagonal, step(#, 1), step(1, #)
            }

            game G# extends Wythoff {
              move (1, # + 1), (# + 1, 1)
            }

            def f#(n) = if n < 2 then n else f#(n - 1) + # * f#(n - 2)
            law l#: x * (y * x) == (x * y) * x

            check A#(5) is latin, commutative below 256
            check "row 0" forall s in 2..9, y in 1..s: A#(s)[0, y] < s
            check A#(3) is l#, not associative
            check forall n in 1..40: f#(n) > 0
            show pPositions(G#) below 20
            show A#(5)[200, 200]

            """;

    private static void report(String format, Object... values) throws IOException {
        Files.writeString(
                Path.of(System.getProperty("greedy.results")).resolveSibling("speed.txt"),
                String.format(Locale.ROOT, format + "%n", values),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    private static double millisUntil(long start, Callable<Boolean> condition) {
        while (!Ui.get(condition)) {
            assertThat(System.nanoTime() - start)
                    .as("the time before giving up")
                    .isLessThan(60_000_000_000L);
            LockSupport.parkNanos(2_000_000);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static String summary(double[] times) {
        Arrays.sort(times);
        return String.format(
                Locale.ROOT, "median %4.0f ms, worst %4.0f ms", times[times.length / 2], times[times.length - 1]);
    }

    /** One key is typed, or taken back, at a pace that lets each be timed by itself. */
    private static double[] keystrokes(Editor editor, String after, char key, Predicate<Boolean> isShown) {
        int offset = editor.offsetOf(after) + after.length();
        double[] times = new double[KEYSTROKES + 1];
        for (int i = 0; i < times.length; i++) {
            boolean isTyped = i % 2 == 0;

            Ui.run(() -> editor.part().selectAndReveal(offset + (isTyped ? 0 : 1), 0));
            LockSupport.parkNanos(300_000_000);
            long start = System.nanoTime();
            Ui.run(() -> Ui.send(editor.widget(), SWT.KeyDown, event -> event.character = isTyped ? key : SWT.BS));
            times[i] = millisUntil(start, () -> isShown.test(isTyped));
        }
        return times;
    }

    @Test
    void typing() throws CoreException, IOException {
        typeIn(25);
        typeIn(250);
    }

    private void typeIn(int blocks) throws CoreException, IOException {
        String text = IntStream.rangeClosed(1, blocks)
                .mapToObj(i -> BLOCK.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
        Editor editor = Editor.open(write("notes" + blocks + ".greedy", text));
        Supplier<Optional<Findings>> findings =
                () -> GreedyPlugin.files().of(editor.part()).flatMap(OpenFile::findings);
        double whole = millisUntil(
                System.nanoTime(),
                () -> findings.get().filter(Findings::isSettled).isPresent());
        assertThat(editor.problems()).isEmpty();
        report(
                "%d lines, %d checks and shows; every result after opening: %.0f ms",
                text.lines().count(),
                Ui.get(() -> findings.get().orElseThrow().outcomes().size()),
                whole);

        Predicate<Boolean> isMarked = isTyped -> editor.problems().isEmpty() != isTyped;
        report("keystroke to marker, unknown name:  %s", summary(keystrokes(editor, "A13(5) is latin", 'x', isMarked)));
        report("keystroke to marker, syntax error:  %s", summary(keystrokes(editor, "def f13(n) = ", '(', isMarked)));

        // Each window is new, so that no answer is remembered.
        int offset = editor.offsetOf("A13(5) is latin, commutative below 2")
                + "A13(5) is latin, commutative below 2".length();
        double[] times = new double[KEYSTROKES];
        for (int i = 0; i < times.length; i++) {
            String digits = Integer.toString(10 + i);
            LockSupport.parkNanos(300_000_000);
            long start = System.nanoTime();
            Ui.run(() -> editor.viewer().getDocument().replace(offset, 2, digits));
            times[i] = millisUntil(
                    start,
                    () -> VerdictPainter.drawnIn(editor.widget()).stream()
                            .anyMatch(result -> result.outcome().text().equals("holds below 2" + digits)));
        }
        report(
                "keystroke to a new verdict, drawn:  %s; opening takes %.0f times the median",
                summary(times), whole / times[times.length / 2]);
    }

    @Test
    void scrolling() throws CoreException, IOException {
        open(W);
        TablePanel table = new TablePanel();
        table.awaitTitle("W(3)");
        long start = System.nanoTime();
        table.act("Whole Pattern");
        report(
                "all 4096 by 4096 cells of W(3): %.0f ms",
                millisUntil(start, () -> table.view().grid().scene().cells().at(4095, 4095) >= 0));
        for (String zoom : List.of("Zoom In", "Numbers")) {
            table.act(zoom);
            Canvas canvas = table.view().grid().canvas();
            double[] times = new double[KEYSTROKES];
            for (int i = 0; i < times.length; i++) {
                times[i] = frame(canvas, (double) i / times.length);
            }
            report("a frame of scrolling, %-12s %s", zoom.equals("Numbers") ? "numbers:" : "far out:", summary(times));
        }
    }

    /** From a move of the scroll bar to the end of the painting. */
    private static double frame(Canvas canvas, double share) {
        CompletableFuture<Long> painted = new CompletableFuture<>();
        Listener listener = event -> painted.complete(System.nanoTime());
        LockSupport.parkNanos(50_000_000);
        long start = Ui.get(() -> {
            long before = System.nanoTime();
            canvas.addListener(SWT.Paint, listener);
            ScrollBar bar = canvas.getVerticalBar();
            bar.setSelection((int) (share * (bar.getMaximum() - bar.getThumb())));
            bar.notifyListeners(SWT.Selection, new Event());
            return before;
        });
        long end = painted.orTimeout(60, TimeUnit.SECONDS).join();
        Ui.run(() -> canvas.removeListener(SWT.Paint, listener));
        return (end - start) / 1e6;
    }
}
