/** Java beside the generated classes: its editor, problems and runs, or a build path where Eclipse has JDT. */
package org.greedy.dsl.ui.java;
