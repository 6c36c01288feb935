package org.greedy.runtime.internal.budget;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.runtime.Game;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.collections.Tuple;
import org.greedy.runtime.internal.values.Footprint;
import org.greedy.runtime.internal.values.Nameable;
import org.greedy.runtime.internal.values.Texts;

/** The remembered results of calls. They are kept in two generations, so that a long run forgets the oldest. */
public final class Calls {
    private static final int ENTRY_BYTES = 128;

    private final Memory.Account account = new Memory.Account(this::forget);
    private Map<Key, Remembered> young = new HashMap<>();
    private Map<Key, Remembered> old = Map.of();
    private long youngBytes;
    private long oldBytes;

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
        Remembered known = young.get(key);
        if (known == null) {
            known = old.get(key);
        }
        account.touch();
        if (known != null && known.isGoodIn(context)) {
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

    private void forget() {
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
            Remembered result = Remembered.of(context, body);
            if (result.value() instanceof Nameable made) {
                made.offerName(key::toString);
            }
            remember(key, result);
            return result.use(context);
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
