/** Shows PNG and SVG files, such as the figures that Greedy exports. */
package org.greedy.dsl.ui.pictures;
