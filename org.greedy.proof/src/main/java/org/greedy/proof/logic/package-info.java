/** First-order sentences about natural numbers. The search and the checker both read them; nothing here decides one. */
package org.greedy.proof.logic;
