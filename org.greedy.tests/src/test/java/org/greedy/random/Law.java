package org.greedy.random;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** A law, whose equations are pairs of terms. One that divides is asked only of finite latin squares. */
record Law(String name, List<List<Term>> equations) {
    /** A variable, the element 0, or an operation on two terms. */
    record Term(String text, BiFunction<Cayley, Env, BigInteger> value) {
        static Term of(String variable) {
            return new Term(variable, (table, env) -> env.get(variable));
        }

        Term by(String operator, Term right) {
            return new Term("(" + text + " " + operator + " " + right.text + ")", (table, env) -> {
                BigInteger a = value.apply(table, env);
                BigInteger b = right.value.apply(table, env);
                return switch (operator) {
                    case "*" -> table.at(a, b);
                    case "\\" -> table.leftDivision(a, b);
                    default -> table.opposite().leftDivision(b, a);
                };
            });
        }
    }

    private static final Term X = Term.of("x");
    private static final Term Y = Term.of("y");
    private static final Term Z = Term.of("z");
    private static final Term ZERO = new Term("0", (table, env) -> BigInteger.ZERO);

    static final List<Law> OF_THE_PRELUDE = List.of(
            new Law("commutative", X.by("*", Y), Y.by("*", X)),
            new Law("idempotent", X.by("*", X), X),
            new Law("unipotent", X.by("*", X), Y.by("*", Y)),
            new Law("flexible", X.by("*", Y).by("*", X), X.by("*", Y.by("*", X))),
            new Law("associative", X.by("*", Y).by("*", Z), X.by("*", Y.by("*", Z))));

    private Law(String name, Term left, Term right) {
        this(name, List.of(List.of(left, right)));
    }

    static void declare(Scope scope, boolean divides) {
        List<String> operators = divides ? List.of("*", "\\", "/") : List.of("*");
        Law law = new Law(scope.stock().name("l"), Scope.several(1 + scope.roll(2), () -> equation(scope, operators)));
        scope.stock().lines.add("law " + law.name + ": " + law.text());
        scope.stock().laws.add(law);
    }

    /** Often one that some tables obey, since a counterexample in the first case shows little. */
    private static List<Term> equation(Scope scope, List<String> operators) {
        Term a = term(scope, operators, 1);
        Term b = term(scope, operators, 1);
        return switch (scope.roll(3)) {
            case 0 -> List.of(a.by("*", b), b.by("*", a));
            case 1 -> List.of(a.by(scope.pick(operators), a.by("*", b)), b);
            default -> List.of(a.by(scope.pick(operators), b), term(scope, operators, 2));
        };
    }

    private static Term term(Scope scope, List<String> operators, int depth) {
        return depth == 0 || scope.oneIn(3)
                ? scope.pick(List.of(X, X, Y, Y, Z, Z, ZERO))
                : term(scope, operators, depth - 1).by(scope.pick(operators), term(scope, operators, depth - 1));
    }

    private String text() {
        return equations.stream()
                .map(sides -> sides.get(0).text + " == " + sides.get(1).text)
                .collect(Collectors.joining(" and "));
    }

    boolean divides() {
        return text().contains("\\") || text().contains("/");
    }

    Judgement of(Cayley table, Env env) {
        List<String> variables = text().chars()
                .filter(letter -> letter >= 'x')
                .distinct()
                .mapToObj(Character::toString)
                .toList();
        return table.forall(variables.size(), values -> {
            Env inner = env.with(variables, values);
            return equations.stream()
                    .allMatch(sides -> sides.get(0)
                            .value
                            .apply(table, inner)
                            .equals(sides.get(1).value.apply(table, inner)));
        });
    }
}
