package org.greedy.dsl.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Finds the specifications below a folder. */
public final class SpecificationFiles {
    private SpecificationFiles() {}

    /** In order of their names, leaving out what is hidden and links to folders. */
    public static List<Path> below(Path folder, BiConsumer<Path, IOException> unreadable) {
        return below(folder, ".greedy", unreadable);
    }

    /** The same for files of another kind. */
    public static List<Path> below(Path folder, String extension, BiConsumer<Path, IOException> unreadable) {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> listing = Files.list(folder)) {
            for (Path entry : listing.filter(
                            each -> !each.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.addAll(below(entry, extension, unreadable));
                } else if (entry.toString().endsWith(extension)) {
                    files.add(entry);
                }
            }
        } catch (IOException problem) {
            unreadable.accept(folder, problem);
        }
        return files;
    }
}
