package org.greedy.dsl.sweeps;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.greedy.dsl.certificates.Digests;
import org.greedy.dsl.core.Loops;
import org.greedy.dsl.core.Operator;
import org.greedy.dsl.core.Pattern;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.core.Substitution;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Terms;
import org.greedy.dsl.core.Type;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.lowering.Lowering;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Window;

/** A comprehension or a forall, taken apart into its loops and what is asked of each case. */
public final class Sweep {
    private static final int DIGEST_LENGTH = 16;
    private static final int MOST_UNFOLDINGS = 20;

    /**
     * How each case is answered.
     *
     * @param timeout zero for none
     * @param proves whether a claim that holds below the window is to be proved
     */
    public record Settings(Window window, Duration timeout, boolean proves) {}

    final Program program;
    final Settings settings;
    final Loops loops;

    /** The claim, or the item of the list. */
    final Term item;

    /** It stands for any one case. */
    final Question question;

    private final boolean isForall;
    private final String digest;

    /** The program's one question is the sweep's expression. It needs a deep stack. */
    public Sweep(Program program, Settings settings) {
        this.program = program;
        this.settings = settings;
        program.missingTables().stream().findFirst().ifPresent(missing -> {
            throw new SweepProblem(missing);
        });
        Question whole = program.questions().get(0);
        Term term = unfolded(whole.query().term());
        if (!hasCases(term)) {
            throw refusal(
                    whole.query().term().span(),
                    "a sweep needs a list such as [f(n) for n in 0..99], or a claim such as forall n in 0..99: f(n) > 0");
        } else if (term instanceof Term.Quantifier quantifier) {
            isForall = true;
            loops = quantifier.loops();
            item = quantifier.claim();
        } else {
            Term.Comprehension list = (Term.Comprehension) term;
            List<Term> items = list.members().items();
            isForall = false;
            loops = list.members().loops();
            item = items.size() == 1 ? items.get(0) : new Term.Display(false, items, list.type(), list.span());
        }
        if (settings.proves && !Type.TRUTH.accepts(item.type())) {
            throw refusal(item.span(), "only a claim can be proved, and this is " + item.type());
        }
        Keyword keyword = isForall || settings.proves ? Keyword.CHECK : Keyword.SHOW;
        question = new Question(query(keyword, term), whole.body(), Optional.empty());
        String meaning = Digests.ofMeaning(program.theory(), term) + " " + keyword + " " + settings.window.toValue();
        // With a letter first, no spreadsheet takes it for a number.
        digest = "s" + Digests.of(meaning).substring(0, DIGEST_LENGTH);
    }

    /** Whether a term is written as a forall or as a list with loops. */
    public static boolean hasCases(Term term) {
        return term instanceof Term.Quantifier quantifier && quantifier.isUniversal()
                || term instanceof Term.Comprehension list
                        && !list.isSet()
                        && !list.members().loops().levels().isEmpty();
    }

    static SweepProblem refusal(Span span, String message) {
        return new SweepProblem(Diagnostic.error(span, Codes.NOT_A_SWEEP, message));
    }

    /** A sweep may be kept in its file, as a def. */
    private Term unfolded(Term written) {
        Term term = written;
        for (int i = 0; i < MOST_UNFOLDINGS; i++) {
            if (term instanceof Term.Let let && Terms.isSmall(let)) {
                term = Substitution.inline(let);
            } else if (term instanceof Term.Call call
                    && !call.callee().source().isPrelude()
                    && program.theory().declarations().get(call.callee()) instanceof Statement.Definition definition) {
                term = Substitution.inline(definition, call.arguments());
            }
        }
        return term;
    }

    /** It differs if any record could: by the expression, the declarations that it reaches, or the window. */
    public String digest() {
        return digest;
    }

    static boolean isDigest(String text) {
        return text.length() == 1 + DIGEST_LENGTH;
    }

    /** The names of the variables, as they are written. */
    List<String> variables() {
        return loops.symbols().map(Symbol::name).distinct().toList();
    }

    private static Statement.Query query(Keyword keyword, Term term) {
        return new Statement.Query(keyword, Optional.empty(), term, Optional.empty(), term.span());
    }

    Question lower(Keyword keyword, Term term) {
        return Lowering.lower(program.theory(), query(keyword, term));
    }

    /** A term as a function of the items of so many outer loops. */
    Question functionOf(Term term, int levels) {
        List<Pattern> patterns =
                loops.levels().stream().limit(levels).map(Loops.Loop::pattern).toList();
        return lower(Keyword.SHOW, new Term.Function(patterns, term, term.span()));
    }

    /** One case's claim without variables, as the prover needs it. There is a term for the item of each loop. */
    Question claimOf(List<Term> items) {
        Term claim = loops.filter()
                .filter(any -> isForall)
                .<Term>map(filter -> new Term.Binary(Operator.IMPLIES, filter, item, Type.TRUTH, item.span()))
                .orElse(item);
        for (int level = items.size() - 1; level >= 0; level--) {
            Pattern pattern = loops.levels().get(level).pattern();
            claim = Substitution.inline(new Term.Let(pattern, items.get(level), claim, Type.TRUTH, item.span()));
        }
        return lower(Keyword.CHECK, claim);
    }
}
