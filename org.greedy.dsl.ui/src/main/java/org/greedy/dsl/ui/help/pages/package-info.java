/** The manual as immutable pages, read from the Markdown that the build packs. It knows no toolkit. */
package org.greedy.dsl.ui.help.pages;
