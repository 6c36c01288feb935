package org.greedy.dsl.proving;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Terms;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.sentences.Constants;
import org.greedy.dsl.sentences.Hazard;
import org.greedy.dsl.sentences.Premise;
import org.greedy.dsl.sentences.Proposition;
import org.greedy.dsl.sentences.Reading;
import org.greedy.dsl.sentences.Symbolic;
import org.greedy.proof.Proof;
import org.greedy.proof.automata.Decision;
import org.greedy.proof.certificates.Certificate;
import org.greedy.proof.checker.Checker;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;
import org.greedy.proof.search.Oracle;
import org.greedy.proof.search.Prover;
import org.greedy.runtime.Result;
import org.greedy.runtime.Store;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Allowance;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.verdicts.Results;

/** Decides one reading of a claim. Its verdicts are those that the checker has confirmed. */
final class Attempt {
    /** For the tables behind the guesses. */
    private static final long BYTES = 384L << 20;

    private final Term claim;
    private final Store store = Store.of(BYTES, 1);
    private final Reading reading;
    private final List<Part> parts;
    private final Map<Relation.Unknown, Oracle> oracles = new HashMap<>();
    private final Prover prover;
    private final List<Formula> sentences = new ArrayList<>();
    private final List<Numeration> numerations = new ArrayList<>();
    private final Set<Prover.Solved> solved = new LinkedHashSet<>();

    /** Says what stands between a claim and its proof. */
    static final class Obstacle extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Obstacle(String message) {
            super(message);
        }
    }

    Attempt(Program program, Term claim, boolean spellsOut) {
        this.claim = claim;
        reading = new Reading(program, claim, spellsOut, new BinaryAdvisor(), store);
        parts = Part.of(reading.claim());
        prover = new Prover(
                unknown -> oracles.computeIfAbsent(
                        unknown, any -> new TableOracle(reading.subjectOf(unknown), reading.constants(), store)),
                reading.comparedSets());
    }

    boolean hasKeptRange() {
        return reading.hasKeptRange();
    }

    /** What it is at, as a phrase. */
    String activity() {
        return prover.sought()
                .map(unknown -> "in the search for an automaton for " + unknown)
                .orElse("in deciding the claim with automata");
    }

    /** The checker's objection to a certificate, with no search. */
    Optional<String> objection(Certificate certificate) {
        return Checker.objection(
                Stream.of(
                                reading.premises().stream().map(Premise::sentence),
                                reading.hazards().stream().map(hazard -> hazard.absence(List.of())),
                                parts.stream().map(part -> part.claim().formula()))
                        .flatMap(some -> some)
                        .toList(),
                certificate);
    }

    Finding decide() {
        return Allowance.of(Long.MAX_VALUE - 1, store, Window.DEFAULT, () -> {
            reading.premises().forEach(premise -> rely(premise.sentence(), Numeration.Base.BINARY));
            reading.hazards().forEach(this::ruleOut);
            int first = sentences.size();
            RuntimeException stuck = null;
            for (Part part : parts) {
                try {
                    Decision decision = prover.preparedFor(part.claim().formula());
                    if (!decision.isSatisfiable(part.claim().formula())) {
                        return refutation(part, decision);
                    }
                    rely(part.claim().formula(), decision.numeration());
                } catch (Prover.Stuck open) {
                    // A later part may still be false.
                    stuck = stuck == null ? open : stuck;
                }
            }
            if (stuck != null) {
                throw stuck;
            }
            return proof(numerations.subList(first, numerations.size()));
        });
    }

    private void rely(Formula sentence, Numeration numeration) {
        sentences.add(sentence);
        numerations.add(numeration);
        solved.addAll(prover.solutionsFor(sentence, numeration));
    }

    /** The interpreter reports the error, at the least case that has it. */
    private void ruleOut(Hazard hazard) {
        Formula absence = hazard.absence(List.of());
        Decision decision = prover.preparedFor(absence);
        if (decision.isSatisfiable(absence)) {
            rely(absence, decision.numeration());
            return;
        }
        Map<Variable, BigInteger> values = decision.least(hazard.formula(), hazard.variablesBeside(List.of()))
                .orElseThrow();
        Constants constants = reading.constants();
        String where = Terms.freeSymbols(hazard.site().term()).stream()
                .flatMap(symbol -> hazard.site().values().get(symbol) instanceof Symbolic.Whole whole
                                && values.keySet()
                                        .containsAll(
                                                whole.value().coefficients().keySet())
                        ? Stream.of(symbol + " = " + whole.value().at(values))
                        : Stream.empty())
                .reduce((a, b) -> a + ", " + b)
                .map(text -> " at " + text)
                .orElse("");
        constants
                .close(hazard.site(), values)
                .ifPresent(term -> constants.attempt(() -> Optional.of(constants.valueOf(term))));
        throw new Obstacle(hazard.site() + " " + hazard.what() + where);
    }

    private Finding refutation(Part part, Decision decision) {
        Evidence evidence = new Evidence(decision, reading.constants(), claim.span());
        Result result = evidence.of(part, false);
        rely(Formulas.not(part.claim().formula()), decision.numeration());
        rely(evidence.confirmation(), decision.numeration());
        confirmed();
        return new Finding(result, Optional.empty());
    }

    private Finding proof(List<Numeration> ofParts) {
        Certificate certificate = confirmed();
        boolean isTrivial = reading.claim().formula().equals(Formulas.TRUE);
        List<Proof.Lemma> lemmas = Stream.of(
                        reading.premises().stream()
                                .flatMap(premise -> premise.theorem().stream())
                                .distinct(),
                        solved.stream().map(each -> Lemmas.of(each, reading.subjectOf(each.unknown()))),
                        Stream.of(Lemmas.ofClaim(ofParts, reading.hazards().size(), isTrivial)))
                .flatMap(some -> some)
                .toList();
        Part only = parts.get(0);
        Result result = parts.size() == 1 && only.outer().isEmpty() && only.claim() instanceof Proposition.Some
                ? new Evidence(prover.preparedFor(only.claim().formula()), reading.constants(), claim.span())
                        .of(only, true)
                : Results.check(() -> Claim.HOLDS);
        return new Finding(result, Optional.of(new Proof(lemmas, certificate)));
    }

    private Certificate confirmed() {
        Certificate certificate = new Certificate(
                List.copyOf(numerations),
                solved.stream()
                        .map(each -> new Certificate.Solution(each.unknown().name(), each.numeration(), each.guess()))
                        .toList());
        Checker.objection(sentences, certificate).ifPresent(objection -> {
            throw new Obstacle("the checker refuses what the search found: " + objection);
        });
        return certificate;
    }
}
