package org.greedy.dsl.ui.java;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.IConsolePageParticipant;
import org.eclipse.ui.console.IOConsole;
import org.eclipse.ui.console.IOConsoleInputStream;
import org.eclipse.ui.console.IOConsoleOutputStream;
import org.eclipse.ui.part.IPageBookViewPage;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.ide.java.JavaProcess;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.Palette;

/** The input and output of one run. Its name says how the run ended, so that the text is the program's alone. */
public final class JavaConsole extends IOConsole implements IWorkbenchListener {
    /** In characters. A program may print for ever. */
    private static final int MOST_KEPT = 1_000_000;

    private final IFile file;
    private final Job job;
    private final IOConsoleOutputStream out = newOutputStream();
    private final IOConsoleOutputStream err = newOutputStream();
    private final IOConsoleInputStream in = getInputStream();
    private final IAction stop;

    /** Puts the button that stops a run into the Console view. */
    public static final class Buttons implements IConsolePageParticipant {
        @Override
        public void init(IPageBookViewPage page, IConsole console) {
            page.getSite()
                    .getActionBars()
                    .getToolBarManager()
                    .appendToGroup(IConsoleConstants.LAUNCH_GROUP, ((JavaConsole) console).stop);
        }

        @Override
        public void activated() {
            // The button comes and goes with its page.
        }

        @Override
        public void deactivated() {
            // The button comes and goes with its page.
        }

        @Override
        public void dispose() {
            // The button comes and goes with its page.
        }

        @Override
        public <T> T getAdapter(Class<T> type) {
            return null;
        }
    }

    private JavaConsole(IFile file, Palette palette) {
        super(file.getName() + ": running", null, GreedyPlugin.icon("java"), StandardCharsets.UTF_8, true);
        this.file = file;
        job = new JavaRun(file, this);
        stop = new Action("Stop", GreedyPlugin.icon("stop-java")) {
            @Override
            public void run() {
                job.cancel();
            }
        };
        err.setColor(Palette.colour(palette.of(Outcome.State.ERROR)));
        in.setColor(palette.of(Shade.STRING).orElseThrow());
        setWaterMarks(MOST_KEPT * 4 / 5, MOST_KEPT);
        addPatternMatchListener(new SourceLinks(file));
    }

    /** Takes the place of the file's last run, which is stopped, and of all that have ended. */
    static void run(IFile file, Palette palette) {
        IConsoleManager consoles = ConsolePlugin.getDefault().getConsoleManager();
        consoles.removeConsoles(Stream.of(consoles.getConsoles())
                .filter(each -> each instanceof JavaConsole old && (old.file.equals(file) || !old.stop.isEnabled()))
                .toArray(IConsole[]::new));
        JavaConsole console = new JavaConsole(file, palette);
        consoles.addConsoles(new IConsole[] {console});
        consoles.showConsoleView(console);
        PlatformUI.getWorkbench().addWorkbenchListener(console);
        console.job.schedule();
    }

    /** The program waits for each piece to be taken, so that a flood of output cannot bury the UI thread. */
    OptionalInt attach(JavaProcess process, BooleanSupplier isStopped) {
        Function<IOConsoleOutputStream, Consumer<String>> printer = stream -> text -> {
            if (!isStopped.getAsBoolean()) {
                print(stream, text).join();
            }
        };
        return process.await(in, printer.apply(out), printer.apply(err), isStopped);
    }

    void complain(String message) {
        print(err, message + "\n");
    }

    void end(String how) {
        GreedyPlugin.later(() -> {
            PlatformUI.getWorkbench().removeWorkbenchListener(this);
            stop.setEnabled(false);
            setName(file.getName() + ": " + how);
            for (Closeable stream : List.of(out, err, in)) {
                try {
                    stream.close();
                } catch (IOException problem) {
                    GreedyPlugin.log(problem);
                }
            }
        });
    }

    /** On the UI thread: any other keeps the stream's lock while the console is full, and removing it would deadlock. */
    private static CompletableFuture<Void> print(IOConsoleOutputStream stream, String text) {
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        if (!stream.isClosed()) {
                            stream.write(text);
                        }
                    } catch (IOException problem) {
                        GreedyPlugin.log(problem);
                    }
                },
                GreedyPlugin::later);
    }

    @Override
    public boolean preShutdown(IWorkbench workbench, boolean isForced) {
        return true;
    }

    @Override
    public void postShutdown(IWorkbench workbench) {
        job.cancel();
    }

    @Override
    protected void dispose() {
        job.cancel();
        super.dispose();
    }
}
