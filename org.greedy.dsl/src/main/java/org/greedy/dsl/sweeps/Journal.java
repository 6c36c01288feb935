package org.greedy.dsl.sweeps;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.BitSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.greedy.dsl.parsing.Specifications;

/**
 * A hidden file beside a sweep's results. Its lock keeps a second run away, and ends with its process. It also notes what
 * no record tells: the cases that the condition left out, and whether a retry is under way. To lose it costs only time.
 */
final class Journal implements Closeable {
    private static final int HEADER_BYTES = 128;
    private static final long MILLIS_BETWEEN_TRIES = 100;

    /** A process whose script was killed needs a moment to end. */
    private static final int TRIES = 15;

    /** To close any channel of a file would end this process's lock on it, so a second one is never opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;
    private BitSet leftOut = new BitSet();
    private String heading = "";
    private boolean isWorthKeeping;

    private Journal(Path file, FileChannel channel) throws IOException {
        this.file = file;
        this.channel = channel;
        isWorthKeeping = channel.size() > 0;
    }

    static Journal lock(Path results) throws IOException {
        Path real = Specifications.identityOf(results);
        Path file = real.resolveSibling("." + real.getFileName() + ".sweep");
        for (int tries = 0; tries < TRIES; tries++) {
            Optional<Journal> journal = Optional.empty();
            if (HELD.add(file)) {
                try {
                    journal = tryLock(file);
                } finally {
                    if (journal.isEmpty()) {
                        HELD.remove(file);
                    }
                }
            }
            if (journal.isPresent()) {
                return journal.get();
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(MILLIS_BETWEEN_TRIES));
        }
        throw new SweepProblem("running-sweep", "a running sweep is writing " + results + "; wait for it, or stop it");
    }

    /** A run that ends removes the file, so a lock counts only if the name led to one file before and after. */
    private static Optional<Journal> tryLock(Path file) throws IOException {
        try {
            Files.createFile(file);
        } catch (FileAlreadyExistsException ofAnotherRun) {
            // Its lock tells whether that run still lives.
        }
        Optional<Object> before = keyOf(file);
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        boolean isOurs = false;
        try {
            isOurs = channel.tryLock() != null && before.isPresent() && before.equals(keyOf(file));
            return isOurs ? Optional.of(new Journal(file, channel)) : Optional.empty();
        } finally {
            if (!isOurs) {
                channel.close();
            }
        }
    }

    private static Optional<Object> keyOf(Path file) throws IOException {
        try {
            return Optional.of(Objects.requireNonNullElse(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file));
        } catch (NoSuchFileException removed) {
            return Optional.empty();
        }
    }

    /** Takes up what an earlier run of the same sweep has noted, and returns its remark. */
    String resume(Sweep sweep) throws IOException {
        heading = "greedy sweep " + RecordFormat.VERSION + " " + sweep.digest() + " ";
        InputStream in = Channels.newInputStream(channel.position(0));
        String header = new String(in.readNBytes(HEADER_BYTES), StandardCharsets.US_ASCII);
        if (!header.startsWith(heading)) {
            channel.truncate(0);
            return "";
        }
        leftOut = BitSet.valueOf(in.readAllBytes());
        return header.substring(heading.length()).strip();
    }

    /** A later run gets this remark, unless this one finishes. */
    void begin(String remark) throws IOException {
        String header = String.format(Locale.ROOT, "%-" + HEADER_BYTES + "s", heading + remark);
        channel.write(ByteBuffer.wrap(header.getBytes(StandardCharsets.US_ASCII)), 0);
        isWorthKeeping = !remark.isEmpty() || !leftOut.isEmpty();
    }

    boolean isLeftOut(int index) {
        return leftOut.get(index);
    }

    void leaveOut(int index) throws IOException {
        leftOut.set(index);
        isWorthKeeping = true;
        int first = index / Byte.SIZE * Byte.SIZE;
        channel.write(
                ByteBuffer.wrap(leftOut.get(first, first + Byte.SIZE).toByteArray()), HEADER_BYTES + index / Byte.SIZE);
    }

    /** What was left out is kept only for a retry. */
    void finish(boolean mayBeRetried) throws IOException {
        begin("");
        isWorthKeeping &= mayBeRetried;
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (!isWorthKeeping) {
                Files.deleteIfExists(file);
            }
        } finally {
            HELD.remove(file);
        }
    }
}
