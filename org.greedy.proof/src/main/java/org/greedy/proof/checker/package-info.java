/** What a proof has to trust. It decides each sentence anew, and shares only the logic and the certificates with the search. */
package org.greedy.proof.checker;
