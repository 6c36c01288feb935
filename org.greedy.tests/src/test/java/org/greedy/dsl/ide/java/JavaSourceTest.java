package org.greedy.dsl.ide.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.greedy.Eventually;
import org.greedy.dsl.ide.files.SavedFile;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.runtime.Int;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's class is checked, completed, compiled and run against a generated one. */
class JavaSourceTest {
    @TempDir
    private Path folder;

    private final StringBuffer out = new StringBuffer();
    private final StringBuffer err = new StringBuffer();

    @BeforeEach
    void generate() throws IOException {
        Path tour = write("tour.greedy", "/** Nim addition. */ algebra N(s) { seed (0, 0) = s  mex row, column }");
        write("src-gen/Tour.java", SavedFile.of(tour).javaClass().orElseThrow().text());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private JavaSource source(String name, String text) throws URISyntaxException {
        Path runtime = Path.of(
                Int.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        return new JavaSource(folder.resolve(name), text, folder.resolve("src-gen"), List.of(runtime));
    }

    private JavaSource program(String body) throws URISyntaxException {
        return source(
                "Explore.java",
                "public class Explore {\npublic static void main(String[] a) throws Exception {\n" + body + "\n}\n}\n");
    }

    private OptionalInt run(JavaSource source, String input, BooleanSupplier isStopped) throws IOException {
        Path classes = Files.createDirectory(folder.resolve("some classes"));
        JavaSource.Compiled compiled = source.compileTo(classes);
        assertThat(compiled.problems()).isEmpty();
        List<Path> classPath = List.of(classes, source.runtime().get(0));
        try (JavaProcess process = new JavaProcess(compiled.mainClass().orElseThrow(), classPath, folder)) {
            return process.await(
                    new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                    out::append,
                    err::append,
                    isStopped);
        }
    }

    @Test
    void aProgramSeesTheNewestClassAndItsNeighboursAndItsInput() throws Exception {
        write("Tour.java", "class Tour {}");
        write("Sign.java", "class Sign { static String of() { return \"⊕\"; } }");
        JavaSource source = program("""
                System.out.print(Sign.of() + Tour.N(0).at(5, 6));
                System.err.print(new java.util.Scanner(System.in).nextLine());
                System.exit(7);""");
        assertThat(run(source, "ω\n", () -> false)).hasValue(7);
        assertThat(out).hasToString("⊕" + (5 ^ 6));
        assertThat(err).hasToString("ω");
    }

    @Test
    void anEndlessProgramIsStoppedAndItsLineIsBroken() throws Exception {
        JavaSource source = program(
                "System.err.print(ProcessHandle.current().pid()); while (true) { System.out.print(\"0123456789\"); }");
        assertThat(run(source, "", () -> out.length() > 20_000 && !err.isEmpty()))
                .isEmpty();
        assertThat(out.toString().lines().limit(4)).containsOnly("0123456789".repeat(400));
        Eventually.eventually(() ->
                assertThat(ProcessHandle.of(Long.parseLong(err.toString()))).isEmpty());
    }

    @Test
    void aClassInAPackageFindsTheOthersBelowItsRoot() throws Exception {
        write("src/other/Help.java", "package other; public class Help { public static int n; }");
        JavaSource source = source("src/one/two/A.java", "package one.two; class A { int n = other.Help.n; }");
        JavaSource.Compiled compiled = source.compileTo(folder);
        assertThat(compiled.problems()).isEmpty();
        assertThat(compiled.mainClass()).isEmpty();
        assertThat(compiled.files()).containsOnly(source.file(), folder.resolve("src/other/Help.java"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anErrorIsOneLineAtItsPlace(String lineEnd) throws Exception {
        JavaSource source = program("// 𝔸\n\tTour.M(0);");
        assertThat(source.withText(source.text().replace("\n", lineEnd)).problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.span().line()).isEqualTo(4);
                    assertThat(problem.span().text()).isEqualTo("Tour.M");
                    assertThat(problem.message())
                            .isEqualTo("cannot find symbol; symbol: method M(int); location: class Tour");
                });
    }

    @Test
    void anErrorInANeighbourStopsTheRunButIsNotThisFiles() throws Exception {
        write("Help.java", "class Help {\nstatic int n() { return \"\"; } }");
        JavaSource source = program("Help.n();");
        assertThat(source.problems()).isEmpty();
        assertThat(source.compileTo(folder).problems())
                .map(problem -> problem.span().briefPlace())
                .containsExactly("Help.java:2");
    }

    @Test
    void aHalfTypedTextHasItsErrorInside() throws Exception {
        String text = program("int n = Tour.N(0).at(1, 2).hashCode(); /* remark */ String s = \"\"\"\n a\"\"\";")
                .text();
        for (int end = "public class Explore {".length(); end < text.length() - 2; end += 11) {
            assertThat(source("Explore.java", text.substring(0, end)).problems())
                    .isNotEmpty()
                    .allSatisfy(problem -> assertThat(problem.span().text()).doesNotContain("\n"));
        }
    }

    @Test
    void whatOverwhelmsTheCompilerIsAnErrorToo() throws Exception {
        assertThat(program("int n = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + ";")
                        .problems())
                .map(Diagnostic::message)
                .containsExactly("Java's compiler gave up on this file: it is nested too deeply");
    }

    @Test
    void aModuleBesideTheFileIsAnErrorInWords() throws Exception {
        write("module-info.java", "module some.name {}");
        assertThat(program("Tour.N(0);").problems()).isNotEmpty();
    }

    private List<Members.Member> membersAt(String body) throws Exception {
        String marked = program(body).text();
        return Members.at(source("Explore.java", marked.replace("§", "")), marked.indexOf('§'))
                .members();
    }

    @Test
    void completionOffersWhatAGeneratedClassDeclares() throws Exception {
        assertThat(membersAt("Tour.§\nint n = 1;"))
                .containsExactly(
                        new Members.Member("N(Int s) : Algebra", "N()", 2, Optional.of("Nim addition.")),
                        new Members.Member("N(long s) : Algebra", "N()", 2, Optional.of("Nim addition.")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "System.out.println(Tour.N(0).a§)|at(Int, Int) : Int",
                "var w = Tour.N(0); w.AT§|at(Int, Int) : Int",
                "System.§|out : PrintStream",
                "java.util.List.of(\"\").forEach(s -> s.len§);|length() : int"
            })
    void completionFollowsTypes(String body, String label) throws Exception {
        assertThat(membersAt(body)).map(Members.Member::label).contains(label);
    }

    @ParameterizedTest
    @ValueSource(strings = {"// Tour.§", "String s = \"Tour.§\";", "double d = 1.§", "nothing.§", "Tour§", "java.§"})
    void completionElsewhereOffersNothing(String body) throws Exception {
        assertThat(membersAt(body)).isEmpty();
    }
}
