package org.greedy.random;

import static org.greedy.random.Integers.literal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Declares random defs. */
final class Definitions {
    private static final List<String> PARAMETERS = List.of("n", "m");

    /** Past the depth at which the runtime sets pending calls aside. */
    private static final int DEEP = 450;

    private Definitions() {}

    /** A constant or a function that calls only earlier ones. */
    static <T> void declare(Scope scope, Stock.Shelf<T> shelf, Function<Scope, Piece<T>> kind) {
        Stock stock = scope.stock();
        String name = stock.name("f");
        List<String> parameters = PARAMETERS.subList(0, scope.roll(3));
        Piece<T> body = kind.apply(scope.with(parameters));
        stock.lines.add("def " + Stock.head(name, parameters) + " = " + body);
        shelf.add(
                scope.isTame(),
                caller -> Stock.call(
                        name,
                        Scope.several(parameters.size(), () -> Integers.any(caller)),
                        values -> stock.run.call(
                                List.of(name, values), () -> body.in(stock.env().with(parameters, values)))));
    }

    /** A function whose first argument shrinks. A second one is anything, so that all kinds of key are remembered. */
    static void declareRecursive(Scope scope) {
        Stock stock = scope.stock();
        String name = stock.name("r");
        List<String> parameters = PARAMETERS.subList(0, 1 + scope.roll(2));
        AtomicReference<Piece<BigInteger>> body = new AtomicReference<>();
        Function<List<Piece<BigInteger>>, Piece<BigInteger>> call = arguments -> Stock.call(
                name,
                arguments.subList(0, parameters.size()),
                values -> stock.run.call(
                        List.of(name, values), () -> body.get().in(stock.env().with(parameters, values))));
        Scope inside = scope.with(parameters);
        Piece<BigInteger> n = Scope.variable("n");
        List<Piece<BigInteger>> calls = new ArrayList<>();
        calls.add(call.apply(List.of(Integers.minus(n, literal(1)), Scope.variable("m"))));
        if (scope.oneIn(2)) {
            Piece<BigInteger> less = scope.oneIn(2) ? Integers.div(n, literal(2)) : Integers.minus(n, literal(2));
            calls.add(call.apply(List.of(less, Integers.below(inside.atDepth(1), 3))));
        }
        Piece<BigInteger> step =
                Bindings.let(inside, calls, inner -> Integers.plus(newest(inner), Integers.any(inner)));
        body.set(Bindings.choice(
                Claims.compared(n, "<=", literal(0)),
                Integers.any(inside),
                Integers.mod(step, literal(Integers.nearAnEdge(scope)))));
        stock.lines.add("def " + Stock.head(name, parameters) + " = " + body.get());
        stock.integers.add(
                scope.isTame(),
                caller ->
                        call.apply(List.of(Integers.below(caller, caller.dares(4) ? DEEP : 9), Integers.any(caller))));
    }

    private static Piece<BigInteger> newest(Scope scope) {
        return Scope.variable(scope.variables().get(scope.variables().size() - 1));
    }
}
