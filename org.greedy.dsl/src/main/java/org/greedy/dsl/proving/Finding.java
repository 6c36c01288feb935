package org.greedy.dsl.proving;

import java.util.Optional;
import org.greedy.proof.Proof;
import org.greedy.runtime.Result;

/** The verdict on a claim without a window, and the proof if it holds. */
public record Finding(Result result, Optional<Proof> proof) {}
