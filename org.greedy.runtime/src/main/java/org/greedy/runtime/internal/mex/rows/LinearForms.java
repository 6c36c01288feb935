package org.greedy.runtime.internal.mex.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.Value;
import org.greedy.runtime.code.CellFunction;
import org.greedy.runtime.code.Family;
import org.greedy.runtime.internal.clauses.CellFacts;
import org.greedy.runtime.internal.mex.bands.LinearForm;
import org.greedy.runtime.internal.numbers.Naturals;

/** Reads the values of a clause that is linear in x and in y off four cells. */
final class LinearForms {
    private static final int MOST_FORMS = 16;

    /** With smaller coefficients, no cell of a schedule overflows. */
    private static final int MODEST = 1 << 20;

    private LinearForms() {}

    /** The table is not made yet, so the clause may name neither a cell nor anything that could lead to one. */
    static Optional<List<LinearForm>> of(RowRule.Computed part) {
        CellFacts facts = part.facts();
        if (facts.modulusOfX() != 1
                || facts.modulusOfY() != 1
                || !facts.reads().isEmpty()
                || facts.kernel().filter(kernel -> kernel.outside().isEmpty()).isEmpty()) {
            return Optional.empty();
        }
        try {
            return formsOf(part.clause().content())
                    .map(forms -> part.isMirrored()
                            ? forms.stream().map(LinearForm::transposed).toList()
                            : forms);
        } catch (EvaluationError whereItIsRead) {
            return Optional.empty();
        }
    }

    private static Optional<List<LinearForm>> formsOf(CellFunction<Family> clause) {
        List<Value> corner = valuesAt(clause, 0, 0);
        List<Value> below = valuesAt(clause, 1, 0);
        List<Value> beside = valuesAt(clause, 0, 1);
        List<Value> across = valuesAt(clause, 1, 1);
        List<LinearForm> forms = new ArrayList<>();
        for (int i = 0; i < corner.size(); i++) {
            Int c = corner.get(i).asInt();
            Int a = below.get(i).asInt().minus(c);
            Int b = beside.get(i).asInt().minus(c);
            if (i == MOST_FORMS
                    || !across.get(i).equals(a.plus(b).plus(c))
                    || !Stream.of(a, b, c).allMatch(each -> Naturals.isBelow(each.max(each.times(-1)), MODEST))) {
                return Optional.empty();
            }
            forms.add(new LinearForm(a.toLong(), b.toLong(), c.toLong()));
        }
        return Optional.of(forms);
    }

    private static List<Value> valuesAt(CellFunction<Family> clause, int x, int y) {
        return clause.apply(null, Int.of(x), Int.of(y)).toList().items();
    }
}
