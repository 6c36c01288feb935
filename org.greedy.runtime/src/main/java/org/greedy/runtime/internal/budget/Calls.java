package org.greedy.runtime.internal.budget;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.collections.Tuple;
import org.greedy.runtime.internal.values.Footprint;
import org.greedy.runtime.internal.values.Nameable;
import org.greedy.runtime.internal.values.Texts;

/**
 * The remembered results of calls. They are kept in two generations, so that a long run forgets the oldest. Of a short
 * formula on integers only recent results are kept, since keeping millions takes longer than working them out again.
 */
public final class Calls {
    private static final int ENTRY_BYTES = 128;
    private static final int STEPS_OF_A_FORMULA = 64;
    private static final int RECENT_BITS = 10;

    /** The result of a formula, with the steps that it took. */
    private record Recent(Key key, Remembered result, long steps) {}

    private final Memory.Account account = new Memory.Account(this::forget);
    private Map<Key, Remembered> young = new HashMap<>();
    private Map<Key, Remembered> old = Map.of();
    private long youngBytes;
    private long oldBytes;

    /** A new result takes the place of any with the same slot. Empty until there is one. */
    private Recent[] recent = {};

    /** The game whose positions the arguments are, if any. */
    private final List<Value> game;

    public Calls() {
        game = List.of();
    }

    /** For the positions of one game. A caller that is run again might make another, so the stack stays above it. */
    public Calls(Game game) {
        this.game = List.of(game);
    }

    public Value call(String name, Value[] arguments, Supplier<? extends Value> body) {
        Context context = Context.current();
        Key key = new Key(name, arguments);
        Recent last = recent.length == 0 ? null : recent[key.slot()];
        if (last != null && last.key.equals(key) && last.result.isGoodIn(context)) {
            // At its full price, so that no long recursion passes for a formula.
            context.meter().tick(1 + last.steps);
            return last.result.use(context);
        }
        Remembered known = young.get(key);
        if (known == null) {
            known = old.get(key);
        }
        account.touch();
        if (known != null && known.isGoodIn(context)) {
            context.rememberedCalls++;
            return known.use(context);
        }
        return context.recursion().run(new Call(key, body));
    }

    private void remember(Key key, Remembered result) {
        long bytes = ENTRY_BYTES + Footprint.of(result.value()).bytes();
        for (Value argument : key.arguments) {
            bytes += Footprint.of(argument).bytes();
        }
        // Values share their parts, so a vast estimate is likelier wrong than right.
        long capacity = Memory.capacity();
        bytes = Math.min(bytes, capacity / 64);
        if (youngBytes > capacity / 4) {
            account.release(oldBytes);
            old = young;
            oldBytes = youngBytes;
            young = new HashMap<>();
            youngBytes = 0;
        }
        account.reserve(bytes);
        youngBytes += bytes;
        young.put(key, result);
    }

    private void noteRecent(Recent result) {
        if (recent.length == 0) {
            recent = new Recent[1 << RECENT_BITS];
        }
        recent[result.key.slot()] = result;
    }

    private void forget() {
        recent = new Recent[0];
        young = new HashMap<>();
        old = Map.of();
        youngBytes = 0;
        oldBytes = 0;
    }

    private static final class Key {
        private final String name;
        private final Value[] arguments;
        private final int hash;

        Key(String name, Value[] arguments) {
            this.name = name;
            this.arguments = arguments;
            int mixed = name.hashCode();
            for (Value argument : arguments) {
                mixed = mixed * Tuple.HASH_FACTOR + argument.hashCode();
            }
            hash = mixed;
        }

        int slot() {
            return hash & (1 << RECENT_BITS) - 1;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && name.equals(key.name) && Arrays.equals(arguments, key.arguments);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public String toString() {
            return arguments.length == 0
                    ? name
                    : Stream.of(arguments).map(Texts::brief).collect(Collectors.joining(", ", name + "(", ")"));
        }
    }

    private final class Call extends Recursion.Task {
        private final Key key;
        private final Supplier<? extends Value> body;

        Call(Key key, Supplier<? extends Value> body) {
            this.key = key;
            this.body = body;
        }

        @Override
        protected Value compute(Context context) {
            long start = context.meter().steps();
            long rememberedCalls = context.rememberedCalls;
            Remembered result = Remembered.of(context, body);
            long steps = context.meter().steps() - start;
            // A call that rests on a remembered one is kept too, or a recursion would do its last steps over and over.
            if (context.rememberedCalls == rememberedCalls
                    && steps < STEPS_OF_A_FORMULA
                    && isOnIntegers(result.value())) {
                noteRecent(new Recent(key, result, steps));
                return result.use(context);
            }
            if (result.value() instanceof Nameable made) {
                made.offerName(key::toString);
            }
            remember(key, result);
            context.rememberedCalls++;
            return result.use(context);
        }

        private boolean isOnIntegers(Value result) {
            for (Value argument : key.arguments) {
                if (!isSmall(argument)) {
                    return false;
                }
            }
            return game.isEmpty() && key.arguments.length > 0 && (isSmall(result) || result instanceof Truth);
        }

        private static boolean isSmall(Value value) {
            return value instanceof Int n && n.fitsLong();
        }

        @Override
        protected List<Value> identities() {
            return game.isEmpty() ? Footprint.identitiesIn(key.arguments) : game;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Call call && owner() == call.owner() && key.equals(call.key);
        }

        private Calls owner() {
            return Calls.this;
        }

        @Override
        public int hashCode() {
            return key.hashCode();
        }

        @Override
        public String toString() {
            return game.isEmpty()
                    ? key.toString()
                    : game.get(0)
                            + Texts.brief(
                                    key.arguments.length == 1 && key.arguments[0] instanceof Tuple heaps
                                            ? heaps
                                            : ListValue.of(key.arguments));
        }
    }
}
