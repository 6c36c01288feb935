package org.greedy.dsl.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.greedy.Eventually;

/** Reaches into the UI thread from a scenario. */
final class Ui {
    /** Something to do there. */
    interface Work {
        void run() throws Exception;
    }

    private Ui() {}

    static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }

    static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    static <T> T get(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        if (Display.getCurrent() == null) {
            display().asyncExec(task);
        } else {
            task.run();
        }
        try {
            return task.get(60, TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException problem) {
            throw new AssertionError(Objects.requireNonNullElse(problem.getCause(), problem));
        }
    }

    static void run(Work work) {
        get(() -> {
            work.run();
            return null;
        });
    }

    /** Repeats assertions on the UI thread until they pass. */
    static void await(Work assertions) {
        Eventually.eventually(() -> run(assertions));
    }

    /** The visible widgets of one class inside a control. */
    static <T extends Control> Stream<T> find(Control root, Class<T> type) {
        Stream<T> inside = root instanceof Composite parent
                ? Stream.of(parent.getChildren()).flatMap(child -> find(child, type))
                : Stream.empty();
        return Stream.concat(
                Stream.of(root)
                        .filter(type::isInstance)
                        .filter(Control::isVisible)
                        .map(type::cast),
                inside);
    }

    /** The dialogs and pop-ups that are open. */
    static Stream<Shell> popUps() {
        return Stream.of(display().getShells())
                .filter(shell -> shell.isVisible()
                        && shell != page().getWorkbenchWindow().getShell());
    }

    static void fillIn(String dialog, int field, String text) {
        await(() -> find(dialog(dialog), Text.class)
                .skip(field)
                .findFirst()
                .orElseThrow()
                .setText(text));
    }

    static void press(String dialog, String button) {
        await(() -> {
            Button found = find(dialog(dialog), Button.class)
                    .filter(each -> each.getText().replace("&", "").startsWith(button) && each.isEnabled())
                    .findFirst()
                    .orElseThrow();
            found.setSelection(!found.getSelection());
            display().asyncExec(() -> found.notifyListeners(SWT.Selection, new Event()));
        });
    }

    /** An enabled button of a view's toolbar. */
    static IAction action(IViewPart view, String title) {
        return Stream.of(view.getViewSite().getActionBars().getToolBarManager().getItems())
                .map(item -> ((ActionContributionItem) item).getAction())
                .filter(action -> action.getText().equals(title) && action.isEnabled())
                .findFirst()
                .orElseThrow();
    }

    static Shell dialog(String title) {
        return popUps().filter(shell -> shell.getText().startsWith(title))
                .findFirst()
                .orElseThrow();
    }

    static void send(Control control, int type, Consumer<Event> details) {
        Event event = new Event();
        details.accept(event);
        control.notifyListeners(type, event);
    }

    static void click(Control control, int x, int y) {
        for (int type : List.of(SWT.MouseDown, SWT.MouseUp)) {
            send(control, type, event -> {
                event.button = 1;
                event.count = 1;
                event.x = x;
                event.y = y;
            });
        }
    }

    /** Leaves a picture of the screen for a person to look at. */
    static void screenshot(String name) {
        LockSupport.parkNanos(500_000_000);
        run(() -> {
            Rectangle screen = display().getBounds();
            Image image = new Image(display(), screen.width, screen.height);
            GC gc = new GC(display());
            gc.copyArea(image, 0, 0);
            gc.dispose();
            ImageLoader loader = new ImageLoader();
            loader.data = new ImageData[] {image.getImageData()};
            loader.save(
                    Path.of(System.getenv("GREEDY_SCREENSHOTS"), name + ".png").toString(), SWT.IMAGE_PNG);
            image.dispose();
        });
    }
}
