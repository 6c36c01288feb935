package org.greedy.runtime.internal.search;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.propagation.PropagationEngine;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Ticks the meter before each propagator. Choco's own limits look only between decisions, which may be seconds apart.
 */
final class MeteredEngine extends PropagationEngine {
    MeteredEngine(Model model) {
        super(model);
    }

    @Override
    public void execute(Propagator<?> propagator) throws ContradictionException {
        Meter.current().tick(propagator.getNbVars());
        super.execute(propagator);
    }

    @Override
    protected void propagateEvents() throws ContradictionException {
        Meter.current().tick(lastProp.getNbVars());
        super.propagateEvents();
    }
}
