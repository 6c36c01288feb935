package org.greedy.dsl.sentences;

import com.google.common.collect.Collections2;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists that are made from others. */
final class Lists {
    private Lists() {}

    static <T> List<T> joined(List<? extends T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    static <T> List<T> with(List<? extends T> items, T last) {
        return joined(items, List.of(last));
    }

    static <T> List<T> swapped(List<T> pair) {
        return List.of(pair.get(1), pair.get(0));
    }

    static <T> List<T> permuted(List<T> items, List<Integer> order) {
        return order.stream().map(items::get).toList();
    }

    static Collection<List<Integer>> permutations(int length) {
        return Collections2.permutations(IntStream.range(0, length).boxed().toList());
    }
}
