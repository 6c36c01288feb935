package org.greedy.dsl.lowering;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Note;
import org.greedy.runtime.Int;
import org.greedy.runtime.Truth;
import org.greedy.runtime.code.Claims;

/** Lowers the condition of an {@code if} or a {@code where}. Nobody asks why it is false, so integers need no claim. */
final class Conditions {
    private static final Map<String, String> TESTS = Map.of(
            "equal", "isEqual",
            "unequal", "isUnequal",
            "less", "isLess",
            "atMost", "isAtMost",
            "greater", "isGreater",
            "atLeast", "isAtLeast");

    private Conditions() {}

    /** The condition as a Java boolean. */
    static Expr test(Expr truth, EObject at) {
        return plain(truth, false).orElseGet(() -> Invocations.invoke(Truth.class, "test", at, unexplained(truth)));
    }

    static Expr filter(Expr truth, EObject at) {
        return plain(truth, false)
                .map(test -> Invocations.invoke(Truth.class, "of", at, test))
                .orElse(unexplained(truth));
    }

    private static Expr unexplained(Expr truth) {
        return truth instanceof Expr.Noted noted && noted.note() instanceof Note.Sides ? noted.inner() : truth;
    }

    /** A connective can decide although one side meets a limit, so under one only arithmetic may be compared. */
    private static Optional<Expr> plain(Expr truth, boolean isConnected) {
        if (!(unexplained(truth) instanceof Expr.Invoke claim && claim.method().getDeclaringClass() == Claims.class)) {
            return Optional.empty();
        }
        String name = claim.method().getName();
        List<Expr> sides = claim.arguments();
        if (name.equals("and") || name.equals("or")) {
            return plain(sides.get(0).children().get(0), true)
                    .flatMap(left ->
                            plain(sides.get(1).children().get(0), true).map(right -> connect(name, left, right)));
        }
        boolean isPlain = TESTS.containsKey(name)
                && sides.stream().allMatch(side -> side.type() == Int.class && (!isConnected || isArithmetic(side)));
        return isPlain
                ? Optional.of(Invocations.instead(claim, Claims.class, TESTS.get(name), sides.toArray(Expr[]::new)))
                : Optional.empty();
    }

    private static Expr connect(String connective, Expr left, Expr right) {
        return connective.equals("and")
                ? new Expr.If(left, right, new Expr.Constant(false, boolean.class), boolean.class)
                : new Expr.If(left, new Expr.Constant(true, boolean.class), right, boolean.class);
    }

    private static boolean isArithmetic(Expr expr) {
        return expr instanceof Expr.Local
                || expr instanceof Expr.Constant
                || expr instanceof Expr.Invoke invoke
                        && invoke.method().getDeclaringClass() == Int.class
                        && !invoke.method().getName().equals("pow")
                        && invoke.arguments().stream().allMatch(Conditions::isArithmetic);
    }
}
