package org.greedy.runtime.internal.formats;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.runtime.EvaluationError;

/** A format that the name of a file can stand for. */
public interface FileFormat {
    String extension();

    static <F extends FileFormat> Optional<F> of(String fileName, F[] formats) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return Stream.of(formats)
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst();
    }

    /** The error for a value that a format cannot hold. */
    static EvaluationError misfit(String why) {
        return new EvaluationError("does-not-fit", why);
    }
}
