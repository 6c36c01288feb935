/** The answers that an editor shows, kept under fingerprints, and those of full runs on the disk too. It may use analysis and the language. */
package org.greedy.dsl.ide.results;
