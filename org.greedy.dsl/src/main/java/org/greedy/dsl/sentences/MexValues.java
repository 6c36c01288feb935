package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Recurrence;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;

/**
 * The unknowns of one mex rule. Few rules have an automaton for all their values, so there are smaller ones: for one row or
 * column, and for the positions of one value. Each has laws that, by induction on the position, only it can meet.
 */
final class MexValues implements Values {
    private static final int LAST_STRIP = 64;
    private static final String INDUCTION =
            "Induction on the position; the method is that of Shallit, \"The Logical Approach to Automatic Sequences\"";

    private final Reading reading;
    private final Family family;
    private final Function<Instance, MexRule> rules;
    private final boolean isGame;
    private final Map<Object, Relation.Unknown> unknowns = new HashMap<>();
    private final Map<Integer, Boolean> descents = new HashMap<>();
    private final Map<Object, Optional<Recurrence>> recurrences = new HashMap<>();

    MexValues(Reading reading, Family family, boolean isGame, Function<Instance, MexRule> rules) {
        this.reading = reading;
        this.family = family;
        this.isGame = isGame;
        this.rules = rules;
    }

    MexRule ruleOf(Instance instance) {
        return rules.apply(instance);
    }

    private MexRule rule() {
        return ruleOf(family.general());
    }

    @Override
    public Formula has(Instance instance, List<Linear> position, Linear value) {
        return stripOf(position)
                .map(strip -> instance.holds(strip(strip), List.of(position.get(1 - strip.axis())), value))
                .orElseGet(() -> instance.holds(whole(), position, value));
    }

    /** Whether the sets of the positions of each value are the best way to a position's value. */
    boolean hasLevels(List<Linear> position) {
        if (family.parameters().isEmpty()
                && position.size() > 1
                && position.stream().allMatch(Linear::isConstant)) {
            // One member of a set that the claim compares as a whole.
            return true;
        }
        Optional<Subject.Strip> strip = stripOf(position);
        return (isGame || strip.isEmpty())
                && !rule().hasSplits()
                && recurrenceOf(strip).isEmpty();
    }

    /** The first row or column that a position is known to lie in, if no option leads to a later one. */
    private Optional<Subject.Strip> stripOf(List<Linear> position) {
        return IntStream.range(0, position.size() == 2 ? 2 : 0)
                .filter(axis -> position.get(axis).isConstant()
                        && position.get(axis).constant().signum() >= 0
                        && position.get(axis).constant().compareTo(BigInteger.valueOf(LAST_STRIP)) <= 0
                        && (isGame || descents.computeIfAbsent(axis, this::descends)))
                .mapToObj(axis ->
                        new Subject.Strip(axis, position.get(axis).constant().intValue()))
                .min(Comparator.comparing(Subject.Strip::index));
    }

    private boolean descends(int axis) {
        return reading.scope.reliesAlwaysOn(Quantifiers.forall(
                2, from -> Formulas.not(rule().reaches(from, to -> Formulas.less(from.get(axis), to.get(axis))))));
    }

    private Optional<Recurrence> recurrenceOf(Optional<Subject.Strip> strip) {
        if (!family.parameters().isEmpty() || strip.isEmpty() && rule().arity() > 1) {
            return Optional.empty();
        }
        return recurrences.computeIfAbsent(strip, any -> new Recurrences(reading.scope).of(rule(), strip));
    }

    /** An unknown's laws may ask for older ones, so this cannot compute if absent. */
    private Relation.Unknown kept(
            Object key, Optional<Subject.Strip> strip, OptionalInt level, Supplier<Relation.Unknown> making) {
        if (!unknowns.containsKey(key)) {
            unknowns.put(
                    key,
                    reading.families.register(
                            making.get(), new Subject(family.site(), family.parameters(), strip, level, INDUCTION)));
        }
        return unknowns.get(key);
    }

    private List<Variable> coordinates() {
        int arity = rule().arity();
        return arity > 3
                ? Variable.several("x", arity)
                : (arity == 1 ? Stream.of("n") : Stream.of("x", "y", "z").limit(arity))
                        .map(Variable::new)
                        .toList();
    }

    private static String listed(List<?> items) {
        return items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    private Relation.Unknown whole() {
        return kept("whole", Optional.empty(), OptionalInt.empty(), () -> {
            List<Variable> free = coordinates();
            List<Linear> position = Linear.of(free);
            return function(
                    family.name() + "[" + listed(free) + "]", free, position, Optional.empty(), (self, value) -> {
                        Instance general = family.general();
                        Formula bySplit = Quantifiers.exists(
                                4,
                                parts -> Formulas.and(
                                        rule().splits().has(position, parts.subList(0, 2)),
                                        general.holds(self, List.of(parts.get(0)), parts.get(2)),
                                        general.holds(self, List.of(parts.get(1)), parts.get(3)),
                                        Formulas.xor(parts.get(2), parts.get(3), value)));
                        return Formulas.or(rule().reaches(position, to -> general.holds(self, to, value)), bySplit);
                    });
        });
    }

    private Relation.Unknown strip(Subject.Strip strip) {
        return kept(strip, Optional.of(strip), OptionalInt.empty(), () -> {
            Variable free = coordinates().get(1 - strip.axis());
            List<Linear> position = strip.position(Linear.of(strip.index()), Linear.of(free));
            String name = family.name() + "[" + listed(strip.<Object>position(strip.index(), free)) + "]";
            return function(
                    name,
                    List.of(free),
                    position,
                    Optional.of(strip),
                    (self, value) -> Formulas.or(IntStream.rangeClosed(0, strip.index())
                            .mapToObj(index -> {
                                Relation earlier =
                                        index == strip.index() ? self : strip(new Subject.Strip(strip.axis(), index));
                                return Quantifiers.exists(other -> Formulas.and(
                                        rule().isOption(position, strip.position(Linear.of(index), other)),
                                        family.general().holds(earlier, List.of(other), value)));
                            })
                            .toList()));
        });
    }

    /** The last parameter says that an option has a value, given the unknown itself. */
    private Relation.Unknown function(
            String name,
            List<Variable> free,
            List<Linear> position,
            Optional<Subject.Strip> strip,
            BiFunction<Relation, Linear, Formula> isSeen) {
        Variable value = new Variable("value");
        Optional<Recurrence> recurrence = recurrenceOf(strip);
        if (recurrence.isPresent()) {
            return new Relation.Unknown(name, free.get(0), value, recurrence.get());
        }
        return new Relation.Unknown(name, Lists.with(Lists.joined(family.parameters(), free), value), true, self -> {
            Linear own = Linear.of(value);
            Linear other = Linear.of(new Variable("other"));
            Formula has = Formulas.and(family.isSound(), family.general().holds(self, Linear.of(free), own));
            Formula isExcluded = Formulas.shared(
                    Formulas.or(isSeen.apply(self, other), rule().forbidden().has(position, other)));
            Formula isFree = Formulas.not(rule().isFixed(position));
            List<Relation.Law> laws = new ArrayList<>(lawsOfFunction(self, family.isSound()));
            Formula differs =
                    Formulas.and(has, rule().fixed().has(position, other), Formulas.not(Formulas.equal(own, other)));
            if (!differs.equals(Formulas.FALSE)) {
                laws.add(new Relation.Law(
                        isGame ? "a position without a move has the value of the ending" : "it has the seeds",
                        differs));
            }
            laws.add(new Relation.Law(
                    isGame
                            ? "no option has the value of its position"
                            : "no other cell has a value that is excluded there",
                    Formulas.and(has, Formulas.equal(own, other), isExcluded, isFree)));
            laws.add(new Relation.Law(
                    isGame ? "each smaller value is that of an option" : "each smaller value is excluded there",
                    Formulas.and(has, Formulas.less(other, own), Formulas.not(isExcluded), isFree)));
            return laws;
        });
    }

    /** They are cheap, and refute most wrong guesses. */
    static List<Relation.Law> lawsOfFunction(Relation function, Formula isSound) {
        List<Linear> tracks = Linear.of(function.variables());
        Linear value = tracks.get(tracks.size() - 1);
        Linear other = Linear.of(new Variable("other"));
        Function<Linear, Formula> has =
                some -> Formulas.apply(function, Lists.with(tracks.subList(0, tracks.size() - 1), some));
        return List.of(
                new Relation.Law(
                        "it has at most one value at each position",
                        Formulas.and(has.apply(value), has.apply(other), Formulas.less(value, other), isSound)),
                new Relation.Law(
                        "it has a value at each position",
                        Formulas.and(Formulas.not(Quantifiers.exists(has)), isSound)));
    }

    /** A position that has no smaller value has this one, unless it is excluded. */
    Relation.Unknown level(int level) {
        return kept(level, Optional.empty(), OptionalInt.of(level), () -> {
            List<Variable> free = coordinates();
            List<Linear> position = Linear.of(free);
            Instance general = family.general();
            String name = !isGame
                    ? "cells(" + family.name() + ", " + level + ")"
                    : level == 0
                            ? "pPositions(" + family.name() + ")"
                            : "the positions of value " + level + " in " + family.name();
            Formula isSmaller = Formulas.or(IntStream.range(0, level)
                    .mapToObj(less -> general.holds(level(less), position, List.of()))
                    .toList());
            return new Relation.Unknown(name, Lists.joined(family.parameters(), free), false, self -> {
                Formula has = general.holds(self, position, List.of());
                Formula isExcluded = Formulas.or(
                        rule().reaches(position, to -> general.holds(self, to, List.of())),
                        rule().forbidden().has(position, Linear.of(level)),
                        isSmaller,
                        rule().isFixed(position));
                Formula should =
                        Formulas.or(Formulas.not(isExcluded), rule().fixed().has(position, Linear.of(level)));
                return List.of(new Relation.Law(
                        textOfLevel(level), Formulas.and(Formulas.differ(has, should), family.isSound())));
            });
        });
    }

    private String textOfLevel(int level) {
        if (!isGame) {
            return "it has just the seeds of that value, and the other cells where that is the least value not excluded";
        }
        return (level == 0 ? "a position" : "a position of no smaller value")
                + " with a move is in it just if no move leads into it, and"
                + " one without a move just if the game ends with the value " + level;
    }
}
