package org.greedy.dsl.ide.assist;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.greedy.dsl.files.SpecificationFiles;
import org.greedy.dsl.ide.files.Mention;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Source;

/** Keeps the paths of imports and of {@code load} right when files or folders are renamed or moved. */
public final class FileMoves {
    private final Map<Path, Path> moves = new HashMap<>();
    private final Map<Path, String> texts;

    private FileMoves(Map<Path, Path> given, Map<Path, String> texts) {
        this.texts = texts;
        given.forEach((from, to) -> moves.put(inRealFolder(from), inRealFolder(to)));
        given.forEach(moves::putIfAbsent);
    }

    /**
     * The edits to make before the move, ascending, for each file under its old path. It searches the open files, those
     * that move and those below some folders. It is not for a UI thread.
     *
     * @param moves the new path of each file or folder, by its old one. Both are absolute.
     * @param texts what the open editors hold
     * @throws Renaming.Objection if a new path cannot be written in a specification
     */
    public static Map<Path, List<Edit>> edits(
            Map<Path, Path> moves, Map<Path, String> texts, Collection<Path> folders, BooleanSupplier cancelled)
            throws Renaming.Objection {
        Set<Path> files = new TreeSet<>(texts.keySet());
        Stream.concat(folders.stream(), moves.keySet().stream())
                .flatMap(place -> Files.isDirectory(place)
                        ? SpecificationFiles.below(place, (other, unreadable) -> {}).stream()
                        : Stream.of(place))
                .filter(file -> file.toString().endsWith(".greedy") && Files.isRegularFile(file))
                .forEach(file -> files.add(Specifications.identityOf(file)));
        FileMoves plan = new FileMoves(moves, texts);
        Map<Path, List<Edit>> edits = new LinkedHashMap<>();
        for (Path file : files) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            for (Mention mention : plan.mentionsIn(file)) {
                plan.editOf(mention, file)
                        .ifPresent(edit -> edits.computeIfAbsent(file, any -> new ArrayList<>())
                                .add(edit));
            }
        }
        return edits;
    }

    private List<Mention> mentionsIn(Path file) {
        try {
            return Mention.allIn(
                    texts.containsKey(file)
                            ? new Source(file.toString(), texts.get(file))
                            : Specifications.readText(file),
                    file);
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    /** A path that leads nowhere stays, since the move may be meant to mend it. */
    private Optional<Edit> editOf(Mention mention, Path file) throws Renaming.Objection {
        if (!Files.isRegularFile(mention.target())) {
            return Optional.empty();
        }
        Path real = Specifications.identityOf(mention.target());
        Path tidy = mention.target().normalize();
        Path before = Specifications.identityOf(tidy).equals(real) ? tidy : real;
        Path target = moved(before).or(() -> moved(real)).orElse(before);
        Path folder = moved(file).orElse(file).getParent();
        String old = mention.span().text();
        Path written = Path.of(old.replace('\\', '/'));
        if (target.equals(before) && folder.equals(file.getParent())
                || folder.resolve(written).normalize().equals(target)) {
            return Optional.empty();
        }
        boolean isRelative = !written.isAbsolute() && folder.getRoot().equals(target.getRoot());
        String path =
                (isRelative ? folder.relativize(target) : target).toString().replace(File.separatorChar, '/');
        if (path.chars().anyMatch(symbol -> "\"\\\r\n".indexOf(symbol) >= 0)) {
            throw new Renaming.Objection(mention.span().briefPlace() + " could not name " + path
                    + ", since a path cannot hold a quote, a backslash or a line break.");
        }
        return Optional.of(new Edit(mention.span(), inStyleOf(old, path)));
    }

    private static String inStyleOf(String old, String path) {
        String dotted = old.matches("\\.[/\\\\].*") && !path.startsWith("../") ? "./" + path : path;
        return old.contains("\\") ? dotted.replace('/', '\\') : dotted;
    }

    /** A file that moves by itself does not go with its folder. */
    private Optional<Path> moved(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(moves::containsKey)
                .findFirst()
                .map(from -> moves.get(from).resolve(from.relativize(path)));
    }

    /** Moving a link moves the link, so the last name is not followed. */
    private static Path inRealFolder(Path path) {
        Path folder = path.getParent();
        if (folder == null) {
            return path;
        }
        try {
            return folder.toRealPath().resolve(path.getFileName());
        } catch (IOException stillToBeMade) {
            return inRealFolder(folder).resolve(path.getFileName());
        }
    }
}
