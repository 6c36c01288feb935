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
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.greedy.dsl.ide.analysis.Role;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ide.assist.Hover;
import org.greedy.dsl.ide.assist.Proposal;
import org.greedy.dsl.source.Span;

/** Proposals, hovers and sections in the protocol's terms. */
final class Items {
    private Items() {}

    static List<CompletionItem> of(Completion completion, Span typed, boolean asSnippets) {
        List<CompletionItem> items = new ArrayList<>();
        for (Proposal proposal : completion.proposals()) {
            CompletionItem item = new CompletionItem(proposal.label());
            item.setDetail(proposal.detail());
            item.setDocumentation(proposal.documentation());
            item.setSortText(String.format(Locale.ROOT, "%06d", items.size()));
            item.setKind(proposal.role().map(Items::kindOf).orElse(CompletionItemKind.Keyword));
            item.setInsertTextFormat(asSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
            item.setTextEdit(Either.forLeft(
                    new TextEdit(Places.rangeOf(typed), asSnippets ? snippetOf(proposal) : proposal.plain())));
            items.add(item);
        }
        return items;
    }

    private static CompletionItemKind kindOf(Role role) {
        return switch (role) {
            case ALGEBRA, GAME -> CompletionItemKind.Class;
            case LAW -> CompletionItemKind.Property;
            case FUNCTION -> CompletionItemKind.Function;
            case CONSTANT -> CompletionItemKind.Constant;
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

    /** Plain text would lose the table's columns in most editors, so it is Markdown with the user's words escaped. */
    static org.eclipse.lsp4j.Hover of(Hover hover) {
        String text = Stream.of(
                        fenced("greedy", hover.heading()),
                        hover.prose().replaceAll("[\\\\`*_\\[\\]<>&#|~$]|(?m)^[-+=]", "\\\\$0"),
                        fenced("text", hover.table()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return new org.eclipse.lsp4j.Hover(new MarkupContent(MarkupKind.MARKDOWN, text), Places.rangeOf(hover.span()));
    }

    /** No line of Greedy or of a table starts with a backquote, so none can end the block. */
    private static String fenced(String language, String code) {
        return code.isEmpty() ? "" : "```" + language + "\n" + code + "\n```";
    }

    static DocumentSymbol of(Section section) {
        SymbolKind kind =
                switch (section.keyword()) {
                    case "algebra", "game" -> SymbolKind.Class;
                    case "law" -> SymbolKind.Property;
                    case "def" -> SymbolKind.Function;
                    case "check", "show" -> SymbolKind.Event;
                    case "import" -> SymbolKind.Module;
                    default -> SymbolKind.Field;
                };
        return new DocumentSymbol(
                section.title(),
                kind,
                Places.rangeOf(section.span()),
                Places.rangeOf(section.handle()),
                section.keyword(),
                section.clauses().stream().map(Items::of).toList());
    }
}
