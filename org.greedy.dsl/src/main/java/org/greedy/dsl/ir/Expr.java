package org.greedy.dsl.ir;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.greedy.dsl.source.Span;

/**
 * An expression of the IR: calls on the runtime, and little else. Operators, chains, patterns, properties and clauses
 * are all gone, and every conversion of a kind is spelt out, so that its type is the type that Java gives it.
 */
public sealed interface Expr {
    Class<?> type();

    default List<Expr> children() {
        if (this instanceof Call call) {
            return call.arguments();
        } else if (this instanceof Invoke invoke) {
            return invoke.arguments();
        } else if (this instanceof Several several) {
            return several.items();
        } else if (this instanceof Lambda lambda) {
            return List.of(lambda.body());
        } else if (this instanceof If choice) {
            return List.of(choice.condition(), choice.yes(), choice.no());
        } else if (this instanceof Noted noted) {
            return List.of(noted.inner());
        }
        return this instanceof Let let ? List.of(let.bound(), let.body()) : List.of();
    }

    /** The locals that it uses and does not bind itself, in order of appearance. */
    default Set<Local> freeLocals() {
        Set<Local> free = new LinkedHashSet<>();
        collectFree(this, free);
        return free;
    }

    private static void collectFree(Expr expr, Set<Local> free) {
        expr.children().forEach(child -> collectFree(child, free));
        if (expr instanceof Local local) {
            free.add(local);
        } else if (expr instanceof Let let) {
            free.remove(let.local());
        } else if (expr instanceof Lambda lambda) {
            lambda.parameters().forEach(free::remove);
        }
    }

    /** An integer or a list of such constants, or a Java string, int or boolean. */
    record Constant(Object value, Class<?> type) implements Expr {}

    /** A parameter or a variable. The number tells it from others of that name. */
    record Local(String name, int number, Class<?> type) implements Expr {}

    /** A call of a declaration. */
    record Call(Signature callee, List<Expr> arguments, Span span) implements Expr {
        @Override
        public Class<?> type() {
            return callee.result();
        }
    }

    /** A call of a method of the runtime. Unless that is static, the first argument receives it. */
    record Invoke(Method method, List<Expr> arguments, Span span) implements Expr {
        @Override
        public Class<?> type() {
            return method.getReturnType();
        }

        public boolean isStatic() {
            return Modifier.isStatic(method.getModifiers());
        }
    }

    /** The arguments for a method that takes any number. */
    record Several(List<Expr> items, Class<?> type) implements Expr {}

    /** A function for the runtime to call. Its number of parameters says which interface it implements. */
    record Lambda(List<Local> parameters, Expr body) implements Expr {
        @Override
        public Class<?> type() {
            return Object.class;
        }
    }

    /** A choice by a Java boolean. */
    record If(Expr condition, Expr yes, Expr no, Class<?> type) implements Expr {}

    /** Names a value for use in a body. */
    record Let(Local local, Expr bound, Expr body) implements Expr {
        @Override
        public Class<?> type() {
            return body.type();
        }
    }

    /** An expression with a remark that makes messages better. Generated code leaves the remark out. */
    record Noted(Expr inner, Note note) implements Expr {
        @Override
        public Class<?> type() {
            return inner.type();
        }
    }
}
