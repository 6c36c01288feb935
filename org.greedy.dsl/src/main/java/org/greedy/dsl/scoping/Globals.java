package org.greedy.dsl.scoping;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.MapBasedScope;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Statement;

/** The declarations that a file sees: its own, then those of the files it imports, then the prelude's. */
@Singleton
public class Globals {
    private record Visible(IScope scope, Map<String, Declaration> names, Map<String, List<String>> ambiguous) {}

    @Inject
    private Specifications specifications;

    IScope scopeOf(GreedyResource file) {
        return visibleIn(file).scope;
    }

    /** Every declaration that a file sees, the nearest first. */
    public Collection<Declaration> seenBy(GreedyResource file) {
        return visibleIn(file).names.values();
    }

    /** The imported files that declare a name, if there are several and the file itself does not. */
    public List<String> rivalsFor(GreedyResource file, String name) {
        return visibleIn(file).ambiguous.getOrDefault(name, List.of());
    }

    Declaration clauseName(GreedyResource file, String name) {
        return declarationsOf(specifications.prelude(file.getResourceSet())).get(name);
    }

    private Visible visibleIn(GreedyResource text) {
        GreedyResource file = text.host().orElse(text);
        return file.getCache().get(Visible.class, file, () -> {
            Map<String, Declaration> names = new LinkedHashMap<>(declarationsOf(file));
            Map<String, List<String>> ambiguous = new HashMap<>();
            for (GreedyResource imported : specifications.importsOf(file)) {
                if (file.source().isConsole()) {
                    addAllSeenBy(imported, names, ambiguous);
                    continue;
                }
                declarationsOf(imported).forEach((name, declaration) -> {
                    Declaration first = names.putIfAbsent(name, declaration);
                    if (first != null && first != declaration && first.eResource() != file) {
                        ambiguous.put(
                                name,
                                List.of(
                                        Nodes.sourceOf(first).name(),
                                        imported.source().name()));
                    }
                });
            }
            declarationsOf(specifications.prelude(file.getResourceSet())).forEach(names::putIfAbsent);
            names.values().removeIf(Prelude::isClauseName);
            var descriptions = names.values().stream()
                    .map(declaration ->
                            EObjectDescription.create(QualifiedName.create(declaration.getName()), declaration))
                    .toList();
            return new Visible(MapBasedScope.createScope(IScope.NULLSCOPE, descriptions), names, ambiguous);
        });
    }

    /** A console sees all that each of its imports sees, and of two with one name it takes the first. */
    private void addAllSeenBy(
            GreedyResource file, Map<String, Declaration> names, Map<String, List<String>> ambiguous) {
        Visible seen = visibleIn(file);
        seen.names.forEach((name, declaration) -> {
            if (!Prelude.declares(declaration)
                    && names.putIfAbsent(name, declaration) == null
                    && seen.ambiguous.containsKey(name)) {
                ambiguous.put(name, seen.ambiguous.get(name));
            }
        });
    }

    /** The first declaration of each name in one file. */
    public static Map<String, Declaration> declarationsOf(GreedyResource file) {
        return file.getCache().get(Declaration.class, file, () -> {
            Map<String, Declaration> names = new LinkedHashMap<>();
            for (Statement statement : file.statements()) {
                if (statement instanceof Declaration declaration) {
                    names.putIfAbsent(declaration.getName(), declaration);
                }
            }
            return names;
        });
    }
}
