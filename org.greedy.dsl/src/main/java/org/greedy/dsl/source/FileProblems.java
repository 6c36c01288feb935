package org.greedy.dsl.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** What went wrong with a file, without the names of Java's exceptions. */
public final class FileProblems {
    private FileProblems() {}

    /** Java writes the names of files in the locale's encoding. */
    public static String describe(InvalidPathException problem) {
        return problem.getReason().contains("unmappable")
                ? "the locale cannot spell that path; set LC_ALL=C.UTF-8"
                : "that is no valid path";
    }

    public static String describe(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (problem instanceof FileAlreadyExistsException clash) {
            return clash.getFile() + " is in the way";
        }
        String reason = problem instanceof FileSystemException named ? named.getReason() : problem.getMessage();
        return reason == null || reason.isEmpty()
                ? "the system gave no reason"
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
