package org.greedy.dsl.ir;

import org.greedy.dsl.source.Source;

/** Names a routine. It is all that a call knows, so routines can be recursive and still immutable. */
public record Signature(Source source, String name, Class<?> result) {}
