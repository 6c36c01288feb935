package org.greedy.dsl.validation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Globals;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Statement;

/** Which statements cannot run: those with an error, and those that lead to one. */
public final class Faults {
    private final Map<Statement, Statement> causes = new HashMap<>();

    /** The files must include all that they import. */
    public Faults(List<GreedyResource> files, Function<GreedyResource, List<Diagnostic>> diagnostics) {
        Map<Declaration, List<Statement>> users = new HashMap<>();
        Queue<Statement> waiting = new ArrayDeque<>();
        for (GreedyResource file : files) {
            NavigableSet<Integer> errors = diagnostics.apply(file).stream()
                    .filter(Diagnostic::isError)
                    .map(error -> error.span().offset())
                    .collect(Collectors.toCollection(TreeSet::new));
            for (Statement statement : file.statements()) {
                Span span = Nodes.spanOf(statement);
                boolean isFaulty = !errors.subSet(span.offset(), span.end()).isEmpty()
                        || Nodes.brokenTextOf(statement).isPresent();
                for (Reference reference : Trees.referencesIn(statement)) {
                    isFaulty |= reference.getTarget().eIsProxy();
                    if (reference.getTarget() instanceof Declaration used) {
                        users.computeIfAbsent(used, any -> new ArrayList<>()).add(statement);
                    }
                }
                if (isFaulty) {
                    waiting.add(statement);
                }
                // Of two declarations with one name, either may be the one that is meant.
                if (statement instanceof Declaration second
                        && Globals.declarationsOf(file).get(second.getName()) != second) {
                    waiting.add(Globals.declarationsOf(file).get(second.getName()));
                }
            }
        }
        waiting.forEach(statement -> causes.put(statement, statement));
        while (!waiting.isEmpty()) {
            Statement faulty = waiting.remove();
            for (Statement user : users.getOrDefault(faulty, List.of())) {
                if (causes.putIfAbsent(user, causes.get(faulty)) == null) {
                    waiting.add(user);
                }
            }
        }
    }

    /** The statement whose error stops this one, which may be itself. */
    public Optional<Statement> causeFor(Statement statement) {
        return Optional.ofNullable(causes.get(statement));
    }
}
