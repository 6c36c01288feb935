package org.greedy.dsl.ide.console;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** Tells where an input ends. It goes by the tokens alone, so a UI thread may ask. */
public final class Typed {
    private static final Set<String> OPERATORS = Set.of("+ - * / \\ % ^ , : = == != < <= > >= => ..<".split(" "));
    private static final Set<String> FIRST_WORDS = Set.of("( [ { - not forall exists let if mex true false".split(" "));

    private Typed() {}

    /** Whether another line must follow. An empty last line gives up on that, except between braces or in a comment. */
    public static boolean goesOn(String text) {
        List<Token> code = Token.codeOf(text);
        if (code.isEmpty()) {
            return false;
        }
        Token last = code.get(code.size() - 1);
        if (last.isUnclosed()) {
            return last.kind() == Token.Kind.COMMENT;
        }
        List<Token> statement = lastStatementOf(code);
        boolean givesUp =
                text.substring(text.lastIndexOf('\n') + 1).isBlank() && count(statement, "{") <= count(statement, "}");
        return !givesUp && isUnfinished(statement);
    }

    static boolean isExpression(String text) {
        List<Token> code = Token.codeOf(text);
        return code.isEmpty() || code.get(0).keyword().isEmpty();
    }

    /**
     * The inputs in a text that was pasted. Statements stay together, so that they may use one another, and an
     * expression that starts in the margin stands alone.
     */
    static List<Span> inputsIn(Source source) {
        List<Token> code = Token.codeOf(source.text());
        List<Span> inputs = new ArrayList<>();
        int first = 0;
        for (int i = 1; i <= code.size(); i++) {
            if (i == code.size() || startsInput(source, code.subList(first, i), code.get(i))) {
                int start = code.get(first).offset();
                inputs.add(new Span(source, start, code.get(i - 1).end() - start));
                first = i;
            }
        }
        return inputs;
    }

    private static boolean startsInput(Source source, List<Token> before, Token token) {
        if (source.lineOf(token.offset())
                        == source.lineOf(before.get(before.size() - 1).offset())
                || source.columnOf(token.offset())
                        > source.columnOf(before.get(0).offset())) {
            return false;
        }
        boolean isFinished = !isUnfinished(lastStatementOf(before));
        if (token.keyword().isPresent()) {
            return !isFinished || before.get(0).keyword().isEmpty();
        }
        return isFinished && (token.endsOperand() && !token.closes() || FIRST_WORDS.contains(token.text()));
    }

    private static List<Token> lastStatementOf(List<Token> code) {
        List<List<Token>> statements = Token.statementsOf(code);
        return statements.get(statements.size() - 1);
    }

    private static boolean isUnfinished(List<Token> statement) {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : statement) {
            if (token.opens()) {
                open.push(token);
            } else if (token.closes()
                    && (open.isEmpty() || "([{".indexOf(open.pop().text()) != ")]}".indexOf(token.text()))) {
                // No further line can mend this.
                return false;
            }
        }
        Token leader = statement.get(0);
        Token last = statement.get(statement.size() - 1);
        return !open.isEmpty()
                || OPERATORS.contains(last.text())
                || last.kind() == Token.Kind.KEYWORD && !last.endsOperand()
                || last.kind() == Token.Kind.STRING && statement.size() == 2 && leader.is(Keyword::decides)
                || leader.is(Keyword::declares) && count(statement, "=", "==", "{") == 0
                || count(statement, "if") > count(statement, "else") && count(statement, "for") == 0
                || count(statement, "forall", "exists", "let") > count(statement, ":");
    }

    private static long count(List<Token> tokens, String... words) {
        return tokens.stream().filter(token -> token.is(words)).count();
    }
}
