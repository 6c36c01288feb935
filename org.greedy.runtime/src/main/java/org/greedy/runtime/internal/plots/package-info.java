/** Figures of tables, sets and automata, as PNG and SVG. It may use formats and what they use. */
package org.greedy.runtime.internal.plots;
