/** The dialog that starts a sweep, its job, and the view of its results. It is a shell over {@code org.greedy.dsl.ide.sweeps}. */
package org.greedy.dsl.ui.sweeps;
