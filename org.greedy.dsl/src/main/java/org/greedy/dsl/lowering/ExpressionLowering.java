package org.greedy.dsl.lowering;

import static org.greedy.dsl.lowering.Invocations.invoke;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Prelude;
import org.greedy.dsl.syntax.Conditional;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.Is;
import org.greedy.dsl.syntax.LawDeclaration;
import org.greedy.dsl.syntax.Let;
import org.greedy.dsl.syntax.ListDisplay;
import org.greedy.dsl.syntax.Mex;
import org.greedy.dsl.syntax.Named;
import org.greedy.dsl.syntax.NumberLiteral;
import org.greedy.dsl.syntax.Parenthesized;
import org.greedy.dsl.syntax.Pattern;
import org.greedy.dsl.syntax.Property;
import org.greedy.dsl.syntax.Quantifier;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.SetDisplay;
import org.greedy.dsl.syntax.Text;
import org.greedy.dsl.syntax.TruthLiteral;
import org.greedy.dsl.syntax.Variable;
import org.greedy.dsl.syntax.VectorPattern;
import org.greedy.dsl.typing.ResultTypes;
import org.greedy.dsl.typing.Type;
import org.greedy.dsl.typing.Typing;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Real;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.code.Family;
import org.greedy.runtime.code.Law;
import org.greedy.runtime.code.Library;
import org.greedy.runtime.code.Operators;
import org.greedy.runtime.internal.games.OctalCode;

/** Lowers the expressions of one statement. */
final class ExpressionLowering {
    private final Lowering program;
    private final Typing typing;
    private final OperatorLowering operators = new OperatorLowering(this);
    private final LoopLowering loops = new LoopLowering(this);
    private final Map<Named, Expr.Local> locals = new HashMap<>();
    private final Map<String, Expr.Local> clauseNames = new HashMap<>();
    private int count;

    ExpressionLowering(Lowering program, Typing typing) {
        this.program = program;
        this.typing = typing;
    }

    LoopLowering loops() {
        return loops;
    }

    Type typeOf(EObject part) {
        return typing.typeOf(part);
    }

    Expr.Local fresh(String name, Class<?> type) {
        return new Expr.Local(name, count++, type);
    }

    Expr.Local declare(Named named, Class<?> type) {
        locals.put(named, fresh(named.getName(), type));
        return locals.get(named);
    }

    /** A function of some of the names that clauses bring into scope: this, x, y and heap. */
    Expr over(List<String> names, Supplier<Expr> body) {
        for (String name : names) {
            Class<?> type = name.equals("this") ? Algebra.class : name.equals(Prelude.HEAP) ? Value.class : Int.class;
            clauseNames.put(name, fresh(name, type));
        }
        return new Expr.Lambda(names.stream().map(clauseNames::get).toList(), body.get());
    }

    /** Makes sure that a value which is used several times is computed once. */
    Expr shared(String name, Expr value, UnaryOperator<Expr> use) {
        if (isCheap(value)) {
            return use.apply(value);
        }
        Expr.Local local = fresh(name, value.type());
        return new Expr.Let(local, value, use.apply(local));
    }

    private static boolean isCheap(Expr value) {
        if (value instanceof Expr.Invoke invoke && invoke.method().getName().startsWith("range")) {
            return invoke.arguments().stream().allMatch(ExpressionLowering::isCheap);
        }
        return value instanceof Expr.Noted noted
                ? isCheap(noted.inner())
                : value instanceof Expr.Local || value instanceof Expr.Constant;
    }

    /** Gives a pattern's variables the parts of a value, for use in a body. */
    Expr bind(Pattern pattern, Expr value, Supplier<Expr> body) {
        if (pattern instanceof Variable variable) {
            // Only an integer is converted early: a range must stay what it is until it is used as a list or a set.
            Expr bound = typeOf(variable).equals(Type.INTEGER) ? Invocations.convert(value, Int.class, pattern) : value;
            return new Expr.Let(declare(variable, bound.type()), bound, body.get());
        }
        return shared("vector", value, vector -> bindParts((VectorPattern) pattern, vector, 0, body));
    }

    private Expr bindParts(VectorPattern pattern, Expr vector, int index, Supplier<Expr> body) {
        int length = pattern.getParts().size();
        if (index == length) {
            return body.get();
        }
        Expr part = invoke(
                Operators.class,
                "part",
                pattern,
                vector,
                new Expr.Constant(index, int.class),
                new Expr.Constant(length, int.class));
        return bind(pattern.getParts().get(index), part, () -> bindParts(pattern, vector, index + 1, body));
    }

    Expr lower(Expression expression, Class<?> type) {
        return Invocations.convert(lower(expression), type, expression);
    }

    List<Expr> lowerAll(List<Expression> expressions) {
        return expressions.stream().map(this::lower).toList();
    }

    /** What has the kind real is one, also where it was picked from among integers. */
    Expr lower(Expression written) {
        Expression expression = Trees.unwrapped(written);
        Expr value = lowerForm(expression);
        return typeOf(expression).equals(Type.REAL) ? Invocations.convert(value, Real.class, expression) : value;
    }

    private static Expr lowerNumber(NumberLiteral number) {
        String[] parts = number.getText().split("\\.");
        Expr digits = Invocations.constant(Int.parse(String.join("", parts)));
        return parts.length == 1
                ? digits
                : invoke(
                        Real.class,
                        "ratio",
                        number,
                        digits,
                        Invocations.constant(Int.parse("1" + "0".repeat(parts[1].length()))));
    }

    private Expr lowerForm(Expression expression) {
        if (expression instanceof NumberLiteral number) {
            return lowerNumber(number);
        } else if (expression instanceof Text code) {
            // Calls are remembered by their values, and the one string that reaches a call is an octal code.
            return new Expr.Constant(OctalCode.parse(code.getText()).toList(), ListValue.class);
        } else if (expression instanceof TruthLiteral literal) {
            return invoke(Truth.class, "of", literal, new Expr.Constant(literal.isTruth(), boolean.class));
        } else if (expression instanceof Reference reference) {
            return lowerReference(reference, List.of());
        } else if (expression instanceof Mex mex) {
            return invoke(Library.class, "mex", mex, several(mex.getItems(), mex));
        } else if (expression instanceof Parenthesized || expression instanceof ListDisplay) {
            return Trees.bindersOf(expression).isEmpty()
                    ? Invocations.list(lowerAll(Trees.itemsOf(expression)), expression)
                    : invoke(Family.class, "toList", expression, loops.family(expression));
        } else if (expression instanceof SetDisplay set) {
            return set.getBinders().isEmpty() ? Invocations.set(lowerAll(set.getItems()), set) : loops.set(set);
        } else if (expression instanceof Conditional choice) {
            Class<?> type = Invocations.classOf(typeOf(choice));
            Expr condition = Conditions.test(lower(choice.getCondition()), choice.getCondition());
            return new Expr.If(condition, lower(choice.getYes(), type), lower(choice.getNo(), type), type);
        } else if (expression instanceof Let let) {
            return bind(let.getPattern(), lower(let.getBound()), () -> lower(let.getBody()));
        } else if (expression instanceof Quantifier quantifier) {
            return loops.quantifier(quantifier);
        } else if (expression instanceof Is is) {
            UnaryOperator<Expr> all = subject -> is.getProperties().stream()
                    .map(property -> lowerProperty(property, subject))
                    .reduce((left, right) -> OperatorLowering.connect("and", left, right, is))
                    .orElseThrow();
            return is.getProperties().size() == 1
                    ? all.apply(lower(is.getSubject()))
                    : shared("subject", lower(is.getSubject()), all);
        }
        return operators.lower(expression);
    }

    Expr lowerProperty(Property property, Expr subject) {
        Expr claim = lowerReference(property.getReference(), List.of(subject));
        return property.isNegated()
                ? invoke(Truth.class, "not", property, claim)
                : Invocations.convert(claim, Truth.class, property);
    }

    private Expr lowerReference(Reference reference, List<Expr> supplied) {
        if (!(reference.getTarget() instanceof Declaration target)) {
            return locals.get(reference.getTarget());
        }
        if (Prelude.isClauseName(target)) {
            return clauseNames.get(target.getName());
        }
        if (Prelude.is(target, "load")) {
            return program.loads().lower(reference);
        }
        Optional<Expr> beatty = Prelude.is(target, "floor") ? operators.floorOfMultiple(reference) : Optional.empty();
        if (beatty.isPresent()) {
            return beatty.get();
        }
        List<Type> parameters = Trees.parametersOf(target).stream()
                .map(parameter -> Type.written(parameter.getType()))
                .toList();
        List<Expr> arguments = new ArrayList<>(supplied);
        if (parameters.equals(List.of(Type.of(Type.Kind.SEVERAL)))) {
            arguments.add(several(reference.getArguments(), reference));
        } else {
            arguments.addAll(lowerAll(reference.getArguments()));
        }
        if (target instanceof LawDeclaration) {
            Expr law = new Expr.Call(program.require(target), List.of(), Nodes.spanOf(reference));
            return invoke(Law.class, "holdsIn", reference, law, arguments.get(0));
        }
        // A library function that makes a table or a game is called like a declaration, so that its result is kept.
        Type result = ResultTypes.of(target);
        if (Prelude.isNative(target) && !result.equals(Type.ALGEBRA) && !result.equals(Type.GAME)) {
            return invoke(Library.class, target.getName(), reference, arguments.toArray(Expr[]::new));
        }
        List<Expr> converted = IntStream.range(0, arguments.size())
                .mapToObj(i -> Invocations.convert(arguments.get(i), Invocations.classOf(parameters.get(i)), reference))
                .toList();
        return new Expr.Call(program.require(target), converted, Nodes.spanOf(reference));
    }

    private Expr several(List<Expression> arguments, EObject at) {
        boolean isCollection =
                arguments.size() == 1 && !typeOf(arguments.get(0)).isNumber();
        return isCollection ? lower(arguments.get(0)) : Invocations.list(lowerAll(arguments), at);
    }
}
