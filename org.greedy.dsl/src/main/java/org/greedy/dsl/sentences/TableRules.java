package org.greedy.dsl.sentences;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.dsl.core.Builtin;
import org.greedy.dsl.core.Clause;
import org.greedy.dsl.core.Loops;
import org.greedy.dsl.core.Members;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Terms;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;

/** Reads the clauses of one family of infinite algebras. */
final class TableRules {
    private static final int HEAVIEST_WEIGHT = 16;

    /**
     * The relations are as they were written, before any requirement.
     *
     * @param looks leads from a cell to those whose values a set excludes
     * @param excludes leads from a cell to the other values that are excluded there
     */
    record Clauses(
            Set<Symbolic.Direction> directions,
            Relation seeds,
            Relation looks,
            Relation excludes,
            Optional<Relation> formula,
            Set<Builtin> requirements,
            Values values)
            implements Family.Rule {}

    private final Reading reading;
    private final Scope scope;
    private final Family family;
    private final Instance general;
    private final Set<Symbolic.Direction> directions = new LinkedHashSet<>();
    private final Set<Builtin> requirements = EnumSet.noneOf(Builtin.class);
    private final List<MexRule.Entries> ownSeeds = new ArrayList<>();
    private final List<MexRule.Pairs> looks = new ArrayList<>();
    private final List<MexRule.Entries> excludes = new ArrayList<>();
    private MexRule.Entries inheritedSeeds = (cell, value) -> Formulas.FALSE;
    private Optional<Relation> formula = Optional.empty();

    TableRules(Reading reading, Family family) {
        this.reading = reading;
        this.family = family;
        scope = reading.scope;
        general = family.general();
    }

    Clauses ofClauses(List<Clause> clauses, TermReading terms) {
        for (Clause clause : clauses) {
            if (clause instanceof Clause.Setting setting) {
                inherit(setting, terms);
            } else if (clause instanceof Clause.Seeds seeds) {
                reading.loops.requireFinite(seeds.seeds().loops(), terms);
                Relation written = define(
                        0,
                        3,
                        any -> reading.loops
                                .members(seeds.seeds(), terms)
                                .then(seed -> natural(Sets.coordinatesOf(seed))));
                ownSeeds.add((cell, value) -> general.holds(written, cell, value));
            } else if (clause instanceof Clause.Neighbourhood mex) {
                mex.parts()
                        .forEach(part ->
                                exclude(mex.cell(), new Members(List.of(part), Loops.NONE, part.span()), terms));
            } else if (clause instanceof Clause.Forbid forbid) {
                forbid.values()
                        .items()
                        .forEach(item -> exclude(forbid.cell(), forbid.values().only(item), terms));
            } else if (clause instanceof Clause.Formula value) {
                formula = Optional.of(define(
                        2,
                        1,
                        cell -> at(value.cell(), cell, terms)
                                .read(value.value())
                                .then(result -> natural(List.of(result)))));
            } else {
                require((Clause.Require) clause, terms);
            }
        }
        MexRule.Entries own = (cell, value) ->
                Formulas.or(ownSeeds.stream().map(seed -> seed.has(cell, value)).toList());
        Relation seeds = entries((cell, value) -> Formulas.or(
                own.has(cell, value),
                Formulas.and(
                        inheritedSeeds.has(cell, value),
                        Formulas.not(Quantifiers.exists(other -> own.has(cell, other))))));
        Relation looked = pairs((from, to) ->
                Formulas.or(looks.stream().map(look -> look.has(from, to)).toList()));
        Relation excluded = entries((cell, value) ->
                Formulas.or(excludes.stream().map(each -> each.has(cell, value)).toList()));
        return new Clauses(directions, seeds, looked, excluded, formula, requirements, values(seeds, looked, excluded));
    }

    private Relation entries(MexRule.Entries body) {
        return family.define(3, v -> body.has(v.subList(0, 2), v.get(2)));
    }

    private Relation pairs(MexRule.Pairs body) {
        return family.define(4, v -> body.has(v.subList(0, 2), v.subList(2, 4)));
    }

    /** The relation between any few natural numbers and the few results that a clause gives for them. */
    private Relation define(int given, int results, Function<List<Linear>, Cases<List<Linear>>> clause) {
        return family.define(
                given + results,
                all -> scope.numbers(given)
                        .any(own -> clause.apply(own).any(result -> Formulas.equal(Lists.joined(own, result), all))));
    }

    private Cases<List<Linear>> natural(List<Symbolic> values) {
        return reading.arithmetic.integers(values).map(numbers -> {
            scope.requireNatural(numbers, "has a clause that gives a negative number");
            return numbers;
        });
    }

    private static TermReading at(Clause.Cell names, List<Linear> cell, TermReading terms) {
        return terms.with(names.x(), new Symbolic.Whole(cell.get(0))).with(names.y(), new Symbolic.Whole(cell.get(1)));
    }

    private void inherit(Clause.Setting setting, TermReading terms) {
        if (setting.subject() != Clause.Subject.PARENT) {
            throw scope.outOfReach("is a finite algebra");
        }
        Symbolic table = terms.read(setting.value()).certain().orElseThrow(reading::wrongKind);
        Instance parent = Families.instanceOf(table).orElseThrow(() -> reading.wrongKind(table));
        Clauses clauses = (Clauses) parent.family().rule();
        directions.addAll(clauses.directions);
        requirements.addAll(clauses.requirements);
        inheritedSeeds = (cell, value) -> parent.holds(clauses.seeds, cell, value);
        looks.add((from, to) -> parent.holds(clauses.looks, from, to));
        excludes.add((cell, value) -> parent.holds(clauses.excludes, cell, value));
        formula = clauses.formula.map(inherited -> entries((cell, value) -> parent.holds(inherited, cell, value)));
    }

    private void require(Clause.Require clause, TermReading terms) {
        Optional<Builtin> property =
                clause.claim() instanceof Term.Call call ? call.callee().builtin() : Optional.empty();
        if (property.filter(EnumSet.of(Builtin.IDEMPOTENT, Builtin.COMMUTATIVE, Builtin.RING)::contains)
                .isEmpty()) {
            throw scope.outOfReach("requires " + clause.name());
        }
        requirements.add(property.get());
        if (property.get() == Builtin.RING) {
            Symbolic addition = terms.read(
                            ((Term.Call) clause.claim()).arguments().get(1))
                    .certain()
                    .orElseThrow(reading::wrongKind);
            LeastRing.requireNimSum(reading, reading.as(Symbolic.Table.class, addition));
        }
    }

    /** One item of a {@code mex} or a {@code forbid}. A table may be read there only cell by cell. */
    private void exclude(Clause.Cell names, Members item, TermReading terms) {
        scope.numbers(2).map(cell -> {
            reading.loops.requireFinite(item.loops(), at(names, cell, terms));
            return cell;
        });
        if (item.mentions(List.of(names.table()))) {
            Relation looked = define(
                    2,
                    2,
                    cell -> reading.loops.results(
                            item.loops(),
                            at(names, cell, terms),
                            inner -> cellsIn(item.items().get(0), names.table(), inner)));
            looks.add((from, to) -> general.holds(looked, from, to));
            return;
        }
        Relation values = define(
                2,
                1,
                cell -> reading.loops
                        .members(item, at(names, cell, terms))
                        .then(this::leaves)
                        .then(leaf -> {
                            if (!(leaf instanceof Symbolic.Direction)) {
                                return reading.arithmetic.integers(List.of(leaf));
                            }
                            if (item.mentions(names.symbols())
                                    || reading.loops.members(item, terms).then(this::leaves).all().stream()
                                            .anyMatch(each -> !each.isCertain())) {
                                throw scope.outOfReach("has a line or a step that depends on a variable");
                            }
                            directions.add((Symbolic.Direction) leaf);
                            return scope.none();
                        }));
        excludes.add((cell, value) -> general.holds(values, cell, value));
    }

    private Cases<Symbolic> leaves(Symbolic value) {
        return value instanceof Symbolic.Vector || value instanceof Symbolic.Domain || value instanceof Symbolic.Range
                ? reading.sets.domainOf(value).members().get().then(this::leaves)
                : scope.only(value);
    }

    private Cases<List<Linear>> cellsIn(Term term, Symbol table, TermReading terms) {
        if (term instanceof Term.LookUp cell
                && Terms.is(cell.subject(), table)
                && cell.indices().size() == 2) {
            return terms.readAll(cell.indices()).then(this::natural);
        } else if (term instanceof Term.Display display) {
            return scope.each(display.items()).then(item -> cellsIn(item, table, terms));
        } else if (term instanceof Term.Comprehension set) {
            reading.loops.requireFinite(set.members().loops(), terms);
            return reading.loops.results(
                    set.members().loops(),
                    terms,
                    inner -> scope.each(set.members().items()).then(item -> cellsIn(item, table, inner)));
        }
        throw new OutOfReach(new Site(term, terms.values()), "computes with the cells of its own table");
    }

    private static boolean isEmpty(Relation relation) {
        return ((Relation.Defined) relation).body().equals(Formulas.FALSE);
    }

    private Values values(Relation written, Relation looked, Relation excluded) {
        boolean isCommutative = requirements.contains(Builtin.COMMUTATIVE);
        Relation seeds = entries((cell, value) -> Formulas.or(
                bothWays(written, cell, value),
                requirements.contains(Builtin.IDEMPOTENT)
                        ? Formulas.equal(cell, List.of(value, value))
                        : Formulas.FALSE));
        MexRule.Entries seed = (cell, value) -> general.holds(seeds, cell, value);
        scope.ruleOut(
                Quantifiers.exists(
                        4,
                        v -> Formulas.and(
                                seed.has(v.subList(0, 2), v.get(2)),
                                seed.has(v.subList(0, 2), v.get(3)),
                                Formulas.less(v.get(2), v.get(3)))),
                "has two seeds for one cell");
        boolean isGreedy = !directions.isEmpty() || !isEmpty(looked) || !isEmpty(excluded);
        boolean isRing = requirements.contains(Builtin.RING);
        if (formula.isPresent() && (isGreedy || isCommutative)
                || isRing && (isGreedy || formula.isPresent() || !isEmpty(seeds))) {
            throw scope.outOfReach("mixes clauses that do not go together");
        } else if (isRing) {
            return LeastRing.of(reading, family);
        } else if (formula.isPresent()) {
            return new Values.Graph(entries((cell, value) -> Formulas.or(
                    seed.has(cell, value),
                    Formulas.and(
                            general.holds(formula.get(), cell, value),
                            Formulas.not(Quantifiers.exists(other -> seed.has(cell, other)))))));
        }
        return greedy(seeds, looked, excluded);
    }

    /** A commutative table has each entry in the mirrored cell too. */
    private Formula bothWays(Relation entries, List<Linear> cell, Linear value) {
        return Formulas.or(
                general.holds(entries, cell, value),
                requirements.contains(Builtin.COMMUTATIVE)
                        ? general.holds(entries, Lists.swapped(cell), value)
                        : Formulas.FALSE);
    }

    private Values greedy(Relation seeds, Relation looked, Relation excluded) {
        boolean isCommutative = requirements.contains(Builtin.COMMUTATIVE);
        MexRule.Entries seed = (cell, value) -> general.holds(seeds, cell, value);
        List<Symbolic.Direction> all = directions.stream()
                .flatMap(own ->
                        Stream.of(own, isCommutative ? new Symbolic.Direction(own.dy(), own.dx(), own.isLine()) : own))
                .distinct()
                .toList();
        List<Relation> lines = all.stream()
                .map(direction -> pairs((from, to) -> sees(direction, from, to)))
                .toList();
        MexRule.Pairs onLine = (from, to) -> Formulas.or(
                lines.stream().map(line -> general.holds(line, from, to)).toList());
        Relation others = pairs((from, to) -> Formulas.or(
                general.holds(looked, from, to),
                isCommutative ? general.holds(looked, Lists.swapped(from), Lists.swapped(to)) : Formulas.FALSE));
        Relation forbidden = entries(
                (cell, value) -> Formulas.or(bothWays(excluded, cell, value), isReserved(onLine, seed, cell, value)));
        scope.ruleOut(
                Quantifiers.exists(
                        3,
                        v -> Formulas.and(
                                seed.has(v.subList(0, 2), v.get(2)),
                                isReserved(onLine, seed, v.subList(0, 2), v.get(2)))),
                "has two neighbouring seeds with one value");
        scope.ruleOut(
                Quantifiers.exists(
                        2, cell -> Quantifiers.infinitelyMany(value -> general.holds(forbidden, cell, value))),
                "excludes infinitely many values");
        List<Relation> options = Lists.with(lines, others);
        requireDescent(all, (from, to) -> Formulas.or(onLine.has(from, to), general.holds(others, from, to)));
        return new MexValues(
                reading,
                family,
                false,
                instance -> new MexRule(
                        2,
                        options.stream()
                                .<MexRule.Pairs>map(option -> (from, to) -> instance.holds(option, from, to))
                                .toList(),
                        (from, to) -> Formulas.FALSE,
                        (cell, value) -> instance.holds(seeds, cell, value),
                        (cell, value) -> instance.holds(forbidden, cell, value)));
    }

    /** A seed keeps its value from the cells that it sees. */
    static Formula isReserved(MexRule.Pairs sees, MexRule.Entries seed, List<Linear> cell, Linear value) {
        return Quantifiers.exists(2, later -> Formulas.and(seed.has(later, value), sees.has(later, cell)));
    }

    private static Formula sees(Symbolic.Direction direction, List<Linear> from, List<Linear> to) {
        Function<Linear, Formula> after = steps -> Formulas.equal(
                from,
                List.of(to.get(0).plus(steps.times(direction.dx())), to.get(1).plus(steps.times(direction.dy()))));
        return direction.isLine() ? Quantifiers.exists(more -> after.apply(more.plus(1))) : after.apply(Linear.of(1));
    }

    /** Induction needs positive weights under which every cell sees only lighter ones. */
    private void requireDescent(List<Symbolic.Direction> all, MexRule.Pairs sees) {
        BiFunction<List<Integer>, List<Linear>, Linear> weigh = (weights, cell) ->
                cell.get(0).times(weights.get(0)).plus(cell.get(1).times(weights.get(1)));
        List<Integer> weights = IntStream.rangeClosed(2, 2 * HEAVIEST_WEIGHT)
                .boxed()
                .flatMap(sum -> IntStream.range(1, sum).mapToObj(first -> List.of(first, sum - first)))
                .filter(pair -> all.stream()
                        .allMatch(line -> weigh.apply(pair, List.of(Linear.of(line.dx()), Linear.of(line.dy())))
                                        .constant()
                                        .signum()
                                > 0))
                .findFirst()
                .orElse(List.of(1, 1));
        scope.ruleOut(
                Quantifiers.exists(
                        4,
                        v -> Formulas.and(
                                sees.has(v.subList(0, 2), v.subList(2, 4)),
                                Formulas.atMost(
                                        weigh.apply(weights, v.subList(0, 2)), weigh.apply(weights, v.subList(2, 4))))),
                "has a cell that depends on one which does not come before it");
    }
}
