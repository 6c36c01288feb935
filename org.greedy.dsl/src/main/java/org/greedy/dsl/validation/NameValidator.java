package org.greedy.dsl.validation;

import com.google.inject.Inject;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.validation.Check;
import org.greedy.dsl.parsing.Characters;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Globals;
import org.greedy.dsl.scoping.Prelude;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.source.Spelling;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Definition;
import org.greedy.dsl.syntax.GameDeclaration;
import org.greedy.dsl.syntax.Import;
import org.greedy.dsl.syntax.LawDeclaration;
import org.greedy.dsl.syntax.LawVariable;
import org.greedy.dsl.syntax.Named;
import org.greedy.dsl.syntax.Parameter;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Specification;
import org.greedy.dsl.syntax.SyntaxPackage;

/** Checks packages, imports and names. */
public class NameValidator extends PartValidator {
    @Inject
    private Specifications specifications;

    @Inject
    private Globals globals;

    @Check
    public void checkPackage(Specification specification) {
        String name = specification.getName();
        if (name != null && (!SourceVersion.isName(name) || name.split("\\.")[0].equals("java"))) {
            error(
                    "Java does not allow the package name " + name,
                    SyntaxPackage.Literals.SPECIFICATION__NAME,
                    Codes.INVALID_PACKAGE.toString());
        }
    }

    @Check
    public void checkImport(Import statement) {
        try {
            specifications.load(statement);
        } catch (IOException problem) {
            error(
                    "cannot import " + statement.getPath() + ": " + FileProblems.describe(problem),
                    SyntaxPackage.Literals.IMPORT__PATH,
                    Codes.MISSING_IMPORT.toString());
        }
    }

    @Check
    public void checkDeclaredOnce(Declaration declaration) {
        Declaration first =
                Globals.declarationsOf((GreedyResource) declaration.eResource()).get(declaration.getName());
        if (first != declaration) {
            error(
                    declaration.getName() + " is already declared on line "
                            + Nodes.nameOf(first).line(),
                    SyntaxPackage.Literals.NAMED__NAME,
                    Codes.DUPLICATE_NAME.toString());
        }
    }

    @Check
    public void checkNamesAreDistinct(EObject owner) {
        Set<String> seen = new HashSet<>();
        for (Named named : Trees.localsOf(owner)) {
            if (!seen.add(named.getName())) {
                error(
                        "the name " + named.getName() + " is given twice here",
                        named,
                        SyntaxPackage.Literals.NAMED__NAME,
                        Codes.DUPLICATE_NAME.toString());
            }
        }
    }

    /** Every name in a law is a variable, so a pasted twin of a letter would silently make it another law. */
    @Check
    public void checkVariablesLookDistinct(LawDeclaration law) {
        Map<String, String> firstWithLook = new HashMap<>();
        Set<String> seen = new HashSet<>();
        for (LawVariable variable : EcoreUtil2.getAllContentsOfType(law, LawVariable.class)) {
            String name = variable.getText();
            String first = firstWithLook.putIfAbsent(Spelling.lookOf(name), name);
            if (seen.add(name) && first != null) {
                warning(
                        "'" + name + "'" + Characters.difference(name, first) + " is another variable than '" + first
                                + "'" + Characters.difference(first, name) + "; write them alike if they are one",
                        variable,
                        SyntaxPackage.Literals.LAW_VARIABLE__TEXT,
                        Codes.LOOK_ALIKE.toString());
            }
        }
    }

    @Check
    public void checkUnambiguous(Reference reference) {
        if (reference.getTarget() instanceof Declaration target && !Prelude.declares(target)) {
            List<String> files = globals.rivalsFor((GreedyResource) reference.eResource(), target.getName());
            if (!files.isEmpty()) {
                error(
                        target.getName() + " is declared in both " + String.join(" and ", files),
                        SyntaxPackage.Literals.REFERENCE__TARGET,
                        Codes.AMBIGUOUS_NAME.toString());
            }
        }
    }

    @Check
    public void checkParametersAreUsed(Declaration declaration) {
        List<Parameter> parameters = Trees.parametersOf(declaration);
        if (parameters.isEmpty() || declaration instanceof Definition definition && definition.getBody() == null) {
            return;
        }
        Set<Named> used = Trees.referencesIn(declaration).stream()
                .map(reference -> reference.getTarget())
                .collect(Collectors.toSet());
        Set<String> hiding = used.stream()
                .filter(Prelude::isClauseName)
                .map(named -> named.getName())
                .collect(Collectors.toSet());
        for (Parameter parameter : parameters) {
            String name = parameter.getName();
            if (hiding.contains(name)) {
                warning(
                        (name.equals(Prelude.HEAP)
                                        ? "in move and split, heap is the position"
                                        : "in mex, forbid and value, " + name + " belongs to the cell")
                                + " and hides this parameter; rename it",
                        parameter,
                        SyntaxPackage.Literals.NAMED__NAME,
                        Codes.HIDDEN_PARAMETER.toString());
            } else if (isInPosition(name, declaration)) {
                warning(
                        "the position has the name " + name + " too, and hides this parameter; rename it",
                        parameter,
                        SyntaxPackage.Literals.NAMED__NAME,
                        Codes.HIDDEN_PARAMETER.toString());
            } else if (!used.contains(parameter)) {
                warning(
                        "the parameter " + name + " is never used",
                        parameter,
                        SyntaxPackage.Literals.NAMED__NAME,
                        Codes.UNUSED_PARAMETER.toString());
            }
        }
    }

    private static boolean isInPosition(String name, Declaration declaration) {
        return declaration instanceof GameDeclaration game
                && Trees.positionOf(game).stream()
                        .flatMap(position -> Trees.localsOf(position).stream())
                        .anyMatch(variable -> variable.getName().equals(name));
    }
}
