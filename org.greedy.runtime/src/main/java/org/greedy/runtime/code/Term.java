package org.greedy.runtime.code;

import java.util.List;
import java.util.stream.Stream;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.algebras.Table;
import org.greedy.runtime.internal.claims.Reading;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.values.Texts;

/** One side of a law: variables and elements, joined by the product and its two divisions. */
public abstract class Term {
    Term() {}

    public static Term variable(String name) {
        return new Variable(name, -1);
    }

    public static Term element(Int value) {
        return new Element(value);
    }

    public Term times(Term right) {
        return new Operation(this, '*', right, null, null);
    }

    /** The left division {@code this \ right}. */
    public Term under(Term right) {
        return new Operation(this, '\\', right, null, null);
    }

    /** The right division {@code this / right}. */
    public Term over(Term right) {
        return new Operation(this, '/', right, null, null);
    }

    /** This term in a table. Its variables are numbered by their place in a list, which new ones join. */
    abstract Term in(Table table, List<String> variables);

    /** The value, or -1 if something on the way does not fit a long. */
    abstract long small(long[] values);

    abstract Int exact(long[] values);

    /** The term with the variables' values written in. */
    abstract String text(long[] values, boolean isOperand);

    /** The cells that the value is read from, innermost first. */
    Stream<Reading> readings(long[] values) {
        return Stream.empty();
    }

    private static final class Variable extends Term {
        private final String name;
        private final int number;

        Variable(String name, int number) {
            this.name = name;
            this.number = number;
        }

        @Override
        Term in(Table table, List<String> variables) {
            if (!variables.contains(name)) {
                variables.add(name);
            }
            return new Variable(name, variables.indexOf(name));
        }

        @Override
        long small(long[] values) {
            return values[number];
        }

        @Override
        Int exact(long[] values) {
            return Int.of(values[number]);
        }

        @Override
        String text(long[] values, boolean isOperand) {
            return Long.toString(values[number]);
        }
    }

    private static final class Element extends Term {
        private final Int value;

        Element(Int value) {
            this.value = value;
        }

        @Override
        Term in(Table table, List<String> variables) {
            if (table.order().filter(order -> value.compareTo(order) >= 0).isPresent()) {
                throw new EvaluationError(
                        "no-such-cell",
                        "the law names the element " + Texts.brief(value) + ", but " + table + " has order "
                                + table.order().orElseThrow());
            }
            return this;
        }

        @Override
        long small(long[] values) {
            return Naturals.orMinusOne(value);
        }

        @Override
        Int exact(long[] values) {
            return value;
        }

        @Override
        String text(long[] values, boolean isOperand) {
            return Texts.brief(value);
        }
    }

    private static final class Operation extends Term {
        private final Term left;
        private final char symbol;
        private final Term right;
        private final Table product;
        private final Table table;

        Operation(Term left, char symbol, Term right, Table product, Table table) {
            this.product = product;
            this.left = left;
            this.symbol = symbol;
            this.right = right;
            this.table = table;
        }

        @Override
        Term in(Table algebra, List<String> variables) {
            Table operation =
                    symbol == '*' ? algebra : symbol == '/' ? algebra.rightDivision() : algebra.leftDivision();
            return new Operation(left.in(algebra, variables), symbol, right.in(algebra, variables), algebra, operation);
        }

        @Override
        long small(long[] values) {
            long x = left.small(values);
            long y = right.small(values);
            return (x | y) < 0 ? -1 : table.small(x, y);
        }

        @Override
        Int exact(long[] values) {
            return table.at(left.exact(values), right.exact(values));
        }

        @Override
        String text(long[] values, boolean isOperand) {
            String text = left.text(values, true) + " " + symbol + " " + right.text(values, true);
            return isOperand ? "(" + text + ")" : text;
        }

        @Override
        Stream<Reading> readings(long[] values) {
            Int a = left.exact(values);
            Int b = right.exact(values);
            Int c = table.at(a, b);
            List<Int> cell = symbol == '*' ? List.of(a, b) : symbol == '/' ? List.of(c, b) : List.of(a, c);
            return Stream.concat(
                    Stream.concat(left.readings(values), right.readings(values)),
                    Stream.of(new Reading(product, cell)));
        }
    }
}
