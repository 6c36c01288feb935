package org.greedy.dsl.lowering;

import static org.greedy.dsl.lowering.Invocations.invoke;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.syntax.Element;
import org.greedy.dsl.syntax.Equation;
import org.greedy.dsl.syntax.LawDeclaration;
import org.greedy.dsl.syntax.LawVariable;
import org.greedy.dsl.syntax.Operation;
import org.greedy.dsl.syntax.Term;
import org.greedy.runtime.Int;
import org.greedy.runtime.code.Law;

/** Lowers a law to the runtime's terms, which stay data so that a counterexample can be written out. */
final class LawLowering {
    private static final Class<?> TERM = org.greedy.runtime.code.Term.class;
    private static final Map<String, String> METHODS = Map.of("*", "times", "\\", "under", "/", "over");

    private final ExpressionLowering expressions;
    private final Map<String, Expr.Local> variables = new LinkedHashMap<>();

    LawLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
    }

    Expr lower(LawDeclaration declaration) {
        Expr law = null;
        for (Equation equation : declaration.getEquations()) {
            Expr left = lower(equation.getLeft());
            Expr right = lower(equation.getRight());
            law = law == null
                    ? invoke(Law.class, "of", equation, left, right)
                    : invoke(Law.class, "and", equation, law, left, right);
        }
        List<Expr.Local> locals = new ArrayList<>(variables.values());
        Collections.reverse(locals);
        for (Expr.Local local : locals) {
            law = new Expr.Let(local, invoke(TERM, "variable", declaration, Invocations.constant(local.name())), law);
        }
        return law;
    }

    private Expr lower(Term term) {
        if (term instanceof Operation operation) {
            return invoke(
                    TERM,
                    METHODS.get(operation.getOperator()),
                    term,
                    lower(operation.getLeft()),
                    lower(operation.getRight()));
        }
        if (term instanceof Element element) {
            return invoke(TERM, "element", term, Invocations.constant(Int.parse(element.getDigits())));
        }
        return variables.computeIfAbsent(((LawVariable) term).getText(), name -> expressions.fresh(name, TERM));
    }
}
