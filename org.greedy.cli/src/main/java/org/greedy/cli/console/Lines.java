package org.greedy.cli.console;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ide.assist.Proposal;
import org.greedy.dsl.ide.console.Typed;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine where an input ends, and how a word may go on. Its own parser would read quotes as a shell does. */
record Lines(Conversation conversation) implements Parser, Completer {
    private static final Pattern WORD = Pattern.compile("(?<=import \")[^\"\\n]*+\\z|(?U)(?<!\\w)\\w*+\\z");

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && Typed.goesOn(line)) {
            throw new EOFError(-1, cursor, "the input goes on");
        }
        Matcher word = WORD.matcher(line).region(0, cursor);
        return new Line(line, cursor, word.find() ? word.group() : "");
    }

    @Override
    public boolean isEscapeChar(char symbol) {
        return false;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        Completion completion = conversation.complete(line.line(), line.cursor());
        if (completion.start() == line.cursor() - line.word().length()) {
            completion.proposals().stream()
                    .map(Proposal::label)
                    .distinct()
                    .forEach(word -> candidates.add(new Candidate(word, word, null, null, null, null, false)));
        }
    }

    /** An input, of which only the word before the cursor matters. */
    private record Line(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean isComplete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }
    }
}
