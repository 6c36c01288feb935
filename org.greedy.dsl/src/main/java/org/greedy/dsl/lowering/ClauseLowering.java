package org.greedy.dsl.lowering;

import static org.greedy.dsl.lowering.Invocations.invoke;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Note;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Prelude;
import org.greedy.dsl.syntax.Binary;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.Forbid;
import org.greedy.dsl.syntax.Formula;
import org.greedy.dsl.syntax.GameDeclaration;
import org.greedy.dsl.syntax.Heaps;
import org.greedy.dsl.syntax.ListDisplay;
import org.greedy.dsl.syntax.Move;
import org.greedy.dsl.syntax.Named;
import org.greedy.dsl.syntax.Neighbourhood;
import org.greedy.dsl.syntax.Order;
import org.greedy.dsl.syntax.Property;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Require;
import org.greedy.dsl.syntax.Seed;
import org.greedy.dsl.syntax.Seeds;
import org.greedy.dsl.syntax.SetDisplay;
import org.greedy.dsl.syntax.Split;
import org.greedy.dsl.syntax.Symmetric;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;
import org.greedy.runtime.code.AlgebraBuilder;
import org.greedy.runtime.code.GameBuilder;

/** Lowers the clauses of one algebra or game to a chain of calls on its builder. */
final class ClauseLowering {
    private final ExpressionLowering expressions;
    private final LoopLowering loops;
    private Expr builder;

    ClauseLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
        loops = expressions.loops();
    }

    Expr lower(Declaration declaration) {
        boolean isGame = declaration instanceof GameDeclaration;
        Expr.Local start =
                expressions.fresh(isGame ? "game" : "algebra", isGame ? GameBuilder.class : AlgebraBuilder.class);
        builder = start;
        Trees.parentOf(declaration).ifPresent(parent -> add("extending", parent, expressions.lower(parent)));
        Trees.clausesOf(declaration).forEach(isGame ? this::addGameClause : this::addAlgebraClause);
        return invoke(start.type(), "build", declaration, new Expr.Lambda(List.of(start), builder));
    }

    private void add(String method, EObject at, Expr... arguments) {
        Expr receiver = Prelude.declares(at) ? builder : new Expr.Noted(builder, new Note.NextClause(Nodes.spanOf(at)));
        builder = invoke(
                builder.type(),
                method,
                at,
                Stream.concat(Stream.of(receiver), Stream.of(arguments)).toArray(Expr[]::new));
    }

    private void addAlgebraClause(EObject clause) {
        if (clause instanceof Neighbourhood neighbourhood) {
            addNeighbourhood(neighbourhood);
        } else if (clause instanceof Seeds seeds) {
            addSeeds(seeds);
        } else if (clause instanceof Forbid && Prelude.mentionsCell(clause)) {
            add("forbidAt", clause, expressions.over(Prelude.CELL_NAMES, () -> inBatches(clause)));
        } else if (clause instanceof Forbid) {
            add("forbid", clause, loops.family(clause));
        } else if (clause instanceof Require require) {
            require.getProperties().forEach(this::addRequirement);
        } else if (clause instanceof Order order) {
            add("order", order, expressions.lower(order.getExpression()));
        } else if (clause instanceof Formula formula && isNimSum(formula.getExpression())) {
            add("nimSum", formula);
        } else if (clause instanceof Formula formula) {
            boolean readsTable = Trees.referencesIn(formula).stream()
                    .anyMatch(reference -> Prelude.is(reference.getTarget(), "this"));
            List<String> names = readsTable ? Prelude.CELL_NAMES : List.of("x", "y");
            add(
                    readsTable ? "recursiveValue" : "value",
                    formula,
                    expressions.over(names, () -> expressions.lower(formula.getExpression(), Int.class)));
        }
    }

    private static boolean isNimSum(Expression formula) {
        return Trees.unwrapped(formula) instanceof Binary sum
                && sum.getOperator().equals("xor")
                && Stream.of("x", "y")
                        .allMatch(name -> Stream.of(sum.getLeft(), sum.getRight())
                                .anyMatch(side -> side instanceof Reference reference
                                        && Prelude.is(reference.getTarget(), name)));
    }

    private void addNeighbourhood(Neighbourhood clause) {
        List<Expression> fixed = clause.getItems().stream()
                .filter(item -> !Prelude.mentionsCell(item))
                .toList();
        if (!fixed.isEmpty()) {
            List<Expr> parts = expressions.lowerAll(fixed);
            add(
                    "mex",
                    clause,
                    parts.size() <= 16 ? parts.toArray(Expr[]::new) : new Expr[] {Invocations.list(parts, clause)});
        }
        clause.getItems().stream()
                .filter(Prelude::mentionsCell)
                .map(Trees::unwrapped)
                .forEach(item -> add("forbidAt", item, expressions.over(Prelude.CELL_NAMES, () -> valuesOf(item))));
    }

    /** A set that is written out is never built: a mex needs neither order nor distinct members. */
    private Expr valuesOf(Expression item) {
        return item instanceof SetDisplay || item instanceof ListDisplay
                ? inBatches(item)
                : Invocations.family(List.of(expressions.lower(item)), item);
    }

    private Expr inBatches(EObject owner) {
        return Batches.of(loops.family(owner), expressions);
    }

    private void addSeeds(Seeds clause) {
        if (clause.getBinders().isEmpty() && clause.getFilter() == null) {
            clause.getSeeds().forEach(seed -> add("seed", seed, partsOf(seed).toArray(Expr[]::new)));
            return;
        }
        add(
                "seeds",
                clause,
                loops.family(
                        clause,
                        () -> clause.getSeeds().stream()
                                .map(seed -> Invocations.list(partsOf(seed), seed))
                                .toList()));
    }

    private List<Expr> partsOf(Seed seed) {
        return expressions.lowerAll(List.of(seed.getRow(), seed.getColumn(), seed.getContent()));
    }

    private void addRequirement(Property property) {
        Named target = property.getReference().getTarget();
        if (!property.isNegated() && Prelude.is(target, "idempotent")) {
            add("requireIdempotent", property);
        } else if (!property.isNegated() && Prelude.is(target, "commutative")) {
            add("requireCommutative", property);
        } else if (!property.isNegated() && (Prelude.is(target, "ring") || Prelude.is(target, "field"))) {
            Expr addition =
                    expressions.lower(property.getReference().getArguments().get(0));
            add(Prelude.is(target, "ring") ? "requireRing" : "requireField", property, addition);
        } else {
            Expr.Local table = expressions.fresh("table", Algebra.class);
            Expr name = Invocations.constant((property.isNegated() ? "not " : "") + target.getName());
            add("require", property, name, new Expr.Lambda(List.of(table), expressions.lowerProperty(property, table)));
        }
    }

    private void addGameClause(EObject clause) {
        if (clause instanceof Heaps heaps) {
            add("heaps", heaps, expressions.lower(heaps.getExpression()));
        } else if (clause instanceof Symmetric) {
            add("symmetric", clause);
        } else if (clause instanceof Move move) {
            move.getItems().forEach(item -> addMove(move, item));
        } else if (clause instanceof Split split) {
            split.getItems().forEach(item -> addByHeap("split", split, item));
        }
    }

    private void addByHeap(String method, EObject clause, Expression item) {
        add(method, item, expressions.over(List.of(Prelude.HEAP), () -> loops.familyOf(clause, item)));
        LinearClause.of(clause, item)
                .ifPresent(linear -> add(
                        "linear",
                        item,
                        Invocations.later(loops.family(
                                clause,
                                linear.others(),
                                () -> linear.constants().stream()
                                        .map(terms -> Invocations.list(expressions.lowerAll(terms), item))
                                        .toList()))));
    }

    /** The other items of its clause do not count. */
    private static boolean dependsOnHeap(Move move, Expression item) {
        return Prelude.mentionsHeap(item)
                || move.getBinders().stream().anyMatch(Prelude::mentionsHeap)
                || Trees.filterOf(move).filter(Prelude::mentionsHeap).isPresent();
    }

    private void addMove(Move move, Expression item) {
        if (dependsOnHeap(move, item)) {
            addByHeap("movesAt", move, item);
            return;
        }
        if (move.getBinders().isEmpty() && move.getFilter() == null) {
            add("move", item, expressions.lower(item));
            return;
        }
        Rays.directionOf(move, item, expressions)
                .ifPresentOrElse(
                        direction -> add("ray", item, direction), () -> add("moves", item, loops.familyOf(move, item)));
    }
}
