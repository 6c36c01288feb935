/** The search's own automata, and its decision of sentences. They may use the logic and the certificates. Nothing final rests on them. */
package org.greedy.proof.automata;
