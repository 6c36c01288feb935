package org.greedy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an automaton in Walnut's format and runs it on numbers, with none of the product's code. */
public final class WalnutFile {
    private static final int PLACES = 16;

    private final Set<String> accepting = new HashSet<>();
    private final Map<String, String> next = new HashMap<>();
    private final List<Long> weights = new ArrayList<>(List.of(1L));

    /** The command is the {@code ost} that defines the numeration, or empty for one that Walnut knows. */
    public WalnutFile(String text, String command) {
        List<String> lines = text.lines().filter(line -> !line.isEmpty()).toList();
        String state = null;
        for (String line : lines.subList(1, lines.size())) {
            String[] sides = line.split(" -> ");
            if (sides.length == 2) {
                assertThat(next.put(state + ":" + sides[0], sides[1])).isNull();
            } else {
                assertThat(line).matches("\\d+ [01]");
                state = line.split(" ")[0];
                if (line.endsWith(" 1")) {
                    accepting.add(state);
                }
            }
        }
        String name = lines.get(0).split(" ")[0].substring("msd_".length());
        if (name.matches("\\d+")) {
            while (weights.size() < PLACES) {
                weights.add(weights.get(weights.size() - 1) * Integer.parseInt(name));
            }
        } else {
            define(
                    name,
                    Map.of("fib", "ost fib [0 2] [1];", "pell", "ost pell [0] [2];")
                            .getOrDefault(name, command));
        }
    }

    /** The weights are the denominators of the continued fraction's convergents. */
    private void define(String name, String command) {
        Matcher parts = Pattern.compile("ost " + name + " \\[0(.*)] \\[(.*)];").matcher(command);
        assertThat(parts.matches()).as(command).isTrue();
        long before = 0;
        for (long quotient : Stream.of((parts.group(1) + (" " + parts.group(2)).repeat(PLACES))
                        .strip()
                        .split(" "))
                .limit(PLACES - 1)
                .map(Long::valueOf)
                .toList()) {
            long last = weights.get(weights.size() - 1);
            weights.add(quotient * last + before);
            before = last;
        }
    }

    /** Runs on the shortest word, after some zeros. */
    public boolean accepts(int zeros, long... numbers) {
        long[] rests = numbers.clone();
        int length = 0;
        for (long number : numbers) {
            while (weights.get(length) <= number) {
                length++;
            }
        }
        String state = "0";
        for (int place = length + zeros - 1; place >= 0; place--) {
            StringJoiner letter = new StringJoiner(" ");
            for (int track = 0; track < rests.length; track++) {
                letter.add(Long.toString(rests[track] / weights.get(place)));
                rests[track] %= weights.get(place);
            }
            state = next.get(state + ":" + letter);
        }
        return accepting.contains(state);
    }
}
