package org.greedy.dsl.ui.help.pages;

/** Where a click leads. */
public sealed interface Link {
    /** To a place in the manual. */
    record Inner(Address address) implements Link {}

    /** To the desktop's browser. */
    record Web(String url) implements Link {}

    /** To a file or a folder among the examples, or with an empty path to all of them. */
    record Example(String path) implements Link {}

    /** To a view of the workbench. */
    record View(String id) implements Link {}

    /** To the wizard for a new file. */
    record NewFile() implements Link {}

    /** Puts code on the clipboard. */
    record Copy(String code) implements Link {}

    /** Adds code to the end of a file. */
    record Add(String file, String code) implements Link {}
}
