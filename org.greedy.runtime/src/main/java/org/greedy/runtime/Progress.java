package org.greedy.runtime;

/** Hears now and then, on the computing thread, how far a long computation has come. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = (task, done, total) -> {};

    /** The total is 0 where it is not known. */
    void report(String task, long done, long total);
}
