/** The manual's view. It sets pages in a text widget, since SWT's browser needs a library that many systems lack. */
package org.greedy.dsl.ui.help;
