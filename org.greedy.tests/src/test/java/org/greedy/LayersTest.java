package org.greedy;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.greedy.runtime.internal.tables.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The layers of the runtime, and the doors through which the other modules reach its internal packages. */
class LayersTest {
    private static final String RUNTIME = "org.greedy.runtime.";
    private static final String INTERNAL = RUNTIME + "internal.";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.greedy");

    /** The internal packages from the bottom up, a layer a line. Each may use only those before it. */
    private static final List<String> ORDER = words("""
            budget values origins numbers reals claims memo collections numerals growth verdicts sequences
            partizan
            tables
            firstorder
            groups
            laws latin structure transversals isomorphism
            kernels
            clauses
            periods
            mex mex.bands mex.rows
            search census varieties
            rules
            positions
            games.moves games.sieve games.sequences games.misere games
            formats formats.reading plots
            sharing
            """);

    /** The frozen public types that call internal packages which in turn use them. */
    private static final List<String> ON_CYCLES = words("""
            Algebra FunctionValue Int ListValue Real Result SetValue ShortGame Store Truth Value Window code.Batch code.Bounds code.Family
            """);

    /** The internal classes that each module may use. ArchUnit does not see a class that is only passed along. */
    private static final Map<String, String> DOORS =
            Map.of("proof", """
            budget.Allowance budget.Memory budget.Meter firstorder.Clause firstorder.Equation firstorder.Problem
            firstorder.Symbol firstorder.Term formats.FileFormat formats.Markup plots.StateDiagram values.Texts
            """, "dsl", """
            budget.Allowance budget.Context budget.Exhaustion budget.Meter budget.Shelf budget.Storage claims.Claim
            claims.Reading claims.Reason collections.Collector collections.IntRange collections.LazyList
            collections.Subsets firstorder.Clause firstorder.Equation firstorder.Problem firstorder.ProblemText
            firstorder.Symbol firstorder.Term formats.reading.FileState formats.reading.TableList
            formats.reading.TableReader games.Play games.Position games.moves.Heaps games.moves.OctalCode
            growth.GrowingSet memo.Calls numbers.Naturals origins.Clauses origins.Nameable origins.Place origins.Plan
            tables.Table values.Texts values.Tuple varieties.AllAlgebras varieties.LeastModel verdicts.Results
            """, "dsl.ide", """
            budget.Context budget.Meter claims.Claim claims.Contrast claims.Judge claims.Reading claims.Reason
            clauses.Seeds collections.Sets formats.FileFormat formats.Markup formats.TableFormat
            formats.reading.FileState games.HeapGame games.NimTables games.Play games.Position games.Standing
            games.moves.Heaps numbers.Naturals origins.Place periods.Period plots.Captions plots.Drawing plots.Figure
            plots.HeatMap plots.PictureFormat positions.Move positions.Player positions.PositionGame rules.Derivation
            sequences.Sequence structure.Subquasigroups tables.Cell tables.Conjugate tables.Corner tables.Division
            tables.ExplicitTable tables.FormulaTable tables.Table transversals.Mates transversals.Transversals
            values.Texts values.Tuple varieties.AllAlgebras verdicts.Equality verdicts.Results verdicts.WitnessTables
            """, "dsl.ui", """
            formats.FileFormat plots.Colours tables.Conjugate values.Texts
            """, "cli", """
            firstorder.Problem formats.BFile formats.FileFormat formats.Markup formats.TableFormat games.NimTables
            plots.Captions plots.Figure plots.PictureFormat values.Texts verdicts.WitnessTables
            """);

    @Test
    void everyInternalPackageHasItsPlaceInTheOrder() {
        assertThat(classesIn(INTERNAL).map(LayersTest::nodeOf).distinct()).containsExactlyInAnyOrderElementsOf(ORDER);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        assertThat(classesIn(INTERNAL)
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> ORDER.indexOf(nodeOf(use.getTargetClass()))
                                > ORDER.indexOf(nodeOf(use.getOriginClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void noCycleJoinsInternalPackages() {
        slices().matching(INTERNAL + "(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void aTableKnowsNoDivisionAndNoArithmeticOfOrdinals() {
        noClasses()
                .that()
                .belongToAnyOf(Table.class)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Division|Conjugate|Ordinals)")
                .check(PRODUCT);
    }

    @Test
    void onlyTheNamedPublicTypesCloseACycleThroughInternalPackages() {
        Map<String, Set<String>> uses = new HashMap<>();
        classesIn(RUNTIME)
                .forEach(type -> usedBy(type)
                        .filter(used -> used.getName().startsWith(RUNTIME))
                        .forEach(used -> uses.computeIfAbsent(nodeOf(type), any -> new HashSet<>())
                                .add(nodeOf(used))));
        assertThat(uses.keySet().stream()
                        .filter(type -> !ORDER.contains(type))
                        .filter(type -> uses.get(type).stream()
                                .anyMatch(used -> ORDER.contains(used)
                                        && reachable(used, uses).contains(type))))
                .containsExactlyInAnyOrderElementsOf(ON_CYCLES);
    }

    @Test
    void internalPackagesUseOnlyTheInterfacesOfCodeThatTheyImplementOrCallBack() {
        assertThat(classesIn(INTERNAL)
                        .flatMap(LayersTest::usedBy)
                        .map(LayersTest::nodeOf)
                        .filter(node -> node.startsWith("code."))
                        .distinct())
                .containsExactlyInAnyOrder("code.Batch", "code.Bounds", "code.CellFunction", "code.Family");
    }

    /** A door that is no longer used must go from the list too. */
    @ParameterizedTest
    @ValueSource(strings = {"proof", "dsl", "dsl.ide", "dsl.ui", "cli", "workbench"})
    void aModuleReachesInsideOnlyThroughItsDoors(String module) {
        assertThat(classesIn("org.greedy." + module + ".")
                        .filter(type ->
                                !module.equals("dsl") || !type.getName().matches("org.greedy.dsl.(ide|ui)\\..*"))
                        .flatMap(LayersTest::usedBy)
                        .map(LayersTest::outerNameOf)
                        .filter(name -> name.startsWith(INTERNAL))
                        .map(name -> name.substring(INTERNAL.length()))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(words(DOORS.getOrDefault(module, "")));
    }

    @Test
    void everyPackageSaysWhatItHolds() throws IOException {
        List<Path> folders = new ArrayList<>();
        try (Stream<Path> modules = Files.list(Fixtures.ROOT)) {
            for (Path sources : modules.map(module -> module.resolve("src/main/java"))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.walk(sources)) {
                    files.filter(file -> file.toString().endsWith(".java"))
                            .map(Path::getParent)
                            .distinct()
                            .forEach(folders::add);
                }
            }
        }
        assertThat(folders)
                .hasSizeGreaterThan(ORDER.size())
                .allSatisfy(folder -> assertThat(folder.resolve("package-info.java"))
                        .content(StandardCharsets.UTF_8)
                        .startsWith("/**"));
    }

    private static List<String> words(String text) {
        return Stream.of(text.split("\\s+")).filter(word -> !word.isEmpty()).toList();
    }

    private static Stream<JavaClass> classesIn(String prefix) {
        return PRODUCT.stream().filter(type -> type.getName().startsWith(prefix));
    }

    private static Stream<JavaClass> usedBy(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream().map(Dependency::getTargetClass);
    }

    private static String outerNameOf(JavaClass type) {
        return type.getBaseComponentType().getName().replaceAll("\\$.*", "");
    }

    /** An internal class counts as its package, and any other as its outermost class. */
    private static String nodeOf(JavaClass type) {
        String name = outerNameOf(type);
        return name.startsWith(INTERNAL)
                ? name.substring(INTERNAL.length(), name.lastIndexOf('.'))
                : name.replace(RUNTIME, "");
    }

    private static Set<String> reachable(String start, Map<String, Set<String>> uses) {
        Set<String> seen = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            uses.getOrDefault(pending.pop(), Set.of()).stream()
                    .filter(seen::add)
                    .forEach(pending::push);
        }
        return seen;
    }
}
