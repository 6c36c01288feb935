package org.greedy.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Times the real workbench. It is no part of the tests: docs/speed.md says how to run it. */
class WorkbenchBenchmark {
    @TestFactory
    Stream<DynamicTest> measure(@TempDir Path folder) throws IOException, InterruptedException {
        Stream<DynamicTest> results = new Scenarios(folder).runInProduct("Speed");
        System.out.print(Files.readString(folder.resolve("speed.txt")));
        return results;
    }
}
