package org.greedy.dsl.validation;

import org.eclipse.xtext.validation.EValidatorRegistrar;

/** Checks that run as a part of {@link GreedyValidator}. */
public abstract class PartValidator extends AbstractGreedyValidator {
    @Override
    public void register(EValidatorRegistrar registrar) {
        // Only the whole is registered.
    }

    /** By default a check that throws looks like one that passed. */
    @Override
    protected void handleExceptionDuringValidation(Throwable problem) {
        throw new IllegalStateException("a check of the validator failed", problem);
    }
}
