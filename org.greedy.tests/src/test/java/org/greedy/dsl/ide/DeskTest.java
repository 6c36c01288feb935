package org.greedy.dsl.ide;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a desk in a folder of its own. */
abstract class DeskTest {
    static final String W = "algebra W(s) {\n  seed (0, 0) = s\n  mex row, column, diagonal\n}\n";

    Path folder;
    Desk desk;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        desk = new Desk(folder);
    }

    @AfterEach
    void close() {
        desk.close();
    }
}
