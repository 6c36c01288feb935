package org.greedy.proof.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.runtime.internal.budget.Meter;

/** What deciding a formula takes. */
public final class Needs {
    private final Set<Relation> seen = new HashSet<>();
    private final List<Relation.Unknown> unknowns = new ArrayList<>();
    private final Set<Numeration> numerations = new LinkedHashSet<>();

    public Needs(Formula formula) {
        add(formula);
    }

    /** Each after those that its laws use. */
    public List<Relation.Unknown> unknowns() {
        return unknowns;
    }

    /** Those that its atoms ask for. With several, it has no automaton. */
    public Set<Numeration> numerations() {
        return numerations;
    }

    private void add(Formula formula) {
        Meter.current().tick();
        formula.parts().forEach(this::add);
        if (formula instanceof Formula.Xor) {
            numerations.add(Numeration.Base.BINARY);
        } else if (formula instanceof Formula.Shift shift) {
            numerations.add(shift.numeration());
        } else if (formula instanceof Formula.Apply apply && seen.add(apply.relation())) {
            if (apply.relation() instanceof Relation.Unknown unknown) {
                unknown.laws().forEach(law -> add(law.violation()));
                unknowns.add(unknown);
            } else {
                add(((Relation.Defined) apply.relation()).body());
            }
        }
    }
}
