/** The two ways in which {@code greedy console} talks: on a terminal, with JLine, and through a pipe. */
package org.greedy.cli.console;
