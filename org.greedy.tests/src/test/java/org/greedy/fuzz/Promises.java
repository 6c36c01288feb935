package org.greedy.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.greedy.dsl.Draft;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.lowering.Lowering;
import org.greedy.dsl.parsing.Decoder;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Reference;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.internal.formats.reading.TableReader;

/** What must hold of a file, whatever its bytes. */
final class Promises {
    /** A front end reads the prelude once, but keeps every file. */
    private static final int FILES_A_FRONTEND = 300;

    private static final String[] JARGON = {"RULE_", "viable alternative", "mismatched", "cannot be read as Greedy"};

    private static final Pattern PATH = Pattern.compile("\"[^\"\\r\\n]*[/\\\\][^\"\\r\\n]*\"");

    private final Path folder;
    private Frontend frontend;
    private int files;

    Promises(Path folder) {
        this.folder = folder;
    }

    /** It compiles or has a located error, and an editor finds the same. Nothing is evaluated. */
    void ofParser(byte[] bytes) throws IOException {
        Path file = write(bytes);
        if (leavesFolder(bytes)) {
            return;
        }
        Frontend.Compilation compilation = frontend.compile(file);
        assertThat(compilation.program().isEmpty()).isEqualTo(Diagnostic.anyError(compilation.diagnostics()));
        Draft draft = frontend.draft(file);
        assertThat(Diagnostic.anyError(draft.diagnostics()))
                .isEqualTo(compilation.program().isEmpty());
        assertThat(DeepStack.call(() -> Lowering.lower(draft.theory())).source())
                .isSameAs(draft.file().source());
        compilation.diagnostics().forEach(Promises::isLocated);
        draft.diagnostics().forEach(Promises::isLocated);
    }

    private static void isLocated(Diagnostic diagnostic) {
        String text = diagnostic.span().source().text();
        assertThat(diagnostic.span().offset()).isBetween(0, diagnostic.span().end());
        assertThat(diagnostic.span().end()).isLessThanOrEqualTo(text.length());
        assertThat(diagnostic.code().toString()).matches("[a-z-]+");
        for (String word : JARGON) {
            assertThat(text.contains(word) || !diagnostic.message().contains(word))
                    .as(diagnostic.message())
                    .isTrue();
        }
    }

    /** It has a syntax error, or keeps its tokens, its comments and its tree, and a second formatting changes nothing. */
    void ofFormatter(byte[] bytes) throws IOException {
        Path file = write(bytes);
        Optional<String> formatted = frontend.format(file);
        assertThat(formatted.isPresent())
                .isEqualTo(frontend.syntaxErrorsOf(file).isEmpty());
        if (formatted.isPresent() && !leavesFolder(bytes)) {
            GreedyResource before = frontend.draft(file).file();
            Path copy = write(Decoder.encodeLike(bytes, formatted.get()));
            assertThat(frontend.format(copy)).isEqualTo(formatted);
            GreedyResource after = frontend.draft(copy).file();
            assertThat(wordsOf(after)).isEqualTo(wordsOf(before));
            assertThat(DeepStack.call(() -> treeOf(after))).isEqualTo(DeepStack.call(() -> treeOf(before)));
        }
    }

    private static List<String> wordsOf(GreedyResource file) {
        return Token.allOf(file.source().text()).stream()
                .map(token -> token.text().stripTrailing())
                .toList();
    }

    private static List<String> treeOf(GreedyResource file) {
        List<String> parts = new ArrayList<>();
        file.getAllContents().forEachRemaining(part -> parts.add(describe(part)));
        return parts;
    }

    /** With the number of children of each part, their order fixes the tree. */
    private static String describe(EObject part) {
        return part.eClass().getName() + " " + part.eContents().size() + " "
                + (part.eContainingFeature() == null
                        ? ""
                        : part.eContainingFeature().getName())
                + part.eClass().getEAllAttributes().stream().map(part::eGet).toList()
                + (part instanceof Reference ? Nodes.keywordOf(part).text() : "")
                + (part instanceof Declaration declaration ? Nodes.documentationOf(declaration) : "");
    }

    /** It is refused in words, or is a square and closed table, which reads the same when written out plainly. */
    void ofTableReader(byte[] bytes) throws IOException {
        Path file = write(bytes);
        ListValue rows;
        try {
            rows = TableReader.read(Specifications.readText(file).text());
        } catch (IOException notText) {
            assertThat(bytes).contains(0);
            return;
        } catch (EvaluationError refusal) {
            assertThat(refusal.code()).isEqualTo(TableReader.CODE);
            assertThat(refusal.getMessage()).containsPattern("line|row|the list|it has|model|no cell holds");
            return;
        }
        assertThat(TableReader.read(labelled(rows.toString()))).isEqualTo(rows);
    }

    /** Labels make any table unambiguous. */
    private static String labelled(String list) {
        String[] rows = list.replaceAll("^\\W+|\\W+$", "").split("[)\\]], [(\\[]");
        return IntStream.range(0, rows.length).mapToObj(y -> ", " + y).collect(Collectors.joining("", "*", "\n"))
                + IntStream.range(0, rows.length)
                        .mapToObj(x -> x + ", " + rows[x] + "\n")
                        .collect(Collectors.joining());
    }

    /** A random path must not lead to the machine's other files. */
    private static boolean leavesFolder(byte[] bytes) {
        return PATH.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).find();
    }

    private Path write(byte[] bytes) throws IOException {
        int number = files++ % FILES_A_FRONTEND;
        if (number == 0) {
            frontend = new Frontend();
        }
        return Files.write(folder.resolve(number + ".greedy"), bytes);
    }
}
