package org.greedy.proof.checker;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.checker.Product.Connective;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Recurrence;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Sequence;
import org.greedy.proof.logic.Variable;

/**
 * Decides formulas in one numeration (Büchi, "Weak second-order arithmetic and finite automata"). The automaton of a
 * formula has a track for each free variable. It accepts just the valid words of the solutions, with any number of
 * periods of leading zeros. Each alternation of quantifiers may cost an exponential.
 */
final class Decider {
    private final Numeration numeration;
    private final Atoms atoms;
    private final Function<String, Guess> guesses;
    private final Map<Relation, Automaton> relations = new HashMap<>();
    private final Map<Formula, Automaton> projections = new IdentityHashMap<>();
    private long keptBytes;

    Decider(Numeration numeration, Function<String, Guess> guesses) {
        this.numeration = numeration;
        this.guesses = guesses;
        atoms = new Atoms(numeration);
    }

    /** Whether some values of the free variables make it true. No part is skipped, so every unknown is confirmed. */
    boolean isSatisfiable(Formula formula) {
        if (formula instanceof Formula.Exists || formula instanceof Formula.Or) {
            boolean some = false;
            for (Formula part : formula.parts()) {
                some |= isSatisfiable(part);
            }
            return some;
        }
        return !automaton(formula).isEmpty();
    }

    private Automaton automaton(Formula formula) {
        if (formula instanceof Formula.Comparison comparison) {
            return atoms.of(comparison);
        } else if (formula instanceof Formula.Constant constant) {
            return atoms.of(constant);
        } else if (formula instanceof Formula.Periodic set) {
            return atoms.of(set);
        } else if (formula instanceof Formula.Xor xor) {
            return atoms.of(xor);
        } else if (formula instanceof Formula.Shift shift) {
            return atoms.of(shift);
        } else if (formula instanceof Formula.Apply apply) {
            return application(apply.relation(), apply.arguments());
        } else if (formula instanceof Formula.Not not) {
            return complement(automaton(not.body()));
        } else if (formula instanceof Formula.And and) {
            return conjunction(and.parts());
        } else if (formula instanceof Formula.Or or) {
            return disjunction(or.parts());
        }
        return projection((Formula.Exists) formula);
    }

    private Automaton truth(boolean holds) {
        return holds ? atoms.valid(List.of()) : complement(atoms.valid(List.of()));
    }

    private Automaton complement(Automaton automaton) {
        return Product.of(atoms.valid(automaton.tracks()), Connective.AND_NOT, automaton);
    }

    private Automaton conjunction(List<Formula> parts) {
        Automaton all = parts.isEmpty() ? truth(true) : automaton(parts.get(0));
        for (int i = 1; i < parts.size(); i++) {
            all = parts.get(i) instanceof Formula.Not not && all.tracks().containsAll(not.variables())
                    ? Product.of(all, Connective.AND_NOT, automaton(not.body()))
                    : Product.of(all, Connective.AND, automaton(parts.get(i)));
        }
        return all;
    }

    /** By halves, so that a part goes through few products. */
    private Automaton disjunction(List<Formula> parts) {
        if (parts.size() < 2) {
            return parts.isEmpty() ? truth(false) : automaton(parts.get(0));
        }
        Automaton left = disjunction(parts.subList(0, parts.size() / 2));
        Automaton right = disjunction(parts.subList(parts.size() / 2, parts.size()));
        Automaton either = Product.of(left, Connective.OR, right);
        return left.tracks().equals(right.tracks()) ? either : atoms.restricted(either);
    }

    /** An equivalence has each of its sides twice, so projections are remembered. */
    private Automaton projection(Formula.Exists exists) {
        if (!projections.containsKey(exists)) {
            Automaton automaton = exists.variables().isEmpty()
                    ? truth(isSatisfiable(exists))
                    : Projection.of(automaton(exists.body()), exists.bound(), numeration.period());
            projections.put(exists, kept(automaton));
        }
        return projections.get(exists);
    }

    private Automaton kept(Automaton automaton) {
        keptBytes += 48L * automaton.diagrams().size() + 4L * automaton.rows().length;
        Limits.requireBytes(keptBytes);
        return automaton;
    }

    private Automaton application(Relation relation, List<Variable> arguments) {
        List<Variable> variables = relation.variables();
        Objection.unless(arguments.size() == variables.size(), relation + " has the wrong number of arguments");
        if (!relations.containsKey(relation)) {
            if (relation instanceof Relation.Defined defined) {
                define(relation, automaton(defined.body()));
            } else {
                confirm((Relation.Unknown) relation, guesses.apply(relation.name()));
            }
        }
        Automaton automaton = relations.get(relation);
        return automaton.on(automaton.tracks().stream()
                .map(track -> arguments.get(variables.indexOf(track)))
                .toList());
    }

    private void define(Relation relation, Automaton body) {
        List<Variable> variables = relation.variables();
        Objection.unless(variables.containsAll(body.tracks()), "the body of " + relation + " has a free variable");
        boolean usesAll = body.tracks().size() == variables.size();
        relations.put(relation, kept(usesAll ? body : Product.of(body, Connective.AND, atoms.valid(variables))));
    }

    /** The laws see the guess in the unknown's place. An objection ends the whole check, so nothing false stays in use. */
    private void confirm(Relation.Unknown unknown, Guess guess) {
        try {
            if (guess instanceof Guess.StateTable table) {
                Objection.unless(!unknown.laws().isEmpty(), "it has no laws that could confirm an automaton");
                Automaton automaton = atoms.restricted(StateTables.read(table, unknown.variables(), numeration));
                Objection.unless(automaton.ignoresZeros(numeration.period()), "leading zeros change its answer");
                define(unknown, automaton);
                for (Relation.Law law : unknown.laws()) {
                    Objection.unless(!isSatisfiable(law.violation()), "it is not true that " + law.text());
                }
            } else {
                define(unknown, automaton(graph(unknown, ((Guess.Periods) guess).rows())));
            }
        } catch (Objection objection) {
            throw new Objection("the guess for " + unknown + " is refused: " + objection.getMessage());
        }
    }

    private static Formula graph(Relation.Unknown unknown, List<Sequence> rows) {
        List<Variable> variables = unknown.variables();
        Objection.unless(unknown.recurrence().isPresent() && variables.size() == 2, "no theorem on periods applies");
        Objection.unless(rows != null && rows.stream().allMatch(row -> row != null), "a sequence is missing");
        if (unknown.recurrence().get() instanceof Recurrence.Octal game) {
            OctalPeriod.confirm(game, rows);
        } else {
            StripPeriods.confirm((Recurrence.Strip) unknown.recurrence().get(), rows);
        }
        return rows.get(rows.size() - 1).graph(variables.get(0), variables.get(1));
    }
}
