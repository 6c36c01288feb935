package org.greedy.dsl.ir;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.source.Span;

/**
 * A declaration, lowered.
 *
 * @param span its name
 * @param extent all its text
 * @param isRemembered whether its results are kept, and its recursion is unwound
 * @param hasClauses whether it is an algebra or a game written with braces
 */
public record Routine(
        Signature signature,
        List<Expr.Local> parameters,
        Expr body,
        Span span,
        Span extent,
        Optional<String> documentation,
        boolean isRemembered,
        boolean hasClauses) {}
