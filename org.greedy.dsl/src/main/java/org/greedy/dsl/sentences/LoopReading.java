package org.greedy.dsl.sentences;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.greedy.dsl.core.Loops;
import org.greedy.dsl.core.Members;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Terms;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Variable;

/** Reads the loops of quantifiers, comprehensions and clauses. A short range is spelt out, and a long one gets a variable. */
final class LoopReading {
    private static final int FEW = 16;
    private static final int MANY = 1000;

    private final Reading reading;
    private final Scope scope;
    /** How many copies of the innermost body may be made without need. */
    private final int freeCopies;

    /** The variables of the ranges that can be spelt out instead. */
    private final Set<Variable> spellable = new HashSet<>();

    private int copies = 1;
    private boolean hasKeptRange;

    LoopReading(Reading reading, boolean spellsOut) {
        this.reading = reading;
        scope = reading.scope;
        freeCopies = spellsOut ? MANY : FEW;
    }

    /** Whether a range got a variable that could have been spelt out. */
    boolean hasKeptRange() {
        return hasKeptRange;
    }

    /** Cases for the values of such a variable would make one large sentence, where spelling out makes many small ones. */
    boolean canSpellOut(Linear number) {
        return number.coefficients().keySet().stream().anyMatch(spellable::contains);
    }

    /** A range is also spelt out if its body is out of reach otherwise, as where the variable is an exponent. */
    private <T> T through(Symbolic collection, Function<Cases<Symbolic>, T> body) {
        Optional<List<Symbolic>> constants = Sets.constantsOf(collection, MANY / copies);
        if (constants.filter(all -> all.size() * copies <= freeCopies).isEmpty()) {
            Cases<Symbolic> members =
                    reading.sets.domainOf(collection).members().get();
            if (constants.isPresent()) {
                members.all().forEach(each -> spellable.addAll(each.locals()));
            }
            try {
                T result = body.apply(members);
                hasKeptRange |= constants.isPresent();
                return result;
            } catch (OutOfReach why) {
                // The hazards so far stay, since they are those of the same terms.
                constants.orElseThrow(() -> why);
            } finally {
                members.all().forEach(each -> each.locals().forEach(spellable::remove));
            }
        }
        int outer = copies;
        copies *= Math.max(1, constants.get().size());
        try {
            return body.apply(scope.each(constants.get()));
        } finally {
            copies = outer;
        }
    }

    Proposition quantifier(Term.Quantifier quantifier, TermReading terms) {
        Proposition some = exists(quantifier.loops(), terms, inner -> {
            Proposition claim = inner.claim(quantifier.claim());
            return quantifier.isUniversal() ? claim.not() : claim;
        });
        return quantifier.isUniversal() ? some.not() : some;
    }

    private Proposition exists(Loops loops, TermReading terms, Function<TermReading, Proposition> claim) {
        if (loops.levels().isEmpty()) {
            Proposition filter = loops.filter().map(terms::claim).orElse(Proposition.of(true));
            Proposition body = terms.claimWhere(filter, () -> claim.apply(terms));
            Proposition.Branch passed = new Proposition.Branch(
                    List.of(), filter.formula(), Optional.empty(), Map.of(), Optional.empty(), body);
            return passed.isCertain() ? body : Proposition.some(Proposition.Order.WRITTEN, List.of(passed));
        }
        Loops.Loop loop = loops.levels().get(0);
        return terms.read(loop.domain())
                .given(domain -> through(domain, members -> {
                    List<Proposition.Branch> branches = new ArrayList<>();
                    for (Cases.Case<Symbolic> each : members.all()) {
                        TermReading inner = terms.with(loop.pattern(), each.result());
                        Map<String, Symbolic> names = new LinkedHashMap<>();
                        loop.pattern()
                                .symbols()
                                .forEach(symbol ->
                                        names.put(symbol.name(), inner.values().get(symbol)));
                        Proposition body = scope.under(each, () -> exists(loops.from(1), inner, claim));
                        branches.add(new Proposition.Branch(
                                each.locals(),
                                each.condition(),
                                Optional.of(each.result()),
                                names,
                                Optional.empty(),
                                body));
                    }
                    return Proposition.some(
                            reading.sets.domainOf(domain).isSet()
                                    ? Proposition.Order.ASCENDING
                                    : Proposition.Order.WRITTEN,
                            branches);
                }));
    }

    /** The results of a body in all cases of some loops. */
    <T> Cases<T> results(Loops loops, TermReading terms, Function<TermReading, Cases<T>> body) {
        if (loops.levels().isEmpty()) {
            return scope.when(
                    loops.filter().map(filter -> terms.claim(filter).formula()).orElse(Formulas.TRUE),
                    () -> body.apply(terms));
        }
        Loops.Loop loop = loops.levels().get(0);
        return terms.read(loop.domain())
                .then(domain -> through(
                        domain,
                        members -> members.then(
                                member -> results(loops.from(1), terms.with(loop.pattern(), member), body))));
    }

    /** The loops of a table's clause. An infinite one is an error there, even if few of its cases pass the filter. */
    void requireFinite(Loops loops, TermReading terms) {
        for (int level = 0; level < loops.levels().size(); level++) {
            Term domain = loops.levels().get(level).domain();
            if (Terms.mayBeInfinite(domain)) {
                results(
                                new Loops(loops.levels().subList(0, level), Optional.empty()),
                                terms,
                                inner -> inner.read(domain))
                        .map(collection -> {
                            scope.ruleOut(isInfinite(collection), "has a clause with an infinite loop");
                            return collection;
                        });
            }
        }
    }

    private Formula isInfinite(Symbolic collection) {
        Cases<Symbolic> members = reading.sets.domainOf(collection).members().get();
        if (members.all().stream().allMatch(each -> each.locals().isEmpty())) {
            return Formulas.FALSE;
        }
        Cases<Linear> coordinates =
                members.then(member -> scope.each(Sets.coordinatesOf(member))).then(reading.arithmetic::integer);
        return Quantifiers.infinitelyMany(n ->
                coordinates.any(each -> Formulas.or(Formulas.equal(each, n), Formulas.equal(each.times(-1), n))));
    }

    Cases<Symbolic> members(Members members, TermReading terms) {
        return results(
                members.loops(), terms, inner -> scope.each(members.items()).then(inner::read));
    }

    Cases<Symbolic> comprehension(Term.Comprehension comprehension, TermReading terms) {
        Members members = comprehension.members();
        List<TermReading> rounds = new ArrayList<>();
        if (!comprehension.isSet() && spellOut(members.loops(), terms, rounds)) {
            return scope.inTurn(rounds, inner -> inner.readAll(members.items()))
                    .map(items -> new Symbolic.Vector(
                            items.stream().flatMap(List::stream).toList()));
        }
        return scope.only(reading.sets.of(comprehension.isSet(), members(members, terms)));
    }

    /** Lists the rounds of some loops in their order, if no variable has a say in which there are. */
    private boolean spellOut(Loops loops, TermReading terms, List<TermReading> rounds) {
        if (loops.levels().isEmpty()) {
            Formula filter =
                    loops.filter().map(term -> terms.claim(term).formula()).orElse(Formulas.TRUE);
            return filter.equals(Formulas.FALSE)
                    || filter.equals(Formulas.TRUE) && rounds.add(terms) && rounds.size() <= MANY;
        }
        Loops.Loop loop = loops.levels().get(0);
        return terms.read(loop.domain())
                .certain()
                .flatMap(domain -> domain instanceof Symbolic.Vector list
                        ? Optional.of(list.items())
                        : Sets.integersOf(domain, MANY))
                .filter(items -> items.stream()
                        .allMatch(item -> spellOut(loops.from(1), terms.with(loop.pattern(), item), rounds)))
                .isPresent();
    }
}
