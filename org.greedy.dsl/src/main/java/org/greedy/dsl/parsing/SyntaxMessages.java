package org.greedy.dsl.parsing;

import java.util.ArrayList;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Diagnostic;
import java.util.List;
import java.util.regex.Matcher;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

import java.util.regex.Pattern;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenStream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;

/** Replaces the parser's messages by ours. The place that a message is about goes along as its issue data. */
public class SyntaxMessages extends SyntaxErrorMessageProvider {
    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
        RecognitionException problem = context.getRecognitionException();
        if (problem == null || !(problem.input instanceof TokenStream tokens) || problem.token == null) {
            return new SyntaxErrorMessage("this cannot be read as Greedy", Codes.SYNTAX);
        }
        String expected = "";
        if (problem instanceof MismatchedTokenException mismatch) {
            expected = mismatch.expecting == Token.EOF ? SyntaxFault.END : context.getTokenNames()[mismatch.expecting];
        }
        return new SyntaxFault(tokens, problem.token, expected).explain();
    }
}
