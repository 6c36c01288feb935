package org.greedy.dsl.ui.help.pages;

import java.util.List;
import java.util.stream.Stream;

/** A page of the manual, which starts with its heading. */
public record Page(Address address, List<Block> blocks) {
    public String title() {
        return blocks.get(0).prose().text();
    }

    /** The blocks, with the rows of each table in its place. */
    public Stream<Block> passages() {
        return blocks.stream()
                .flatMap(block -> block instanceof Block.Table table
                        ? table.rows().stream().skip(1)
                        : Stream.of(block));
    }

    public <T extends Block> Stream<T> all(Class<T> kind) {
        return passages().filter(kind::isInstance).map(kind::cast);
    }
}
