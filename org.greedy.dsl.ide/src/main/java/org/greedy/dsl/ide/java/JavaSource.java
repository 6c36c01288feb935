package org.greedy.dsl.ide.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.greedy.dsl.source.Diagnostic;

/**
 * One version of a Java file, and what it is compiled against. The other classes that it names are read from the disk.
 *
 * @param generated the source folder of the generated classes, which need not exist
 * @param runtime the jars that generated classes need
 */
public record JavaSource(Path file, String text, Path generated, List<Path> runtime) {
    /**
     * What compiling gave.
     *
     * @param problems those of every file that was read
     * @param mainClass the class of this file that has a main method
     * @param files the source files that were read
     */
    public record Compiled(List<Diagnostic> problems, Optional<String> mainClass, Set<Path> files) {}

    /** The errors and warnings in this file. Nothing is written. */
    public List<Diagnostic> problems() throws IOException {
        try (Javac javac = new Javac(this)) {
            javac.analyse();
            return javac.problems().stream()
                    .filter(problem -> problem.span().source().name().equals(file.toString()))
                    .toList();
        }
    }

    /** Writes the classes of this file, and of all that it uses, unless there is an error. */
    public Compiled compileTo(Path classes) throws IOException {
        try (Javac javac = new Javac(this, classes)) {
            javac.analyse();
            Optional<String> mainClass = javac.ownClasses().stream()
                    .filter(JavaSource::hasMain)
                    .map(type -> type.getQualifiedName().toString())
                    .findFirst();
            javac.generate();
            return new Compiled(javac.problems(), mainClass, javac.files());
        }
    }

    /** Which forms of the method count depends on Java's version, so that is left for Java to say. */
    private static boolean hasMain(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .anyMatch(method -> method.getSimpleName().contentEquals("main"));
    }

    JavaSource withText(String other) {
        return new JavaSource(file, other, generated, runtime);
    }
}
