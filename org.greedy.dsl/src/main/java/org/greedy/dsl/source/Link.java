package org.greedy.dsl.source;

import java.io.Serializable;

/** A path as an import or a load writes it, with the name of the source in which it stands. */
public record Link(String from, String written) implements Serializable {}
