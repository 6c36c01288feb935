/** A finished proof for people and other programs: as text, as diagrams and for Walnut. No verdict rests on it. */
package org.greedy.proof.publishing;
