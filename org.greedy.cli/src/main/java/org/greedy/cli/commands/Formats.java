package org.greedy.cli.commands;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The names of the formats, as the help and the shell's completion list them. */
abstract class Formats implements Iterable<String> {
    private final List<String> names;

    Formats(Class<? extends Enum<?>> formats) {
        names = namesOf(formats);
    }

    static List<String> namesOf(Class<? extends Enum<?>> formats) {
        return Stream.of(formats.getEnumConstants())
                .map(format -> format.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    @Override
    public Iterator<String> iterator() {
        return names.iterator();
    }
}
