package org.greedy.dsl.sentences;

import java.util.List;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;

/** The cells of a family of tables, or the nim values of a family of games. */
sealed interface Values permits Values.Graph, MexValues {
    /** Says that a position, which has no negative coordinate, has a value. */
    Formula has(Instance instance, List<Linear> position, Linear value);

    /** One relation between the position and the value. */
    record Graph(Relation relation) implements Values {
        @Override
        public Formula has(Instance instance, List<Linear> position, Linear value) {
            return instance.holds(relation, position, value);
        }
    }
}
