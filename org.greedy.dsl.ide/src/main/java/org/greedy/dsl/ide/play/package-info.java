/** A match between the user and Greedy, on any kind of position, and the rules of heap games for it. */
package org.greedy.dsl.ide.play;
