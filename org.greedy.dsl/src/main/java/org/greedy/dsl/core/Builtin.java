package org.greedy.dsl.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names of the prelude whose meaning some pass knows. Every other name is just called. */
public enum Builtin {
    THIS("this"),
    X("x"),
    Y("y"),
    HEAP("heap"),
    LOAD("load"),
    LOAD_ALL("loadAll"),
    LOAD_PARTIAL("loadPartial"),
    OCTAL("octal"),
    ABS("abs"),
    FLOOR("floor"),
    CEIL("ceil"),
    SQRT("sqrt"),
    GCD("gcd"),
    DIGITS("digits"),
    SIZE("size"),
    SUM("sum"),
    XOR_SUM("xorSum"),
    LAST("last"),
    UPDATED("updated"),
    MIN("min"),
    MAX("max"),
    UNION("union"),
    INTERSECTION("intersection"),
    DIFFERENCE("difference"),
    MIRRORED("mirrored"),
    IDEMPOTENT("idempotent"),
    COMMUTATIVE("commutative"),
    RING("ring"),
    FIELD("field"),
    WINNING_MOVES("winningMoves"),
    SUBSET("subset"),
    SUBSETS("subsets"),
    VECTORS("vectors"),
    LINE("line"),
    STEP("step"),
    ROW("row"),
    COLUMN("column"),
    DIAGONAL("diagonal"),
    ANTIDIAGONAL("antidiagonal"),
    GRUNDY("grundy"),
    OPPOSITE("opposite"),
    LEFT_DIVISION("leftDivision"),
    RIGHT_DIVISION("rightDivision"),
    LOOP_ISOTOPE("loopIsotope"),
    LATIN("latin"),
    QUASIGROUP("quasigroup"),
    LOOP("loop"),
    INVARIANT("invariant"),
    CELLS("cells"),
    STAR("star"),
    COMPOUND("compound"),
    REALIZE("realize"),
    MOVES("moves"),
    P_POSITIONS("pPositions"),
    NIM_VALUE("nimValue"),
    NIM("Nim"),
    OPTIONS("options"),
    SHORT_GAME("shortGame"),
    SORTED_BY("sortedBy"),
    FOLD("fold"),
    GREEDY("greedy"),
    ASCENDING("ascending"),
    RECURRENCE("recurrence");

    private static final Map<String, Builtin> BY_NAME =
            Stream.of(values()).collect(Collectors.toMap(Builtin::toString, builtin -> builtin));

    /** The functions whose argument is the path of a file. */
    public static final List<Builtin> LOADERS = List.of(LOAD, LOAD_ALL, LOAD_PARTIAL);

    private final String word;

    Builtin(String word) {
        this.word = word;
    }

    public static Optional<Builtin> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    @Override
    public String toString() {
        return word;
    }
}
