package org.greedy.dsl.ui.editor;

import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Matches brackets, passing over those in comments and strings. */
public final class Brackets extends DefaultCharacterPairMatcher {
    public Brackets() {
        super("()[]{}".toCharArray(), Partitions.NAME, true);
    }
}
