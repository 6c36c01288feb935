/** Guesses what a table or a game is, and in which numeration. It may use the automata. Nothing final rests on it. */
package org.greedy.proof.search;
