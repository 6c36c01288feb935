package org.greedy.dsl.evaluation;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.proof.Proof;
import org.greedy.runtime.Result;

/**
 * What became of a check or a show: the runtime's {@link Result}, or else the error that its evaluation met.
 *
 * @param proof what shows that a claim holds, if one was asked for
 * @param warnings what was noticed on the way
 */
public record Answer(
        Question question,
        Optional<Result> result,
        Optional<Proof> proof,
        Optional<Diagnostic> error,
        List<Diagnostic> warnings,
        Duration time) {

    public List<Diagnostic> diagnostics() {
        return Stream.concat(error.stream(), warnings.stream()).toList();
    }
}
