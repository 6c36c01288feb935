package org.greedy.dsl.ide.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.analysis.Symbol;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** One input, analysed with all that it sees. */
record Turn(Script script, Analysis analysis) {
    /** The input's statements. */
    List<Section> statements() {
        return analysis.index().sections().stream()
                .filter(section -> script.isInInput(section.span()))
                .toList();
    }

    /** What is wrong with the input itself. */
    List<Diagnostic> diagnostics() {
        return Stream.concat(analysis.diagnostics().stream(), analysis.program().missingTables().stream())
                .filter(diagnostic -> script.isInInput(diagnostic.span()))
                .toList();
    }

    /** The file, or earlier imports, that can no longer be read. */
    List<Diagnostic> lostImports() {
        return elsewhere()
                .filter(diagnostic -> diagnostic.code() == Codes.MISSING_IMPORT || diagnostic.code() == Codes.UNCLOSED)
                .filter(diagnostic -> analysis.index().imports().keySet().stream()
                        .noneMatch(statement -> statement.contains(diagnostic.span())))
                .toList();
    }

    private Stream<Diagnostic> elsewhere() {
        return analysis.diagnostics().stream()
                .filter(diagnostic -> diagnostic.isError() && !script.isInInput(diagnostic.span()));
    }

    /** A warning for each earlier declaration that the input has broken, by replacing a name that it uses. */
    List<Diagnostic> casualties() {
        Set<Span> declared = statements().stream().map(Section::handle).collect(Collectors.toSet());
        return analysis.index().sections().stream()
                .filter(section -> analysis.index()
                        .within(section.span())
                        .anyMatch(name -> declared.contains(name.symbol().span())))
                .flatMap(section -> elsewhere()
                        .filter(error -> section.span().contains(error.span()))
                        .limit(1)
                        .map(error -> new Diagnostic(
                                error.span(),
                                false,
                                error.code(),
                                section.handle().text() + " now has an error: " + error.message())))
                .toList();
    }

    /** Why a question cannot run: the name of a declaration, and then its error. */
    List<Diagnostic> obstaclesTo(Section question, String name) throws IOException {
        List<Diagnostic> errors = new ArrayList<>();
        errors.add(Diagnostic.error(question.span(), Codes.SYNTAX, "not run: " + name + " has an error"));
        Symbol symbol = analysis.index().visible().get(name);
        if (symbol != null && !symbol.isLibrary()) {
            Source source = symbol.span().source();
            Analysis home = source.isConsole() ? analysis : Analysis.of(Path.of(source.name()), analysis.texts());
            home.index().sectionAt(symbol.span().offset()).stream()
                    .flatMap(section -> home.diagnostics().stream()
                            .filter(error -> error.isError()
                                    && section.span().touches(error.span().offset())))
                    .limit(1)
                    .forEach(errors::add);
        }
        return errors;
    }

    /** What the session is to keep of the input, by name. An import keeps its file when the console sees another folder. */
    Map<String, Span> keepsakes() {
        Map<String, Span> kept = new LinkedHashMap<>();
        for (Section section : statements()) {
            Source imported = analysis.index().imports().get(section.span());
            if (imported != null) {
                Span statement = Script.importOf(Analysis.identityOf(imported));
                kept.put(statement.text(), statement);
            } else if (section.keyword().filter(Keyword::declares).isPresent()) {
                kept.put(section.handle().text(), script.originOf(section.span()));
            }
        }
        return kept;
    }
}
