package org.greedy.runtime.internal.plots;

import java.util.Optional;

/** What the author wants written on a figure. Where one is absent the figure has its own, and an empty one is left out. */
public record Captions(Optional<String> title, Optional<String> across, Optional<String> upright) {
    public static final Captions NONE = new Captions(Optional.empty(), Optional.empty(), Optional.empty());

    Captions or(String ownTitle, String ownAcross, String ownUpright) {
        return new Captions(
                title.or(() -> Optional.of(ownTitle)),
                across.or(() -> Optional.of(ownAcross)),
                upright.or(() -> Optional.of(ownUpright)));
    }
}
