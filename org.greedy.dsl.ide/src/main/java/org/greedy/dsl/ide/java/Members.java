package org.greedy.dsl.ide.java;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Scope;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Completion in Java: what may follow the dot before the caret.
 *
 * @param start where the name that is being typed begins
 */
public record Members(int start, List<Member> members) {
    /** It stands for the unfinished name, so that the text parses. */
    private static final String HOLE = "$hole";

    /**
     * A method, a field or a nested class.
     *
     * @param text what to insert
     * @param caret where in that text to go on typing
     */
    public record Member(String label, String text, int caret, Optional<String> documentation) {}

    public static Members at(JavaSource source, int caret) throws IOException {
        String text = source.text();
        int start = caret;
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        if (!text.startsWith(".", start - 1)) {
            return new Members(start, List.of());
        }
        String typed = text.substring(start, caret);
        // Without the brackets, the name on the next line would make this a declaration.
        try (Javac javac =
                new Javac(source.withText(text.substring(0, start) + HOLE + "() " + text.substring(caret)))) {
            return new Members(
                    start,
                    javac.analyseAnyway().flatMap(Members::holeIn).stream()
                            .flatMap(hole -> membersAt(hole, javac.task()))
                            .filter(member -> member.text().regionMatches(true, 0, typed, 0, typed.length()))
                            .sorted(Comparator.comparing(Member::label, String.CASE_INSENSITIVE_ORDER))
                            .distinct()
                            .toList());
        }
    }

    /** The expression before the dot. */
    private static Optional<TreePath> holeIn(CompilationUnitTree unit) {
        List<TreePath> found = new ArrayList<>();
        new TreePathScanner<Void, Void>() {
            @Override
            public Void visitMemberSelect(MemberSelectTree select, Void nothing) {
                if (select.getIdentifier().contentEquals(HOLE)) {
                    found.add(new TreePath(getCurrentPath(), select.getExpression()));
                }
                return super.visitMemberSelect(select, nothing);
            }
        }.scan(unit, null);
        return found.stream().findFirst();
    }

    private static Stream<Member> membersAt(TreePath owner, JavacTask task) {
        Trees trees = Trees.instance(task);
        if (!(trees.getTypeMirror(owner) instanceof DeclaredType type) || type.getKind() != TypeKind.DECLARED) {
            return Stream.empty();
        }
        boolean isClass = trees.getElement(owner) instanceof TypeElement;
        Scope scope = trees.getScope(owner);
        return task.getElements().getAllMembers((TypeElement) type.asElement()).stream()
                .filter(member -> SourceVersion.isName(member.getSimpleName()))
                .filter(member -> member.getModifiers().contains(Modifier.STATIC) == isClass)
                .filter(member -> !member.getEnclosingElement().toString().equals("java.lang.Object"))
                .filter(member -> trees.isAccessible(scope, member, type))
                .map(member ->
                        memberOf(member, Optional.ofNullable(task.getElements().getDocComment(member))));
    }

    private static Member memberOf(Element member, Optional<String> comment) {
        String name = member.getSimpleName().toString();
        Optional<String> documentation = comment.map(String::strip);
        if (!(member instanceof ExecutableElement method)) {
            return new Member(name + " : " + brief(member.asType()), name, name.length(), documentation);
        }
        // A jar keeps no names of parameters, and javac then numbers them.
        String parameters = method.getParameters().stream()
                .map(each -> (brief(each.asType()) + " " + each.getSimpleName()).replaceFirst(" arg\\d+$", ""))
                .collect(Collectors.joining(", "));
        return new Member(
                name + "(" + parameters + ") : " + brief(method.getReturnType()),
                name + "()",
                name.length() + (parameters.isEmpty() ? 2 : 1),
                documentation);
    }

    private static String brief(TypeMirror type) {
        return type.toString().replaceAll("\\b[a-z]\\w*\\.(?=\\w)", "");
    }
}
