/** What the search hands to the checker: plain data, none of which is trusted. It may use the logic. */
package org.greedy.proof.certificates;
