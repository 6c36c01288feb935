package org.greedy.dsl.ide.results;

import com.google.common.base.Strings;

/**
 * The one stretch in which two versions of a text differ.
 *
 * @param end in the earlier version
 * @param growth how much longer the later version is
 */
public record Difference(int start, int end, int growth) {
    public static Difference between(String before, String after) {
        int start = Strings.commonPrefix(before, after).length();
        int tail = Strings.commonSuffix(before.substring(start), after.substring(start))
                .length();
        return new Difference(start, before.length() - tail, after.length() - before.length());
    }

    /** Where an offset has gone. One inside the stretch stays inside it. */
    public int moved(int offset) {
        if (offset <= start) {
            return offset;
        }
        return offset >= end ? offset + growth : Math.min(offset, end + growth);
    }
}
