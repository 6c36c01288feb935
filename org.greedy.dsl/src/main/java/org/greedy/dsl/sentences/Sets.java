package org.greedy.dsl.sentences;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;

/** Reads ranges, lists and sets. */
final class Sets {
    private static final int LONGEST_MIRRORED = 5;

    private final Reading reading;
    private final Scope scope;
    private final List<Relation> compared = new ArrayList<>();

    Sets(Reading reading) {
        this.reading = reading;
        scope = reading.scope;
    }

    /** The sets of positions that the claim says another set is. */
    List<Relation> compared() {
        return compared;
    }

    /** The integers of a range whose ends are constants, unless they are more than so many. */
    static Optional<List<Symbolic>> constantsOf(Symbolic value, int most) {
        if (!(value instanceof Symbolic.Range range) || !range.low().isConstant()) {
            return Optional.empty();
        }
        return new Interval(
                        Optional.of(range.low().constant()),
                        range.high().filter(Linear::isConstant).map(Linear::constant))
                .values(most)
                .map(values -> values.stream()
                        .<Symbolic>map(n -> new Symbolic.Whole(Linear.of(n)))
                        .toList());
    }

    /** The integers of a range whose length is a constant, unless they are more than so many. */
    static Optional<List<Symbolic>> integersOf(Symbolic value, int most) {
        if (!(value instanceof Symbolic.Range range)) {
            return Optional.empty();
        }
        Symbolic offsets = new Symbolic.Range(Linear.ZERO, range.high().map(high -> high.minus(range.low())));
        return constantsOf(offsets, most)
                .map(all -> all.stream()
                        .<Symbolic>map(
                                offset -> new Symbolic.Whole(range.low().plus(((Symbolic.Whole) offset).value())))
                        .toList());
    }

    List<Symbolic> itemsOf(Symbolic list) {
        return integersOf(list, Cases.MOST)
                .orElseGet(() -> reading.as(Symbolic.Vector.class, list).items());
    }

    Symbolic.Domain listed(boolean isSet, List<Symbolic> items) {
        return new Symbolic.Domain(
                isSet,
                value -> Formulas.or(items.stream()
                        .map(item -> reading.comparisons.same(value, item))
                        .toList()),
                () -> scope.each(items));
    }

    Symbolic.Domain domainOf(Symbolic collection) {
        if (collection instanceof Symbolic.Vector list) {
            return listed(false, list.items());
        } else if (collection instanceof Symbolic.Range range) {
            return new Symbolic.Domain(
                    true,
                    value -> reading.arithmetic.integer(value).any(n -> isInside(range, n)),
                    () -> membersOf(range));
        }
        return reading.as(Symbolic.Domain.class, collection);
    }

    Symbolic.Domain setOf(Symbolic collection) {
        Symbolic.Domain domain = domainOf(collection);
        if (!domain.isSet()) {
            throw reading.wrongKind(collection);
        }
        return domain;
    }

    private static Formula isInside(Symbolic.Range range, Linear n) {
        return Formulas.and(
                Formulas.atMost(range.low(), n),
                range.high().map(high -> Formulas.atMost(n, high)).orElse(Formulas.TRUE));
    }

    private Cases<Symbolic> membersOf(Symbolic.Range range) {
        Linear origin = scope.interval(range.low()).isNatural() ? Linear.ZERO : range.low();
        Interval bounds = new Interval(
                scope.interval(range.low().minus(origin)).low(),
                range.high().flatMap(high -> scope.interval(high.minus(origin)).high()));
        return scope.number(bounds, n -> isInside(range, origin.plus(n))).map(n -> new Symbolic.Whole(origin.plus(n)));
    }

    /** The positions on so many heaps that pass a test. */
    Symbolic.Domain positions(int heaps, Function<List<Linear>, Formula> test) {
        return shaped(true, heaps == 1 ? OptionalInt.empty() : OptionalInt.of(heaps), Set.of(), test);
    }

    Symbolic.Domain vectors(int length) {
        return shaped(true, OptionalInt.of(length), Set.of(), any -> Formulas.TRUE);
    }

    /** Integers, or vectors of some length. Only the coordinates that are said to be signed can be negative. */
    private Symbolic.Domain shaped(
            boolean isSet, OptionalInt length, Set<Integer> signed, Function<List<Linear>, Formula> test) {
        List<Integer> places = IntStream.range(0, length.orElse(1)).boxed().toList();
        Function<Symbolic, Formula> contains = value -> {
            List<Symbolic> items = length.isPresent()
                    ? reading.as(Symbolic.Vector.class, value).items()
                    : List.of(value);
            return items.size() != places.size()
                    ? Formulas.FALSE
                    : reading.arithmetic
                            .integers(items)
                            .any(point -> Formulas.and(Lists.with(
                                    places.stream()
                                            .filter(i -> !signed.contains(i))
                                            .map(i -> Formulas.not(scope.isNegative(point.get(i))))
                                            .toList(),
                                    test.apply(point))));
        };
        Function<Integer, Cases<Linear>> coordinate = i -> signed.contains(i)
                ? scope.numbers(2)
                        .where(pair -> Formulas.or(pair.stream()
                                .map(part -> Formulas.equal(part, Linear.ZERO))
                                .toList()))
                        .map(pair -> pair.get(0).minus(pair.get(1)))
                : scope.numbers(1).map(one -> one.get(0));
        return new Symbolic.Domain(
                isSet,
                contains,
                () -> scope.inTurn(places, coordinate)
                        .where(test)
                        .map(point -> length.isPresent() ? Symbolic.vector(point) : new Symbolic.Whole(point.get(0))));
    }

    /** The collection of the results of some cases. One relation stands for them all, so that its automaton is built once. */
    Symbolic.Domain of(boolean isSet, Cases<Symbolic> members) {
        if (members.all().stream().allMatch(Cases.Case::isCertain)) {
            return listed(isSet, members.all().stream().map(Cases.Case::result).toList());
        }
        OptionalInt length = lengthOf(members);
        Cases<List<Linear>> points = members.then(member -> reading.arithmetic.integers(coordinatesOf(member)));
        Set<Integer> signed = IntStream.range(0, length.orElse(1))
                .filter(i -> !isNever(points.any(point -> scope.isNegative(point.get(i)))))
                .boxed()
                .collect(Collectors.toSet());
        List<Variable> tracks = Variable.several("x", length.orElse(1) + signed.size());
        List<Linear> point = new ArrayList<>(Linear.of(tracks.subList(0, length.orElse(1))));
        List<Integer> subtracted = signed.stream().sorted().toList();
        subtracted.forEach(i ->
                point.set(i, point.get(i).minus(Linear.of(tracks.get(point.size() + subtracted.indexOf(i))))));
        Formula body = points.any(member -> Formulas.equal(member, point));
        List<Variable> context = body.variables().stream()
                .filter(variable -> !tracks.contains(variable))
                .toList();
        Relation relation = new Relation.Defined("in", Lists.joined(context, tracks), body);
        return shaped(
                isSet,
                length,
                signed,
                value -> scope.numbers(subtracted.size()).any(shifts -> {
                    List<Linear> raised = new ArrayList<>(value);
                    subtracted.forEach(i -> raised.set(i, raised.get(i).plus(shifts.get(subtracted.indexOf(i)))));
                    return Formulas.apply(relation, Lists.joined(Linear.of(context), Lists.joined(raised, shifts)));
                }));
    }

    private boolean isNever(Formula formula) {
        return formula.equals(Formulas.FALSE) || scope.reliesOn(Formulas.not(formula), Optional.empty());
    }

    /** The one length of the members, unless they are numbers. There is a case. */
    OptionalInt lengthOf(Cases<Symbolic> members) {
        List<OptionalInt> lengths = members.all().stream()
                .map(each -> each.result() instanceof Symbolic.Vector vector
                        ? OptionalInt.of(vector.items().size())
                        : OptionalInt.empty())
                .distinct()
                .toList();
        if (lengths.size() != 1) {
            throw scope.outOfReach("needs members of one shape");
        }
        return lengths.get(0);
    }

    static List<Symbolic> coordinatesOf(Symbolic member) {
        return member instanceof Symbolic.Vector vector ? vector.items() : List.of(member);
    }

    Symbolic union(Symbolic.Domain left, Symbolic.Domain right) {
        return new Symbolic.Domain(
                true,
                value -> Formulas.or(
                        left.contains().apply(value), right.contains().apply(value)),
                () -> left.members().get().or(right.members().get()));
    }

    Symbolic filtered(Symbolic.Domain set, Function<Symbolic, Formula> test) {
        return new Symbolic.Domain(
                true,
                value -> Formulas.and(set.contains().apply(value), test.apply(value)),
                () -> set.members().get().where(test));
    }

    Symbolic mirrored(Symbolic.Domain set) {
        return new Symbolic.Domain(
                true,
                value -> mirrorImages(value).any(set.contains()),
                () -> set.members().get().then(this::mirrorImages));
    }

    private Cases<Symbolic> mirrorImages(Symbolic member) {
        List<Symbolic> items = reading.as(Symbolic.Vector.class, member).items();
        if (items.size() > LONGEST_MIRRORED) {
            throw scope.outOfReach("has too many permutations");
        }
        return scope.each(List.copyOf(Lists.permutations(items.size())))
                .map(order -> new Symbolic.Vector(Lists.permuted(items, order)));
    }

    Proposition equal(Symbolic left, Symbolic right) {
        Stream.of(left, right).map(this::setOf).forEach(this::offer);
        return subset(setOf(left), setOf(right), "is in the left set, but not in the right")
                .and(subset(setOf(right), setOf(left), "is in the right set, but not in the left"));
    }

    private void offer(Symbolic.Domain set) {
        set.members().get().all().stream().findFirst().ifPresent(first -> {
            List<Variable> tracks =
                    Variable.several("x", coordinatesOf(first.result()).size());
            if (!tracks.isEmpty()
                    && coordinatesOf(first.result()).stream().allMatch(Symbolic.Whole.class::isInstance)) {
                Formula body = set.contains()
                        .apply(
                                first.result() instanceof Symbolic.Vector
                                        ? Symbolic.vector(Linear.of(tracks))
                                        : Symbolic.position(Linear.of(tracks)));
                SortedSet<Variable> all = body.variables();
                all.addAll(tracks);
                compared.add(new Relation.Defined("in", List.copyOf(all), body));
            }
        });
    }

    Proposition subset(Symbolic.Domain part, Symbolic.Domain whole, String remark) {
        return never(
                part.members().get(), member -> Formulas.not(whole.contains().apply(member)), remark);
    }

    /** No member passes a test. The remark is about the least that does. */
    Proposition never(Cases<Symbolic> members, Function<Symbolic, Formula> test, String remark) {
        List<Proposition.Branch> branches = members.all().stream()
                .map(each -> new Proposition.Branch(
                        each.locals(),
                        each.condition(),
                        Optional.of(each.result()),
                        Map.of(),
                        Optional.of(remark),
                        new Proposition.Atom(scope.under(each, () -> test.apply(each.result())))))
                .toList();
        return Proposition.some(Proposition.Order.ASCENDING, branches).not();
    }

    /** The least item for the sign 1, and the greatest for -1. */
    Cases<Symbolic> extreme(Symbolic collection, int sign) {
        BiFunction<Symbolic, Symbolic, Formula> beats =
                (a, b) -> (sign > 0 ? reading.comparisons.less(a, b) : reading.comparisons.less(b, a)).formula();
        if (collection instanceof Symbolic.Vector list && !list.items().isEmpty()) {
            Cases<Symbolic> best = scope.only(list.items().get(0));
            for (Symbolic item : list.items().subList(1, list.items().size())) {
                best = best.then(sofar ->
                        scope.either(beats.apply(item, sofar), () -> scope.only(item), () -> scope.only(sofar)));
            }
            return best;
        }
        Symbolic.Domain domain = domainOf(collection);
        Supplier<Cases<Symbolic>> best = () -> of(true, domain.members().get())
                .members()
                .get()
                .where(member -> Formulas.not(domain.members().get().any(other -> beats.apply(other, member))));
        scope.ruleOut(Formulas.not(best.get().any(any -> Formulas.TRUE)), "has no such item");
        return best.get();
    }

    Cases<Symbolic> mex(Symbolic.Domain domain) {
        Function<Linear, Formula> has = n -> domain.contains().apply(new Symbolic.Whole(n));
        scope.ruleOut(
                Formulas.not(scope.numbers(1).any(n -> Formulas.not(has.apply(n.get(0))))),
                "leaves out no natural number");
        return scope.number(Interval.NATURAL, n -> Quantifiers.isLeast(n, each -> Formulas.not(has.apply(each))))
                .map(Symbolic.Whole::new);
    }
}
