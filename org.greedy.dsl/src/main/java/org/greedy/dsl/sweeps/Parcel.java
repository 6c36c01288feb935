package org.greedy.dsl.sweeps;

import java.io.IOException;
import java.io.Serializable;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Link;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Int;
import org.greedy.runtime.Window;

/**
 * What another machine needs to answer cases, apart from the files. Those are copied into one folder under numbers, so
 * that no path of this machine has to exist there.
 *
 * @param originals for each copy, the name of its source here
 * @param links for each link in a copy, the copy that it leads to
 */
public record Parcel(
        String expression,
        boolean hasFile,
        Map<String, String> originals,
        Map<Link, String> links,
        List<BigInteger> window,
        Duration timeout,
        boolean proves,
        boolean isCsv,
        String digest)
        implements Serializable {
    /** Copies the files of a sweep into a folder. The links are those that its front end has followed. */
    public static Parcel pack(
            SweepRun run, String expression, Optional<Path> file, Map<Link, Path> followed, Path folder)
            throws IOException {
        Map<Path, String> copies = new HashMap<>();
        Map<String, String> originals = new HashMap<>();
        for (Path source : Stream.concat(file.stream(), followed.values().stream())
                .filter(Files::isRegularFile)
                .toList()) {
            String copy = nameOf(copies.size());
            if (copies.putIfAbsent(source.toRealPath(), copy) == null) {
                Files.copy(source, folder.resolve(copy));
                originals.put(copy, source.toString());
            }
        }
        Map<Link, String> links = new HashMap<>();
        for (var link : followed.entrySet()) {
            String from = link.getKey().from();
            if (Files.isRegularFile(link.getValue())) {
                links.put(
                        new Link(
                                from.equals(Source.EXPRESSION)
                                        ? from
                                        : copies.get(Path.of(from).toRealPath()),
                                link.getKey().written()),
                        copies.get(link.getValue().toRealPath()));
            }
        }
        Sweep.Settings settings = run.sweep().settings;
        return new Parcel(
                expression,
                file.isPresent(),
                originals,
                links,
                settings.window().bounds().stream().map(Int::toBigInteger).toList(),
                settings.timeout(),
                settings.proves(),
                RecordFormat.isCsv(run.file()),
                run.sweep().digest());
    }

    private static String nameOf(int number) {
        return "greedy-file-" + number;
    }

    /** Reads the sweep from the copies, wherever they have arrived. Returns what makes its workers, of which so many share the heap. */
    public Supplier<Worker> unpack(Function<String, Path> arrived, int sharers) throws IOException {
        Map<Link, Path> targets = new HashMap<>();
        links.forEach((link, target) -> targets.put(
                originals.containsKey(link.from())
                        ? new Link(arrived.apply(link.from()).toString(), link.written())
                        : link,
                arrived.apply(target)));
        Frontend.Compilation compilation = Frontend.following(targets)
                .compileExpressions(
                        List.of(expression),
                        Optional.of(nameOf(0)).filter(any -> hasFile).map(arrived));
        Sweep.Settings settings =
                new Sweep.Settings(new Window(window.stream().map(Int::of).toList()), timeout, proves);
        Sweep sweep = compilation
                .program()
                .map(program -> DeepStack.call(() -> new Sweep(program, settings)))
                .filter(read -> read.digest().equals(digest))
                .orElseThrow(
                        () -> new SweepProblem("other-sweep", "a file was changed as the sweep began; start it again"));
        Map<String, String> names = new HashMap<>();
        originals.forEach((copy, original) -> names.put(arrived.apply(copy).toString(), original));
        RecordFormat format = RecordFormat.of(sweep, isCsv);
        return () -> new Worker(sweep, format, sharers, error -> relocated(error, names));
    }

    private static Diagnostic relocated(Diagnostic error, Map<String, String> names) {
        Span span = error.span();
        String original = names.get(span.source().name());
        return original == null
                ? error
                : error.at(new Span(new Source(original, span.source().text()), span.offset(), span.length()));
    }
}
