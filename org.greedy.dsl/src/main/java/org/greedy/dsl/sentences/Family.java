package org.greedy.dsl.sentences;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;

/** A table or a game for all values of some parameters. Each of its relations takes those first. */
final class Family {
    /** What its clauses say, and so its values. */
    sealed interface Rule permits GameRules.Moves, TableRules.Clauses {
        Values values();
    }

    private final String name;
    private final List<Variable> parameters;
    private final Site site;
    private final List<Hazard> hazards = new ArrayList<>();
    private Rule rule;

    Family(String name, List<Variable> parameters, Site site) {
        this.name = name;
        this.parameters = parameters;
        this.site = site;
    }

    String name() {
        return name;
    }

    List<Variable> parameters() {
        return parameters;
    }

    Site site() {
        return site;
    }

    /** Their formulas have the parameters free. */
    List<Hazard> hazards() {
        return hazards;
    }

    /** Null while the clauses are being read. */
    Rule rule() {
        return rule;
    }

    void setRule(Rule read) {
        rule = read;
    }

    /** The member whose arguments are the parameters themselves. */
    Instance general() {
        return new Instance(this, Linear.of(parameters));
    }

    /** Says that the clauses are without error for the parameters. */
    Formula isSound() {
        return parameters.isEmpty()
                ? Formulas.TRUE
                : Formulas.shared(Formulas.and(hazards.stream()
                        .map(hazard -> hazard.absence(parameters))
                        .toList()));
    }

    Relation define(int arity, Function<List<Linear>, Formula> body) {
        List<Variable> own = Variable.several("x", arity);
        return new Relation.Defined(name, Lists.joined(parameters, own), body.apply(Linear.of(own)));
    }
}
