package org.greedy.dsl.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.syntax.Element;
import org.greedy.dsl.syntax.Equation;
import org.greedy.dsl.syntax.LawDeclaration;
import org.greedy.dsl.syntax.LawVariable;
import org.greedy.dsl.syntax.Operation;
import org.greedy.dsl.syntax.SyntaxPackage;

/** Warns of laws that parse, but probably say something other than their author means. */
public class LawValidator extends PartValidator {
    private static final String USUAL_IDENTITY = "e";
    private static final int LONGEST_PRODUCT = 6;

    /** Among d or f, an e is one more letter. */
    @Check
    public void checkLetterIsNoIdentity(LawDeclaration law) {
        if (law.getIdentity() == null && suggestsIdentity(namesOf(law))) {
            List<LawVariable> uses = variablesOf(law).stream()
                    .filter(variable -> variable.getText().equals(USUAL_IDENTITY))
                    .toList();
            offerIdentity(
                    law,
                    uses.stream().map(Nodes::textOf).toList(),
                    USUAL_IDENTITY,
                    "e is a variable here, so the law is about every element e");
        }
    }

    private static boolean suggestsIdentity(Set<String> names) {
        return names.contains(USUAL_IDENTITY) && names.size() > 1 && !names.contains("d") && !names.contains("f");
    }

    /** A law with two different numbers, or with no variable, is plainly about numbered elements. */
    @Check
    public void checkNumberIsNoIdentity(LawDeclaration law) {
        List<Element> uses = EcoreUtil2.getAllContentsOfType(law, Element.class);
        Set<String> numbers = uses.stream().map(element -> element.getDigits()).collect(Collectors.toSet());
        Set<String> names = namesOf(law);
        if (names.isEmpty()
                || !numbers.equals(Set.of("0")) && !numbers.equals(Set.of("1"))
                || EcoreUtil2.getAllContentsOfType(law, Equation.class).stream()
                        .anyMatch(LawValidator::describesNumber)) {
            return;
        }
        String letter = law.getIdentity() != null
                ? law.getIdentity().getText()
                : Stream.iterate(0, i -> i + 1)
                        .map(i -> i == 0 ? USUAL_IDENTITY : USUAL_IDENTITY + i)
                        .filter(name -> !names.contains(name))
                        .findFirst()
                        .orElseThrow();
        String number = uses.get(0).getDigits();
        offerIdentity(
                law,
                uses.stream().map(LawValidator::digitsOf).toList(),
                letter,
                number + " is the element with that number, which need not be the identity");
    }

    /** As 0 * x == x and x * 1 == 1 do. In x * 1 == x, the 1 is more likely a name for the identity. */
    private static boolean describesNumber(Equation equation) {
        EObject product = equation.getLeft() instanceof Operation ? equation.getLeft() : equation.getRight();
        EObject result = product == equation.getLeft() ? equation.getRight() : equation.getLeft();
        if (!(product instanceof Operation operation)
                || !operation.getOperator().equals("*")) {
            return false;
        }
        boolean isLeft = operation.getLeft() instanceof Element;
        EObject other = isLeft ? operation.getRight() : operation.getLeft();
        return (isLeft ? operation.getLeft() : operation.getRight()) instanceof Element number
                && other instanceof LawVariable
                && (result instanceof Element || number.getDigits().equals("0") && EcoreUtil.equals(other, result));
    }

    /** Without its brackets. */
    private static Span digitsOf(Element element) {
        INode node = NodeModelUtils.findNodesForFeature(element, SyntaxPackage.Literals.ELEMENT__DIGITS)
                .get(0);
        return new Span(Nodes.sourceOf(element), node.getOffset(), node.getLength());
    }

    /** The warning reaches from the law's name to the last use, since its one fix rewrites all that. */
    private void offerIdentity(LawDeclaration law, List<Span> uses, String letter, String trap) {
        Span name = Nodes.nameOf(law);
        String text = name.source().text();
        StringBuilder fixed = new StringBuilder(name.text());
        if (law.getIdentity() == null) {
            fixed.append(" with identity ").append(letter);
        }
        int end = name.end();
        for (Span use : uses) {
            fixed.append(text, end, use.offset()).append(letter);
            end = use.end();
        }
        String advice =
                law.getIdentity() == null ? "law " + law.getName() + " with identity " + letter + ": ..." : letter;
        getMessageAcceptor()
                .acceptWarning(
                        trap + "; for the identity, write " + advice,
                        law,
                        name.offset(),
                        end - name.offset(),
                        Codes.UNDECLARED_IDENTITY.toString(),
                        fixed.toString());
    }

    @Check
    public void checkVariablesAreNoProducts(LawDeclaration law) {
        Set<String> names = namesOf(law);
        for (LawVariable variable : variablesOf(law)) {
            String name = variable.getText();
            if (isProduct(name, names, law)) {
                String product = Stream.of(name.split(""))
                        .reduce((left, right) -> (left.length() > 1 ? "(" + left + ")" : left) + " * " + right)
                        .orElseThrow();
                Span word = Nodes.textOf(variable);
                boolean isBare = variable.eContainer() instanceof Operation && !isInBrackets(word);
                warning(
                        "'" + name + "' is one variable; for a product, write " + product,
                        variable,
                        SyntaxPackage.Literals.LAW_VARIABLE__TEXT,
                        Codes.IMPLICIT_PRODUCT.toString(),
                        isBare ? "(" + product + ")" : product);
            }
        }
    }

    private static boolean isInBrackets(Span word) {
        String text = word.source().text();
        return text.startsWith("(", word.offset() - 1) && text.startsWith(")", word.end());
    }

    /** Whether each letter is a usual variable, or one of this law, or the name is another's anagram. */
    private static boolean isProduct(String name, Set<String> names, LawDeclaration law) {
        if (name.length() < 2
                || name.length() > LONGEST_PRODUCT
                || !name.chars().allMatch(Character::isLetter)
                || law.getIdentity() != null && law.getIdentity().getText().equals(name)) {
            return false;
        }
        Set<String> letters = new HashSet<>(List.of("uvwxyzabce".split("")));
        letters.addAll(names);
        Optional.ofNullable(law.getIdentity()).ifPresent(identity -> letters.add(identity.getText()));
        return letters.containsAll(List.of(name.split("")))
                        && (name.length() == 2
                                || name.matches("[u-z]+|[a-c]+")
                                || names.containsAll(List.of(name.split(""))))
                || name.length() == 2
                        && name.charAt(0) != name.charAt(1)
                        && names.contains(new StringBuilder(name).reverse().toString());
    }

    /** Those in its equations. */
    private static List<LawVariable> variablesOf(LawDeclaration law) {
        return EcoreUtil2.getAllContentsOfType(law, LawVariable.class).stream()
                .filter(variable -> variable != law.getIdentity())
                .toList();
    }

    private static Set<String> namesOf(LawDeclaration law) {
        return variablesOf(law).stream().map(variable -> variable.getText()).collect(Collectors.toSet());
    }
}
