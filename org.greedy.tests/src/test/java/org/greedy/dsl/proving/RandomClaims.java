package org.greedy.dsl.proving;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.greedy.Fixtures;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.ir.Program;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;

/** Makes claims that are true or nearly so, by looking at the interpreter's values as a user would. */
final class RandomClaims {
    private static final int TERMS = 120;
    private static final int FORMS = 10;
    private static final Budget BUDGET = Budget.UNLIMITED.withFuel(1_000_000);
    private static final List<String> A_AND_B = List.of("a", "b");
    private static final List<String> N = List.of("n");

    private final Dice dice;
    private final RandomRules rules;
    private final List<Conjecture> claims = new ArrayList<>();
    private String declarations = "";

    /** What the claims are about. */
    enum Topic {
        ARITHMETIC,
        TABLES,
        GAMES
    }

    private RandomClaims(long seed) {
        dice = new Dice(seed);
        rules = new RandomRules(dice);
    }

    static List<Conjecture> about(Topic topic, long seed) {
        RandomClaims maker = new RandomClaims(seed * Topic.values().length + topic.ordinal());
        switch (topic) {
            case ARITHMETIC -> maker.arithmetic(seed);
            case TABLES -> maker.table();
            default -> maker.games();
        }
        return maker.claims;
    }

    private void add(List<String> variables, String body) {
        claims.add(new Conjecture(declarations, variables, body));
    }

    private void arithmetic(long seed) {
        for (int form = 0; form < FORMS; form++) {
            pin(A_AND_B, new RandomTerms(dice).integerOfForm(seed * FORMS + form, A_AND_B), 6);
        }
        IntStream.range(0, 3).forEach(any -> arithmetic(new RandomTerms(dice)));
    }

    private void arithmetic(RandomTerms terms) {
        String term = terms.integer(A_AND_B, 3);
        pin(A_AND_B, term, 6);
        pin(A_AND_B, term, dice.oneIn(2) ? 1000 : 1_000_000);
        pin(A_AND_B, "(if " + terms.truth(A_AND_B, 2) + " then 1 else 0)", 6);
        add(A_AND_B, terms.truth(A_AND_B, 2) + " or a + b < " + dice.between(0, 90));
        sequence(terms.integer(N, 2));
    }

    private void table() {
        declarations = rules.table();
        String table = "A(" + dice.between(0, 4) + ")";
        String line = dice.pick("[%d, n]", "[n, %d]").formatted(dice.between(0, 2));
        pin(N, table + line, 12);
        pin(List.of("s", "n"), dice.pick("A(s)[0, n]", "A(s)[n, 0]", "A(s)[n, 1]"), 40);
        sequence(table + line);
        // The variable keeps the claim from being a constant, which the interpreter would decide.
        table = table.replace(")", " + 0 * n)");
        add(N, table + " is " + dice.pick("latin", "commutative", "idempotent"));
        add(List.of("s"), "A(s) is " + dice.pick("latin", "commutative"));
        add(N, table + " == " + dice.pick("A(1)", "opposite(" + table + ")", "NimSum"));
        String isOnto =
                "forall i, v in 0..4: (exists k in 0..150: %1$s[i, k] == v) and (exists k in 0..150: %1$s[k, i] == v)";
        claims.add(new Conjecture(
                declarations, N, table + " is quasigroup", List.of("let n = 0: " + isOnto.formatted(table))));
    }

    private void games() {
        declarations = rules.heapGame();
        pin(N, "G[n]", 12);
        pin(N, "(if n in pPositions(G) then 1 else 0)", 300);
        sequence("G[n]");
        add(
                N,
                dice.pick(
                        "subset(winningMoves(G, n), n - 7..n)",
                        "n in moves(G) => n <= 7",
                        "(G[n] == 0) == (winningMoves(G, n) == {})"));
        declarations = rules.pairGame();
        pin(A_AND_B, "(if G[a, b] == 0 then 1 else 0)", 5);
        sequence(dice.pick("G[%d, n]", "G[n, %d]").formatted(dice.between(0, 2)));
        add(
                A_AND_B,
                "(a, b) in pPositions(G) => "
                        + dice.pick("(b, a) in pPositions(G)", "a <= 2 * b + 9", "G[a + 1, b] != 0"));
    }

    /**
     * Claims the values at a few points, and then the same with one of them off by one. The variables still range over all
     * numbers, so automata must compute what the interpreter did.
     */
    private void pin(List<String> variables, String term, int farthest) {
        List<List<Integer>> points = IntStream.range(0, 3)
                .mapToObj(any -> variables.stream()
                        .map(each -> dice.between(0, farthest))
                        .toList())
                .distinct()
                .toList();
        List<String> cases = points.stream()
                .map(point -> "(" + Conjecture.at(variables, point, term) + ")")
                .toList();
        // Where the term is an error, any values will do: the claim must not be proved.
        List<BigInteger> values =
                new ArrayList<>(values(cases.toString()).orElse(Collections.nCopies(points.size(), BigInteger.ZERO)));
        if (dice.oneIn(3)) {
            values.set(0, values.get(0).add(BigInteger.valueOf(dice.oneIn(2) ? 1 : -1)));
        }
        String isPinned =
                points.stream().map(point -> variables + " == " + point).collect(Collectors.joining(" or "));
        String pinned = IntStream.range(0, points.size())
                .mapToObj(i -> "(%s == %s => t == %s)".formatted(variables, points.get(i), values.get(i)))
                .collect(Collectors.joining(" and "));
        String body = "(%s) => (let t = %s: %s)".formatted(isPinned, term, pinned);
        claims.add(new Conjecture(
                declarations,
                variables,
                body,
                points.stream()
                        .map(point -> Conjecture.at(variables, point, body))
                        .toList()));
    }

    /** Claims the bound and the period that the first terms suggest, at times a little too boldly. */
    private void sequence(String term) {
        Optional<List<BigInteger>> seen = values("[%s for n in 0..<%d]".formatted(term, TERMS));
        if (seen.isEmpty()) {
            add(N, "let t = " + term + ": t == t");
            return;
        }
        List<BigInteger> terms = seen.get();
        BigInteger most = Collections.max(terms);
        add(N, term + dice.pick(" <= ", " < ", " <= n + 3 + ") + most);
        for (int period = 1; period < TERMS / 4; period++) {
            BigInteger saltus = terms.get(TERMS - 1).subtract(terms.get(TERMS - 1 - period));
            int start = TERMS - 1 - period;
            while (start > 0
                    && terms.get(start - 1 + period)
                            .subtract(terms.get(start - 1))
                            .equals(saltus)) {
                start--;
            }
            if (start < TERMS / 2) {
                int from = dice.oneIn(3) ? start - 1 : start;
                add(N, "n >= %d => (let n = n + %d: %s) == %3$s + %s".formatted(from, period, term, saltus));
                return;
            }
        }
    }

    /** The items of a list, if they are known exactly. */
    private Optional<List<BigInteger>> values(String list) {
        Program program = Fixtures.program(declarations + "\nshow " + list);
        return new Evaluation(program, BUDGET)
                .answer(program.questions().get(0), Window.DEFAULT)
                .result()
                .filter(result -> result.verdict() == Verdict.HOLDS)
                .map(result -> result.value().orElseThrow().asList().items().stream()
                        .map(item -> item.asInt().toBigInteger())
                        .toList());
    }
}
