package org.greedy.dsl.ide.analysis;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.greedy.dsl.core.Type;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Value;

/**
 * Copies what is known of a text to another version of it. All of that is records, so one walk serves for terms, symbols
 * and diagnostics, and a new kind of term needs no case here.
 */
final class Relocation {
    /** How to take a record apart and make it again. */
    private record Shape(Method[] components, Constructor<?> constructor) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            try {
                return new Shape(
                        Stream.of(components).map(RecordComponent::getAccessor).toArray(Method[]::new),
                        type.getConstructor(Stream.of(components)
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new)));
            } catch (NoSuchMethodException hidden) {
                throw new IllegalStateException(hidden);
            }
        }
    };

    private final Source from;
    private final Map<Source, Source> sources;
    private final IntUnaryOperator offsets;

    /** Parts that are shared stay shared. */
    private final Map<Object, Object> copies = new IdentityHashMap<>();

    /**
     * @param sources the new version of each source that has one
     * @param offsets where each span of the source {@code from} now starts
     */
    Relocation(Map<Source, Source> sources, Source from, IntUnaryOperator offsets) {
        this.sources = sources;
        this.from = from;
        this.offsets = offsets;
    }

    /** Puts something else in the place of one record, wherever that occurs. */
    <T extends Record> void replace(T old, T replacement) {
        copies.put(old, replacement);
    }

    @SuppressWarnings("unchecked")
    <T> T of(T value) {
        return (T) copy(value);
    }

    private Object copy(Object value) {
        if (value instanceof Span span) {
            int offset = span.source() == from ? offsets.applyAsInt(span.offset()) : span.offset();
            return new Span(of(span.source()), offset, span.length());
        } else if (value instanceof Source source) {
            return sources.getOrDefault(source, source);
        } else if (value instanceof List<?> items) {
            return items.isEmpty() ? items : items.stream().map(this::copy).toList();
        } else if (value instanceof Optional<?> item) {
            return item.map(this::copy);
        } else if (!(value instanceof Record) || value instanceof Type || value instanceof Value) {
            return value;
        }
        Object copy = copies.get(value);
        if (copy == null) {
            copy = rebuilt(value);
            copies.put(value, copy);
        }
        return copy;
    }

    private Object rebuilt(Object record) {
        Shape shape = SHAPES.get(record.getClass());
        Object[] parts = new Object[shape.components.length];
        try {
            for (int i = 0; i < parts.length; i++) {
                parts[i] = copy(shape.components[i].invoke(record));
            }
            return shape.constructor.newInstance(parts);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException(hidden);
        }
    }
}
