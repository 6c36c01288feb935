package org.greedy.runtime.internal.search;

import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.constraints.PropagatorPriority;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.events.IntEventType;
import org.chocosolver.util.ESat;

/** A constraint on the whole table, which is looked at when cells have been filled and the cheaper ones are at rest. */
abstract class CellPropagator extends Propagator<IntVar> {
    CellPropagator(IntVar[] cells, PropagatorPriority priority) {
        super(cells, priority, false);
    }

    /** The value of a cell, or -1 while it is open. */
    final int valueOf(int cell) {
        return vars[cell].isInstantiated() ? vars[cell].getValue() : -1;
    }

    @Override
    public final int getPropagationConditions(int cell) {
        return IntEventType.instantiation();
    }

    @Override
    public final ESat isEntailed() {
        return isCompletelyInstantiated() ? ESat.TRUE : ESat.UNDEFINED;
    }
}
