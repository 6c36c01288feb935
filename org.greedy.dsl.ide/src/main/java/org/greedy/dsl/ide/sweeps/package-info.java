/** A sweep as an editor starts it, and its results as a table that is sorted and filtered. It uses {@code org.greedy.dsl.sweeps}. */
package org.greedy.dsl.ide.sweeps;
