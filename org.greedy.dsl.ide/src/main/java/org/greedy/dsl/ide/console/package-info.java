/** The console, without a terminal or a toolkit: inputs go into a session, and replies come out. */
package org.greedy.dsl.ide.console;
