package org.greedy.dsl.sentences;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;

/** Reads what the library says about games. */
final class Games {
    private final Reading reading;
    private final Scope scope;

    Games(Reading reading) {
        this.reading = reading;
        scope = reading.scope;
    }

    private Instance instanceOf(Symbolic game) {
        return reading.as(Symbolic.Single.class, game).instance();
    }

    private GameRules.Moves movesOf(Symbolic game) {
        return (GameRules.Moves) instanceOf(game).family().rule();
    }

    private MexRule ruleOf(Symbolic game) {
        return movesOf(game).values().ruleOf(instanceOf(game));
    }

    MexRule withoutSplits(Symbolic game) {
        MexRule rule = ruleOf(game);
        if (rule.hasSplits()) {
            throw scope.outOfReach("needs a game that does not split");
        }
        return rule;
    }

    int heapsOf(Symbolic game) {
        return game instanceof Symbolic.Sum sum
                ? heapsOf(sum.left()) + heapsOf(sum.right())
                : movesOf(game).heaps();
    }

    /** The heaps of one position, as opposed to a sum of positions. */
    Cases<List<Symbolic>> position(Symbolic game, Symbolic position) {
        if (heapsOf(game) == 1 == position instanceof Symbolic.Vector) {
            throw scope.outOfReach("plays a sum of positions");
        }
        return scope.only(Sets.coordinatesOf(position));
    }

    Symbolic grundy(Symbolic game) {
        if (movesOf(game).heaps() != 2) {
            throw scope.outOfReach("needs a game on two heaps");
        }
        return new Symbolic.Plain(instanceOf(game));
    }

    private Formula isLost(Symbolic game, List<Linear> position) {
        return reading.comparisons
                .equal(new Symbolic.Cell(game, position), new Symbolic.Whole(Linear.ZERO))
                .formula();
    }

    Symbolic.Domain pPositions(Symbolic game) {
        return reading.sets.positions(heapsOf(game), position -> isLost(game, position));
    }

    Symbolic moves(Symbolic game) {
        MexRule rule = ruleOf(game);
        return reading.sets.positions(
                rule.arity(), move -> rule.isOption(move, Collections.nCopies(rule.arity(), Linear.ZERO)));
    }

    Cases<Symbolic> winningMoves(Symbolic game, Symbolic position) {
        MexRule rule = withoutSplits(game);
        return position(game, position)
                .then(heaps -> reading.cells.at(game, heaps))
                .map(cell -> reading.sets.positions(
                        rule.arity(),
                        to -> Formulas.and(rule.isOption(((Symbolic.Cell) cell).position(), to), isLost(game, to))));
    }

    Proposition invariant(Symbolic game) {
        MexRule rule = ruleOf(game);
        List<Linear> zero = Collections.nCopies(rule.arity(), Linear.ZERO);
        MexRule.Pairs subtracts = (from, to) -> rule.isOption(
                IntStream.range(0, rule.arity())
                        .mapToObj(i -> from.get(i).minus(to.get(i)))
                        .toList(),
                zero);
        return sameMoves(
                rule,
                subtracts,
                (from, to) -> Formulas.FALSE,
                "has other moves than the vectors that can be taken whole");
    }

    Proposition equal(Symbolic left, Symbolic right) {
        if (movesOf(left).heaps() != movesOf(right).heaps()) {
            return Proposition.of(false);
        }
        Formula sameEnding = Quantifiers.exists(value -> Formulas.and(Stream.of(left, right)
                .map(game -> instanceOf(game).holds(movesOf(game).ending(), List.of(), value))
                .toList()));
        MexRule other = ruleOf(right);
        return new Proposition.Atom(sameEnding)
                .and(sameMoves(ruleOf(left), other::isOption, other.splits(), "has other options in the two games"));
    }

    private Proposition sameMoves(MexRule rule, MexRule.Pairs options, MexRule.Pairs splits, String remark) {
        return reading.sets.never(
                scope.numbers(rule.arity()).map(Symbolic::position),
                position -> reading.arithmetic
                        .integers(Sets.coordinatesOf(position))
                        .any(from -> Formulas.or(
                                Quantifiers.exists(
                                        rule.arity(),
                                        to -> Formulas.differ(rule.isOption(from, to), options.has(from, to))),
                                rule.arity() > 1
                                        ? Formulas.FALSE
                                        : Quantifiers.exists(
                                                2,
                                                to -> Formulas.differ(
                                                        rule.splits().has(from, to), splits.has(from, to))))),
                remark);
    }
}
