package org.greedy.dsl.validation;

import com.google.inject.Inject;
import java.io.IOException;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.eclipse.xtext.validation.EValidatorRegistrar;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Globals;
import org.greedy.dsl.scoping.Prelude;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.syntax.Binder;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Definition;
import org.greedy.dsl.syntax.Import;
import org.greedy.dsl.syntax.Let;
import org.greedy.dsl.syntax.Named;
import org.greedy.dsl.syntax.Parameter;
import org.greedy.dsl.syntax.Pattern;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Specification;
import org.greedy.dsl.syntax.SyntaxPackage;
import org.greedy.dsl.syntax.Variable;

/** Checks packages, imports and names. */
public class NameValidator extends AbstractGreedyValidator {
    @Inject
    private Specifications specifications;

    @Inject
    private Globals globals;

    @Override
    public void register(EValidatorRegistrar registrar) {
        // It runs as a part of GreedyValidator.
    }

    @Override
    protected void handleExceptionDuringValidation(Throwable problem) {
        throw new IllegalStateException("a check of the validator failed", problem);
    }

    @Check
    public void checkPackage(Specification specification) {
        String name = specification.getName();
        if (name != null && (!SourceVersion.isName(name) || name.split("\\.")[0].equals("java"))) {
            error(
                    "Java does not allow the package name " + name,
                    SyntaxPackage.Literals.SPECIFICATION__NAME,
                    Codes.INVALID_PACKAGE);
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
                    Codes.MISSING_IMPORT);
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
                    Codes.DUPLICATE_NAME);
        }
    }

    @Check
    public void checkParameterIsDistinct(Parameter parameter) {
        checkDistinct(parameter, Trees.parametersOf(parameter.eContainer()));
    }

    @Check
    public void checkVariableIsDistinct(Variable variable) {
        EObject owner = variable;
        while (owner instanceof Pattern || owner instanceof Binder) {
            owner = owner.eContainer();
        }
        checkDistinct(
                variable,
                owner instanceof Let let
                        ? Trees.variablesOf(let.getPattern())
                        : Trees.variablesOf(Trees.bindersOf(owner)));
    }

    private void checkDistinct(Named named, List<? extends Named> siblings) {
        if (siblings.subList(0, siblings.indexOf(named)).stream()
                .anyMatch(other -> other.getName().equals(named.getName()))) {
            error(
                    "the name " + named.getName() + " is given twice here",
                    SyntaxPackage.Literals.NAMED__NAME,
                    Codes.DUPLICATE_NAME);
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
                        Codes.AMBIGUOUS_NAME);
            }
        }
    }

    @Check
    public void checkParameterIsUsed(Parameter parameter) {
        Declaration declaration = (Declaration) parameter.eContainer();
        List<Named> used = Trees.referencesIn(declaration).stream()
                .map(Reference::getTarget)
                .toList();
        String name = parameter.getName();
        if (used.stream()
                .anyMatch(target ->
                        Prelude.isClauseName(target) && target.getName().equals(name))) {
            warning(
                    (name.equals(Prelude.HEAP)
                                    ? "in move and split, heap is the position"
                                    : "in mex, forbid and value, " + name + " belongs to the cell")
                            + " and hides this parameter; rename it",
                    SyntaxPackage.Literals.NAMED__NAME,
                    Codes.HIDDEN_PARAMETER);
        } else if (!used.contains(parameter)
                && !(declaration instanceof Definition definition && definition.getBody() == null)) {
            warning(
                    "the parameter " + name + " is never used",
                    SyntaxPackage.Literals.NAMED__NAME,
                    Codes.UNUSED_PARAMETER);
        }
    }
}
