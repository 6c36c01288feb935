/** Reads a claim as first-order sentences, with an unknown relation for each table and game that it needs. A proof is only as
 * right as this reading, so it uses nothing of the search but advice that becomes a sentence too. */
package org.greedy.dsl.sentences;
