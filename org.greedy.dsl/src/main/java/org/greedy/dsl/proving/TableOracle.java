package org.greedy.dsl.proving;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.greedy.dsl.sentences.Constants;
import org.greedy.dsl.sentences.Subject;
import org.greedy.proof.logic.Variable;
import org.greedy.proof.search.Oracle;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Store;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Allowance;
import org.greedy.runtime.internal.games.moves.Heaps;

/** Has the runtime compute the table or the game behind an unknown. */
final class TableOracle implements Oracle {
    private static final int FIRST_BOX = 8;
    private static final long FARTHEST = 1L << 26;

    private final Subject subject;
    private final Constants constants;
    private final Store store;
    /** The table or the game for each list of parameters; empty where it is an error. */
    private final Map<List<Long>, Optional<Value>> members = new HashMap<>();

    private final Map<List<Long>, Sieved> sieved = new HashMap<>();

    /** The P-positions below a bound. */
    private record Sieved(long bound, SetValue positions) {}

    TableOracle(Subject subject, Constants constants, Store store) {
        this.subject = subject;
        this.constants = constants;
        this.store = store;
    }

    @Override
    public Oracle row(int index) {
        Optional<Subject.Strip> strip = subject.strip().map(own -> new Subject.Strip(own.axis(), index));
        return new TableOracle(
                new Subject(subject.site(), subject.parameters(), strip, subject.level(), subject.source()),
                constants,
                store);
    }

    @Override
    public long at(long[] arguments) {
        int count = subject.parameters().size();
        List<Long> parameters = new ArrayList<>(count);
        List<Int> free = new ArrayList<>(2);
        long largest = 0;
        for (long argument : arguments) {
            largest = Math.max(largest, argument);
            if (parameters.size() < count) {
                parameters.add(argument);
            } else {
                free.add(Int.of(argument));
            }
        }
        if (largest > FARTHEST) {
            throw new LimitReached("its automaton would need values too far out");
        }
        List<Int> position = subject.strip()
                .map(strip -> strip.position(Int.of(strip.index()), free.get(0)))
                .orElse(free);
        try {
            Optional<Value> member = members.computeIfAbsent(parameters, this::member);
            return member.isEmpty() ? NONE : at(member.get(), parameters, position);
        } catch (EvaluationError error) {
            return NONE;
        }
    }

    private long at(Value member, List<Long> parameters, List<Int> position) {
        if (member instanceof Game && subject.level().equals(OptionalInt.of(0))) {
            return pPositions(parameters, Collections.max(position).toLong()).contains(Heaps.of(position)) ? 0 : NONE;
        }
        Int value = member instanceof Game game
                ? game.nimValue(ListValue.of(position.toArray(Value[]::new)))
                : member.asAlgebra().at(position.get(0), position.get(1));
        if (subject.level().isPresent()) {
            return value.equals(Int.of(subject.level().getAsInt())) ? 0 : NONE;
        }
        return value.fitsLong() ? value.toLong() : NONE;
    }

    private Optional<Value> member(List<Long> parameters) {
        try {
            return Optional.of(evaluate(parameters));
        } catch (EvaluationError error) {
            return Optional.empty();
        }
    }

    private Value evaluate(List<Long> parameters) {
        Map<Variable, BigInteger> values = new HashMap<>();
        subject.parameters()
                .forEach(parameter -> values.put(parameter, BigInteger.valueOf(parameters.get(values.size()))));
        return constants.valueOf(constants.close(subject.site(), values).orElseThrow());
    }

    /** The game is made anew in each window, since one that realizes an infinite set sees only the members there. */
    private SetValue pPositions(List<Long> parameters, long heap) {
        Sieved known = sieved.get(parameters);
        if (known == null || known.bound <= heap) {
            long bound = Math.max(FIRST_BOX, 2 * Long.highestOneBit(heap));
            Window box = Window.below(bound);
            known = new Sieved(
                    bound,
                    Allowance.of(
                            Long.MAX_VALUE - 1,
                            store,
                            box,
                            () -> evaluate(parameters).asGame().pPositions().within(box)));
            sieved.put(parameters, known);
        }
        return known.positions;
    }
}
