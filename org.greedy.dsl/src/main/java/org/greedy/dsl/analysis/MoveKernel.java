package org.greedy.dsl.analysis;

import static org.greedy.dsl.analysis.KernelWriter.form;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.dsl.core.Clause;
import org.greedy.dsl.core.Loops;
import org.greedy.dsl.core.Operator;
import org.greedy.dsl.core.Pattern;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Terms;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.core.Type;

/** Writes the kernels of a move that mentions the heap, as the runtime's {@code UnboxedClause} describes them. */
final class MoveKernel {
    /** A kernel gives up on any error. */
    static final String GIVE_UP = "(yield (div 0 0))";

    private static final int MOST_HEAPS = 8;

    private final Clause.Move clause;
    private final KernelWriter writer;
    private final int heaps;
    private final List<Term> coordinates;
    private final SureTerms facts;
    private final boolean isSure;

    private MoveKernel(Clause.Move clause, Theory theory, int heaps, boolean mayBeSure) {
        this.clause = clause;
        this.heaps = heaps;
        writer = new KernelWriter(theory);
        facts = new SureTerms(clause, theory, heaps);
        coordinates = Terms.vectorOf(clause.item()).orElse(List.of(clause.item()));
        isSure = mayBeSure
                && coordinates.size() == heaps
                && clause.item().type().kind() != Type.Kind.SET
                && facts.isTotal()
                && coordinates.stream().allMatch(part -> facts.isAtLeast(part, 0));
    }

    /** The number of heaps is a guess, which the kernel checks. */
    static List<KernelText> of(Clause.Move clause, Theory theory) {
        boolean isInteger = clause.item().type().equals(Type.INTEGER);
        int heaps = Terms.vectorOf(clause.item())
                .or(() -> Terms.parts(clause.item())
                        .filter(any -> !isInteger)
                        .flatMap(part -> Terms.vectorOf(part).stream())
                        .findFirst())
                .map(List::size)
                .orElse(1);
        if (heaps == 0 || heaps > MOST_HEAPS) {
            return List.of();
        }
        Supplier<MoveKernel> sure = () -> new MoveKernel(clause, theory, heaps, true);
        Optional<KernelText> moves = sure.get().moves().filter(MoveKernel::asksNothing);
        if (moves.isEmpty()) {
            return new MoveKernel(clause, theory, heaps, false).moves().stream().toList();
        }
        return sure.get()
                .ray()
                .flatMap(ray -> sure.get().onRay().map(onRay -> List.of(moves.get(), ray, onRay)))
                .orElse(List.of(moves.get()));
    }

    /** What is asked of plain code is not checked when the kernel is compiled. */
    static boolean asksNothing(KernelText kernel) {
        return kernel.outside().stream().allMatch(part -> part.parameters().isEmpty());
    }

    private Optional<KernelText> moves() {
        return write(isSure ? "$sureMoves" : "$moves", numbered("$s"), () -> loops(0));
    }

    /** Empty unless the clause is sure, and one variable runs along a ray. */
    private Optional<KernelText> ray() {
        List<Loops.Loop> levels = clause.members().loops().levels();
        if (!isSure || levels.size() != 1 || !(levels.get(0).domain() instanceof Term.Range range)) {
            return Optional.empty();
        }
        List<Long> slopes = coordinates.stream()
                .map(part -> facts.slope(part, variable()).orElse(-1L))
                .toList();
        if (Collections.min(slopes) < 0 || Collections.max(slopes) == 0) {
            return Optional.empty();
        }
        return write("$ray", "$j", () -> {
            String low = writer.value(range.low());
            Optional<String> end = writer.end(range);
            String name = writer.name(variable());
            Stream<String> count = end.map(past -> form("-", past, name)).stream();
            Stream<String> vectors = Stream.concat(
                    coordinates.stream().map(writer::value), slopes.stream().map(String::valueOf));
            return Optional.of(form("let", name, low, form("yield", Stream.concat(vectors, count))));
        });
    }

    private Optional<KernelText> onRay() {
        Loops loops = clause.members().loops();
        return write("$onRay", "$j", () -> {
            String low = writer.value(((Term.Range) loops.levels().get(0).domain()).low());
            String name = writer.name(variable());
            String condition = loops.filter().map(writer::condition).orElse("(true)");
            return Optional.of(form("let", name, form("+", low, "$j"), form("if", condition, "(yield 1)")));
        });
    }

    private Symbol variable() {
        return clause.members().loops().symbols().findFirst().orElseThrow();
    }

    /** The argument is the list of the heaps and some more numbers. */
    private Optional<KernelText> write(String argument, String more, Supplier<Optional<String>> members) {
        String heap = writer.name(clause.heap());
        return members.get().flatMap(loops -> {
            String body = isSure ? facts.guarded(writer, loops) : loops;
            for (int i = 0; heaps > 1 && i < heaps; i++) {
                body = body.replace(form("at", heap, Integer.toString(i)), "$h" + i);
            }
            body = form("let", heap, heaps == 1 ? "$h0" : form("slice", argument, "0", Integer.toString(heaps)), body);
            String names = form("list", numbered("$h"), more);
            return writer.finish(argument, Optional.of(form("let", names, argument, body)));
        });
    }

    private String numbered(String prefix) {
        return IntStream.range(0, heaps).mapToObj(i -> prefix + i).collect(Collectors.joining(" "));
    }

    private Optional<String> loops(int level) {
        Loops loops = clause.members().loops();
        if (level == loops.levels().size()) {
            return Optional.of(loops.filter()
                    .map(filter -> form("if", writer.condition(filter), item()))
                    .orElseGet(this::item));
        }
        Loops.Loop loop = loops.levels().get(level);
        return domain(loop).flatMap(domain -> {
            String pattern = writer.pattern(loop.pattern());
            return loops(level + 1).map(inner -> form("for", pattern, domain, inner));
        });
    }

    /** A range ends where its moves take more than there is, if no error can lie beyond. */
    private Optional<String> domain(Loops.Loop loop) {
        if (!(loop.domain() instanceof Term.Range range)) {
            return Optional.of(writer.value(loop.domain(), "list"));
        }
        Stream<String> ends = IntStream.range(0, isSure ? heaps : 0)
                .filter(i -> outgrows(coordinates.get(i), ((Pattern.Single) loop.pattern()).symbol()))
                .mapToObj(i -> form("+", "$h" + i, "1"));
        return Stream.concat(writer.end(range).stream(), ends)
                .reduce((a, b) -> form("min", a, b))
                .map(end -> form("range", writer.value(range.low()), end));
    }

    /** Whether a sum or a product of natural numbers is at least a variable. */
    private boolean outgrows(Term term, Symbol variable) {
        if (!(term instanceof Term.Binary binary)) {
            return Terms.is(term, variable);
        }
        int other = binary.operator() == Operator.PLUS ? 0 : 1;
        return (binary.operator() == Operator.PLUS || binary.operator() == Operator.TIMES)
                && (outgrows(binary.left(), variable) && facts.isAtLeast(binary.right(), other)
                        || outgrows(binary.right(), variable) && facts.isAtLeast(binary.left(), other));
    }

    private String item() {
        String distance = IntStream.range(0, heaps)
                .mapToObj(i -> form("*", "$m" + i, "$s" + i))
                .reduce((a, b) -> form("+", a, b))
                .orElseThrow();
        String text = form("let", "$d", distance, "(if (> $d 0) (yield $d))");
        for (int i = 0; i < heaps; i++) {
            text = form("if", form("<=", "$m" + i, "$h" + i), text);
        }
        for (int i = 0; !isSure && i < heaps; i++) {
            text = form("if", form("<", "$m" + i, "0"), GIVE_UP, text);
        }
        boolean isSet = clause.item().type().kind() == Type.Kind.SET;
        if (isSet || coordinates.size() != heaps) {
            String pattern = heaps == 1 ? "(integer $m0)" : form("list", numbered("$m"));
            return form(isSet ? "for" : "let", pattern, writer.value(clause.item(), "integers"), text);
        }
        for (int i = 0; i < heaps; i++) {
            text = form("let", form("integer", "$m" + i), writer.value(coordinates.get(i)), text);
        }
        return text;
    }
}
