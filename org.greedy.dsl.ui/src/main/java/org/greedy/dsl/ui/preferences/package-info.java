/** The live limits and the kept answers: their page, and where the plug-in stores them. */
package org.greedy.dsl.ui.preferences;
