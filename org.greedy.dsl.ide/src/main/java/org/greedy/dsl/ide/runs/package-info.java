/** Runs without limits that a user asks for: of the statement at the caret, or of whole files. It may use the workspace and its results. */
package org.greedy.dsl.ide.runs;
