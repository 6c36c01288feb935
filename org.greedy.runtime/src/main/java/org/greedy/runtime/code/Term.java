package org.greedy.runtime.code;

import org.greedy.runtime.Int;
import org.greedy.runtime.internal.laws.Word;

/** One side of a law: variables and elements, joined by the product and its two divisions. */
public final class Term {
    final Word word;

    private Term(Word word) {
        this.word = word;
    }

    public static Term variable(String name) {
        return new Term(Word.variable(name));
    }

    public static Term element(Int value) {
        return new Term(new Word.Element(value));
    }

    public Term times(Term right) {
        return new Term(word.times(right.word));
    }

    /** The left division {@code this \ right}. */
    public Term under(Term right) {
        return new Term(new Word.Operation(word, Word.Operator.UNDER, right.word));
    }

    /** The right division {@code this / right}. */
    public Term over(Term right) {
        return new Term(new Word.Operation(word, Word.Operator.OVER, right.word));
    }
}
