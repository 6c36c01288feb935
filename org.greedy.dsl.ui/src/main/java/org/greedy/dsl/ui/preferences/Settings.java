package org.greedy.dsl.ui.preferences;

import java.nio.file.Path;
import java.time.Duration;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.preference.IPreferenceStore;
import org.greedy.dsl.ide.results.AnswerFile;
import org.greedy.dsl.ide.results.LiveLimits;
import org.greedy.dsl.ide.workspace.Workspace;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.ui.GreedyPlugin;

/** Gives the workspace its limits from the preferences, and a file for its answers. */
public final class Settings {
    private static final String CHECKS = "live.checks.milliseconds";
    private static final String PROOFS = "live.proofs.milliseconds";
    private static final String MEMORY = "live.megabytes";

    private Settings() {}

    public static void connect(Workspace workspace) {
        IPreferenceStore store = store();
        store.setDefault(CHECKS, LiveLimits.DEFAULT.checks().toMillis());
        store.setDefault(PROOFS, LiveLimits.DEFAULT.proofs().toMillis());
        store.setDefault(MEMORY, LiveLimits.DEFAULT.megabytes());
        workspace.limit(limits());
        store.addPropertyChangeListener(event -> workspace.limit(limits()));
        workspace.answers().keepIn(answerFile());
        // Beside the setting up of the language, so that the first verdicts need not wait for it.
        Job.createSystem("Reading kept answers", (ICoreRunnable)
                        monitor -> workspace.answers().load())
                .schedule();
    }

    /** In the plug-in's state location. */
    public static AnswerFile answerFile() {
        Path file = GreedyPlugin.get().getStateLocation().toPath().resolve("answers.json.gz");
        return new AnswerFile(
                file,
                Build::digest,
                problem -> ILog.of(Settings.class)
                        .warn("The answers of full runs will not outlast this session, since " + file
                                + " cannot be written: " + FileProblems.describe(problem)));
    }

    static LiveLimits limits() {
        IPreferenceStore store = store();
        return new LiveLimits(
                Duration.ofMillis(store.getLong(CHECKS)),
                Duration.ofMillis(store.getLong(PROOFS)),
                store.getInt(MEMORY));
    }

    static void set(LiveLimits limits) {
        IPreferenceStore store = store();
        store.setValue(CHECKS, limits.checks().toMillis());
        store.setValue(PROOFS, limits.proofs().toMillis());
        store.setValue(MEMORY, limits.megabytes());
    }

    static IPreferenceStore store() {
        return GreedyPlugin.get().getPreferenceStore();
    }
}
