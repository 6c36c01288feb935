package org.greedy.runtime.algebras;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.budget.Allowance;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.clauses.Rule;
import org.greedy.runtime.internal.clauses.Seeds;
import org.greedy.runtime.internal.mex.Mex;
import org.greedy.runtime.internal.mex.bands.BandTable;
import org.greedy.runtime.internal.mex.rows.RowTable;
import org.greedy.runtime.internal.origins.Plan;
import org.greedy.runtime.internal.periods.PeriodicTable;
import org.greedy.runtime.internal.tables.PlainTable;
import org.greedy.runtime.internal.tables.Table;
import org.junit.jupiter.api.Test;

/** Holds the kernels and the periods of rules that mention the cell to {@link Mex}, which ignores all analyses. */
class CellRulesTest {
    private static final int RULES = Integer.getInteger("rules", 45);
    private static final int SIDE = 36;

    private static final List<String> SPELT = List.of(
            "mex {this[k, y] for k in 0..<x}",
            "mex {this[x, y - k] for k in 1..y}",
            "mex {this[x - k, y - k] for k in 1..min(x, y)}",
            "mex {this[k, y - x + k] for k in max(0, x - y)..x - 1}",
            "forbid this[x - 2 * k, y - k] for k in 1..y where 2 * k <= x",
            "forbid this[x, y - 2 * k] for k in 1..y div 2",
            "forbid this[x - 1, y - 2] where x >= 1 and y >= 2",
            "mex {this[x - a, y - b] for (a, b) in [(1, 2), (2, 1)] where a <= x and b <= y}",
            "mex {this[x, y - k] for k in 1..3 where y - k > -1}",
            "mex if x != 0 then {this[x - 1, y]} else {}");

    private static final List<String> SLANTED = List.of(
            "mex {this[x + k, y - k] for k in 1..y}", "mex {this[k, x + y - k] for k in 0..<x}", "mex step(2, -3)");

    private static final List<String> NEARLY_SPELT = List.of(
            "mex {this[k, y] for k in 1..<x}",
            "mex {this[k, y] for k in 0..<x - 1}",
            "mex {this[k, y] for k in 0..x}",
            "mex {this[x - k, y - k] for k in 1..x}",
            "mex {this[x - k, y - k] for k in 1..<min(x, y)}",
            "mex {this[x, y - k] for k in 1..min(y, 3)}",
            "mex {this[x, k] for k in 0..<y where k % 2 == 0}",
            "mex {this[x, k] for k in 0..<y where x > 0}",
            "forbid this[x, y - 2 * k] for k in 1..y div 3",
            "forbid this[x - 1, y - 2] where x >= 1 and y >= 3",
            "forbid this[x - 1, y - 2] where x >= 1");

    private static final List<String> LINEAR = List.of(
            "forbid x, y",
            "forbid x + y",
            "forbid y - 2, y + k for k in 0..x",
            "forbid (x * y) % 7 where (x + y) % 2 == 0",
            "forbid 2 * y, y div 2",
            "forbid x * y",
            "forbid 300 - y",
            "forbid 90 + y % 2",
            "forbid if y % 3 == 0 then y else 40");

    private static final List<String> OTHERS = List.of(
            "forbid x xor y",
            "forbid this[x - 1, y] + 1 where x > 0",
            "forbid this[0, y] + this[x, 0] where x * y > 0",
            "forbid this[x + 1, y - 1] + 1 where y > 0",
            "forbid 100 div (x + y - 50)",
            "forbid 2 ^ (x + y)",
            "forbid floor(y * phi)",
            "mex 0..x + 40 * y",
            "require idempotent",
            "require commutative");

    private static final List<String> WRITTEN = List.of(
            "mex row", "mex diagonal", "mex step(1, 1), step(0, 2)", "mex line(0, 2), line(2, 1)", "forbid 0, 3, 64");

    private static String draw(Random random, List<String> clauses, int most) {
        return random.ints(random.nextInt(most + 1), 0, clauses.size())
                .mapToObj(i -> clauses.get(i) + "  ")
                .collect(Collectors.joining());
    }

    private static String base(Random random) {
        return draw(random, SPELT, 2)
                + draw(random, WRITTEN, 1)
                + draw(random, LINEAR, 2)
                + (random.nextBoolean()
                        ? ""
                        : "seed (%d, %d) = %d  ".formatted(random.nextInt(3), random.nextInt(4), random.nextInt(9)));
    }

    private static void use(List<String> rules, BiConsumer<String, Table> user) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < rules.size(); i++) {
            text.append("algebra A")
                    .append(i)
                    .append(" { ")
                    .append(rules.get(i))
                    .append(" }\n");
        }
        String all = IntStream.range(0, rules.size()).mapToObj(i -> "A" + i).collect(Collectors.joining(", "));
        Fixtures.use(text + "show [" + all + "]", tables -> {
            for (int i = 0; i < rules.size(); i++) {
                user.accept(rules.get(i), Table.of((Algebra) tables.asList().get(i)));
            }
        });
    }

    private static Table plain(Table table) {
        Rule rule = Rule.of(table).orElseThrow();
        List<Offset> offsets = List.copyOf(rule.allOffsets().keySet());
        return new PlainTable(Optional.empty(), () -> new Mex(rule, offsets, new Seeds(rule, offsets)));
    }

    private static String outcome(Table table, int x, int y) {
        try {
            return Long.toString(table.at(x, y));
        } catch (EvaluationError error) {
            return error.code();
        }
    }

    /** The rows are longer than a page, and are read outwards. */
    @Test
    void linearForbidsAgreeWithThePlainRuleOnLongRows() {
        Random random = new Random(7);
        List<String> rules = IntStream.range(0, 6)
                .mapToObj(i -> "mex %s  forbid %d * x + y + %d, %d * y, x - y, x * y"
                        .formatted(
                                i % 2 == 0 ? "row, column" : "column, row",
                                random.nextInt(3),
                                random.nextInt(4),
                                random.nextInt(3)))
                .toList();
        use(rules, (rule, table) -> {
            Table plain = plain(table);
            for (int y = 0; y < 2200; y++) {
                assertThat(table.at(y % 5, y)).as(rule).isEqualTo(plain.at(y % 5, y));
            }
            assertThat(table.plans()).extracting(Plan::method).containsExactly("the row kernel");
        });
    }

    /** The corners span several bands, and a wide one is filled by rows, a tall one by columns. */
    @Test
    void linearFormsOnTheBandKernelAgreeWithThePlainRule() {
        Random random = new Random(11);
        List<String> more = List.of(
                "mex diagonal",
                "mex antidiagonal",
                "mex step(1, 2), step(2, 1)",
                "mex line(2, 1), line(1, 3), diagonal",
                "mex step(2, -3), step(-1, 2)",
                "forbid 0, 65",
                "forbid x, y",
                "seed (1, 2) = 70",
                "require commutative");
        Supplier<String> form = () -> "%d * x + %d * y + %d"
                .formatted(random.nextInt(5) - 1, random.nextInt(5) - 1, random.nextInt(100) - 20);
        List<String> rules = Stream.generate(() -> draw(random, more, 1) + "mex row, column  forbid "
                        + Stream.generate(form).limit(1 + random.nextInt(3)).collect(Collectors.joining(", ")))
                .limit(RULES)
                .toList();
        use(rules, (rule, table) -> {
            assertThat(table).as(rule).isInstanceOf(BandTable.class);
            Table plain = plain(table);
            int rows = random.nextBoolean() ? 9 : 140;
            int columns = rule.contains("-3") ? 9 : 149 - rows;
            table.fill(rows, columns);
            for (int cell = 0; cell < rows * columns; cell++) {
                assertThat(table.at(cell / columns, cell % columns))
                        .as(rule)
                        .isEqualTo(plain.at(cell / columns, cell % columns));
            }
        });
    }

    @Test
    void thePlainRuleMayBeAskedForAnEarlierCellThatAKernelHadSupplied() {
        use(List.of("mex row, column  forbid 0 where x == 0"), (text, table) -> {
            Rule rule = Rule.of(table).orElseThrow();
            List<Offset> offsets = List.copyOf(rule.allOffsets().keySet());
            Mex mex = new Mex(rule, offsets, new Seeds(rule, offsets));
            Memory.Account account = new Memory.Account(() -> {});
            for (int y : new int[] {900, 40, 500}) {
                assertThat(mex.settle(table, Int.ZERO, Int.of(y), account)).isEqualTo(Int.of(y + 1));
            }
        });
    }

    /** A limit drops what the kernel has filled, and leaves the rest to the plain rule. */
    @Test
    void interruptedFillsChangeNoCell() {
        Random random = new Random(3);
        use(
                List.of("mex row, column  forbid 0 where x == 0", "mex row, column, diagonal  forbid x + y, x * y"),
                (rule, table) -> {
                    Table plain = plain(table);
                    for (int round = 0; round < 200; round++) {
                        int x = random.nextInt(5);
                        int y = random.nextInt(1 + 20 * round);
                        Allowance.tried(1 + random.nextInt(20_000), () -> table.at(x, y))
                                .ifPresent(value -> assertThat(value).as(rule).isEqualTo(plain.at(x, y)));
                    }
                });
    }

    @Test
    void onlyExactSpellingsReachTheBandKernel() {
        use(SPELT, (rule, table) -> assertThat(table).as(rule).isInstanceOf(BandTable.class));
        use(SLANTED, (rule, table) -> assertThat(table).as(rule).isInstanceOf(BandTable.class));
        use(NEARLY_SPELT, (rule, table) -> assertThat(table).as(rule).isInstanceOf(RowTable.class));
    }

    @Test
    void clausesOnTheCellStayOnTheRowKernel() {
        use(Stream.concat(LINEAR.stream(), OTHERS.stream().limit(3)).toList(), (rule, table) -> {
            table.fill(SIDE, SIDE);
            assertThat(table.plans().get(0).method()).as(rule).isEqualTo("the row kernel");
        });
    }

    @Test
    void kernelsAgreeWithThePlainRule() {
        Random random = new Random(1);
        List<String> rules = Stream.generate(() -> {
                    String rest = draw(random, OTHERS, 2);
                    // A slanted part together with its mirror image would make the rule endless.
                    boolean slants = !rest.contains("commutative") && !rest.contains("x + 1") && random.nextBoolean();
                    String base = rest.contains("require") ? base(random).replaceAll("seed.*", "") : base(random);
                    return base
                            + rest
                            + draw(random, SLANTED, slants ? 1 : 0)
                            + (random.nextBoolean() ? "mex row, column" : "mex step(1, 0)");
                })
                .limit(RULES)
                .toList();
        use(rules, (rule, table) -> {
            Table plain = plain(table);
            table.fill(SIDE - 4, SIDE - 4);
            table.fill(SIDE, SIDE);
            boolean isSound = true;
            for (int cell = 0; cell < SIDE * SIDE && isSound; cell++) {
                String expected = outcome(plain, cell / SIDE, cell % SIDE);
                assertThat(outcome(table, cell / SIDE, cell % SIDE)).as(rule).isEqualTo(expected);
                isSound = Character.isDigit(expected.charAt(0));
            }
        });
    }

    @Test
    void provedPeriodsHoldFarPastTheirProofs() {
        Random random = new Random(2);
        List<String> rules = Stream.generate(
                        () -> base(random) + (random.nextInt(4) > 0 ? "mex row, column" : "mex column"))
                .limit(RULES / 3)
                .toList();
        int[] proved = {0};
        use(
                rules,
                (rule, table) -> Allowance.tried(300_000, () -> PeriodicTable.periodOfRow(table, Int.of(2)))
                        .ifPresent(period -> {
                            proved[0]++;
                            Table plain = plain(table);
                            long start = period.preperiod().toLong();
                            for (long y = start; y < start + 500; y++) {
                                assertThat(plain.at(2, y + period.period().toLong()) - plain.at(2, y))
                                        .as(rule)
                                        .isEqualTo(period.saltus().toLong());
                            }
                        }));
        assertThat(proved[0]).isGreaterThan(rules.size() / 2);
    }
}
