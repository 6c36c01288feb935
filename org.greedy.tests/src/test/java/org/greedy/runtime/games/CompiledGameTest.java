package org.greedy.runtime.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.internal.games.HeapGame;
import org.greedy.runtime.internal.origins.Plan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each game is compared with a twin that has one more clause, which gives no move and cannot be compiled. */
class CompiledGameTest {
    private static final int GAMES = Integer.getInteger("greedy.games", 25);
    private static final String DEFS =
            "def unequal(a, b) = a != b\n" + "def ones(n) = if n <= 0 then 0 else n % 2 + ones(n div 2)\n";

    private final Random random = new Random(Long.getLong("greedy.firstSeed", 1));

    private String pick(String... choices) {
        String choice = choices[random.nextInt(choices.length)];
        return Pattern.compile("#").matcher(choice).replaceAll(any -> Integer.toString(1 + random.nextInt(4)));
    }

    private String condition(String k, String heap) {
        String test = pick(
                "2 * K < H",
                "K != H - K",
                "# * K >= H + #",
                "# < K < H - #",
                "(K + H) % (1 + #) != 0",
                "H % 2 == 0",
                "K > s",
                "K % (s + 1) == 0",
                "unequal(K, H - K - #)",
                "ones(K) != ones(H)",
                "H % (K - 9) != #",
                "H % s == 0",
                "not 3 * K == H",
                "abs(H - 2 * K) > #",
                "K in #..H div 3");
        test = test.replace("K", k).replace("H", heap);
        return random.nextInt(4) == 0 ? "(" + test + pick(") and (", ") or (") + condition(k, heap) + ")" : test;
    }

    private String where(String k, String heap) {
        return random.nextInt(5) == 0 ? "" : " where " + condition(k, heap);
    }

    private String split() {
        String taken = pick("0", "0", "1", "2", "s");
        return pick(
                                "split (a, heap - T - a) for a in 1..<heap - T",
                                "split (heap - T - a, a) for a in 1..(heap - T - 1) div 2",
                                "split (a + 1, heap - 2 - a) for a in -1..heap - 2",
                                "split (a, heap - T - a) for a in 0..heap",
                                "split (a, heap - t - a) for t in {1, #}, a in 0..heap - t",
                                "split (a, heap - a - t) for a in #..heap - 3, t in 0..2",
                                "split (a, a, heap - 2 * a) for a in 1..heap div 2",
                                "split (a, heap div 2) for a in 1..min(3, heap - 1)")
                        .replace("T", taken)
                + where("a", "heap");
    }

    private String move(int heaps) {
        String heap = heaps == 1 ? "heap" : pick("heap[0]", "heap[1]", "max(heap)", "sum(heap)");
        String vector = IntStream.range(0, heaps)
                .mapToObj(i -> i == 0
                        ? pick("k", "k", "2 * k", "k + #", "k * k")
                        : pick("0", "k", "#", "k + s", "s * k", "k % 3", "k div 2"))
                .collect(Collectors.joining(", ", "(", ")"));
        return switch (random.nextInt(7)) {
            case 0 -> "move " + vector.replace("k", "1");
            case 1 -> "move " + vector + " for k in 1..";
            case 2 ->
                "move " + vector.replace("k", "(" + heap + " - k)") + " for k in 0..#".replace("#", pick("#"))
                        + where("k", heap);
            case 3 -> "move k * " + vector.replace("k", "1") + " for k in 0.." + heap + where("k", heap);
            default ->
                "move " + vector + " for k in " + pick("1..", "0..", "#.." + heap) + " where " + condition("k", heap);
        };
    }

    private void compare(int heaps, Supplier<String> clause, String... questions) {
        StringBuilder text = new StringBuilder(DEFS);
        List<String> asked = new ArrayList<>();
        String zero = String.join(", ", Collections.nCopies(heaps, "0"));
        for (int i = 0; i < GAMES; i++) {
            String clauses =
                    Stream.generate(clause).limit(1 + random.nextInt(3)).collect(Collectors.joining("  "))
                            + pick("", heaps > 1 ? "  symmetric" : "");
            text.append("game G%d(s) { heaps %d  %s }\n".formatted(i, heaps, clauses));
            text.append("game P%d(s) extends G%1$d(s) { move (%s) for t in [\"plain\"] where heap == heap }\n"
                    .formatted(i, zero));
            String form = clauses.contains("split") ? "%s" : pick("%s", "%s", "misere(%s)", "compound(%s, 3)");
            int parameter = random.nextInt(3);
            for (String question : questions) {
                for (String name : List.of("G", "P")) {
                    String game = form.formatted(name + i + "(" + parameter + ")");
                    text.append("show ").append(question.replace("GAME", game)).append('\n');
                    asked.add(question.replace("GAME", game) + " with " + clauses);
                }
            }
        }
        List<Answer> answers = Fixtures.answers(Fixtures.program(text.toString()));
        for (int i = 0; i < answers.size(); i += 2) {
            assertThat(outcome(answers.get(i))).as(asked.get(i)).isEqualTo(outcome(answers.get(i + 1)));
        }
        assertThat(answers.stream().filter(answer -> answer.error().isEmpty())).hasSizeGreaterThan(answers.size() / 3);
    }

    private static String outcome(Answer answer) {
        return answer.result()
                .map(Object::toString)
                .orElseGet(() -> answer.error().orElseThrow().message());
    }

    @Test
    void splitsAgreeWithThePlainSearch() {
        compare(1, () -> random.nextInt(5) == 0 ? move(1) : split(), "GAME[90]", "[GAME[n] for n in 0..170]");
    }

    @Test
    void movesAgreeWithThePlainSearch() {
        compare(1, () -> move(1), "GAME[40]", "[GAME[n] for n in 0..70]", "pPositions(GAME) below 300");
        compare(2, () -> move(2), "GAME[9, 7]", "[GAME[x, y] for x, y in 0..11]", "pPositions(GAME) below 16");
        compare(3, () -> move(3), "GAME[3, 4, 2]", "pPositions(GAME) below 4");
    }

    /** The far position comes first, so that the search also goes back along its lines. */
    @Test
    void longRaysAgreeWithThePlainSearch() {
        String rays = "move (k, 0), (0, k), (k, 2 * k) for k in 1..  ";
        compare(
                2,
                () -> rays + "move (1, 1) where heap[0] % " + pick("#") + " == 0",
                "[GAME[3, 120], GAME[60, 2], GAME[1, 70]]");
    }

    /** The fixed rays keep the P-positions few, so that the condition is asked about those alone. */
    @Test
    void conditionalRaysAgreeWithThePlainSearch() {
        Supplier<String> ray = () -> "move (%s, %s) for k in %s where %s"
                .formatted(
                        pick("k", "k", "2 * k", "k + #", "k + heap[1] % 3"),
                        pick("k", "k", "k + s", "#", "2 * k + 1"),
                        pick("1..", "0..", "#..heap[1] div 2", "0..<20"),
                        condition("k", pick("heap[0]", "sum(heap)")));
        compare(2, () -> pick("move (k, 0), (0, k) for k in 1..  ") + ray.get(), "pPositions(GAME) below 45");
    }

    @Test
    void stoppingEarlyLosesNoPPosition() {
        String game =
                "game G { heaps 1  move k for k in 1.. where (k * k + heap) % 97 == 0 or k > 1 and heap % k == 1 }";
        assertThat(Fixtures.result(game + " check pPositions(G) == {n for n in 0.. where G[n] == 0} below 2000"))
                .hasToString("holds below 2000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            split (a, heap - a) for a in 1..<heap where 2 * a < heap           | sparse-space | 0
            split (a, heap - a) for a in 1..<heap where unequal(a, heap - a)   | sparse-space | 0
            split (a, heap - a) for a in 1..(heap - 1) div 2                   | sparse-space | 0
            move 1  split (a, heap - 1 - a) for a in 1..<heap where a % 3 == 0 | sparse-space | 0
            split (a, heap - a) for a in 1..<heap where ones(a) == 1           | in an array  | 1
            move k for k in 1.. where heap % k == 0                            | in an array  | 0
            move 1 for t in ["plain"] where heap % 2 == 0                      | remembered   | 1
            """)
    void saysWhichMethodServes(String clauses, String method, int obstacles) {
        Fixtures.use(DEFS + "game G { heaps 1  " + clauses + " }  show G", value -> {
            HeapGame game = HeapGame.of((Game) value);
            game.nimValue(ListValue.of(Int.of(200)));
            Plan plan = game.plans().get(game.plans().size() - 1);
            assertThat(plan.method()).contains(method);
            assertThat(plan.obstacles()).hasSize(obstacles);
        });
    }

    /** The sparse space, which these heaps are enough to find, against every split. */
    @ParameterizedTest
    @ValueSource(strings = {"2 * a < heap", "a != heap - a", "abs(heap - 2 * a) > 0"})
    void grundysGameHasTheValuesOfTheDefinition(String condition) {
        int[] values = new int[12_000];
        for (int heap = 1; heap < values.length; heap++) {
            boolean[] seen = new boolean[1024];
            for (int a = 1; 2 * a < heap; a++) {
                seen[values[a] ^ values[heap - a]] = true;
            }
            while (seen[values[heap]]) {
                values[heap]++;
            }
        }
        String text = "game G { heaps 1  split (a, heap - a) for a in 1..<heap where " + condition + " }";
        assertThat(Fixtures.result(text + " show [G[n] for n in 0..<" + values.length + "]"))
                .hasToString(Arrays.toString(values));
    }
}
