package org.greedy.dsl.ui;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IExtension;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.testing.TestableObject;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Starts the IDE, runs JUnit beside its UI thread as a user would act, and writes down each failure. */
public final class ScenarioRunner implements IApplication {
    private final Properties results = new Properties();

    @Override
    public Object start(IApplicationContext context) throws Exception {
        TestableObject workbench = PlatformUI.getTestableObject();
        Platform.addLogListener(Scenario.LOG);
        workbench.setTestHarness(() -> {
            workbench.testingStarting();
            try {
                runScenarios();
                Ui.run(() -> Ui.page().closeAllEditors(false));
            } finally {
                workbench.testingFinished();
            }
        });
        IExtension ide = Platform.getExtensionRegistry()
                .getExtension("org.eclipse.core.runtime.applications", "org.eclipse.ui.ide.workbench");
        ((IApplication) ide.getConfigurationElements()[0].createExecutableExtension("run")).start(context);
        try (Writer out = Files.newBufferedWriter(Path.of(System.getProperty("greedy.results")))) {
            results.store(out, null);
        }
        return EXIT_OK;
    }

    private void runScenarios() {
        // JUnit finds its engine through this loader.
        Thread.currentThread().setContextClassLoader(getClass().getClassLoader());
        Pattern wanted = Pattern.compile(System.getProperty("greedy.only", ""));
        PostDiscoveryFilter only = test ->
                FilterResult.includedIf(wanted.matcher(test.getDisplayName()).find());
        for (String subject : System.getProperty("greedy.scenarios").split(",")) {
            ClassSelector scenarios =
                    DiscoverySelectors.selectClass(getClass().getPackageName() + "." + subject + "Scenarios");
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(scenarios)
                                    .filters(only)
                                    .build(),
                            new TestExecutionListener() {
                                @Override
                                public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                                    StringWriter trace = new StringWriter();
                                    result.getThrowable()
                                            .ifPresent(fault -> fault.printStackTrace(new PrintWriter(trace)));
                                    if (test.isTest() || result.getThrowable().isPresent()) {
                                        results.put(
                                                subject + ": " + test.getDisplayName(),
                                                trace.toString()
                                                        .lines()
                                                        .filter(line -> !line.matches("\\s+at (?!org.greedy).*"))
                                                        .collect(Collectors.joining("\n")));
                                    }
                                }
                            });
        }
    }

    @Override
    public void stop() {
        // It ends with the workbench.
    }
}
