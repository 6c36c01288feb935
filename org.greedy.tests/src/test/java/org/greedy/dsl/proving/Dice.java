package org.greedy.dsl.proving;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded choices. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Both ends are included. */
    int between(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    boolean oneIn(int count) {
        return random.nextInt(count) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String pick(String... choices) {
        return pick(List.of(choices));
    }

    /** From one item to so many, with commas between them. */
    String several(int most, Supplier<Object> item) {
        return Stream.generate(item)
                .limit(between(1, most))
                .map(Object::toString)
                .collect(Collectors.joining(", "));
    }
}
