package org.greedy.dsl.ui.help.pages;

import java.util.List;

/** A part of a page. Each has an anchor, so that a search, the history and a change of width can lead back to it. */
public sealed interface Block {
    String anchor();

    /** All its words, for a search. */
    Prose prose();

    /** Its anchor is the one that GitHub makes. */
    record Heading(String anchor, int level, Prose prose) implements Block {}

    /** The depth counts the lists around it, and the bullet is empty unless it starts an item. */
    record Paragraph(String anchor, int depth, String bullet, Prose prose) implements Block {}

    /** The file is the name after the fence's language, and empty if there is none. */
    record Code(String anchor, String language, String file, Prose prose) implements Block {}

    /** The prose describes it. */
    record Picture(String anchor, String path, Prose prose) implements Block {}

    /** A row of a table. */
    record Row(String anchor, List<Prose> cells) implements Block {
        @Override
        public Prose prose() {
            return Prose.join(cells, " – ");
        }
    }

    /** Its first row is the header. */
    record Table(String anchor, List<Row> rows) implements Block {
        @Override
        public Prose prose() {
            return rows.get(0).prose();
        }
    }
}
