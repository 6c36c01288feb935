package org.greedy.dsl.lowering;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.ir.Routine;
import org.greedy.dsl.ir.Signature;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Prelude;
import org.greedy.dsl.syntax.AlgebraDeclaration;
import org.greedy.dsl.syntax.Check;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.GameDeclaration;
import org.greedy.dsl.syntax.LawDeclaration;
import org.greedy.dsl.syntax.Query;
import org.greedy.dsl.syntax.Specification;
import org.greedy.dsl.syntax.Statement;
import org.greedy.dsl.typing.ResultTypes;
import org.greedy.dsl.typing.Type;
import org.greedy.dsl.typing.Typing;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.Law;
import org.greedy.runtime.code.Library;

/** Lowers valid statements to a program, along with the declarations that it reaches elsewhere. */
public final class Lowering {
    private final Set<Declaration> wanted = new HashSet<>();
    private final Queue<Declaration> waiting = new ArrayDeque<>();

    private final LoadLowering loads = new LoadLowering();

    private Lowering() {}

    public static Program lower(GreedyResource file, List<Statement> statements) {
        Lowering lowering = new Lowering();
        for (Statement statement : statements) {
            if (statement instanceof Declaration declaration && !Prelude.isNative(declaration)) {
                lowering.require(declaration);
            }
        }
        List<Question> questions = statements.stream()
                .flatMap(statement ->
                        statement instanceof Query query ? Stream.of(lowering.lower(query)) : Stream.empty())
                .toList();
        Map<Signature, Routine> routines = new LinkedHashMap<>();
        while (!lowering.waiting.isEmpty()) {
            Routine routine = lowering.lower(lowering.waiting.remove());
            routines.put(routine.signature(), routine);
        }
        lowering.loads.routines().forEach(routine -> routines.put(routine.signature(), routine));
        Optional<String> javaPackage =
                file.getContents().stream().findFirst().map(root -> ((Specification) root).getName());
        return new Program(
                file.source(), javaPackage, Collections.unmodifiableMap(routines), questions, lowering.loads.files());
    }

    LoadLowering loads() {
        return loads;
    }

    /** The signature of a declaration, which is then sure to be lowered too. */
    Signature require(Declaration declaration) {
        if (wanted.add(declaration)) {
            waiting.add(declaration);
        }
        Class<?> result =
                declaration instanceof LawDeclaration ? Law.class : Invocations.classOf(ResultTypes.of(declaration));
        return new Signature(Nodes.sourceOf(declaration), declaration.getName(), result);
    }

    private Question lower(Query query) {
        ExpressionLowering expressions = new ExpressionLowering(this, Typing.of(query));
        Expr body = expressions.lower(query.getExpression(), query instanceof Check ? Truth.class : Value.class);
        Optional<Expr> window = Optional.ofNullable(query.getWindow())
                .map(below -> Invocations.invoke(Window.class, "of", below, expressions.lower(below)));
        Optional<String> label =
                query instanceof Check check ? Optional.ofNullable(check.getLabel()) : Optional.empty();
        return new Question(query instanceof Check, label, Nodes.spanOf(query), body, window);
    }

    private Routine lower(Declaration declaration) {
        Signature signature = require(declaration);
        ExpressionLowering expressions = new ExpressionLowering(this, Typing.of(declaration));
        List<Expr.Local> parameters = Trees.parametersOf(declaration).stream()
                .map(parameter ->
                        expressions.declare(parameter, Invocations.classOf(Type.written(parameter.getType()))))
                .toList();
        Optional<Expression> written = Trees.bodyOf(declaration);
        boolean hasClauses = written.isEmpty()
                && (declaration instanceof AlgebraDeclaration || declaration instanceof GameDeclaration);
        Expr body;
        if (declaration instanceof LawDeclaration law) {
            body = new LawLowering(expressions).lower(law);
        } else if (hasClauses) {
            body = new ClauseLowering(expressions).lower(declaration);
        } else if (written.isPresent()) {
            body = expressions.lower(written.get(), signature.result());
        } else {
            body = Invocations.invoke(
                    Library.class, declaration.getName(), declaration, parameters.toArray(Expr[]::new));
        }
        return new Routine(
                signature,
                parameters,
                body,
                Nodes.nameOf(declaration),
                Nodes.spanOf(declaration),
                Nodes.documentationOf(declaration),
                !(declaration instanceof LawDeclaration),
                hasClauses);
    }
}
