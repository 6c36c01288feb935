package org.greedy.dsl.ui.help.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.ide.assist.Shade;

/** Text in stretches of one style each. */
public record Prose(List<Run> runs) {
    /** How a stretch is set. */
    public enum Look {
        PLAIN,
        BOLD,
        ITALIC,
        CODE,
        MUTED
    }

    /** A stretch. Only code has a shade other than plain. */
    public record Run(String text, Look look, Shade shade, Optional<Link> link) {
        public Run(String text, Look look, Optional<Link> link) {
            this(text, look, Shade.PLAIN, link);
        }
    }

    public static Prose of(String text, Look look) {
        return new Prose(List.of(new Run(text, look, Optional.empty())));
    }

    public static Prose of(String text) {
        return of(text, Look.PLAIN);
    }

    public static Prose of(String text, Look look, Link link) {
        return new Prose(List.of(new Run(text, look, Optional.of(link))));
    }

    public static Prose join(List<Prose> parts, String separator) {
        return parts.stream()
                .reduce((first, second) -> first.and(of(separator)).and(second))
                .orElse(of(""));
    }

    public Prose and(Prose more) {
        return new Prose(Stream.concat(runs.stream(), more.runs.stream()).toList());
    }

    public String text() {
        return runs.stream().map(Run::text).collect(Collectors.joining());
    }

    /** With another look in place of the plain one. */
    public Prose as(Look look) {
        return new Prose(runs.stream()
                .map(run -> run.look() == Look.PLAIN ? new Run(run.text(), look, run.link()) : run)
                .toList());
    }

    public Prose slice(int from, int to) {
        List<Run> inside = new ArrayList<>();
        int start = 0;
        for (Run run : runs) {
            int first = Math.max(from - start, 0);
            int last = Math.min(to - start, run.text().length());
            if (first < last) {
                inside.add(new Run(run.text().substring(first, last), run.look(), run.shade(), run.link()));
            }
            start += run.text().length();
        }
        return new Prose(List.copyOf(inside));
    }

    public List<Prose> lines() {
        List<Prose> lines = new ArrayList<>();
        int start = 0;
        for (String line : text().split("\n")) {
            lines.add(slice(start, start + line.length()));
            start += line.length() + 1;
        }
        return lines;
    }
}
