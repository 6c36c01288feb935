package org.greedy.dsl.ide.java;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A user's program in a Java of its own, so that it can neither block nor end this one. It ends when this one does. */
public final class JavaProcess implements AutoCloseable {
    /** A text widget crawls over a longer line, so the output is broken there. */
    private static final int LONGEST_LINE = 4_000;

    private static final long POLLING_NANOS = 20_000_000;

    private final Process process;
    private final Thread hook = new Thread(this::kill);

    /** Starts the program, with a folder for its relative paths. */
    public JavaProcess(String mainClass, List<Path> classPath, Path folder) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dfile.encoding=UTF-8",
                        "-Dstdout.encoding=UTF-8",
                        "-Dstderr.encoding=UTF-8",
                        "-cp",
                        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                        mainClass)
                .directory(folder.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Passes input and output on until the program has ended, and gives its status, or nothing once it is stopped. */
    public OptionalInt await(InputStream in, Consumer<String> out, Consumer<String> err, BooleanSupplier isStopped) {
        aside(() -> feed(in));
        CompletableFuture<Void> end = CompletableFuture.allOf(
                process.onExit(),
                aside(() -> relay(process.getInputStream(), out)),
                aside(() -> relay(process.getErrorStream(), err)));
        while (!end.isDone()) {
            if (isStopped.getAsBoolean()) {
                kill();
                return OptionalInt.empty();
            }
            LockSupport.parkNanos(POLLING_NANOS);
        }
        return OptionalInt.of(process.exitValue());
    }

    /** Copying from one stream to another. */
    private interface Copying {
        void run() throws IOException;
    }

    /** Copying fails when the other side has closed, which only ends it. */
    private static CompletableFuture<Void> aside(Copying copying) {
        CompletableFuture<Void> end = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    try {
                        copying.run();
                        end.complete(null);
                    } catch (IOException closed) {
                        end.completeExceptionally(closed);
                    }
                },
                "Greedy program stream");
        thread.setDaemon(true);
        thread.start();
        return end;
    }

    private void feed(InputStream in) throws IOException {
        try (OutputStream out = process.getOutputStream()) {
            byte[] buffer = new byte[1024];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                out.write(buffer, 0, count);
                out.flush();
            }
        }
    }

    private static void relay(InputStream stream, Consumer<String> printer) throws IOException {
        try (Reader in = new InputStreamReader(stream, StandardCharsets.UTF_8)) {
            char[] buffer = new char[8192];
            int column = 0;
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                StringBuilder text = new StringBuilder();
                for (int i = 0; i < count; i++) {
                    boolean isBreak = buffer[i] == '\n' || buffer[i] == '\r';
                    if (column >= LONGEST_LINE && !isBreak && !Character.isLowSurrogate(buffer[i])) {
                        text.append('\n');
                        column = 0;
                    }
                    text.append(buffer[i]);
                    column = isBreak ? 0 : column + 1;
                }
                printer.accept(text.toString());
            }
        }
    }

    private void kill() {
        List<ProcessHandle> children = process.descendants().toList();
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        if (process.isAlive()) {
            kill();
        }
        Runtime.getRuntime().removeShutdownHook(hook);
    }
}
