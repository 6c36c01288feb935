package org.greedy.dsl.sweeps;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** Reads the lines of a file with their places in bytes, and can go back to any. */
final class LineReader {
    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).limit(0);
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    /** The place of the buffer's first byte. */
    private long start;

    private boolean isEnded = true;

    LineReader(FileChannel channel) {
        this.channel = channel;
    }

    /** The place of the next line. */
    long place() {
        return start + buffer.position();
    }

    void seek(long place) {
        if (start <= place && place <= start + buffer.limit()) {
            buffer.position((int) (place - start));
        } else {
            start = place;
            buffer.limit(0);
        }
    }

    /** Whether the last line that was read has its line break. */
    boolean isEnded() {
        return isEnded;
    }

    /** Null at the end of the file. An editor may have added a byte order mark, or changed the line breaks. */
    String next() throws IOException {
        line.reset();
        byte last = 0;
        while (!isBreak(last) && hasMore()) {
            int from = buffer.position();
            while (!isBreak(last) && buffer.hasRemaining()) {
                last = buffer.get();
            }
            line.write(buffer.array(), from, buffer.position() - from);
        }
        if (line.size() == 0) {
            return null;
        } else if (last == '\r' && hasMore() && buffer.get(buffer.position()) == '\n') {
            buffer.get();
        }
        isEnded = isBreak(last);
        String text = line.toString(StandardCharsets.UTF_8).strip();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static boolean isBreak(byte sign) {
        return sign == '\n' || sign == '\r';
    }

    private boolean hasMore() throws IOException {
        if (!buffer.hasRemaining()) {
            start = place();
            channel.read(buffer.clear(), start);
            buffer.flip();
        }
        return buffer.hasRemaining();
    }
}
