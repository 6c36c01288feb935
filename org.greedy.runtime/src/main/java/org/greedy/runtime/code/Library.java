package org.greedy.runtime.code;

import java.util.List;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Offset;
import org.greedy.runtime.Real;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.algebras.Constructions;
import org.greedy.runtime.internal.algebras.ExplicitTable;
import org.greedy.runtime.internal.algebras.FiniteRule;
import org.greedy.runtime.internal.algebras.Table;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.collections.Folds;
import org.greedy.runtime.internal.collections.Sets;
import org.greedy.runtime.internal.games.GameComparison;
import org.greedy.runtime.internal.games.HeapGame;
import org.greedy.runtime.internal.games.NamedGames;
import org.greedy.runtime.internal.games.OctalCode;
import org.greedy.runtime.internal.games.Position;
import org.greedy.runtime.internal.groups.MultiplicationGroup;
import org.greedy.runtime.internal.isomorphism.Isomorphisms;
import org.greedy.runtime.internal.isomorphism.Representatives;
import org.greedy.runtime.internal.latin.Diagonals;
import org.greedy.runtime.internal.latin.Mates;
import org.greedy.runtime.internal.latin.Squares;
import org.greedy.runtime.internal.latin.Transversals;
import org.greedy.runtime.internal.laws.Rings;
import org.greedy.runtime.internal.numbers.Digits;
import org.greedy.runtime.internal.numbers.Fibonacci;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.numbers.Nimbers;
import org.greedy.runtime.internal.numbers.Primes;
import org.greedy.runtime.internal.reals.Formula;
import org.greedy.runtime.internal.reals.Numbers;
import org.greedy.runtime.internal.structure.Congruences;
import org.greedy.runtime.internal.structure.Homomorphisms;
import org.greedy.runtime.internal.structure.Nuclei;
import org.greedy.runtime.internal.structure.Patterns;
import org.greedy.runtime.internal.structure.Subquasigroups;
import org.greedy.runtime.internal.values.Texts;

/** The prelude's definitions that have no body. Each binds by name to the method here, and is documented there. */
public final class Library {
    private Library() {}

    // Numbers

    public static Value abs(Value number) {
        return Numbers.compare(number, Int.ZERO) < 0 ? Operators.negate(number) : number;
    }

    public static Int floor(Real real) {
        return real.floor();
    }

    public static Int ceil(Real real) {
        return real.ceil();
    }

    public static Real sqrt(Real real) {
        return real.sqrt();
    }

    public static Real pi() {
        return Formula.PI;
    }

    public static Real e() {
        return Formula.E;
    }

    public static Int omega() {
        return Int.OMEGA;
    }

    public static Int gcd(Int a, Int b) {
        return Naturals.gcd(a, b);
    }

    public static ListValue digits(Int n, Int base) {
        return Digits.of(n, base);
    }

    public static ListValue zeckendorf(Int n) {
        return Fibonacci.zeckendorf(n);
    }

    public static Truth isPrime(Int n) {
        return Primes.isPrime(n.toBigInteger()) ? Claim.HOLDS : Claim.fails(() -> Texts.brief(n) + " is not prime");
    }

    // Lists and sets

    public static Int size(Value value) {
        if (value instanceof Algebra algebra) {
            return algebra.order()
                    .orElseThrow(() -> new EvaluationError(
                            "not-finite", "size needs a finite algebra, and " + algebra + " is infinite"));
        }
        return value.asCollection().size();
    }

    public static Value sum(CollectionValue items) {
        return Folds.sum(items);
    }

    public static Value min(CollectionValue items) {
        return Folds.min(items);
    }

    public static Value max(CollectionValue items) {
        return Folds.max(items);
    }

    public static Int mex(CollectionValue items) {
        return Folds.mex(items);
    }

    public static SetValue union(SetValue left, SetValue right) {
        return Sets.union(List.of(left, right));
    }

    public static SetValue intersection(SetValue left, SetValue right) {
        return Sets.intersection(left, right);
    }

    public static SetValue difference(SetValue left, SetValue right) {
        return Sets.difference(left, right);
    }

    public static Truth subset(SetValue part, SetValue whole) {
        return Sets.subset(part, whole);
    }

    public static SetValue mirrored(SetValue set) {
        return Sets.mirrored(set);
    }

    public static SetValue vectors(Int length) {
        return Sets.vectors(Naturals.length(Naturals.requirePositive(length, "the length of a vector")));
    }

    // Neighbourhoods

    public static Offset line(Int dx, Int dy) {
        return Offset.line(Naturals.stride(dx), Naturals.stride(dy));
    }

    public static Offset step(Int dx, Int dy) {
        return Offset.step(Naturals.stride(dx), Naturals.stride(dy));
    }

    public static Offset row() {
        return Offset.line(0, 1);
    }

    public static Offset column() {
        return Offset.line(1, 0);
    }

    public static Offset diagonal() {
        return Offset.line(1, 1);
    }

    public static Offset antidiagonal() {
        return Offset.line(-1, 1);
    }

    // Algebras

    public static Algebra NimProduct() {
        return AlgebraBuilder.build(algebra -> algebra.value(Nimbers::product));
    }

    public static Algebra table(ListValue rows) {
        return ExplicitTable.ofRows(rows);
    }

    public static Algebra restrict(Algebra algebra, Int order) {
        return ExplicitTable.restriction(Table.of(algebra), order);
    }

    public static Algebra opposite(Algebra algebra) {
        return Table.of(algebra).opposite();
    }

    public static Algebra leftDivision(Algebra algebra) {
        return Table.of(algebra).leftDivision();
    }

    public static Algebra rightDivision(Algebra algebra) {
        return Table.of(algebra).rightDivision();
    }

    public static Algebra loopIsotope(Algebra algebra) {
        return Constructions.loopIsotope(Table.of(algebra));
    }

    /** A file is read when a specification is compiled, so only its name and its rows come here. */
    public static Algebra load(String name, ListValue rows) {
        Table table = ExplicitTable.ofRows(rows);
        table.offerName(() -> "load(\"" + name + "\")");
        return table;
    }

    public static Algebra product(Algebra first, Algebra second) {
        return Constructions.product(Table.of(first), Table.of(second));
    }

    public static Algebra isotope(Algebra algebra, ListValue rows, ListValue columns, ListValue symbols) {
        return Constructions.isotope(Table.of(algebra), rows, columns, symbols);
    }

    public static ListValue tables(Algebra algebra) {
        return FiniteRule.tablesOf(Table.of(algebra));
    }

    public static Truth ring(Algebra algebra, Algebra addition) {
        return Rings.ring(Table.of(algebra), Table.of(addition));
    }

    public static Truth field(Algebra algebra, Algebra addition) {
        return Rings.field(Table.of(algebra), Table.of(addition));
    }

    // Latin squares

    public static Truth latin(Algebra algebra) {
        return Squares.latin(Table.of(algebra));
    }

    public static Truth quasigroup(Algebra algebra) {
        return Squares.quasigroup(Table.of(algebra));
    }

    public static Truth loop(Algebra algebra) {
        return Squares.loop(Table.of(algebra));
    }

    public static Int transversalCount(Algebra algebra) {
        return Transversals.count(Table.of(algebra));
    }

    public static ListValue transversals(Algebra algebra) {
        return Transversals.list(Table.of(algebra));
    }

    public static Truth pandiagonal(Algebra algebra) {
        return Diagonals.pandiagonal(Table.of(algebra));
    }

    public static Truth semiPandiagonal(Algebra algebra) {
        return Diagonals.semiPandiagonal(Table.of(algebra));
    }

    public static Truth hasMate(Algebra algebra) {
        return Mates.hasMate(Table.of(algebra));
    }

    public static Algebra mate(Algebra algebra) {
        return Mates.mate(Table.of(algebra));
    }

    public static Truth orthogonal(Algebra first, Algebra second) {
        return Mates.orthogonal(Table.of(first), Table.of(second));
    }

    public static Truth isomorphic(Algebra from, Algebra to) {
        return Isomorphisms.isomorphic(Table.of(from), Table.of(to));
    }

    public static Truth isotopic(Algebra from, Algebra to) {
        return Isomorphisms.isotopic(Table.of(from), Table.of(to));
    }

    public static ListValue isomorphisms(Algebra from, Algebra to) {
        return Isomorphisms.all(Table.of(from), Table.of(to));
    }

    public static ListValue upToIsomorphism(ListValue algebras) {
        return Representatives.of(algebras);
    }

    // Structure

    public static Truth simple(Algebra algebra) {
        return Congruences.simple(Table.of(algebra));
    }

    public static Truth monogenic(Algebra algebra) {
        return Subquasigroups.monogenic(Table.of(algebra));
    }

    public static SetValue generated(Algebra algebra, SetValue generators) {
        return Subquasigroups.generated(Table.of(algebra), generators);
    }

    public static ListValue cycles(Algebra algebra, Int element) {
        return Patterns.cycles(Table.of(algebra), element);
    }

    public static SetValue cells(Algebra algebra, Int value) {
        return Patterns.cells(Table.of(algebra), value);
    }

    public static ListValue homomorphisms(Algebra from, Algebra to) {
        return Homomorphisms.of(Table.of(from), Table.of(to));
    }

    public static SetValue subquasigroups(Algebra algebra) {
        return Subquasigroups.all(Table.of(algebra));
    }

    public static Int automorphismCount(Algebra algebra) {
        return Isomorphisms.automorphismCount(Table.of(algebra));
    }

    public static Int multiplicationGroupOrder(Algebra algebra) {
        return MultiplicationGroup.order(Table.of(algebra));
    }

    public static SetValue nucleus(Algebra algebra) {
        return Nuclei.nucleus(Table.of(algebra));
    }

    public static SetValue centre(Algebra algebra) {
        return Nuclei.centre(Table.of(algebra));
    }

    public static SetValue triples(Algebra algebra) {
        return Patterns.triples(Table.of(algebra));
    }

    // Games

    public static Game Nim(Int heaps) {
        return NamedGames.nim(heaps);
    }

    /** The code comes as the list of its digits. */
    public static Game octal(Value code) {
        return NamedGames.octal(OctalCode.of(code));
    }

    public static Game star(Game game) {
        return NamedGames.star(HeapGame.of(game));
    }

    public static Game compound(Game game, Int heap) {
        return HeapGame.of(game).compound(heap);
    }

    public static Game realize(SetValue positions) {
        return NamedGames.realize(positions);
    }

    public static Algebra grundy(Game game) {
        return HeapGame.of(game).grundy();
    }

    public static Truth invariant(Game game) {
        return GameComparison.invariant(HeapGame.of(game));
    }

    public static SetValue moves(Game game) {
        return game.moves();
    }

    public static SetValue pPositions(Game game) {
        return game.pPositions();
    }

    public static Int nimValue(Game game, Value position) {
        return Position.of(game, position).nimValue();
    }

    public static SetValue winningMoves(Game game, Value position) {
        return game.winningMoves(position);
    }

    // Periods

    public static ListValue period(Game game) {
        return HeapGame.of(game).period().toList();
    }

    public static ListValue rowPeriod(Algebra algebra, Int row) {
        return Table.of(algebra).rowPeriod(row).toList();
    }
}
