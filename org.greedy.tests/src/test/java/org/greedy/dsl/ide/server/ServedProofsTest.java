package org.greedy.dsl.ide.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.greedy.Eventually.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.greedy.dsl.ide.assist.ProveIt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Proofs, through the language server. */
class ServedProofsTest {
    private static final String CHECK = "check forall x in 0..: x + 1 > x below 8";
    private static final Range LINE = range(0, 0);

    private TextDocumentIdentifier file;
    private Client client;
    private TextDocumentService texts;

    @BeforeEach
    void connect(@TempDir Path folder) throws IOException {
        file = new TextDocumentIdentifier(folder.resolve("notes.greedy").toUri().toString());
        client = new Client();
        texts = client.server().getTextDocumentService();
    }

    @AfterEach
    void disconnect() throws Exception {
        client.disconnect();
    }

    private static Range range(int from, int to) {
        return new Range(new Position(0, from), new Position(0, to));
    }

    private List<String> hints() {
        return texts.inlayHint(new InlayHintParams(file, LINE)).join().stream()
                .map(hint -> hint.getLabel().getLeft())
                .toList();
    }

    private List<Either<Command, CodeAction>> actionsOn(String abilities, String check) {
        client.initialize(abilities);
        client.open(file.getUri(), check);
        eventually(() -> assertThat(hints()).singleElement().asString().startsWith("holds below"));
        return texts.codeAction(new CodeActionParams(file, LINE, new CodeActionContext(List.of())))
                .join();
    }

    private void execute(Command command) {
        assertThat(command.getTitle()).isEqualTo("Prove it");
        client.server()
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments()))
                .join();
    }

    private void proveIt(String check) {
        CodeAction action = actionsOn(Client.ABLE, check).get(0).getRight();
        assertThat(action.getKind()).isEqualTo("quickfix");
        execute(action.getCommand());
    }

    @Test
    void aProofHasItsOwnHintSymbolAndHover() {
        client.initialize(
                Client.ABLE.replace("\"applyEdit\"", "\"inlayHint\": {\"refreshSupport\": true}, \"applyEdit\""));
        client.open(file.getUri(), "prove 1 < 2  check 1 < 2");
        eventually(() -> assertThat(hints()).containsExactly("∎ proved by evaluation", "holds"));
        assertThat(texts.documentSymbol(new DocumentSymbolParams(file)).join())
                .map(symbol -> symbol.getRight().getKind())
                .containsExactly(SymbolKind.Operator, SymbolKind.Event);
        assertThat(texts.hover(new HoverParams(file, new Position(0, 1)))
                        .join()
                        .getContents()
                        .getRight()
                        .getValue())
                .startsWith("proved by evaluation\n\n1. ");
    }

    @Test
    void whereHintsCannotBeRenewedAProofIsADiagnostic() {
        client.initialize(Client.ABLE);
        client.open(file.getUri(), "prove 1 < 2  show 3");
        assertThat(hints()).containsExactly("3");
        eventually(() -> assertThat(client.diagnostics())
                .map(news -> news.getCode().getLeft())
                .containsExactly("proved"));
    }

    @Test
    void theWordIsColouredAsAKeywordOnlyWhereItIsOne() {
        client.initialize(Client.ABLE);
        client.open(file.getUri(), "def prove = true prove prove");
        List<Integer> data =
                texts.semanticTokensFull(new SemanticTokensParams(file)).join().getData();
        assertThat(IntStream.range(0, data.size() / 5).mapToObj(i -> data.get(5 * i + 3) == 0))
                .containsExactly(true, false, true, true, false);
    }

    @Test
    void proveItEditsTheVersionThatItHasRead() {
        proveIt(CHECK);
        assertThat(client.edits()).hasSize(1);
        TextDocumentEdit change =
                client.edits().get(0).getDocumentChanges().get(0).getLeft();
        assertThat(change.getTextDocument().getVersion()).isEqualTo(1);
        assertThat(change.getEdits())
                .map(edit -> edit.getLeft())
                .containsExactly(new TextEdit(range(0, 5), "prove"), new TextEdit(range(32, 40), ""));
        assertThat(client.shown()).isEmpty();
        assertThat(client.progress()).last().matches(news -> news.getValue().getLeft() instanceof WorkDoneProgressEnd);
    }

    @Test
    void anEditThatTheClientRefusesIsToldOf() {
        client.refuseEdits();
        proveIt(CHECK);
        assertThat(client.shown()).containsExactly(ProveIt.OVERTAKEN);
    }

    @Test
    void aCounterexampleIsShownAndNothingIsEdited() {
        proveIt("check forall x in 0..: x < 1000");
        assertThat(client.shown()).singleElement().asString().contains("fails at x = 1000");
        assertThat(client.edits()).isEmpty();
    }

    @Test
    void aPlainClientGetsACommandAndAnEditWithoutAVersion() {
        execute(actionsOn("\"capabilities\": {\"workspace\": {\"applyEdit\": true}}", CHECK)
                .get(0)
                .getLeft());
        assertThat(client.edits().get(0).getChanges().get(file.getUri())).hasSize(2);
    }

    @Test
    void aClientThatTakesNoEditsIsNotOfferedIt() {
        assertThat(actionsOn("\"capabilities\": {}", CHECK)).isEmpty();
    }

    @Test
    void onlyACheckThatHoldsBelowItsWindowIsProved() {
        client.initialize(Client.ABLE);
        client.open(file.getUri(), "show 1");
        assertThatThrownBy(() -> execute(new Command("Prove it", "greedy.proveIt", List.of(file.getUri(), 0))))
                .hasMessageContaining("no check here");
    }
}
