package org.greedy.dsl.ide.assist;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Occurrence;
import org.greedy.dsl.ide.analysis.Symbol;
import org.greedy.dsl.parsing.SoftKeywords;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;

/** Renames a declaration, a parameter or a variable, unless that would change what any name means. */
public final class Renaming {
    /** Why a name cannot be changed, in the user's terms. */
    public static final class Objection extends Exception {
        private static final long serialVersionUID = 1;

        Objection(String message) {
            super(message);
        }
    }

    private Renaming() {}

    /** The name at a caret, if it is the user's own. */
    public static Occurrence target(Analysis analysis, int caret) throws Objection {
        Occurrence name =
                analysis.index().at(caret).orElseThrow(() -> new Objection("There is no name here to rename."));
        if (name.symbol().isLibrary()) {
            throw new Objection(name.symbol().name() + " belongs to the library, and cannot be renamed.");
        }
        return name;
    }

    public static void requireName(String name) throws Objection {
        if (SoftKeywords.include(name)) {
            return;
        }
        List<Token> tokens = Token.allOf(name);
        if (tokens.size() != 1 || !tokens.get(0).is(name) || tokens.get(0).kind() != Token.Kind.NAME) {
            throw new Objection(
                    tokens.size() == 1 && tokens.get(0).kind() == Token.Kind.KEYWORD
                            ? name + " is a reserved word."
                            : "A name is a letter, followed by letters and digits.");
        }
    }

    /** The edits for each file, ascending. It is not for a UI thread. */
    public static Map<Path, List<Edit>> edits(
            Analysis analysis,
            int caret,
            String name,
            Map<Path, String> texts,
            Collection<Path> folders,
            BooleanSupplier cancelled)
            throws Objection {
        Symbol symbol = target(analysis, caret).symbol();
        requireName(name);
        Usages usages = new Usages(analysis, symbol, texts, folders, cancelled);
        Map<Path, List<Edit>> edits = new LinkedHashMap<>();
        Map<Path, String> renamed = new HashMap<>(texts);
        for (Analysis each : usages.analyses()) {
            requireNoLooseUse(each, symbol);
            List<Edit> own = usages.in(each).stream()
                    .map(use -> new Edit(use.span(), name))
                    .toList();
            renamed.put(each.file(), Edit.apply(each.source().text(), own));
            if (!own.isEmpty()) {
                edits.put(each.file(), own);
            }
        }
        for (Analysis before : usages.analyses()) {
            Analysis after = Usages.analyse(before.file(), renamed).orElseThrow();
            if (!meanings(before).equals(meanings(after)) || errorsOf(after) > errorsOf(before)) {
                throw new Objection("The name " + name + " would clash with another in "
                        + before.file().getFileName() + ".");
            }
        }
        return edits;
    }

    /** In a statement that does not parse, nobody can tell what a word means. */
    private static void requireNoLooseUse(Analysis analysis, Symbol symbol) throws Objection {
        for (Token token :
                Token.codeOf(symbol.role().isLocal() ? "" : analysis.source().text())) {
            boolean isLoose = token.is(symbol.name())
                    && analysis.index().at(token.offset()).isEmpty()
                    && analysis.broken().stream().anyMatch(span -> span.touches(token.offset()));
            if (isLoose) {
                throw new Objection("Mend the syntax error near "
                        + new Span(analysis.source(), token.offset(), 0).briefPlace() + " first.");
            }
        }
    }

    /** For each name, the line of its declaration and the first name here that shares it. A renaming changes neither. */
    private static List<String> meanings(Analysis analysis) {
        Map<Span, Integer> firsts = new HashMap<>();
        return analysis.index().occurrences().stream()
                .map(occurrence -> occurrence.symbol().span())
                .map(span -> span.source().name() + ":" + span.line() + ":"
                        + firsts.computeIfAbsent(span, any -> firsts.size()))
                .toList();
    }

    private static long errorsOf(Analysis analysis) {
        return analysis.diagnostics().stream().filter(Diagnostic::isError).count();
    }
}
