package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.ir.Program;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Relation;
import org.greedy.runtime.Store;

/** One claim, read as sentences. The claim holds if its proposition, its premises and the absence of its hazards all do. */
public final class Reading {
    private static final int MOST_HEAPS = 8;

    final Theory theory;
    final Scope scope;
    /** Those of the claim, as opposed to those of a rule. */
    final List<Hazard> hazards;

    final Constants constants;
    final Arithmetic arithmetic;
    final Comparisons comparisons;
    final Sets sets;
    final LoopReading loops;
    final Families families;
    final Cells cells;
    final Games games;
    final Properties properties;
    final Calls calls;
    private final Proposition claim;

    /**
     * It may end in {@link OutOfReach}.
     *
     * @param spellsOut whether to spell out every range that is not too long, so that a rule has no variable parameter
     */
    public Reading(Program program, Term term, boolean spellsOut, Advisor advisor, Store store) {
        theory = program.theory();
        scope = new Scope(advisor, new Site(term, Map.of()));
        hazards = scope.hazards();
        constants = new Constants(program, store);
        arithmetic = new Arithmetic(this);
        comparisons = new Comparisons(this);
        sets = new Sets(this);
        loops = new LoopReading(this, spellsOut);
        families = new Families(this);
        cells = new Cells(this);
        games = new Games(this);
        properties = new Properties(this);
        calls = new Calls(this);
        TermReading terms = new TermReading(this, Map.of());
        Proposition whole = terms.claim(term);
        // A quantifier that evaluation has refuted is read after all, since a bare "false" has no least witness.
        claim = term instanceof Term.Quantifier quantifier && whole.formula().equals(Formulas.FALSE)
                ? loops.quantifier(quantifier, terms)
                : whole;
    }

    public Proposition claim() {
        return claim;
    }

    public List<Hazard> hazards() {
        return hazards;
    }

    public List<Premise> premises() {
        return scope.premises();
    }

    public Constants constants() {
        return constants;
    }

    /** The sets that an unknown may turn out to be. */
    public List<Relation> comparedSets() {
        return sets.compared();
    }

    public Subject subjectOf(Relation.Unknown unknown) {
        return families.subjectOf(unknown);
    }

    /** Whether spelling out would give another reading. */
    public boolean hasKeptRange() {
        return loops.hasKeptRange();
    }

    <T extends Symbolic> T as(Class<T> kind, Symbolic value) {
        if (!kind.isInstance(value)) {
            throw wrongKind(value);
        }
        return kind.cast(value);
    }

    OutOfReach wrongKind(Symbolic value) {
        return value instanceof Symbolic.Opaque opaque ? opaque.why() : wrongKind();
    }

    OutOfReach wrongKind() {
        return scope.outOfReach("uses a value in a way that automata cannot follow");
    }

    /** A number of heaps or of coordinates. */
    Cases<Integer> count(Symbolic value) {
        return arithmetic.integer(value).then(arithmetic::constant).map(count -> {
            if (count.signum() <= 0 || count.compareTo(BigInteger.valueOf(MOST_HEAPS)) > 0) {
                throw scope.outOfReach("needs from 1 to " + MOST_HEAPS + " coordinates");
            }
            return count.intValue();
        });
    }
}
