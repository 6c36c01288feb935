package org.greedy.proof.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.proof.checker.Sentences.BINARY;
import static org.greedy.proof.checker.Sentences.always;
import static org.greedy.proof.checker.Sentences.at;
import static org.greedy.proof.checker.Sentences.mentioning;
import static org.greedy.proof.checker.Sentences.objection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Recurrence;
import org.greedy.proof.logic.Recurrence.Entry;
import org.greedy.proof.logic.Recurrence.Octal;
import org.greedy.proof.logic.Recurrence.Step;
import org.greedy.proof.logic.Recurrence.Strip;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Sequence;
import org.greedy.proof.logic.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A claimed period is accepted just if it agrees with a long stretch of plainly computed values. */
class ClaimedPeriodsTest {
    private final Random random = new Random(3);
    private final List<Boolean> verdicts = new ArrayList<>();

    @Test
    void randomOctalGames() {
        for (int trial = 0; trial < 300; trial++) {
            Octal game = octal("%d%03o".formatted(random.nextInt(6) == 0 ? 4 : 0, random.nextInt(512)));
            int[] values = valuesOf(game, 500);
            for (Sequence claim : claims(values, false)) {
                judge(game, List.of(claim), new int[][] {values});
            }
        }
        assertThat(verdicts.stream().filter(verdict -> verdict)).hasSizeGreaterThan(300);
        assertThat(verdicts.stream().filter(verdict -> !verdict)).hasSizeGreaterThan(300);
    }

    /** Among these are periods that hold for long enough to deceive a slightly shorter check. */
    @Test
    void everyShortPeriodOfEveryShortCode() {
        for (int code = 0; code < 1024; code++) {
            Octal game = octal("%d%03o".formatted(code / 512 * 4, code % 512));
            int[] values = valuesOf(game, 300);
            for (int i = 0; i < 14 * 6; i++) {
                judge(game, List.of(cut(values, i / 6, 1 + i % 6, false)), new int[][] {values});
            }
        }
        assertThat(verdicts).contains(true, false);
    }

    /** Kayles, Dawson's Kayles and 0.356, with the preperiods and periods of the literature. */
    @ParameterizedTest
    @CsvSource({"077, 71, 12", "007, 53, 34", "0356, 7315, 142"})
    void knownGames(String code, int preperiod, int period) {
        Octal game = octal(code);
        int[] values = valuesOf(game, preperiod + period);
        assertThat(accepts(game, List.of(cut(values, preperiod, period, false))))
                .isTrue();
        assertThat(accepts(game, List.of(cut(values, preperiod - 1, period, false))))
                .isFalse();
    }

    @Test
    void randomStrips() {
        for (int trial = 0; trial < 300; trial++) {
            Strip strip = new Strip(
                    random.nextInt(3),
                    trial % 2 == 0,
                    some(4, () -> {
                        int dx = random.nextInt(3);
                        return new Step(dx, random.nextInt(4) + (dx == 0 ? 1 : 0));
                    }),
                    some(2, () -> new Entry(random.nextInt(3), random.nextInt(9), random.nextInt(40))),
                    some(3, () -> new Entry(random.nextInt(3), random.nextInt(12), random.nextInt(12))),
                    some(2, () -> random.nextInt(25)));
            if (strip.seeds().stream()
                            .map(seed -> List.of(seed.x(), seed.y()))
                            .distinct()
                            .count()
                    == strip.seeds().size()) {
                judgeClaimsOn(strip);
            }
        }
        assertThat(verdicts.stream().filter(verdict -> verdict)).hasSizeGreaterThan(300);
        assertThat(verdicts.stream().filter(verdict -> !verdict)).hasSizeGreaterThan(300);
    }

    private void judgeClaimsOn(Strip strip) {
        int[][] table = tableOf(strip, 400);
        List<Sequence> rows = Arrays.stream(table)
                .flatMap(row -> periodOf(row, strip.seesWholeRow()).stream())
                .toList();
        for (int x = 0; x < table.length && rows.size() == table.length; x++) {
            for (Sequence claim : claims(table[x], strip.seesWholeRow())) {
                List<Sequence> claimed = new ArrayList<>(rows);
                claimed.set(x, claim);
                judge(strip, claimed, table);
            }
        }
    }

    /** The row is 1000, 0, 1, 2 and so on, until it skips 1000. */
    @Test
    void aLargeSeedIsSkippedMuchLater() {
        Strip strip = new Strip(0, true, Set.of(), Set.of(new Entry(0, 0, 1000)), Set.of(), Set.of());
        int[] row = tableOf(strip, 1002)[0];
        assertThat(accepts(strip, List.of(cut(row, 1001, 1, true)))).isTrue();
        assertThat(accepts(strip, List.of(cut(row, 1000, 1, true)))).isFalse();
        assertThat(accepts(strip, List.of(cut(row, 1, 1, true)))).isFalse();
    }

    /** Row 1 of Wythoff's table is 1, 2, 0, 4, 5, 3 and so on. */
    @Test
    void theRelationIsTheLastRow() {
        Set<Step> steps = Set.of(new Step(1, 0), new Step(1, 1));
        Relation row = unknown(new Strip(1, true, steps, Set.of(), Set.of(), Set.of()));
        Guess guess = new Guess.Periods(List.of(new Sequence(List.of(0), 0, 1), new Sequence(List.of(1, 2, 0), 0, 3)));
        Linear n = Linear.of(new Variable("n")).times(3);
        Formula right = Formulas.and(at(row, n, n.plus(1)), at(row, n.plus(2), n), Formulas.not(at(row, n, n)));
        assertThat(objection(always(right), BINARY, row, guess)).isEmpty();
        assertThat(objection(always(at(row, n.plus(1), n)), BINARY, row, guess)).contains("sentence 1 is false");
    }

    @Test
    void sequencesOfTheWrongNumberOrSaltusAreRefused() {
        Sequence zeros = new Sequence(List.of(0), 0, 0);
        Sequence naturals = new Sequence(List.of(0), 0, 1);
        Relation still = unknown(octal("0"));
        Relation heap = unknown(new Strip(0, true, Set.of(), Set.of(), Set.of(), Set.of()));
        assertThat(objection(mentioning(still), BINARY, still, new Guess.Periods(List.of(zeros))))
                .isEmpty();
        assertThat(objection(mentioning(heap), BINARY, heap, new Guess.Periods(List.of(naturals))))
                .isEmpty();
        for (Relation unknown : List.of(still, heap)) {
            Sequence right = unknown == still ? zeros : naturals;
            assertThat(Stream.of(
                            null,
                            List.<Sequence>of(),
                            Arrays.asList((Sequence) null),
                            List.of(right, right),
                            List.of(unknown == still ? naturals : zeros)))
                    .allMatch(rows -> objection(mentioning(unknown), BINARY, unknown, new Guess.Periods(rows))
                            .isPresent());
        }
    }

    private static Relation unknown(Recurrence recurrence) {
        return new Relation.Unknown("g", Variable.several("x", 2), true, Optional.of(recurrence), g -> List.of());
    }

    private <T> Set<T> some(int most, Supplier<T> any) {
        return Stream.generate(any).limit(random.nextInt(most + 1)).collect(Collectors.toSet());
    }

    private void judge(Recurrence recurrence, List<Sequence> rows, int[][] table) {
        boolean agrees = IntStream.range(0, table.length)
                .allMatch(x -> IntStream.range(0, table[x].length)
                        .allMatch(y -> rows.get(x).at(y) == table[x][y]));
        assertThat(accepts(recurrence, rows))
                .as(() -> rows + " for " + recurrence)
                .isEqualTo(agrees);
        verdicts.add(agrees);
    }

    private static boolean accepts(Recurrence recurrence, List<Sequence> rows) {
        try {
            if (recurrence instanceof Octal game) {
                OctalPeriod.confirm(game, rows);
            } else {
                StripPeriods.confirm((Strip) recurrence, rows);
            }
            return true;
        } catch (Objection objection) {
            return false;
        }
    }

    /** Every very short period, and the apparent one: as it is, longer, too early, and with a term changed. */
    private List<Sequence> claims(int[] values, boolean grows) {
        List<Sequence> claims = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            claims.add(cut(values, i / 4, 1 + i % 4, grows));
        }
        periodOf(values, grows).ifPresent(right -> {
            claims.add(right);
            claims.add(cut(values, right.preperiod() + 1, 2 * right.period(), grows));
            claims.add(cut(values, Math.max(0, right.preperiod() - 1), right.period(), grows));
            List<Integer> terms = new ArrayList<>(right.terms());
            int changed = random.nextInt(terms.size());
            terms.set(changed, terms.get(changed) ^ (1 + random.nextInt(3)));
            claims.add(new Sequence(terms, right.preperiod(), right.saltus()));
        });
        return claims;
    }

    private static Sequence cut(int[] values, int preperiod, int period, boolean grows) {
        return new Sequence(
                Arrays.stream(values, 0, preperiod + period).boxed().toList(), preperiod, grows ? period : 0);
    }

    /** The least period that shows so early that the remaining values must settle it. */
    private static Optional<Sequence> periodOf(int[] values, boolean grows) {
        for (int period = 1; period < values.length / 8; period++) {
            int start = values.length - period;
            while (start > 0 && values[start - 1 + period] == values[start - 1] + (grows ? period : 0)) {
                start--;
            }
            if (start < values.length / 5) {
                return Optional.of(cut(values, start, period, grows));
            }
        }
        return Optional.empty();
    }

    /** The digits of the code, from the one before the point. */
    private static Octal octal(String code) {
        List<Set<Integer>> takes = IntStream.of(1, 2, 4)
                .mapToObj(bit -> IntStream.range(0, code.length())
                        .filter(taken -> ((code.charAt(taken) - '0') & bit) != 0)
                        .boxed()
                        .collect(Collectors.toSet()))
                .toList();
        return new Octal(takes.get(0), takes.get(1), takes.get(2));
    }

    private static int[] valuesOf(Octal game, int count) {
        int[] values = new int[count];
        for (int n = 0; n < count; n++) {
            BitSet options = new BitSet();
            options.set(0, game.leavingNone().contains(n));
            for (int taken : game.leavingOne()) {
                if (n - taken > 0) {
                    options.set(values[n - taken]);
                }
            }
            for (int taken : game.leavingTwo()) {
                for (int part = 1; 2 * part <= n - taken; part++) {
                    options.set(values[part] ^ values[n - taken - part]);
                }
            }
            values[n] = options.nextClearBit(0);
        }
        return values;
    }

    private static int[][] tableOf(Strip strip, int columns) {
        int[][] table = new int[strip.row() + 1][columns];
        for (int x = 0; x < table.length; x++) {
            BitSet inRow = new BitSet();
            for (int y = 0; y < columns; y++) {
                Set<Integer> seen = new HashSet<>(strip.forbidden());
                for (Step step : strip.steps()) {
                    if (x >= step.dx() && y >= step.dy()) {
                        seen.add(table[x - step.dx()][y - step.dy()]);
                    }
                }
                int value = inRow.nextClearBit(0);
                while (seen.contains(value) || strip.forbiddenAt().contains(new Entry(x, y, value))) {
                    value = inRow.nextClearBit(value + 1);
                }
                for (Entry seed : strip.seeds()) {
                    value = seed.x() == x && seed.y() == y ? seed.value() : value;
                }
                table[x][y] = value;
                inRow.set(value, strip.seesWholeRow());
            }
        }
        return table;
    }
}
