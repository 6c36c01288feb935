/** Takes a claim to its proof or its counterexample: by windows, by the search and through the checker. It may use the sentences. */
package org.greedy.dsl.proving;
