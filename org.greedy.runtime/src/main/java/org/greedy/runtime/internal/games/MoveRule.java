package org.greedy.runtime.internal.games;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.collections.Collector;
import org.greedy.runtime.internal.collections.Sets;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.values.Place;

/** The moves of an invariant game as they were written, its parents' included. */
public final class MoveRule {
    private static final int MOST_HEAPS = 1 << 12;

    /** How a clause gives its moves. */
    public enum Form {
        /** One vector, which may not be zero. */
        SINGLE,
        /** A set of vectors, in which zero is skipped. */
        SET,
        /** One vector, which stands for all its positive multiples. */
        RAY
    }

    private record Clause(Form form, SetValue vectors, Place place, boolean symmetric) {}

    private final List<Clause> inherited = new ArrayList<>();
    private final List<Clause> own = new ArrayList<>();
    private int heaps;
    private boolean symmetric;

    public static MoveRule inheritedFrom(Game game) {
        MoveRule parent = ((InvariantGame) game).rule();
        MoveRule rule = new MoveRule();
        rule.heaps = parent.heaps;
        rule.inherited.addAll(parent.clauses());
        return rule;
    }

    /** Nim: any number from any one heap. */
    public static Game nim(Int heaps) {
        MoveRule rule = new MoveRule();
        rule.setHeaps(heaps);
        for (int heap = 0; heap < rule.heaps; heap++) {
            int[] unit = new int[rule.heaps];
            unit[heap] = 1;
            rule.add(Form.RAY, SetValue.of(Heaps.of(unit)), Place.UNKNOWN);
        }
        return rule.toGame();
    }

    public void setHeaps(Int count) {
        if (!Naturals.isBelow(Naturals.requirePositive(count, "the number of heaps"), MOST_HEAPS + 1)) {
            throw new LimitReached("the size limit was reached: a game may have " + MOST_HEAPS + " heaps");
        }
        heaps = (int) count.toLong();
    }

    public void add(Form form, SetValue vectors, Place place) {
        own.add(new Clause(form, vectors, place, false));
    }

    /** Permutes this declaration's moves, not a parent's. */
    public void makeSymmetric() {
        symmetric = true;
    }

    private List<Clause> clauses() {
        Stream<Clause> written =
                own.stream().map(clause -> new Clause(clause.form, clause.vectors, clause.place, symmetric));
        return Stream.concat(inherited.stream(), written).toList();
    }

    public Game toGame() {
        if (heaps == 0) {
            throw new EvaluationError("missing-heaps", "a game needs a heaps clause, such as heaps 2");
        }
        List<SetValue> rays = new ArrayList<>();
        List<SetValue> others = new ArrayList<>();
        for (Clause clause : clauses()) {
            SetValue moves = checked(clause);
            (clause.form == Form.RAY ? rays : others).add(clause.symmetric ? Sets.mirrored(moves) : moves);
        }
        return new InvariantGame(this, heaps, Sets.union(rays).items(), Sets.union(others));
    }

    /** A finite set is checked at once, an infinite one as its members are found. */
    private SetValue checked(Clause clause) {
        SetValue vectors = clause.vectors;
        Function<SetValue, SetValue> check = found -> {
            Collector moves = Collector.ofMembers();
            for (Value vector : found.items()) {
                Value move = clause.place.answerFor(() -> Heaps.checked(vector, heaps, "move"));
                if (!Heaps.isZero(move)) {
                    moves.accept(move);
                } else if (clause.form == Form.SINGLE) {
                    throw clause.place.error("zero-move", "the zero vector is no move: it would take nothing");
                }
            }
            return moves.toSet();
        };
        if (vectors.isFinite()) {
            return check.apply(vectors);
        }
        Function<Window, SetValue> search = window ->
                check.apply(clause.place.answerFor(() -> Context.current().asClause(() -> vectors.within(window))));
        return Sets.lazy(
                List.of(),
                search,
                move -> Heaps.isPosition(move, heaps)
                        && !Heaps.isZero(move)
                        && (isMember(clause, move) || heaps == 1 && isMember(clause, ListValue.of(move))));
    }

    private static boolean isMember(Clause clause, Value vector) {
        return clause.place.answerFor(() -> Context.current().asClause(() -> clause.vectors.contains(vector)));
    }
}
