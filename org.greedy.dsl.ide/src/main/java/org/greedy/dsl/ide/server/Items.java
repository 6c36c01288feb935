package org.greedy.dsl.ide.server;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.greedy.dsl.ide.analysis.Role;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ide.assist.Hover;
import org.greedy.dsl.ide.assist.Proposal;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;

/** Proposals, hovers and sections in the protocol's terms. */
final class Items {
    private Items() {}

    static List<CompletionItem> of(Completion completion, Span typed, Abilities abilities) {
        boolean asSnippets = abilities.snippets();
        List<CompletionItem> items = new ArrayList<>();
        for (Proposal proposal : completion.proposals()) {
            CompletionItem item = new CompletionItem(proposal.label());
            item.setDetail(proposal.detail());
            item.setDocumentation(proposal.documentation());
            item.setSortText(String.format(Locale.ROOT, "%06d", items.size()));
            item.setKind(proposal.role().map(role -> kindOf(role, abilities)).orElse(CompletionItemKind.Keyword));
            item.setInsertTextFormat(asSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
            item.setTextEdit(Either.forLeft(
                    new TextEdit(Places.rangeOf(typed), asSnippets ? snippetOf(proposal) : proposal.plain())));
            items.add(item);
        }
        return items;
    }

    private static CompletionItemKind kindOf(Role role, Abilities abilities) {
        return switch (role) {
            case ALGEBRA, GAME -> CompletionItemKind.Class;
            case LAW -> CompletionItemKind.Property;
            case FUNCTION -> CompletionItemKind.Function;
            case CONSTANT -> abilities.anyCompletionKind() ? CompletionItemKind.Constant : CompletionItemKind.Value;
            case PARAMETER, VARIABLE -> CompletionItemKind.Variable;
        };
    }

    private static String snippetOf(Proposal proposal) {
        Map<String, Integer> fields = new HashMap<>();
        return Proposal.FIELD
                .matcher(proposal.template())
                .replaceAll(field -> Matcher.quoteReplacement(
                        field.group(1).equals(Proposal.CURSOR)
                                ? "$0"
                                : "${" + fields.computeIfAbsent(field.group(1), any -> fields.size() + 1) + ":"
                                        + field.group(1) + "}"));
    }

    static org.eclipse.lsp4j.Hover of(Hover hover, Abilities abilities) {
        MarkupContent content = abilities.markdownHovers()
                ? paragraphs(
                        MarkupKind.MARKDOWN,
                        fenced("greedy", hover.heading()),
                        hover.prose().replaceAll("[\\\\`*_\\[\\]<>&#|~$]|(?m)^[-+=]", "\\\\$0"),
                        fenced("text", hover.table()))
                : paragraphs(MarkupKind.PLAINTEXT, hover.heading(), hover.prose(), hover.table());
        return new org.eclipse.lsp4j.Hover(content, Places.rangeOf(hover.span()));
    }

    private static MarkupContent paragraphs(String kind, String... parts) {
        return new MarkupContent(
                kind, Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n\n")));
    }

    /** No line of Greedy or of a table starts with a backquote, so none can end the block. */
    private static String fenced(String language, String code) {
        return code.isEmpty() ? "" : "```" + language + "\n" + code + "\n```";
    }

    static DocumentSymbol of(Section section, Abilities abilities) {
        SymbolKind kind =
                section.keyword().map(keyword -> kindOf(keyword, abilities)).orElse(SymbolKind.Field);
        return new DocumentSymbol(
                section.title(),
                kind,
                Places.rangeOf(section.span()),
                Places.rangeOf(section.handle()),
                section.word(),
                section.clauses().stream().map(clause -> of(clause, abilities)).toList());
    }

    private static SymbolKind kindOf(Keyword keyword, Abilities abilities) {
        return switch (keyword) {
            case ALGEBRA, GAME -> SymbolKind.Class;
            case LAW -> SymbolKind.Property;
            case DEF -> SymbolKind.Function;
            case CHECK, SHOW -> abilities.anySymbolKind() ? SymbolKind.Event : SymbolKind.Boolean;
            case PROVE -> abilities.anySymbolKind() ? SymbolKind.Operator : SymbolKind.Constant;
            case IMPORT, PACKAGE -> SymbolKind.Module;
        };
    }

    /** For a client without trees: the symbol, and after it its clauses, which name it as their container. */
    @SuppressWarnings("deprecation")
    static Stream<SymbolInformation> flatten(DocumentSymbol symbol, String uri) {
        SymbolInformation own =
                new SymbolInformation(symbol.getName(), symbol.getKind(), new Location(uri, symbol.getRange()));
        return Stream.concat(
                Stream.of(own),
                symbol.getChildren().stream()
                        .map(clause -> new SymbolInformation(
                                clause.getName(),
                                clause.getKind(),
                                new Location(uri, clause.getRange()),
                                symbol.getName())));
    }
}
