package org.greedy.dsl.ui.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.greedy.dsl.ui.GreedyPlugin;
import org.osgi.service.prefs.BackingStoreException;

/** The inputs so far, which the workspace's preferences keep, and one view's place among them. */
final class History {
    /** The number is the version of its format: the inputs, oldest first, with a NUL between them. */
    private static final String KEY = "console.history.1";

    private static final String BETWEEN = "\0";
    private static final int MOST_INPUTS = 500;
    private static final int LONGEST_INPUT = 20_000;

    private final IEclipsePreferences preferences = InstanceScope.INSTANCE.getNode(GreedyPlugin.ID);
    private int stepsBack;
    private String draft = "";

    private List<String> inputs() {
        return Stream.of(preferences.get(KEY, "").split(BETWEEN))
                .filter(input -> !input.isEmpty())
                .toList();
    }

    void add(String input) {
        stepsBack = 0;
        if (input.length() > LONGEST_INPUT) {
            return;
        }
        List<String> inputs = new ArrayList<>(inputs());
        inputs.remove(input);
        inputs.add(input);
        preferences.put(
                KEY, String.join(BETWEEN, inputs.subList(Math.max(0, inputs.size() - MOST_INPUTS), inputs.size())));
        Job.createSystem("Saving the console's history", monitor -> {
                    try {
                        preferences.flush();
                    } catch (BackingStoreException problem) {
                        throw new CoreException(Status.warning("The console's history cannot be saved.", problem));
                    }
                })
                .schedule();
    }

    /** The input some steps further back, if there is one. Coming forward ends at the text that was being typed. */
    Optional<String> back(int steps, String current) {
        List<String> inputs = inputs();
        int wanted = stepsBack + steps;
        if (wanted < 0 || wanted > inputs.size()) {
            return Optional.empty();
        }
        draft = stepsBack == 0 ? current : draft;
        stepsBack = wanted;
        return Optional.of(wanted == 0 ? draft : inputs.get(inputs.size() - wanted));
    }
}
