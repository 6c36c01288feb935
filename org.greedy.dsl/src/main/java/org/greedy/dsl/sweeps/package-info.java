/** Sweeps: the cases of a comprehension or a forall, each answered by itself, and the file that keeps their records. It uses
 * the front end and evaluation, and knows no shell. */
package org.greedy.dsl.sweeps;
