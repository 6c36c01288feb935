package org.greedy.dsl.ui.console;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;
import org.greedy.dsl.ide.console.Reply;
import org.greedy.dsl.ide.console.Surroundings;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;

/** A console that sees the names of the Greedy editor that was last active. */
public final class ConsoleView extends ViewPart {
    public static final String ID = GreedyPlugin.ID + ".console";

    private static final String HELP = "Type an expression such as Wythoff[3, 4], a claim or a declaration.";
    private static final int LONGEST_STATUS = 48;

    private final Action stop = action("Stop", () -> this.runner.stop());
    private final Action clear = action("Clear", () -> this.transcript.clear());
    private Transcript transcript;
    private Field field;
    private Label status;
    private Runner runner;
    private Optional<String> activity = Optional.empty();
    private volatile Optional<OpenFile> file = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(0, 0).applyTo(parent);
        transcript = new Transcript(parent);
        GridDataFactory.fillDefaults().grab(true, true).span(3, 1).hint(0, 0).applyTo(transcript.widget());
        GridDataFactory.fillDefaults().span(3, 1).applyTo(new Label(parent, SWT.SEPARATOR | SWT.HORIZONTAL));
        StyledText prompt = new StyledText(parent, SWT.READ_ONLY);
        prompt.setFont(JFaceResources.getTextFont());
        prompt.setMargins(Transcript.MARGIN, 2, 0, 2);
        prompt.setText(Transcript.PROMPT);
        prompt.addListener(SWT.FocusIn, event -> GreedyPlugin.later(this::setFocus));
        GridDataFactory.fillDefaults().applyTo(prompt);
        runner = new Runner(transcript, work -> {
            activity = work;
            showStatus();
        });
        field = new Field(
                parent,
                new Suggestions((text, caret) -> runner.complete(text, caret, surroundings())),
                text -> runner.enter(text, surroundings()));
        status = new Label(parent, SWT.NONE);
        GridDataFactory.swtDefaults().indent(Transcript.MARGIN, 0).applyTo(status);
        parent.setTabList(new Control[] {transcript.widget(), field.widget()});
        transcript.add(new Reply.Note(HELP));
        transcript.widget().addListener(SWT.KeyDown, this::typeOn);
        addActions();
        followEditors(parent);
    }

    /** Typing after a look at the transcript goes to the input. */
    private void typeOn(Event key) {
        if (!Character.isISOControl(key.character) && (key.stateMask & SWT.MOD1) == 0) {
            setFocus();
            field.set(field.widget().getText() + key.character);
        }
    }

    private void addActions() {
        ISharedImages images = getSite().getWorkbenchWindow().getWorkbench().getSharedImages();
        stop.setImageDescriptor(images.getImageDescriptor(ISharedImages.IMG_ELCL_STOP));
        clear.setImageDescriptor(images.getImageDescriptor(ISharedImages.IMG_ETOOL_CLEAR));
        List.of(stop, clear).forEach(getViewSite().getActionBars().getToolBarManager()::add);
        Map.<String, Runnable>of(
                        IWorkbenchCommandConstants.EDIT_COPY, this::copyOrStop,
                        IWorkbenchCommandConstants.EDIT_CONTENT_ASSIST, field::complete,
                        IWorkbenchCommandConstants.EDIT_UNDO, field::undo,
                        IWorkbenchCommandConstants.EDIT_REDO, field::redo)
                .forEach((command, work) -> getSite()
                        .getService(IHandlerService.class)
                        .activateHandler(command, new ActionHandler(action(command, work))));
        for (StyledText text : List.of(transcript.widget(), field.widget())) {
            MenuManager menu = new MenuManager();
            menu.add(action("Copy", text::copy));
            menu.add(action("Paste", field.widget()::paste));
            menu.add(action("Select All", text::selectAll));
            menu.add(new Separator());
            List.of(stop, clear).forEach(menu::add);
            text.setMenu(menu.createContextMenu(text));
            // On macOS these keys are not those of copying.
            text.addListener(SWT.KeyDown, key -> {
                if (key.keyCode == 'c' && key.stateMask == SWT.CTRL) {
                    copyOrStop();
                }
            });
        }
    }

    private static Action action(String title, Runnable work) {
        return new Action(title) {
            @Override
            public void run() {
                work.run();
            }
        };
    }

    private void copyOrStop() {
        StyledText text = transcript.widget().isFocusControl() ? transcript.widget() : field.widget();
        if (text.getSelectionCount() > 0) {
            text.copy();
        } else {
            runner.stop();
        }
    }

    private void followEditors(Composite owner) {
        IPartListener2 listener = new IPartListener2() {
            @Override
            public void partActivated(IWorkbenchPartReference part) {
                follow();
            }

            @Override
            public void partBroughtToTop(IWorkbenchPartReference part) {
                follow();
            }

            @Override
            public void partClosed(IWorkbenchPartReference part) {
                // The editor lets go of its file only afterwards.
                GreedyPlugin.later(ConsoleView.this::follow);
            }
        };
        IWorkbenchPage page = getSite().getPage();
        page.addPartListener(listener);
        owner.addListener(SWT.Dispose, event -> page.removePartListener(listener));
        GreedyPlugin.files().listen(owner, any -> follow());
        follow();
    }

    /** Beside an editor of another kind, the console stays with its file for as long as that is open. */
    private void follow() {
        if (!status.isDisposed()) {
            file = GreedyPlugin.files()
                    .of(getSite().getPage().getActiveEditor())
                    .or(() -> file.flatMap(last -> GreedyPlugin.files().of(last.text())));
            showStatus();
        }
    }

    private Optional<Path> path() {
        return file.map(OpenFile::model).map(model -> model.file());
    }

    private Surroundings surroundings() {
        return new Surroundings(path(), GreedyPlugin.files().workspace().texts());
    }

    private void showStatus() {
        String words = activity.or(() -> path().map(seen -> "sees " + seen.getFileName()))
                .orElse("sees the library only");
        String text = LegacyActionTools.escapeMnemonics(
                (words.length() <= LONGEST_STATUS ? words : "…" + words.substring(words.length() - LONGEST_STATUS))
                        + "  ");
        stop.setEnabled(activity.isPresent());
        status.setToolTipText(path().map(Path::toString)
                .map(LegacyActionTools::escapeMnemonics)
                .orElse(null));
        if (!text.equals(status.getText())) {
            status.setText(text);
            status.requestLayout();
        }
    }

    @Override
    public void setFocus() {
        field.widget().setFocus();
    }

    @Override
    public void dispose() {
        Optional.ofNullable(runner).ifPresent(Runner::close);
        super.dispose();
    }
}
