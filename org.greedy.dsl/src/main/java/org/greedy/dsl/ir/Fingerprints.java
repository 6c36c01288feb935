package org.greedy.dsl.ir;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.greedy.dsl.source.Span;

/**
 * A digest of each routine and question of a program: of its text, and of all that it calls. Two with one fingerprint
 * have the same results, wherever they stand and whatever else has been edited.
 */
public final class Fingerprints {
    private final Program program;
    private final Map<Signature, HashCode> routines = new HashMap<>();
    private final Map<HashCode, Routine> owners = new HashMap<>();
    /** The routines that have been entered and have no fingerprint yet, with their places in that order. */
    private final Map<Signature, Integer> places = new HashMap<>();

    private final List<Routine> open = new ArrayList<>();

    /** It recurses along calls, so it needs a deep stack. */
    public Fingerprints(Program program) {
        this.program = program;
        program.routines().keySet().forEach(this::visit);
    }

    public HashCode of(Routine routine) {
        return routines.get(routine.signature());
    }

    public HashCode of(Question question) {
        Hasher hasher = add(Hashing.sha256().newHasher(), question.span());
        Stream.concat(Stream.of(question.body()), question.window().stream()).forEach(expr -> addCallees(hasher, expr));
        return hasher.hash();
    }

    public Optional<Routine> routineWith(HashCode fingerprint) {
        return Optional.ofNullable(owners.get(fingerprint));
    }

    /** Tarjan's search, since routines that call one another share a digest. Returns the first open place reached. */
    private int visit(Signature signature) {
        if (routines.containsKey(signature) || places.containsKey(signature)) {
            return places.getOrDefault(signature, Integer.MAX_VALUE);
        }
        Routine routine = program.routines().get(signature);
        int place = open.size();
        places.put(signature, place);
        open.add(routine);
        int first = place;
        for (Signature callee : calleesOf(routine.body(), new LinkedHashSet<>())) {
            first = Math.min(first, visit(callee));
        }
        if (first == place) {
            close(open.subList(place, open.size()));
        }
        return first;
    }

    private void close(List<Routine> cycle) {
        cycle.sort(Comparator.comparing(
                        (Routine routine) -> routine.extent().source().name())
                .thenComparing(routine -> routine.signature().name()));
        Hasher hasher = Hashing.sha256().newHasher();
        cycle.forEach(routine -> addCallees(add(hasher, routine.extent()), routine.body()));
        byte[] shared = hasher.hash().asBytes();
        for (int i = 0; i < cycle.size(); i++) {
            HashCode own =
                    Hashing.sha256().newHasher().putBytes(shared).putInt(i).hash();
            routines.put(cycle.get(i).signature(), own);
            owners.put(own, cycle.get(i));
            places.remove(cycle.get(i).signature());
        }
        cycle.clear();
    }

    private static Hasher add(Hasher hasher, Span text) {
        return hasher.putUnencodedChars(text.source().name())
                .putInt(text.length())
                .putUnencodedChars(text.text());
    }

    /** A callee in the same cycle has no fingerprint yet, and is known by its name. */
    private void addCallees(Hasher hasher, Expr expr) {
        for (Signature callee : calleesOf(expr, new LinkedHashSet<>())) {
            hasher.putUnencodedChars(callee.source().name() + "\n" + callee.name() + "\n" + routines.get(callee));
        }
    }

    private static Set<Signature> calleesOf(Expr expr, Set<Signature> found) {
        if (expr instanceof Expr.Call call) {
            found.add(call.callee());
        }
        for (Expr child : expr.children()) {
            calleesOf(child, found);
        }
        return found;
    }
}
