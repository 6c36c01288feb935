package org.greedy.cli.commands;

import org.greedy.cli.io.Status;

/** One command, with its options filled in. */
public interface Action {
    Status run();
}
