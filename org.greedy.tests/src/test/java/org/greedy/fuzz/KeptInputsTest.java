package org.greedy.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each seed and each finding of {@link Fuzzing} to the promises of all its targets. */
class KeptInputsTest {
    static List<Path> inputs() throws IOException {
        try (Stream<Path> files = Files.walk(Fixtures.CASES.resolveSibling("org/greedy/fuzz/FuzzingInputs"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void everyPromiseHolds(Path input, @TempDir Path folder) throws IOException {
        byte[] bytes = Files.readAllBytes(input);
        Promises promises = new Promises(folder);
        promises.ofParser(bytes);
        promises.ofFormatter(bytes);
        promises.ofTableReader(bytes);
    }
}
