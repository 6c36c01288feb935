/** Run All: its commands, its job, and the view that lists its answers. */
package org.greedy.dsl.ui.runs;
