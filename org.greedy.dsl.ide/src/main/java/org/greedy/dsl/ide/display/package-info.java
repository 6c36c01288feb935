/** The whole answer to one statement, as blocks of text, grids and pictures that any shell can show, copy or export. */
package org.greedy.dsl.ide.display;
