package org.greedy.dsl.lowering;

import static org.greedy.dsl.lowering.Invocations.invoke;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Note;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.syntax.Binder;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.Pattern;
import org.greedy.dsl.syntax.Quantifier;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.SetDisplay;
import org.greedy.dsl.syntax.Variable;
import org.greedy.dsl.syntax.VectorPattern;
import org.greedy.dsl.typing.Type;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.code.Each;
import org.greedy.runtime.code.Family;
import org.greedy.runtime.code.Library;

/** Lowers the binders of comprehensions, clauses and quantifiers to nested loops, one variable or pattern each. */
final class LoopLowering {
    /** Makes one loop of its head, given a way to make a function of its pattern. */
    @FunctionalInterface
    private interface Level {
        Expr apply(Expr each, Pattern pattern, Supplier<Expr> inside);
    }

    private final ExpressionLowering expressions;

    LoopLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
    }

    /** All the items of a display or a clause, case by case. */
    Expr family(EObject owner) {
        return family(owner, () -> expressions.lowerAll(Trees.itemsOf(owner)));
    }

    Expr family(EObject owner, Supplier<List<Expr>> members) {
        if (Trees.bindersOf(owner).isEmpty()) {
            Expr all = Invocations.family(members.get(), owner);
            return Trees.filterOf(owner)
                    .<Expr>map(filter -> new Expr.If(
                            Conditions.test(expressions.lower(filter), filter),
                            all,
                            Invocations.family(List.of(), owner),
                            Family.class))
                    .orElse(all);
        }
        boolean isSingle = Trees.itemsOf(owner).size() == 1;
        return isSingle
                ? single(owner, () -> members.get().get(0))
                : nest(
                        owner,
                        calling("flatMap", owner),
                        calling("flatMap", owner),
                        () -> Invocations.family(members.get(), owner));
    }

    /** Members for each case of some of the binders, whatever the filter says. */
    Expr family(EObject owner, List<Binder> binders, Supplier<List<Expr>> members) {
        Supplier<Expr> all = () -> Invocations.family(members.get(), owner);
        Level level = calling("flatMap", owner);
        return binders.isEmpty() ? all.get() : new Nest(owner, binders, Optional.empty(), level, level, all).from(0);
    }

    /** One item by itself, as sets and moves need it: each stops at the window on its own. */
    Expr familyOf(EObject owner, Expression item) {
        List<Binder> binders = Trees.bindersOf(owner);
        if (binders.isEmpty()) {
            return family(owner, () -> List.of(expressions.lower(item)));
        }
        List<Pattern> patterns = binders.get(0).getPatterns();
        if (binders.size() == 1 && patterns.size() == 1 && spells(item, patterns.get(0))) {
            return nest(owner, null, (each, pattern, inside) -> invoke(Each.class, "cases", owner, each), null);
        }
        return single(owner, () -> expressions.lower(item));
    }

    private Expr single(EObject owner, Supplier<Expr> member) {
        return nest(owner, calling("flatMap", owner), calling("map", owner), member);
    }

    /** Whether an item only repeats a pattern, so that its comprehension does no more than filter. */
    private static boolean spells(Expression item, Pattern pattern) {
        if (!(pattern instanceof VectorPattern vector)) {
            return Trees.unwrapped(item) instanceof Reference reference && reference.getTarget() == pattern;
        }
        List<Pattern> parts = vector.getParts();
        return Trees.vectorOf(item)
                .filter(items -> items.size() == parts.size()
                        && IntStream.range(0, parts.size()).allMatch(i -> spells(items.get(i), parts.get(i))))
                .isPresent();
    }

    Expr set(SetDisplay set) {
        return set.getItems().stream()
                .<Expr>map(item -> new Expr.Noted(
                        invoke(Family.class, "toSet", set, familyOf(set, item)), new Note.SetAt(Nodes.spanOf(set))))
                .reduce((left, right) -> invoke(Library.class, "union", set, left, right))
                .orElseThrow();
    }

    Expr quantifier(Quantifier quantifier) {
        Level level = (each, pattern, inside) -> {
            Expr claim = over(pattern, inside);
            return invoke(
                    Each.class,
                    quantifier.isUniversal() ? "forall" : "exists",
                    quantifier,
                    isInteger(pattern) && standsAlone(each, claim)
                            ? invoke(Each.class, "parallel", quantifier, each)
                            : each,
                    Invocations.constant(text(pattern)),
                    claim);
        };
        boolean isOpen = quantifier.getBinders().stream().anyMatch(binder -> Trees.isOpenRange(binder.getDomain()));
        return nest(quantifier, level, level, () -> {
            Expr claim = expressions.lower(quantifier.getBody(), Truth.class);
            return isOpen ? new Expr.Noted(claim, new Note.CaseOf(Nodes.keywordOf(quantifier))) : claim;
        });
    }

    /** Whether the filter and the claim take only integers from outside, and do enough to be worth another core. */
    private static boolean standsAlone(Expr each, Expr claim) {
        Stream<Expr> functions =
                Stream.concat(each.children().stream().filter(Expr.Lambda.class::isInstance), Stream.of(claim));
        return loopsOrCalls(claim)
                && functions
                        .flatMap(function -> function.freeLocals().stream())
                        .allMatch(local -> local.type() == Int.class);
    }

    private static boolean loopsOrCalls(Expr expr) {
        return expr instanceof Expr.Call
                || expr.type() == Each.class
                || expr.children().stream().anyMatch(LoopLowering::loopsOrCalls);
    }

    private static String text(Pattern pattern) {
        return pattern instanceof VectorPattern vector
                ? vector.getParts().stream().map(LoopLowering::text).collect(Collectors.joining(", ", "(", ")"))
                : ((Variable) pattern).getName();
    }

    private Level calling(String method, EObject owner) {
        return (each, pattern, inside) -> invoke(Each.class, method, owner, each, over(pattern, inside));
    }

    private Expr nest(EObject owner, Level outer, Level innermost, Supplier<Expr> body) {
        return new Nest(owner, Trees.bindersOf(owner), Trees.filterOf(owner), outer, innermost, body).from(0);
    }

    private boolean isInteger(Pattern pattern) {
        return expressions.typeOf(pattern).equals(Type.INTEGER);
    }

    /** A function of what a pattern stands for. */
    private Expr over(Pattern pattern, Supplier<Expr> body) {
        if (pattern instanceof Variable variable) {
            return new Expr.Lambda(
                    List.of(expressions.declare(variable, isInteger(pattern) ? Int.class : Value.class)), body.get());
        }
        Expr.Local vector = expressions.fresh("vector", Value.class);
        return new Expr.Lambda(List.of(vector), expressions.bind(pattern, vector, body));
    }

    /** The loops of one owner. Its filter goes on the innermost. */
    private final class Nest {
        private final EObject owner;
        private final List<Binder> binders;
        private final Optional<Expression> condition;
        private final Level outer;
        private final Level innermost;
        private final Supplier<Expr> body;

        Nest(
                EObject owner,
                List<Binder> binders,
                Optional<Expression> condition,
                Level outer,
                Level innermost,
                Supplier<Expr> body) {
            this.owner = owner;
            this.binders = binders;
            this.condition = condition;
            this.outer = outer;
            this.innermost = innermost;
            this.body = body;
        }

        Expr from(int index) {
            Binder binder = binders.get(index);
            Expr domain = expressions.lower(binder.getDomain(), CollectionValue.class);
            if (owner instanceof Quantifier && Trees.isOpenRange(binder.getDomain())) {
                domain = new Expr.Noted(domain, new Note.OpenRangeOf(Nodes.keywordOf(owner)));
            }
            return binder.getPatterns().size() == 1
                    ? loop(index, 0, domain)
                    : expressions.shared("domain", domain, shared -> loop(index, 0, shared));
        }

        private Expr loop(int index, int place, Expr domain) {
            Binder binder = binders.get(index);
            Pattern pattern = binder.getPatterns().get(place);
            Expr each = invoke(Each.class, isInteger(pattern) ? "integerIn" : "itemIn", binder, domain);
            if (place + 1 < binder.getPatterns().size()) {
                return outer.apply(each, pattern, () -> loop(index, place + 1, domain));
            }
            if (index + 1 < binders.size()) {
                return outer.apply(each, pattern, () -> from(index + 1));
            }
            Expr filtered = condition
                    .map(filter -> invoke(
                            Each.class,
                            "where",
                            filter,
                            each,
                            over(pattern, () -> Conditions.filter(expressions.lower(filter, Truth.class), filter))))
                    .orElse(each);
            return innermost.apply(filtered, pattern, body);
        }
    }
}
