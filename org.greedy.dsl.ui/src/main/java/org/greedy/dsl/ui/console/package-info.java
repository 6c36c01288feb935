/** The console view: a transcript, an input with its history, and the thread that joins them to a session. */
package org.greedy.dsl.ui.console;
