package org.greedy.dsl.ide.analysis;

import com.google.common.base.Strings;
import org.greedy.dsl.source.Span;

/**
 * The one stretch in which two texts differ.
 *
 * @param end where it ends in the old text
 * @param growth how much longer the new text is
 */
record Change(int start, int end, int growth) {
    static Change between(String before, String after) {
        int start = Strings.commonPrefix(before, after).length();
        int tail = Strings.commonSuffix(before.substring(start), after.substring(start))
                .length();
        return new Change(start, before.length() - tail, after.length() - before.length());
    }

    /** Where the text that followed an offset now starts, unless that has changed. */
    int moved(int offset) {
        return offset < end ? offset : offset + growth;
    }

    boolean overlaps(Span span) {
        return span.offset() < end && start < span.end();
    }
}
