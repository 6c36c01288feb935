package org.greedy.cli.workbench;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.greedy.cli.io.Refusal;

/** What the workbench needs of the machine, and what to say when it is missing. */
public final class Desktop {
    private static final String DISPLAY_ADVICE =
            "Start it from a desktop session, or over ssh -X. On a machine without a screen, install xvfb and xauth, and run xvfb-run greedy ide";

    private Desktop() {}

    static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    public static void requireDisplay() {
        boolean isNative = isMac() || System.getProperty("os.name").startsWith("Windows");
        if (!isNative
                && Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .allMatch(name -> System.getenv().getOrDefault(name, "").isEmpty())) {
            throw new Refusal("no-display", "the workbench needs a display, and DISPLAY is not set. " + DISPLAY_ADVICE);
        }
    }

    /** Only SWT knows for sure whether it finds GTK and the display, so its last words are read. */
    public static Refusal explain(String output, Path log) {
        if (output.contains("UnsatisfiedLinkError") && output.contains("swt")) {
            return new Refusal(
                    "no-gtk",
                    "the workbench needs GTK 3, which could not be loaded. Install libgtk-3-0 on Debian or Ubuntu, or gtk3 on Fedora or Arch");
        }
        if (output.contains("gtk_init_check")) {
            return new Refusal("no-display", "the workbench cannot open the display. " + DISPLAY_ADVICE);
        }
        return new Refusal("workbench-failed", "the workbench ended with an error; its messages are in " + log);
    }
}
