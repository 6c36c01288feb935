package org.greedy.dsl.sentences;

import java.util.List;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;

/** One table or game of a family. */
record Instance(Family family, List<Linear> arguments) {
    Formula holds(Relation relation, List<Linear> first, List<Linear> second) {
        return Formulas.apply(relation, Lists.joined(arguments, Lists.joined(first, second)));
    }

    Formula holds(Relation relation, List<Linear> position, Linear value) {
        return holds(relation, position, List.of(value));
    }

    Values values() {
        return family.rule().values();
    }
}
