package org.greedy.dsl.ide.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ide.assist.Definitions;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.ide.assist.Fix;
import org.greedy.dsl.ide.assist.Formatting;
import org.greedy.dsl.ide.assist.ProveIt;
import org.greedy.dsl.ide.assist.Renaming;
import org.greedy.dsl.ide.assist.Usages;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** The requests about one text. Each is a translation to a service that Eclipse uses too. */
final class TextService implements TextDocumentService {
    private final Session session;
    private final Consumer<String> closed;

    /** The listener hears the URI of each text that is closed. */
    TextService(Session session, Consumer<String> closed) {
        this.session = session;
        this.closed = closed;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams open) {
        session.edit(
                open.getTextDocument().getUri(),
                open.getTextDocument().getVersion(),
                open.getTextDocument().getText());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams change) {
        change.getContentChanges()
                .forEach(whole -> session.edit(
                        change.getTextDocument().getUri(),
                        change.getTextDocument().getVersion(),
                        whole.getText()));
    }

    @Override
    public void didClose(DidCloseTextDocumentParams close) {
        String uri = close.getTextDocument().getUri();
        session.documentOf(uri).ifPresent(document -> {
            session.workspace().close(document);
            session.watches().forget(document.file());
            session.revisions().forget(document.file());
        });
        closed.accept(uri);
        session.places().close(uri);
        session.client().publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams save) {
        // An open file is never read from the disk.
    }

    private <T> CompletableFuture<T> about(TextDocumentIdentifier text, Function<Findings, T> work) {
        return session.answer(text.getUri(), (document, findings, cancelled) -> work.apply(findings));
    }

    private interface Search<T> {
        T from(Findings findings, int offset, BooleanSupplier cancelled);
    }

    private <T> CompletableFuture<T> search(TextDocumentPositionParams place, Search<T> search) {
        return session.answer(
                place.getTextDocument().getUri(),
                (document, findings, cancelled) -> search.from(
                        findings, Places.offsetOf(findings.analysis().source(), place.getPosition()), cancelled));
    }

    private <T> CompletableFuture<T> at(TextDocumentPositionParams place, BiFunction<Findings, Integer, T> work) {
        return search(place, (findings, offset, cancelled) -> work.apply(findings, offset));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams place) {
        return at(place, (findings, caret) -> {
            Source source = findings.analysis().source();
            Completion completion = Completion.at(source.text(), caret, findings.analysis());
            return Either.forRight(new CompletionList(
                    true,
                    Items.of(
                            completion,
                            new Span(source, completion.start(), caret - completion.start()),
                            session.abilities())));
        });
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams place) {
        return at(
                place,
                (findings, offset) -> org.greedy.dsl.ide.assist.Hover.at(findings, offset)
                        .map(hover -> Items.of(hover, session.abilities()))
                        .orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams place) {
        return at(
                place,
                (findings, offset) ->
                        Either.forLeft(Definitions.at(findings.analysis(), offset)
                                .flatMap(link -> session.places().locationOf(link.to()))
                                .stream()
                                .toList()));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams place) {
        return search(
                place,
                (findings, offset, cancelled) -> findings.analysis().index().at(offset).stream()
                        .flatMap(name -> new Usages(
                                        findings.analysis(),
                                        name.symbol(),
                                        session.workspace().texts(),
                                        session.folders(),
                                        cancelled)
                                .occurrences().stream())
                        .filter(use ->
                                !use.isDeclaration() || place.getContext().isIncludeDeclaration())
                        .flatMap(use -> session.places().locationOf(use.span()).stream())
                        .toList());
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams place) {
        return at(place, (findings, offset) -> {
            try {
                return Either3.forFirst(Places.rangeOf(
                        Renaming.target(findings.analysis(), offset).span()));
            } catch (Renaming.Objection objection) {
                throw Session.refusal(objection.getMessage());
            }
        });
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams place) {
        return search(place, (findings, offset, cancelled) -> {
            try {
                return changeOf(Renaming.edits(
                        findings.analysis(),
                        offset,
                        place.getNewName(),
                        session.workspace().texts(),
                        session.folders(),
                        cancelled));
            } catch (Renaming.Objection objection) {
                throw Session.refusal(objection.getMessage());
            }
        });
    }

    private WorkspaceEdit changeOf(Map<Path, List<Edit>> edits) {
        Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
        edits.forEach((file, own) -> changes.put(session.places().uriOf(file), Places.editsOf(own)));
        return new WorkspaceEdit(changes);
    }

    @Override
    @SuppressWarnings("deprecation")
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams text) {
        return about(
                text.getTextDocument(),
                findings -> findings.analysis().index().sections().stream()
                        .map(section -> Items.of(section, session.abilities()))
                        .<Either<SymbolInformation, DocumentSymbol>>flatMap(symbol -> session.abilities()
                                        .symbolTrees()
                                ? Stream.of(Either.forRight(symbol))
                                : Items.flatten(symbol, text.getTextDocument().getUri())
                                        .map(Either::forLeft))
                        .toList());
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams text) {
        return about(
                text.getTextDocument(),
                findings -> Places.editsOf(Formatting.of(findings.analysis()).orElse(List.of())));
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams text) {
        return about(text.getTextDocument(), findings -> SemanticColours.of(findings.analysis()));
    }

    @Override
    public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams part) {
        return session.answer(
                part.getTextDocument().getUri(),
                (document, findings, cancelled) -> Verdicts.hints(
                        session.abilities().hintRefresh() ? findings : document.settled(cancelled),
                        session.abilities(),
                        part.getRange().getStart().getLine(),
                        part.getRange().getEnd().getLine()));
    }

    /** A client without literals takes only commands. A command has no kind, so a request for some kinds leaves it out. */
    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams part) {
        List<String> only = Optional.ofNullable(part.getContext())
                .map(CodeActionContext::getOnly)
                .orElse(List.of());
        boolean wantsAll = only.isEmpty() || only.contains(CodeActionKind.Empty);
        return about(part.getTextDocument(), findings -> {
            List<Either<Command, CodeAction>> actions = new ArrayList<>();
            boolean wantsFixes =
                    session.abilities().actionLiterals() && (wantsAll || only.contains(CodeActionKind.QuickFix));
            if (wantsFixes) {
                fixesOn(findings.analysis(), part.getRange()).forEach(fix -> actions.add(Either.forRight(fix)));
            }
            String uri = part.getTextDocument().getUri();
            Optional<Outcome> outcome = findings.outcomeAt(Places.offsetOf(
                    findings.analysis().source(), part.getRange().getStart()));
            outcome.filter(check ->
                            (wantsAll || wantsFixes) && session.abilities().applyEdit() && ProveIt.isOfferedFor(check))
                    .map(check -> FullRuns.proofOf(uri, check))
                    .ifPresent(command ->
                            actions.add(wantsFixes ? Either.forRight(fixOf(command)) : Either.forLeft(command)));
            outcome.filter(question -> wantsAll && question.canRunFully())
                    .ifPresent(question -> actions.add(Either.forLeft(FullRuns.commandFor(uri, question))));
            return actions;
        });
    }

    private static CodeAction fixOf(Command command) {
        CodeAction action = new CodeAction(command.getTitle());
        action.setKind(CodeActionKind.QuickFix);
        action.setCommand(command);
        return action;
    }

    private Stream<CodeAction> fixesOn(Analysis analysis, Range lines) {
        return Fix.onLines(
                        analysis, lines.getStart().getLine() + 1, lines.getEnd().getLine() + 1)
                .stream()
                .map(fix -> {
                    CodeAction action = new CodeAction(fix.title());
                    action.setKind(CodeActionKind.QuickFix);
                    action.setEdit(changeOf(Map.of(analysis.file(), List.of(fix.edit()))));
                    return action;
                });
    }
}
