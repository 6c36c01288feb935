package org.greedy.dsl.ui.help;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.help.pages.Address;
import org.greedy.dsl.ui.help.pages.Manual;

/** The commands that lead to the manual. */
public final class Help extends AbstractHandler {
    private static final Pattern WORD = Pattern.compile("(?U)\\w+");
    private static final int LONGEST_WORD = 100;

    @Override
    public Object execute(ExecutionEvent event) {
        String command = event.getCommand().getId();
        switch (command.substring(command.lastIndexOf('.') + 1)) {
            case "quickStartAction" -> open(any -> Address.WELCOME);
            case "tutorial" -> open(any -> Address.TUTORIAL);
            case "lookUp" -> explain();
            default -> contents();
        }
        return null;
    }

    public static void contents() {
        open(any -> Address.CONTENTS);
    }

    public static void search() {
        view(IWorkbenchPage.VIEW_ACTIVATE).ifPresent(ManualView::startSearch);
    }

    /** The editor keeps the focus. */
    public static void welcome(IWorkbenchPage page) {
        ManualView.show(page, IWorkbenchPage.VIEW_VISIBLE).ifPresent(view -> view.go(any -> Address.WELCOME));
    }

    private static Optional<IWorkbenchPage> page() {
        return Optional.ofNullable(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
                .map(window -> window.getActivePage());
    }

    private static Optional<ManualView> view(int mode) {
        return page().flatMap(page -> ManualView.show(page, mode));
    }

    private static void open(Function<Manual, Address> target) {
        view(IWorkbenchPage.VIEW_ACTIVATE).ifPresent(view -> view.go(target));
    }

    /** The word at the caret, or else the view that has the focus, which it keeps. */
    public static void explain() {
        Function<Manual, Address> target =
                page().map(IWorkbenchPage::getActivePart).map(Help::about).orElse(any -> Address.CONTENTS);
        view(IWorkbenchPage.VIEW_VISIBLE).ifPresent(view -> {
            view.getSite().getPage().bringToTop(view);
            view.go(target);
        });
    }

    private static Function<Manual, Address> about(IWorkbenchPart part) {
        ITextEditor editor = Adapters.adapt(part, ITextEditor.class);
        if (editor != null
                && GreedyPlugin.files().of(editor).isPresent()
                && editor.getSelectionProvider().getSelection() instanceof ITextSelection caret) {
            String text = editor.getDocumentProvider()
                    .getDocument(editor.getEditorInput())
                    .get();
            String word = WORD.matcher(text)
                    .region(Math.max(0, caret.getOffset() - LONGEST_WORD), text.length())
                    .results()
                    .takeWhile(found -> found.start() <= caret.getOffset())
                    .filter(found -> found.end() >= caret.getOffset())
                    .map(MatchResult::group)
                    .findFirst()
                    .orElse("");
            return manual -> manual.aboutWord(word);
        }
        String name = part.getSite().getRegisteredName().replace("Greedy ", "");
        return manual -> manual.aboutView(name);
    }
}
