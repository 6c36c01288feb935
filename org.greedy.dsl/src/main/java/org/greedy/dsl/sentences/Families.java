package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Type;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;

/** The tables and games of one claim. Calls that differ only in arguments with variables share one family. */
final class Families {
    /** Stands for any argument with a variable. */
    private static final Variable ANY = new Variable("_");

    private static final int LONGEST_ARGUMENT = 30;
    private static final int MOST_BITS = 20;

    private final Reading reading;
    private final Scope scope;
    private final Map<List<Object>, Family> families = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Map<Relation.Unknown, Subject> subjects = new HashMap<>();
    private int depth;

    Families(Reading reading) {
        this.reading = reading;
        scope = reading.scope;
    }

    /** That of a game, or of a table that has clauses of its own. */
    static Optional<Instance> instanceOf(Symbolic value) {
        if (value instanceof Symbolic.Plain table && table.instance().family().rule() instanceof TableRules.Clauses) {
            return Optional.of(table.instance());
        }
        return value instanceof Symbolic.Single game ? Optional.of(game.instance()) : Optional.empty();
    }

    Subject subjectOf(Relation.Unknown unknown) {
        return subjects.get(unknown);
    }

    Relation.Unknown register(Relation.Unknown unknown, Subject subject) {
        subjects.put(unknown, subject);
        return unknown;
    }

    /** The rule is read once, from arguments in which the family's parameters stand. */
    Cases<Symbolic> call(
            Term.Call call, List<Symbolic> arguments, BiFunction<Family, List<Symbolic>, Family.Rule> rule) {
        Function<Symbolic, Cases<Symbolic>> read = argument -> argument instanceof Symbolic.Cell
                ? reading.arithmetic.integer(argument).map(Symbolic.Whole::new)
                : scope.only(argument);
        return scope.inTurn(arguments, read).map(values -> {
            List<Linear> actual = new ArrayList<>();
            List<Object> key = List.of(
                    call.callee(),
                    values.stream()
                            .map(value -> replaced(value, argument -> {
                                actual.add(argument);
                                return ANY;
                            }))
                            .toList());
            if (!families.containsKey(key)) {
                families.put(key, make(call, values, rule));
            }
            Instance instance = new Instance(families.get(key), actual);
            requireSound(instance);
            return call.callee().result().equals(Type.GAME)
                    ? new Symbolic.Single(instance)
                    : new Symbolic.Plain(instance);
        });
    }

    /** Puts a variable in the place of each integer that is not constant, or too large to compute a table with. */
    private Symbolic replaced(Symbolic value, Function<Linear, Variable> variable) {
        if (value instanceof Symbolic.Whole whole) {
            return whole.value().isConstant()
                            && whole.value().constant().max(BigInteger.ZERO).bitLength() <= MOST_BITS
                    ? whole
                    : new Symbolic.Whole(Linear.of(variable.apply(whole.value())));
        } else if (value instanceof Symbolic.Vector vector) {
            return new Symbolic.Vector(vector.items().stream()
                    .map(item -> replaced(item, variable))
                    .toList());
        } else if (instanceOf(value).isPresent()) {
            Instance old = instanceOf(value).get();
            Instance general = new Instance(
                    old.family(),
                    Linear.of(old.arguments().stream().map(variable).toList()));
            return value instanceof Symbolic.Game ? new Symbolic.Single(general) : new Symbolic.Plain(general);
        } else if (!reading.calls.isConstant(value)) {
            throw scope.outOfReach("has an argument that varies, and is no integer");
        }
        return value;
    }

    private Family make(Term.Call call, List<Symbolic> values, BiFunction<Family, List<Symbolic>, Family.Rule> rule) {
        List<Symbol> symbols =
                reading.theory.declarations().get(call.callee()).head().parameters();
        List<Variable> parameters = new ArrayList<>();
        Map<Symbol, Symbolic> own = new LinkedHashMap<>();
        for (Symbol symbol : symbols) {
            own.put(symbol, replaced(values.get(own.size()), any -> {
                boolean isTaken =
                        parameters.stream().anyMatch(other -> other.toString().equals(symbol.name()));
                parameters.add(new Variable(symbol.name() + (isTaken ? parameters.size() + 1 : "")));
                return parameters.get(parameters.size() - 1);
            }));
        }
        List<Symbolic> arguments = List.copyOf(own.values());
        String name = call.callee().name() + (arguments.isEmpty() ? "" : describe(arguments));
        while (!names.add(name)) {
            name += "'";
        }
        Term general = new Term.Call(
                call.callee(),
                symbols.stream().map(symbol -> symbol.at(call.span())).toList(),
                call.type(),
                call.span());
        Family family = new Family(name, List.copyOf(parameters), new Site(general, own));
        try {
            if (++depth > Cases.MOST / 20) {
                throw scope.outOfReach("is recursive");
            }
            family.setRule(scope.apart(
                    family.hazards(), () -> scope.at(family.site(), () -> rule.apply(family, arguments))));
        } finally {
            depth--;
        }
        return family;
    }

    private String describe(List<Symbolic> values) {
        return values.stream().map(this::describe).collect(Collectors.joining(", ", "(", ")"));
    }

    private String describe(Symbolic value) {
        if (value instanceof Symbolic.Whole whole) {
            return whole.value()
                    .asVariable()
                    .map(Variable::toString)
                    .orElse(whole.value().constant().toString());
        } else if (value instanceof Symbolic.Vector vector && vector.items().size() <= LONGEST_ARGUMENT / 3) {
            return describe(vector.items());
        }
        return instanceOf(value)
                .map(instance -> instance.family().name())
                .or(() -> reading.constants
                        .originOf(value)
                        .map(site -> site.term().span().excerpt(LONGEST_ARGUMENT)))
                .orElse("...");
    }

    private void requireSound(Instance instance) {
        Family family = instance.family();
        scope.requireNatural(instance.arguments(), "has a negative argument");
        for (Hazard hazard : family.hazards()) {
            if (family.parameters().isEmpty()) {
                if (!reading.hazards.contains(hazard)) {
                    reading.hazards.add(hazard);
                }
            } else {
                scope.ruleOut(new Hazard(
                        hazard.site(),
                        hazard.what(),
                        Lists.joined(family.parameters(), hazard.variables()),
                        Formulas.and(
                                Formulas.equal(family.general().arguments(), instance.arguments()), hazard.formula())));
            }
        }
    }
}
