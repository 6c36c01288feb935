/** The Result view, which shows the whole answer to the statement at the caret. */
package org.greedy.dsl.ui.result;
