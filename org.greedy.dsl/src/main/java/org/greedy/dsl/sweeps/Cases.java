package org.greedy.dsl.sweeps;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.greedy.dsl.core.Builtin;
import org.greedy.dsl.core.Loops;
import org.greedy.dsl.core.Pattern;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Terms;
import org.greedy.dsl.core.Type;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.FunctionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.TextValue;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.collections.LazyList;
import org.greedy.runtime.internal.collections.Subsets;
import org.greedy.runtime.internal.values.Texts;

/**
 * Finds the cases of a sweep by their indices, which count every choice of the variables, also those that the condition
 * leaves out. It holds one domain for each loop, and goes on from the last case that it found. Each method needs a run.
 */
final class Cases {
    private static final int LONGEST_LABEL = 1000;

    private final Sweep sweep;
    private final Interpreter interpreter;
    private final List<Loops.Loop> loops;
    private final int last;

    /** For each loop, its domain as a function of the outer items. Null where it depends on none. */
    private final FunctionValue[] dependent;

    private final CollectionValue[] domains;
    private final int[] sizes;
    private final int[] places;
    private final Value[] items;

    /** The index of the first case with the present outer items. */
    private long first = Long.MAX_VALUE;

    Cases(Sweep sweep, Interpreter interpreter) {
        this.sweep = sweep;
        this.interpreter = interpreter;
        loops = sweep.loops.levels();
        last = loops.size() - 1;
        dependent = new FunctionValue[loops.size()];
        domains = new CollectionValue[loops.size()];
        sizes = new int[loops.size()];
        places = new int[loops.size()];
        items = new Value[loops.size()];
        for (int level = 1; level <= last; level++) {
            Term domain = evaluatedFor(level);
            if (Terms.mentions(domain, sweep.loops.symbols().toList())) {
                dependent[level] =
                        interpreter.valueOf(sweep.functionOf(domain, level)).asFunction();
            }
        }
    }

    /** The subsets of a set would be most of the cases at once, so only the set itself is evaluated. */
    private Optional<Term> setBelow(int level) {
        return Terms.argumentsOf(loops.get(level).domain(), Builtin.SUBSETS).map(arguments -> arguments.get(0));
    }

    private Term evaluatedFor(int level) {
        return setBelow(level).orElse(loops.get(level).domain());
    }

    /** It meets every domain, and so every error in one. */
    int count() {
        try (Meter.Stage stage = Meter.current().begin("counting cases", 0)) {
            for (boolean hasMore = start(); hasMore; hasMore = next()) {
                stage.advance(sizes[last]);
                if (first + sizes[last] > Integer.MAX_VALUE) {
                    throw tooMany(last);
                }
            }
        }
        int count = (int) first;
        first = Long.MAX_VALUE;
        return count;
    }

    private SweepProblem tooMany(int level) {
        return Sweep.refusal(loops.get(level).domain().span(), "a sweep can have at most 2^31 - 1 cases");
    }

    /** Turns to a case, and returns the item of each loop. */
    Value[] seek(int index) {
        boolean hasMore = index >= first || start();
        while (hasMore && index >= first + sizes[last]) {
            hasMore = next();
        }
        if (!hasMore) {
            throw Sweep.refusal(sweep.question.span(), "the domains have fewer cases than when they were counted");
        }
        choose(last, (int) (index - first));
        return items.clone();
    }

    private boolean start() {
        first = 0;
        open(0);
        return advance(0);
    }

    private boolean next() {
        first += sizes[last];
        return advance(last - 1);
    }

    /** Moves the outer loops on, as an odometer does. Returns false at their end. */
    private boolean advance(int from) {
        Meter meter = Meter.current();
        int level = from;
        while (0 <= level && level < last) {
            meter.tick();
            if (places[level] + 1 < sizes[level]) {
                choose(level, places[level] + 1);
                open(++level);
            } else {
                level--;
            }
        }
        return level >= 0;
    }

    private void choose(int level, int place) {
        places[level] = place;
        items[level] = Texts.takenFrom(domains[level], domains[level].get(place));
    }

    private void open(int level) {
        places[level] = -1;
        if (loops.get(level).repeatsDomain()) {
            domains[level] = domains[level - 1];
            sizes[level] = sizes[level - 1];
        } else if (dependent[level] != null || domains[level] == null) {
            Term written = evaluatedFor(level);
            Value domain = dependent[level] != null
                    ? dependent[level].apply(Arrays.copyOf(items, level))
                    : interpreter.valueOf(sweep.lower(Keyword.SHOW, written));
            domains[level] = written.span()
                    .answerFor(() ->
                            setBelow(level).isPresent() ? Subsets.byIndex(domain.asSet()) : domain.asCollection());
            sizes[level] = sizeOf(level);
        }
    }

    private int sizeOf(int level) {
        Span span = loops.get(level).domain().span();
        if (domains[level] instanceof SetValue set && !set.isFinite() || LazyList.isEndless(domains[level])) {
            throw Sweep.refusal(span, "a sweep needs finite domains, and this one has no end; give it a bound");
        }
        Int size = domains[level].size();
        if (Context.current().isProvisional()) {
            throw Sweep.refusal(
                    span,
                    "this domain rests on the window or on a guess, so cases could be missed; give each range in it a"
                            + " bound, or move its condition to the sweep's own where");
        } else if (size.compareTo(Int.of(Integer.MAX_VALUE)) > 0) {
            throw tooMany(level);
        }
        return (int) size.toLong();
    }

    /** The variables of the present case, as a record shows them. */
    Map<String, Value> variables() {
        Map<String, Value> variables = new LinkedHashMap<>();
        for (int level = 0; level <= last; level++) {
            name(loops.get(level).pattern(), items[level], variables);
        }
        return variables;
    }

    /** An item that does not fit its pattern is an error of the case, and stands whole for each variable. */
    private static void name(Pattern pattern, Value item, Map<String, Value> variables) {
        if (pattern instanceof Pattern.Vector vector
                && item instanceof ListValue list
                && isListed(list)
                && list.size().equals(Int.of(vector.parts().size()))) {
            for (int i = 0; i < vector.parts().size(); i++) {
                name(vector.parts().get(i), list.get(i), variables);
            }
        } else {
            pattern.symbols().forEach(symbol -> variables.put(symbol.name(), label(item)));
        }
    }

    /** Whatever would have to be computed, such as a table, goes by its name. */
    private static Value label(Value item) {
        if (item instanceof CollectionValue collection && isListed(collection)) {
            return ListValue.of(collection.items().stream().map(Cases::label).toArray(Value[]::new));
        }
        return item instanceof Int || item instanceof Truth || item instanceof TextValue
                ? item
                : TextValue.of(Texts.upTo(LONGEST_LABEL, item));
    }

    private static boolean isListed(CollectionValue collection) {
        return (collection instanceof SetValue set ? set.isFinite() : !(collection instanceof LazyList))
                && collection.size().compareTo(Int.of(LONGEST_LABEL)) <= 0;
    }

    /** For each loop, a term for its present item. It may mention the outer variables. */
    List<Term> terms() {
        return IntStream.rangeClosed(0, last).mapToObj(this::termOf).toList();
    }

    private Term termOf(int level) {
        Term domain = loops.get(level).domain();
        Span span = domain.span();
        Type type = domain.type().itemOrAny();
        if (isNatural(items[level])) {
            return new Term.Numeral(items[level].asInt(), 0, span);
        } else if (items[level] instanceof SetValue set
                && isListed(set)
                && set.items().stream().allMatch(Cases::isNatural)) {
            List<Term> members = set.items().stream()
                    .<Term>map(member -> new Term.Numeral(member.asInt(), 0, span))
                    .toList();
            return new Term.Display(true, members, type, span);
        }
        return new Term.LookUp(domain, List.of(new Term.Numeral(Int.of(places[level]), 0, span)), type, span);
    }

    private static boolean isNatural(Value item) {
        return item instanceof Int number && number.isFinite() && number.signum() >= 0;
    }
}
