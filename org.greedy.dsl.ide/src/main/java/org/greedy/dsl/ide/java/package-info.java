/** A user's own Java beside the generated classes: the JDK's compiler checks and completes it, and a process runs it. */
package org.greedy.dsl.ide.java;
