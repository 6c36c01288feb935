/** A finished proof, as its readers see it. The packages below hold the logic, the search and the checker. */
package org.greedy.proof;
