package org.greedy.runtime.code;

import java.util.function.UnaryOperator;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.collections.Comprehension;
import org.greedy.runtime.internal.collections.IntRange;
import org.greedy.runtime.internal.games.MoveRule;
import org.greedy.runtime.internal.values.Clauses;

/** The clauses of a game, one method each. */
public final class GameBuilder extends Clauses {
    private final MoveRule rule;

    private GameBuilder(MoveRule rule) {
        this.rule = rule;
    }

    /** The game with the clauses that a function gives, none of which may depend on the window. */
    public static Game build(UnaryOperator<GameBuilder> clauses) {
        return Context.current()
                .asClause(() ->
                        clauses.apply(new GameBuilder(new MoveRule())).rule.toGame());
    }

    /** Starts over from a parent's clauses. */
    public GameBuilder extending(Game parent) {
        return new GameBuilder(MoveRule.inheritedFrom(parent));
    }

    public GameBuilder heaps(Int count) {
        rule.setHeaps(count);
        return this;
    }

    /** A vector to subtract, or a set of them. */
    public GameBuilder move(Value move) {
        boolean isSet = move instanceof SetValue || move instanceof IntRange;
        rule.add(isSet ? MoveRule.Form.SET : MoveRule.Form.SINGLE, isSet ? move.asSet() : SetValue.of(move), place());
        return this;
    }

    /** A family of vectors, or of sets of them. */
    public GameBuilder moves(Family moves) {
        rule.add(MoveRule.Form.SET, Comprehension.of(moves).flattened().toSet(), place());
        return this;
    }

    /** Every positive multiple of a vector. */
    public GameBuilder ray(Value direction) {
        rule.add(MoveRule.Form.RAY, SetValue.of(direction), place());
        return this;
    }

    public GameBuilder symmetric() {
        rule.makeSymmetric();
        return this;
    }
}
