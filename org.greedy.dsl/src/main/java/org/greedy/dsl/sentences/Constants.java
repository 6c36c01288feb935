package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.greedy.dsl.core.Operator;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.core.Substitution;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Terms;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.core.Type;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.lowering.Lowering;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Store;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Allowance;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.collections.IntRange;
import org.greedy.runtime.internal.verdicts.Results;

/**
 * Has the interpreter evaluate the terms that have no variable. It starts afresh and counts steps, so a claim is read in
 * the same way on every machine.
 */
public final class Constants {
    private static final long STEPS = 5_000_000;

    private final Theory theory;
    private final Interpreter interpreter;
    private final Store store;
    /** The term that gave each value which cannot be written out. */
    private final Map<Symbolic, Site> origins = new IdentityHashMap<>();

    Constants(Program program, Store store) {
        theory = program.theory();
        interpreter = new Interpreter(program);
        this.store = store;
    }

    void remember(Symbolic value, Site site) {
        origins.putIfAbsent(value, site);
    }

    Optional<Site> originOf(Symbolic value) {
        return Optional.ofNullable(origins.get(value));
    }

    /** The term of a site, with the values that these variables have. It is empty if it needs another variable. */
    public Optional<Term> close(Site site, Map<Variable, BigInteger> values) {
        Map<Symbol, Term> terms = new HashMap<>();
        for (Symbol symbol : Terms.freeSymbols(site.term())) {
            // A message quotes the text of each part, so the value stands where its name does.
            Span name = Terms.parts(site.term())
                    .filter(part -> Terms.is(part, symbol))
                    .findFirst()
                    .orElse(site.term())
                    .span();
            Optional<Term> term =
                    Optional.ofNullable(site.values().get(symbol)).flatMap(value -> quote(value, values, name));
            if (term.isEmpty()) {
                return term;
            }
            terms.put(symbol, term.get());
        }
        return Optional.of(terms.isEmpty() ? site.term() : Substitution.apply(terms, site.term()));
    }

    /** A term for a value. */
    public Optional<Term> quote(Symbolic value, Map<Variable, BigInteger> values, Span span) {
        Meter.current().tick();
        if (value instanceof Symbolic.Whole whole) {
            return valueOf(whole.value(), values).map(number -> {
                Term digits = new Term.Numeral(Int.of(number.abs()), 0, span);
                return number.signum() < 0
                        ? new Term.Unary(Operator.Prefix.NEGATE, digits, Type.INTEGER, span)
                        : digits;
            });
        } else if (value instanceof Symbolic.Vector vector) {
            List<Term> items = vector.items().stream()
                    .flatMap(item -> quote(item, values, span).stream())
                    .toList();
            Type type = Type.listOf(items.stream().map(Term::type).reduce(Type.NOTHING, Type::join));
            return Optional.<Term>of(new Term.Display(false, items, type, span))
                    .filter(any -> items.size() == vector.items().size());
        } else if (origins.containsKey(value)) {
            return close(origins.get(value), values);
        }
        return Families.instanceOf(value).flatMap(instance -> {
            Map<Variable, BigInteger> own = new HashMap<>();
            for (int i = 0; i < instance.arguments().size(); i++) {
                Variable parameter = instance.family().parameters().get(i);
                valueOf(instance.arguments().get(i), values).ifPresent(number -> own.put(parameter, number));
            }
            return close(instance.family().site(), own);
        });
    }

    private static Optional<BigInteger> valueOf(Linear sum, Map<Variable, BigInteger> values) {
        return values.keySet().containsAll(sum.coefficients().keySet())
                ? Optional.of(sum.at(values))
                : Optional.empty();
    }

    /** Computes a term without variables, within the caller's run. */
    public Value valueOf(Term term) {
        Keyword keyword = term.type().equals(Type.TRUTH) ? Keyword.CHECK : Keyword.SHOW;
        return interpreter.valueOf(Lowering.lower(
                theory, new Statement.Query(keyword, Optional.empty(), term, Optional.empty(), term.span())));
    }

    /** Does some work under the limits of one constant. Those give no result, and neither does an error of the window. */
    public <T> Optional<T> attempt(Supplier<Optional<T>> work) {
        Optional<T> result;
        try {
            result = Allowance.of(STEPS, store, Window.DEFAULT, () -> {
                try {
                    return work.get();
                } catch (EvaluationError error) {
                    throw Context.current().excuse(error);
                }
            });
        } catch (LimitReached limit) {
            result = Optional.empty();
        }
        Allowance.stopIfSpent();
        return result;
    }

    /** The exact value of a term without variables, if it is a truth value or is made of a few integers. */
    Optional<Symbolic> exactly(Term term, Sets sets) {
        return attempt(() -> {
            if (term.type().equals(Type.TRUTH)) {
                Verdict verdict = Results.check(() -> (Truth) valueOf(term)).verdict();
                return Optional.<Symbolic>of(Proposition.of(verdict == Verdict.HOLDS))
                        .filter(any -> verdict == Verdict.HOLDS || verdict == Verdict.FAILS);
            }
            Value value = valueOf(term);
            return (value instanceof IntRange range ? rangeOf(range) : symbolic(value, sets))
                    .filter(any -> !Context.current().isProvisional());
        });
    }

    /** A range is both a list and a set, except inside a collection. */
    private static Optional<Symbolic> rangeOf(IntRange range) {
        return range.low().isFinite() && range.high().isFinite()
                ? Optional.of(new Symbolic.Range(
                        Linear.of(range.low().toBigInteger()),
                        Optional.of(Linear.of(range.high().toBigInteger()).plus(-1))))
                : Optional.empty();
    }

    private static Optional<Symbolic> symbolic(Value value, Sets sets) {
        if (value instanceof Int number) {
            return number.isFinite()
                    ? Optional.of(new Symbolic.Whole(Linear.of(number.toBigInteger())))
                    : Optional.empty();
        }
        if (!(value instanceof CollectionValue collection) || value instanceof SetValue set && !set.isFinite()) {
            return Optional.empty();
        }
        List<Symbolic> items = new ArrayList<>();
        for (Value item : collection) {
            Meter.current().tick();
            Optional<Symbolic> known = symbolic(item, sets);
            if (known.isEmpty() || items.size() == Cases.MOST) {
                return Optional.empty();
            }
            items.add(known.get());
        }
        return Optional.of(value instanceof SetValue ? sets.listed(true, items) : new Symbolic.Vector(items));
    }
}
