package org.greedy.dsl.sentences;

import java.util.Optional;
import org.greedy.proof.Proof;
import org.greedy.proof.logic.Formula;

/**
 * A sentence on which the reading of a claim relies.
 *
 * @param theorem what follows from it, if a reader of the proof should know
 */
public record Premise(Formula sentence, Optional<Proof.Lemma> theorem) {}
