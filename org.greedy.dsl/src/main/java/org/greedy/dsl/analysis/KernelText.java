package org.greedy.dsl.analysis;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.core.Clause;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Theory;

/**
 * A clause of a game in the language of the runtime's kernels, which run on unboxed values.
 *
 * @param outside the parts that are left to plain code, in the order of their numbers in the text
 */
public record KernelText(String text, List<Outside> outside) {
    /** A term, with those of its variables that the kernel binds. Without any, it is evaluated once. */
    public record Outside(List<Symbol> parameters, Term term) {}

    public static Optional<KernelText> of(Clause.Option clause, Theory theory) {
        return new KernelWriter(theory).write(clause);
    }

    public static Optional<KernelText> of(Clause.Parts clause, Theory theory) {
        return new KernelWriter(theory).write(clause);
    }

    /** The kernels of a move or a split that mentions the heap. */
    public static List<KernelText> of(Clause.Move clause, Theory theory) {
        return clause.splits() ? SplitKernels.of(clause, theory) : MoveKernel.of(clause, theory);
    }
}
